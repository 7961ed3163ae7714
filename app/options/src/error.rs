//! What can be wrong with the match options, and the words for it.

use std::fmt;
use std::path::PathBuf;

use powderkeg_sim::text::{self, BadWord, FileError};
use powderkeg_sim::{MAX_SEATS, SetupError};

/// An option is named without its dashes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OptionsError {
    /// `cause` is the reader's reason for refusing the value.
    BadValue {
        option: String,
        value: String,
        cause: String,
    },
    /// A script's options are no command line, for this reason.
    BadWords(String),
    MapAndCampaign,
    /// An option for what each round of a cup has its own of.
    SetByCup(&'static str),
    DailyAndOthers,
    DailyOverNetwork,
    SetupAndOthers,
    SetupOverNetwork,
    PuzzleAndOthers,
    PuzzleOverNetwork,
    TooFewSeatsInSetup {
        seats: usize,
        players: usize,
    },
    /// An option that only these modes have.
    OtherMode {
        option: &'static str,
        modes: &'static str,
    },
    ClassicOverNetwork,
    OnlyBotsPlay,
    TooManySeats(usize),
    /// A list has the wrong number of values for the seats that it is for.
    ListLength {
        option: &'static str,
        values: usize,
        seats: usize,
    },
    UnknownArena(BadWord),
    /// A file was named where none can be read. The option is `map`, `campaign`, `cup`, `puzzle` or `setup`.
    NoFiles {
        option: &'static str,
        path: PathBuf,
    },
    File(FileError),
    Setup(SetupError),
}

/// Where options come from, which decides how an error spells them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    CommandLine,
    PageAddress,
    /// The fields of a request to a server.
    Json,
}

impl OptionsError {
    pub fn explain(&self, source: Source) -> String {
        let named = |option: &str| if source == Source::Json { format!("\"{option}\"") } else { format!("--{option}") };
        match self {
            OptionsError::BadValue { option, value, cause } => {
                format!("invalid value {} for {}: {cause}", text::quoted(value), named(option))
            }
            OptionsError::MapAndCampaign => format!("{} cannot be used with {}", named("campaign"), named("map")),
            OptionsError::SetByCup(option) => {
                format!("a cup has its own rounds; leave out {} or {}", named(option), named("cup"))
            }
            OptionsError::DailyAndOthers => format!(
                "{} gives the whole match; only {}, {} and {} go with it",
                named("daily"),
                named("players"),
                named("bots"),
                named("skill")
            ),
            OptionsError::DailyOverNetwork => format!("{} is for one player, on one machine", named("daily")),
            OptionsError::BadWords(cause) => cause.clone(),
            OptionsError::SetupAndOthers => {
                format!(
                    "{} gives the whole match; only {} and {} go with it",
                    named("setup"),
                    named("seed"),
                    named("players")
                )
            }
            OptionsError::PuzzleAndOthers => {
                format!("{} gives the whole match, for one player; leave the other match options out", named("puzzle"))
            }
            OptionsError::PuzzleOverNetwork => format!("{} is for play on one machine", named("puzzle")),
            OptionsError::SetupOverNetwork => format!("{} is for play on one machine", named("setup")),
            OptionsError::TooFewSeatsInSetup { seats, players } => {
                format!("the setup has {seats} seats for {players} people and agents; play with fewer")
            }
            OptionsError::OtherMode { option, modes } => format!("{} is for {} {modes}", named(option), named("mode")),
            OptionsError::ClassicOverNetwork => {
                format!("Classic is for one player; use {} battle or campaign", named("mode"))
            }
            OptionsError::OnlyBotsPlay => {
                format!("only bots play here; use {} instead of {}", named("bots"), named("players"))
            }
            OptionsError::TooManySeats(count) => format!("{count} is more than {MAX_SEATS} seats; play with fewer"),
            OptionsError::ListLength { option: "teams", values, seats } => {
                format!("{} lists {values} for {seats} seats; give one a seat", named("teams"))
            }
            OptionsError::ListLength { option, values, seats } => {
                format!("{} lists {values} for {seats}; give one for all, or one each", named(option))
            }
            OptionsError::UnknownArena(error) if source == Source::CommandLine => {
                format!("no such file, and an {error}")
            }
            OptionsError::UnknownArena(error) => error.to_string(),
            OptionsError::NoFiles { option: "setup", path } => {
                format!("a page cannot read the file {}", path.display())
            }
            OptionsError::NoFiles { option: "map", .. } if source == Source::Json => {
                "\"map\" is the name of an arena, or the whole text of a map".to_owned()
            }
            OptionsError::NoFiles { option: "cup", .. } if source == Source::Json => {
                "\"cup\" is the name of one of the game's cups, or the whole text of a cup".to_owned()
            }
            OptionsError::NoFiles { option, .. } if source == Source::Json => {
                format!("{} is the name of one of the game's campaigns", named(option))
            }
            OptionsError::NoFiles { option, path } => {
                let kind = if *option == "map" { "arena" } else { option };
                format!("a page cannot read the file {}; name one of the game's {kind}s", path.display())
            }
            OptionsError::File(error) => error.to_string(),
            OptionsError::Setup(error) => error.to_string(),
        }
    }
}

impl fmt::Display for OptionsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.explain(Source::CommandLine))
    }
}

impl std::error::Error for OptionsError {}
