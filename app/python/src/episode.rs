//! One round, from its start until every agent knows how it has fared.

use powderkeg_replay::Recording;
use powderkeg_sim::{Bots, Direction, Input, Inputs, MAX_SEATS, Match, RoundResult, Seat, Setup};

use crate::counts::{self, Count};
use crate::ground::GroundPlanes;
use crate::memory::prefetch;
use crate::rules::EnvRules;

pub const ACTIONS: [&str; 7] = ["stand", "up", "down", "left", "right", "bomb", "item"];

/// `action` is an index into [`ACTIONS`].
fn input_for(action: u8) -> Input {
    let way = [None, Some(Direction::Up), Some(Direction::Down), Some(Direction::Left), Some(Direction::Right)];
    let mut input = Input::walking(way.get(usize::from(action)).copied().flatten());
    (input.bomb, input.item) = (action == 5, action == 6);
    input
}

/// One round of Battle, with the bots that play in it and enough history to write its replay.
pub struct Episode {
    pub game: Match,
    pub ground: GroundPlanes,
    bots: Bots,
    /// Every action so far, step by step and then agent by agent. The bots' inputs can be recomputed from them.
    actions: Vec<u8>,
    /// For each agent, whether its team's result is still undecided.
    pub playing: [bool; MAX_SEATS],
    pub is_truncated: bool,
}

impl Episode {
    pub fn new(rules: &EnvRules, seed: u64) -> Episode {
        let game = rules.start(seed);
        let playing = std::array::from_fn(|seat| seat < rules.agents);
        let (ground, bots) = (GroundPlanes::default(), Bots::new(&game));
        Episode { game, ground, bots, actions: Vec::new(), playing, is_truncated: false }
    }

    /// Asks the processor to load what a step reads outside the episode itself.
    pub fn prefetch(&self) {
        let world = self.game.world();
        world.players.iter().for_each(|player| prefetch(&world.grid[player.tile()]));
        prefetch(&world.bombs[..]);
        prefetch(&world.explosions[..]);
        prefetch(self.ground.bytes());
        prefetch(self.game.setup().as_ref());
        prefetch(&self.actions[self.actions.len().saturating_sub(1)..]);
    }

    pub fn is_terminated(&self) -> bool {
        !self.playing.contains(&true)
    }

    /// Plays one step. Each slice has an entry or a row for each agent, and `rewards` and `counts` must start as zeros.
    pub fn step(&mut self, rules: &EnvRules, actions: &[u8], rewards: &mut [f32], counts: &mut [i32]) {
        self.step_observed(rules, actions, rewards, counts, |_| {});
    }

    fn step_observed(
        &mut self,
        rules: &EnvRules,
        actions: &[u8],
        rewards: &mut [f32],
        counts: &mut [i32],
        mut on_tick: impl FnMut(&Inputs),
    ) {
        let mut inputs = Inputs::default();
        for ((input, &action), _) in inputs.iter_mut().zip(actions).zip(self.playing).filter(|it| it.1) {
            *input = input_for(action);
        }
        self.add_points(counts, -1);
        for _ in 0..rules.ticks {
            self.tick(&mut inputs, counts);
            on_tick(&inputs);
            if !self.game.phase().is_live() {
                break;
            }
            inputs.iter_mut().for_each(|input| (input.bomb, input.item) = (false, false));
        }
        self.add_points(counts, 1);
        for (seat, reward) in Seat::first(MAX_SEATS).zip(rewards) {
            if let Some(result) = self.result(seat).filter(|_| self.playing[seat.index()]) {
                self.playing[seat.index()] = false;
                *reward = match result {
                    RoundResult::Won => 1.0,
                    RoundResult::Lost => -1.0,
                    RoundResult::Draw => 0.0,
                };
            }
        }
        self.actions.extend(actions);
        let steps = (self.actions.len() / rules.agents) as u32;
        self.is_truncated = !self.is_terminated() && rules.max_steps == Some(steps);
    }

    fn tick(&mut self, inputs: &mut Inputs, counts: &mut [i32]) {
        self.bots.play(&self.game, inputs);
        self.game.step(inputs);
        if self.game.world().last_events().next().is_some() {
            for (seat, counts) in Seat::first(MAX_SEATS).zip(counts.chunks_mut(counts::NAMES.len())) {
                counts::add(&self.game, seat, counts);
            }
        }
    }

    fn add_points(&self, counts: &mut [i32], sign: i32) {
        for (player, counts) in self.game.world().players.iter().zip(counts.chunks_mut(counts::NAMES.len())) {
            counts[Count::Points as usize] += sign * player.points as i32;
        }
    }

    /// A team that is out for good has lost, however the others' fight ends.
    fn result(&self, seat: Seat) -> Option<RoundResult> {
        let world = self.game.world();
        let is_out = || !world.is_team_in_play(world.player(seat).team);
        self.game.view(seat).round_result().or_else(|| is_out().then_some(RoundResult::Lost))
    }

    /// Plays the episode again to record it. A decided round is played on to the match's end, so that the viewer shows
    /// who won.
    pub fn replay(&self, rules: &EnvRules) -> String {
        let mut recording = Recording::new(Setup::clone(self.game.setup())).expect("the setup has made a match");
        let mut again = Episode::new(rules, self.game.setup().seed);
        let mut rewards = [0.0; MAX_SEATS];
        for actions in self.actions.chunks(rules.agents) {
            again.step_observed(rules, actions, &mut rewards[..rules.agents], &mut [], |inputs| recording.step(inputs));
        }
        while recording.game().view(Seat(0)).round_result().is_some_and(|it| it != RoundResult::Draw)
            && !recording.game().is_over()
        {
            recording.step(&Inputs::default());
        }
        recording.text()
    }
}
