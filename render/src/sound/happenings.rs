//! What has lately happened in a match, what each thing sounds like, and which have been heard already.

use std::mem::discriminant;

use powderkeg_sim::content::Pickup;
use powderkeg_sim::modes::{COUNTDOWN, Phase};
use powderkeg_sim::world::{Event, World};
use powderkeg_sim::{Match, Ticks, Tile};

use super::effects::Effect;
use super::mixer::Cue;
use super::signs::{self, Sign};
use crate::sight::Sight;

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
    Sign(Sign),
    /// The seconds that the countdown shows.
    Count(u32),
}

impl Happening {
    /// Whether a rewind could have made one of the other, by moving a body a little or renumbering a bomb.
    fn resembles(self, other: Happening) -> bool {
        let (Happening::Event(this), Happening::Event(that)) = (self, other) else { return self == other };
        match (this, that) {
            (
                Event::MonsterHurt { .. } | Event::MonsterKilled { .. } | Event::Landed { .. } | Event::Spilled { .. },
                _,
            ) => discriminant(&this) == discriminant(&that),
            (Event::BombPlaced { seat, .. }, Event::BombPlaced { seat: other, .. })
            | (Event::Kicked { seat, .. }, Event::Kicked { seat: other, .. })
            | (Event::Thrown { seat, .. }, Event::Thrown { seat: other, .. })
            | (Event::CrownFell { seat, .. }, Event::CrownFell { seat: other, .. })
            | (Event::Burnt { seat, .. }, Event::Burnt { seat: other, .. })
            | (Event::Killed { seat, .. }, Event::Killed { seat: other, .. }) => seat == other,
            _ => this == that,
        }
    }

    fn cue(self, world: &World, sight: Sight) -> Option<Cue> {
        let effect = match self {
            Happening::Event(event) => return (!sight.hides(world, event)).then(|| event_cue(event, world)),
            Happening::Sign(sign) => {
                return sign.sound(world, sight).map(|(effect, tile)| cue_at(effect, Some(tile), world));
            }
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
    let of = |seat| Some(world.player(seat).cart.map_or(world.player(seat).pos, |cart| cart.pos).tile());
    let (effect, tile) = match event {
        Event::BombPlaced { tile, .. } => (Effect::Place, Some(tile)),
        Event::Exploded { tile } => (Effect::Blast, Some(tile)),
        Event::BlockBroken { tile, .. } | Event::Trampled { tile, .. } => (Effect::Rubble, Some(tile)),
        Event::PickupBurnt { tile } => (Effect::Sizzle, Some(tile)),
        Event::Collected { pickup: Pickup::Coin | Pickup::Sack, tile, .. } => (Effect::Coin, Some(tile)),
        Event::Collected { pickup: Pickup::Pig | Pickup::Turtle | Pickup::Spider, tile, .. } => {
            (Effect::Mount, Some(tile))
        }
        Event::Collected { pickup: Pickup::Curse, tile, .. } => (Effect::Hex, Some(tile)),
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
        Event::Detonated { seat } => (Effect::Click, of(seat)),
        Event::LineLaid { seat } => (Effect::Line, of(seat)),
        Event::Thrown { seat, .. } => (Effect::Toss, of(seat)),
        Event::Barraged { .. } => (Effect::Roar, None),
        Event::Falling { tile } => (Effect::Whistle, Some(tile)),
        Event::Landed { tile, .. } => (Effect::Land, Some(tile)),
        Event::Stunned { seat } => (Effect::Daze, of(seat)),
        Event::Cursed { seat, .. } => (Effect::Hex, of(seat)),
        Event::Rustled { tile } => (Effect::Rustle, Some(tile)),
        Event::BushBurnt { tile } => (Effect::Crackle, Some(tile)),
        Event::CrateMoved { tile, .. } => (Effect::Scrape, Some(tile)),
        Event::CrateBroken { tile } => (Effect::Splinter, Some(tile)),
        Event::Warped { to, .. } => (Effect::Warp, Some(to)),
        Event::Spilled { from, .. } => (Effect::Spill, Some(from)),
        Event::Boarded { seat } => (Effect::Cart, of(seat)),
        Event::Returned { seat } => (Effect::Return, of(seat)),
        Event::CrownTaken { seat } => (Effect::Crowned, of(seat)),
        Event::CrownFell { tile, .. } => (Effect::Clang, Some(tile)),
    };
    cue_at(effect, tile, world)
}

fn cue_at(effect: Effect, tile: Option<Tile>, world: &World) -> Cue {
    let across = tile.map_or(0.5, |tile| (tile.x as f32 + 0.5) / world.grid.width as f32);
    Cue { effect, pan: (2.0 * across - 1.0) * WIDTH }
}

/// Dated by the match's clock, which unlike the world's runs on from one round to the next.
fn lately(game: &Match) -> Vec<(Ticks, Happening)> {
    let (world, phase) = (game.world(), game.phase());
    let seconds = (COUNTDOWN - world.now).0.div_ceil(Ticks::PER_SECOND);
    let count = (phase == Phase::Countdown).then(|| (COUNTDOWN - Ticks::seconds(seconds), Happening::Count(seconds)));
    let events = world.events.since(Ticks(0)).map(|(at, event)| (at, Happening::Event(event)));
    let signs = (phase == Phase::Playing).then(|| signs::lately(world)).into_iter().flatten();
    let all = events
        .chain(signs.map(|(at, sign)| (at, Happening::Sign(sign))))
        .chain(count)
        .chain([(game.standing().phase_since, Happening::Phase(phase))]);
    all.map(|(at, happening)| (game.tick() - (world.now - at), happening)).collect()
}

/// The happenings of one match that have had their turn. It keeps those that a rewind has undone, as they may return.
#[derive(Default)]
pub struct Memory(Vec<(Ticks, Happening)>);

impl Memory {
    /// The sounds of what has happened since the last look.
    pub(super) fn news(&mut self, game: &Match, sight: Sight) -> Vec<Cue> {
        let new = self.sift(game.tick(), lately(game));
        new.into_iter().filter_map(|happening| happening.cue(game.world(), sight)).collect()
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
    use powderkeg_sim::content::Curse;
    use powderkeg_sim::{Direction, Seat, Setup};

    use super::*;

    #[test]
    fn each_event_of_the_party_rules_has_an_effect_of_its_own() {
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
        ];
        let effects = events.map(|event| event_cue(event, game.world()).effect);
        for (index, effect) in effects.iter().enumerate() {
            assert!(!effects[..index].contains(effect), "{:?}", events[index]);
        }
    }

    #[test]
    fn a_true_repeat_is_heard_however_soon_it_comes() {
        let (mut memory, growl) = (Memory::default(), Happening::Event(Event::Telegraphed));
        assert_eq!(memory.sift(Ticks(5), vec![(Ticks(5), growl)]), [growl]);
        assert_eq!(memory.sift(Ticks(7), vec![(Ticks(7), growl), (Ticks(5), growl)]), [growl]);
        assert_eq!(memory.sift(Ticks(8), vec![(Ticks(7), growl), (Ticks(5), growl)]), []);
    }
}
