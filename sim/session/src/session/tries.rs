//! Sets the game that is on aside for a try, and brings it back.

use powderkeg_words::Phrase;

use super::Session;
use crate::activity::{Activity, LocalMatch};
use crate::device::Device;
use crate::outbox::{Outbox, Resumption};
use crate::review::{ReviewOffers, TakeOver};
use crate::stack::Stack;

/// What was on when a try began.
#[derive(Debug)]
pub(super) struct SetAside {
    activity: Activity,
    stack: Stack,
    first_screen: Option<Stack>,
}

impl Session {
    /// A try from within a try replaces that one, and leads back to the same game.
    pub(super) fn take_over(&mut self, take_over: TakeOver, by: Device, outbox: &mut dyn Outbox) {
        if self.activity.is_online() {
            return self.menus.answer(Phrase("notice-in-room"));
        }
        self.pay_local_match(outbox);
        self.recording.stop(self.activity.recorded_game(), outbox);
        let stack = std::mem::take(&mut self.menus.stack);
        let activity = std::mem::take(&mut self.activity);
        let earlier = self.set_aside.take().filter(|_| activity.is_a_try());
        self.set_aside = Some(match earlier {
            Some(earlier) if stack.has_replay() => SetAside { stack, ..earlier },
            Some(earlier) => earlier,
            None => SetAside { activity, stack, first_screen: self.menus.first_screen.take() },
        });
        let (id, device) = (self.next_match_id.take(), self.config.seat_device(by));
        self.activity = Activity::Local(LocalMatch::taken_over(id, take_over, device).into());
        self.resume_recording(Resumption::Try, outbox);
    }

    pub(super) fn try_again(&mut self, outbox: &mut dyn Outbox) {
        self.recording.stop(self.activity.recorded_game(), outbox);
        if let Activity::Local(local) = &mut self.activity {
            local.try_again();
        }
        self.menus.close_for_match();
        self.resume_recording(Resumption::TryAgain, outbox);
    }

    pub(super) fn stop_trying(&mut self, outbox: &mut dyn Outbox) {
        let set_aside = self.set_aside.take_if(|_| self.activity.is_a_try());
        let Some(SetAside { activity, stack, first_screen }) = set_aside else { return };
        self.recording.stop(self.activity.recorded_game(), outbox);
        self.leave_activity(outbox);
        self.activity = activity;
        self.menus.stack = stack;
        self.menus.first_screen = first_screen;
        self.resume_recording(Resumption::Return, outbox);
        // Its run is reported again, since the recording has forgotten it.
        self.pay_local_match(outbox);
    }

    fn resume_recording(&mut self, why: Resumption, outbox: &mut dyn Outbox) {
        if let Some(local) = self.activity.local()
            && let Some(history) = local.history()
        {
            self.recording.resume(why, history.tape(), local.runner.game(), outbox);
        }
        self.captions.clear();
        self.devices.controls.forget_all_taps();
    }

    pub(super) fn review_offers(&self) -> ReviewOffers {
        let is_on_a_pad =
            !self.devices.pointer_in_use && matches!(self.devices.latest_first().next(), Some(Device::Pad(_)));
        let Some(local) = self.activity.local().filter(|_| self.menus.is_in_play()) else {
            return ReviewOffers { is_on_a_pad, ..ReviewOffers::default() };
        };
        ReviewOffers {
            why: local.has_fresh_knockout() && local.can_stop_unasked(),
            try_again: local.is_a_try(),
            is_waiting: local.is_waiting(),
            is_on_a_pad,
        }
    }
}
