//! The mechanics that every mode shares. Nothing here knows the mode: it is told through [`Laws`].

mod bombs;
mod bubbles;
mod build;
mod carts;
mod chase;
mod closing;
mod comeback;
mod curses;
mod events;
mod fire;
mod flight;
mod foresight;
mod gear;
mod grid;
mod guess;
mod hashing;
mod hits;
mod invariants;
mod laws;
mod monsters;
mod movement;
mod party;
mod pickups;
mod player;
mod points;
mod quiet;
mod sight;
mod skills;
mod sliding;
mod terrain;
mod traps;

use std::sync::Arc;

use arrayvec::ArrayVec;

pub use bombs::{Bomb, FUSE};
pub use bubbles::BUBBLE;
pub(crate) use build::{Entrant, Scene};
pub use carts::{CART_RANGE, Cart};
pub use closing::Closing;
pub use comeback::RESPAWN;
pub use curses::CURSE;
pub use events::{Cause, Event, Events};
pub use fire::{Explosion, FIRE};
pub use flight::{FALL, Flight, THROW_TILES, TICKS_A_TILE};
pub use grid::{Cell, Fixture, Grid, Ground};
pub(crate) use laws::{BootsEffect, Comeback, FireEffect, Laws};
pub use monsters::Monster;
pub use player::{Life, Player};
pub use points::{CROWN_TO_WIN, Crown};
pub use skills::MonsterAction;
pub use terrain::{SHOVE, Shove};
pub(crate) use traps::PUSH_SPEED;

use crate::content::{Curse, Item, MAX_BOMBS, Mount, Pickup, Stats, Trap};
use crate::map::Theme;
use crate::random::Stream;
use crate::tuning::Tuning;
use crate::{Input, Inputs, MAX_SEATS, Seat, Ticks};

/// One level, round or stage in play.
#[derive(Clone, Debug)]
pub struct World {
    /// The last tick stepped; every timer in the world is a moment on this clock.
    pub now: Ticks,
    /// Which level, round or stage of its match this is.
    pub(crate) number: u32,
    pub grid: Grid,
    pub players: ArrayVec<Player, MAX_SEATS>,
    /// Those on the ground, oldest first.
    pub bombs: Vec<Bomb>,
    /// Bombs in the air.
    pub flights: Vec<Flight>,
    pub explosions: Vec<Explosion>,
    pub monsters: Vec<Monster>,
    pub closing: Option<Closing>,
    pub crown: Option<Crown>,
    pub events: Events,
    pub theme: Theme,
    /// Whether the map was drawn with a wall all round it.
    pub bordered: bool,
    pub tuning: Arc<Tuning>,
    laws: Arc<Laws>,
    /// Whether any floor is a trap or a warp.
    has_traps: bool,
    /// Whether any of the party rules can come into play. A world without them takes a shorter step.
    has_party_rules: bool,
    /// The map's, which every curse then is.
    only_curse: Option<Curse>,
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
    /// A rule that is added here must also be in `step_party`, and say in `quiet.rs` when it next acts.
    pub(crate) fn step(&mut self, inputs: &Inputs) {
        self.pass_time(Ticks(1));
        if self.has_party_rules {
            return self.step_party(inputs);
        }
        self.act_players(inputs);
        self.push_players();
        self.slide_bombs();
        if !self.monsters.is_empty() {
            self.move_monsters();
        }
        self.close_walls();
        self.explode_bombs();
        if !self.monsters.is_empty() || self.players.iter().any(|player| self.may_be_touched(player)) {
            self.resolve_hits();
            self.collect_pickups();
        }
    }

    /// Whether a hit or a pickup could change a player in this tick, monsters aside. In most ticks none can.
    fn may_be_touched(&self, player: &Player) -> bool {
        if player.life != Life::Alive {
            return !matches!(player.life, Life::Dead { .. });
        }
        let cell = &self.grid[player.tile()];
        cell.is_burning(self.now) || cell.pickup.is_some()
    }

    /// Lets fire die down and effects play out. On its own, it is the tick of a world whose result is in.
    pub(crate) fn pass_time(&mut self, span: Ticks) {
        self.now += span;
        self.events.forget_old(self.now);
        self.end_explosions();
    }

    fn act_players(&mut self, inputs: &Inputs) {
        for (seat, input) in Seat::first(MAX_SEATS).zip(inputs) {
            let Some(player) = self.players.get_mut(seat.index()) else { break };
            player.intent = input.direction;
            if input.item || input.bomb {
                self.press_buttons(seat, *input);
            }
            if let Some(direction) = input.direction
                && self.player(seat).life == Life::Alive
            {
                self.walk(seat, direction);
            }
        }
    }

    #[cold]
    fn press_buttons(&mut self, seat: Seat, input: Input) {
        if input.item {
            self.use_item(seat);
        }
        if input.bomb && self.player(seat).life == Life::Alive {
            self.press_bomb(seat);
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

    /// What happened in the last tick, newest first.
    pub fn last_events(&self) -> impl Iterator<Item = Event> {
        self.events.since(self.now).map(|(_, event)| event)
    }
}
