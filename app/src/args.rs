//! The command line.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use crate::match_options::MatchOptions;

#[derive(Debug, Parser)]
#[command(name = "powderkeg", version, about, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Verb>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Debug, Subcommand)]
pub enum Verb {
    /// Open the window (the default)
    Play(Play),
    /// Run a script with no display, and leave screenshots and an outcome as proof
    Evidence(Evidence),
}

#[derive(Debug, clap::Args)]
pub struct Play {
    #[command(flatten)]
    pub game: MatchOptions,
    /// Leave the outcome and the last frame in this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// Write JSON lines with one event a tick
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
pub struct Evidence {
    #[command(flatten)]
    pub game: MatchOptions,
    /// The script to run [default: the built-in demonstration]
    #[arg(long, value_name = "FILE")]
    pub script: Option<PathBuf>,
    /// The folder for the proof
    #[arg(long, value_name = "DIR", default_value = "evidence-out")]
    pub out: PathBuf,
    /// Show the run in a window, at real speed
    #[arg(long)]
    pub window: bool,
    /// Write JSON lines with one event a tick
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
}
