//! The mechanics that every mode shares. Nothing here knows the mode: it is told through `Laws`.

mod assist;
mod ball;
mod bomb_sense;
mod bombs;
mod bubbles;
mod build;
mod carts;
mod charges;
mod chase;
mod closing;
mod coasting;
mod coins;
mod comeback;
mod controls;
mod curses;
mod events;
mod fire;
mod flight;
mod gear;
mod grid;
mod guess;
mod hashing;
mod hits;
mod invariants;
mod keg;
mod laws;
mod mission;
mod monsters;
mod movement;
mod nests;
mod nets;
mod pickups;
mod plates;
mod player;
mod points;
mod potato;
mod reach;
mod sandbox;
mod showers;
mod skills;
mod slams;
mod sliding;
mod terrain;
#[cfg(test)]
mod tests;
mod traps;
mod twists;
mod unconfirmed;
mod visibility;
mod walking_to;
mod wounds;

use std::sync::Arc;

use arrayvec::ArrayVec;

pub use ball::{Ball, GOALS_TO_WIN, Roll, Scoring};
pub use bombs::Bomb;
pub use bubbles::BUBBLE;
pub(crate) use build::{Entrant, Scene};
pub use carts::{CART_RANGE, Cart};
pub use closing::ClosingWalls;
pub(crate) use coasting::{Coast, Sighting};
pub use comeback::RESPAWN;
pub use curses::CURSE;
pub use events::{Cause, Event, Events};
pub use fire::{Explosion, FIRE};
pub use flight::{FALL, Flight, THROW_TILES, TICKS_A_TILE};
pub use gear::TAUNT;
pub use grid::{Cell, Fixture, Grid};
pub use keg::{KEG_HP, Keg};
pub(crate) use laws::{BootsEffect, Comeback, FireEffect, Laws};
pub use mission::Mission;
pub use monsters::Monster;
pub use nests::{NEST_WARNING, Nests};
pub use nets::Net;
pub use plates::Plates;
pub use player::{Life, Player};
pub use points::{CROWN_TO_WIN, Crown};
pub use potato::Potato;
pub use skills::MonsterAction;
pub use terrain::{SHOVE, Shove};
pub(crate) use traps::PUSH_SPEED;
pub use walking_to::WalkTo;

use crate::content::{Curse, Item, MAX_BOMBS, Mount, Pickup, Stats, Trap};
pub use crate::content::{FUSE, Ground};
use crate::map::Theme;
use crate::random::Stream;
use crate::setup::Shower;
use crate::tuning::Tuning;
use crate::watch::{Watch, timed};
use crate::{Inputs, MAX_SEATS, Seat, Ticks, Tile};

/// One level, round or stage in play.
#[derive(Clone, Debug)]
pub struct World {
    /// The last tick stepped; every timer in the world is a moment on this clock.
    pub now: Ticks,
    /// Which level, round or stage of its match this is.
    pub(crate) number: u32,
    pub grid: Grid,
    pub players: ArrayVec<Player, MAX_SEATS>,
    /// The bombs on the ground, oldest first.
    pub bombs: Vec<Bomb>,
    /// Bombs in the air.
    pub flights: Vec<Flight>,
    pub explosions: Vec<Explosion>,
    pub monsters: Vec<Monster>,
    /// The tiles that slams have marked, each with the tick in which it catches fire.
    slams: Vec<(Tile, Ticks)>,
    pub closing: Option<ClosingWalls>,
    pub crown: Option<Crown>,
    pub potato: Option<Potato>,
    pub ball: Option<Ball>,
    /// The goal's shower and the twist's, where they have one.
    showers: ArrayVec<Shower, 2>,
    pub mission: Option<Box<Mission>>,
    /// For each cell, whether a start leads to it. If None, every cell counts as reachable.
    reach: Option<Arc<[bool]>>,
    pub events: Events,
    pub theme: Theme,
    /// Whether the map was drawn with a wall all round it.
    pub bordered: bool,
    pub tuning: Arc<Tuning>,
    laws: Arc<Laws>,
    /// Whether any party rule can come into play, or has. It chooses the layout of the hash, and tells bots that there is
    /// more to think about. No rule may depend on it: [`World::step`] is the same in every world.
    has_party_rules: bool,
    /// In a guest's guess at ticks that the host has yet to confirm, a bit for each of the guest's own seats. A guess moves
    /// things, but decides nobody's luck: no hit, no goal, and nothing taken by anyone else.
    guesser: Option<u8>,
    /// If set, every curse is of this kind.
    only_curse: Option<Curse>,
    drop_percent: u8,
    drop_stream: Stream,
    monster_stream: Stream,
    bombs_placed: u32,
    /// The paths that chasing monsters follow, one map for each size of monster.
    chase_maps: [chase::ChaseMap; 2],
    /// The bomb number and monster index of each hit, so that one explosion hurts a monster only once.
    wounds: Vec<(u32, usize)>,
}

