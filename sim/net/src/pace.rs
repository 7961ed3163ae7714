//! The length of a frame, for the programs that drive a room or a session.

use std::time::Duration;

use powderkeg_sim::Ticks;

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND as u64);
/// After a stall, at most this much time is caught up on. The rest is skipped.
pub const MOST_CATCH_UP: Duration = FRAME.saturating_mul(5);
