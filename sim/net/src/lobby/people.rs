//! Who is in a room, as one of them sees it in the lobby or during a match.

use serde::{Deserialize, Serialize};

use crate::person::PersonId;
use crate::text;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct People {
    /// Everyone who is connected, but for whoever is looking.
    pub others: Vec<Neighbour>,
    /// Whether whoever is looking leads the room.
    pub leads: bool,
    /// Whether the room turns newcomers away.
    pub is_shut: bool,
}

/// Someone else in the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Neighbour {
    pub id: PersonId,
    pub name: String,
    pub is_signed_in: bool,
    pub is_watching: bool,
    pub is_muted: bool,
    pub can_be_removed: bool,
}

impl People {
    pub(crate) fn made_plain(mut self) -> People {
        self.others.iter_mut().for_each(|other| text::make_name_plain(&mut other.name));
        self
    }
}
