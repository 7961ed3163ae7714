//! One module for each command.

mod check;
mod completions;
mod edit;
mod evidence;
mod online;
mod play;
mod puzzles;
mod race;
mod replay;
mod session;
mod simulate;
mod transfer;

use std::io::Write;

use indicatif::{ProgressBar, ProgressStyle};

use crate::args::{Args, Verb};
use crate::failure::Failure;

pub fn dispatch(args: Args) -> Result<(), Failure> {
    match args.command.unwrap_or(Verb::Play(args.play)) {
        Verb::Play(options) => play::run(&options),
        Verb::Evidence(options) => evidence::run(&options),
        Verb::Edit(options) => edit::run(&options),
        Verb::Check(options) => check::run(&options),
        Verb::Export { file } => transfer::export(&file),
        Verb::Import { file } => transfer::import(&file),
        Verb::Completions { shell } => completions::run(shell),
        Verb::Replay(options) => replay::run(&options),
        Verb::Race(args) => race::run(&args),
        Verb::Simulate(options) => simulate::run(&options),
        Verb::Puzzles(options) => puzzles::run(&options),
        Verb::Host(options) => online::host(options),
        Verb::Join(options) => online::join(&options),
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

/// Drawn on standard error, and only if that is a terminal.
fn progress_bar(length: u64, unit: &'static str) -> ProgressBar {
    let style =
        ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left").expect("the template is valid");
    ProgressBar::new(length).with_style(style).with_message(unit)
}
