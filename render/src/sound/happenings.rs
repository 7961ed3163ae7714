//! Turns what has recently happened in a match into sound effects, and plays each only once, even if frames are dropped
//! or a network game rewinds.

use std::mem::discriminant;

use powderkeg_sim::modes::{COUNTDOWN, Mode, Phase};
use powderkeg_sim::world::Event;
use powderkeg_sim::{Match, Ticks};

use super::conditions::{self, Condition};
use super::effects::Sfx;
use super::events::{cue_at, event_cue};
use super::mixer::SoundCue;
use crate::viewpoint::Viewpoint;

/// Something that is first noticed more than this long after it happened makes no sound. A guest notices a hit only
/// once it is confirmed.
const MOST_DELAY: Ticks = Ticks(40);
/// Similar happenings up to this many ticks apart count as one that a rewind has moved.
const MOST_DRIFT_TICKS: u32 = 15;
/// How long a happening is remembered as played.
const REMEMBERED: Ticks = Ticks(60);
/// When each star of a cleared stage lands and chimes.
pub(crate) const STAR_TIMES: [Ticks; 3] = [Ticks(50), Ticks(70), Ticks(90)];

/// Anything in a match that makes a sound.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Happening {
    Event(Event),
    Phase(Phase),
    Condition(Condition),
    /// The seconds that the countdown shows.
    Count(u32),
    BossArrived,
    /// The star that has this many before it.
    Star(usize),
    ExtraLife,
    Overtime,
    /// A sound of a cup's standings, and which of its kind it is.
    Standings(Sfx, u32),
}

impl Happening {
    /// Whether the two could be the same happening before and after a rewind, which may move a body or renumber a bomb.
    fn resembles(self, other: Happening) -> bool {
        let (Happening::Event(this), Happening::Event(that)) = (self, other) else { return self == other };
        match (this, that) {
            (
                Event::MonsterHurt { .. }
                | Event::MonsterKilled { .. }
                | Event::Landed { .. }
                | Event::Spilled { .. }
                | Event::Scored { .. }
                | Event::Clanged { .. }
                | Event::Split { .. },
                _,
            ) => discriminant(&this) == discriminant(&that),
            (Event::BombPlaced { seat, .. }, Event::BombPlaced { seat: other, .. })
            | (Event::Kicked { seat, .. }, Event::Kicked { seat: other, .. })
            | (Event::Thrown { seat, .. }, Event::Thrown { seat: other, .. })
            | (Event::BallKicked { seat, .. }, Event::BallKicked { seat: other, .. })
            | (Event::KegBlew { seat, .. }, Event::KegBlew { seat: other, .. })
            | (Event::CrownFell { seat, .. }, Event::CrownFell { seat: other, .. })
            | (Event::Burnt { seat, .. }, Event::Burnt { seat: other, .. })
            | (Event::Killed { seat, .. }, Event::Killed { seat: other, .. }) => seat == other,
            _ => this == that,
        }
    }

    fn cue(self, game: &Match, viewpoint: Viewpoint) -> Option<SoundCue> {
        let world = game.world();
        let effect = match self {
            Happening::Event(event) => return (!viewpoint.hides(world, event)).then(|| event_cue(event, game)),
            Happening::Condition(condition) => {
                return condition.sound(world, viewpoint).map(|(effect, tile)| cue_at(effect, Some(tile), world));
            }
            Happening::ExtraLife => Sfx::ExtraLife,
            Happening::Overtime => Sfx::Overtime,
            Happening::Standings(effect, _) => effect,
            Happening::Count(_) => Sfx::Count,
            Happening::BossArrived => Sfx::Entrance,
            Happening::Star(_) => Sfx::Star,
            Happening::Phase(Phase::Countdown | Phase::Standings) => return None,
            Happening::Phase(Phase::Playing) => Sfx::Go,
            Happening::Phase(Phase::Loot) => Sfx::Loot,
            Happening::Phase(Phase::StageClear | Phase::RoundOver) => Sfx::Cleared,
            Happening::Phase(Phase::MatchOver | Phase::Won) => Sfx::Victory,
            Happening::Phase(Phase::GameOver) => Sfx::Defeat,
        };
        Some(SoundCue { effect, pan: 0.0 })
    }
}

