//! How often whoever has the clock lets a frame pass.

use std::time::Duration;

use powderkeg_sim::Ticks;

pub const FRAME: Duration = Duration::from_nanos(1_000_000_000 / Ticks::PER_SECOND as u64);
/// After a stall, so much is played back to back, and the rest of the time is let go.
pub const MOST_CATCH_UP: Duration = FRAME.saturating_mul(5);
