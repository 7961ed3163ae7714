//! Watching a recording: pause, single steps, speed and seeking. Every tick shown is reached by the real `step`, from
//! the start or from a copy made on the way.

use std::sync::Arc;

use super::{Command, Gesture, Playhead, Tape};
use crate::{Direction, Match, Ticks};

const SEEK: Ticks = Ticks::seconds(5);
const MOST_KEYFRAMES: u32 = 256;
/// A longer seek is spread over several frames, so that it stalls nothing.
const MOST_STEPS_A_FRAME: u32 = 5000;

/// Where the viewer is in the recording.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timeline {
    pub tick: u32,
    pub length: u32,
    /// Quarters of a tick a frame: 1 to 32.
    pub speed_quarters: u32,
    pub paused: bool,
    pub diverged_at: Option<u32>,
}

#[derive(Debug)]
pub(super) struct Viewer {
    tape: Arc<Tape>,
    playhead: Playhead,
    /// One for every `spacing` ticks, as far as has been played.
    keyframes: Vec<Playhead>,
    spacing: u32,
    target_quarters: u32,
    speed_quarters: u32,
    paused: bool,
}

impl Viewer {
    pub fn new(tape: Arc<Tape>) -> Viewer {
        let playhead = Playhead::new(&tape);
        let (keyframes, spacing) = (vec![playhead.clone()], SEEK.0.max(tape.length() / MOST_KEYFRAMES));
        Viewer { tape, playhead, keyframes, spacing, target_quarters: 0, speed_quarters: 4, paused: false }
    }

    pub fn handle(&mut self, command: &Command) {
        match *command {
            Command::Pause | Command::Player(_, Gesture::Bomb) => self.paused = !self.paused,
            Command::Restart | Command::Confirm => (self.target_quarters, self.paused) = (0, false),
            Command::Player(_, Gesture::Hold(direction) | Gesture::Stick(Some(direction))) => self.steer(direction),
            Command::Seek(place) => self.seek((u64::from(self.tape.length()) * u64::from(place) / 1000) as u32),
            _ => {}
        }
    }

    pub fn steer(&mut self, direction: Direction) {
        let (target, leap) = (self.target_quarters / 4, if self.paused { 1 } else { SEEK.0 });
        match direction {
            Direction::Up => self.speed_quarters = (self.speed_quarters * 2).min(32),
            Direction::Down => self.speed_quarters = (self.speed_quarters / 2).max(1),
            Direction::Left => self.seek(target.saturating_sub(leap)),
            Direction::Right => self.seek(target + leap),
        }
    }

    fn seek(&mut self, tick: u32) {
        self.target_quarters = tick.min(self.tape.length()) * 4;
    }

    pub fn advance(&mut self) {
        if !self.paused {
            self.target_quarters = (self.target_quarters + self.speed_quarters).min(self.tape.length() * 4);
        }
        let target = self.target_quarters / 4;
        let nearest = &self.keyframes[((target / self.spacing) as usize).min(self.keyframes.len() - 1)];
        if target < self.playhead.tick() || nearest.tick() > self.playhead.tick() {
            self.playhead = nearest.clone();
        }
        for _ in 0..(target - self.playhead.tick()).min(MOST_STEPS_A_FRAME) {
            self.playhead.step(&self.tape);
            if self.playhead.tick() == self.keyframes.len() as u32 * self.spacing {
                self.keyframes.push(self.playhead.clone());
            }
        }
    }

    pub fn game(&self) -> &Match {
        self.playhead.game()
    }

    pub fn timeline(&self) -> Timeline {
        Timeline {
            tick: self.playhead.tick(),
            length: self.tape.length(),
            speed_quarters: self.speed_quarters,
            paused: self.paused,
            diverged_at: self.playhead.diverged_at,
        }
    }
}
