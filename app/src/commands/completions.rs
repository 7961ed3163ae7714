//! `powderkeg completions`.

use clap::CommandFactory;
use clap_complete::Shell;

use crate::args::Args;
use crate::failure::Failure;

pub fn run(shell: Shell) -> Result<(), Failure> {
    // The generator panics when a write fails, so it is not given standard output.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Args::command(), env!("CARGO_BIN_NAME"), &mut script);
    super::print(String::from_utf8_lossy(&script).trim_end())
}
