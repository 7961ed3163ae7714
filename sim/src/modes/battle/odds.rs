//! What a Battle that evens the odds does as it goes, and what it learns of each person.

use super::BattleTally;
use crate::setup::Strength;
use crate::world::World;
use crate::{Seat, Setup};

/// A seat that is so many round wins behind the leader gets another heart.
const FAR_BEHIND: u8 = 2;

pub(super) fn help_those_behind(world: &mut World, tallies: &[BattleTally]) {
    let lead = tallies.iter().map(|tally| tally.wins).max().unwrap_or(0);
    for (player, tally) in world.players.iter_mut().zip(tallies) {
        player.hearts += u8::from(tally.wins + FAR_BEHIND <= lead);
    }
}

/// How far a match moves a seat's strength. All had an even chance, so it is by the rounds that the seat has won above
/// or below the average: two hearts for as many as take the match. A seat that chose its own hearts shows nothing.
pub(super) fn strength_step(setup: &Setup, tallies: &[BattleTally], seat: Seat, rounds: u8) -> i8 {
    if !setup.evens_odds || setup.seats[seat.index()].assist.is_chosen {
        return 0;
    }
    let seats = setup.seats.len() as i32;
    let all: i32 = tallies.iter().map(|tally| i32::from(tally.wins)).sum();
    let above_average = i32::from(tallies[seat.index()].wins) * seats - all;
    // A match of one or two rounds is mostly luck, so it counts for less.
    (2 * Strength::A_HEART * above_average / (seats * i32::from(rounds.max(3)))) as i8
}
