//! The match runner: steps one match frame by frame, on this machine alone or in a room.

use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Bots, Inputs, MAX_SEATS, Match, Seat, Setup};
use powderkeg_timing::Part;

use crate::fast_forward::{FAST_TICKS_PER_FRAME, can_fast_forward};
use crate::forfeit::{Forfeits, SeatOutcome};
use crate::hook::{self, AgentSeats, TickHook};
use crate::lobby::{Denied, Lobby, Member};
use crate::person::{Owner, PersonId, SeatMask, Slot};
use crate::reward::{MatchId, Payroll, Reward};
use crate::win_tally::{MatchesWon, WinTally};

/// Holds a match with all that goes on around its rules: the bots and agents, the rewards, the fast-forward and the
/// tally of wins.
///
/// Call [`MatchRunner::run_frame`] sixty times a second, and pay the rewards that it returns. When the match is left,
/// pay [`MatchRunner::poll_outstanding`] too. [`MatchRunner::rematch`] makes the runner of the next match.
#[derive(Clone, Debug)]
pub struct MatchRunner {
    game: Match,
    /// Who plays each seat. A bot's seat has no owner, until a latecomer takes it in a cup.
    owners: Vec<Option<Owner>>,
    bots: Bots,
    agent_seats: AgentSeats,
    has_agents: bool,
    payroll: Payroll,
    is_fast_forwarding: bool,
    tally: WinTally,
    forfeits: Forfeits,
    /// Whether the next tick confirms, which takes Classic from a cleared level to the next.
    must_confirm: bool,
}

/// Where a match is played again from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    FromStart,
    /// From the stage in which a campaign was lost. No other match can restart so.
    FromLostStage,
}

impl MatchRunner {
    /// Runs a match that no lobby has arranged.
    pub fn new(id: MatchId, game: Match, owners: Vec<Option<Owner>>) -> MatchRunner {
        let seat_of_agent =
            |number: usize| Seat::first(owners.len()).find(|seat| owners[seat.index()] == Some(Owner::agent(number)));
        MatchRunner {
            bots: Bots::new(&game),
            agent_seats: std::array::from_fn::<_, MAX_SEATS, _>(seat_of_agent),
            has_agents: owners.iter().flatten().any(|owner| owner.is_agent()),
            game,
            owners,
            payroll: Payroll::new(id),
            is_fast_forwarding: false,
            tally: WinTally::default(),
            forfeits: Forfeits::default(),
            must_confirm: false,
        }
    }

    /// Goes on with a match from any tick, with one person in `seat` and a bot in every other, whatever its setup says.
    pub fn taken_over(id: MatchId, game: Match, seat: Seat, owner: Owner) -> MatchRunner {
        let owners = game.world().seats().map(|other| (other == seat).then_some(owner)).collect();
        MatchRunner { bots: Bots::against(seat, &game), ..MatchRunner::new(id, game, owners) }
    }

    /// Starts the match that a lobby has arranged. The id is taken only if that succeeds.
    pub fn start(lobby: &mut Lobby, by: PersonId, seed: u64, next_id: &mut MatchId) -> Result<MatchRunner, Denied> {
        MatchRunner::start_without(&[], lobby, by, seed, next_id)
    }

    /// Like [`MatchRunner::start`], but the `absent` do not play. They keep their seats in the lobby.
    pub(crate) fn start_without(
        absent: &[PersonId],
        lobby: &mut Lobby,
        by: PersonId,
        seed: u64,
        next_id: &mut MatchId,
    ) -> Result<MatchRunner, Denied> {
        let (game, members) = lobby.start(by, seed, absent)?;
        let owners = members.iter().map(|member| member.owner).collect();
        Ok(MatchRunner { tally: WinTally::of(&members), ..MatchRunner::new(next_id.take(), game, owners) })
    }

    /// The runner of a new match with the same seats, and whether that is a plain restart of this one. `adjust` gives it
    /// its seed, and may change names and outfits.
    pub fn rematch(
        &self,
        from: Rematch,
        next_id: &mut MatchId,
        adjust: impl FnOnce(&mut Setup),
    ) -> Option<(MatchRunner, bool)> {
        let mut setup = match from {
            Rematch::FromStart => Setup::clone(self.game.setup()),
            Rematch::FromLostStage => self.game.retry_setup()?,
        };
        let is_restart = setup == **self.game.setup();
        adjust(&mut setup);
        let game = Match::new(setup).expect("a setup that made a match makes one with any seed");
        let runner = MatchRunner::new(next_id.take(), game, self.owners.clone());
        Some((MatchRunner { tally: self.tally.rematch(&self.game), ..runner }, is_restart))
    }

    /// Takes a seat from its bot. `member` is the latecomer's seat in the lobby.
    pub(crate) fn hand_over(&mut self, latecomer: &Latecomer, member: &Member) {
        self.game.hand_over(latecomer);
        self.owners[latecomer.seat.index()] = member.owner;
        self.bots = Bots::new(&self.game);
        self.tally.hand_over(latecomer.seat, member);
    }