/// How much of a world a tick moves. A match moves everything, and a forecast only what it asks about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scope {
    /// Bombs, fire and the closing walls. Players and monsters stand still, and fire hurts nobody.
    Bombs,
    /// The monsters move too.
    BombsAndMonsters,
    Everything,
}

impl World {
    pub(crate) fn step(&mut self, inputs: &Inputs, scope: Scope) {
        self.step_watched(inputs, scope, &mut ());
    }

    /// One tick. This is the only list of its phases, and a phase with nothing to do returns at once.
    pub(crate) fn step_watched(&mut self, inputs: &Inputs, scope: Scope, watch: &mut (impl Watch + ?Sized)) {
        self.pass_time();
        if scope == Scope::Everything {
            timed(watch, "move players", || self.move_players(inputs));
        }
        timed(watch, "slide bombs", || self.slide_bombs());
        if scope >= Scope::BombsAndMonsters {
            timed(watch, "move monsters", || self.move_monsters());
        }
        timed(watch, "close walls", || self.close_walls());
        timed(watch, "rain bombs", || self.rain_bombs());
        timed(watch, "fly bombs", || self.fly_bombs());
        timed(watch, "explode bombs", || self.explode_bombs());
        if scope == Scope::Everything {
            timed(watch, "goal", || {
                // Most rounds have none of these, and this is quicker than three calls that return at once.
                if self.potato.is_some() || self.ball.is_some() || !self.showers.is_empty() {
                    self.carry_potato();
                    self.play_ball();
                    self.fall_showers();
                }
            });
            timed(watch, "resolve hits", || self.resolve_hits());
            timed(watch, "mission", || self.run_mission());
            timed(watch, "comebacks", || {
                self.grow_hearts();
                self.step_comebacks();
            });
            timed(watch, "curses", || self.wear_and_spread_curses());
            // This comes before the pickups, so that a spider which lies under the crown does not keep its rider from it.
            timed(watch, "carry crown", || self.carry_crown());
            timed(watch, "collect pickups", || self.collect_pickups());
        }
    }

    /// Moves the clock on, and lets fire and effects end. It is the whole tick during a countdown and after a result.
    pub(crate) fn pass_time(&mut self) {
        self.now += Ticks(1);
        self.events.forget_old(self.now);
        self.end_explosions();
    }

    pub fn has_party_rules(&self) -> bool {
        self.has_party_rules
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.players.len()).map(|index| Seat(index as u8))
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    pub fn monsters_left(&self) -> usize {
        self.monsters.iter().filter(|monster| monster.is_alive()).count()
    }

    /// Whether no monster is left, and no nest will send another.
    pub fn is_all_slain(&self) -> bool {
        self.monsters_left() == 0 && self.mission.as_ref().is_none_or(|mission| mission.nests.is_spent())
    }

    /// The bosses, dead or alive.
    pub fn bosses(&self) -> impl Iterator<Item = &Monster> {
        self.monsters.iter().filter(|monster| self.tuning.kind(monster.kind).boss)
    }

    /// Records an event in this tick.
    pub(crate) fn announce(&mut self, event: Event) {
        self.events.push(self.now, event);
    }

    /// What happened in the last tick, newest first.
    pub fn last_events(&self) -> impl Iterator<Item = Event> {
        self.events.since(self.now).map(|(_, event)| event)
    }
}
