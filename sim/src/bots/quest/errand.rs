//! An errand is the next thing that a stage asks of a bot.

use super::Quest;
use crate::bots::monster_forecast::{MonsterForecast, TASK_TIME};
use crate::bots::walker::Stay;
use crate::content::Prop;
use crate::world::{Fixture, World};
use crate::{Direction, Tile};

// These scores are on the scale of `goals.rs`.
const BLOCK_IN_THE_WAY: i32 = 90;
const BLOCK_BESIDE_IT: i32 = 6;
const CRACK: i32 = 130;
/// Blocks keep monsters from a keg.
const BARRICADE: i32 = -20;
const NEEDED_CRATE: i32 = -1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::bots) enum Errand {
    /// Step on a tile.
    Reach(Tile),
    /// Stand on a plate for as long as that is safe.
    Hold(Tile),
    /// Leave a bomb on a plate, and run on.
    Weigh(Tile),
    /// Get to the last plate while bombs hold the others.
    Dash(Tile),
    /// Blow up a block or a crate.
    Dig(Tile),
    /// Walk on from a tile, into a warp or against a crate.
    WalkInto(Tile, Direction),
    /// Stay near a tile, and fight whatever comes.
    Watch(Tile),
}

impl Errand {
    pub fn tile(self) -> Tile {
        use Errand::*;
        let (Reach(tile) | Hold(tile) | Weigh(tile) | Dash(tile) | Dig(tile) | WalkInto(tile, _) | Watch(tile)) = self;
        tile
    }

    /// Whether it is a race against a fuse.
    pub fn is_urgent(self) -> bool {
        matches!(self, Errand::Weigh(_) | Errand::Dash(_))
    }
}

impl Quest {
    /// What breaking a block is worth to a bot on an errand.
    pub fn block_worth(&self, world: &World, errand: Errand, block: Tile) -> i32 {
        match errand {
            Errand::Dig(wanted) if wanted == block => BLOCK_IN_THE_WAY,
            _ if self.spares(world, Some(errand), block) => NEEDED_CRATE,
            _ if world.grid.has_prop(block, Prop::Crack) => CRACK,
            Errand::Dig(_) => BLOCK_BESIDE_IT,
            _ if world.keg().is_some() => BARRICADE,
            _ => 0,
        }
    }
}

/// Whether no monster waits at the other end, if a step from a stay leads into a warp.
pub(in crate::bots) fn is_clear_beyond(world: &World, monsters: &MonsterForecast, stay: &Stay, way: Direction) -> bool {
    let ahead = stay.tile.step(way);
    let out = (world.grid[ahead].fixture == Fixture::Warp).then(|| world.next_warp(ahead)).flatten();
    out.is_none_or(|out| monsters.is_clear(out, stay.enter, stay.enter + TASK_TIME + TASK_TIME))
}
