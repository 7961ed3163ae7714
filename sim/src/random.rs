//! Random streams whose values never change between versions.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::Seat;

/// What a stream is drawn for. Each purpose has a stream of its own, so that one never shifts another.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    Map,
    Drops,
    Monsters,
    Sides,
    Cup,
    Bot(Seat),
}

#[derive(Clone, Debug)]
pub struct Stream(ChaCha8Rng);

impl Stream {
    /// `world_number` tells apart the levels, rounds or stages of one match.
    pub fn new(seed: u64, world_number: u32, purpose: Purpose) -> Stream {
        // The key is laid out here because `seed_from_u64` may change in a later version of the library.
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8..12].copy_from_slice(&world_number.to_le_bytes());
        key[12] = match purpose {
            Purpose::Map => 0,
            Purpose::Drops => 1,
            Purpose::Monsters => 2,
            Purpose::Sides => 3,
            Purpose::Cup => 4,
            Purpose::Bot(seat) => 16 + seat.0,
        };
        Stream(ChaCha8Rng::from_seed(key))
    }

    /// A number in `0..bound`, from exactly one word. The bias is under `bound` in 2^32.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> 32) as u32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, options: &[T]) -> Option<T> {
        options.get(self.below(options.len() as u32) as usize).copied()
    }

    /// Removes a random element.
    pub(crate) fn take<T>(&mut self, options: &mut Vec<T>) -> Option<T> {
        let index = self.below(options.len() as u32) as usize;
        (index < options.len()).then(|| options.swap_remove(index))
    }

    pub(crate) fn weighted<T: Copy>(&mut self, table: &[(T, u8)]) -> Option<T> {
        let mut roll = self.below(table.iter().map(|&(_, weight)| u32::from(weight)).sum());
        for &(value, weight) in table {
            match roll.checked_sub(u32::from(weight)) {
                Some(rest) => roll = rest,
                None => return Some(value),
            }
        }
        None
    }

    pub(crate) fn words_drawn(&self) -> u32 {
        self.0.get_word_pos() as u32
    }
}
