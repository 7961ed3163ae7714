//! The arenas that a Battle's lobby offers: a generated one, all of them shuffled, any one, or those of a cup.

use std::sync::Arc;

use powderkeg_sim::map::{Keys, Map};
use powderkeg_sim::setup::MOST_STAGES;
use powderkeg_sim::setup::cups::ListedArena;
use powderkeg_sim::setup::{CupSource, LONGEST_NAME, MapSource};
use powderkeg_sim::setup::{MOST_SHUFFLED, arenas};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{MAX_SEATS, names};
use powderkeg_words::{Text, text};
use serde::{Deserialize, Serialize};

use crate::text;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ArenaChoice {
    Generated,
    /// Holds only the arenas' names. Their maps are sent once, with the match.
    Shuffle(Arc<Vec<ArenaName>>),
    One(Arc<Arena>),
    /// It gives each round its goal and its twist too.
    Cup(Arc<CupSource>),
}

/// A map that seats two or more.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Arena {
    pub name: String,
    pub starts: usize,
    pub source: MapSource,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArenaName {
    pub name: String,
    pub starts: usize,
}

impl Arena {
    pub(super) fn of(source: MapSource) -> Option<Arc<Arena>> {
        let map = Map::parse(&source.text, &Tuning::current()).ok()?;
        let file = || source.origin.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        let name = map.keys.name.clone().unwrap_or_else(file).chars().take(LONGEST_NAME).collect();
        Some(Arc::new(Arena { name, starts: map.starts().len(), source })).filter(|arena| arena.starts >= 2)
    }

    /// A map of the player's is known by its file, which may have the name of one of the game's.
    pub(super) fn id(&self) -> String {
        let is_built_in = arenas::ARENAS.contains(&(&self.source.origin, &self.source.text));
        if is_built_in { self.source.origin.clone() } else { format!("{}.map", self.source.origin) }
    }

    /// A full shuffle is no larger than the largest campaign, which the network and a replay have room for.
    fn is_small_enough_to_shuffle(&self) -> bool {
        Map::SIZE_LIMIT.check(self.source.text.len() * MOST_SHUFFLED / MOST_STAGES).is_ok()
    }
}

impl ArenaChoice {
    /// A generated arena, the game's own arenas, and then the player's.
    pub(super) fn all(own: &[MapSource]) -> Vec<ArenaChoice> {
        let listed = arenas::all().chain(own.iter().cloned()).filter_map(Arena::of).map(ArenaChoice::One);
        [ArenaChoice::Generated].into_iter().chain(listed).collect()
    }

    /// The shuffle of these choices. It names only the arenas that a party of some size would be dealt.
    pub(super) fn shuffle_of(choices: &[ArenaChoice]) -> ArenaChoice {
        let mut names: Vec<ArenaName> = Vec::new();
        for arena in candidates(choices) {
            if names.iter().filter(|earlier| earlier.starts >= arena.starts).count() < MOST_SHUFFLED {
                names.push(ArenaName { name: arena.name.clone(), starts: arena.starts });
            }
        }
        ArenaChoice::Shuffle(Arc::new(names))
    }

    pub fn name(&self) -> Text {
        match self {
            ArenaChoice::Generated => text!("arena-generated"),
            ArenaChoice::Shuffle(_) => text!("arena-shuffled"),
            ArenaChoice::One(arena) => names::map(&arena.name),
            ArenaChoice::Cup(cup) => cup.name(),
        }
    }

    pub fn one(&self) -> Option<&Arena> {
        if let ArenaChoice::One(arena) = self { Some(arena) } else { None }
    }

    pub fn cup(&self) -> Option<&Arc<CupSource>> {
        if let ArenaChoice::Cup(cup) = self { Some(cup) } else { None }
    }

    /// Whether it is a map that does not come with the game, whatever that is called, or a cup that has one.
    pub(super) fn is_own(&self) -> bool {
        let is_own = |map: &String| arenas::ARENAS.iter().all(|(_, text)| text != map);
        let mut in_cup = self.cup().into_iter().flat_map(|cup| &cup.rounds);
        self.one().is_some_and(|arena| is_own(&arena.source.text))
            || in_cup.any(|round| matches!(&round.arena, ListedArena::Drawn(map) if is_own(map)))
    }

    pub fn is_shuffle(&self) -> bool {
        matches!(self, ArenaChoice::Shuffle(_))
    }

    /// The keys of the one map. A generated arena has none that bear on the rules, and a shuffle's differ by the round.
    pub fn keys(&self) -> Keys {
        let map = self.one().and_then(|arena| Map::parse(&arena.source.text, &Tuning::current()).ok());
        map.map(|map| map.keys).unwrap_or_default()
    }

    /// The most players that it has starts for.
    pub fn starts(&self) -> usize {
        match self {
            ArenaChoice::Generated | ArenaChoice::Cup(_) => MAX_SEATS,
            ArenaChoice::Shuffle(names) => names.iter().map(|arena| arena.starts).max().unwrap_or_default(),
            ArenaChoice::One(arena) => arena.starts,
        }
    }

    /// The arenas that a shuffle deals to so many seats.
    pub fn shuffled_names(&self, seats: usize) -> Vec<Text> {
        let ArenaChoice::Shuffle(names) = self else { return Vec::new() };
        names
            .iter()
            .filter(|arena| arena.starts >= seats)
            .take(MOST_SHUFFLED)
            .map(|arena| names::map(&arena.name))
            .collect()
    }

    /// Checks a choice from the network: makes its names plain, and says whether it is within the limits.
    pub(super) fn check(&mut self) -> bool {
        match self {
            ArenaChoice::Generated => true,
            ArenaChoice::Cup(cup) => {
                let cup = Arc::make_mut(cup);
                text::make_name_plain(&mut cup.name);
                cup.about = text::plain(&cup.about, text::LONGEST_CHAT);
                cup.is_within_limits()
            }
            ArenaChoice::Shuffle(names) => {
                Arc::make_mut(names).iter_mut().for_each(|arena| text::make_name_plain(&mut arena.name));
                names.len() <= MOST_SHUFFLED * MAX_SEATS
            }
            ArenaChoice::One(arena) => {
                text::make_name_plain(&mut Arc::make_mut(arena).name);
                Map::SIZE_LIMIT.check(arena.source.text.len()).is_ok()
            }
        }
    }
}

fn candidates(choices: &[ArenaChoice]) -> impl Iterator<Item = &Arena> {
    choices.iter().filter_map(ArenaChoice::one).filter(|arena| arena.is_small_enough_to_shuffle())
}

/// The maps that a shuffle of these deals to so many seats.
pub(super) fn shuffled(choices: &[ArenaChoice], seats: usize) -> Vec<MapSource> {
    let fitting = candidates(choices).filter(|arena| arena.starts >= seats);
    fitting.take(MOST_SHUFFLED).map(|arena| arena.source.clone()).collect()
}
