//! A match that is played on this machine alone.

use std::sync::Arc;

use powderkeg_net::{
    Lobby, MatchId, MatchRunner, MatchStart, Owner, Payment, PersonId, Rematch, Reward, Slot, TickHook,
};
use powderkeg_sim::{Match, Setup};

use super::event::ActivityEvent;
use crate::controls::InputBuffer;
use crate::device::Device;
use crate::party::{self, Earners};
use crate::profile::{HighScore, Profile};
use crate::run::{LoadedRun, Run, RunSummary};
use crate::seating::Seating;

#[derive(Debug)]
pub(crate) struct LocalMatch {
    pub runner: MatchRunner,
    pub seating: Seating,
    /// A match earns nothing until this is set.
    pub earners: Earners,
    /// All that each seat has been paid.
    paid: Vec<Reward>,
    is_try_out: bool,
    events: Vec<ActivityEvent>,
}

impl LocalMatch {
    pub fn new(runner: MatchRunner) -> LocalMatch {
        let (game, seating) = (runner.game(), Seating::of_slots(runner.slots_of(PersonId::HOST)));
        let events = vec![ActivityEvent::Started(MatchStart::of(game, None, false))];
        LocalMatch { runner, seating, earners: Earners::default(), paid: Vec::new(), is_try_out: false, events }
    }

    pub fn continued(loaded: Arc<LoadedRun>) -> LocalMatch {
        let Run { match_id, owners, earners, paid, .. } = loaded.run.clone();
        let runner = MatchRunner::new(match_id, loaded.game.clone(), owners);
        LocalMatch { earners, paid, events: vec![ActivityEvent::Continued(loaded)], ..LocalMatch::new(runner) }
    }

    /// Marks the match as the editor's map, which is neither a run nor kept among the replays.
    pub fn trying_out(mut self) -> LocalMatch {
        self.is_try_out = true;
        self.events.push(ActivityEvent::TryingOut);
        self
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
        let milestone = |game: &Match| (game.tick().0 > 0, game.world_number(), game.phase());
        let before = milestone(self.runner.game());
        let rewards = self.runner.run_frame(|game| self.seating.read(game, controls), hook, lobby);
        let has_earned = !rewards.is_empty();
        self.report(rewards);
        if has_earned || milestone(self.runner.game()) != before {
            self.report_run();
        }
        has_ticked
    }

    /// The device of each seat that a person plays.
    pub fn slots(&self) -> Vec<Option<Slot>> {
        self.runner.slots_of(PersonId::HOST)
    }

    /// Gives the seats these profiles' names and outfits, and has them earn for those. Call it before the first tick.
    #[must_use]
    pub fn played_by(self, profiles: &[Option<Profile>]) -> LocalMatch {
        let mut setup = Setup::clone(self.runner.game().setup());
        party::dress_match(&mut setup, profiles);
        let game = Match::new(setup).unwrap_or_else(|_| self.runner.game().clone());
        let runner = MatchRunner::new(self.runner.id(), game, self.runner.owners().to_vec());
        LocalMatch { earners: Earners::of(profiles), ..LocalMatch::new(runner) }
    }

    /// Plays the match again, with these profiles in the seats that have earned for one.
    pub fn rematch(&mut self, from: Rematch, seed: u64, next_id: &mut MatchId, mut profiles: Vec<Option<Profile>>) {
        for (seat, profile) in self.runner.game().world().seats().zip(&mut profiles) {
            profile.take_if(|_| self.earners.of_seat(seat).is_none());
        }
        let adjust = |setup: &mut Setup| {
            setup.reseed(seed);
            party::dress_match(setup, &profiles);
        };
        if let Some((runner, is_restart)) = self.runner.rematch(from, next_id, adjust) {
            self.pay_outstanding();
            self.events.push(ActivityEvent::Started(MatchStart::of(
                runner.game(),
                Some(self.runner.game()),
                is_restart,
            )));
            self.runner = runner;
            self.earners = Earners::of(&profiles);
            self.paid.clear();
        }
    }

    /// What a game of Classic has put on its profile's list so far.
    pub fn saved_score(&self) -> Option<HighScore> {
        HighScore::of(self.paid.first()?.earnings.achievement.as_ref()?)
    }

    /// Reports what has been earned since the last round, stage or level ended.
    pub fn pay_outstanding(&mut self) {
        let rewards = self.runner.poll_outstanding();
        self.report(rewards);
        self.report_run();
    }

    fn report(&mut self, rewards: Vec<Reward>) {
        for reward in rewards {
            if let Some(earner) = self.earners.of_seat(reward.seat) {
                match self.paid.iter_mut().find(|earlier| earlier.seat == reward.seat) {
                    Some(earlier) => _ = Payment::settle(earlier, &reward),
                    None => self.paid.push(reward.clone()),
                }
                self.events.push(ActivityEvent::Earned(earner.clone(), reward, self.earners.seated()));
            }
        }
    }

    /// An agent's program does not outlast the game, so a match with one cannot be continued.
    fn report_run(&mut self) {
        let (game, owners) = (self.runner.game(), self.runner.owners());
        let has_agents = owners.iter().flatten().any(|owner| owner.is_agent());
        let is_kept = game.tick().0 > 0 && self.seating.has_people() && !has_agents && !self.is_try_out;
        let run = RunSummary::of(game).filter(|_| is_kept).map(|summary| Run {
            match_id: self.runner.id(),
            summary,
            owners: owners.to_vec(),
            earners: self.earners.clone(),
            paid: self.paid.clone(),
        });
        self.events.push(ActivityEvent::RunChanged(run));
    }

    pub fn poll_events(&mut self) -> Vec<ActivityEvent> {
        std::mem::take(&mut self.events)
    }
}
