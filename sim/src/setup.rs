//! All that is needed to start a match again exactly.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::map::Map;
use crate::modes::Rules;
use crate::text::Faults;
use crate::tuning::Tuning;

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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SeatSetup {
    pub team: u8,
}

/// A map's text, and the name by which faults in it are reported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MapSource {
    /// Left out of replays, which are shared and should not tell where their maker keeps files.
    #[serde(skip, default = "embedded")]
    pub origin: String,
    pub text: String,
}

fn embedded() -> String {
    "embedded map".to_owned()
}

/// Why a [`Setup`] makes no match. Its text names the cause and the mend.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetupError(pub(crate) String);

impl Setup {
    #[doc(hidden)]
    pub fn new(seed: u64, rules: Rules, seats: Vec<SeatSetup>) -> Setup {
        Setup { seed, rules, seats, tuning: Tuning::current() }
    }

    /// A Classic game on generated levels.
    pub fn classic(seed: u64) -> Setup {
        Setup::new(seed, Rules::Classic { map: None }, vec![SeatSetup { team: 1 }])
    }

    /// Reads a map, and checks that it has a start for every seat and passes the mode's own test.
    pub(crate) fn read_map(
        &self,
        source: &MapSource,
        unfit: impl Fn(&Map) -> Option<&'static str>,
    ) -> Result<Map, SetupError> {
        let checked = Map::parse(&source.text, &self.tuning).and_then(|map| {
            let mut faults = Faults::default();
            let (starts, seats) = (map.starts().len(), self.seats.len());
            if starts < seats {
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
