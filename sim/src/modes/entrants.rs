//! Turns a setup's seats into the players who enter a world.

use crate::map::Map;
use crate::setup::SeatSetup;
use crate::world::Entrant;
use crate::{Setup, Tile};

/// What each seat's player begins a map with, by their class.
pub(super) fn entrants(setup: &Setup, map: &Map, starts: &[Tile]) -> Vec<Entrant> {
    let entrant = |(seat, &start): (&SeatSetup, &Tile)| {
        let class = setup.tuning.class(&seat.class).expect("the setup has been validated");
        Entrant {
            team: seat.team,
            start,
            stats: map.keys.apply(class.start),
            most: class.most,
            item: class.item,
            gold: 0,
            assist: seat.assist,
        }
    };
    setup.seats.iter().zip(starts).map(entrant).collect()
}
