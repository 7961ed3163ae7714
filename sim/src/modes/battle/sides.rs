//! The two sides of a round of ball, and the half in which each starts.

use crate::random::{Purpose, Stream};
use crate::sorting::OrderBy;
use crate::world::Entrant;
use crate::{Setup, Tile};

/// Deals more than two teams into the sides 1 and 2, as evenly as keeping teammates together allows. The first round goes
/// by the order of the seats, and each later one mixes them anew, so that one team can pull ahead in the match.
pub(super) fn deal(entrants: &mut [Entrant], setup: &Setup, round: u32) {
    let size = |team: u8| setup.seats.iter().filter(|seat| seat.team == team).count();
    let mut teams: Vec<u8> = Vec::new();
    for seat in &setup.seats {
        if !teams.contains(&seat.team) {
            teams.push(seat.team);
        }
    }
    if teams.len() == 2 {
        return;
    }
    if round > 1 {
        let mut stream = Stream::new(setup.seed, round, Purpose::Sides);
        teams = std::iter::from_fn(|| stream.take(&mut teams)).collect();
    }
    teams.order_by(|&team| std::cmp::Reverse(size(team)));
    let mut sizes = [0, 0];
    for team in teams {
        let side = usize::from(sizes[1] < sizes[0]);
        sizes[side] += size(team);
        let members = entrants.iter_mut().zip(&setup.seats).filter(|(_, seat)| seat.team == team);
        members.for_each(|(entrant, _)| entrant.team = side as u8 + 1);
    }
}

/// Gives each side starts in its own half, the lowest numbers first. Seat 1's side begins in the half that has start 1,
/// and the sides change ends each round.
pub(super) fn assign_halves(entrants: &mut [Entrant], starts: &[Tile], round: u32) {
    let mut by_x = starts.to_vec();
    by_x.order_by(|start| start.x);
    if by_x[..starts.len() / 2].contains(&starts[0]) == round.is_multiple_of(2) {
        by_x.reverse();
    }
    let first_team = entrants[0].team;
    let (first, second): (Vec<_>, Vec<_>) = entrants.iter_mut().partition(|entrant| entrant.team == first_team);
    // A side that is larger than its half takes the nearest starts of the other.
    let halves = by_x.split_at((starts.len() / 2).clamp(first.len(), starts.len() - second.len()));
    for (mut side, half) in [(first, halves.0), (second, halves.1)] {
        let turn = (round as usize - 1) / 2 % side.len();
        side.rotate_left(turn);
        let own = starts.iter().filter(|start| half.contains(start));
        side.into_iter().zip(own).for_each(|(entrant, &start)| entrant.start = start);
    }
}
