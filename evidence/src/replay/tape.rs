//! A whole replay in memory.

use std::io::BufRead;
use std::sync::Arc;

use powderkeg_replay::{ReplayEvent, ReplayReader};
use powderkeg_session::{Tape, TapeEntry};
use powderkeg_sim::text::Faults;

/// Reads a whole replay, to be watched or exported.
pub fn read_tape(source: impl BufRead) -> Result<Tape, Faults> {
    let (mut reader, first) = ReplayReader::open(source)?;
    let mut tape = Tape::new(first);
    while let Some(ReplayEvent { tick, inputs, hash, start, latecomer }) = reader.next_entry()? {
        if let Some(inputs) = inputs {
            tape.push(tick - 1, TapeEntry::Inputs(inputs));
        }
        if let Some(hash) = hash {
            tape.push(tick, TapeEntry::Hash(hash));
        }
        if let Some(latecomer) = latecomer {
            tape.push(tick, TapeEntry::Latecomer(Box::new(latecomer)));
        }
        if let Some(game) = start {
            tape.push(tick, TapeEntry::Start(Arc::clone(game.setup())));
        }
        tape.extend_to(tick);
    }
    Ok(tape)
}
