//! The letters of maps under the game's own tuning, which gives the monsters theirs.

use crate::content::{KindId, Mark};
use crate::tuning::Tuning;
use crate::{MAX_SEATS, Seat};

impl Mark {
    pub fn of(letter: char) -> Option<Mark> {
        Mark::read(letter, Tuning::current().monster_letters())
    }

    pub fn letter(self) -> char {
        match self {
            Mark::Start(seat) => char::from(b'1' + seat.0),
            Mark::Monster(kind) => Tuning::current().kind(kind).letter.unwrap_or('.'),
            _ => self.ground_letter(),
        }
    }

    pub fn all() -> Vec<Mark> {
        let monsters = (0..Tuning::current().monsters.len())
            .map(|row| Mark::Monster(KindId(row as u8)))
            .filter(|mark| mark.letter() != '.');
        Mark::fixed().chain(Seat::first(MAX_SEATS).map(Mark::Start)).chain(monsters).collect()
    }
}
