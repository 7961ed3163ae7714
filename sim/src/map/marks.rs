//! The letters of maps under the game's own tuning, which gives some monsters theirs.

use crate::content::{KindId, Mark};
use crate::tuning::Tuning;
use crate::{MAX_SEATS, Seat};

impl Mark {
    /// What a letter stands for in a map that names none of its own.
    pub fn of(letter: char) -> Option<Mark> {
        Mark::read(letter, Tuning::current().monster_letters())
    }

    /// Its usual letter. Some monsters have none.
    pub fn letter(self) -> Option<char> {
        match self {
            Mark::Start(seat) => Some(char::from(b'1' + seat.0)),
            Mark::Monster(kind) => Tuning::current().kind(kind).letter,
            _ => Some(self.ground_letter()),
        }
    }

    pub fn all() -> Vec<Mark> {
        let monsters = (0..Tuning::current().monsters.len()).map(|row| Mark::Monster(KindId(row as u8)));
        Mark::fixed().chain(Seat::first(MAX_SEATS).map(Mark::Start)).chain(monsters).collect()
    }
}
