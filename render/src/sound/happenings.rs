//! Turns what has recently happened in a match into sound effects, and plays each only once, even if frames are dropped
//! or a network game rewinds.

use std::mem::discriminant;

use powderkeg_sim::modes::{COUNTDOWN, Mode, Phase};
use powderkeg_sim::setup::Outfit;
use powderkeg_sim::world::{Event, World};
use powderkeg_sim::{Match, Ticks, Tile};

use super::conditions::{self, Condition};
use super::effects::Sfx;
use super::mixer::SoundCue;
use super::pickups::pickup_effect;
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
/// The pan at the edge of the map.
const EDGE_PAN: f32 = 0.6;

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

fn event_cue(event: Event, game: &Match) -> SoundCue {
    let world = game.world();
    let tile_of = |seat| Some(world.player(seat).cart.map_or(world.player(seat).pos, |cart| cart.pos).tile());
    let (effect, tile) = match event {
        Event::BombPlaced { tile, .. } => (Sfx::Place, Some(tile)),
        Event::Exploded { tile } => (Sfx::Blast, Some(tile)),
        Event::BlockBroken { tile, .. } | Event::Trampled { tile, .. } => (Sfx::Rubble, Some(tile)),
        Event::PickupBurnt { tile } => (Sfx::Sizzle, Some(tile)),
        Event::Collected { pickup, tile, .. } => (pickup_effect(pickup), Some(tile)),
        Event::Telegraphed | Event::WoundUp { .. } => (Sfx::Growl, None),
        Event::ChargeEnded => (Sfx::Crash, None),
        Event::Summoned { tile } => (Sfx::Summon, Some(tile)),
        Event::MonsterHurt { pos } => (Sfx::Hurt, Some(pos.tile())),
        Event::MonsterKilled { pos, .. } if world.bosses().any(|boss| !boss.is_alive() && boss.middle() == pos) => {
            (Sfx::Downfall, Some(pos.tile()))
        }
        Event::MonsterKilled { pos, .. } => (Sfx::Slain, Some(pos.tile())),
        Event::Kicked { seat, .. } => (Sfx::Kick, tile_of(seat)),
        Event::ItemUsed { seat } => (Sfx::Item, tile_of(seat)),
        Event::Taunted { seat } => (taunt_effect(&game.setup().seats[seat.index()].outfit), tile_of(seat)),
        Event::Burnt { seat, .. } => (Sfx::Sizzle, tile_of(seat)),
        Event::MountLost { seat } => (Sfx::Thrown, tile_of(seat)),
        Event::HeartLost { seat } => (Sfx::Heart, tile_of(seat)),
        Event::Trapped { seat } => (Sfx::Bubble, tile_of(seat)),
        Event::Freed { seat, .. } => (Sfx::Freed, tile_of(seat)),
        Event::WallClosed { tile } => (Sfx::Wall, Some(tile)),
        Event::Killed { seat, .. } => (Sfx::Death, tile_of(seat)),
        Event::Detonated { seat } => (Sfx::Click, tile_of(seat)),
        Event::LineLaid { seat } => (Sfx::Line, tile_of(seat)),
        Event::Thrown { seat, .. } => (Sfx::Toss, tile_of(seat)),
        Event::Barraged { .. } => (Sfx::Roar, None),
        Event::Falling { tile } => (Sfx::Whistle, Some(tile)),
        Event::Landed { tile, .. } => (Sfx::Land, Some(tile)),
        Event::Stunned { seat } => (Sfx::Daze, tile_of(seat)),
        Event::Cursed { seat, .. } => (Sfx::Hex, tile_of(seat)),
        Event::Rustled { tile } => (Sfx::Rustle, Some(tile)),
        Event::BushBurnt { tile } => (Sfx::Crackle, Some(tile)),
        Event::CrateMoved { tile, .. } => (Sfx::Scrape, Some(tile)),
        Event::CrateBroken { tile } => (Sfx::Splinter, Some(tile)),
        Event::Warped { to, .. } => (Sfx::Warp, Some(to)),
        Event::Spilled { from, .. } => (Sfx::Spill, Some(from)),
        Event::Boarded { seat } => (Sfx::Cart, tile_of(seat)),
        Event::Returned { seat } => (Sfx::Return, tile_of(seat)),
        Event::CrownTaken { seat } => (Sfx::Crowned, tile_of(seat)),
        Event::CrownFell { tile, .. } => (Sfx::Clang, Some(tile)),
        Event::PickupFell { tile, .. } => (Sfx::Drop, Some(tile)),
        Event::KegLit { seat } => (Sfx::KegLit, tile_of(seat)),
        Event::KegPassed { to, .. } => (Sfx::KegPass, tile_of(to)),
        Event::KegBlew { tile, .. } => (Sfx::KegBlast, Some(tile)),
        Event::BallKicked { tile, .. } => (Sfx::BallKick, Some(tile)),
        Event::BallBlasted { tile } => (Sfx::BallBlast, Some(tile)),
        Event::BallBounced { tile } => (Sfx::BallBounce, Some(tile)),
        Event::BallReturned { tile } => (Sfx::KickOff, Some(tile)),
        Event::Scored { tile, .. } => (Sfx::Cheer, Some(tile)),
        Event::PlatePressed { tile } => (Sfx::Plate, Some(tile)),
        Event::GateOpened { tile } => (Sfx::Gate, Some(tile)),
        Event::CrateReturned { tile } => (Sfx::Restock, Some(tile)),
        Event::WaveBegan { .. } => (Sfx::Wave, None),
        Event::NestStirred { tile } => (Sfx::Stir, Some(tile)),
        Event::KegHit { tile } => (Sfx::KegHit, Some(tile)),
        Event::SecretFound { tile } => (Sfx::Secret, Some(tile)),
        Event::Clanged { pos } => (Sfx::Armour, Some(pos.tile())),
        Event::Split { pos } => (Sfx::Split, Some(pos.tile())),
        Event::BombEaten { tile } => (Sfx::Gulp, Some(tile)),
        Event::BombLaid { tile } => (Sfx::Snicker, Some(tile)),
        Event::SlamMarked { .. } => (Sfx::Omen, None),
        Event::Slammed { tile } => (Sfx::Slam, Some(tile)),
        Event::PhaseBegan { .. } => (Sfx::Rage, None),
    };
    cue_at(effect, tile, world)
}

