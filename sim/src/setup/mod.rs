//! All that is needed to start a match again exactly.

mod choices;
mod presets;
mod rules;
mod seat;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use presets::{Preset, Switch};
pub use rules::{BattleRules, CampaignRules, CampaignSource, MapSource, Rules};
pub use seat::{COLOURS, LONGEST_NAME, Outfit, SeatSetup, Skill};

use crate::map::Map;
use crate::tuning::Tuning;
use crate::world::Entrant;
use crate::{MAX_SEATS, RULES_VERSION, Seat, Tile};

/// What a match is made from: the mode, the seed, the seats, the maps and the tuning tables.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Setup {
    /// Decides everything that is random.
    pub seed: u64,
    #[doc(hidden)]
    pub rules: Rules,
    #[doc(hidden)]
    pub seats: Vec<SeatSetup>,
    #[doc(hidden)]
    pub tuning: Arc<Tuning>,
    /// A replay gives it once, in its header, for all of its setups.
    #[doc(hidden)]
    #[serde(skip, default = "current_rules")]
    pub rules_version: u64,
}

fn current_rules() -> u64 {
    RULES_VERSION
}

/// Why a [`Setup`] makes no match. Its text names the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(crate) String);

impl SetupError {
    /// The cause alone, without the file and line before it or the mend after it.
    #[doc(hidden)]
    pub fn brief(&self) -> &str {
        let cause = self.0.split(';').next().unwrap_or_default();
        cause.split_once(": ").map_or(cause, |(_, rest)| rest)
    }
}

impl Setup {
    #[doc(hidden)]
    pub fn new(seed: u64, rules: Rules, seats: Vec<SeatSetup>) -> Setup {
        Setup { seed, rules, seats, tuning: Tuning::current(), rules_version: RULES_VERSION }
    }

    /// A Classic game on generated levels.
    pub fn classic(seed: u64) -> Setup {
        Setup::new(seed, Rules::Classic { map: None }, vec![SeatSetup::numbered(0)])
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

    /// How many seats are not bots'.
    #[doc(hidden)]
    pub fn people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.bot.is_none()).count()
    }

    /// Checks what every mode relies on.
    pub(crate) fn validate(&self) -> Result<(), SetupError> {
        self.tuning.validate().map_err(|cause| SetupError(format!("bad tuning: {cause}")))?;
        if self.seats.len() > MAX_SEATS {
            return Err(SetupError(format!("more than {MAX_SEATS} seats; play with fewer")));
        }
        self.seats.iter().try_for_each(|seat| seat.validate(&self.tuning)).map_err(SetupError)
    }

    /// Each seat as its class enters a map.
    pub(crate) fn entrants(&self, map: &Map, starts: &[Tile]) -> Vec<Entrant> {
        let entrant = |(seat, &start): (&SeatSetup, &Tile)| {
            let class = self.tuning.class(&seat.class).expect("the setup has been validated");
            Entrant {
                team: seat.team,
                start,
                stats: map.keys.apply(class.start),
                most: class.most,
                item: class.item,
                gold: 0,
            }
        };
        self.seats.iter().zip(starts).map(entrant).collect()
    }

    /// Reads a map, and checks that it has a start for every seat and passes the mode's own test.
    pub(crate) fn read_map(
        &self,
        source: &MapSource,
        unfit: impl Fn(&Map) -> Option<&'static str>,
    ) -> Result<Map, SetupError> {
        let checked = Map::draft(&source.text, &self.tuning).and_then(|(map, mut faults)| {
            let (starts, seats) = (map.starts().len(), self.seats.len());
            if (1..seats).contains(&starts) {
                let mend = format!("add starts up to \"{seats}\" or play with fewer");
                faults.add(map.grid_line, format!("too few starts: the map has {starts} for {seats} seats; {mend}"));
            }
            if let Some(message) = unfit(&map) {
                faults.add(map.grid_line, message);
            }
            faults.or(map)
        });
        checked.map_err(|faults| SetupError(faults.in_file(&source.origin)))
    }
}
