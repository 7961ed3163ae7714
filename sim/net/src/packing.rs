//! Inputs as bytes, and runs of equal ones.

use powderkeg_sim::{Direction, Input, MAX_SEATS, Match, Ticks};

/// Every seat's input for one tick.
pub type Packed = [u8; MAX_SEATS];

pub(crate) fn pack(input: Input) -> u8 {
    input.direction.map_or(0, |way| way as u8 + 1) | u8::from(input.bomb) << 3 | u8::from(input.item) << 4
}

/// Any byte is a valid input, so nothing needs checking.
pub(crate) fn unpack(byte: u8) -> Input {
    let direction = usize::from(byte & 7).checked_sub(1).and_then(|way| Direction::ALL.get(way)).copied();
    let mut input = Input::walking(direction);
    (input.bomb, input.item) = (byte & 8 != 0, byte & 16 != 0);
    input
}

/// At most `most` runs of equal values, from the start.
pub(crate) fn runs<T: Copy + PartialEq>(values: impl Iterator<Item = T>, most: usize) -> Vec<(u8, T)> {
    let mut runs: Vec<(u8, T)> = Vec::new();
    for value in values {
        let full = runs.len() == most;
        match runs.last_mut() {
            Some((count, last)) if *last == value && *count < u8::MAX => *count += 1,
            _ if full => break,
            _ => runs.push((1, value)),
        }
    }
    runs
}

pub(crate) fn expand<T: Copy>(runs: &[(u8, T)]) -> impl Iterator<Item = T> {
    runs.iter().flat_map(|&(count, value)| std::iter::repeat_n(value, count.into()))
}

/// Whether host and guest compare this state. They do so once a second, and whenever the match is over.
pub(crate) fn is_hashed(game: &Match) -> bool {
    game.tick().0.is_multiple_of(Ticks::PER_SECOND) || game.is_over()
}
