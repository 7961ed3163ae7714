//! What someone who can only watch a Battle is shown, and what their buttons then do.

use powderkeg_net::Hurry;
use powderkeg_sim::Match;

use super::Session;
use crate::ceremony::{Ceremony, HurryPrompt};
use crate::command::Command;
use crate::device::Gesture;
use crate::online::Online;

impl Session {
    /// `shown` is the match as it is drawn, which for a guest is ahead of the one that counts.
    pub(super) fn ceremony(&self, shown: &Match) -> Ceremony {
        let won_before = self.online.as_ref().map_or(self.play.evening.won_before, Online::won_before);
        Ceremony {
            slow_motion: self.highlights.slow_motion(shown),
            hurry: self.hurry_prompt(),
            matches_won: won_before.after(self.game()),
        }
    }

    /// A script is never hurried, since its waits count on a tick a frame.
    fn hurry_prompt(&self) -> Option<HurryPrompt> {
        let online = self.online.as_ref();
        if !self.options.at_a_window || !Hurry::is_possible(self.game()) {
            None
        } else if online.map_or(self.play.hurry.is_on(), Online::is_hurried) {
            Some(HurryPrompt::Hurrying)
        } else {
            online.is_none_or(|it| it.is_host() || it.seating().has_people()).then_some(HurryPrompt::Offered)
        }
    }

    /// Skips the slow motion or works the hurry. The command keeps whatever other meaning it has.
    pub(super) fn press_while_watching(&mut self, command: &Command) {
        if matches!(command, Command::Player(_, Gesture::Bomb | Gesture::Item) | Command::Confirm) {
            self.skip_slow_motion();
        }
        // Not the bomb button, which still throws from a cart.
        if let (Command::Player(_, Gesture::Item), Some(prompt)) = (command, self.hurry_prompt()) {
            let is_wanted = prompt == HurryPrompt::Offered;
            match &mut self.online {
                Some(online) => online.hurry(is_wanted),
                None => self.play.hurry.set(is_wanted, &self.play.game),
            }
        }
    }

    pub(super) fn skip_slow_motion(&mut self) {
        let shown = self.online.as_ref().and_then(Online::predicted).unwrap_or_else(|| self.game().clone());
        self.highlights.skip(&shown);
    }
}
