//! Charges: a monster locks on to a lane, stands flashing, and then runs down it.

use super::{Event, Fixture, Ground, Monster, MonsterAction, World};
use crate::tuning::{Charge, MonsterSkill};
use crate::{Direction, Ticks, Tile};

impl World {
    pub(super) fn lock_on(&mut self, index: usize, charge: &Charge) {
        let monster = &self.monsters[index];
        let way = match charge.sight {
            0 => self.straight_at_a_player(monster),
            sight => self.lane_to_a_player(monster, sight),
        };
        if let Some(way) = way.filter(|_| monster.action == MonsterAction::Walking) {
            self.monsters[index].action =
                MonsterAction::Telegraph { way, speed: charge.speed, until: self.now + charge.telegraph_ticks };
            self.announce(Event::Telegraphed);
        }
    }

    /// The direction in which a monster sees a player, past no wall, block, bomb or bush.
    pub(super) fn lane_to_a_player(&self, monster: &Monster, sight: u8) -> Option<Direction> {
        let is_clear = |&tile: &Tile| self.grid[tile].is_open() && self.grid[tile].fixture != Fixture::Bush;
        Direction::ALL.into_iter().find(|&way| {
            let mut lane = (1..=sight.into()).map(|steps| monster.tile().steps(way, steps)).take_while(is_clear);
            lane.any(|tile| self.players.iter().any(|player| player.is_in() && player.tile() == tile))
        })
    }

    /// The numbers of a monster's charge. Of several in one phase, the first tells how they all end.
    fn charge_of(&self, monster: &Monster) -> Option<Charge> {
        self.tuning.kind(monster.kind).skills_in(monster.phase).iter().find_map(|skill| match skill {
            MonsterSkill::Charge(overrides) => Some(self.tuning.skills.charge.with(overrides)),
            _ => None,
        })
    }

    fn stops_charge(&self, monster: &Monster, tile: Tile) -> bool {
        let ground = self.grid[tile].ground;
        ground == Ground::Wall || (ground.is_soft() && self.charge_of(monster).is_some_and(|it| it.stops_at_blocks))
    }

    fn end_charge(&mut self, monster: &mut Monster) {
        monster.action = match self.charge_of(monster).map(|charge| charge.rest_ticks) {
            None | Some(Ticks(0)) => MonsterAction::Walking,
            Some(rest) => MonsterAction::Resting { until: self.now + rest },
        };
        monster.pose = None;
        self.announce(Event::ChargeEnded);
    }

    /// One tick of a charge: into its tile's lane first, if it was between two, and then straight on.
    pub(super) fn charge(&mut self, monster: &mut Monster, way: Direction, speed: u8) {
        let in_lane = monster.pos.toward_lane(way, speed.into());
        let mut stride = i32::from(speed) - in_lane.distance(monster.pos);
        monster.pos = in_lane;
        monster.direction = Some(way);
        monster.plan = None;
        while stride > 0 {
            let gap = monster.pos.gap(way);
            if monster.pos.past_centre(way) >= 0 && !self.smash_through(monster, way) {
                return self.end_charge(monster);
            }
            let units = stride.min(if gap == 0 { Tile::UNITS } else { gap });
            monster.pos = monster.pos.moved(way, units);
            stride -= units;
        }
    }

    /// The tiles that a charge from where a monster stands runs over.
    pub fn charge_lane(&self, monster: &Monster, way: Direction) -> impl Iterator<Item = Tile> {
        let row = move |steps: i32| monster.tiles_ahead(way).map(move |tile| tile.steps(way, steps));
        (0..).take_while(move |&steps| row(steps).all(|tile| !self.stops_charge(monster, tile))).flat_map(row)
    }

    /// Clears the tiles ahead of a charge, unless one stops it.
    fn smash_through(&mut self, monster: &Monster, way: Direction) -> bool {
        if monster.tiles_ahead(way).any(|tile| self.stops_charge(monster, tile)) {
            return false;
        }
        for tile in monster.tiles_ahead(way) {
            if self.grid[tile].ground.is_soft() {
                self.grid[tile].ground = Ground::Floor;
                self.announce(Event::Trampled { tile, block: true });
            } else if let Some(bomb) = self.bombs.iter_mut().find(|bomb| bomb.tile() == tile) {
                bomb.explodes_at = self.now;
                self.announce(Event::Trampled { tile, block: false });
            }
        }
        true
    }
}
