//! The stars of a stage, and the counts that decide them.

use serde::{Deserialize, Serialize};

use crate::Ticks;
use crate::content::{Deed, Objective};
use crate::map::{DEFAULT_SECONDS, Map};
use crate::world::{Event, KEG_HP, World};

/// What has been won in one stage, as a set. The low four bits were won with no assist, and the high four with one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars(pub u8);

impl Stars {
    pub const CLEAR: Stars = Stars(1);
    pub const PAR: Stars = Stars(2);
    pub const DEED: Stars = Stars(4);
    /// No star, but a mark that the stage's secret has been found.
    pub const SECRET: Stars = Stars(8);
    pub const THREE: [Stars; 3] = [Stars::CLEAR, Stars::PAR, Stars::DEED];

    pub fn has(self, star: Stars) -> bool {
        self.0 & star.with(star.assisted()).0 != 0
    }

    /// The same stars, as won with an assist.
    #[must_use]
    pub fn assisted(self) -> Stars {
        Stars(self.0 << 4)
    }

    /// Whether a star has been won, but only with an assist.
    pub fn needed_assist(self, star: Stars) -> bool {
        self.has(star) && self.0 & star.0 == 0
    }

    pub fn count(self) -> u32 {
        Stars::THREE.into_iter().filter(|&star| self.has(star)).count() as u32
    }

    #[must_use]
    pub fn with(self, other: Stars) -> Stars {
        Stars(self.0 | other.0)
    }
}

impl Map {
    /// Half of the clock, unless the map says.
    pub fn par(&self) -> Ticks {
        let half_the_clock = self.keys.time_seconds.unwrap_or(DEFAULT_SECONDS).div_ceil(2);
        Ticks::seconds(self.keys.stage.par_seconds.unwrap_or(half_the_clock))
    }

    pub fn deed(&self) -> Deed {
        self.keys.stage.deed.unwrap_or_default()
    }
}

/// What the team has done in the stage that is being played.
#[derive(Clone, Copy, Debug, Default)]
pub struct StageTally {
    /// How long the stage has been played for, without its countdown and its loot.
    pub played: Ticks,
    first_knockout: Option<Ticks>,
    is_hurt: bool,
    slain: u32,
    /// The most monsters that have died in one tick.
    combo: u32,
    bombs: u32,
    gold: u32,
    has_found_secret: bool,
}

impl StageTally {
    pub(super) fn count_tick(&mut self, world: &World, is_looting: bool) {
        self.played += Ticks((!is_looting).into());
        let slain_before = self.slain;
        for event in world.last_events() {
            match event {
                Event::Killed { .. } => _ = self.first_knockout.get_or_insert(self.played),
                Event::Burnt { .. } | Event::HeartLost { .. } => self.is_hurt = true,
                Event::MonsterKilled { .. } => self.slain += 1,
                Event::BombPlaced { .. } => self.bombs += 1,
                Event::Collected { pickup, .. } => self.gold += pickup.gold(),
                Event::SecretFound { .. } => self.has_found_secret = true,
                _ => {}
            }
        }
        self.combo = self.combo.max(self.slain - slain_before);
    }

    /// For a deed with a number: the count so far, and that number.
    pub fn deed_count(&self, deed: Deed) -> Option<(u32, u32)> {
        match deed {
            Deed::Gold(gold) => Some((self.gold, gold)),
            Deed::Bombs(bombs) => Some((self.bombs, bombs)),
            Deed::Combo(monsters) => Some((self.combo, monsters)),
            _ => None,
        }
    }

    /// The stars that the stage would give if it were cleared now.
    pub fn stars(&self, map: &Map, world: &World) -> Stars {
        let is_on_par = match map.objective() {
            // The clock sets this stage's length, so par is how long the whole team must last.
            Objective::Survive => self.first_knockout.is_none_or(|at| at >= map.par()),
            _ => self.played <= map.par(),
        };
        let has_done_deed = match map.deed() {
            Deed::Unhurt => !self.is_hurt && self.first_knockout.is_none(),
            Deed::SlayAll => world.monsters_left() == 0,
            Deed::SpareAll => self.slain == 0,
            Deed::Secret => self.has_found_secret,
            Deed::Keg => world.keg().is_none_or(|keg| keg.hp == KEG_HP),
            Deed::Gold(gold) => self.gold >= gold,
            Deed::Bombs(bombs) => self.bombs <= bombs,
            Deed::Combo(monsters) => self.combo >= monsters,
        };
        let won = [(is_on_par, Stars::PAR), (has_done_deed, Stars::DEED), (self.has_found_secret, Stars::SECRET)];
        won.into_iter().filter(|&(is_won, _)| is_won).fold(Stars::CLEAR, |stars, (_, star)| stars.with(star))
    }
}
