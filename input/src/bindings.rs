//! What each key does.

use powderkeg_session::settings::{KEY_ACTIONS, Settings};
use powderkeg_session::{BACKSPACE, Command, Device, Emote, Gesture};

use crate::Key;

/// What pressing a key does.
pub(crate) fn press(settings: &Settings, key: Key) -> Option<Command> {
    if let Some((set, action)) = settings.binding(key.0).or_else(|| fallback_binding(key)) {
        return Some(Command::Player(Device::Keys(set as u8), KEY_ACTIONS[action].1));
    }
    let emote = |index: usize| Some(Command::Emote(Device::Keys(0), Emote::ALL[index]));
    match key.0 {
        "P" | "Pause" => Some(Command::Pause),
        "R" => Some(Command::Restart),
        "Enter" | "NumPadEnter" => Some(Command::Confirm),
        "Key1" => emote(0),
        "Key2" => emote(1),
        "Key3" => emote(2),
        "Key4" => emote(3),
        "F3" => Some(Command::ToggleTimings),
        "F5" => Some(Command::SaveReplay),
        "F11" => Some(Command::ToggleFullScreen),
        "PageUp" => Some(Command::Page(-1)),
        "PageDown" => Some(Command::Page(1)),
        "Tab" => Some(Command::Menu),
        "Escape" => Some(Command::Escape),
        "Backspace" => Some(Command::Type(BACKSPACE)),
        _ => None,
    }
}

/// The fallback for a key that no key set binds. The arrows and Space keep their default meaning, so that no rebinding
/// can lock a player out of the menus, and Right Ctrl is a second bomb key for the arrows.
fn fallback_binding(key: Key) -> Option<(usize, usize)> {
    match key.0 {
        "Up" | "Left" | "Down" | "Right" | "Space" => Settings::default().binding(key.0),
        "RightCtrl" => Settings::default().binding("Slash"),
        _ => None,
    }
}

/// What letting go of a key does, given what pressing it did.
pub(crate) fn release(pressed: &Command) -> Option<Command> {
    match *pressed {
        Command::Player(device, Gesture::Hold(way)) => Some(Command::Player(device, Gesture::Release(way))),
        _ => None,
    }
}
