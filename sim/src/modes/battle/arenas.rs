//! The arenas that come with the game.

use crate::setup::MapSource;

macro_rules! arenas {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../../arenas/", $name, ".map")))),*]
    };
}

/// Each arena's name on the command line, and its text.
pub const ARENAS: &[(&str, &str)] = arenas![
    "courtyard",
    "carousel",
    "fire-lanes",
    "open-field",
    "labyrinth",
    "stables",
    "treasury",
    "duel",
    "grand-melee",
    "twin-forts",
    "whirlpool",
    "foundry",
    "thicket",
    "warehouse",
    "four-gates",
    "volley",
    "ice-rink",
    "kings-hill"
];
/// How many of them the first release had.
const FIRST_RELEASE: usize = 12;

pub fn all() -> impl Iterator<Item = MapSource> {
    ARENAS.iter().map(|&(name, text)| MapSource { origin: name.to_owned(), text: text.to_owned() })
}

/// With the player's own, in the order that a name is looked for: an arena that the game gains takes no name from them.
pub fn by_precedence(own: &[MapSource]) -> Vec<MapSource> {
    all().take(FIRST_RELEASE).chain(own.iter().cloned()).chain(all().skip(FIRST_RELEASE)).collect()
}
