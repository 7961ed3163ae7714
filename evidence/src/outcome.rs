//! `outcome.json`: a run in a few numbers.

use std::fmt;

use powderkeg_session::Ending;
use powderkeg_session::timing::Spread;
use serde::Serialize;
use serde_json::{Value, json};

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Timing {
    pub tick_late_us: Spread,
    pub step_us: Spread,
    pub draw_us: Spread,
    pub key_to_present_us: Spread,
}

#[derive(Debug)]
pub struct Outcome(Value);

impl Outcome {
    /// A `failure` takes the place of the reason that the session gave for closing.
    pub fn new(ending: &Ending, failure: Option<&str>, timing: Option<Timing>) -> Outcome {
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
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:#}", self.0)
    }
}
