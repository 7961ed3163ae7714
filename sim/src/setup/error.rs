//! Why a setup makes no match.

use std::fmt;

use powderkeg_words::{Text, text};

use super::limits::{LONGEST_NAME, MOST_PLAYERS, MOST_ROUNDS, MOST_SHUFFLED, MOST_STAGES};
use crate::MAX_SEATS;
use crate::text::{BadWord, FileError};

/// Why a [`Setup`](crate::Setup) makes no match. Its text names the place, the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    TooManySeats,
    TooFewForBattle,
    OneTeam,
    /// How many seats a game of Classic was given.
    ClassicSeats(usize),
    /// How many seats a daily challenge was given.
    DailySeats(usize),
    /// Names what a daily challenge was given, although its day decides that.
    SetByDay(&'static str),
    /// How many seats a campaign was given.
    CampaignSeats(usize),
    PuzzleSeats {
        wanted: usize,
        seats: usize,
    },
    NoSuchSeat(u8),
    LongName,
    TeamCount {
        teams: usize,
        seats: usize,
    },
    Rounds(u8),
    /// How many rounds a cup is to play, and how many it has to pick from.
    CupRounds {
        length: u8,
        deck: usize,
    },
    NoMap,
    /// How many maps a game of Classic was given.
    ClassicMaps(usize),
    TooManyShuffled,
    StageCount(usize),
    NoSuchStage {
        wanted: usize,
        count: usize,
    },
    /// Names what was asked of another mode, such as `a preset`.
    OnlyForBattle(&'static str),
    NoClassesInClassic,
    /// A map has no other fault than this. `line` is where its grid begins.
    TooFewStarts {
        map: String,
        line: usize,
        starts: usize,
        seats: usize,
    },
    Map(FileError),
    Word(BadWord),
    /// The tables of classes and monsters in a replay make no sense, for this reason.
    Tuning(String),
}

impl SetupError {
    /// What is wrong, without the place or the mend: short enough for a line on the screen.
    pub fn brief(&self) -> String {
        self.cause().to_string()
    }

    /// Not supported: [`SetupError::brief`] for the game's screens, in any language. The errors that only a caller of
    /// [`Setup`](crate::Setup)'s methods can make are in English.
    pub fn cause(&self) -> Text {
        match self {
            SetupError::TooManySeats => text!("setup-many-seats", most = MAX_SEATS),
            SetupError::TooFewForBattle => text!("setup-few-seats", most = MAX_SEATS),
            SetupError::OneTeam => text!("setup-one-team"),
            SetupError::ClassicSeats(seats) => text!("setup-classic-seats", seats = *seats),
            SetupError::DailySeats(seats) => text!("setup-daily-seats", seats = *seats),
            SetupError::SetByDay(what) => format!("the daily challenge cannot be given {what}").into(),
            SetupError::CampaignSeats(seats) => text!("setup-campaign-seats", most = MOST_PLAYERS, seats = *seats),
            SetupError::PuzzleSeats { wanted, seats } => text!("setup-puzzle-seats", wanted = *wanted, seats = *seats),
            SetupError::NoSuchSeat(seat) => format!("there is no seat {seat}").into(),
            SetupError::LongName => text!("setup-long-name", most = LONGEST_NAME),
            SetupError::TeamCount { teams, seats } => format!("{teams} teams are listed for {seats} seats").into(),
            SetupError::Rounds(rounds) => text!("setup-rounds", rounds = *rounds),
            SetupError::CupRounds { length, deck } => text!("setup-cup-rounds", length = *length, deck = *deck),
            SetupError::NoMap => text!("setup-no-map"),
            SetupError::ClassicMaps(count) => format!("Classic takes one map, not {count}").into(),
            SetupError::TooManyShuffled => text!("setup-shuffled", most = MOST_SHUFFLED),
            SetupError::StageCount(count) => text!("setup-stages", most = MOST_STAGES, count = *count),
            SetupError::NoSuchStage { wanted, .. } => text!("setup-no-stage", wanted = *wanted),
            SetupError::OnlyForBattle(what) => format!("{what} is only for a Battle").into(),
            SetupError::NoClassesInClassic => "Classic has no classes".into(),
            SetupError::TooFewStarts { starts, seats, .. } => {
                text!("setup-starts", starts = *starts, seats = *seats)
            }
            SetupError::Map(error) => error.first_cause(),
            SetupError::Word(error) => error.clone().into(),
            SetupError::Tuning(cause) => format!("bad tuning: {cause}").into(),
        }
    }

    /// What is wrong and, where that does not already say so, how to mend it.
    fn cause_and_mend(&self) -> String {
        let mend = match self {
            SetupError::TooManySeats => "play with fewer",
            SetupError::TooFewForBattle => "add a player or a bot",
            SetupError::OneTeam => "a Battle needs two or more",
            SetupError::ClassicSeats(_) => "for more, choose another mode",
            SetupError::NoSuchSeat(_) => "they count from 0",
            SetupError::TeamCount { .. } => "give one a seat",
            SetupError::Rounds(_) => &format!("use 1 to {MOST_ROUNDS}"),
            SetupError::NoMap => "give one or more",
            SetupError::TooManyShuffled => "choose fewer",
            SetupError::NoSuchStage { count, .. } => &format!("this campaign has 1 to {count}"),
            SetupError::TooFewStarts { seats, .. } => return with_more_starts(self.cause(), *seats).to_string(),
            _ => return self.brief(),
        };
        format!("{}; {mend}", self.brief())
    }
}

/// Adds the mend to the cause of [`SetupError::TooFewStarts`].
pub(super) fn with_more_starts(cause: Text, seats: usize) -> Text {
    text!("setup-starts-mend", cause = cause, seats = seats)
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetupError::Map(error) => error.fmt(f),
            SetupError::TooFewStarts { map, line, .. } => write!(f, "{map}:{line}: {}", self.cause_and_mend()),
            _ => f.write_str(&self.cause_and_mend()),
        }
    }
}

impl std::error::Error for SetupError {}

impl From<BadWord> for SetupError {
    fn from(error: BadWord) -> SetupError {
        SetupError::Word(error)
    }
}
