//! A room's match: the runner that steps it, and the history of its ticks that guests follow.

use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Inputs, MAX_SEATS, Match, Seat, Setup};

use super::authority::Authority;
use super::guests::Guests;
use crate::hook::{Chained, TickHook};
use crate::lobby::{Lobby, Member};
use crate::message::{ClientInputs, ConfirmedTicks, MOST_TICKS_PER_MESSAGE, MatchInfo};
use crate::packing::{self, Packed};
use crate::person::{PersonId, SeatMask};
use crate::reward::Reward;
use crate::runner::MatchRunner;

/// The most runs of equal inputs that fit in one datagram.
const MOST_RUNS: usize = 100;

#[derive(Clone, Debug)]
pub(super) struct HostedMatch {
    /// Counts the room's matches, so that a late packet about an earlier one is ignored.
    pub epoch: u32,
    pub runner: MatchRunner,
    pub paused: bool,
    pub is_rated: bool,
    /// Those who have left a rated match. If they come back, they watch the rest of it.
    pub conceded: Vec<PersonId>,
    /// For each seat, the room's frame from which it may emote again.
    pub next_emotes_at: [u64; MAX_SEATS],
    frames: u32,
    /// For each seat, the frames that a stand-in has played.
    frames_away: [u32; MAX_SEATS],
    authority: Authority,
    history: TickLog,
}

#[derive(Clone, Debug, Default)]
struct TickLog {
    inputs: Vec<Packed>,
    /// The latest tick that guests compare their state at, and the hash after it.
    hash: (u32, u64),
}

impl TickHook for TickLog {
    fn before(&mut self, inputs: &Inputs) {
        self.inputs.push(inputs.map(packing::pack));
    }

    fn after(&mut self, game: &Match) {
        if packing::is_hashed(game) {
            self.hash = (game.tick().0, game.hash().0);
        }
    }
}

impl HostedMatch {
    pub fn new(epoch: u32, runner: MatchRunner, is_rated: bool) -> HostedMatch {
        HostedMatch {
            epoch,
            runner,
            paused: false,
            next_emotes_at: [0; MAX_SEATS],
            is_rated,
            conceded: Vec::new(),
            frames: 0,
            frames_away: [0; MAX_SEATS],
            authority: Authority::default(),
            history: TickLog::default(),
        }
    }

    pub fn game(&self) -> &Match {
        self.runner.game()
    }

    pub fn is_running(&self) -> bool {
        !self.paused && self.runner.is_running()
    }

    pub fn person_in(&self, seat: Seat) -> Option<PersonId> {
        Some((*self.runner.owners().get(seat.index())?)?.person)
    }

    /// The seats that a person steers.
    pub fn seats_of(&self, person: PersonId) -> SeatMask {
        SeatMask::of(|seat| self.person_in(seat) == Some(person) && !self.conceded.contains(&person))
    }

    pub fn first_seat_of(&self, person: PersonId) -> Option<Seat> {
        self.seats_of(person).first()
    }

    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        self.runner.owners().iter().flatten().filter(|owner| !owner.is_agent()).map(|owner| owner.person)
    }

    /// Whether a person has pressed anything in one of their seats.
    pub fn has_pressed(&self, person: PersonId) -> bool {
        self.game().world().seats().any(|seat| self.person_in(seat) == Some(person) && self.authority.has_pressed(seat))
    }

    /// Whether a stand-in has played a seat for over half of the match so far.
    pub fn was_mostly_away(&self, seat: Seat) -> bool {
        self.frames_away[seat.index()] * 2 > self.frames
    }

    pub fn stand_ins(&self) -> SeatMask {
        self.authority.stand_ins()
    }

    /// `member` is the latecomer's seat in the lobby.
    pub fn hand_over(&mut self, latecomer: &Latecomer, member: &Member) {
        self.runner.hand_over(latecomer, member);
        self.authority.expect_inputs(latecomer.seat, self.runner.game().tick().0);
    }

    /// Returns how many ticks early the new inputs are.
    pub fn handle_inputs(&mut self, person: PersonId, inputs: &ClientInputs) -> Option<i32> {
        self.authority.handle_inputs(self.game().tick().0, inputs, self.seats_of(person))
    }

    /// Steps one frame's ticks. `own` gives the inputs of the host's seats, and `now` is the room's frame.
    pub fn run_frame(
        &mut self,
        mut own: impl FnMut(&Match) -> Inputs,
        (guests, now): (&mut Guests, u64),
        hook: &mut dyn TickHook,
        lobby: &mut Lobby,
    ) -> Vec<Reward> {
        self.frames += 1;
        let stand_ins = self.stand_ins();
        for (seat, frames) in Seat::first(MAX_SEATS).zip(&mut self.frames_away) {
            *frames += u32::from(stand_ins.contains(seat));
        }
        let guest_seats = SeatMask::of(|seat| self.person_in(seat).is_some_and(|person| person != PersonId::HOST));
        let people: Vec<Option<PersonId>> = self.game().world().seats().map(|seat| self.person_in(seat)).collect();
        let authority = &mut self.authority;
        let inputs_of_people = |game: &Match| {
            for (seat, input, silent_frames) in guests.poll_controllers(game, &people, now) {
                authority.handle_controller_input(game.tick().0, seat, input, silent_frames);
            }
            let mut inputs = own(game);
            authority.decide(game, guest_seats, &mut inputs);
            inputs
        };
        self.runner.run_frame(inputs_of_people, &mut Chained { first: &mut self.history, next: hook }, lobby)
    }

    pub fn info_for(&self, person: PersonId) -> MatchInfo {
        MatchInfo {
            id: self.runner.id(),
            epoch: self.epoch,
            setup: Setup::clone(self.game().setup()),
            slots: if self.conceded.contains(&person) { Vec::new() } else { self.runner.slots_of(person) },
            won_before: self.runner.won_before(),
            is_rated: self.is_rated,
        }
    }

    /// The message for a guest who has the first `confirmed` ticks, but for what it says of their link.
    pub fn ticks_after(&self, person: PersonId, confirmed: u32) -> ConfirmedTicks {
        let now = self.game().tick().0;
        let after = confirmed.min(now);
        let unsent = self.history.inputs[after as usize..].iter().copied().take(MOST_TICKS_PER_MESSAGE);
        let runs = packing::runs(unsent, MOST_RUNS);
        let is_up_to_date = after + runs.iter().map(|&(count, _)| u32::from(count)).sum::<u32>() == now;
        let others = self.game().world().seats().filter(|&seat| is_up_to_date && self.person_in(seat) != Some(person));
        ConfirmedTicks {
            epoch: self.epoch,
            after,
            runs,
            early: others.filter_map(|seat| self.authority.early_inputs(now, seat)).collect(),
            hash: self.history.hash,
            paused: self.paused,
            fast_forwarding: self.runner.is_fast_forwarding(),
            stand_ins: self.stand_ins(),
            ..ConfirmedTicks::default()
        }
    }
}
