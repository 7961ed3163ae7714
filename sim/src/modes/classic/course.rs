//! Where a level stands among the worlds, and what follows from that: its drops, its monsters' strength and its news.

use std::sync::Arc;

use crate::content::{Hand, KindId, Mark, Pickup, Stats, Trap};
use crate::tuning::{DropTable, LEVELS_A_WORLD, LaterLevels, LevelRow, Scaling, Tuning, WorldRow};

/// The levels before this are the plain game.
const FIRST_OF_THE_WORLDS: u32 = 3;
/// However many laps are behind the player, monsters are at most so many percent faster, so that they can be dodged.
const MOST_EXTRA_SPEED: u32 = 60;

#[derive(Clone, Copy)]
pub(crate) struct Place<'a> {
    pub tuning: &'a Arc<Tuning>,
    pub later: &'a LaterLevels,
    /// How many times all the worlds have been played through.
    pub lap: u32,
    /// How many levels of this lap come before it.
    index: usize,
}

impl<'a> Place<'a> {
    /// None for a plain level.
    pub fn of(tuning: &'a Arc<Tuning>, level: u32) -> Option<Place<'a>> {
        Place::of_any(tuning, level).filter(|_| level >= FIRST_OF_THE_WORLDS)
    }

    /// The plain levels too have rows, which name what they hold.
    pub fn of_any(tuning: &'a Arc<Tuning>, level: u32) -> Option<Place<'a>> {
        let later = tuning.classic.later.as_deref()?;
        let levels = (later.worlds.len() * LEVELS_A_WORLD) as u32;
        Some(Place { tuning, later, lap: (level - 1) / levels, index: ((level - 1) % levels) as usize })
    }

    pub fn world(self) -> &'a WorldRow {
        &self.later.worlds[self.index / LEVELS_A_WORLD]
    }

    pub fn row(self) -> &'a LevelRow {
        &self.world().levels[self.index % LEVELS_A_WORLD]
    }

    /// The rows that have been played before this one, each once.
    fn rows_before(self) -> impl Iterator<Item = &'a LevelRow> {
        let count = if self.lap == 0 { self.index } else { usize::MAX };
        self.later.worlds.iter().flat_map(|world| &world.levels).take(count)
    }

    fn usual(self) -> &'a WorldRow {
        self.later.worlds.last().filter(|_| self.lap > 0).unwrap_or(self.world())
    }

    /// One entry for each of a row's monsters.
    pub fn monsters_of(self, row: &'a LevelRow) -> impl Iterator<Item = KindId> {
        let kinds = row.monsters.iter().map(move |(slug, count)| (self.tuning.find_kind(|it| it.slug == *slug), count));
        kinds.flat_map(|(kind, &count)| std::iter::repeat_n(kind, count.into())).flatten()
    }

    /// The ordinary monsters of the earlier levels, each as often as it has been met.
    pub fn monsters_met(self) -> Vec<KindId> {
        let all = self.rows_before().flat_map(|row| self.monsters_of(row));
        all.filter(|&kind| !self.tuning.kind(kind).boss).collect()
    }

    /// What a player who has come this far usually has.
    pub fn usual_stats(self, first: Stats) -> Stats {
        let usual = &self.usual().usual;
        let mut stats = Stats { bombs: usual.bombs, range: usual.range, ..first };
        for gift in self.rows_before().flat_map(|row| &row.gifts) {
            match gift {
                Pickup::Kick => stats.kick = true,
                Pickup::Pierce => stats.pierce = true,
                Pickup::Line => stats.hand = Some(Hand::Line),
                Pickup::Glove => stats.hand = Some(Hand::Glove),
                _ => {}
            }
        }
        stats
    }

    /// What blocks drop for a player who begins the level with `stats`.
    pub fn drops(self, stats: Stats) -> DropTable {
        let usual = &self.usual().usual;
        let upgrades = [(Pickup::Bomb, stats.bombs < usual.bombs), (Pickup::Flame, stats.range < usual.range)];
        let due = upgrades.into_iter().filter(|&(_, is_due)| is_due).map(|(it, _)| (it, self.later.upgrade_weight));
        let so_far = &self.world().levels[..=self.index % LEVELS_A_WORLD];
        let gifts = so_far.iter().flat_map(|row| &row.gifts).map(|&gift| (gift, self.later.gift_weight));
        self.later.drops.iter().copied().chain(due).chain(gifts).collect()
    }

    /// The tuning, with the monsters as strong as they are on this lap.
    pub fn lap_tuning(self) -> Arc<Tuning> {
        if self.lap == 0 {
            return Arc::clone(self.tuning);
        }
        let percent = |step: u8, most: u32| 100 + (self.lap.saturating_mul(step.into())).min(most) as u8;
        Arc::new(self.tuning.scaled_by(Scaling {
            boss_hp: percent(self.later.lap.boss_hp, 150),
            monster_speed: percent(self.later.lap.monster_speed, MOST_EXTRA_SPEED),
            ..Scaling::default()
        }))
    }

    /// The monsters, gifts and ground that no earlier level has.
    pub fn news(self) -> Vec<Mark> {
        let mut known: Vec<Mark> = self.rows_before().flat_map(|row| self.features(row)).collect();
        known.extend(self.tuning.classic.drops.iter().map(|&(pickup, _)| Mark::Pickup(pickup)));
        let old = known.len();
        for mark in self.features(self.row()) {
            if !known.contains(&mark) {
                known.push(mark);
            }
        }
        known.split_off(old)
    }

    /// Traps of one kind count as one, whichever way they point.
    fn features(self, row: &'a LevelRow) -> impl Iterator<Item = Mark> {
        let ground = row.quarter_marks().into_iter().flatten().filter_map(|mark| match mark {
            Mark::Trap(trap) => Trap::KINDS.into_iter().find(|it| it.entry().slug == trap.entry().slug).map(Mark::Trap),
            Mark::Terrain(_) | Mark::Prop(_) => Some(mark),
            _ => None,
        });
        self.monsters_of(row).map(Mark::Monster).chain(row.gifts.iter().map(|&gift| Mark::Pickup(gift))).chain(ground)
    }
}
