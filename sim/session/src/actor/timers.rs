//! Keeps the times of the actors' frames, and warns of those that take too long.

use std::time::Duration;

use powderkeg_net::FRAME;
use powderkeg_timing::track::{self, Arrow};
use powderkeg_timing::{
    Blame, Clock, History, Instant, Lap, LapSamples, LapSummary, Part, Samples, Spread, Stopwatch, micros,
};
use tracing::{debug, debug_span, trace, warn};

/// The tracing target of the event that every tick emits.
pub const TICK_TARGET: &str = "powderkeg::tick";

/// How late a frame of the sim began.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Lateness {
    pub by: Duration,
    /// Whether the frame before it ended after this one was due.
    pub is_inherited: bool,
}

#[derive(Clone, Debug, Default)]
pub struct TickTimes {
    pub late_us: Spread,
    pub step_us: Spread,
    pub laps: LapSummary,
}

#[derive(Default)]
pub(super) struct TickTimer {
    lateness: Samples,
    steps: Samples,
    laps: LapSamples,
    /// The cause of the last overrun, which is also that of the frames that catch up after it.
    last_blame: Blame,
}

impl TickTimer {
    /// `tick` is None for a frame in which the match stood still.
    pub fn add(&mut self, tick: Option<u64>, lap: &Lap, late: Lateness, clock: Clock) {
        let step = lap.total() - lap.of(Part::Commands) - lap.of(Part::Publish);
        let (late_us, step_us) = (micros(late.by), micros(step));
        if clock == Clock::Real && late.by + lap.total() > FRAME {
            self.last_blame = match late {
                _ if lap.total() >= late.by.min(FRAME) => lap.blame,
                Lateness { is_inherited: true, .. } if self.last_blame != Blame::default() => self.last_blame,
                _ => Blame { part: "wake-up", detail: None, part_us: late_us },
            };
            let Blame { part, detail, part_us } = self.last_blame;
            warn!(late_us, step_us, part, detail, part_us, "overrun: the frame ended after the next was due");
        } else {
            self.last_blame = Blame::default();
        }
        let Some(tick) = tick else { return };
        let [bots_us, rules_us, record_us] = [Part::Bots, Part::Rules, Part::Record].map(|part| micros(lap.of(part)));
        let Blame { part, detail, part_us } = lap.blame;
        trace!(target: TICK_TARGET, tick, late_us, step_us, bots_us, rules_us, record_us, part, detail, part_us);
        self.lateness.add(late.by);
        self.steps.add(step);
        self.laps.add(tick, lap);
    }

    pub fn times(&self) -> TickTimes {
        TickTimes { late_us: self.lateness.spread(), step_us: self.steps.spread(), laps: self.laps.summary() }
    }
}

/// Warns when an actor that the sim never waits for takes longer than a frame. It does so at most once a second.
#[derive(Debug, Default)]
pub struct SlowActorWarning {
    warned_at: Option<Instant>,
}

impl SlowActorWarning {
    pub fn check(&mut self, lap: &Lap) {
        if lap.total() > FRAME && self.warned_at.is_none_or(|at| at.elapsed() >= Duration::from_secs(1)) {
            self.warned_at = Some(Instant::now());
            let Blame { part, detail, part_us } = lap.blame;
            warn!(part, detail, part_us, "overrun: this thread took longer than a frame, and the ticks went on");
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct FrameTimes {
    pub key_to_present_us: Spread,
    pub laps: LapSummary,
}

/// Times the frames that the window draws.
#[derive(Debug)]
pub struct FrameTimer {
    stopwatch: Stopwatch,
    key_lag: Samples,
    laps: LapSamples,
    warning: SlowActorWarning,
}

impl Default for FrameTimer {
    fn default() -> FrameTimer {
        let (key_lag, laps, warning) = Default::default();
        FrameTimer { stopwatch: Stopwatch::new(Part::Present), key_lag, laps, warning }
    }
}

impl FrameTimer {
    /// `draw` is given the times of the frames before, and `present` what `draw` returns. `new_press` is a press that
    /// this frame is the first to show.
    pub fn time<D, T>(
        &mut self,
        (number, new_press): (u64, Option<Instant>),
        draw: impl FnOnce(&History) -> D,
        present: impl FnOnce(D) -> T,
    ) -> T {
        let _span = debug_span!("frame", n = number).entered();
        self.stopwatch.start();
        let drawn = self.stopwatch.time(Part::Draw, |stopwatch| draw(stopwatch.history()));
        let result = self.stopwatch.time(Part::Present, |_| present(drawn));
        if let Some(at) = new_press {
            track::arrow(Arrow::Shown, at);
            self.key_lag.add(at.elapsed());
            debug!(key_to_present_us = micros(at.elapsed()), "press shown");
        }
        let lap = self.stopwatch.stop("frame", number);
        self.laps.add(number, &lap);
        // The first frame also reads the art.
        if self.stopwatch.history().laps().nth(1).is_some() {
            self.warning.check(&lap);
        }
        result
    }

    pub fn times(&self) -> FrameTimes {
        FrameTimes { key_to_present_us: self.key_lag.spread(), laps: self.laps.summary() }
    }
}
