//! The hash of a match's play state: named fields, little-endian, through XXH64.

use std::fmt;
use std::hash::Hasher as _;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use twox_hash::XxHash64;

use crate::{Direction, Position};

/// Written as 16 hex digits, since JSON readers round large numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateHash(pub u64);

impl fmt::Display for StateHash {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl Serialize for StateHash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for StateHash {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        u64::from_str_radix(&digits, 16).map(StateHash).map_err(|_| serde::de::Error::custom("a hash is 16 hex digits"))
    }
}

pub(crate) struct Hasher(XxHash64);

impl Hasher {
    pub(crate) fn new() -> Hasher {
        Hasher(XxHash64::with_seed(0))
    }

    pub(crate) fn bytes(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    pub(crate) fn words(&mut self, words: &[u32]) {
        for word in words {
            self.bytes(&word.to_le_bytes());
        }
    }

    pub(crate) fn position(&mut self, position: Position) {
        self.words(&[position.x as u32, position.y as u32]);
    }

    pub(crate) fn direction(&mut self, direction: Option<Direction>) {
        self.bytes(&[direction.map_or(0, |direction| direction as u8 + 1)]);
    }

    pub(crate) fn finish(&self) -> StateHash {
        StateHash(self.0.finish())
    }
}
