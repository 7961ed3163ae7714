//! The input thread.

use std::time::Instant;

use crossbeam_channel::{Receiver, Sender};
use powderkeg_sim::actor::Stamped;
use powderkeg_sim::session::{BACKSPACE, CloseReason, Command};

use crate::{Bindings, Key};

/// What the window reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RawEvent {
    KeyDown(Key),
    KeyUp(Key),
    Letter(char),
    FocusLost,
    WindowClosed,
}

/// Turns raw events into commands.
#[derive(Debug, Default)]
pub struct Translator {
    bindings: Bindings,
    held: Vec<Key>,
}

impl Translator {
    pub fn translate(&mut self, event: RawEvent) -> Vec<Command> {
        match event {
            RawEvent::Letter(letter) => (!letter.is_control()).then_some(Command::Type(letter)).into_iter().collect(),
            RawEvent::KeyDown(Key("Backspace")) => vec![Command::Type(BACKSPACE)],
            // The keyboard's auto-repeat.
            RawEvent::KeyDown(key) if self.held.contains(&key) => Vec::new(),
            RawEvent::KeyDown(key) => {
                self.held.push(key);
                self.bindings.press(key).into_iter().collect()
            }
            RawEvent::KeyUp(key) => {
                self.held.retain(|&held| held != key);
                self.bindings.release(key).into_iter().collect()
            }
            // No key-up follows for keys that are down when focus goes.
            RawEvent::FocusLost => self.held.drain(..).filter_map(|key| self.bindings.release(key)).collect(),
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
    use powderkeg_sim::Direction;
    use powderkeg_sim::session::Gesture;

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