fn taunt_effect(outfit: &Outfit) -> Sfx {
    match outfit.taunt.as_deref() {
        Some("wave") => Sfx::YooHoo,
        Some("jig") => Sfx::Jig,
        Some("yawn") => Sfx::Yawn,
        Some("raspberry") => Sfx::Raspberry,
        Some("giggle") => Sfx::Giggle,
        _ => Sfx::Taunt,
    }
}

fn cue_at(effect: Sfx, tile: Option<Tile>, world: &World) -> SoundCue {
    let across = tile.map_or(0.5, |tile| (tile.x as f32 + 0.5) / world.grid.width as f32);
    SoundCue { effect, pan: (2.0 * across - 1.0) * EDGE_PAN }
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
    use powderkeg_sim::content::{Curse, Pickup};
    use powderkeg_sim::{Direction, Seat, Setup};

    use super::*;

    #[test]
    fn each_event_of_the_party_rules_and_the_stages_has_an_effect_of_its_own() {
        let (game, seat, tile) = (Match::new(Setup::battle(1, 2, 1)).unwrap(), Seat(0), Tile::new(1, 1));
        let events = [
            Event::ItemUsed { seat },
            Event::BombPlaced { seat, tile },
            Event::Detonated { seat },
            Event::LineLaid { seat },
            Event::Thrown { seat, bomb: 1 },
            Event::Barraged { monster: 0 },
            Event::Falling { tile },
            Event::Landed { bomb: 1, tile },
            Event::Stunned { seat },
            Event::Cursed { seat, curse: Curse::Slow },
            Event::Rustled { tile },
            Event::BushBurnt { tile },
            Event::CrateMoved { seat, tile, way: Direction::Up },
            Event::CrateBroken { tile },
            Event::Warped { seat, from: tile, to: tile },
            Event::Spilled { pickup: Pickup::Bomb, from: tile, to: tile },
            Event::Boarded { seat },
            Event::Returned { seat },
            Event::CrownTaken { seat },
            Event::CrownFell { seat, tile },
            Event::Exploded { tile },
            Event::Kicked { seat, bomb: 1 },
            Event::PickupFell { pickup: Pickup::Coin, tile },
            Event::KegLit { seat },
            Event::KegPassed { from: seat, to: seat },
            Event::KegBlew { seat, tile },
            Event::BallKicked { seat, tile },
            Event::BallBlasted { tile },
            Event::BallBounced { tile },
            Event::BallReturned { tile },
            Event::Scored { team: 1, by: None, tile },
            Event::PlatePressed { tile },
            Event::GateOpened { tile },
            Event::CrateReturned { tile },
            Event::WaveBegan { number: 1 },
            Event::NestStirred { tile },
            Event::KegHit { tile },
            Event::SecretFound { tile },
            Event::Clanged { pos: tile.centre() },
            Event::Split { pos: tile.centre() },
            Event::BombEaten { tile },
            Event::BombLaid { tile },
            Event::SlamMarked { monster: 0 },
            Event::Slammed { tile },
            Event::PhaseBegan { monster: 0, phase: 1 },
        ];
        let effects = events.map(|event| event_cue(event, &game).effect);
        for (index, effect) in effects.iter().enumerate() {
            assert!(!effects[..index].contains(effect), "{:?}", events[index]);
        }
    }

    #[test]
    fn a_true_repeat_is_heard_however_soon_it_comes() {
        let (mut played, growl) = (PlayedSounds::default(), Happening::Event(Event::Telegraphed));
        assert_eq!(played.take_new(Ticks(5), vec![(Ticks(5), growl)]), [growl]);
        assert_eq!(played.take_new(Ticks(7), vec![(Ticks(7), growl), (Ticks(5), growl)]), [growl]);
        assert_eq!(played.take_new(Ticks(8), vec![(Ticks(7), growl), (Ticks(5), growl)]), []);
    }
}
