//! Nests, and the waves of monsters that come out of them.

use std::sync::Arc;

use super::skills::MOST_MONSTERS;
use super::{Event, Monster, World};
use crate::content::{Objective, Prop};
use crate::hash::Hasher;
use crate::map::{Map, Wave};
use crate::{Ticks, Tile};

/// How long a nest shakes before a monster comes out.
pub const NEST_WARNING: Ticks = Ticks(60);
const FIRST_WAVE: Ticks = Ticks::seconds(2);
const USUAL_WAVE_SECONDS: u32 = 20;
/// The longest wait for the next wave, once no monster is left.
const LULL: Ticks = Ticks::seconds(2);
/// Nests wait while so many monsters live.
const MOST_ALIVE: usize = 40;

#[derive(Clone, Debug)]
pub struct Nests {
    pub tiles: Arc<[Tile]>,
    pub waves: Arc<[Wave]>,
    pub is_endless: bool,
    every: Ticks,
    /// How many waves have begun.
    pub begun: u32,
    /// How many of the latest wave have yet to come out.
    waiting: usize,
    /// How many monsters have come out. The nests take turns by it.
    turn: usize,
    next_wave_at: Ticks,
    /// The nest that shakes, and when its monster is due.
    pub stirring: Option<(Tile, Ticks)>,
}

impl Nests {
    pub(super) fn of(map: &Map, objective: Objective) -> Nests {
        let tiles = map.tiles_of(Prop::Nest);
        let waves = map.keys.stage.waves.clone().filter(|_| !tiles.is_empty()).unwrap_or_default();
        Nests {
            tiles,
            waves: waves.into(),
            is_endless: objective.has_endless_waves(),
            every: Ticks::seconds(map.keys.stage.wave_seconds.unwrap_or(USUAL_WAVE_SECONDS)),
            begun: 0,
            waiting: 0,
            turn: 0,
            next_wave_at: FIRST_WAVE,
            stirring: None,
        }
    }

    /// Whether no more monsters will come.
    pub fn is_spent(&self) -> bool {
        self.waiting == 0 && !self.has_next_wave()
    }

    fn has_next_wave(&self) -> bool {
        !self.waves.is_empty() && (self.is_endless || (self.begun as usize) < self.waves.len())
    }

    fn latest_wave(&self) -> &Wave {
        &self.waves[(self.begun as usize - 1) % self.waves.len()]
    }

    pub(super) fn stop(&mut self) {
        self.waves = Arc::default();
        self.waiting = 0;
        self.stirring = None;
    }

    /// Makes the time of a countdown not count toward the first wave.
    pub(super) fn restart(&mut self, now: Ticks) {
        self.next_wave_at = now + FIRST_WAVE;
    }

    /// No player can see when the next wave is due.
    pub(super) fn as_seen(&self) -> Nests {
        Nests { next_wave_at: Ticks::NEVER, ..self.clone() }
    }

    pub(super) fn hash_into(&self, hasher: &mut Hasher) {
        let due_at = self.stirring.map_or(0, |(_, at)| at.0);
        hasher.words(&[self.begun, self.waiting as u32, self.turn as u32, self.next_wave_at.0, due_at]);
    }
}

impl World {
    pub(super) fn hatch(&mut self, nests: &mut Nests) {
        if nests.waiting == 0 && nests.has_next_wave() {
            if self.monsters_left() == 0 {
                nests.next_wave_at = nests.next_wave_at.min(self.now + LULL);
            }
            if self.now >= nests.next_wave_at {
                nests.begun += 1;
                nests.waiting = nests.latest_wave().len();
                nests.next_wave_at = self.now + nests.every;
                self.announce(Event::WaveBegan { number: nests.begun });
            }
        }
        if let Some((tile, _)) = nests.stirring.take_if(|&mut (_, due_at)| due_at <= self.now) {
            self.come_out(nests, tile);
        }
        if nests.stirring.is_none() && nests.waiting > 0 && self.monsters_left() < MOST_ALIVE {
            let tile = nests.tiles[nests.turn % nests.tiles.len()];
            nests.turn += 1;
            nests.stirring = Some((tile, self.now + NEST_WARNING));
            self.announce(Event::NestStirred { tile });
        }
    }

    /// A monster never comes out under a player, a bomb or a fire. It then tries the next nest.
    fn come_out(&mut self, nests: &mut Nests, tile: Tile) {
        let is_crowded =
            self.players.iter().any(|player| player.is_in() && player.pos.within(tile.centre(), Tile::UNITS));
        if is_crowded || !self.grid[tile].is_open() || self.grid[tile].is_burning(self.now) {
            return;
        }
        let wave = nests.latest_wave();
        let kind = wave[wave.len() - nests.waiting];
        nests.waiting -= 1;
        if self.monsters.len() < MOST_MONSTERS {
            self.monsters.push(Monster::new(self, kind, tile));
            self.announce(Event::Summoned { tile });
        }
    }
}
