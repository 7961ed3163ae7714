//! Starts a daily challenge, and leads from its end to the profile and the result.

use powderkeg_sim::daily::{Day, Run};
use powderkeg_sim::{Match, Seat};

use super::Session;
use crate::activity::{Activity, LocalMatch};
use crate::device::Device;
use crate::frame::DailyView;
use crate::outbox::Outbox;
use crate::screens::{Challenge, DailyResult, DailyScreen, MainMenu};

impl Session {
    /// Shows the run that a link holds, or why it holds none.
    #[must_use]
    pub fn challenged(mut self, link: &str) -> Session {
        let daily = DailyScreen::new(self.config.today.day());
        self.menus.stack.rebase(vec![Box::new(MainMenu::new(self.seed)), Box::new(daily)]);
        self.menus.stack.open(Box::new(Challenge::of(link)));
        self
    }

    pub(super) fn start_daily(&mut self, day: Day, ghost: Option<Run>, by: Device, outbox: &mut dyn Outbox) {
        let game = Match::new(day.setup()).expect("every day's setup makes a match");
        let profiles = self.data.profiles_in(&[Some(by.slot())]);
        let local = |id| {
            let mut local = LocalMatch::seated(id, game, 0, |_| by).played_by(&profiles);
            local.daily = local.daily.map(|attempt| attempt.against(ghost));
            local
        };
        self.start_local(local, outbox);
    }

    /// Call it as any match starts. The day is read only now, so a run that goes past midnight still counts for its own.
    pub(super) fn note_daily_start(&mut self) {
        let Activity::Local(local) = &mut self.activity else { return };
        let earner = local.earners.of_seat(Seat(0));
        let profile = earner.and_then(|earner| self.data.profiles.get(earner.id));
        if let Some(attempt) = &mut local.daily {
            attempt.counts = earner.is_some() && attempt.day == self.config.today.day();
            attempt.best_before = profile.and_then(|profile| profile.daily.best_on(attempt.day)).map(|run| run.score);
        }
    }

    pub(super) fn follow_daily(&mut self) {
        let is_ended = self.activity.game().is_some_and(|game| game.daily().is_some() && game.is_settled());
        if is_ended && !self.activity.is_a_try() && self.menus.is_in_play() {
            self.menus.stack.open(Box::new(DailyResult));
        }
    }

    pub(super) fn daily_view(&self) -> Option<DailyView> {
        let attempt = self.activity.daily()?;
        Some(DailyView { ghost: attempt.ghost.as_ref().map(|ghost| ghost.game.clone()), best: attempt.best_before })
    }
}
