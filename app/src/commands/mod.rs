//! One module for each command.

mod evidence;
mod play;

use std::io::Write;

use crate::args::{Args, Verb};
use crate::failure::Failure;

pub fn dispatch(args: Args) -> Result<(), Failure> {
    match args.command.unwrap_or(Verb::Play(args.play)) {
        Verb::Play(options) => play::run(&options),
        Verb::Evidence(options) => evidence::run(&options),
    }
}

/// Prints a result. A reader that has gone away, as `head` does, is no failure.
fn print(result: impl std::fmt::Display) -> Result<(), Failure> {
    match writeln!(std::io::stdout(), "{result}") {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            Err(Failure::failed(format!("cannot write to standard output: {error}")))
        }
        _ => Ok(()),
    }
}
