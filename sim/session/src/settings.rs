//! How the player likes the game to look, sound and be played. None of it touches the rules.

use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::{Direction, MAX_SEATS};
use powderkeg_words::{Language, Phrase, Text, text};

use crate::device::{Device, Gesture};
use crate::edit::{Edit, take_change};
pub use crate::key_labels::KeyLabels;
use crate::ui::Font;

pub const LOUDEST: u8 = 10;
pub const LARGEST_SCALE: u8 = 8;
/// Game speeds, in percent.
pub const SLOWEST: u8 = 50;
pub(crate) const USUAL_SPEED: u8 = 100;
pub const FASTEST: u8 = 150;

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

/// One player's keys. Each is a physical position, named for its label on a US keyboard.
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
    pub large_text: bool,
    /// Whether a phone vibrates.
    pub buzzing: bool,
    /// The tag of the language that the player has chosen, or None to follow the system. It may be one that only another
    /// version has.
    pub chosen_language: Option<String>,
    /// How fast a match on this machine alone runs: [`SLOWEST`] to [`FASTEST`].
    pub game_speed: u8,
    pub keys: [KeySet; MAX_SEATS],
    /// The sets and actions whose keys an old file names by their labels. They are moved to their places as soon as the
    /// keyboard is known.
    pub named_by_label: Vec<(usize, usize)>,
    /// The labels of the keyboard in use. They are not stored.
    pub labels: KeyLabels,
    /// The language that is read now. It is not stored.
    pub language: Language,
}

impl Default for Settings {
    fn default() -> Settings {
        let mut keys = [KeySet::default(); MAX_SEATS];
        keys[0] = ["W", "A", "S", "D", "Space", "E"].map(Some);
        keys[1] = ["Up", "Left", "Down", "Right", "Slash", "Period"].map(Some);
        keys[2] = ["I", "J", "K", "L", "U", "O"].map(Some);
        keys[3] = ["T", "F", "G", "H", "V", "B"].map(Some);
        Settings {
            music_volume: 6,
            effects_volume: 8,
            scale: 3,
            full_screen: false,
            colour_blind: false,
            reduced_flashing: false,
            screen_shake: true,
            large_text: false,
            buzzing: true,
            chosen_language: None,
            game_speed: USUAL_SPEED,
            keys,
            named_by_label: Vec::new(),
            labels: KeyLabels::default(),
            language: Language::ENGLISH,
        }
    }
}

impl Settings {
    /// The font for a text that grows with the larger text size, if it has the room.
    pub fn font(&self, usual: Font) -> Font {
        if self.large_text { Font::Large } else { usual }
    }

    /// Makes the changes that led from `old` to `new`, and leaves the rest as it is.
    pub fn apply(&mut self, Edit { old, new }: &Edit<Settings>) {
        let Settings {
            music_volume,
            effects_volume,
            scale,
            full_screen,
            colour_blind,
            reduced_flashing,
            screen_shake,
            large_text,
            buzzing,
            chosen_language,
            game_speed,
            keys,
            named_by_label,
            labels: _,
            language: _,
        } = new;
        take_change(&mut self.music_volume, &old.music_volume, music_volume);
        take_change(&mut self.effects_volume, &old.effects_volume, effects_volume);
        take_change(&mut self.scale, &old.scale, scale);
        take_change(&mut self.full_screen, &old.full_screen, full_screen);
        take_change(&mut self.colour_blind, &old.colour_blind, colour_blind);
        take_change(&mut self.reduced_flashing, &old.reduced_flashing, reduced_flashing);
        take_change(&mut self.screen_shake, &old.screen_shake, screen_shake);
        take_change(&mut self.large_text, &old.large_text, large_text);
        take_change(&mut self.buzzing, &old.buzzing, buzzing);
        take_change(&mut self.chosen_language, &old.chosen_language, chosen_language);
        take_change(&mut self.game_speed, &old.game_speed, game_speed);
        // The keys change as a whole, since two changes that are each sound could bind one key twice. Keys that an
        // old file names by their labels are always replaced.
        if old.keys != *keys || !self.named_by_label.is_empty() {
            self.keys = *keys;
            self.named_by_label.clone_from(named_by_label);
        }
    }

