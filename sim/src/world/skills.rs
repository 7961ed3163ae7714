//! What monsters' skills do. Which kind has which, and with what numbers, is in the tuning tables.

use arrayvec::ArrayVec;

use super::{Event, Ground, Monster, World};
use crate::tuning::{Barrage, Charge, MonsterSkill, Summon};
use crate::{Direction, MAX_SEATS, Ticks, Tile};

/// Summoning stops at this many in a world, dead ones included, which bounds the cost of a tick.
pub(super) const MOST_MONSTERS: usize = 2000;
/// How far from a player, in tiles, the bombs of a barrage can fall.
const BARRAGE_SPREAD: i32 = 4;
/// Barrages stop at this many bombs in the air, however many bosses there are.
const MOST_FLIGHTS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MonsterAction {
    Walking,
    /// Standing and flashing before a charge.
    Telegraph {
        way: Direction,
        speed: u8,
        until: Ticks,
    },
    Charging {
        way: Direction,
        speed: u8,
    },
}

impl MonsterAction {
    pub(crate) fn slug(self) -> &'static str {
        match self {
            MonsterAction::Walking => "walking",
            MonsterAction::Telegraph { .. } => "telegraph",
            MonsterAction::Charging { .. } => "charging",
        }
    }
}

impl World {
    pub(super) fn use_skills(&mut self, index: usize) {
        if let MonsterAction::Telegraph { way, speed, until } = self.monsters[index].action
            && self.now >= until
        {
            self.monsters[index].action = MonsterAction::Charging { way, speed };
        }
        let kind = self.monsters[index].kind;
        for slot in 0..self.tuning.kind(kind).skills.len() {
            if self.monsters[index].ready_at[slot] > self.now {
                continue;
            }
            let tuning = std::sync::Arc::clone(&self.tuning);
            let skill = &tuning.kind(kind).skills[slot];
            self.monsters[index].ready_at[slot] = self.now + tuning.skills.cooldown(skill);
            match skill {
                MonsterSkill::Charge(overrides) => self.lock_on(index, &tuning.skills.charge.with(overrides)),
                MonsterSkill::Summon(overrides) => self.summon(index, &tuning.skills.summon.with(overrides)),
                MonsterSkill::Barrage(overrides) => self.barrage(index, &tuning.skills.barrage.with(overrides)),
            }
        }
    }

    /// Restarts every skill's cooldown and the wait for the first wave, so that a countdown does not count toward them.
    pub(crate) fn restart_cooldowns(&mut self) {
        self.mission.iter_mut().for_each(|mission| mission.nests.restart(self.now));
        for index in 0..self.monsters.len() {
            let Monster { kind, pos, .. } = self.monsters[index];
            self.monsters[index].ready_at = Monster::new(self, kind, pos.tile()).ready_at;
        }
    }

    fn lock_on(&mut self, index: usize, charge: &Charge) {
        let monster = &self.monsters[index];
        if let Some(way) = self.straight_at_a_player(monster).filter(|_| monster.action == MonsterAction::Walking) {
            self.monsters[index].action =
                MonsterAction::Telegraph { way, speed: charge.speed, until: self.now + charge.telegraph_ticks };
            self.announce(Event::Telegraphed);
        }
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
                monster.action = MonsterAction::Walking;
                return self.announce(Event::ChargeEnded);
            }
            let units = stride.min(if gap == 0 { Tile::UNITS } else { gap });
            monster.pos = monster.pos.moved(way, units);
            stride -= units;
        }
    }

    /// The tiles that a charge from where a monster stands runs over.
    pub fn charge_lane(&self, monster: &Monster, way: Direction) -> impl Iterator<Item = Tile> {
        let row = move |steps: i32| monster.tiles_ahead(way).map(move |tile| tile.steps(way, steps));
        (0..).take_while(move |&steps| row(steps).all(|tile| self.grid[tile].ground != Ground::Wall)).flat_map(row)
    }

    /// Clears the tiles ahead of a charge, unless one is a wall.
    fn smash_through(&mut self, monster: &Monster, way: Direction) -> bool {
        if monster.tiles_ahead(way).any(|tile| self.grid[tile].ground == Ground::Wall) {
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

    /// Drops one bomb on each player, and the rest round about them.
    fn barrage(&mut self, index: usize, barrage: &Barrage) {
        let targets: ArrayVec<Tile, MAX_SEATS> =
            self.players.iter().filter(|player| player.is_in()).map(|player| player.tile()).collect();
        let count = usize::from(barrage.count).min(MOST_FLIGHTS.saturating_sub(self.flights.len()));
        for (turn, &target) in targets.iter().cycle().take(count).enumerate() {
            let spread = if turn < targets.len() { 0 } else { BARRAGE_SPREAD };
            let is_near = |world: &World, tile: Tile| tile.distance(target) <= spread && world.is_open_to_sky(tile);
            if let Some(tile) = self.pick_tile(|world| &mut world.monster_stream, is_near) {
                self.drop_from_sky(tile, barrage.range);
            }
        }
        self.announce(Event::Barraged { monster: index as u16 });
    }

    fn summon(&mut self, index: usize, summon: &Summon) {
        let Some(kind) = self.tuning.find_kind(|kind| kind.slug == summon.minion) else { return };
        let master = self.monsters[index];
        let alive = self.monsters.iter().filter(|other| other.is_alive() && other.summoner == Some(index)).count();
        let wanted = usize::from(summon.most).saturating_sub(alive).min(summon.count.into());
        // A monster never appears on top of a player, who could do nothing about it.
        let is_clear = |&tile: &Tile| {
            let crowded =
                self.players.iter().any(|player| player.is_in() && player.pos.within(tile.centre(), Tile::UNITS));
            self.grid[tile].is_open() && !master.covers(tile) && !crowded
        };
        let mut spots: ArrayVec<Tile, 16> =
            Direction::ALL.iter().flat_map(|&way| master.tiles_ahead(way)).filter(is_clear).collect();
        for _ in 0..wanted.min(spots.len()).min(MOST_MONSTERS.saturating_sub(self.monsters.len())) {
            let tile = spots.swap_remove(self.monster_stream.below(spots.len() as u32) as usize);
            self.monsters.push(Monster { summoner: Some(index), ..Monster::new(self, kind, tile) });
            self.announce(Event::Summoned { tile });
        }
    }
}
