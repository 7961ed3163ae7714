//! A script as it runs on the sim thread, where it can look at the game between any two frames.

use std::collections::{BTreeSet, VecDeque};

use crossbeam_channel::{Sender, unbounded};
use powderkeg_render::hud_figures;
use powderkeg_session::actor::{Cue, Cues};
use powderkeg_session::{Command, Frame, Gesture, Session};
use serde_json::Value;

use super::check::{Check, Probe, Probes, Verdict};
use super::expect::{Expectation, Judgement, ShotStates};
use super::walk::{Stride, Walk};
use super::{MOST_FRAMES, Script, Step};

#[derive(Debug)]
pub struct RunningScript {
    steps: VecDeque<(usize, Step)>,
    /// What the last step has asked for.
    cues: VecDeque<Cue>,
    probes: Sender<Probe>,
    /// The shots that a later line refers back to.
    kept_shots: BTreeSet<String>,
    shot_states: ShotStates,
    /// How many frames the first of `steps` has let pass so far.
    waited: u32,
}

impl Script {
    pub fn start(self) -> (RunningScript, Probes) {
        let (mut planned, mut kept_shots) = (Vec::new(), BTreeSet::new());
        for (line, step) in &self.steps {
            if let Step::Check(expectation, within) = step {
                planned.push(Check::skipped(*line, command(expectation, *within)));
                kept_shots.extend(expectation.shot().map(str::to_owned));
            }
        }
        let (probes, sent) = unbounded();
        let running = RunningScript {
            steps: self.steps.into(),
            cues: VecDeque::new(),
            probes,
            kept_shots,
            shot_states: ShotStates::new(),
            waited: 0,
        };
        (running, Probes { sent, planned })
    }
}

impl Cues for RunningScript {
    fn next_cue(&mut self, session: &Session) -> Option<Cue> {
        while self.cues.is_empty() {
            let (line, mut step) = self.steps.pop_front()?;
            if self.advance(line, &mut step, session) {
                self.waited = 0;
            } else {
                self.waited += 1;
                self.cues.push_back(Cue::Wait(1));
                self.steps.push_front((line, step));
            }
        }
        self.cues.pop_front()
    }
}

impl RunningScript {
    /// Returns whether the step is done. If not, it is asked again after the next frame.
    fn advance(&mut self, line: usize, step: &mut Step, session: &Session) -> bool {
        match step {
            Step::Cue(cue) => self.cues.push_back(cue.clone()),
            Step::Shot(name) => {
                if self.kept_shots.contains(&name.to_lowercase()) {
                    self.shot_states.insert(name.to_lowercase(), checked_state(&session.frame()));
                }
                self.send(Probe::Shot(name.clone()));
            }
            Step::Choose(choice) => {
                if let Err(why) = choice.check(&session.frame()) {
                    self.fail(line, choice.to_string(), ("a control with that label", why), session);
                }
                self.cues.push_back(Cue::Do(choice.command()));
            }
            Step::Goto(walk) => return self.walk(line, walk, session),
            Step::Check(expectation, within) => return self.judge(line, expectation, *within, session),
        }
        true
    }

    fn walk(&mut self, line: usize, walk: &mut Walk, session: &Session) -> bool {
        let stride = walk.next_stride(session);
        let direction = if let Ok(Stride::Press(direction)) = stride { direction } else { None };
        if std::mem::replace(&mut walk.held, direction) != direction || self.waited == 0 {
            let gestures = [Gesture::ReleaseAll].into_iter().chain(direction.map(Gesture::Hold));
            self.cues.extend(gestures.map(|gesture| Cue::Do(Command::Player(walk.device, gesture))));
        }
        if let Err(why) = &stride {
            self.fail(line, walk.to_string(), ("a way to that tile", why.clone()), session);
        }
        !matches!(stride, Ok(Stride::Press(_)))
    }

    /// Returns false while the check may still come to hold.
    fn judge(&mut self, line: usize, expectation: &Expectation, within: Option<u32>, session: &Session) -> bool {
        let frame = session.frame();
        let Judgement { holds, wanted, found } = expectation.judge(&checked_state(&frame), &self.shot_states);
        if !holds && self.waited < within.unwrap_or(0) && frame.number < MOST_FRAMES.into() {
            return false;
        }
        let mut why = found.clone().map_or_else(|why| why, |found| format!("got {found}"));
        if expectation.shot().is_some() && found.is_ok() {
            why += &format!(", wanted {wanted}");
        }
        if within.is_some() {
            why += &format!(" after {} frames", self.waited);
        }
        self.send(Probe::Check(Check {
            line,
            command: command(expectation, within),
            wanted,
            found: found.unwrap_or_else(|why| why),
            frame: frame.number,
            verdict: if holds { Verdict::Passed } else { Verdict::Failed(why) },
        }));
        true
    }

    fn fail(&mut self, line: usize, command: String, (wanted, why): (&str, String), session: &Session) {
        let (wanted, frame) = (wanted.to_owned(), session.frame().number);
        self.send(Probe::Check(Check {
            line,
            command,
            wanted,
            found: why.clone(),
            frame,
            verdict: Verdict::Failed(why),
        }));
    }

    fn send(&mut self, probe: Probe) {
        self.cues.extend(probe.has_snapshot().then_some(Cue::Snapshot));
        // A recorder that has died closes the game through its own thread's guard.
        let _ = self.probes.send(probe);
    }
}

fn command(expectation: &Expectation, within: Option<u32>) -> String {
    format!("{} {expectation}", if within.is_some() { "until" } else { "expect" })
}

/// The state, and under `hud` the figures that the painter puts on Classic's cards.
fn checked_state(frame: &Frame) -> Value {
    let mut state = frame.state();
    let figures = frame.game.iter().flat_map(hud_figures);
    let as_value = |text: String| text.parse::<u64>().map_or_else(|_| text.as_str().into(), Value::from);
    state["hud"] = figures.map(|(label, _, text)| (label.to_string().to_lowercase(), as_value(text))).collect();
    state
}
