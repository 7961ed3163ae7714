//! The input thread.

use std::sync::Arc;
use std::time::Instant;

use crossbeam_channel::{Receiver, Sender};
use powderkeg_session::actor::Stamped;
use powderkeg_session::settings::Settings;
use powderkeg_session::{BACKSPACE, CloseReason, Command};

use crate::pointer::PointerState;
use crate::{Key, Pointer, bindings};

/// What the window reports.
#[derive(Clone, Debug, PartialEq)]
pub enum RawEvent {
    KeyDown(Key),
    KeyUp(Key),
    Letter(char),
    Pointer(Pointer),
    /// The settings that frames now carry.
    Settings(Arc<Settings>),
    FocusLost,
    WindowClosed,
}

/// Turns raw events into commands.
#[derive(Debug, Default)]
pub struct Translator {
    settings: Arc<Settings>,
    /// Each with what letting it go does, which a rebinding meanwhile must not change.
    held: Vec<(Key, Option<Command>)>,
    pointer: PointerState,
}

impl Translator {
    pub fn translate(&mut self, event: RawEvent) -> Vec<Command> {
        match event {
            // The keyboard's auto-repeat counts only for deleting text.
            RawEvent::KeyDown(key) if self.held.iter().any(|&(held, _)| held == key) => {
                (key.0 == "Backspace").then_some(Command::Type(BACKSPACE)).into_iter().collect()
            }
            RawEvent::KeyDown(key) => {
                let meaning = bindings::press(&self.settings, key);
                self.held.push((key, meaning.as_ref().and_then(bindings::release)));
                vec![Command::Key(key.0, meaning.map(Box::new))]
            }
            RawEvent::KeyUp(key) => {
                self.held.extract_if(.., |&mut (held, _)| held == key).filter_map(|(_, up)| up).collect()
            }
            RawEvent::Letter(letter) => (!letter.is_control()).then_some(Command::Type(letter)).into_iter().collect(),
            RawEvent::Pointer(pointer) => self.pointer.translate(pointer, &self.settings),
            RawEvent::Settings(settings) => {
                self.settings = settings;
                Vec::new()
            }
            // No key-up follows for keys that are down when focus goes.
            RawEvent::FocusLost => self.held.drain(..).filter_map(|(_, up)| up).chain([Command::FocusLost]).collect(),
            RawEvent::WindowClosed => vec![Command::Close(CloseReason::WindowClosed)],
        }
    }
}

/// Runs until the window or the sim has gone.
pub fn run(mut translator: Translator, events: &Receiver<(RawEvent, Instant)>, commands: &Sender<Stamped>) {
    for (event, at) in events {
        tracing::trace!(?event);
        for command in translator.translate(event) {
            if commands.send(Stamped { command, at }).is_err() {
                return;
            }
        }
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
    fn losing_focus_releases_held_keys() {
        let mut translator = Translator::default();
        translator.translate(RawEvent::KeyDown(Key::named("Left").unwrap()));
        let commands = translator.translate(RawEvent::FocusLost);
        assert!(matches!(commands[0], Command::Player(_, Gesture::Release(Direction::Left))));
    }
}
