//! Starts a match on this machine, or starts it again.

use powderkeg_net::MatchStart;
use powderkeg_sim::{Match, Setup};

use super::Session;
use crate::device::Device;
use crate::online::Online;
use crate::outbox::{Outbox, Record};
use crate::play::Play;
use crate::seating::Seating;

impl Session {
    pub(super) fn next_seed(&mut self) -> u64 {
        self.screens().2.next_seed()
    }

    pub(super) fn start_classic(&mut self, by: Device, outbox: &mut dyn Outbox) {
        let (mut setup, profile) = (Setup::classic(self.next_seed()), self.options.profiles.chosen());
        (setup.seats[0].name, setup.seats[0].outfit) = (Some(profile.name), profile.outfit);
        match Match::new(setup) {
            Ok(game) => self.begin(game, Seating(vec![Some(by)]), false, outbox),
            Err(error) => self.tell(error.brief()),
        }
    }

    pub(super) fn restart(&mut self, outbox: &mut dyn Outbox) {
        match self.online.as_mut().and_then(Online::room_mut) {
            Some(room) => room.restart(),
            None => self.play_again(Setup::clone(self.play.game.setup()), outbox),
        }
    }

    pub(super) fn retry_stage(&mut self, outbox: &mut dyn Outbox) {
        if let Some(room) = self.online.as_mut().and_then(Online::room_mut) {
            room.retry_stage();
        } else if let Some(setup) = self.play.game.retry_setup() {
            self.play_again(setup, outbox);
        }
    }

    fn play_again(&mut self, mut setup: Setup, outbox: &mut dyn Outbox) {
        let is_restart = setup == **self.play.game.setup();
        setup.seed = self.next_seed();
        // The profiles may have been changed since the match began.
        let seats = setup.seats.iter_mut().zip(&self.play.earners).zip(&self.play.seating.0);
        for ((seat, earner), _) in seats.filter(|(_, device)| device.is_some()) {
            seat.name.clone_from(earner);
            if let Some(profile) = earner.as_deref().and_then(|name| self.options.profiles.get(name)) {
                seat.outfit = profile.outfit.clone();
            }
        }
        let game = Match::new(setup).expect("a setup that made a match makes one with any seed");
        let (evening, has_agents) = (self.play.evening.rematch(&self.play.game), self.play.has_agents);
        self.begin(game, self.play.seating.clone(), is_restart, outbox);
        (self.play.evening, self.play.has_agents) = (evening, has_agents);
    }

    pub(super) fn begin(&mut self, game: Match, seating: Seating, is_restart: bool, outbox: &mut dyn Outbox) {
        self.enter(MatchStart::of(&game, None, is_restart), outbox);
        self.play = Play::new(self.options.next_match_id.take(), game, seating);
    }

    /// Leaves the match in hand for a new one, here or in a room.
    pub(super) fn enter(&mut self, start: MatchStart, outbox: &mut dyn Outbox) {
        self.pay_outstanding(outbox);
        if let Some(hash) = start.previous.or_else(|| (!self.play.is_placeholder).then(|| self.play.game.hash())) {
            outbox.record(if start.is_restart { Record::Hash(hash) } else { Record::Leave(hash) });
        }
        outbox.record(Record::Start(start.setup));
        self.stack.rebase(Vec::new());
        self.options.wait_for_player = false;
        self.devices.controls.forget_taps(|_| true);
    }
}