    pub fn id(&self) -> MatchId {
        self.payroll.match_id()
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    pub fn owners(&self) -> &[Option<Owner>] {
        &self.owners
    }

    /// The device that a person plays each seat with. The host's agents are not its devices.
    pub fn slots_of(&self, person: PersonId) -> Vec<Option<Slot>> {
        self.owners.iter().map(|owner| Owner::slot_of(owner.filter(|it| !it.is_agent()), person)).collect()
    }

    /// How many matches each seat had won when this one began.
    pub fn won_before(&self) -> MatchesWon {
        self.tally.won_before
    }

    pub fn is_fast_forwarding(&self) -> bool {
        self.is_fast_forwarding
    }

    /// Fast-forward can be switched on only in a round in which every person is out.
    pub fn set_fast_forward(&mut self, is_wanted: bool) {
        self.is_fast_forwarding = is_wanted && can_fast_forward(&self.game);
    }

    pub fn confirm(&mut self) {
        self.must_confirm = true;
    }

    /// Whether the next frame has a tick.
    pub fn is_running(&self) -> bool {
        !self.game.is_settled() || self.must_confirm
    }

    /// Steps one frame's ticks, and returns what they have earned. `people` gives each tick's inputs for the seats of
    /// people. A win is added to the tally in `lobby`, if the match was started from that.
    pub fn run_frame(
        &mut self,
        mut people: impl FnMut(&Match) -> Inputs,
        hook: &mut dyn TickHook,
        lobby: &mut Lobby,
    ) -> Vec<Reward> {
        let mut rewards = Vec::new();
        let mut ticks = 0;
        while self.is_running() && (ticks == 0 || (self.is_fast_forwarding && ticks < FAST_TICKS_PER_FRAME)) {
            self.tick(people(&self.game), hook);
            self.forfeits.follow(&self.game);
            self.count_win(lobby);
            rewards.append(&mut self.payroll.after_tick(&self.game));
            // The fast-forward ends with the round, or when a person is back in.
            self.set_fast_forward(self.is_fast_forwarding);
            ticks += 1;
        }
        let mut rewards = self.of_people(rewards);
        let feats = self.payroll.new_feats(&self.game).into_iter();
        rewards.extend(feats.filter(|it| self.is_person(it.seat) && !self.outcome(it.seat).has_forfeited));
        rewards
    }

    fn tick(&mut self, mut inputs: Inputs, hook: &mut dyn TickHook) {
        self.ask_agents(&mut inputs, hook);
        match hook.stopwatch() {
            Some(stopwatch) => {
                stopwatch.time(Part::Bots, |watch| self.bots.play_watched(&self.game, &mut inputs, watch))
            }
            None => self.bots.play(&self.game, &mut inputs),
        }
        inputs[0].confirm = std::mem::take(&mut self.must_confirm);
        let was_over = self.game.is_over();
        hook::step(&mut self.game, &inputs, hook);
        // Agents are told the result at once, since the game may be closed before another tick.
        if self.game.is_over() && !was_over {
            self.ask_agents(&mut Inputs::default(), hook);
        }
    }

    fn ask_agents(&self, inputs: &mut Inputs, hook: &mut dyn TickHook) {
        if self.has_agents {
            hook::timed(hook, Part::Agents, |hook| hook.ask_agents(&self.game, &self.agent_seats, inputs));
        }
    }

    /// What has been earned since the last round, stage or level ended.
    pub fn poll_outstanding(&mut self) -> Vec<Reward> {
        let rewards = self.payroll.outstanding(&self.game);
        self.of_people(rewards)
    }

    fn count_win(&mut self, lobby: &mut Lobby) {
        if let Some(winners) = self.forfeits.winners() {
            self.tally.count(winners, lobby);
        }
    }

    pub fn outcome(&self, seat: Seat) -> SeatOutcome {
        self.forfeits.outcome(&self.game, seat)
    }

    pub(crate) fn forfeits(&self) -> &Forfeits {
        &self.forfeits
    }

    pub(crate) fn set_forfeited(&mut self, seats: SeatMask) {
        self.forfeits.set(seats);
    }

    /// Decides a Battle that is not over among those who have stayed, and returns everyone's last rewards.
    pub(crate) fn decide_by_forfeit(&mut self, lobby: &mut Lobby) -> Vec<Reward> {
        self.forfeits.decide(&self.game);
        self.count_win(lobby);
        self.rewards_of(SeatMask::of(|_| true))
    }

    /// All that these seats have earned, whether or not it has been paid.
    pub(crate) fn rewards_of(&mut self, seats: SeatMask) -> Vec<Reward> {
        let reward = |seat: Seat| Reward::so_far(self.id(), &self.game, seat);
        let rewards = self.game.world().seats().filter(|&seat| seats.contains(seat)).map(reward).collect();
        self.of_people(rewards)
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.owners[seat.index()].is_some_and(|owner| !owner.is_agent())
    }

    /// Bots and agents earn nothing.
    fn of_people(&mut self, mut rewards: Vec<Reward>) -> Vec<Reward> {
        rewards.retain(|reward| self.is_person(reward.seat));
        rewards.iter_mut().for_each(|reward| self.forfeits.adjust(&self.game, reward));
        rewards
    }
}
