//! What a player reads for a name that is kept as a plain string, in a file, a setup or a lobby.
//!
//! The game's maps, campaigns and cups keep their English, since ids, hashes and replays hold it. Words that are just those
//! of a line in the language files are translated, and any others are shown as they were written.

use powderkeg_words::Text;

use crate::MAX_SEATS;

/// The slugs of the colours that a seat can have.
pub const COLOURS: [&str; MAX_SEATS] = ["blue", "red", "yellow", "white", "violet", "orange", "teal", "pink"];

/// An arena or a stage.
pub fn map(written: &str) -> Text {
    Text::member("map", written).if_written_as(written)
}

/// A campaign, or a world of Classic.
pub fn campaign(written: &str) -> Text {
    Text::member("land", written).if_written_as(written)
}

pub fn cup(written: &str) -> Text {
    Text::member("cup", written).if_written_as(written)
}

pub fn class(slug: &str) -> Text {
    Text::member("class", slug)
}

/// A seat's colour, by its index into [`COLOURS`].
pub fn colour(index: u8) -> Text {
    Text::member("colour", COLOURS[usize::from(index)])
}
