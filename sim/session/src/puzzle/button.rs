//! What a player can ask for in a puzzle besides moves, and the keys and buttons for it.

use powderkeg_words::Phrase;

use crate::command::{BACKSPACE, Command};
use crate::device::{Device, Gesture, PadKey};
use crate::ui::{Action, Hotkey};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleButton {
    Retry,
    Hint,
    Solution,
    Undo,
    Wait,
}

impl PuzzleButton {
    /// In the order that they are shown.
    pub const ALL: [PuzzleButton; 5] =
        [PuzzleButton::Retry, PuzzleButton::Hint, PuzzleButton::Solution, PuzzleButton::Undo, PuzzleButton::Wait];

    pub fn label(self) -> Phrase {
        [Phrase("retry"), Phrase("puzzle-hint"), Phrase("puzzle-solution"), Phrase("undo"), Phrase("puzzle-wait")]
            [self as usize]
    }

    /// The button that a click with this action presses.
    pub fn of_action(action: &Action) -> Option<PuzzleButton> {
        action.get().copied()
    }

    pub(crate) fn key(self) -> &'static str {
        ["R", "H", "N", "Z", "X"][self as usize]
    }

    /// A pad has too few buttons for all five. Select gives the solution once it has given a hint, and the item button
    /// retries where it has nothing else to do. Elsewhere the stick retries, which Undo takes back if it was a slip.
    pub(crate) fn on_a_pad(self, has_hint: bool, needs_item_button: bool) -> Option<Hotkey> {
        match self {
            PuzzleButton::Retry if needs_item_button => Some(Hotkey::Pad(PadKey::StickPress)),
            PuzzleButton::Retry => Some(Hotkey::PadItem),
            PuzzleButton::Hint => (!has_hint).then_some(Hotkey::Pad(PadKey::Select)),
            PuzzleButton::Solution => has_hint.then_some(Hotkey::Pad(PadKey::Select)),
            PuzzleButton::Undo => Some(Hotkey::Pad(PadKey::LeftShoulder)),
            PuzzleButton::Wait => Some(Hotkey::Pad(PadKey::RightShoulder)),
        }
    }

    /// The button that a command presses. `on_a_pad` gives each button's place on a pad.
    pub(crate) fn of(command: &Command, on_a_pad: impl Fn(PuzzleButton) -> Option<Hotkey>) -> Option<PuzzleButton> {
        let find = |is_it: &dyn Fn(PuzzleButton) -> bool| PuzzleButton::ALL.into_iter().find(|&it| is_it(it));
        match command {
            Command::Click(action, _) => PuzzleButton::of_action(action),
            Command::Choose(_, label) => find(&|it| it.label().to_string().eq_ignore_ascii_case(label)),
            Command::Restart => Some(PuzzleButton::Retry),
            Command::Type(BACKSPACE) => Some(PuzzleButton::Undo),
            // Someone who plays alone uses one of the first two sets of keys, so those keep what they are bound to.
            Command::Key(_, Some(meaning)) if matches!(**meaning, Command::Player(Device::Keys(0 | 1), _)) => None,
            Command::Key(key, _) => find(&|it| it.key() == *key),
            Command::PadKey(..) | Command::Player(Device::Pad(_), Gesture::Item) => {
                Hotkey::of(command).and_then(|(hotkey, _)| find(&|it| on_a_pad(it) == Some(hotkey)))
            }
            _ => None,
        }
    }
}
