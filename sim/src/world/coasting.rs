//! Moving a sandbox's monsters far ahead. While the map stays as it is, a monster decides nothing between two centres,
//! so it takes one real step at each centre and coasts from there to the next in one move.

use super::chase::{SEARCH_EVERY, ticks_to_search};
use super::skills::MOST_MONSTERS;
use super::{Monster, MonsterAction, Scope, World};
use crate::tuning::Movement;
use crate::{Direction, Inputs, Position, Ticks};

/// How many ticks ahead a monster's next real step can be scheduled.
const SCHEDULE_TICKS: u32 = 64;

/// Where a monster is in one tick, and in the ticks after it if it coasts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sighting {
    pub at: Ticks,
    pub pos: Position,
    pub size: u8,
    pub coast: Option<Coast>,
}

/// A straight walk along a lane, from between two centres to no further than the second.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Coast {
    pub way: Direction,
    pub speed: i32,
    pub ticks: u32,
}

impl World {
    /// Does exactly what that many steps of [`Scope::BombsAndMonsters`] do to a sandbox, in which no skill is ever due
    /// and no bomb rains. `see` learns where each living monster is now and after each of those ticks, in no order.
    pub(crate) fn advance_monsters(&mut self, ticks: Ticks, mut see: impl FnMut(Sighting)) {
        let end = self.now + ticks;
        self.see_monsters(&mut see);
        while self.now < end {
            let calm_until = end.min(self.next_map_change() - Ticks(1));
            if calm_until > self.now {
                self.coast_monsters(calm_until, &mut see);
            } else {
                self.step(&Inputs::default(), Scope::BombsAndMonsters);
                self.see_monsters(&mut see);
            }
        }
    }

    fn see_monsters(&self, see: &mut impl FnMut(Sighting)) {
        for &Monster { pos, size, .. } in self.monsters.iter().filter(|monster| monster.is_alive()) {
            see(Sighting { at: self.now, pos, size, coast: None });
        }
    }

    /// The first tick in which a bomb, a wall, a charge or a meal may open or shut a tile.
    fn next_map_change(&self) -> Ticks {
        let charges = |monster: &Monster| {
            matches!(monster.action, MonsterAction::Telegraph { .. } | MonsterAction::Charging { .. })
                && monster.is_alive()
        };
        if self.monsters.iter().any(charges) || self.has_bombs_to_eat() {
            return self.now;
        }
        self.next_bomb_at().unwrap_or(Ticks::NEVER).min(self.next_wall_at())
    }

    /// The real steps are taken in the usual order, since wanderers share a random stream.
    fn coast_monsters(&mut self, until: Ticks, see: &mut impl FnMut(Sighting)) {
        // For each coming tick, a bit for each monster that takes a real step in it.
        let mut schedule = [[0_u64; MOST_MONSTERS.div_ceil(64)]; SCHEDULE_TICKS as usize];
        let row = |tick: u32| (tick % SCHEDULE_TICKS) as usize;
        for (index, monster) in self.monsters.iter().enumerate() {
            schedule[row(self.now.0 + 1)][index / 64] |= u64::from(monster.is_alive()) << (index % 64);
        }
        while self.now < until {
            self.pass_time();
            for first in (0..self.monsters.len()).step_by(64) {
                let word = first / 64;
                let mut due = std::mem::take(&mut schedule[row(self.now.0)][word]);
                while due != 0 {
                    let bit = due.trailing_zeros() as usize;
                    due &= due - 1;
                    let index = first + bit;
                    self.move_monster(index);
                    let Monster { pos, size, .. } = self.monsters[index];
                    let coast = self.coast(index, (until - self.now).0.min(SCHEDULE_TICKS - 1));
                    see(Sighting { at: self.now, pos, size, coast });
                    schedule[row(self.now.0 + 1 + coast.map_or(0, |it| it.ticks))][word] |= 1 << bit;
                }
            }
        }
    }

