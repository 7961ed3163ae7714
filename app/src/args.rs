//! The command line.

use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Parser, Subcommand};
use powderkeg_options::MatchOptions;

use crate::agents::command_line::CommandLine;
use crate::locale::LanguageOption;
use crate::logging::Tracing;
use crate::net::{Code, DEFAULT_PORT};

const EXAMPLES: &str = "\
Examples:
  powderkeg                                     Play; Tab opens the menu
  powderkeg play --mode battle --bots 3         Fight three bots
  powderkeg play --mode campaign                Take on monsters and bosses
  powderkeg evidence --out proof                Run a demonstration, no display
  powderkeg replay proof/run.replay --verify    Check that it plays the same again
  powderkeg simulate --mode battle --matches 5  Let bots fight each other
  powderkeg help evidence                       Show the options of one command";

#[derive(Debug, Parser)]
#[command(name = "powderkeg", version, about, args_conflicts_with_subcommands = true, after_help = EXAMPLES)]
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
    /// Run a script with no display, and leave screenshots and a report as proof
    Evidence(Evidence),
    /// Watch, verify or export a replay
    Replay(Replay),
    /// Race the ghost in a daily run's link, or work out its score
    Race(Race),
    /// Let bots play many matches with no display, and print one JSON summary
    Simulate(Simulate),
    /// Mine puzzles from matches between bots, each with a script that solves it
    Puzzles(Puzzles),
    /// Host a network game
    Host(Host),
    /// Join a network game
    Join(Join),
    /// Draw a map or a puzzle in the window; Ctrl-S saves
    Edit(Edit),
    /// List every fault in maps, scripts, campaigns, cups and puzzles
    Check(Check),
    /// Write your profiles, settings, maps, campaigns, cups, puzzles and replays to one file
    Export { file: PathBuf },
    /// Add what an exported file holds to your own things
    Import { file: PathBuf },
    /// Print a script that makes a shell complete these commands and options
    #[command(after_help = "Example:\n  source <(powderkeg completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, clap::Args)]
pub struct Play {
    #[command(flatten)]
    pub game: MatchOptions,
    /// Leave the replay, the outcome and the last frame in this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    /// On closing, write the last match as a script for `evidence`, with a .setup file beside it
    #[arg(long, value_name = "FILE")]
    pub write_script: Option<PathBuf>,
    #[command(flatten)]
    pub language: LanguageOption,
    #[command(flatten)]
    pub tracing: Tracing,
    #[command(flatten)]
    pub agents: AgentOptions,
}

#[derive(Debug, clap::Args)]
#[command(group = clap::ArgGroup::new("export").multiple(true).conflicts_with("language"))]
pub struct Replay {
    pub file: PathBuf,
    /// Play it with no display, and compare every hash
    #[arg(long, conflicts_with = "language")]
    pub verify: bool,
    /// Export it as an animated GIF
    #[arg(long, value_name = "FILE", group = "export")]
    pub gif: Option<PathBuf>,
    /// Write it as a script for `evidence`, with a .setup file beside it
    #[arg(long, value_name = "FILE", group = "export")]
    pub write_script: Option<PathBuf>,
    /// The GIF's first tick [default: 0]
    #[arg(long, value_name = "TICK", requires = "gif")]
    pub from: Option<u32>,
    /// The last tick to export [default: the end]
    #[arg(long, value_name = "TICK", requires = "export")]
    pub to: Option<u32>,
    /// The GIF's size, as so many times 384x224
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=6))]
    pub scale: u8,
    #[command(flatten)]
    pub language: LanguageOption,
}

#[derive(Debug, clap::Args)]
pub struct Evidence {
    #[command(flatten)]
    pub game: MatchOptions,
    /// The script to run, or a folder of them [default: the built-in demonstration]
    #[arg(long, value_name = "FILE|DIR")]
    pub script: Option<PathBuf>,
    /// The folder for the proof
    #[arg(long, value_name = "DIR", default_value = "evidence-out")]
    pub out: PathBuf,
    /// The size of the shots in pixels, as in 1280x720 [default: that of the default window]
    #[arg(long, value_name = "WxH", value_parser = size)]
    pub size: Option<(usize, usize)>,
    /// Show the run in a window, at real speed
    #[arg(long)]
    pub window: bool,
    #[command(flatten)]
    pub language: LanguageOption,
    #[command(flatten)]
    pub tracing: Tracing,
    #[command(flatten)]
    pub agents: AgentOptions,
}

#[derive(Debug, clap::Args)]
pub struct Race {
    /// The link, in one piece or as a chat has wrapped it
    #[arg(required = true)]
    pub link: Vec<String>,
    /// Play the run with no display, and print its day and score
    #[arg(long, conflicts_with = "language")]
    pub verify: bool,
    #[command(flatten)]
    pub language: LanguageOption,
}

#[derive(Debug, clap::Args)]
pub struct Edit {
    /// The map or the puzzle, which need not exist yet [default: a new map among your own]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub language: LanguageOption,
}

