//! What blocks drop, and what collecting it does.

use serde::{Deserialize, Serialize};

use super::{BootsEffect, Event, Fixture, Life, MAX_BOMBS, MAX_RANGE, World};
use crate::{Seat, Ticks, Tile};

/// The order is part of the state hash: a new pickup goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pickup {
    Bomb,
    Flame,
    Boots,
}

impl Pickup {
    pub fn slug(self) -> &'static str {
        match self {
            Pickup::Bomb => "bomb",
            Pickup::Flame => "flame",
            Pickup::Boots => "boots",
        }
    }
}

impl World {
    /// The block over the exit drops nothing, so that the exit is never covered.
    pub(super) fn bury_drop(&mut self, tile: Tile) {
        let cell = &mut self.grid[tile];
        if cell.fixture != Fixture::Exit && self.drop_stream.percent(self.drop_percent.into()) {
            cell.pickup = self.drop_stream.weighted(&self.laws.drops);
            cell.buried = true;
        }
    }

    pub(super) fn collect_pickups(&mut self) {
        for seat in self.seats() {
            let player = self.player(seat);
            let tile = player.tile();
            if let Some(pickup) = self.grid[tile].visible_pickup(self.now)
                && player.life == Life::Alive
            {
                self.grid[tile].pickup = None;
                self.grant(seat, pickup);
                self.announce(Event::Collected { seat, pickup, tile });
            }
        }
    }

    fn grant(&mut self, seat: Seat, pickup: Pickup) {
        let player = &mut self.players[seat.index()];
        match pickup {
            Pickup::Bomb => player.stats.bombs = (player.stats.bombs + 1).min(MAX_BOMBS),
            Pickup::Flame => player.stats.range = (player.stats.range + 1).min(MAX_RANGE),
            Pickup::Boots => match self.laws.boots {
                // The player has already walked in this tick, so the boost counts from the next.
                BootsEffect::Boost { speed, ticks } => player.boost = (speed, self.now + Ticks(1) + ticks),
            },
        }
    }
}
