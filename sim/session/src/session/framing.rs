//! Gathers what the painter needs of the session into a frame.

use std::sync::Arc;

use powderkeg_net::SeatMask;
use powderkeg_sim::{Match, Seat};

use super::Session;
use crate::ceremony::Ceremony;
use crate::config::Platform;
use crate::frame::{Frame, OnlineView};
use crate::in_play;

impl Session {
    pub fn frame(&self) -> Frame {
        let (shown, replayed) = self.menus.shown();
        // A replay or a review shows its own match, and nothing of the one that waits behind it.
        let is_live = replayed.is_none();
        let game = replayed.cloned().or_else(|| self.activity.shown_game()).or_else(|| self.recorded_game().cloned());
        let (ceremony, seating) = match (&game, self.activity.game()) {
            (Some(shown), Some(confirmed)) if is_live => (self.ceremony(shown, confirmed), self.activity.seating()),
            _ => Default::default(),
        };
        let review = self.menus.stack.review().cloned();
        let is_reviewed = |seat: Seat| review.as_ref().is_some_and(|review| review.seat == seat);
        Frame {
            number: self.frames,
            game,
            shown,
            ceremony,
            lesson: self
                .activity
                .lesson()
                .filter(|_| is_live)
                .map(|lesson| lesson.view(&self.data.settings, self.config.platform == Platform::Phone)),
            puzzle: self.activity.puzzle().filter(|_| is_live).map(|puzzle| puzzle.view()),
            daily: self.daily_view().filter(|_| is_live),
            best_score: self.best_score().filter(|_| is_live),
            purses: if is_live { self.purses() } else { Vec::new() },
            rivalries: if is_live { self.rivalries() } else { Vec::new() },
            feat: self.feat_cards.shown().filter(|_| self.has_room_for_feats()).cloned(),
            own_seats: SeatMask::of(|seat| seating.device(seat).is_some() || is_reviewed(seat)),
            review,
            offers: self.review_offers(),
            notice: self.menus.notice(self.data.settings.language),
            caption: self.captions.shown().filter(|_| self.menus.is_in_play()).cloned(),
            settings: Arc::clone(&self.data.settings),
            platform: self.config.platform,
            pointer_in_use: self.devices.pointer_in_use || self.config.platform == Platform::Phone,
            joystick: self.devices.joystick,
            online: self
                .activity
                .online_view(self.frames)
                .map(|view| OnlineView { emote_tray: self.emote_tray, ..view }),
            shows_timings: self.shows_timings,
        }
    }

    fn ceremony(&self, shown: &Match, confirmed: &Match) -> Ceremony {
        Ceremony {
            slow_motion: self.activity.recorded_game().and_then(|_| self.recording.highlights.slow_motion(shown)),
            fast_forward: in_play::fast_forward_prompt(&self.config, &self.activity),
            matches_won: match self.activity.is_a_try() {
                true => Default::default(),
                false => self.activity.won_before().after(confirmed),
            },
            frames_since_end: self.frames_since_end,
        }
    }
}
