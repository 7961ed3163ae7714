//! The host's side of a match: it decides each tick's inputs, and waits for nobody.

use std::collections::VecDeque;

use super::protocol::{self, Packed, Ruling, Steering};
use crate::{Bots, Input, Inputs, MAX_SEATS, Match, Seat, Skill};

/// Inputs for ticks further ahead than this are ignored.
const MOST_AHEAD: u32 = 120;
/// After this long without a word from its player, a bot plays a seat until they are back.
const SILENCE: u32 = 45;
/// As many as fit in one packet.
const MOST_RUNS: usize = 100;
const MOST_TICKS_A_RULING: usize = 2000;

/// What has come in for one guest's seat.
#[derive(Debug, Default)]
struct Inbox {
    /// With their ticks, in order.
    early: VecDeque<(u32, Input)>,
    /// The last tick that an input has come for.
    heard_through: u32,
    heard_at: u32,
    /// What stands in when a tick's input is missing: the last direction, and any press that came too late.
    fallback: Input,
    stand_in: Option<Bots>,
}

#[derive(Debug, Default)]
pub(super) struct Authority {
    pub epoch: u32,
    history: Vec<Packed>,
    hash: (u32, u64),
    inboxes: [Inbox; MAX_SEATS],
}

impl Authority {
    pub fn next_match(&mut self) {
        *self = Authority { epoch: self.epoch + 1, ..Authority::default() };
    }

    pub fn ticks(&self) -> u32 {
        self.history.len() as u32
    }

    /// Takes a guest's inputs for the seats that it `owns`. Returns how many ticks early the first new one is.
    pub fn receive(&mut self, steering: &Steering, owns: impl Fn(Seat) -> bool) -> Option<i32> {
        let (now, mut slack) = (self.ticks(), None);
        for (seat, runs) in steering.seats.iter().filter(|(seat, _)| seat.index() < MAX_SEATS && owns(*seat)) {
            let inbox = &mut self.inboxes[seat.index()];
            let ticks = steering.confirmed.saturating_add(1)..=now + MOST_AHEAD;
            for (tick, byte) in ticks.zip(protocol::expand(runs).take(2 * MOST_AHEAD as usize)) {
                // Inputs from long ago are those of a guest who is still catching up.
                if tick <= inbox.heard_through || tick + MOST_AHEAD < now {
                    continue;
                }
                let input = protocol::unpack(byte);
                slack.get_or_insert(tick as i32 - now as i32 - 1);
                (inbox.heard_through, inbox.heard_at) = (tick, now);
                if tick > now {
                    inbox.early.push_back((tick, input));
                } else if tick + SILENCE > now {
                    inbox.fallback = merged(input, inbox.fallback);
                }
            }
        }
        slack
    }

    /// Fills in the next tick's inputs for the seats of guests.
    pub fn decide(&mut self, game: &Match, is_remote: impl Fn(Seat) -> bool, inputs: &mut Inputs) {
        let tick = self.ticks() + 1;
        for seat in game.world().seats().filter(|&seat| is_remote(seat)) {
            let inbox = &mut self.inboxes[seat.index()];
            let on_time = inbox.early.pop_front_if(|&mut (due, _)| due <= tick);
            let input = on_time.map_or(inbox.fallback, |(_, input)| merged(input, inbox.fallback));
            inbox.fallback = Input::walking(input.direction);
            inputs[seat.index()] = input;
            if on_time.is_none() && tick > inbox.heard_at + SILENCE {
                inbox.fallback = Input::default();
                inbox.stand_in.get_or_insert_with(|| Bots::standing_in(game, seat, Skill::Normal)).play(game, inputs);
            } else {
                inbox.stand_in = None;
            }
        }
    }

    /// Notes a tick that has been stepped.
    pub fn confirm(&mut self, inputs: &Inputs, game: &Match) {
        self.history.push(inputs.map(protocol::pack));
        if protocol::is_hashed(game) {
            self.hash = (self.ticks(), game.hash().0);
        }
    }

    /// For a guest who has the first `confirmed` ticks.
    pub fn ruling(&self, confirmed: u32, slack: Option<i32>, paused: bool) -> Ruling {
        let after = confirmed.min(self.ticks());
        let runs = protocol::runs(self.history[after as usize..].iter().copied().take(MOST_TICKS_A_RULING), MOST_RUNS);
        Ruling { epoch: self.epoch, after, runs, hash: self.hash, slack, paused }
    }
}

/// The newer input, with the presses of both.
fn merged(newer: Input, older: Input) -> Input {
    Input { bomb: newer.bomb || older.bomb, item: newer.item || older.item, ..newer }
}
