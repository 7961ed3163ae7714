//! How the player likes the game to look, sound and be played. None of it touches the rules.

use powderkeg_sim::{Direction, MAX_SEATS};

use crate::device::Gesture;

pub const LOUDEST: u8 = 10;
pub const LARGEST_SCALE: u8 = 8;

/// What a set of keys does, in the order of a [`KeySet`].
pub const KEY_ACTIONS: [(&str, Gesture); 6] = [
    ("up", Gesture::Hold(Direction::Up)),
    ("left", Gesture::Hold(Direction::Left)),
    ("down", Gesture::Hold(Direction::Down)),
    ("right", Gesture::Hold(Direction::Right)),
    ("bomb", Gesture::Bomb),
    ("item", Gesture::Item),
];

/// Keys that all players share, and that no set may take.
pub const RESERVED_KEYS: [&str; 9] = ["Enter", "NumPadEnter", "Escape", "Tab", "Pause", "Backspace", "F5", "P", "R"];

/// One player's keys, by the names that the input crate knows them by.
pub type KeySet = [Option<&'static str>; KEY_ACTIONS.len()];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// 0 to [`LOUDEST`].
    pub music_volume: u8,
    pub effects_volume: u8,
    /// The window's pixels for each pixel of art: 1 to [`LARGEST_SCALE`].
    pub scale: u8,
    pub full_screen: bool,
    pub colour_blind: bool,
    pub reduced_flashing: bool,
    pub screen_shake: bool,
    pub keys: [KeySet; MAX_SEATS],
}

impl Default for Settings {
    fn default() -> Settings {
        let mut keys = [KeySet::default(); MAX_SEATS];
        keys[0] = ["W", "A", "S", "D", "Space", "E"].map(Some);
        keys[1] = ["Up", "Left", "Down", "Right", "Slash", "RightShift"].map(Some);
        Settings {
            music_volume: 6,
            effects_volume: 8,
            scale: 3,
            full_screen: false,
            colour_blind: false,
            reduced_flashing: false,
            screen_shake: true,
            keys,
        }
    }
}

impl Settings {
    pub fn bomb_key(&self, set: usize) -> Option<&'static str> {
        self.keys[set][KEY_ACTIONS.iter().position(|&(_, gesture)| gesture == Gesture::Bomb)?]
    }

    /// The set and the action that a key is bound to.
    pub fn binding(&self, key: &str) -> Option<(usize, usize)> {
        self.keys.iter().enumerate().find_map(|(set, keys)| Some((set, keys.iter().position(|&own| own == Some(key))?)))
    }
}

/// A key's name as it is printed on the key.
pub fn key_label(key: Option<&str>) -> &str {
    match key {
        None => "none",
        Some("Slash") => "/",
        Some("RightShift") => "Right Shift",
        Some(name) => name.strip_prefix("Key").unwrap_or(name),
    }
}
