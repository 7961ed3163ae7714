//! Decides each tick's inputs for the seats of guests, and waits for nobody.

use std::collections::VecDeque;

use powderkeg_sim::{Bots, Input, Inputs, MAX_SEATS, Match, Seat, Skill};

use crate::message::{ClientInputs, SeatInputs};
use crate::packing;
use crate::person::SeatMask;

/// Inputs for ticks further ahead than this are ignored.
const MOST_AHEAD: u32 = 120;
/// The most runs of a seat's early inputs that are passed on.
const MOST_EARLY_RUNS: usize = 8;
/// After this many ticks without an input from its player, a bot plays a seat until they are back.
const STAND_IN_AFTER_TICKS: u32 = 45;

/// What has come in for one guest's seat.
#[derive(Clone, Debug, Default)]
struct Inbox {
    /// Inputs that have come before their ticks, each with its tick, in order.
    early: VecDeque<(u32, Input)>,
    /// The last tick that an input has come for.
    heard_through: u32,
    last_heard: Input,
    heard_at: u32,
    /// What is played when a tick's input is missing: the last direction, and any press that came too late.
    fallback: Input,
    stand_in: Option<Bots>,
    /// Whether the player has pressed anything. What a stand-in presses does not count.
    has_pressed: bool,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Authority([Inbox; MAX_SEATS]);

impl Authority {
    /// Takes a guest's inputs for the seats that it owns. Returns how many ticks early the latest of those that
    /// matter is. An input that only walks on loses nothing by coming late, so they are the changes and the newest.
    pub fn handle_inputs(&mut self, now: u32, message: &ClientInputs, owned: SeatMask) -> Option<i32> {
        let (mut first_change, mut newest) = (None, None);
        for (seat, runs) in message.seats.iter().filter(|(seat, _)| owned.contains(*seat)) {
            let inbox = &mut self.0[seat.index()];
            let ticks = message.confirmed.saturating_add(1)..=now + MOST_AHEAD;
            for (tick, byte) in ticks.zip(packing::expand(runs).take(2 * MOST_AHEAD as usize)) {
                // Inputs from long ago are those of a guest who is still catching up.
                if tick <= inbox.heard_through || tick + MOST_AHEAD < now {
                    continue;
                }
                let input = packing::unpack(byte);
                newest = Some(tick);
                if std::mem::replace(&mut inbox.last_heard, input) != input {
                    first_change = Some(first_change.unwrap_or(tick).min(tick));
                }
                inbox.heard_through = tick;
                inbox.heard_at = now;
                if tick > now {
                    inbox.early.push_back((tick, input));
                } else if tick + STAND_IN_AFTER_TICKS > now {
                    inbox.fallback = merged(input, inbox.fallback);
                }
            }
        }
        first_change.or(newest).map(|tick| tick as i32 - now as i32 - 1)
    }

    /// A seat's inputs for the ticks after `now`, as far as they have come. None if they only walk on.
    pub fn early_inputs(&self, now: u32, seat: Seat) -> Option<SeatInputs> {
        let inbox = &self.0[seat.index()];
        let unbroken = inbox.early.iter().zip(now + 1..).take_while(|&(&(tick, _), due)| tick == due);
        let inputs = unbroken.map(|(&(_, input), _)| input);
        let is_news = inputs.clone().any(|input| input != inbox.fallback);
        is_news.then(|| (seat, packing::runs(inputs.map(packing::pack), MOST_EARLY_RUNS)))
    }

    /// Takes the next tick's input for a seat whose controller was last heard `silent_ticks` ago.
    pub fn handle_controller_input(&mut self, now: u32, seat: Seat, input: Input, silent_ticks: u32) {
        let inbox = &mut self.0[seat.index()];
        inbox.heard_at = now.saturating_sub(silent_ticks);
        inbox.early.push_front((now + 1, input));
    }

    /// A seat has just been given to a guest, who has not been silent in it so far.
    pub fn expect_inputs(&mut self, seat: Seat, now: u32) {
        self.0[seat.index()].heard_at = now;
    }

    /// Fills in the next tick's inputs for the seats of guests.
    pub fn decide(&mut self, game: &Match, guests: SeatMask, inputs: &mut Inputs) {
        let tick = game.tick().0 + 1;
        for seat in game.world().seats().filter(|&seat| guests.contains(seat)) {
            let inbox = &mut self.0[seat.index()];
            let on_time = inbox.early.pop_front_if(|&mut (due, _)| due <= tick);
            let input = on_time.map_or(inbox.fallback, |(_, input)| merged(input, inbox.fallback));
            inbox.fallback = Input::walking(input.direction);
            inputs[seat.index()] = input;
            inbox.has_pressed |= input != Input::default();
            // A guest has no inputs to send once the match is over, so its silence then means nothing.
            if game.is_over() {
                continue;
            }
            if on_time.is_none() && tick > inbox.heard_at + STAND_IN_AFTER_TICKS {
                inbox.fallback = Input::default();
                inbox.stand_in.get_or_insert_with(|| Bots::standing_in(seat, Skill::Normal)).play(game, inputs);
            } else if let Some(stand_in) = &mut inbox.stand_in
                && input == Input::default()
                && game.world().player(seat).live_bombs > 0
            {
                // The player is back but has not moved yet, so the bot sees them safely past its own bomb.
                stand_in.play(game, inputs);
                inputs[seat.index()].bomb = false;
            } else {
                inbox.stand_in = None;
            }
        }
    }

    pub fn has_pressed(&self, seat: Seat) -> bool {
        self.0[seat.index()].has_pressed
    }

    pub fn stand_ins(&self) -> SeatMask {
        SeatMask::of(|seat: Seat| self.0[seat.index()].stand_in.is_some())
    }
}

/// The newer input, with the presses of both.
fn merged(mut newer: Input, older: Input) -> Input {
    newer.bomb |= older.bomb;
    newer.item |= older.item;
    newer
}
