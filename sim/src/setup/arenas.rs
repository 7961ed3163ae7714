//! The arenas that come with the game.

use super::MapSource;

macro_rules! arenas {
    ($($name:literal),*) => {
        &[$(($name, include_str!(concat!("../../arenas/", $name, ".map")))),*]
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
    "kings-hill",
    "big-match",
    "hockey",
    "beach-ball",
    "figure-eight",
    "catacombs",
    "treasure-island",
    "gold-mine",
    "snowflake",
    "sandcastle",
    "snowball-fight",
    "cannon-bay",
    "pot-shots"
];

pub fn all() -> impl Iterator<Item = MapSource> {
    ARENAS.iter().map(|&(name, text)| MapSource { origin: name.to_owned(), text: text.to_owned() })
}
