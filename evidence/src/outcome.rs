//! `outcome.json`: a run in a few numbers.

use std::collections::BTreeMap;
use std::fmt;

use powderkeg_session::Ending;
use powderkeg_session::actor::{FrameTimes, TickTimes};
use powderkeg_timing::{Part, SlowestLap, Spread};
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::report::{CheckCounts, ScriptReport};

#[derive(Clone, Debug, Serialize)]
pub struct Timing {
    tick_late_us: Spread,
    step_us: Spread,
    draw_us: Spread,
    key_to_present_us: Spread,
    parts_us: BTreeMap<&'static str, Spread>,
    slowest_tick: SlowestLap,
    slowest_frame: SlowestLap,
}

impl Timing {
    pub fn new(ticks: &TickTimes, frames: &FrameTimes) -> Timing {
        Timing {
            tick_late_us: ticks.late_us,
            step_us: ticks.step_us,
            draw_us: frames.laps.of(Part::Draw),
            key_to_present_us: frames.key_to_present_us,
            parts_us: ticks.laps.parts_us.clone().into_iter().chain(frames.laps.parts_us.clone()).collect(),
            slowest_tick: ticks.laps.slowest,
            slowest_frame: frames.laps.slowest,
        }
    }
}

/// The summary for the log.
impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Timing { tick_late_us, step_us, draw_us, key_to_present_us, .. } = self;
        write!(
            f,
            "p50/p99/max in µs: tick late {tick_late_us}, step {step_us}, draw {draw_us}, key to screen {key_to_present_us}"
        )?;
        for part in [Part::Agents, Part::Bots, Part::Rules, Part::Record, Part::Present] {
            self.parts_us.get(part.slug()).map_or(Ok(()), |spread| write!(f, ", {} {spread}", part.slug()))?;
        }
        let slowest = [("tick", self.slowest_tick), ("frame", self.slowest_frame)];
        let mut measured = slowest.into_iter().filter(|(_, lap)| lap.number > 0);
        measured.try_for_each(|(what, lap)| write!(f, "; the slowest {what}, {lap}"))
    }
}

#[derive(Clone, Debug)]
pub struct Outcome(Value);

impl Outcome {
    /// A `failure` takes the place of the reason that the session gave for closing.
    pub fn new(ending: &Ending, failure: Option<&str>, timing: Option<&Timing>) -> Outcome {
        let state = ending.frame.state();
        let mut outcome = json!({
            "version": 1,
            "frame_count": ending.frame.number,
            "input_count": ending.counts.presses,
            "bombs_placed": ending.counts.bombs_placed,
            "player_state": state["players"][0]["state"],
            "close_reason": failure.unwrap_or(ending.reason.slug()),
            "ticks": ending.counts.ticks,
            "hash": ending.hash,
        });
        for field in ["soft_blocks_remaining", "enemies_remaining", "score", "state", "seed"] {
            outcome[field] = state[field].clone();
        }
        if let Some(timing) = timing {
            outcome["timing"] = json!(timing);
        }
        Outcome(outcome)
    }

    /// The outcome of a folder of scripts, which holds that of each.
    pub fn of_all(scripts: &[ScriptReport]) -> Outcome {
        let own = |script: &ScriptReport| script.outcome.as_ref().map_or(Value::Null, |outcome| outcome.0.clone());
        let outcomes: Map<String, Value> = scripts.iter().map(|script| (script.name.clone(), own(script))).collect();
        let failed: Vec<&str> = scripts.iter().filter(|it| !it.has_passed()).map(|it| it.name.as_str()).collect();
        Outcome(json!({ "version": 1, "scripts": outcomes, "failed_scripts": failed }))
            .with_checks(CheckCounts::of_all(scripts))
    }

    #[must_use]
    pub fn with_checks(mut self, tally: CheckCounts) -> Outcome {
        self.0["checks_passed"] = tally.passed.into();
        self.0["checks_failed"] = tally.failed.into();
        self
    }

    /// The fields that are the same in every run, each with its value as text.
    pub(crate) fn repeatable_fields(&self) -> impl Iterator<Item = (&str, String)> {
        let fields = self
            .0
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(field, _)| !["timing", "version"].contains(&field.as_str()));
        fields.map(|(field, value)| (field.as_str(), value.as_str().map_or_else(|| value.to_string(), str::to_owned)))
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.0)
    }
}
