//! Prediction: a guest runs ahead of the confirmed ticks on a copy, and starts again from them as more come.

use std::collections::VecDeque;

use powderkeg_sim::{Input, Inputs, MAX_SEATS, Match, Seat};

use super::lead::Lead;
use super::smoothing::Smoothing;
use crate::message::{ClientInputs, SeatInputs};
use crate::packing;
use crate::person::SeatMask;

/// The guest stands still rather than guess further ahead than this.
const MOST_AHEAD: usize = 50;
/// A change of input is sent at once, and in this many frames running, so that one lost message costs only a tick.
const SENDS_OF_A_CHANGE: u8 = 2;

/// How often and how far confirmed ticks have moved a guest's own players.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Corrections {
    pub count: u32,
    pub total_units: u32,
    pub most_units: u32,
    /// For how many frames one of them has been in play, and the sum of how far ahead the guest has guessed in those.
    pub frames_in: u64,
    pub ticks_guessed: u64,
}

#[derive(Clone, Debug)]
pub(super) struct Prediction {
    pub game: Match,
    pub own: Vec<Seat>,
    /// What was played in each tick after the last confirmed one; only the own seats' inputs count.
    ahead: VecDeque<Inputs>,
    /// Everyone's inputs as far as the host has told them: the last confirmed tick's, and then those that came early.
    known_inputs: [Vec<Input>; MAX_SEATS],
    /// The own seats that stand in a fire. The host is about to stop them there, so they are not shown to walk on.
    caught: SeatMask,
    pub lead: Lead,
    last_own: Inputs,
    sends_owed: u8,
    smoothing: Smoothing,
}

impl Prediction {
    pub fn new(confirmed: &Match, own: Vec<Seat>) -> Prediction {
        Prediction {
            game: confirmed.clone(),
            own,
            ahead: VecDeque::new(),
            known_inputs: std::array::from_fn(|_| vec![Input::default()]),
            caught: SeatMask::default(),
            lead: Lead::default(),
            last_own: Inputs::default(),
            sends_owed: 0,
            smoothing: Smoothing::default(),
        }
    }

    /// Notes a tick that the host has confirmed. [`Prediction::correct`] must follow.
    pub fn confirm(&mut self, inputs: &Inputs) {
        for (known, &input) in self.known_inputs.iter_mut().zip(inputs) {
            known.clear();
            known.push(input);
        }
        if self.ahead.pop_front().is_none() {
            self.lead.fall_behind();
        }
    }

    /// Notes the inputs that the host has for the ticks after the confirmed ones. Call it just after those.
    pub fn note_early_inputs(&mut self, early: &[SeatInputs]) {
        for (seat, runs) in early {
            if let Some(known) = self.known_inputs.get_mut(seat.index()) {
                known.truncate(1);
                known.extend(packing::expand(runs).take(MOST_AHEAD).map(packing::unpack));
            }
        }
    }

    pub fn correct(&mut self, confirmed: &Match, corrections: &mut Corrections) {
        let guess = std::mem::replace(&mut self.game, confirmed.clone());
        self.caught = SeatMask::default();
        (0..self.ahead.len()).for_each(|index| self.step(index));
        if (guess.tick(), guess.world_number()) != (self.game.tick(), self.game.world_number()) {
            return;
        }
        self.smoothing.handle_correction(&guess, &self.game);
        for (was, is) in guess.world().players.iter().zip(&self.game.world().players) {
            let moved = was.pos.distance(is.pos);
            if moved > 0 && self.own.contains(&is.seat) {
                corrections.count += 1;
                corrections.total_units = corrections.total_units.saturating_add(moved as u32);
                corrections.most_units = corrections.most_units.max(moved as u32);
            }
        }
    }

    /// How many ticks to run in this frame.
    pub fn ticks_due(&mut self) -> usize {
        self.smoothing.next_frame();
        self.lead.ticks_due(MOST_AHEAD.saturating_sub(self.ahead.len()))
    }

    pub fn advance(&mut self, own: Inputs) {
        if self.own.iter().any(|seat| own[seat.index()] != self.last_own[seat.index()]) {
            self.sends_owed = SENDS_OF_A_CHANGE;
        }
        self.last_own = own;
        self.ahead.push_back(own);
        self.step(self.ahead.len() - 1);
    }

    /// Whether a change has to be sent in this frame. Call it once a frame.
    pub fn take_owed_send(&mut self) -> bool {
        let is_owed = self.sends_owed > 0;
        self.sends_owed -= u8::from(is_owed);
        is_owed
    }

    /// Guesses the tick with this index in `ahead`. Once the host has told no more of them, the others walk on as they last did.
    fn step(&mut self, index: usize) {
        let mut inputs: Inputs = std::array::from_fn(|seat| {
            let known = &self.known_inputs[seat];
            known.get(index + 1).copied().unwrap_or(Input::walking(known.last().and_then(|last| last.direction)))
        });
        for &seat in &self.own {
            inputs[seat.index()] =
                if self.caught.contains(seat) { Input::default() } else { self.ahead[index][seat.index()] };
        }
        self.game.predict(&inputs, &self.own);
        let is_caught = |seat: Seat| self.own.contains(&seat) && self.game.world().is_about_to_be_trapped(seat);
        self.caught = SeatMask::of(|seat| self.caught.contains(seat) || is_caught(seat));
    }

    pub fn inputs_to_send(&self, epoch: u32, confirmed: u32) -> ClientInputs {
        let of =
            |seat: Seat| packing::runs(self.ahead.iter().map(|inputs| packing::pack(inputs[seat.index()])), MOST_AHEAD);
        ClientInputs {
            epoch,
            confirmed,
            shift: self.lead.shift,
            seats: self.own.iter().map(|&seat| (seat, of(seat))).collect(),
        }
    }

    /// The match as it is drawn, with corrections smoothed.
    pub fn shown(&self) -> Match {
        self.smoothing.apply(&self.game)
    }
}
