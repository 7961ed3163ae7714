//! The `powderkeg` program: arguments in, threads wired, an exit status out.
#![deny(clippy::print_stderr, clippy::print_stdout, reason = "they panic once the reader has gone")]

mod agents;
mod args;
mod commands;
mod failure;
mod files;
mod gif_file;
mod home;
mod locale;
mod logging;
mod match_files;
mod net;
mod out_folder;
mod outputs;
mod script_files;
mod store;
mod threads;
mod wiring;
mod written_script;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    disable_input_methods();
    match commands::dispatch(args::Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            logging::say(&failure);
            failure.exit_code()
        }
    }
}

/// A stale input method crashes minifb under X11, and a live one passes on only one key an update.
#[allow(unsafe_code)]
fn disable_input_methods() {
    // SAFETY: this is the first thing that `main` does, so no other thread can be reading the environment.
    unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
}
