//! Room to think in, shared so that no bot allocates.

use super::forecast::Forecast;
use super::menace::Menace;
use super::middle::Middle;
use super::search::Search;
use crate::world::World;
use crate::{MAX_SEATS, Match};

#[derive(Clone, Debug)]
pub(super) struct Workshop {
    pub sandbox: World,
    /// What the bombs on the map will do; a whole squad sees the same.
    pub forecast: Forecast,
    pub what_if: Forecast,
    pub search: Search,
    /// For side questions, while the search's visits are still needed.
    pub probe: Search,
    pub middle: Middle,
    /// By seat.
    pub is_bot: [bool; MAX_SEATS],
    /// By seat: whether its bot has already chosen to bomb in this tick.
    pub bombing: [bool; MAX_SEATS],
    /// What the monsters will do; a whole squad sees the same.
    pub menace: Menace,
    /// Whether the fighting is over, and a bomb would only burn the loot.
    pub looting: bool,
}

impl Workshop {
    pub fn new(game: &Match) -> Workshop {
        let (world, seats) = (game.world(), &game.setup().seats);
        Workshop {
            sandbox: world.sandbox(),
            forecast: Forecast::new(world),
            what_if: Forecast::new(world),
            probe: Search::new(world),
            middle: Middle::new(world),
            is_bot: std::array::from_fn(|index| seats.get(index).is_some_and(|seat| seat.bot.is_some())),
            bombing: [false; MAX_SEATS],
            search: Search::new(world),
            menace: Menace::new(world),
            looting: false,
        }
    }
}
