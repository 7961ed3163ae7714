//! Plays a replay as it is read, and compares every hash.

use std::io::BufRead;

use powderkeg_sim::text::Faults;
use powderkeg_sim::{Inputs, StateHash};
use serde::Serialize;

use super::reader::ReplayReader;

/// Whether a replay plays as it was recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "result", rename_all = "snake_case")]
pub enum Conclusion {
    Verified,
    /// Every hash matches, but the recording stops before its session did.
    Truncated,
    /// The hash at `tick` is the first that differs; the fault lies after `last_good_tick`.
    Diverged {
        tick: u32,
        last_good_tick: u32,
    },
}

/// The result of [`verify`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Verification {
    #[serde(flatten)]
    pub finding: Conclusion,
    /// How many ticks were played. `hash` is that of the state after them.
    pub ticks: u32,
    pub hash: StateHash,
}

/// Plays a replay to its end, or to the first hash that differs. Fails if the file is not a valid replay.
pub fn verify(source: impl BufRead) -> Result<Verification, Faults> {
    let (mut reader, mut game) = ReplayReader::open(source)?;
    let mut held = Inputs::default();
    let mut ticks = 0;
    let mut last_good_tick = 0;
    while let Some(entry) = reader.next_entry()? {
        while ticks < entry.tick {
            ticks += 1;
            held = entry.inputs.filter(|_| ticks == entry.tick).unwrap_or(held);
            game.step(&held);
        }
        if let Some(recorded) = entry.hash {
            let hash = game.hash();
            if hash != recorded {
                return Ok(Verification { finding: Conclusion::Diverged { tick: ticks, last_good_tick }, ticks, hash });
            }
            last_good_tick = ticks;
        }
        if let Some(next) = entry.start {
            game = next;
        }
    }
    let finding = if reader.is_whole() { Conclusion::Verified } else { Conclusion::Truncated };
    Ok(Verification { finding, ticks, hash: game.hash() })
}
