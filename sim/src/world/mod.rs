//! The mechanics that every mode shares. Nothing here knows the mode: it is told through [`Laws`].

mod bombs;
mod build;
mod events;
mod fire;
mod grid;
mod hashing;
mod hits;
mod monsters;
mod movement;
mod pickups;
mod player;

use std::sync::Arc;

use arrayvec::ArrayVec;

pub use bombs::{Bomb, FUSE};
pub(crate) use build::{Entrant, Scene};
pub use events::{Cause, Event, Events};
pub use fire::{Explosion, FIRE};
pub use grid::{Cell, Fixture, Grid, Ground};
pub use monsters::Monster;
pub use pickups::Pickup;
pub use player::{Life, MAX_BOMBS, MAX_RANGE, MAX_SPEED, Player, Stats};

use crate::map::Theme;
use crate::random::Stream;
use crate::tuning::{DropTable, Tuning};
use crate::{Inputs, MAX_SEATS, Seat, Ticks};

/// How a mode bends the shared mechanics.
#[derive(Debug)]
pub(crate) struct Laws {
    /// How long a killed player is dying before they are dead.
    pub dying: Ticks,
    pub boots: BootsEffect,
    pub drops: DropTable,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum BootsEffect {
    Boost { speed: u8, ticks: Ticks },
}

/// One level, round or stage in play.
#[derive(Clone, Debug)]
pub struct World {
    /// The last tick stepped; every timer in the world is a moment on this clock.
    pub now: Ticks,
    pub grid: Grid,
    pub players: ArrayVec<Player, MAX_SEATS>,
    pub bombs: Vec<Bomb>,
    pub explosions: Vec<Explosion>,
    pub monsters: Vec<Monster>,
    pub events: Events,
    pub theme: Theme,
    /// Whether the map was drawn with a wall all round it.
    pub bordered: bool,
    pub tuning: Arc<Tuning>,
    laws: Arc<Laws>,
    drop_percent: u8,
    drop_stream: Stream,
    monster_stream: Stream,
    bombs_placed: u32,
    /// Which explosion, by its bomb's number, has already hit which monster.
    wounds: Vec<(u32, usize)>,
}

impl World {
    pub(crate) fn step(&mut self, inputs: &Inputs) {
        self.pass_time();
        self.act_players(inputs);
        self.move_monsters();
        self.explode_bombs();
        self.resolve_hits();
        self.collect_pickups();
    }

    /// Lets fire die down and effects play out. On its own, it is the tick of a world whose result is in.
    pub(crate) fn pass_time(&mut self) {
        self.now += Ticks(1);
        self.events.forget_old(self.now);
        self.end_explosions();
    }

    fn act_players(&mut self, inputs: &Inputs) {
        for seat in self.seats() {
            let input = inputs[seat.index()];
            self.players[seat.index()].intent = input.direction;
            if self.player(seat).life != Life::Alive {
                continue;
            }
            if input.bomb {
                self.place_bomb(seat);
            }
            if let Some(direction) = input.direction {
                self.walk(seat, direction);
            }
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::first(self.players.len())
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn monsters_left(&self) -> usize {
        self.monsters.iter().filter(|monster| monster.is_alive()).count()
    }

    pub(crate) fn announce(&mut self, event: Event) {
        self.events.push(self.now, event);
    }

    /// What happened in the last tick.
    pub fn news(&self) -> impl Iterator<Item = Event> {
        self.events.since(self.now).map(|(_, event)| event)
    }
}
