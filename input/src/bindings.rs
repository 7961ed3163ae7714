//! What each key does.

use powderkeg_sim::Direction;
use powderkeg_sim::session::{Command, Device, Gesture};

use crate::Key;

#[derive(Clone, Debug)]
pub struct Bindings {
    players: Vec<(Key, Device, Gesture)>,
}

impl Default for Bindings {
    fn default() -> Bindings {
        let mut players: Vec<(Key, Device, Gesture)> = vec![
            (Key("Space"), Device::Keys(0), Gesture::Bomb),
            (Key("E"), Device::Keys(0), Gesture::Item),
            (Key("Slash"), Device::Keys(1), Gesture::Bomb),
            (Key("RightCtrl"), Device::Keys(1), Gesture::Bomb),
            (Key("RightShift"), Device::Keys(1), Gesture::Item),
        ];
        for (set, keys) in [(0, ["D", "S", "A", "W"]), (1, ["Right", "Down", "Left", "Up"])] {
            let moves = keys.into_iter().zip(Direction::ALL);
            players.extend(moves.map(|(key, direction)| (Key(key), Device::Keys(set), Gesture::Hold(direction))));
        }
        Bindings { players }
    }
}

impl Bindings {
    /// What pressing a key does. Some layouts give no letter keys, so no command has only a letter.
    pub(crate) fn press(&self, key: Key) -> Option<Command> {
        if let Some(&(_, device, gesture)) = self.players.iter().find(|&&(bound, ..)| bound == key) {
            return Some(Command::Player(device, gesture));
        }
        match key.0 {
            "P" | "Pause" => Some(Command::Pause),
            "R" => Some(Command::Restart),
            "Enter" | "NumPadEnter" => Some(Command::Confirm),
            "F5" => Some(Command::SaveReplay),
            "Tab" => Some(Command::Menu),
            "Escape" => Some(Command::Escape),
            _ => None,
        }
    }

    pub(crate) fn release(&self, key: Key) -> Option<Command> {
        match self.press(key)? {
            Command::Player(device, Gesture::Hold(way)) => Some(Command::Player(device, Gesture::Release(way))),
            _ => None,
        }
    }
}
