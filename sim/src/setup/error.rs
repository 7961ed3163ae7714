//! Why a setup makes no match.

use std::fmt;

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
        match self {
            SetupError::TooManySeats => format!("more than {MAX_SEATS} seats"),
            SetupError::TooFewForBattle => format!("a Battle needs 2 to {MAX_SEATS} seats"),
            SetupError::OneTeam => "everyone is on one team".to_owned(),
            SetupError::ClassicSeats(seats) => format!("Classic has one seat, not {seats}"),
            SetupError::DailySeats(seats) => format!("the daily challenge has one seat, not {seats}"),
            SetupError::SetByDay(what) => format!("the daily challenge cannot be given {what}"),
            SetupError::CampaignSeats(seats) => format!("a Campaign has 1 to {MOST_PLAYERS} seats, not {seats}"),
            SetupError::PuzzleSeats { wanted, seats } => format!("this puzzle is for {wanted}, not {seats}"),
            SetupError::NoSuchSeat(seat) => format!("there is no seat {seat}"),
            SetupError::LongName => format!("a name is longer than {LONGEST_NAME} letters"),
            SetupError::TeamCount { teams, seats } => format!("{teams} teams are listed for {seats} seats"),
            SetupError::Rounds(rounds) => format!("rounds is {rounds}"),
            SetupError::CupRounds { length, deck } => format!("a cup cannot play {length} rounds out of {deck}"),
            SetupError::NoMap => "there is no map".to_owned(),
            SetupError::ClassicMaps(count) => format!("Classic takes one map, not {count}"),
            SetupError::TooManyShuffled => format!("more than {MOST_SHUFFLED} arenas to shuffle"),
            SetupError::StageCount(count) => format!("a campaign has 1 to {MOST_STAGES} stages, not {count}"),
            SetupError::NoSuchStage { wanted, .. } => format!("there is no stage {wanted}"),
            SetupError::OnlyForBattle(what) => format!("{what} is only for a Battle"),
            SetupError::NoClassesInClassic => "Classic has no classes".to_owned(),
            SetupError::TooFewStarts { starts, seats, .. } => {
                format!("too few starts: the map has {starts} for {seats} seats")
            }
            SetupError::Map(error) => error.first_cause().to_owned(),
            SetupError::Word(error) => error.to_string(),
            SetupError::Tuning(cause) => format!("bad tuning: {cause}"),
        }
    }

    /// What is wrong and, where that does not already say so, how to mend it.
    pub(crate) fn cause_and_mend(&self) -> String {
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
            SetupError::TooFewStarts { seats, .. } => &format!("add starts up to \"{seats}\" or play with fewer"),
            _ => return self.brief(),
        };
        format!("{}; {mend}", self.brief())
    }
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
