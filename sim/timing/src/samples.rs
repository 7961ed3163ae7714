//! Distributions of measured times.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use hdrhistogram::Histogram;
use serde::Serialize;

use crate::lap::{Blame, Lap, Part};
use crate::micros;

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
        self.0.saturating_record(micros(duration));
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

/// The distribution of each part over many laps, and the slowest of them.
#[derive(Debug, Default)]
pub struct LapSamples {
    parts: BTreeMap<&'static str, Samples>,
    slowest: SlowestLap,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct SlowestLap {
    /// The number of the tick or the frame.
    pub number: u64,
    pub us: u64,
    #[serde(flatten)]
    pub blame: Blame,
}

#[derive(Clone, Debug, Default)]
pub struct LapSummary {
    /// Each part that has run, by its slug.
    pub parts_us: BTreeMap<&'static str, Spread>,
    pub slowest: SlowestLap,
}

impl LapSamples {
    pub fn add(&mut self, number: u64, lap: &Lap) {
        for part in Part::ALL.into_iter().filter(|&part| !lap.of(part).is_zero()) {
            self.parts.entry(part.slug()).or_default().add(lap.of(part));
        }
        if micros(lap.total()) >= self.slowest.us {
            self.slowest = SlowestLap { number, us: micros(lap.total()), blame: lap.blame };
        }
    }

    pub fn summary(&self) -> LapSummary {
        let parts_us = self.parts.iter().map(|(&slug, samples)| (slug, samples.spread())).collect();
        LapSummary { parts_us, slowest: self.slowest }
    }
}

impl LapSummary {
    pub fn of(&self, part: Part) -> Spread {
        self.parts_us.get(part.slug()).copied().unwrap_or_default()
    }
}

impl fmt::Display for SlowestLap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, took {} µs, {} of them in {}", self.number, self.us, self.blame.part_us, self.blame)
    }
}
