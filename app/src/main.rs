//! The `powderkeg` program: arguments in, threads wired, an exit status out.

mod args;
mod campaign_file;
mod commands;
mod failure;
mod files;
mod home;
mod logging;
mod match_files;
mod net;
mod store;
mod threads;
mod wiring;

use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    disable_input_methods();
    match commands::dispatch(args::Args::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("{failure}");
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
