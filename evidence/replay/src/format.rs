//! The lines of a replay file.

use std::sync::Arc;

use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Direction, Input, Inputs, MAX_SEATS, Setup, StateHash};
use serde::{Deserialize, Serialize};

pub(super) const NAME: &str = "powderkeg-replay";
pub(super) const VERSION: u64 = 1;
/// The ticks in a day. A recording that gets this long ends there, truncated.
pub(super) const MOST_TICKS: u32 = 24 * 60 * 60 * 60;
pub(super) const MOST_LINE_BYTES: u64 = 4 << 20;
/// The size of the largest replay that is read or written.
pub const MOST_FILE_BYTES: u64 = 256 << 20;
pub(super) const MOST_MATCHES: usize = 10_000;
/// The reason in a closing line when the recording stopped before its session did.
pub const TRUNCATED: &str = "truncated";
/// The reason in a closing line when the match was left unfinished, or the session carried on in another file.
pub const LEFT: &str = "left";
/// The reason in a closing line when the match was played to its end.
pub const MATCH_OVER: &str = "match_over";

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Header {
    pub format: String,
    pub version: u64,
    pub rules: u64,
    /// The version of the program that wrote the file. It is only for people to read.
    pub game: String,
    pub setup: Arc<Setup>,
}

/// Every line after the header. `tick` counts through all of the file's matches.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct ReplayLine {
    pub tick: u32,
    /// What the seats press in this tick and after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<String>,
    /// The hash of the state after this tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hash: Option<StateHash>,
    /// A match that begins after this tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Arc<Setup>>,
    /// Someone who takes a bot's seat in a cup, after this tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub latecomer: Option<Latecomer>,
    /// The reason why the recording ended. Only the last line has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<String>,
}

/// The letter of each direction, in the order of [`Direction::ALL`].
const WAYS: [char; 4] = ['r', 'd', 'l', 'u'];

/// Encodes a tick's inputs as a few letters for each seat, separated by commas.
pub(super) fn encode_inputs(inputs: &Inputs) -> String {
    let mut letters = String::new();
    for input in inputs {
        letters.extend(input.direction.map(|way| WAYS[way as usize]));
        letters.extend(input.bomb.then_some('b'));
        letters.extend(input.item.then_some('i'));
        letters.extend(input.confirm.then_some('c'));
        letters.push(',');
    }
    letters.truncate(letters.trim_end_matches(',').len());
    letters
}

#[derive(Debug, thiserror::Error)]
pub(super) enum InputsError {
    #[error("inputs for more than {MAX_SEATS} seats")]
    TooManySeats,
    #[error("unknown input letter {0:?}")]
    UnknownLetter(char),
}

pub(super) fn decode_inputs(letters: &str) -> Result<Inputs, InputsError> {
    let mut inputs = [Input::default(); MAX_SEATS];
    for (seat, letters) in letters.split(',').enumerate() {
        let input = inputs.get_mut(seat).ok_or(InputsError::TooManySeats)?;
        for letter in letters.chars() {
            match (letter, WAYS.iter().position(|&way| way == letter)) {
                (_, Some(way)) => input.direction = Some(Direction::ALL[way]),
                ('b', _) => input.bomb = true,
                ('i', _) => input.item = true,
                ('c', _) => input.confirm = true,
                _ => return Err(InputsError::UnknownLetter(letter)),
            }
        }
    }
    Ok(inputs)
}