    /// Moves a monster straight on through as many of the next ticks as it is sure not to turn in.
    #[inline(always)]
    fn coast(&mut self, index: usize, most_ticks: u32) -> Option<Coast> {
        let monster = &self.monsters[index];
        let way =
            monster.direction.filter(|&way| monster.action == MonsterAction::Walking && monster.pos.is_in_lane(way))?;
        let speed = i32::from(self.speed_of(monster));
        let mut coast = Coast { way, speed, ticks: most_ticks.min(monster.pos.gap(way).checked_div(speed)? as u32) };
        if coast.ticks == 0 || self.keep_going(monster) != Some(way) {
            return None;
        }
        if self.movement_of(monster) == Movement::Chase {
            coast.ticks = self.search_while_coasting(index, coast);
        }
        let monster = &mut self.monsters[index];
        monster.pos = coast.after(monster.pos, coast.ticks);
        Some(coast)
    }

    /// Makes the searches that are due during a chaser's coast. Returns how many ticks it coasts before one turns it.
    fn search_while_coasting(&mut self, index: usize, coast: Coast) -> u32 {
        let monster = self.monsters[index];
        let mut ticks = ticks_to_search(index, self.now + Ticks(1));
        while ticks < coast.ticks {
            let mut searching = Monster { pos: coast.after(monster.pos, ticks), ..monster };
            let holds_for_tile = self.search(&mut searching);
            if self.keep_going(&searching) != Some(coast.way) {
                return ticks;
            }
            self.monsters[index].plan = searching.plan;
            // No monster turns as it nears a centre, so if the plan holds for this tile only the last search matters.
            let searches_left = (coast.ticks - 1 - ticks) / SEARCH_EVERY;
            ticks += SEARCH_EVERY * if holds_for_tile { searches_left.max(1) } else { 1 };
        }
        coast.ticks
    }
}

impl Coast {
    pub fn after(self, start: Position, ticks: u32) -> Position {
        start.moved(self.way, self.speed * ticks as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Bots, Match, Seat, Setup, Skill};

    const MAP: &str = "\
        time: 8\nbombs: 3
        1...+..e..g...2
        .#.#.#.#.#+#.#.
        ..>...s...+..m.
        .#+#.#e#.#.#.#.
        ....t.....w....
        .m..+..e.......
        .#.#.#.#+#.#.#.
        3...g..+..m...4";

    const MAP_OF_NAMED_KINDS: &str = "\
        time: 20\nbombs: 3\nletters: h=hare, b=beetle, m=muncher, s=sapper, r=boar, z=ooze, g=ghost, k=kraken
        1...+..h..g...2
        .#.#.#.#.#+#.#.
        ..+z..s...+..b.
        .#+#.#m#.#.#.#.
        ....r.....k....
        .z..+..h.......
        .#.#.#.#+#.#.#.
        3...g..+..z...4";

    #[test]
    fn coasting_ends_where_stepping_does() {
        for (seed, map) in (0..3).flat_map(|seed| [(seed, MAP), (seed, MAP_OF_NAMED_KINDS)]) {
            let setup = Setup::battle(seed, 4, 3).with_maps(&[map]).unwrap();
            let mut game = Match::new(Seat::first(4).fold(setup, |it, seat| it.with_bot(seat, Skill::Hard))).unwrap();
            let (mut bots, mut inputs) = (Bots::new(&game), Inputs::default());
            for tick in 0..1500 {
                bots.play(&game, &mut inputs);
                game.step(&inputs);
                if tick % 37 == 0 {
                    compare(game.world());
                }
            }
        }
    }

    fn compare(world: &World) {
        let mut stepped = world.sandbox();
        stepped.copy_visible_from(world);
        let mut coasted = stepped.clone();
        for ticks in [1, 7, 100, 256] {
            let (mut expected, mut seen) = (Vec::new(), Vec::new());
            for tick in 0..=ticks {
                if tick > 0 {
                    stepped.step(&Inputs::default(), Scope::BombsAndMonsters);
                }
                stepped.see_monsters(&mut |it| expected.push((it.at, it.pos.x, it.pos.y)));
            }
            coasted.advance_monsters(Ticks(ticks), |Sighting { at, pos, coast, .. }| {
                for tick in 0..=coast.map_or(0, |it| it.ticks) {
                    let pos = coast.map_or(pos, |it| it.after(pos, tick));
                    seen.push((at + Ticks(tick), pos.x, pos.y));
                }
            });
            expected.sort_unstable();
            seen.sort_unstable();
            assert_eq!(seen, expected);
            assert_eq!(format!("{:?}", coasted.monsters), format!("{:?}", stepped.monsters));
            assert_eq!((coasted.now, coasted.grid.cells()), (stepped.now, stepped.grid.cells()));
        }
    }
}
