//! The key and the pad's button that press a control straight away, on a page that has no cursor.

use crate::command::Command;
use crate::device::{Device, Gesture, PadKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hotkey {
    /// A key, by its name.
    Key(&'static str),
    /// A pad's bottom button.
    PadBomb,
    /// A pad's right or left button.
    PadItem,
    Pad(PadKey),
}

impl Hotkey {
    /// The hotkey that a command is, and its pad if it has one. A key that a player's set has taken is none.
    pub(crate) fn of(command: &Command) -> Option<(Hotkey, Option<Device>)> {
        Some(match *command {
            // A number key is an emote only in a room's match.
            Command::Key(key, ref meaning) if matches!(meaning.as_deref(), None | Some(Command::Emote(..))) => {
                (Hotkey::Key(key), None)
            }
            Command::Confirm => (Hotkey::Key("Enter"), None),
            Command::Menu => (Hotkey::Key("Tab"), None),
            Command::Player(pad @ Device::Pad(_), Gesture::Bomb) => (Hotkey::PadBomb, Some(pad)),
            Command::Player(pad @ Device::Pad(_), Gesture::Item) => (Hotkey::PadItem, Some(pad)),
            Command::PadKey(pad, key) => (Hotkey::Pad(key), Some(pad)),
            _ => return None,
        })
    }
}