    /// What is printed on a key.
    pub fn label(&self, key: Option<&str>) -> Text {
        key.map_or(text!("key-none"), |key| self.labels.of(key))
    }

    /// A set's four ways to move, as one short word.
    pub fn move_keys(&self, set: usize) -> Text {
        if self.moves_with_arrows(set) {
            return text!("key-arrows");
        }
        let labels: Vec<String> = self.keys[set][..4].iter().map(|&key| self.label(key).say(self.language)).collect();
        labels.join(if labels.iter().all(|label| label.chars().count() == 1) { "" } else { " " }).into()
    }

    /// The keys to name to someone who plays alone: the arrows, and the first set's.
    pub(crate) fn move_keys_alone(&self) -> Text {
        let own = self.move_keys(0);
        if self.moves_with_arrows(0) { own } else { text!("key-arrows-or", keys = own) }
    }

    fn moves_with_arrows(&self, set: usize) -> bool {
        self.keys[set][..4] == ["Up", "Left", "Down", "Right"].map(Some)
    }

    /// The same settings on a keyboard with these labels. A key that moves to the place of a default takes it over.
    #[must_use]
    pub fn on_keyboard(&self, labels: KeyLabels) -> Settings {
        let mut settings = Settings { named_by_label: Vec::new(), labels, ..self.clone() };
        let named = self
            .named_by_label
            .iter()
            .filter_map(|&(set, action)| Some((set, action, settings.keys[set][action].take()?)));
        let mut named: Vec<(usize, usize, &'static str)> = named.collect();
        // A label that this keyboard lacks keeps its old position. It goes first, so that a label which is printed
        // at that position can take it over.
        named.order_by(|&(.., name)| settings.labels.place_of(name).is_some());
        for (set, action, name) in named {
            let place = settings.labels.place_of(name).unwrap_or(name);
            if let Some((other_set, other_action)) = settings.binding(place) {
                settings.keys[other_set][other_action] = None;
            }
            settings.keys[set][action] = Some(place);
        }
        settings
    }

    /// Tells a player how to work a device's bomb or item button. None if it has no such button.
    pub(crate) fn how_to_press(&self, device: Device, button: Gesture, is_touch: bool) -> Option<Text> {
        let action = KEY_ACTIONS.iter().position(|&(_, gesture)| gesture == button)?;
        match device {
            Device::Keys(set) => {
                Some(text!("caption-key", key = self.labels.of(self.keys.get(usize::from(set))?[action]?)))
            }
            Device::Pad(_) if button == Gesture::Bomb => Some(text!("caption-pad-bomb")),
            Device::Pad(_) => Some(text!("caption-pad-item")),
            Device::Pointer => {
                let label = if button == Gesture::Bomb { Phrase("touch-bomb") } else { Phrase("touch-item") };
                Some(if is_touch {
                    text!("caption-tap", button = label)
                } else {
                    text!("caption-click", button = label)
                })
            }
            Device::Script(_) => None,
        }
    }

    pub fn bomb_key(&self, set: usize) -> Option<&'static str> {
        self.key_for(set, Gesture::Bomb)
    }

    pub fn key_for(&self, set: usize, wanted: Gesture) -> Option<&'static str> {
        self.keys[set][KEY_ACTIONS.iter().position(|&(_, gesture)| gesture == wanted)?]
    }

    /// The set and the action that a key is bound to.
    pub fn binding(&self, key: &str) -> Option<(usize, usize)> {
        self.keys.iter().enumerate().find_map(|(set, keys)| Some((set, keys.iter().position(|&own| own == Some(key))?)))
    }
}
