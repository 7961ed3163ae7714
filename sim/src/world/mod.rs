//! The mechanics that every mode shares. Nothing here knows the mode: it is told through [`Laws`].

mod bombs;
mod bubbles;
mod build;
mod chase;
mod closing;
mod events;
mod fire;
mod foresight;
mod gear;
mod grid;
mod hashing;
mod hits;
mod laws;
mod monsters;
mod movement;
mod pickups;
mod player;
mod skills;
mod traps;

use std::sync::Arc;

use arrayvec::ArrayVec;

pub use bombs::{Bomb, FUSE};
pub use bubbles::BUBBLE;
pub(crate) use build::{Entrant, Scene};
pub use closing::Closing;
pub use events::{Cause, Event, Events};
pub use fire::{Explosion, FIRE};
pub use grid::{Cell, Fixture, Grid, Ground};
pub(crate) use laws::{BootsEffect, FireEffect, Laws};
pub use monsters::Monster;
pub use player::{Life, Player};
pub use skills::MonsterAction;
pub(crate) use traps::PUSH_SPEED;

use crate::content::{Item, MAX_BOMBS, Mount, Pickup, Stats, Trap};
use crate::map::Theme;
use crate::random::Stream;
use crate::tuning::Tuning;
use crate::{Inputs, MAX_SEATS, Seat, Ticks};

/// One level, round or stage in play.
#[derive(Clone, Debug)]
pub struct World {
    /// The last tick stepped; every timer in the world is a moment on this clock.
    pub now: Ticks,
    /// Which level, round or stage of its match this is.
    pub(crate) number: u32,
    pub grid: Grid,
    pub players: ArrayVec<Player, MAX_SEATS>,
    pub bombs: Vec<Bomb>,
    pub explosions: Vec<Explosion>,
    pub monsters: Vec<Monster>,
    pub closing: Option<Closing>,
    pub events: Events,
    pub theme: Theme,
    /// Whether the map was drawn with a wall all round it.
    pub bordered: bool,
    pub tuning: Arc<Tuning>,
    laws: Arc<Laws>,
    has_traps: bool,
    drop_percent: u8,
    drop_stream: Stream,
    monster_stream: Stream,
    bombs_placed: u32,
    /// By the size of the monsters that follow them.
    scents: [chase::Scent; 2],
    /// Which explosion, by its bomb's number, has already hit which monster.
    wounds: Vec<(u32, usize)>,
}

impl World {
    pub(crate) fn step(&mut self, inputs: &Inputs) {
        self.pass_time();
        self.act_players(inputs);
        self.push_players();
        self.slide_bombs();
        self.move_monsters();
        self.close_walls();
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
            if input.item {
                self.use_item(seat);
            }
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

    /// Dead or alive.
    pub fn bosses(&self) -> impl Iterator<Item = &Monster> {
        self.monsters.iter().filter(|monster| self.tuning.kind(monster.kind).boss)
    }

    pub(crate) fn announce(&mut self, event: Event) {
        self.events.push(self.now, event);
    }

    /// What happened in the last tick.
    pub fn news(&self) -> impl Iterator<Item = Event> {
        self.events.since(self.now).map(|(_, event)| event)
    }
}
