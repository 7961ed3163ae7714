//! A match that is played on this machine alone.

use std::sync::Arc;

use powderkeg_net::{
    Lobby, MatchId, MatchRunner, MatchStart, Owner, Payment, PersonId, Rematch, Reward, Slot, TickHook,
};
use powderkeg_sim::{Match, Seat, Setup, Ticks, daily};

use super::daily::DailyAttempt;
use super::event::ActivityEvent;
use crate::controls::InputBuffer;
use crate::device::Device;
use crate::history::MatchHistory;
use crate::knockouts::Knockout;
use crate::party::{self, Earners};
use crate::profile::{DailyRun, HighScore, Profile};
use crate::review::TakeOver;
use crate::run::{LoadedRun, Run, RunSummary};
use crate::seating::Seating;
use crate::tape::Tape;

/// For how long after a knockout its review is offered to a player who is back in.
const FRESH: Ticks = Ticks::seconds(6);

#[derive(Debug)]
pub(crate) struct LocalMatch {
    pub runner: MatchRunner,
    pub seating: Seating,
    /// A match earns nothing until this is set.
    pub earners: Earners,
    pub daily: Option<DailyAttempt>,
    /// All that each seat has been paid.
    paid: Vec<Reward>,
    pub(super) is_try_out: bool,
    /// None if the match was already under way when the session got it.
    history: Option<MatchHistory>,
    tried: Option<Box<Try>>,
    events: Vec<ActivityEvent>,
}

/// A try: a match that a person has taken over in the middle, from a review or a replay.
#[derive(Debug)]
struct Try {
    from: TakeOver,
    owner: Owner,
    /// It stands still until the first press, so that its player can find themselves.
    is_waiting: bool,
}

fn history_of(game: &Match) -> Option<MatchHistory> {
    (game.tick().0 == 0).then(|| MatchHistory::new(Tape::new(game.clone()), game))
}

impl LocalMatch {
    pub fn new(runner: MatchRunner) -> LocalMatch {
        let (game, seating) = (runner.game(), Seating::of_slots(runner.slots_of(PersonId::HOST)));
        let events = vec![ActivityEvent::Started(MatchStart::of(game, None, false))];
        let daily = DailyAttempt::of(game).filter(|_| seating.has_people());
        let (history, earners) = (history_of(game), Earners::default());
        LocalMatch {
            runner,
            seating,
            daily,
            earners,
            paid: Vec::new(),
            is_try_out: false,
            history,
            tried: None,
            events,
        }
    }

    pub fn continued(loaded: Arc<LoadedRun>) -> LocalMatch {
        let Run { match_id, owners, earners, paid, .. } = loaded.run.clone();
        let runner = MatchRunner::new(match_id, loaded.game.clone(), owners);
        let history = Some(MatchHistory::new(loaded.tape.match_up_to(loaded.tape.length()), &loaded.game));
        LocalMatch { earners, paid, history, events: vec![ActivityEvent::Continued(loaded)], ..LocalMatch::new(runner) }
    }

    /// Begins a try. It pays nobody and cannot be continued, so only its replay is kept.
    pub fn taken_over(id: MatchId, from: TakeOver, device: Device) -> LocalMatch {
        let owner = Owner { person: PersonId::HOST, slot: device.slot() };
        LocalMatch::of_try(id, Try { from, owner, is_waiting: true })
    }

    fn of_try(id: MatchId, tried: Try) -> LocalMatch {
        let TakeOver { tape, game, seat } = &tried.from;
        let runner = MatchRunner::taken_over(id, game.clone(), *seat, tried.owner);
        let history = Some(MatchHistory::new(tape.clone(), game));
        LocalMatch { history, daily: None, tried: Some(tried.into()), events: Vec::new(), ..LocalMatch::new(runner) }
    }

    pub fn try_again(&mut self) {
        if let Some(tried) = self.tried.take() {
            *self = LocalMatch::of_try(self.runner.id(), Try { is_waiting: true, ..*tried });
        }
    }

