//! `powderkeg-server`: many rooms, accounts and a ladder, on one TCP port.

mod admin;
mod api;
mod args;
mod credentials;
mod data_folder;
mod database;
mod limits;
mod metrics;
mod rating;
mod refusal;
mod rooms;
mod serve;
mod tls;
mod turns;
mod work_queue;

use std::io::{Write, stderr};
use std::process::ExitCode;

use clap::Parser;

use crate::args::ServerArgs;
use crate::data_folder::DataFolder;

fn main() -> ExitCode {
    let ServerArgs { data, serve, command } = ServerArgs::parse();
    let result = DataFolder::find(data).and_then(|folder| match command {
        Some(command) => admin::run(command, &folder),
        None => serve::run(&serve, &folder),
    });
    let Err(error) = result else { return ExitCode::SUCCESS };
    // If standard error is closed, the exit status still reports the failure.
    let _ = writeln!(stderr(), "error: {error:#}");
    ExitCode::FAILURE
}
