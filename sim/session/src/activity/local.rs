//! A match that is played on this machine alone.

use powderkeg_net::{Lobby, MatchId, MatchRunner, MatchStart, Owner, PersonId, Rematch, Reward, TickHook};
use powderkeg_sim::{Match, Setup};

use super::event::ActivityEvent;
use crate::controls::InputBuffer;
use crate::device::Device;
use crate::profile::Profiles;
use crate::seating::Seating;

#[derive(Debug)]
pub(crate) struct LocalMatch {
    pub runner: MatchRunner,
    pub seating: Seating,
    /// The profile that each seat earns for. It follows one that is renamed or deleted during the match.
    earners: Vec<Option<String>>,
    events: Vec<ActivityEvent>,
}

impl LocalMatch {
    pub fn new(runner: MatchRunner) -> LocalMatch {
        let (game, seating) = (runner.game(), Seating::of_slots(runner.slots_of(PersonId::HOST)));
        let earner = |seat| seating.device(seat).and(game.setup().seats[seat.index()].name.clone());
        let earners = game.world().seats().map(earner).collect();
        let events = vec![ActivityEvent::Started(MatchStart::of(game, None, false))];
        LocalMatch { runner, seating, earners, events }
    }

    /// For a match that no lobby has arranged. Of the seats that are not bots', the last go to so many agents, and each
    /// of the others to the device that `device_for` gives for its index.
    pub fn seated(id: MatchId, game: Match, agents: usize, device_for: impl Fn(u8) -> Device) -> LocalMatch {
        let people = game.setup().people() - agents;
        let mut owners = vec![None; game.setup().seats.len()];
        let taken = game.setup().seats.iter().enumerate().filter(|(_, seat)| seat.bot.is_none());
        for (number, (index, _)) in taken.enumerate() {
            let person = Owner { person: PersonId::HOST, slot: device_for(index as u8).slot() };
            owners[index] = Some(number.checked_sub(people).map_or(person, Owner::agent));
        }
        LocalMatch::new(MatchRunner::new(id, game, owners))
    }

    /// Lets a frame pass, and says whether the match ticked. A win is added to the tally in `lobby`.
    pub fn advance(&mut self, controls: &mut InputBuffer, hook: &mut dyn TickHook, lobby: &mut Lobby) -> bool {
        let has_ticked = self.runner.is_running();
        let rewards = self.runner.run_frame(|game| self.seating.read(game, controls), hook, lobby);
        self.report(rewards);
        has_ticked
    }

    /// Plays the match again. Each person's seat has their profile as it is now.
    pub fn rematch(&mut self, from: Rematch, seed: u64, next_id: &mut MatchId, profiles: &Profiles) {
        let adjust = |setup: &mut Setup| {
            setup.seed = seed;
            for seat in self.runner.game().world().seats().filter(|&seat| self.seating.device(seat).is_some()) {
                let (earner, seat) = (&self.earners[seat.index()], &mut setup.seats[seat.index()]);
                seat.name.clone_from(earner);
                if let Some(profile) = earner.as_deref().and_then(|name| profiles.get(name)) {
                    seat.outfit = profile.outfit.clone();
                }
            }
        };
        if let Some((runner, is_restart)) = self.runner.rematch(from, next_id, adjust) {
            self.pay_outstanding();
            self.events.push(ActivityEvent::Started(MatchStart::of(
                runner.game(),
                Some(self.runner.game()),
                is_restart,
            )));
            self.runner = runner;
        }
    }

    /// The seats that earned for one profile now earn for another, or for none.
    pub fn rename_earner(&mut self, from: &str, to: Option<&str>) {
        for earner in self.earners.iter_mut().filter(|earner| earner.as_deref() == Some(from)) {
            *earner = to.map(str::to_owned);
        }
    }

    /// Reports what has been earned since the last round, stage or level ended.
    pub fn pay_outstanding(&mut self) {
        let rewards = self.runner.poll_outstanding();
        self.report(rewards);
    }

    fn report(&mut self, rewards: Vec<Reward>) {
        for reward in rewards {
            if let Some(name) = self.earners[reward.seat.index()].clone() {
                self.events.push(ActivityEvent::Earned { name, reward });
            }
        }
    }

    pub fn poll_events(&mut self) -> Vec<ActivityEvent> {
        std::mem::take(&mut self.events)
    }
}
