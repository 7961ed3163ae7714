//! Monsters walk from one tile's centre to the next, and choose their way on each.

use arrayvec::ArrayVec;

use super::World;
use crate::tuning::{KindId, Movement};
use crate::{Direction, Position, Ticks, Tile};

/// The side of the box by which players and monsters touch.
pub(crate) const TOUCH_BOX: i32 = 70;

#[derive(Clone, Copy, Debug)]
pub struct Monster {
    pub kind: KindId,
    pub pos: Position,
    /// None while it is shut in.
    pub direction: Option<Direction>,
    pub hp: u8,
    pub hit_at: Option<Ticks>,
}

impl Monster {
    pub(super) fn new(world: &World, kind: KindId, tile: Tile) -> Monster {
        let hp = world.tuning.kind(kind).hp;
        let mut monster = Monster { kind, pos: tile.centre(), direction: None, hp, hit_at: None };
        monster.direction = world.first_open(&monster, Direction::ALL);
        monster
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    pub fn tile(&self) -> Tile {
        self.pos.tile()
    }

    /// Whether it touches a player who stands at `pos`.
    pub(crate) fn touches(&self, pos: Position) -> bool {
        self.is_alive() && self.pos.within(pos, TOUCH_BOX)
    }
}

impl World {
    pub(super) fn move_monsters(&mut self) {
        for index in 0..self.monsters.len() {
            let mut monster = self.monsters[index];
            if monster.is_alive() {
                self.walk_monster(&mut monster);
                self.monsters[index] = monster;
            }
        }
    }

    /// What is left of a tick's stride at a tile's centre is spent beyond it, so that every speed is exact.
    fn walk_monster(&mut self, monster: &mut Monster) {
        let mut stride = i32::from(self.tuning.kind(monster.kind).speed);
        while stride > 0 {
            let on_centre = monster.pos == monster.tile().centre();
            monster.direction = if on_centre { self.choose_way(monster) } else { self.keep_going(monster) };
            let Some(way) = monster.direction else { return };
            let units = stride.min(if on_centre { Tile::UNITS } else { monster.pos.gap(way) });
            monster.pos = monster.pos.moved(way, units);
            stride -= units;
        }
    }

    /// Between two centres a monster turns round if the tile that it is entering has been shut.
    fn keep_going(&self, monster: &Monster) -> Option<Direction> {
        let way = monster.direction?;
        let shut = monster.pos.past_centre(way) > 0 && !self.is_open_for(monster, way);
        Some(if shut { way.opposite() } else { way })
    }

    fn choose_way(&mut self, monster: &Monster) -> Option<Direction> {
        let Some(ahead) = monster.direction else { return self.first_open(monster, Direction::ALL) };
        let (right, back) = (ahead.clockwise(), ahead.opposite());
        match self.tuning.kind(monster.kind).movement {
            Movement::PatrolReverse => self.first_open(monster, [ahead, back]),
            Movement::PatrolRotate => self.first_open(monster, [ahead, right, right.opposite(), back]),
            Movement::Wander => {
                let onward = [ahead, right, right.opposite()].into_iter();
                let open: ArrayVec<Direction, 3> = onward.filter(|&way| self.is_open_for(monster, way)).collect();
                match open[..] {
                    [] => self.first_open(monster, [back]),
                    [only] => Some(only),
                    _ => self.monster_stream.pick(&open),
                }
            }
        }
    }

    fn first_open<const N: usize>(&self, monster: &Monster, ways: [Direction; N]) -> Option<Direction> {
        ways.into_iter().find(|&way| self.is_open_for(monster, way))
    }

    fn is_open_for(&self, monster: &Monster, way: Direction) -> bool {
        self.grid[monster.tile().step(way)].is_open()
    }
}
