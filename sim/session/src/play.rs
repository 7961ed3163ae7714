//! A match that is played on this machine alone.

use powderkeg_net::{Evening, Hurry, MatchId, Payroll, Reward, TickHook};
use powderkeg_sim::{Bots, Match};

use crate::controls::InputBuffer;
use crate::outbox::TickRecorder;
use crate::seating::Seating;

#[derive(Debug)]
pub(crate) struct Play {
    pub game: Match,
    pub seating: Seating,
    pub confirm_pending: bool,
    /// Whether a session holds it only until a network game gives it a real one. Such a match is never recorded.
    pub is_placeholder: bool,
    /// By seat: the profile that its earnings go to. It follows one that is renamed or deleted during the match.
    pub earners: Vec<Option<String>>,
    /// Whether the command line's programs play in it.
    pub has_agents: bool,
    pub evening: Evening,
    pub hurry: Hurry,
    bots: Bots,
    payroll: Payroll,
}

/// A reward, and the name of the profile that it goes to.
pub(crate) type Earned = (String, Reward);

impl Play {
    pub fn new(id: MatchId, game: Match, seating: Seating) -> Play {
        let (bots, payroll) = (Bots::new(&game), Payroll::new(id));
        let earners =
            (game.setup().seats.iter().zip(&seating.0)).map(|(seat, device)| device.and(seat.name.clone())).collect();
        let (evening, hurry) = Default::default();
        Play {
            game,
            seating,
            earners,
            confirm_pending: false,
            is_placeholder: false,
            has_agents: false,
            evening,
            hurry,
            bots,
            payroll,
        }
    }

    /// Steps a frame's ticks, and returns what they have earned. None if the match has settled, and did not tick.
    pub fn advance(&mut self, controls: &mut InputBuffer, hook: &mut TickRecorder<'_>) -> Option<Vec<Earned>> {
        let (mut earned, mut ticks) = (self.tick(controls, hook)?, 1);
        while self.hurry.wants_another_tick(&self.game, ticks) {
            earned.extend(self.tick(controls, hook).into_iter().flatten());
            ticks += 1;
        }
        Some(earned)
    }

    fn tick(&mut self, controls: &mut InputBuffer, hook: &mut TickRecorder<'_>) -> Option<Vec<Earned>> {
        if self.game.is_settled() && !self.confirm_pending {
            controls.forget_taps(|_| true);
            return None;
        }
        let mut inputs = self.seating.read(&self.game, controls);
        if self.has_agents {
            hook.outbox.ask_agents(&self.game, &mut inputs);
        }
        self.bots.play(&self.game, &mut inputs);
        inputs[0].confirm = std::mem::take(&mut self.confirm_pending);
        hook.before(&inputs);
        self.game.step(&inputs);
        hook.after(&self.game);
        let rewards = self.payroll.after_tick(&self.game);
        Some(self.for_profiles(rewards))
    }

    /// What has been earned since the last round, stage or level ended.
    pub fn outstanding(&mut self) -> Vec<Earned> {
        let rewards = self.payroll.outstanding(&self.game);
        self.for_profiles(rewards)
    }

    fn for_profiles(&self, rewards: Vec<Reward>) -> Vec<Earned> {
        let name = |reward: &Reward| self.earners.get(reward.seat.index())?.clone();
        rewards.into_iter().filter_map(|reward| Some((name(&reward)?, reward))).collect()
    }
}
