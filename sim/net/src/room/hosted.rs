//! A room's match: it is stepped here, and its ticks are kept for every guest to follow.

use powderkeg_sim::{Bots, Input, Inputs, Match, Seat, Setup};

use super::authority::Authority;
use crate::evening::Evening;
use crate::hook::TickHook;
use crate::hurry::Hurry;
use crate::message::{ClientInputs, ConfirmedTicks, MOST_TICKS_PER_MESSAGE, MatchInfo};
use crate::packing::{self, Packed};
use crate::person::{Owner, PersonId, SeatMask, Slot};
use crate::reward::{MatchId, Payroll};

/// As many as fit in one datagram.
const MOST_RUNS: usize = 100;

#[derive(Debug)]
pub(super) struct HostedMatch {
    pub epoch: u32,
    pub game: Match,
    /// By seat. They do not change while the match lasts.
    pub owners: Vec<Option<Owner>>,
    pub payroll: Payroll,
    pub paused: bool,
    pub hurry: Hurry,
    pub evening: Evening,
    bots: Bots,
    authority: Authority,
    history: Vec<Packed>,
    hash: (u32, u64),
}

impl HostedMatch {
    pub fn new(id: MatchId, epoch: u32, game: Match, owners: Vec<Option<Owner>>, evening: Evening) -> HostedMatch {
        HostedMatch {
            epoch,
            bots: Bots::new(&game),
            game,
            owners,
            payroll: Payroll::new(id),
            paused: false,
            hurry: Hurry::default(),
            evening,
            authority: Authority::default(),
            history: Vec::new(),
            hash: (0, 0),
        }
    }

    pub fn person_in(&self, seat: Seat) -> Option<PersonId> {
        Some((*self.owners.get(seat.index())?)?.person)
    }

    pub fn seats_of(&self, person: PersonId) -> SeatMask {
        SeatMask::of(|seat| self.person_in(seat) == Some(person))
    }

    pub fn first_seat_of(&self, person: PersonId) -> Option<Seat> {
        Seat::first(self.owners.len()).find(|&seat| self.person_in(seat) == Some(person))
    }

    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        self.owners.iter().flatten().map(|owner| owner.person)
    }

    /// Whether any tick has had an input for one of a person's seats.
    pub fn has_pressed(&self, person: PersonId) -> bool {
        let seats = self.seats_of(person);
        self.history.iter().any(|tick| (0..).zip(tick).any(|(seat, &input)| input != 0 && seats.contains(Seat(seat))))
    }

    pub fn slots_of(&self, person: PersonId) -> Vec<Option<Slot>> {
        self.owners.iter().map(|&owner| Owner::slot_of(owner, person)).collect()
    }

    pub fn stand_ins(&self) -> SeatMask {
        self.authority.stand_ins()
    }

    /// Returns how many ticks early the first new input is.
    pub fn receive(&mut self, person: PersonId, inputs: &ClientInputs) -> Option<i32> {
        self.authority.receive(self.game.tick().0, inputs, self.seats_of(person))
    }

    pub fn give_input(&mut self, seat: Seat, input: Input, silent_ticks: u32) {
        self.authority.give(self.game.tick().0, seat, input, silent_ticks);
    }

    /// Only the inputs of the host's own seats count.
    pub fn tick(&mut self, mut inputs: Inputs, hook: &mut dyn TickHook) {
        let guests = SeatMask::of(|seat| self.person_in(seat).is_some_and(|person| person != PersonId::HOST));
        self.bots.play(&self.game, &mut inputs);
        self.authority.decide(&self.game, guests, &mut inputs);
        // What is stepped is exactly what is sent.
        let packed = inputs.map(packing::pack);
        let inputs = packed.map(packing::unpack);
        hook.before(&inputs);
        self.game.step(&inputs);
        hook.after(&self.game);
        self.history.push(packed);
        if packing::is_hashed(&self.game) {
            self.hash = (self.game.tick().0, self.game.hash().0);
        }
    }

    pub fn info_for(&self, person: PersonId) -> MatchInfo {
        let (id, setup) = (self.payroll.match_id(), Setup::clone(self.game.setup()));
        MatchInfo { id, epoch: self.epoch, setup, slots: self.slots_of(person), won_before: self.evening.won_before }
    }

    /// For a guest who has the first `confirmed` ticks.
    pub fn ticks_after(&self, confirmed: u32, slack: Option<i32>) -> ConfirmedTicks {
        let after = confirmed.min(self.game.tick().0);
        let runs =
            packing::runs(self.history[after as usize..].iter().copied().take(MOST_TICKS_PER_MESSAGE), MOST_RUNS);
        let (epoch, hash, paused) = (self.epoch, self.hash, self.paused);
        ConfirmedTicks {
            epoch,
            after,
            runs,
            hash,
            slack,
            paused,
            hurried: self.hurry.is_on(),
            stand_ins: self.stand_ins(),
        }
    }
}
