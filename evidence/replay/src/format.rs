//! The lines of a replay file.

use std::sync::Arc;

use powderkeg_sim::{Direction, Input, Inputs, MAX_SEATS, Setup, StateHash};
use serde::{Deserialize, Serialize};

pub(super) const NAME: &str = "powderkeg-replay";
pub(super) const VERSION: u64 = 1;
/// A day. A recording that gets this long ends there, truncated.
pub(super) const MOST_TICKS: u32 = 24 * 60 * 60 * 60;
pub(super) const MOST_LINE_BYTES: u64 = 4 << 20;
pub(super) const MOST_FILE_BYTES: u64 = 256 << 20;
pub(super) const MOST_MATCHES: usize = 10_000;
/// What `end` says when a recording stops before its session does.
pub const TRUNCATED: &str = "truncated";
/// And when the session goes on in another.
pub const LEFT: &str = "left";
pub(super) const MATCH_OVER: &str = "match_over";

#[derive(Debug, Serialize, Deserialize)]
pub(super) struct Header {
    pub format: String,
    pub version: u64,
    pub rules: u64,
    /// The program that wrote it, for people to read.
    pub game: String,
    pub setup: Arc<Setup>,
}

/// Every line after the header. `tick` counts through all of the file's matches.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Line {
    pub tick: u32,
    /// What the seats press in this tick and after it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub inputs: Option<String>,
    /// The state after this tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hash: Option<StateHash>,
    /// A match that begins after this tick.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub start: Option<Arc<Setup>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub end: Option<String>,
}

/// In the order of [`Direction::ALL`].
const WAYS: [char; 4] = ['r', 'd', 'l', 'u'];

/// A few letters for each seat, between commas.
pub(super) fn spell(inputs: &Inputs) -> String {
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

pub(super) fn read_inputs(letters: &str) -> Result<Inputs, String> {
    let mut inputs = [Input::default(); MAX_SEATS];
    for (seat, letters) in letters.split(',').enumerate() {
        let input = inputs.get_mut(seat).ok_or_else(|| format!("inputs for more than {MAX_SEATS} seats"))?;
        for letter in letters.chars() {
            match (letter, WAYS.iter().position(|&way| way == letter)) {
                (_, Some(way)) => input.direction = Some(Direction::ALL[way]),
                ('b', _) => input.bomb = true,
                ('i', _) => input.item = true,
                ('c', _) => input.confirm = true,
                _ => return Err(format!("unknown input letter {letter:?}")),
            }
        }
    }
    Ok(inputs)
}
