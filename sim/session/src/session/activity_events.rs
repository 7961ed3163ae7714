//! Acts on what the activity reports: packets to send, matches that start, and what has been earned.

use powderkeg_words::text;

use super::Session;
use crate::activity::ActivityEvent;
use crate::command::{CloseReason, Command};
use crate::game_speed;
use crate::network::{NetError, NetEvent};
use crate::outbox::{Outbox, Record};
use crate::profile::Change;
use crate::screen::Effect;
use crate::screens::InvitationScreen;
use crate::settings::USUAL_SPEED;

impl Session {
    pub(super) fn handle_activity_event(&mut self, event: ActivityEvent, outbox: &mut dyn Outbox) {
        match event {
            ActivityEvent::Send(command) if self.config.opens_sockets => outbox.network(command),
            ActivityEvent::Hosting if self.config.waits_for_person => {
                self.menus.stack.open(Box::new(InvitationScreen::default()))
            }
            ActivityEvent::Send(_) | ActivityEvent::Hosting => {}
            ActivityEvent::Earned(..) | ActivityEvent::EarnedInRoom(_) | ActivityEvent::ControllerEarned { .. }
                if !self.config.pays => {}
            ActivityEvent::Earned(earner, reward, seated) => {
                self.credit(earner, Change::Reward(reward, seated), outbox)
            }
            ActivityEvent::EarnedInRoom(reward) => self.pay_room_reward(reward, outbox),
            ActivityEvent::ControllerEarned { name, reward } => {
                let earner = self.room_earners.of_seat(reward.seat).cloned();
                let earner = earner.unwrap_or_else(|| self.data.profiles.named_or_new(&name).to_ref());
                self.credit(earner.clone(), Change::Reward(reward.clone(), self.seated()), outbox);
                self.notify_controller(&earner, &reward);
            }
            ActivityEvent::AccountPaid => self.servers.mark_stale(),
            ActivityEvent::AccountWon(feat) => {
                let account = self.servers.current().and_then(|server| server.account.as_ref());
                self.feat_cards.add(feat, account.map(|account| account.name.clone()));
                self.servers.mark_stale();
            }
            ActivityEvent::Dialling => self.note_last_room(false, outbox),
            ActivityEvent::Admitted => self
                .activity
                .invitation()
                .iter()
                .for_each(|it| self.data.remember(outbox, |memory| memory.note_room(it))),
            ActivityEvent::Started(start) => {
                if self.activity.is_online() {
                    self.pay_local_match(outbox);
                    self.recording.note_left(self.waiting_match.take().as_ref().map(|local| local.runner.game()));
                    self.menus.close_for_match();
                    self.room_earners = self.earners_in_room(&start.setup);
                }
                self.captions.clear();
                self.remind_of_speed();
                self.note_daily_start();
                // The day's seed would make the next Battle the same for everyone too.
                if start.setup.day().is_none() {
                    self.seed = start.setup.seed;
                }
                self.recording.start(start, outbox);
                self.devices.controls.forget_all_taps();
            }
            ActivityEvent::HandedOver => {
                let now = self.activity.game().map(|game| self.earners_in_room(game.setup()));
                self.room_earners.add_missing(now.unwrap_or_default());
            }
            ActivityEvent::TryingOut => outbox.record(Record::TryOut),
            ActivityEvent::RunChanged(run) if self.config.saves => self.recording.note_run(run, outbox),
            ActivityEvent::RunChanged(_) => {}
            ActivityEvent::Continued(loaded) => {
                for reward in &loaded.run.paid {
                    if let Some(earner) = loaded.run.earners.of_seat(reward.seat).cloned() {
                        self.data.change_profile(earner, Change::RestoreReceipt(reward.clone()), outbox);
                    }
                }
                self.captions.clear();
                self.remind_of_speed();
                self.recording.continue_run(loaded, outbox);
            }
            ActivityEvent::DailyDone(earner, run) => self.credit(earner, Change::FinishDaily(run), outbox),
            ActivityEvent::ControllerPressed => self.perform([Effect::SkipSlowMotion], outbox),
            ActivityEvent::LessonDone(learner, lesson) => self.credit(learner, Change::FinishLesson(lesson.id), outbox),
            ActivityEvent::WentBackFrom(hash) => self.record_undo(hash, outbox),
            ActivityEvent::PuzzleSolved(source) => self.pay_for_puzzle(&source, outbox),
            ActivityEvent::Finished => _ = self.closed.get_or_insert(CloseReason::MatchOver),
            ActivityEvent::Failed(_) if self.closed.is_some() => {}
            ActivityEvent::Failed(reason) => {
                tracing::warn!("{reason}");
                if self.config.waits_for_person {
                    if matches!(reason, NetError::Closed(cause) if cause.is_room_gone()) {
                        self.data.remember(outbox, |memory| memory.last_room = None);
                    }
                    self.go_offline(outbox);
                    self.send_to_screen(&Command::Network(NetEvent::Failed(reason.clone())), outbox);
                } else {
                    self.closed = Some(CloseReason::NetworkFailed);
                }
                self.menus.notify(&reason);
            }
        }
    }

    /// Says what the game speed is if it is not the usual one, which would otherwise look like a fault.
    fn remind_of_speed(&mut self) {
        let speed = self.data.settings.game_speed;
        if speed != USUAL_SPEED && game_speed::is_adjustable(&self.activity, &self.config) {
            self.menus.notify(text!("notice-speed", percent = speed));
        }
    }
}
