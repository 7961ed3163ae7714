//! The command line.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::{Parser, Subcommand, value_parser};
use powderkeg_net::message::SERVER_PORT;

/// A Powderkeg server: rooms, accounts and a ladder, on one TCP port. With no command, it serves.
#[derive(Debug, Parser)]
#[command(version)]
pub struct ServerArgs {
    /// The folder of the database [default: "server" in the game's data folder]
    #[arg(long, value_name = "DIR", global = true)]
    pub data: Option<PathBuf>,
    #[command(flatten)]
    pub serve: ServeOptions,
    #[command(subcommand)]
    pub command: Option<AdminCommand>,
}

#[derive(Debug, clap::Args)]
pub struct ServeOptions {
    /// The address to listen on
    #[arg(long, value_name = "IP", default_value = "0.0.0.0")]
    pub bind: IpAddr,
    /// The TCP port; 0 for any free one
    #[arg(long, value_name = "N", default_value_t = SERVER_PORT)]
    pub port: u16,
    /// The folder of the browser game, which `cargo web` builds [default: "web" beside the program or its folder]
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    /// Serve https with this PEM certificate chain
    #[arg(long, value_name = "FILE", requires = "tls_key")]
    pub tls_cert: Option<PathBuf>,
    /// The certificate's PEM private key
    #[arg(long, value_name = "FILE", requires = "tls_cert")]
    pub tls_key: Option<PathBuf>,
    /// Believe the X-Forwarded-For and X-Forwarded-Proto of the proxy at this address; once for each
    #[arg(long, value_name = "IP")]
    pub proxy: Vec<IpAddr>,
    /// The most rooms that are open at once
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u16).range(1..=5000))]
    pub max_rooms: u16,
    /// How many days a replay is kept
    #[arg(long, value_name = "N", default_value_t = 30)]
    pub replay_days: u16,
    /// The most that replays take in all; the oldest go first
    #[arg(long, value_name = "N", default_value_t = 512)]
    pub replay_mib: u32,
}

/// All but `restore` work while the server runs.
#[derive(Debug, Subcommand)]
pub enum AdminCommand {
    /// Copy the database to a new file
    Backup { file: PathBuf },
    /// Put a backup in place of the database, which is kept beside it; stop the server first
    Restore { file: PathBuf },
    /// Sign an account out, keep it from signing in, and take it off the leaderboard
    Ban { name: String },
    /// Lift a ban
    Unban { name: String },
    /// Give an account a new random password, print that, and sign the account out
    ResetPassword { name: String },
}
