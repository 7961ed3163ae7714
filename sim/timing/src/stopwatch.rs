//! Times the parts of an actor's frame, and puts each on the thread's track of the timeline.

use std::time::Duration;

use powderkeg_sim::Watch;
use web_time::Instant;

use crate::lap::{Blame, History, Lap, Part};
use crate::{micros, track};

/// Call [`start`](Self::start) as a frame begins, [`enter`](Self::enter) and [`leave`](Self::leave) round each of its
/// parts, and [`stop`](Self::stop) as it ends. As a [`Watch`] it times the details within a part.
#[derive(Debug)]
pub struct Stopwatch {
    /// The part that gets all the time outside the others.
    rest: Part,
    /// The parts that have been entered and not left, innermost last.
    open: Vec<Part>,
    /// Up to when the time has been given to a part.
    counted_until: Instant,
    lap: Lap,
    detail_began: Instant,
    details: Vec<(Part, &'static str, Duration)>,
    history: History,
}

impl Stopwatch {
    pub fn new(rest: Part) -> Stopwatch {
        let now = Instant::now();
        Stopwatch {
            rest,
            open: Vec::new(),
            counted_until: now,
            lap: Lap::default(),
            detail_began: now,
            details: Vec::new(),
            history: History::default(),
        }
    }

    pub fn start(&mut self) {
        self.lap = Lap::default();
        self.details.clear();
        self.counted_until = Instant::now();
        track::begin(self.counted_until);
    }

    pub fn enter(&mut self, part: Part) {
        track::begin(self.count_time());
        self.open.push(part);
    }

    pub fn leave(&mut self) {
        track::end(self.current().slug(), None, self.count_time());
        self.open.pop();
    }

    pub fn time<T>(&mut self, part: Part, work: impl FnOnce(&mut Stopwatch) -> T) -> T {
        self.enter(part);
        let result = work(self);
        self.leave();
        result
    }

    /// `name` and `number` are the frame's on the timeline.
    pub fn stop(&mut self, name: &'static str, number: u64) -> Lap {
        track::end(name, Some(number), self.count_time());
        let part = Part::ALL.into_iter().max_by_key(|&part| self.lap.of(part)).unwrap_or(self.rest);
        let slowest = self.details.iter().filter(|detail| detail.0 == part).max_by_key(|detail| detail.2);
        self.lap.blame =
            Blame { part: part.slug(), detail: slowest.map(|detail| detail.1), part_us: micros(self.lap.of(part)) };
        self.history.push(self.lap);
        self.lap
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    fn current(&self) -> Part {
        self.open.last().copied().unwrap_or(self.rest)
    }

    /// Gives the time since the last call to the current part, and returns the present moment.
    fn count_time(&mut self) -> Instant {
        let now = Instant::now();
        self.lap.parts[self.current() as usize] += now - std::mem::replace(&mut self.counted_until, now);
        now
    }
}

impl Watch for Stopwatch {
    fn begin(&mut self) {
        self.detail_began = Instant::now();
        track::begin(self.detail_began);
    }

    fn end(&mut self, name: &'static str) {
        let (part, now) = (self.current(), Instant::now());
        track::end(name, None, now);
        let took = now - self.detail_began;
        match self.details.iter_mut().find(|detail| (detail.0, detail.1) == (part, name)) {
            Some(detail) => detail.2 += took,
            None => self.details.push((part, name, took)),
        }
    }
}
