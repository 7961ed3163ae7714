//! The clock that frames run by, and distributions of measured times.

use std::fmt;
use std::time::Duration;

use hdrhistogram::Histogram;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    /// Sixty frames a second, whatever the other actors do.
    Real,
    /// Each frame as soon as the last is done, and the recorder has room.
    Manual,
}

/// Durations, kept to three significant digits in fixed memory.
#[derive(Clone, Debug)]
pub struct Samples(Histogram<u32>);

/// In microseconds; all zero when nothing was measured.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Spread {
    pub p50: u64,
    pub p99: u64,
    pub max: u64,
}

impl Default for Samples {
    fn default() -> Samples {
        const LONGEST_US: u64 = 60_000_000;
        Samples(Histogram::new_with_max(LONGEST_US, 3).expect("the bounds are valid"))
    }
}

impl Samples {
    pub fn add(&mut self, duration: Duration) {
        self.0.saturating_record(duration.as_micros() as u64);
    }

    pub fn spread(&self) -> Spread {
        Spread { p50: self.0.value_at_quantile(0.5), p99: self.0.value_at_quantile(0.99), max: self.0.max() }
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.p50, self.p99, self.max)
    }
}
