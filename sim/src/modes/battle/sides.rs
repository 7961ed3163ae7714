//! The two sides of a round of ball, and the half in which each starts.

use crate::Setup;
use crate::random::{Purpose, Stream};
use crate::world::Entrant;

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
    teams.sort_by_key(|&team| std::cmp::Reverse(size(team)));
    let mut sizes = [0, 0];
    for team in teams {
        let side = usize::from(sizes[1] < sizes[0]);
        sizes[side] += size(team);
        let members = entrants.iter_mut().zip(&setup.seats).filter(|(_, seat)| seat.team == team);
        members.for_each(|(entrant, _)| entrant.team = side as u8 + 1);
    }
}

/// Gives the starts on the left to the side of whoever is furthest left, and the rest to the other side.
pub(super) fn part(entrants: &mut [Entrant]) {
    let mut by_start: Vec<&mut Entrant> = entrants.iter_mut().collect();
    by_start.sort_by_key(|entrant| entrant.start.x);
    let starts: Vec<_> = by_start.iter().map(|entrant| entrant.start).collect();
    let left = by_start[0].team;
    by_start.sort_by_key(|entrant| entrant.team != left);
    by_start.into_iter().zip(starts).for_each(|(entrant, start)| entrant.start = start);
}
