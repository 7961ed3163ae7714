//! The moves that solutions are made of, and the presses that each stands for.

use super::PLAYER;
use crate::world::{SHOVE, World};
use crate::{Direction, Input, Position, Ticks, Tile};

/// How long one wait is: the time of a step at the usual speed.
pub const WAIT: Ticks = Ticks(20);
/// A step is given up after this long, as it is against a belt.
const LONGEST_STEP: Ticks = Ticks(120);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Walks to the middle of the next tile. If the way is shut, it kicks, or only turns.
    Step(Direction),
    Bomb,
    Item,
    Wait,
}

impl Move {
    pub const NAMES: [(&str, Move); 7] = [
        ("right", Move::Step(Direction::Right)),
        ("down", Move::Step(Direction::Down)),
        ("left", Move::Step(Direction::Left)),
        ("up", Move::Step(Direction::Up)),
        ("bomb", Move::Bomb),
        ("item", Move::Item),
        ("wait", Move::Wait),
    ];

    pub fn slug(self) -> &'static str {
        Self::NAMES.iter().find(|&&(_, known)| known == self).map_or("", |&(name, _)| name)
    }

    /// What is pressed in each of its ticks.
    pub fn input(self) -> Input {
        match self {
            Move::Step(way) => Input::walking(Some(way)),
            Move::Bomb => Input::bombing(),
            Move::Item => Input { item: true, ..Input::default() },
            Move::Wait => Input::default(),
        }
    }

    /// Begins the move in a puzzle's world.
    pub fn begin(self, world: &World) -> MoveUnderWay {
        let player = world.player(PLAYER);
        MoveUnderWay { what: self, began: world.now, from: player.tile(), last_pos: player.pos }
    }
}

/// A move that is played one tick at a time.
#[derive(Clone, Copy, Debug)]
pub struct MoveUnderWay {
    pub what: Move,
    began: Ticks,
    from: Tile,
    last_pos: Position,
}

impl MoveUnderWay {
    /// The player's input for the next tick, or None once the move is done. Call it once before each step.
    pub fn next_input(&mut self, world: &World) -> Option<Input> {
        let spent = world.now - self.began;
        let goes_on = match self.what {
            _ if spent == Ticks(0) => true,
            Move::Step(way) => spent < LONGEST_STEP && self.walks_on(world, way),
            Move::Wait => spent < WAIT,
            Move::Bomb | Move::Item => false,
        };
        self.last_pos = world.player(PLAYER).pos;
        goes_on.then(|| self.what.input())
    }

    fn walks_on(&self, world: &World, way: Direction) -> bool {
        let player = world.player(PLAYER);
        if player.tile() != self.from {
            let is_short_of_middle = 2 * player.pos.past_centre(way) < -player.speed(world.now);
            return player.tile() == self.from.step(way) && is_short_of_middle && player.pos != self.last_pos;
        }
        let is_shoving = player.shove.is_some_and(|shove| shove.at == world.now && shove.ticks < SHOVE);
        player.pos != self.last_pos || (is_shoving && world.can_shove(player, way))
    }
}
