//! All that shows besides the match: the open screens, the first screen's card, and the notice.

use std::sync::Arc;

use powderkeg_sim::Match;
use powderkeg_words::{Language, Text};

use crate::frame::Shown;
use crate::screen::Context;
use crate::stack::Stack;

/// How long a notice shows: long enough to read, at 15 letters a second.
const LEAST_NOTICE_FRAMES: u64 = 240;
const NOTICE_FRAMES_PER_LETTER: u64 = 4;
const MOST_NOTICE_FRAMES: u64 = 720;

#[derive(Debug, Default)]
pub(crate) struct Menus {
    pub stack: Stack,
    /// The editor's screens, while its map is being tried out.
    pub parked_editor: Option<Stack>,
    /// The card that shows while a game of Classic waits for its player. It is apart from the stack, so that a move
    /// starts the game.
    pub first_screen: Option<Stack>,
    /// Whether the screens were last arranged for a room's lobby.
    pub shows_room_lobby: bool,
    notice: Option<Notice>,
}

#[derive(Debug)]
struct Notice {
    text: Text,
    frames_left: u64,
    /// Whether it is a screen's answer to a press, which is stale once that screen is left.
    is_answer: bool,
}

impl Menus {
    /// Whether presses go to the match, with nothing in front of it.
    pub fn is_in_play(&self) -> bool {
        self.stack.is_empty() && self.first_screen.is_none()
    }

    /// Whether the first screen shows, with no other over it.
    pub fn is_on_first_screen(&self) -> bool {
        self.stack.is_empty() && self.first_screen.is_some()
    }

    /// Shows a line for a few seconds.
    pub fn notify(&mut self, text: impl Into<Text>) {
        self.show_notice(text.into(), false);
    }

    /// Shows a line that answers a press, until the screen is left or for a few seconds.
    pub fn answer(&mut self, text: impl Into<Text>) {
        self.show_notice(text.into(), true);
    }

    fn show_notice(&mut self, text: Text, is_answer: bool) {
        let frames = text.to_string().chars().count() as u64 * NOTICE_FRAMES_PER_LETTER;
        let frames_left = frames.clamp(LEAST_NOTICE_FRAMES, MOST_NOTICE_FRAMES);
        self.notice = Some(Notice { text, frames_left, is_answer });
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    pub fn clear_answer(&mut self) {
        self.notice.take_if(|notice| notice.is_answer);
    }

    pub fn notice(&self, language: Language) -> Option<Arc<str>> {
        self.notice.as_ref().map(|notice| notice.text.say(language).into())
    }

    /// Call it once a frame.
    pub fn age_notice(&mut self) {
        self.notice.take_if(|notice| {
            notice.frames_left -= 1;
            notice.frames_left == 0
        });
    }

    /// Clears the way for a match that begins. A chat line that is being written stays.
    pub fn close_for_match(&mut self) {
        self.stack.rebase(Vec::new());
        self.first_screen = None;
    }

    /// Brings the editor's screens back, and says whether a map was being tried out.
    pub fn return_to_editor(&mut self) -> bool {
        let Some(editor) = self.parked_editor.take() else { return false };
        self.stack = editor;
        self.notice = None;
        true
    }

    pub fn lay_out(&mut self, context: &Context<'_>) {
        self.first_screen.as_mut().filter(|_| self.stack.is_empty()).unwrap_or(&mut self.stack).lay_out(context);
    }

    /// What is in front, and the match in it if that is a recorded one.
    pub fn shown(&self) -> (Shown, Option<&Match>) {
        let first_screen = || self.first_screen.as_ref()?.page();
        self.stack.shown().unwrap_or_else(|| (first_screen().map_or(Shown::Play, Shown::Ready), None))
    }
}
