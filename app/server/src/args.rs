//! The command line.

use std::net::IpAddr;
use std::path::PathBuf;
use std::str::FromStr;
use std::time::Duration;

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
    /// How long matches may go on after Ctrl-C or SIGTERM
    #[arg(long, value_name = "N", default_value_t = 300)]
    pub drain_seconds: u32,
    /// Pay accounts on uploaded maps too; only among friends, since such a map can hold any amount of gold
    #[arg(long)]
    pub pay_on_uploads: bool,
    /// How many days a replay is kept
    #[arg(long, value_name = "N", default_value_t = 30)]
    pub replay_days: u16,
    /// The most that replays take in all; whoever has recorded the most loses their oldest
    #[arg(long, value_name = "N", default_value_t = 512)]
    pub replay_mib: u32,
    /// Write a timeline of every room's ticks, which Perfetto opens
    #[arg(long, value_name = "FILE")]
    pub timeline: Option<PathBuf>,
    #[command(flatten)]
    pub limits: LimitOptions,
}

/// The defaults let a school of 200 behind one address load the game, sign up and play at once.
#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Limits (a RATE is BURST,PER_MINUTE, and all but the first two are for one address)")]
pub struct LimitOptions {
    /// The most rooms that are open at once
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = value_parser!(u16).range(1..=5000))]
    pub max_rooms: u16,
    /// The most WebSockets [default: 18 for each room, and at least 256]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub max_sockets: Option<u16>,
    /// Open rooms, besides quick play's
    #[arg(long, value_name = "N", default_value_t = 64)]
    pub rooms_per_address: u16,
    /// Open WebSockets
    #[arg(long, value_name = "N", default_value_t = 512)]
    pub sockets_per_address: u16,
    /// Open TCP connections
    #[arg(long, value_name = "N", default_value_t = 2048)]
    pub connections_per_address: u16,
    /// Requests of any kind
    #[arg(long, value_name = "RATE", default_value = "12000,18000")]
    pub request_rate: Rate,
    /// New accounts
    #[arg(long, value_name = "RATE", default_value = "300,2")]
    pub sign_up_rate: Rate,
    /// Passwords, right or wrong
    #[arg(long, value_name = "RATE", default_value = "600,30")]
    pub password_rate: Rate,
    /// Passwords for one account
    #[arg(long, value_name = "RATE", default_value = "20,4")]
    pub guess_rate: Rate,
    /// New rooms
    #[arg(long, value_name = "RATE", default_value = "256,30")]
    pub room_rate: Rate,
    /// Downloads of replays
    #[arg(long, value_name = "RATE", default_value = "200,60")]
    pub replay_rate: Rate,
    /// Runs for the daily board
    #[arg(long, value_name = "RATE", default_value = "400,120")]
    pub run_rate: Rate,
}

/// So many at once, and then one more in each period.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub burst: u32,
    pub period: Duration,
}

impl FromStr for Rate {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Rate, &'static str> {
        let number = |part: &str| part.trim().parse().ok().filter(|number| (1..=1_000_000).contains(number));
        let numbers = text.split_once(',').and_then(|(burst, per_minute)| number(burst).zip(number(per_minute)));
        let (burst, per_minute) = numbers.ok_or("give two numbers from 1 to 1000000, as in 300,2")?;
        Ok(Rate { burst, period: Duration::from_secs(60) / per_minute })
    }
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
