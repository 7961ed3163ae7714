//! The options that describe a match, and the setup that they make.
//!
//! This crate serves the `powderkeg` program and has no supported interface of its own.

mod assist;
mod daily;
mod error;
mod lookup;
mod puzzle;
mod recorded;
mod scripted;
mod seats;
mod starting;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, FromArgMatches, ValueEnum, value_parser};
use powderkeg_sim::content::Goal;
use powderkeg_sim::daily::Day;
use powderkeg_sim::setup::{
    CampaignSource, CupSource, Difficulty, MOST_ROUNDS, MOST_STAGES, MapSource, Preset, Rules, Twist,
};
use powderkeg_sim::{Match, Setup, Skill, text};

use self::assist::AssistOption;
pub use self::error::{OptionsError, Source};
pub use self::lookup::{Files, NoFiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum ModeName {
    Classic,
    Battle,
    Campaign,
}

#[derive(Clone, Debug, Default, PartialEq, Args)]
#[command(next_help_heading = "Match")]
pub struct MatchOptions {
    /// The mode to go straight into [default: classic, unless the other options are for another]
    #[arg(long, ignore_case = true)]
    pub mode: Option<ModeName>,
    /// Decides everything that is random [default: a new one when playing, else 1]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A map file, or the name of an arena [default: generated from the seed]
    #[arg(long, value_name = "FILE|NAME")]
    map: Option<PathBuf>,
    /// A campaign file, the name of a campaign, or "random" [default: greenwood]
    #[arg(long, value_name = "FILE|NAME|random")]
    campaign: Option<PathBuf>,
    /// The stage that a campaign begins at [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=MOST_STAGES as i64))]
    stage: Option<u8>,
    /// How hard a campaign is: easy, normal or hard [default: normal]
    #[arg(long, value_name = "WORD", value_parser = |word: &str| text::choice("difficulty", word.trim(), &Difficulty::NAMES))]
    difficulty: Option<Difficulty>,
    /// The level that Classic begins at; a game that skips any earns only the wage for its time, and no record [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=999))]
    level: Option<u16>,
    /// The match that a replay or a .setup file begins with: its mode, maps, seats and seed
    #[arg(long, value_name = "FILE")]
    setup: Option<PathBuf>,
    /// The daily challenge of a day in UTC
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = str::parse::<Day>)]
    pub daily: Option<Day>,
    /// Seats of people or of the script, first in seat order; 0 to watch bots [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=8))]
    players: Option<u8>,
    /// Seats of bots [default: enough to make a match]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=8))]
    bots: Option<u8>,
    /// Each bot's skill, or one for all: easy, normal, hard, expert [default: normal]
    #[arg(long, value_name = "SKILL", value_delimiter = ',', value_parser = |word: &str| text::choice("skill", word.trim(), &Skill::NAMES))]
    skill: Vec<Skill>,
    /// Each seat's team, in Battle [default: everyone for themselves]
    #[arg(long, value_name = "1,1,2,2", value_delimiter = ',', value_parser = value_parser!(u8).range(1..=8))]
    teams: Vec<u8>,
    /// Each seat's class, or one for all: pawn, warrior, archer, lancer, monk
    #[arg(long, value_name = "pawn,monk", value_delimiter = ',')]
    classes: Vec<String>,
    /// Each seat's hearts, 0 to 5, or one number for all; or "auto", which gives everyone an even chance [default: 0]
    #[arg(long, value_name = "0,2,1|auto", value_parser = AssistOption::parse)]
    assist: Option<AssistOption>,
    /// The wins that take a Battle [default: 3]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=i64::from(MOST_ROUNDS)))]
    rounds: Option<u8>,
    /// The rules of a Battle: standard, party or chaos [default: standard, and party in a cup]
    #[arg(long, value_name = "PRESET", value_parser = |word: &str| text::choice("preset", word.trim(), &Preset::NAMES))]
    preset: Option<Preset>,
    /// What wins a round of Battle: last, crown, paint, gold, potato or ball [default: the map's, or else last]
    #[arg(long, value_name = "GOAL", value_parser = |word: &str| text::choice("goal", word.trim(), &Goal::NAMES))]
    goal: Option<Goal>,
    /// A change to every round of a Battle, such as ice, dark or long-fire; a wrong name lists them all
    #[arg(long, value_name = "TWIST", value_parser = Twist::named)]
    twist: Option<&'static Twist>,
    /// A cup file, or the name of a cup: keg, treasure, dash, chaos, random or one of your own
    #[arg(long, value_name = "FILE|NAME|random")]
    cup: Option<PathBuf>,
    /// A puzzle file, or one of the game's puzzles, such as kick/3
    #[arg(long, value_name = "FILE|SET/N")]
    puzzle: Option<PathBuf>,
}

