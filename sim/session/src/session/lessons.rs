//! Begins a lesson, ends it, and leads on from it into a first Battle.

use powderkeg_sim::setup::{Assist, Rules};
use powderkeg_sim::{Match, Seat, Setup, Skill};

use super::Session;
use crate::activity::{Activity, LessonMatch, LocalMatch};
use crate::config::Platform;
use crate::device::Device;
use crate::lesson::Lesson;
use crate::outbox::Outbox;
use crate::screens::LessonDone;

impl Session {
    pub(super) fn start_lesson(&mut self, lesson: &'static Lesson, by: Device, outbox: &mut dyn Outbox) {
        // The lesson records nothing, so the last match's replay is written out now.
        self.recording.checkpoint(self.activity.recorded_game(), outbox);
        self.leave_activity(outbox);
        // Someone who has clicked on a computer has a keyboard to play with.
        let device = if self.config.platform == Platform::Phone { by } else { self.config.seat_device(by) };
        self.activity = Activity::Lesson(LessonMatch::new(lesson, &self.data.profiles.chosen(), device).into());
        self.captions.clear();
        self.devices.controls.forget_all_taps();
        self.menus.close_for_match();
    }

    /// A lesson that is over has nothing left to play, so it always has a screen in front of it.
    pub(super) fn follow_lesson(&mut self) {
        if let Some(played) = self.activity.lesson().filter(|played| played.is_over() && self.menus.is_in_play()) {
            self.menus.stack.open(Box::new(LessonDone(played.lesson())));
        }
    }

    /// One round against one easy bot, on an arena small enough to meet it soon. The lobby stays as it is.
    pub(super) fn start_easy_battle(&mut self, by: Device, outbox: &mut dyn Outbox) {
        let setup = Setup::battle(self.next_seed(), 2, 1).with_bot(Seat(1), Skill::Easy).with_arena("duel");
        let mut setup = setup.expect("the game has that arena");
        if let Rules::Battle(rules) = &mut setup.rules {
            rules.countdown = true;
        }
        // One heart keeps the lesson's marks and forgives a slip. Two would make their own bombs harmless.
        setup.seats[0].assist = Assist { regrowth_seconds: 10, ..Assist::chosen(1) };
        let game = Match::new(setup).expect("two seats fit the arena");
        let device = self.config.seat_device(by);
        let profiles = self.data.profiles_in(&[Some(device.slot()), None]);
        self.start_local(|id| LocalMatch::seated(id, game, 0, |_| device).played_by(&profiles), outbox);
    }
}
