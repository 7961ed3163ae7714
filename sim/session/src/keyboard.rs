//! Decides what a key does, given how the top screen uses the keyboard.

use powderkeg_sim::Direction;

use crate::command::{BACKSPACE, Command};
use crate::device::{Device, Gesture};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyboard {
    /// Keys do what they are bound to.
    Bound,
    /// The screen gets the keys themselves.
    Raw,
    /// A text field owns the keyboard, so no binding counts. With `arrows`, those steer over its on-screen keys.
    Text { arrows: bool },
    /// The map editor takes typed letters. Only the bindings for the menu, the try-out and paging count.
    Map,
}

impl Keyboard {
    pub fn is_text(self) -> bool {
        matches!(self, Keyboard::Text { .. } | Keyboard::Map)
    }

    pub fn commands(self, key: &'static str, meaning: Option<Command>) -> Vec<Command> {
        let arrows = match self {
            Keyboard::Map if matches!(meaning, Some(Command::Menu | Command::SaveReplay | Command::Page(_))) => {
                return meaning.into_iter().collect();
            }
            Keyboard::Text { .. } | Keyboard::Map
                if matches!(meaning, Some(Command::ToggleFullScreen | Command::ToggleTimings)) =>
            {
                return meaning.into_iter().collect();
            }
            Keyboard::Bound => return meaning.into_iter().collect(),
            Keyboard::Raw => return vec![Command::Key(key, None)],
            Keyboard::Text { arrows } => arrows,
            Keyboard::Map if key == "Delete" => return vec![Command::Type(BACKSPACE)],
            Keyboard::Map => true,
        };
        let way = match key {
            _ if is_enter(key) => return vec![Command::Confirm],
            "Escape" => return vec![Command::Escape],
            "Backspace" => return vec![Command::Type(BACKSPACE)],
            "Up" if arrows => Direction::Up,
            "Down" if arrows => Direction::Down,
            "Left" if arrows => Direction::Left,
            "Right" if arrows => Direction::Right,
            _ => return Vec::new(),
        };
        match meaning {
            // A bound key also reports its release, so it can be held to repeat.
            Some(held @ Command::Player(_, Gesture::Hold(bound))) if bound == way => vec![held],
            _ => [Gesture::Hold(way), Gesture::Release(way)].map(|it| Command::Player(Device::Keys(0), it)).into(),
        }
    }
}

pub(crate) fn is_enter(key: &str) -> bool {
    matches!(key, "Enter" | "NumPadEnter")
}