/// The recent happenings, each with its tick on the match's clock. Unlike the world's clock, that does not restart each
/// round.
fn recent(game: &Match) -> Vec<(Ticks, Happening)> {
    let world = game.world();
    let phase = game.phase();
    let events = world.events.since(Ticks(0)).map(|(at, event)| (at, Happening::Event(event)));
    let conditions = (phase == Phase::Playing).then(|| conditions::recent(world)).into_iter().flatten();
    let life_won_at = if let Mode::Classic(classic) = game.mode() { classic.life_won_at } else { None };
    let all = events
        .chain(life_won_at.map(|at| (at, Happening::ExtraLife)))
        .chain(conditions.map(|(at, condition)| (at, Happening::Condition(condition))))
        .chain(timed(game).into_iter().filter(|&(at, _)| at <= world.now))
        .chain([(game.standing().phase_since, Happening::Phase(phase))]);
    all.map(|(at, happening)| (game.tick() - (world.now - at), happening)).collect()
}

/// What the mode makes happen at set ticks of the world's clock. Some may be still to come.
fn timed(game: &Match) -> Vec<(Ticks, Happening)> {
    let (world, standing) = (game.world(), game.standing());
    let of_cup = super::cup::timed(game).into_iter();
    let mut timed: Vec<_> = of_cup.map(|(at, effect, nth)| (at, Happening::Standings(effect, nth))).collect();
    let mut begins_at = COUNTDOWN;
    if let Mode::Campaign(campaign) = game.mode() {
        begins_at = campaign.begins_at;
        if world.bosses().next().is_some() {
            timed.push((begins_at + Ticks(crate::arena::BOSS_ARRIVED as u32) - COUNTDOWN, Happening::BossArrived));
        }
        if matches!(game.phase(), Phase::StageClear | Phase::Won) {
            let won = STAR_TIMES.into_iter().enumerate().take(campaign.stars[campaign.cleared - 1].count() as usize);
            timed.extend(won.map(|(index, after)| (standing.phase_since + after, Happening::Star(index))));
        }
    }
    if let Mode::Battle(battle) = game.mode() {
        timed.extend(battle.overtime(world).map(|played| (world.now - played, Happening::Overtime)));
    }
    if game.phase() == Phase::Countdown {
        let seconds = (begins_at - world.now).min(COUNTDOWN).0.div_ceil(Ticks::PER_SECOND);
        timed.push((begins_at - Ticks::seconds(seconds), Happening::Count(seconds)));
    }
    timed
}

/// The happenings of one match that have been played. Those that a rewind has undone are kept, since they may return.
#[derive(Default)]
pub struct PlayedSounds(Vec<(Ticks, Happening)>);

impl PlayedSounds {
    /// The sounds of what has happened since the last call.
    pub(super) fn poll_cues(&mut self, game: &Match, viewpoint: Viewpoint) -> Vec<SoundCue> {
        let new = self.take_new(game.tick(), recent(game));
        new.into_iter().filter_map(|happening| happening.cue(game, viewpoint)).collect()
    }

    /// Remembers the `present` happenings, and returns those that are new. Each remembered one cancels at most one, so
    /// that a real repeat is still heard.
    fn take_new(&mut self, now: Ticks, present: Vec<(Ticks, Happening)>) -> Vec<Happening> {
        let mut claim = |fits: &dyn Fn(&(Ticks, Happening)) -> bool| {
            self.0.iter().position(fits).map(|index| self.0.swap_remove(index)).is_some()
        };
        let mut new = present.clone();
        new.retain(|entry| !claim(&|old| old == entry));
        new.retain(|&(at, it)| !claim(&|&(then, old)| then.0.abs_diff(at.0) <= MOST_DRIFT_TICKS && old.resembles(it)));
        self.0.retain(|&(at, _)| now.0.abs_diff(at.0) <= REMEMBERED.0);
        self.0.extend(present);
        new.into_iter().filter(|&(at, _)| now - at <= MOST_DELAY).map(|(_, happening)| happening).collect()
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    #[test]
    fn a_true_repeat_is_heard_however_soon_it_comes() {
        let (mut played, growl) = (PlayedSounds::default(), Happening::Event(Event::Telegraphed));
        assert_eq!(played.take_new(Ticks(5), vec![(Ticks(5), growl)]), [growl]);
        assert_eq!(played.take_new(Ticks(7), vec![(Ticks(7), growl), (Ticks(5), growl)]), [growl]);
        assert_eq!(played.take_new(Ticks(8), vec![(Ticks(7), growl), (Ticks(5), growl)]), []);
    }
}
