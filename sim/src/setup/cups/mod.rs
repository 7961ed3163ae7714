//! Cups. A [`CupSource`] is a cup as its file has it. It is dealt for a party into [`CupRules`], which a setup carries.

mod deal;
mod file;

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use powderkeg_words::Text;
use serde::{Deserialize, Serialize};

use super::{LONGEST_NAME, MapSource, Rules, Setup, SetupError, Twist, is_default};
use crate::content::Goal;
use crate::map::Map;
use crate::names;
use crate::text::{self, BadWord};

/// How many rounds a cup has.
pub const CUP_LENGTHS: RangeInclusive<u8> = 5..=MOST_CUP_ROUNDS as u8;
pub(crate) const MOST_CUP_ROUNDS: usize = 9;
/// The most rounds that a cup may list: the first, and two new ones for each pick of the longest cup.
pub const MOST_LISTED_ROUNDS: usize = 2 * MOST_CUP_ROUNDS - 1;
/// What the id of a player's own cup begins with, so that none can pass for one of the game's.
pub const OWN_ID: &str = "own:";
const LONGEST_ABOUT: usize = 80;

macro_rules! cups {
    ($($id:literal),*) => {
        [$(($id, include_str!(concat!("../../../cups/", $id, ".cup")))),*]
    };
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CupSource {
    /// What the cup is known by, however it is renamed. One of the game's has its name on the command line.
    pub id: String,
    pub name: String,
    /// What it is like, in one line.
    pub about: String,
    /// How many rounds are played.
    pub length: u8,
    /// The first round, and then those that come up for picking, in order. Chance makes up any that are lacking.
    pub rounds: Vec<ListedRound>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ListedRound {
    pub arena: ListedArena,
    pub goal: Goal,
    /// The slug of one of the game's twists.
    pub twist: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ListedArena {
    #[default]
    Generated,
    /// Any of the game's arenas that suits the goal.
    Random,
    /// One of the game's arenas, by its name on the command line.
    Named(String),
    /// The whole text of a map.
    Drawn(String),
}

/// A cup as a match plays it. It holds every map and twist whole, so that a replay depends on no file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CupRules {
    /// The same as [`CupSource::id`].
    pub id: String,
    pub name: String,
    /// How many rounds are played.
    pub length: u8,
    /// The first round, and then those that come up for picking. There are more than are played.
    pub deck: Vec<CupRound>,
    /// What it was dealt from. A replay and a guest do not have this.
    #[serde(skip)]
    pub source: Option<Arc<CupSource>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CupRound {
    /// With none, the arena is generated.
    #[serde(default, skip_serializing_if = "is_default")]
    pub map: Option<MapSource>,
    pub goal: Goal,
    #[serde(default, skip_serializing_if = "is_default")]
    pub twist: Option<Twist>,
}

impl CupSource {
    /// The cups that come with the game, gentlest first, and then the random one.
    pub fn all() -> &'static [Arc<CupSource>] {
        static ALL: LazyLock<[Arc<CupSource>; 5]> = LazyLock::new(|| {
            cups!["keg", "treasure", "dash", "chaos", "random"].map(|(id, text)| {
                let cup = CupSource::parse(text).unwrap_or_else(|faults| panic!("{}", faults.in_file(id)));
                Arc::new(CupSource { id: id.to_owned(), ..cup })
            })
        });
        &*ALL
    }

    /// One of the player's `own` by its name, or else one of the game's by its name or id.
    pub fn named(name: &str, own: &[Arc<CupSource>]) -> Result<Arc<CupSource>, BadWord> {
        let key = |name: &str| name.trim().to_lowercase().replace([' ', '_'], "-");
        let by_name = own.iter().chain(CupSource::all()).map(|cup| (key(&cup.name), cup));
        let keys: Vec<_> = by_name.chain(CupSource::all().iter().map(|cup| (cup.id.clone(), cup))).collect();
        let table: Vec<(&str, &Arc<CupSource>)> = keys.iter().map(|(key, cup)| (key.as_str(), *cup)).collect();
        text::choice("cup", &key(name), &table).cloned()
    }

    /// A new cup of the player's. `key` makes its id, and has at most [`LONGEST_NAME`] letters.
    pub fn own(key: &str, name: &str, length: u8, rounds: Vec<ListedRound>) -> CupSource {
        CupSource { id: format!("{OWN_ID}{key}"), name: name.to_owned(), about: String::new(), length, rounds }
    }

    pub fn name(&self) -> Text {
        names::cup(&self.name)
    }

    pub fn about(&self) -> Text {
        Text::member("about", &self.name).if_written_as(&self.about)
    }

    /// Whether it is small enough to be stored and sent. Its maps are checked when a match is made of it.
    pub fn is_within_limits(&self) -> bool {
        let fits = |round: &ListedRound| match &round.arena {
            ListedArena::Named(text) | ListedArena::Drawn(text) => Map::SIZE_LIMIT.check(text.len()).is_ok(),
            ListedArena::Generated | ListedArena::Random => true,
        };
        is_well_named(&self.id, &self.name)
            && self.about.chars().count() <= LONGEST_ABOUT
            && CUP_LENGTHS.contains(&self.length)
            && self.rounds.len() <= MOST_LISTED_ROUNDS
            && self.rounds.iter().all(fits)
    }
}

fn is_well_named(id: &str, name: &str) -> bool {
    (1..=OWN_ID.len() + LONGEST_NAME).contains(&id.chars().count())
        && (1..=LONGEST_NAME).contains(&name.chars().count())
        && !id.chars().chain(name.chars()).any(char::is_control)
}

impl CupRules {
    pub fn name(&self) -> Text {
        names::cup(&self.name)
    }

    /// A cup comes in with a replay, so it is checked like any other input.
    pub(crate) fn validate(&self) -> Result<(), SetupError> {
        if !is_well_named(&self.id, &self.name) {
            return Err(SetupError::LongName);
        }
        let (length, deck) = (self.length, self.deck.len());
        if !CUP_LENGTHS.contains(&length) || !(usize::from(length) + 1..=MOST_LISTED_ROUNDS).contains(&deck) {
            return Err(SetupError::CupRounds { length, deck });
        }
        self.deck.iter().flat_map(|round| &round.twist).try_for_each(Twist::validate).map_err(SetupError::Tuning)
    }
}

/// Not supported: these serve the game's own crates, and may change.
impl Setup {
    pub fn cup(&self) -> Option<&CupRules> {
        if let Rules::Battle(rules) = &self.rules { rules.cup.as_deref() } else { None }
    }

    /// Makes a Battle this cup, dealt for the seed and the seats as they are now.
    pub fn deal_cup(&mut self, cup: &Arc<CupSource>) {
        if let Rules::Battle(rules) = &mut self.rules {
            rules.cup = Some(Arc::new(deal::deal(cup, self.seed, &self.seats)));
        }
    }

    /// Gives the setup another seed. What a cup leaves to chance is dealt anew, and its latecomers play all of it.
    pub fn reseed(&mut self, seed: u64) {
        // A day has only one match.
        if matches!(self.rules, Rules::Daily(_)) {
            return;
        }
        self.seed = seed;
        if self.seats.iter().any(|seat| seat.missed_rounds > 0) {
            self.seats.iter_mut().for_each(|seat| seat.missed_rounds = 0);
            // Their hearts were picked for the bots.
            self.pick_assists();
        }
        if let Some(source) = self.cup().and_then(|cup| cup.source.clone()) {
            self.deal_cup(&source);
        }
    }
}