/// What a command brings to the options that it was given.
#[derive(Debug, Default)]
pub struct MatchDefaults<'a> {
    /// The seed when none is given.
    pub seed: u64,
    /// Whether people need a moment to find their keys before a round.
    pub countdown: bool,
    pub bots_only: bool,
    /// The names of the programs that sit after the people and before the bots.
    pub agents: &'a [String],
    pub own_maps: &'a [MapSource],
    /// The player's own campaigns, each with its file's name.
    pub own_campaigns: &'a [(String, CampaignSource)],
    pub own_cups: &'a [Arc<CupSource>],
}

impl MatchDefaults<'_> {
    /// Scripted and simulated matches are the same on every run, and owe nothing to the player's folders.
    pub const REPEATABLE: MatchDefaults<'static> = MatchDefaults {
        seed: 1,
        countdown: false,
        bots_only: false,
        agents: &[],
        own_maps: &[],
        own_campaigns: &[],
        own_cups: &[],
    };
}

impl MatchOptions {
    /// Each option's name, without its dashes.
    pub fn names() -> Vec<String> {
        MatchOptions::command().get_arguments().filter_map(|option| option.get_long().map(str::to_owned)).collect()
    }

    /// Reads options that come from somewhere other than a command line. Each is one of [`MatchOptions::names`], with its
    /// value.
    pub fn from_pairs(pairs: &[(String, String)]) -> Result<MatchOptions, OptionsError> {
        let parse = |pairs: &[(String, String)]| {
            let arguments = pairs.iter().map(|(name, value)| format!("--{name}={value}"));
            MatchOptions::from_arg_matches(&MatchOptions::command().try_get_matches_from(arguments)?)
        };
        // The option at fault is the first after which they can no longer be read.
        let culprit = (1..=pairs.len()).find_map(|count| Some((&pairs[count - 1], parse(&pairs[..count]).err()?)));
        let Some(((option, value), error)) = culprit else { return Ok(parse(pairs).expect("no option is required")) };
        let cause = match (error.source(), error.get(ContextKind::ValidValue)) {
            (Some(cause), _) => cause.to_string(),
            (None, Some(valid)) if !value.is_empty() => format!("use one of {valid}"),
            _ if error.kind() == ErrorKind::ArgumentConflict => "it is given twice".to_owned(),
            _ => "give it a value".to_owned(),
        };
        Err(OptionsError::BadValue { option: option.clone(), value: value.clone(), cause })
    }

    fn command() -> clap::Command {
        MatchOptions::augment_args(clap::Command::new("powderkeg").no_binary_name(true))
    }

    /// A hosted match is a Battle for two people, unless told otherwise.
    pub fn for_network(self) -> Result<MatchOptions, OptionsError> {
        if self.mode == Some(ModeName::Classic) {
            return Err(OptionsError::ClassicOverNetwork);
        }
        if self.puzzle.is_some() {
            return Err(OptionsError::PuzzleOverNetwork);
        }
        if self.setup.is_some() {
            return Err(OptionsError::SetupOverNetwork);
        }
        if self.daily.is_some() {
            return Err(OptionsError::DailyOverNetwork);
        }
        let mode = self.mode.or((!self.names_a_campaign()).then_some(ModeName::Battle));
        Ok(MatchOptions { mode, players: self.players.or(Some(2)), ..self })
    }

    /// Whether a person who starts the game with these should see the first screen, with `game` waiting behind it.
    pub fn opens_on_first_screen(&self, game: &Match) -> bool {
        let Setup { rules, seats, .. } = &**game.setup();
        self.mode.is_none() && matches!(rules, Rules::Classic { .. }) && seats[0].bot.is_none()
    }

    /// What is given for the map, the campaign, the cup, the setup and the puzzle, each of which may be a file.
    pub fn paths(&self) -> [Option<&Path>; 5] {
        [
            self.map.as_deref(),
            self.campaign.as_deref(),
            self.cup.as_deref(),
            self.setup.as_deref(),
            self.puzzle.as_deref(),
        ]
    }

    /// Whether the seed picks the campaign, so that another seed needs more than a changed setup.
    pub fn leaves_campaign_to_seed(&self) -> bool {
        self.campaign.as_deref().is_some_and(|name| name.as_os_str().eq_ignore_ascii_case("random"))
    }

    fn names_a_campaign(&self) -> bool {
        self.campaign.is_some() || self.stage.is_some() || self.difficulty.is_some()
    }
}

/// Makes a seed that is short enough to read off the screen and type again.
pub fn short_seed(random: u64) -> u64 {
    random % 1_000_000
}
