//! Blocks that bots have failed to break, as when no bomb reaches one safely. Their ways lead round those for a while.

use super::Errand;
use crate::{MAX_SEATS, Seat, Ticks, Tile};

/// How long a bot tries, once it is near the block.
const PATIENCE: Ticks = Ticks::seconds(9);
const REMEMBERED_FOR: Ticks = Ticks::seconds(60);

#[derive(Clone, Debug, Default)]
pub(super) struct Stalls {
    /// The block that each seat is at, and since when.
    tries: [Option<(Tile, Ticks)>; MAX_SEATS],
    /// The latest first, each with when it is forgotten.
    failures: [(Tile, Ticks); 16],
}

impl Stalls {
    /// `errand` is None while the bot is still far from its errand.
    pub fn note(&mut self, seat: Seat, errand: Option<Errand>, now: Ticks) {
        let tried = &mut self.tries[seat.index()];
        match (errand, *tried) {
            (Some(Errand::Dig(block)), Some((same, since))) if block == same && now < since + PATIENCE => {}
            (Some(Errand::Dig(block)), Some((same, _))) if block == same => {
                *tried = None;
                self.failures.rotate_right(1);
                self.failures[0] = (block, now + REMEMBERED_FOR);
            }
            (Some(Errand::Dig(block)), _) => *tried = Some((block, now)),
            _ => *tried = None,
        }
    }

    pub fn failures_at(&self, block: Tile, now: Ticks) -> u32 {
        self.failures.iter().filter(|&&(tile, until)| tile == block && until > now).count() as u32
    }

    /// Whether the block must go even if a crate burns with it, since bots keep coming back to it.
    pub fn is_last_resort(&self, block: Tile, now: Ticks) -> bool {
        self.failures_at(block, now) >= 2
    }
}
