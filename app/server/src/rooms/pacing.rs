//! Keeps costly rooms from making the others late. They take turns, and slow down if there are too many of them.

use std::net::IpAddr;
use std::time::Duration;

use tokio::runtime::{Builder, Runtime};

use crate::turns::{Turn, Turns};

/// A room of eight people takes a fifth of this for a frame. A huge map with hundreds of monsters takes ten times it.
const COSTLY_FRAME: Duration = Duration::from_micros(200);
/// One frame counts for no more than this, so that a thread that was interrupted does not seem costly.
const MOST_COUNTED: Duration = Duration::from_micros(1500);
/// About how many frames the average is over.
const AVERAGED_FRAMES: u32 = 32;

#[derive(Default)]
pub(super) struct Pacer {
    average_work: Duration,
    /// What the thread waits for its turn on, once it has had to.
    waiting: Option<Runtime>,
}

impl Pacer {
    /// Waits for the maker's turn, if the room is costly.
    pub fn wait_for_turn(&mut self, turns: &Turns, maker: IpAddr) -> Option<Turn> {
        if self.average_work < COSTLY_FRAME {
            return None;
        }
        let new = || Builder::new_current_thread().build().expect("a runtime with no drivers needs nothing");
        Some(self.waiting.get_or_insert_with(new).block_on(turns.take(maker)))
    }

    pub fn count_frame(&mut self, work: Duration) {
        self.average_work = (self.average_work * (AVERAGED_FRAMES - 1) + work.min(MOST_COUNTED)) / AVERAGED_FRAMES;
    }
}
