//! Prediction: a guest runs ahead of the confirmed ticks on a copy, and starts again from them as more come.

use std::collections::VecDeque;

use powderkeg_sim::{Input, Inputs, MAX_SEATS, Match, Position, Seat};

use crate::message::ClientInputs;
use crate::packing;

/// The guest stands still rather than guess further ahead than this.
const MOST_AHEAD: usize = 50;
/// How early inputs should reach the host at the least. One lost message delays them by two ticks.
const WANTED_SLACK: i32 = 2;
/// How many reports of slack are stored. The guest slows down only once it has this many.
const SLACK_REPORTS: usize = 60;
/// A correction larger than this is shown at once, and not smoothed.
const LONGEST_SMOOTHED_UNITS: i32 = 200;

/// How often and how far confirmed ticks have moved a guest's own players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corrections {
    pub count: u32,
    pub total_units: u32,
    pub most_units: u32,
}

#[derive(Debug)]
pub(super) struct Prediction {
    pub game: Match,
    pub own: Vec<Seat>,
    /// What was played in each tick after the last confirmed one; only the own seats' inputs count.
    ahead: VecDeque<Inputs>,
    /// The inputs that are predicted for other players: they keep walking as they last did.
    others: Inputs,
    /// How many ticks the guest has run ahead of its own clock so far.
    shift: i32,
    stood_still: bool,
    /// The host's reports of how many ticks early the inputs came, newest first.
    slack: VecDeque<i32>,
    /// How far each player is drawn from their true position, while a correction is smoothed out.
    draw_offsets: [(i32, i32); MAX_SEATS],
}

impl Prediction {
    pub fn new(confirmed: &Match, own: Vec<Seat>) -> Prediction {
        let (game, others) = (confirmed.clone(), Inputs::default());
        Prediction {
            game,
            own,
            ahead: VecDeque::new(),
            others,
            shift: 0,
            stood_still: false,
            slack: VecDeque::new(),
            draw_offsets: Default::default(),
        }
    }

    /// Notes a tick that the host has confirmed. [`Prediction::correct`] must follow.
    pub fn confirm(&mut self, inputs: &Inputs) {
        self.others = inputs.map(|input| Input::walking(input.direction));
        if self.ahead.pop_front().is_none() {
            self.shift = self.shift.wrapping_add(1);
            // The guest is behind the host, as after a stall, so a report that has it ahead is out of date.
            self.slack.retain(|slack| slack.wrapping_add(self.shift) <= 0);
        }
    }

    pub fn correct(&mut self, confirmed: &Match, corrections: &mut Corrections) {
        let guess = std::mem::replace(&mut self.game, confirmed.clone());
        for index in 0..self.ahead.len() {
            self.step(self.ahead[index]);
        }
        if (guess.tick(), guess.world_number()) != (self.game.tick(), self.game.world_number()) {
            return;
        }
        for (was, is) in guess.world().players.iter().zip(&self.game.world().players) {
            let (offset, moved) = (&mut self.draw_offsets[is.seat.index()], was.pos.distance(is.pos));
            *offset = if moved > LONGEST_SMOOTHED_UNITS {
                (0, 0)
            } else {
                (offset.0 + was.pos.x - is.pos.x, offset.1 + was.pos.y - is.pos.y)
            };
            if moved > 0 && self.own.contains(&is.seat) {
                corrections.count += 1;
                corrections.total_units = corrections.total_units.saturating_add(moved as u32);
                corrections.most_units = corrections.most_units.max(moved as u32);
            }
        }
    }

    pub fn handle_slack(&mut self, slack: i32) {
        self.slack.truncate(SLACK_REPORTS - 1);
        self.slack.push_front(slack);
    }

    /// How many ticks to run in this frame: one, or one more or fewer to keep just far enough ahead of the host.
    pub fn ticks_due(&mut self) -> usize {
        // The worst tenth is left out, so that one hiccup does not add lag for seconds.
        let mut reports: Vec<i32> = self.slack.iter().map(|slack| slack.wrapping_add(self.shift)).collect();
        reports.sort_unstable();
        let due = match reports.get(reports.len() / 10) {
            Some(&slack) if slack < WANTED_SLACK => 2,
            // Standing still twice running would hold a press back for more than two frames.
            _ if self.stood_still => 1,
            Some(&slack) if slack > WANTED_SLACK + 3 && reports.len() == SLACK_REPORTS => 0,
            _ => 1,
        };
        self.stood_still = due == 0;
        let due = due.min(MOST_AHEAD.saturating_sub(self.ahead.len()));
        self.shift = self.shift.wrapping_add(due as i32 - 1);
        self.draw_offsets = self.draw_offsets.map(|(x, y)| (x * 3 / 4, y * 3 / 4));
        due
    }

    pub fn advance(&mut self, own: Inputs) {
        self.ahead.push_back(own);
        self.step(own);
    }

    fn step(&mut self, own: Inputs) {
        let mut inputs = self.others;
        for seat in &self.own {
            inputs[seat.index()] = own[seat.index()];
        }
        self.game.predict(&inputs);
    }

    pub fn inputs_to_send(&self, epoch: u32, confirmed: u32) -> ClientInputs {
        let of =
            |seat: Seat| packing::runs(self.ahead.iter().map(|inputs| packing::pack(inputs[seat.index()])), MOST_AHEAD);
        ClientInputs {
            epoch,
            confirmed,
            shift: self.shift,
            seats: self.own.iter().map(|&seat| (seat, of(seat))).collect(),
        }
    }

    /// The match as it is drawn, with corrections smoothed.
    pub fn shown(&self) -> Match {
        self.game.with_positions(|seat, Position { x, y }| {
            let (dx, dy) = self.draw_offsets[seat.index()];
            Position { x: (x + dx).max(0), y: (y + dy).max(0) }
        })
    }
}
