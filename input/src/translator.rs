//! Turns a window's raw events into commands.

use std::sync::Arc;

use powderkeg_session::settings::{KeyLabels, Settings};
use powderkeg_session::{BACKSPACE, CloseReason, Command};

use crate::fingers::Fingers;
use crate::pointer::PointerState;
use crate::{Key, Pointer, bindings};

/// What the window reports.
#[derive(Clone, Debug, PartialEq)]
pub enum RawEvent {
    KeyDown(Key),
    KeyUp(Key),
    Letter(char),
    Pointer(Pointer),
    /// One finger on a touch screen, with an id that stays the same while it is down.
    Touch(i32, Pointer),
    /// The settings have changed, and with them perhaps the key bindings.
    Settings(Arc<Settings>),
    Keyboard(KeyLabels),
    Resized(u16, u16),
    FocusLost,
    WindowClosed,
}

/// Turns raw events into commands. Give every event to [`Translator::translate`] in order, since it tracks which keys,
/// buttons and fingers are down. On a desktop, [`run`](crate::run) does that on the input thread.
#[derive(Debug, Default)]
pub struct Translator {
    settings: Arc<Settings>,
    /// The keys that are down, each with the command for its release. That is fixed at the press, in case the key is
    /// rebound while it is held.
    held: Vec<(Key, Option<Command>)>,
    /// The key whose auto-repeat was the last key event. A letter that comes now is its repeat too.
    repeating: Option<Key>,
    pointer: PointerState,
    fingers: Fingers,
}

impl Translator {
    pub fn translate(&mut self, event: RawEvent) -> Vec<Command> {
        match event {
            // The keyboard's auto-repeat counts only for typing, deleting text, undoing and redoing.
            RawEvent::KeyDown(key) if self.held.iter().any(|&(held, _)| held == key) => {
                self.repeating = Some(key);
                let history = self.shortcut(key).filter(|it| matches!(it, Command::Shortcut('z' | 'Z' | 'y')));
                let command = (key.0 == "Backspace").then_some(Command::Type(BACKSPACE)).or(history);
                command.map(|command| Command::Repeat(key.0, command.into())).into_iter().collect()
            }
            RawEvent::KeyDown(key) => {
                self.repeating = None;
                let is_alt_enter =
                    self.is_any_held(&["LeftAlt", "RightAlt"]) && matches!(key.0, "Enter" | "NumPadEnter");
                let meaning =
                    if is_alt_enter { Some(Command::ToggleFullScreen) } else { bindings::press(&self.settings, key) };
                self.held.push((key, meaning.as_ref().and_then(bindings::release)));
                let paste = (matches!(key.0, "V" | "Insert") && self.is_pasting()).then_some(Command::AskToPaste);
                [Command::Key(key.0, meaning.map(Box::new))].into_iter().chain(paste.or(self.shortcut(key))).collect()
            }
            RawEvent::KeyUp(key) => {
                self.repeating.take_if(|repeating| *repeating == key);
                self.held.extract_if(.., |&mut (held, _)| held == key).filter_map(|(_, up)| up).collect()
            }
            // macOS reports the arrows and the function keys as letters of this private range.
            RawEvent::Letter(letter) if letter.is_control() || ('\u{f700}'..='\u{f8ff}').contains(&letter) => {
                Vec::new()
            }
            RawEvent::Letter(_) if self.has_ctrl() => Vec::new(),
            RawEvent::Letter(letter) => vec![match self.repeating {
                Some(key) => Command::Repeat(key.0, Command::Type(letter).into()),
                None => Command::Type(letter),
            }],
            RawEvent::Keyboard(labels) => vec![Command::Keyboard(labels)],
            RawEvent::Resized(width, height) => vec![Command::Resized(width, height)],
            RawEvent::Pointer(pointer) => self.pointer.translate(pointer, &self.settings),
            RawEvent::Touch(id, finger) => self.fingers.translate(id, finger, &self.settings),
            RawEvent::Settings(settings) => {
                self.settings = settings;
                Vec::new()
            }
            // No key-up follows for keys that are down when focus goes.
            RawEvent::FocusLost => {
                self.repeating = None;
                let releases = self.held.drain(..).filter_map(|(_, up)| up).chain(self.fingers.lift_all());
                releases.chain([Command::FocusLost]).collect()
            }
            RawEvent::WindowClosed => vec![Command::Close(CloseReason::WindowClosed)],
        }
    }

