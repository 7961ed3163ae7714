//! What a player can do after a result: key hints, or buttons on a touch screen.

use powderkeg_session::ui::{THUMB, cap_width};
use powderkeg_session::{Frame, Shown};
use powderkeg_words::Phrase;

use super::key_hints::LINE;
use crate::paint::{Painter, Pen, Rect, colour};

/// Something that a player can do after a result.
#[derive(Clone, Copy)]
pub(super) struct ResultAction {
    /// The keys that do it. Its button presses the first.
    pub keys: &'static str,
    /// Its words after a key's picture, and on a button.
    pub hint: Phrase,
    pub button: Phrase,
}

impl ResultAction {
    pub const PLAY_AGAIN: ResultAction = ResultAction::new("R", Phrase("hint-play-again"), Phrase("result-again"));
    pub const RESTART: ResultAction = ResultAction::new("R", Phrase("hint-restart"), Phrase("restart"));
    pub const LOBBY: ResultAction = ResultAction::new("Enter", Phrase("result-lobby-hint"), Phrase("result-lobby"));
    pub const SAVE_REPLAY: ResultAction = ResultAction::new("F5", Phrase("hint-save-replay"), Phrase("result-save"));

    pub const fn new(keys: &'static str, hint: Phrase, button: Phrase) -> ResultAction {
        ResultAction { keys, hint, button }
    }
}

pub(super) fn result_actions_height(frame: &Frame) -> i32 {
    match frame.shown {
        Shown::Replay(_) => 0,
        _ if frame.is_for_thumbs() => THUMB + 1,
        _ => 12,
    }
}

/// The buttons that a result offers to a guest on a touch screen, who has no other way to reach the menu.
pub(super) fn result_actions_for_guests(frame: &Frame) -> &'static [ResultAction] {
    const MENU: ResultAction = ResultAction::new("Tab", Phrase("hint-menu"), Phrase("result-chat"));
    if frame.is_for_thumbs() && frame.is_live() { &[MENU, ResultAction::SAVE_REPLAY] } else { &[] }
}

impl Painter<'_> {
    /// Draws what the player can do after a result, along the bottom of a dialog's body: key hints, or buttons on a
    /// touch screen. They are [`result_actions_height`] high.
    pub(super) fn result_actions(&mut self, frame: &Frame, actions: &[ResultAction], body: Rect) {
        if !frame.is_for_thumbs() {
            let said = |words: fn(&ResultAction) -> Phrase| -> Vec<(&str, String)> {
                actions.iter().map(|it| (it.keys, self.say(words(it)))).collect()
            };
            // A button's words are shorter than a hint's.
            let hints = Some(said(|it| it.hint)).filter(|hints| self.key_row_width(hints) <= body.w + 8);
            return self.said_key_row(
                &hints.unwrap_or_else(|| said(|it| it.button)),
                body.middle(),
                body.bottom() - 12,
            );
        }
        let row = Rect { y: body.bottom() - THUMB - 1, h: THUMB, ..body };
        for (column, action) in (0..).zip(actions) {
            self.key_button((action.keys, action.button.into()), row.column(column, actions.len() as i32, 4));
        }
    }

    /// Keys and what they do, one under the other, meeting at `x`.
    pub(super) fn key_list(&mut self, actions: &[ResultAction], x: i32, y: i32) {
        for (row, action) in (0..).zip(actions) {
            let left = x - 3 - cap_width(&self.with_key_labels(action.keys));
            self.hint((action.keys, &self.say(action.hint)), (left, y + row * LINE), 6, Pen::plain(colour::CREAM));
        }
    }
}
