//! All that is needed to start a match again exactly.

pub mod arenas;
mod assist;
pub mod campaigns;
mod choices;
pub mod cups;
mod error;
mod limits;
mod presets;
mod rules;
mod seat;
mod twists;

use std::sync::Arc;

use powderkeg_words::Text;
use serde::{Deserialize, Serialize};

pub use assist::{Assist, MOST_ASSIST, Strength, pick_assists};
pub use cups::CupSource;
pub use error::SetupError;
pub use limits::{LONGEST_NAME, MOST_PLAYERS, MOST_ROUNDS, MOST_SHUFFLED, MOST_STAGES};
pub use presets::{Preset, Switch};
pub(crate) use rules::is_default;
pub use rules::{BattleRules, CampaignIds, CampaignRules, CampaignSource, Difficulty, MapSource, Rules};
pub use seat::{Latecomer, Outfit, SeatSetup, Skill};
pub use twists::Twist;
pub(crate) use twists::{Falling, Shower};

use crate::map::Map;
use crate::text::Faults;
use crate::tuning::Tuning;
use crate::{MAX_SEATS, Seat};

/// Goes up when a change to the rules makes the same setup and inputs play out differently.
pub const RULES_VERSION: u64 = 3;

/// What a match is made from: the mode, the seed, the seats, the maps and the tuning tables.
///
/// Of its fields, only `seed` is supported. The others serve the game's own crates, and may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// Decides everything that is random.
    pub seed: u64,
    pub rules: Rules,
    pub seats: Vec<SeatSetup>,
    /// Whether the seats' assists are picked for them, and a seat that falls behind in a Battle gets another heart.
    #[serde(default, skip_serializing_if = "is_default")]
    pub evens_odds: bool,
    pub tuning: Arc<Tuning>,
    /// The version of the rules to play by. A replay stores it once, in its header, for all of its setups.
    #[serde(skip, default = "current_rules")]
    pub rules_version: u64,
}

fn current_rules() -> u64 {
    RULES_VERSION
}

impl Setup {
    /// A Classic game on generated levels.
    pub fn classic(seed: u64) -> Setup {
        Setup::new(seed, Rules::Classic { map: None, skipped_levels: 0 }, vec![SeatSetup::numbered(0)])
    }

    /// A free-for-all Battle of pawns on generated arenas, first to `rounds` wins.
    pub fn battle(seed: u64, seats: usize, rounds: u8) -> Setup {
        let rules = Rules::Battle(BattleRules { rounds, ..BattleRules::default() });
        Setup::new(seed, rules, (0..seats.min(MAX_SEATS + 1)).map(SeatSetup::numbered).collect())
    }

    /// Gives a seat to one of the game's bots. A seat that the setup does not have is ignored.
    #[must_use]
    pub fn with_bot(mut self, seat: Seat, skill: Skill) -> Setup {
        if let Some(seat) = self.seats.get_mut(seat.index()) {
            seat.bot = Some(skill);
        }
        self
    }

    /// Checks what every mode relies on.
    pub(crate) fn validate(&self) -> Result<(), SetupError> {
        self.tuning.validate().map_err(SetupError::Tuning)?;
        if self.seats.len() > MAX_SEATS {
            return Err(SetupError::TooManySeats);
        }
        self.seats.iter().try_for_each(|seat| seat.validate(&self.tuning))
    }

    /// Reads a map, and checks that it has a start for every seat and passes the mode's own test.
    pub(crate) fn read_map(&self, source: &MapSource, unfit: impl Fn(&Map) -> Option<Text>) -> Result<Map, SetupError> {
        let in_file = |faults: Faults| SetupError::Map(faults.in_file(&source.origin));
        let (map, mut faults) = Map::draft(&source.text, &self.tuning).map_err(in_file)?;
        if let Some(message) = unfit(&map) {
            faults.add(map.grid_line, message);
        }
        let (starts, seats) = (map.starts().len(), self.seats.len());
        if (1..seats).contains(&starts) {
            let error = SetupError::TooFewStarts { map: source.origin.clone(), line: map.grid_line, starts, seats };
            if faults.0.is_empty() {
                return Err(error);
            }
            faults.add(map.grid_line, error::with_more_starts(error.cause(), seats));
        }
        faults.or(map).map_err(in_file)
    }
}

/// Not supported: these serve the game's own crates, and may change.
impl Setup {
    pub fn new(seed: u64, rules: Rules, seats: Vec<SeatSetup>) -> Setup {
        Setup { seed, rules, seats, evens_odds: false, tuning: Tuning::current(), rules_version: RULES_VERSION }
    }

    /// How many seats are not bots'.
    pub fn people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.bot.is_none()).count()
    }
}