#[derive(Debug, clap::Args)]
pub struct Check {
    /// Maps, scripts, campaigns, cups and puzzles, told apart by their extension or else by what they hold
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
}

#[derive(Debug, clap::Args)]
#[command(mut_arg("players", |players| players.hide(true)))]
pub struct Simulate {
    /// How many matches to play; match i uses the seed plus i
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    pub matches: u32,
    /// In Classic, how many levels make a match, unless the game is lost first [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=999))]
    pub levels: Option<u16>,
    /// How many to play at once; the results are the same for any [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub jobs: Option<u16>,
    /// Save replays in this folder: of each match with an unforced self-kill, or with --agent of every match
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub game: MatchOptions,
    #[command(flatten)]
    pub agents: AgentOptions,
}

#[derive(Debug, clap::Args)]
pub struct Puzzles {
    /// Decides the matches; a seed always gives the same puzzles
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// How many different puzzles to mine
    #[arg(long, value_name = "K", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..=10_000))]
    pub count: u16,
    /// Write NAME.puzzle and NAME.script in this folder; no file is ever replaced
    #[arg(long, value_name = "DIR")]
    pub out: PathBuf,
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Your own bots")]
pub struct AgentOptions {
    /// A program to seat after the people and before the bots, started with no shell; give it once for each
    #[arg(long, value_name = "COMMAND")]
    pub agent: Vec<CommandLine>,
    /// How often each reads an observation and answers
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..=3600))]
    pub agent_ticks: u16,
    /// How long each may take over an answer, its start included
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub agent_timeout: Duration,
}

impl AgentOptions {
    pub fn names(&self) -> Vec<String> {
        self.agent.iter().map(CommandLine::name).collect()
    }
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=3600.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| "use a number from 0.01 to 3600".to_owned())
}

/// Reads a size in pixels, from that of the unscaled art up to an 8K screen's.
fn size(text: &str) -> Result<(usize, usize), String> {
    let size = text.split_once(['x', 'X']).and_then(|(width, height)| width.parse().ok().zip(height.parse().ok()));
    size.filter(|size| matches!(size, (384..=7680, 224..=4320)))
        .ok_or_else(|| "use a width and a height from 384x224 to 7680x4320".to_owned())
}

#[derive(Debug, clap::Args)]
#[command(mut_arg("mode", |mode| {
    mode.help("battle or campaign [default: battle, unless a campaign is named]").hide_possible_values(true)
}))]
#[command(mut_arg("players", |players| players.help("Seats of people, first in seat order [default: 2]")))]
pub struct Host {
    /// The address to listen on
    #[arg(long, value_name = "IP", default_value = "0.0.0.0")]
    pub bind: IpAddr,
    /// The port to listen on, UDP for the game and TCP for phones and browsers; 0 for any free one
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    pub port: u16,
    /// The code that guests must give [default: a random one]
    #[arg(long, value_name = "TEXT")]
    pub code: Option<Code>,
    /// Serve no phones or browsers, and open no TCP port
    #[arg(long)]
    pub no_web: bool,
    /// The folder of the browser game, which `cargo web` builds [default: "web" beside the program or its folder]
    #[arg(long, value_name = "DIR", conflicts_with = "no_web")]
    pub web: Option<PathBuf>,
    /// Serve with no window: start once --players people have joined, and exit when the match is over
    #[arg(long, conflicts_with = "language")]
    pub headless: bool,
    /// Serve match after match instead of exiting
    #[arg(long, requires = "headless")]
    pub keep_serving: bool,
    /// Leave the replay, the outcome and the last frame in this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub language: LanguageOption,
    #[command(flatten)]
    pub game: MatchOptions,
    #[command(flatten)]
    pub tracing: Tracing,
    #[command(flatten)]
    pub agents: AgentOptions,
}

#[derive(Debug, clap::Args)]
pub struct Join {
    /// The link of a host or of a server's room, signed in by POWDERKEG_TOKEN; or a host's name or IP address, with its port unless that is the usual one
    #[arg(value_name = "LINK|ADDRESS")]
    pub address: String,
    /// The code that the host shows, unless the link has it
    #[arg(long, value_name = "TEXT")]
    pub code: Option<Code>,
    /// Join with no window, and exit when the match is over
    #[arg(long, conflicts_with = "language")]
    pub headless: bool,
    /// Let a bot play the seat
    #[arg(long)]
    pub autoplay: bool,
    /// Take no seat, and watch
    #[arg(long, conflicts_with = "autoplay")]
    pub watch: bool,
    /// The name to join under, which at a window is the profile's [default: Guest]
    #[arg(long, value_name = "TEXT", requires = "headless")]
    pub name: Option<String>,
    /// Leave the replay, the outcome and the last frame in this folder
    #[arg(long, value_name = "DIR")]
    pub out: Option<PathBuf>,
    #[command(flatten)]
    pub language: LanguageOption,
    #[command(flatten)]
    pub tracing: Tracing,
}
