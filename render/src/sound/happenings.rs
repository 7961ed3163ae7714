//! What has lately happened in a match, what each thing sounds like, and which have been heard already.

use std::mem::discriminant;

use powderkeg_sim::content::Pickup;
use powderkeg_sim::modes::{COUNTDOWN, Phase};
use powderkeg_sim::world::{Event, World};
use powderkeg_sim::{Match, Ticks};

use super::effects::Effect;
use super::mixer::Cue;

/// What is first seen later than this after it happened stays silent.
const FRESH: Ticks = Ticks(20);
/// How far a rewind may move a happening, and leave it the same one.
const DRIFT: u32 = 15;
const REMEMBERED: Ticks = Ticks(60);
/// The pan at the edge of the map.
const WIDTH: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Happening {
    Event(Event),
    Phase(Phase),
    /// The seconds that the countdown shows.
    Count(u32),
}

impl Happening {
    /// Whether a rewind could have made one of the other, by moving a body a little or renumbering a bomb.
    fn resembles(self, other: Happening) -> bool {
        let (Happening::Event(this), Happening::Event(that)) = (self, other) else { return self == other };
        match (this, that) {
            (Event::MonsterHurt { .. } | Event::MonsterKilled { .. }, _) => discriminant(&this) == discriminant(&that),
            (Event::BombPlaced { seat, .. }, Event::BombPlaced { seat: other, .. })
            | (Event::Kicked { seat, .. }, Event::Kicked { seat: other, .. })
            | (Event::Burnt { seat, .. }, Event::Burnt { seat: other, .. })
            | (Event::Killed { seat, .. }, Event::Killed { seat: other, .. }) => seat == other,
            _ => this == that,
        }
    }

    fn cue(self, world: &World) -> Option<Cue> {
        let effect = match self {
            Happening::Event(event) => return Some(event_cue(event, world)),
            Happening::Count(_) => Effect::Count,
            Happening::Phase(Phase::Countdown) => return None,
            Happening::Phase(Phase::Playing) => Effect::Go,
            Happening::Phase(Phase::Loot) => Effect::Loot,
            Happening::Phase(Phase::StageClear | Phase::RoundOver) => Effect::Cleared,
            Happening::Phase(Phase::MatchOver | Phase::Won) => Effect::Victory,
            Happening::Phase(Phase::GameOver) => Effect::Defeat,
        };
        Some(Cue { effect, pan: 0.0 })
    }
}

fn event_cue(event: Event, world: &World) -> Cue {
    let of = |seat| Some(world.player(seat).pos.tile());
    let (effect, tile) = match event {
        Event::BombPlaced { tile, .. } => (Effect::Place, Some(tile)),
        Event::Exploded { tile } => (Effect::Blast, Some(tile)),
        Event::BlockBroken { tile, .. } | Event::Trampled { tile, .. } => (Effect::Rubble, Some(tile)),
        Event::PickupBurnt { tile } => (Effect::Sizzle, Some(tile)),
        Event::Collected { pickup: Pickup::Coin | Pickup::Sack, tile, .. } => (Effect::Coin, Some(tile)),
        Event::Collected { pickup: Pickup::Pig | Pickup::Turtle | Pickup::Spider, tile, .. } => {
            (Effect::Mount, Some(tile))
        }
        Event::Collected { tile, .. } => (Effect::Boon, Some(tile)),
        Event::Telegraphed => (Effect::Growl, None),
        Event::ChargeEnded => (Effect::Crash, None),
        Event::Summoned { tile } => (Effect::Summon, Some(tile)),
        Event::MonsterHurt { pos } => (Effect::Hurt, Some(pos.tile())),
        Event::MonsterKilled { pos, .. } => (Effect::Slain, Some(pos.tile())),
        Event::Kicked { seat, .. } => (Effect::Kick, of(seat)),
        Event::ItemUsed { seat } => (Effect::Item, of(seat)),
        Event::Burnt { seat, .. } => (Effect::Sizzle, of(seat)),
        Event::MountLost { seat } => (Effect::Thrown, of(seat)),
        Event::Trapped { seat } => (Effect::Bubble, of(seat)),
        Event::Freed { seat, .. } => (Effect::Freed, of(seat)),
        Event::WallClosed { tile } => (Effect::Wall, Some(tile)),
        Event::Killed { seat, .. } => (Effect::Death, of(seat)),
        _ => (Effect::Item, None),
    };
    let across = tile.map_or(0.5, |tile| (tile.x as f32 + 0.5) / world.grid.width as f32);
    Cue { effect, pan: (2.0 * across - 1.0) * WIDTH }
}

/// Dated by the match's clock, which unlike the world's runs on from one round to the next.
fn lately(game: &Match) -> Vec<(Ticks, Happening)> {
    let (world, phase) = (game.world(), game.phase());
    let seconds = (COUNTDOWN - world.now).0.div_ceil(Ticks::PER_SECOND);
    let count = (phase == Phase::Countdown).then(|| (COUNTDOWN - Ticks::seconds(seconds), Happening::Count(seconds)));
    let events = world.events.since(Ticks(0)).map(|(at, event)| (at, Happening::Event(event)));
    let all = events.chain(count).chain([(game.standing().phase_since, Happening::Phase(phase))]);
    all.map(|(at, happening)| (game.tick() - (world.now - at), happening)).collect()
}

/// The happenings of one match that have had their turn. It keeps those that a rewind has undone, as they may return.
#[derive(Default)]
pub struct Memory(Vec<(Ticks, Happening)>);

impl Memory {
    /// The sounds of what has happened since the last look.
    pub fn news(&mut self, game: &Match) -> Vec<Cue> {
        let new = self.sift(game.tick(), lately(game));
        new.into_iter().filter_map(|happening| happening.cue(game.world())).collect()
    }

    /// Each memory accounts for one happening at most, so that a true repeat is still heard.
    fn sift(&mut self, now: Ticks, present: Vec<(Ticks, Happening)>) -> Vec<Happening> {
        let mut claim = |fits: &dyn Fn(&(Ticks, Happening)) -> bool| {
            self.0.iter().position(fits).map(|index| self.0.swap_remove(index)).is_some()
        };
        let mut new = present.clone();
        new.retain(|entry| !claim(&|old| old == entry));
        new.retain(|&(at, it)| !claim(&|&(then, old)| then.0.abs_diff(at.0) <= DRIFT && old.resembles(it)));
        self.0.retain(|&(at, _)| now.0.abs_diff(at.0) <= REMEMBERED.0);
        self.0.extend(present);
        new.into_iter().filter(|&(at, _)| now - at <= FRESH).map(|(_, happening)| happening).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_true_repeat_is_heard_however_soon_it_comes() {
        let (mut memory, growl) = (Memory::default(), Happening::Event(Event::Telegraphed));
        assert_eq!(memory.sift(Ticks(5), vec![(Ticks(5), growl)]), [growl]);
        assert_eq!(memory.sift(Ticks(7), vec![(Ticks(7), growl), (Ticks(5), growl)]), [growl]);
        assert_eq!(memory.sift(Ticks(8), vec![(Ticks(7), growl), (Ticks(5), growl)]), []);
    }
}