    fn is_any_held(&self, any_of: &[&str]) -> bool {
        self.held.iter().any(|(held, _)| any_of.contains(&held.0))
    }

    /// Whether Ctrl or Cmd is held. AltGr, which types letters, does not count, though Windows reports it as Ctrl and
    /// Alt.
    fn has_ctrl(&self) -> bool {
        self.is_any_held(&["LeftCtrl", "RightCtrl", "LeftSuper", "RightSuper"]) && !self.is_any_held(&["RightAlt"])
    }

    fn has_shift(&self) -> bool {
        self.is_any_held(&["LeftShift", "RightShift"])
    }

    fn is_pasting(&self) -> bool {
        self.has_ctrl() && self.is_any_held(&["V"]) || self.has_shift() && self.is_any_held(&["Insert"])
    }

    /// The Ctrl shortcut that a key gives, if Ctrl is held. It goes by the key's label, or by its position if the label
    /// is not a Latin letter.
    fn shortcut(&self, key: Key) -> Option<Command> {
        let is_letter = |name: &str| name.parse().ok().filter(char::is_ascii_alphabetic);
        let letter = is_letter(&self.settings.label(Some(key.0)).to_string())
            .or(is_letter(key.0))
            .filter(|_| self.has_ctrl())?;
        Some(Command::Shortcut(if self.has_shift() {
            letter.to_ascii_uppercase()
        } else {
            letter.to_ascii_lowercase()
        }))
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_session::Gesture;
    use powderkeg_sim::Direction;

    use super::*;

    #[test]
    fn auto_repeat_is_one_press() {
        let mut translator = Translator::default();
        let space = Key::named("space").unwrap();
        assert_eq!(translator.translate(RawEvent::KeyDown(space)).len(), 1);
        assert!(translator.translate(RawEvent::KeyDown(space)).is_empty());
        translator.translate(RawEvent::KeyUp(space));
        assert_eq!(translator.translate(RawEvent::KeyDown(space)).len(), 1);
    }

    #[test]
    fn f11_and_alt_enter_ask_for_full_screen() {
        for keys in [&["F11"][..], &["LeftAlt", "Enter"], &["RightAlt", "NumPadEnter"]] {
            let mut translator = Translator::default();
            let commands =
                keys.iter().flat_map(|key| translator.translate(RawEvent::KeyDown(Key::named(key).unwrap())));
            assert!(
                matches!(commands.last(), Some(Command::Key(_, Some(it))) if matches!(*it, Command::ToggleFullScreen))
            );
        }
    }

    #[test]
    fn the_letters_that_macos_makes_of_arrow_keys_are_not_typed() {
        let typed =
            ['\u{f700}', '\u{f8ff}', 'é'].map(|letter| Translator::default().translate(RawEvent::Letter(letter)).len());
        assert_eq!(typed, [0, 0, 1]);
    }

    #[test]
    fn ctrl_v_asks_for_the_clipboard_and_types_no_letter() {
        let mut translator = Translator::default();
        translator.translate(RawEvent::KeyDown(Key::named("LeftCtrl").unwrap()));
        let commands = translator.translate(RawEvent::KeyDown(Key::named("V").unwrap()));
        assert!(matches!(commands[..], [Command::Key("V", _), Command::AskToPaste]));
        assert!(translator.translate(RawEvent::Letter('v')).is_empty());
    }

    #[test]
    fn losing_focus_releases_held_keys() {
        let mut translator = Translator::default();
        translator.translate(RawEvent::KeyDown(Key::named("Left").unwrap()));
        let commands = translator.translate(RawEvent::FocusLost);
        assert!(matches!(commands[0], Command::Player(_, Gesture::Release(Direction::Left))));
    }
}
