//! Who starts where.

use crate::Tile;
use crate::setup::SeatSetup;

/// Reorders the starts so that the sum of the distances between teammates is as small as possible. Seat 1 keeps its
/// start, and a tie goes to the order that changes the latest seats. There may be more starts than seats.
pub(super) fn bring_teams_together(starts: &mut Vec<Tile>, seats: &[SeatSetup]) {
    let mut best = (i32::MAX, Vec::new());
    try_orders(starts, 1, 0, seats, &mut best);
    *starts = best.1;
}

/// Tries every order of the starts from `next` on. `spread` is the sum of the distances between the teammates before
/// it.
fn try_orders(starts: &mut [Tile], next: usize, spread: i32, seats: &[SeatSetup], best: &mut (i32, Vec<Tile>)) {
    if spread >= best.0 {
        return;
    }
    if next == seats.len() {
        *best = (spread, starts[..next].to_vec());
        return;
    }
    for chosen in next..starts.len() {
        starts[next..=chosen].rotate_right(1);
        let mates = (0..next).filter(|&other| seats[other].team == seats[next].team);
        let added: i32 = mates.map(|mate| starts[mate].distance(starts[next])).sum();
        try_orders(starts, next + 1, spread + added, seats, best);
        starts[next..=chosen].rotate_left(1);
    }
}