    pub fn is_a_try(&self) -> bool {
        self.tried.is_some()
    }

    pub fn is_waiting(&self) -> bool {
        self.tried.as_ref().is_some_and(|tried| tried.is_waiting)
    }

    pub fn history(&self) -> Option<&MatchHistory> {
        self.history.as_ref()
    }

    /// The last knockout of each person. The editor's try-out has none to review.
    pub fn knockouts(&self) -> impl Iterator<Item = Knockout> {
        let all = self.history.iter().filter(|_| !self.is_try_out).flat_map(MatchHistory::knockouts);
        all.filter(|knockout| self.seating.device(knockout.seat).is_some())
    }

    /// Whether a person has just been knocked out, or is still out.
    pub fn has_fresh_knockout(&self) -> bool {
        let game = self.runner.game();
        self.knockouts().any(|it| game.tick().0 < it.out + FRESH.0 || !game.world().player(it.seat).is_in())
    }

    /// Whether stopping the match would take nobody by surprise: one person plays alone, or none of them is playing now.
    pub fn can_stop_unasked(&self) -> bool {
        let game = self.runner.game();
        let mut people = game.world().players.iter().filter(|player| self.seating.device(player.seat).is_some());
        self.seating.people() == 1 || !game.phase().is_live() || people.all(|it| !it.is_in() && it.cart.is_none())
    }

    /// Marks the match as the editor's map, which is neither a run nor kept among the replays.
    pub fn trying_out(mut self) -> LocalMatch {
        self.is_try_out = true;
        self.events.push(ActivityEvent::TryingOut);
        self
    }

    /// For a match that no lobby has arranged. Of the seats that are not bots', the last `agents` go to agents. Each
    /// of the others goes to the device that `device_for` gives for its index.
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
        if let Some(tried) = &mut self.tried {
            tried.is_waiting &= !controls.is_any_pressed();
        }
        if self.is_waiting() {
            return false;
        }
        let has_ticked = self.runner.is_running();
        let milestone = |game: &Match| (game.tick().0 > 0, game.world_number(), game.phase());
        let before = milestone(self.runner.game());
        let mut ends_daily = false;
        let people = |game: &Match| {
            let inputs = self.seating.read(game, controls);
            ends_daily |= self.daily.as_mut().is_some_and(|attempt| attempt.note(inputs[0]));
            inputs
        };
        let rewards = match &mut self.history {
            Some(history) => self.runner.run_frame(people, &mut history.hook(hook), lobby),
            None => self.runner.run_frame(people, hook, lobby),
        };
        if ends_daily {
            self.report_daily();
        }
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
            self.history = history_of(runner.game());
            let ghost = self.daily.take().and_then(|attempt| attempt.ghost).map(|ghost| ghost.run);
            self.daily =
                DailyAttempt::of(runner.game()).filter(|_| self.seating.has_people()).map(|it| it.against(ghost));
            self.runner = runner;
            self.earners = Earners::of(&profiles);
            self.paid.clear();
        }
    }

    /// The score that this game of Classic has put among its profile's high scores so far.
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

    /// A run in which nothing was scored keeps no streak.
    fn report_daily(&mut self) {
        let score = self.runner.game().standing().score;
        if let Some(DailyAttempt { day, counts: true, code: Some(code), .. }) = &self.daily
            && let Some(earner) = self.earners.of_seat(Seat(0)).filter(|_| score > 0)
        {
            let run = DailyRun { day: *day, version: daily::VERSION, score, code: code.clone() };
            self.events.push(ActivityEvent::DailyDone(earner.clone(), run));
        }
    }

    /// An agent's program does not outlast the game, so a match with one cannot be continued.
    fn report_run(&mut self) {
        let (game, owners) = (self.runner.game(), self.runner.owners());
        let has_agents = owners.iter().flatten().any(|owner| owner.is_agent());
        let is_kept =
            game.tick().0 > 0 && self.seating.has_people() && !has_agents && !self.is_try_out && !self.is_a_try();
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
