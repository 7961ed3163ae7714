//! A whole replay in memory.

use std::io::BufRead;
use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_replay::{Entry, Reader};
use powderkeg_session::ui::capitalised;
use powderkeg_session::{Command, Outline, Tape, TapeEntry};
use powderkeg_sim::text::Faults;

/// Reads a whole replay, to be watched or exported.
pub fn read_tape(source: impl BufRead) -> Result<Tape, Faults> {
    let (mut reader, first) = Reader::open(source)?;
    let mut tape = Tape::new(first);
    while let Some(Entry { tick, inputs, hash, start }) = reader.next_entry()? {
        if let Some(inputs) = inputs {
            tape.push(tick - 1, TapeEntry::Inputs(inputs));
        }
        if let Some(hash) = hash {
            tape.push(tick, TapeEntry::Hash(hash));
        }
        if let Some(game) = start {
            tape.push(tick, TapeEntry::Start(Arc::clone(game.setup())));
        }
        tape.extend_to(tick);
    }
    Ok(tape)
}

/// The replay for the viewer, or a notice of why there is none.
pub fn to_watch(tape: Result<Tape, Faults>) -> Command {
    tape.map_or_else(|faults| Command::Notice(cause(&faults)), |tape| Command::Watch(tape.surveyed().into()))
}

/// The same for the list.
pub fn described(tape: Result<Tape, Faults>, path: PathBuf) -> Command {
    Command::Described(path, tape.map(|tape| Outline::of(&tape).into()).map_err(|faults| cause(&faults)))
}

fn cause(faults: &Faults) -> String {
    match faults.0.first() {
        Some(fault) if fault.line > 1 => format!("Line {}: {}", fault.line, fault.message.replace('\n', " ")),
        first => first.map(|fault| capitalised(&fault.message.replace('\n', " "))).unwrap_or_default(),
    }
}
