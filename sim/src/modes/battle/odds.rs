//! What a Battle that evens the odds does as it goes, and what it learns of each person.

use crate::setup::Strength;
use crate::world::World;
use crate::{MAX_SEATS, Seat, Setup};

/// A seat that is so many round wins behind the leader gets another heart.
const FAR_BEHIND: u32 = 2;

/// How the seats stand, in round wins or in a cup's points.
pub(super) struct Scoreboard {
    pub scores: [u32; MAX_SEATS],
    /// What winning a round adds to a score.
    pub a_win: u32,
    /// How many round wins take the match.
    pub wins_needed: u8,
}

pub(super) fn help_those_behind(world: &mut World, scoreboard: &Scoreboard) {
    let lead = scoreboard.scores.into_iter().max().unwrap_or(0);
    for (player, score) in world.players.iter_mut().zip(scoreboard.scores) {
        player.hearts += u8::from(score + FAR_BEHIND * scoreboard.a_win <= lead);
    }
}

/// How far a match moves a seat's strength. All had an even chance, so it is by the rounds that the seat has won above
/// or below the average: two hearts for as many as take the match. A seat that chose its own hearts shows nothing, and
/// nor does a latecomer, who has a bot's.
pub(super) fn strength_step(setup: &Setup, scoreboard: &Scoreboard, seat: Seat) -> i8 {
    let own = &setup.seats[seat.index()];
    if !setup.evens_odds || own.assist.is_chosen || own.missed_rounds > 0 {
        return 0;
    }
    let seats = setup.seats.len() as i32;
    let above_average = scoreboard.scores[seat.index()] as i32 * seats - scoreboard.scores.iter().sum::<u32>() as i32;
    // A match of one or two rounds is mostly luck, so it counts for less.
    let needed = scoreboard.a_win as i32 * i32::from(scoreboard.wins_needed.max(3));
    (2 * Strength::A_HEART * above_average / (seats * needed)) as i8
}
