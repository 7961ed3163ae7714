//! What keys are called: by what the keyboard's layout prints on them, or by a word of the reader's language.

use powderkeg_words::{Phrase, Text, text};

/// The four rows of keys whose labels depend on the layout: the first key's scan code, the characters on a US keyboard,
/// and the keys' names. Scan codes count up along a row, and are the same under Linux and Windows.
const ROWS: [(u8, &str, &str); 4] = [
    (2, "1234567890-=", "Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 Key0 Minus Equal"),
    (16, "qwertyuiop[]", "Q W E R T Y U I O P LeftBracket RightBracket"),
    (30, "asdfghjkl;'`", "A S D F G H J K L Semicolon Apostrophe Backquote"),
    (43, "\\zxcvbnm,./", "Backslash Z X C V B N M Comma Period Slash"),
];

/// The keys that have a word for a label. The last few are what else a hint may name: groups of keys, and a pad's buttons.
const WORDS: [(&str, Phrase); 37] = [
    ("Up", Phrase("key-up")),
    ("Down", Phrase("key-down")),
    ("Left", Phrase("key-left")),
    ("Right", Phrase("key-right")),
    ("Space", Phrase("key-space")),
    ("Enter", Phrase("key-enter")),
    ("Escape", Phrase("key-escape")),
    ("Esc", Phrase("key-esc")),
    ("Tab", Phrase("key-tab")),
    ("Backspace", Phrase("key-backspace")),
    ("Delete", Phrase("key-delete")),
    ("Insert", Phrase("key-insert")),
    ("Home", Phrase("key-home")),
    ("End", Phrase("key-end")),
    ("PageUp", Phrase("key-page-up")),
    ("PageDown", Phrase("key-page-down")),
    ("Menu", Phrase("key-menu")),
    ("Pause", Phrase("key-pause")),
    ("LeftShift", Phrase("key-left-shift")),
    ("RightShift", Phrase("key-right-shift")),
    ("LeftCtrl", Phrase("key-left-ctrl")),
    ("RightCtrl", Phrase("key-right-ctrl")),
    ("LeftAlt", Phrase("key-left-alt")),
    ("RightAlt", Phrase("key-right-alt")),
    ("LeftSuper", Phrase("key-left-super")),
    ("RightSuper", Phrase("key-right-super")),
    ("NumPadDot", Phrase("key-num-dot")),
    ("NumPadSlash", Phrase("key-num-slash")),
    ("NumPadAsterisk", Phrase("key-num-asterisk")),
    ("NumPadMinus", Phrase("key-num-minus")),
    ("NumPadPlus", Phrase("key-num-plus")),
    ("NumPadEnter", Phrase("key-num-enter")),
    ("Arrows", Phrase("key-arrows")),
    ("OwnKeys", Phrase("key-own-keys")),
    ("BombKey", Phrase("key-bomb-key")),
    ("Start", Phrase("key-start")),
    ("Select", Phrase("key-select")),
];

#[derive(Clone, Copy, Debug)]
struct LayoutKey {
    name: &'static str,
    scan_code: u8,
    on_us_keyboard: char,
}

fn layout_keys() -> impl Iterator<Item = LayoutKey> {
    ROWS.into_iter().flat_map(|(first, characters, names)| {
        let keys = (first..).zip(characters.chars()).zip(names.split(' '));
        keys.map(|((scan_code, on_us_keyboard), name)| LayoutKey { name, scan_code, on_us_keyboard })
    })
}

/// Each key's name, and the character that it types without Shift. A missing key shows the US keyboard's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyLabels(Vec<(&'static str, char)>);

impl KeyLabels {
    /// Asks a keyboard layout for the character at each scan code.
    pub fn read(character_at: impl Fn(u8) -> Option<char>) -> KeyLabels {
        let printable =
            |place: LayoutKey| character_at(place.scan_code).filter(|it| !it.is_control() && !it.is_whitespace());
        KeyLabels(layout_keys().filter_map(|place| Some((place.name, printable(place)?))).collect())
    }

    /// The name of the key with a scan code, if its label depends on the layout.
    pub fn key_at(scan_code: u8) -> Option<&'static str> {
        layout_keys().find(|place| place.scan_code == scan_code).map(|place| place.name)
    }

    pub fn depends_on_layout(key: &str) -> bool {
        layout_keys().any(|place| place.name == key)
    }

    /// The label for a key's name. What has neither a character nor a word, such as F5, shows its name.
    pub fn of(&self, key: &str) -> Text {
        let own = self.0.iter().find(|&&(name, _)| name == key).map(|&(_, character)| character);
        match own.or_else(|| layout_keys().find(|place| place.name == key).map(|place| place.on_us_keyboard)) {
            // Not "SS" for the German sharp s.
            Some(character) if character.to_uppercase().len() == 1 => character.to_uppercase().to_string().into(),
            Some(character) => character.to_string().into(),
            None if let Some(&(_, word)) = WORDS.iter().find(|&&(name, _)| name == key) => word.into(),
            None => key.strip_prefix("NumPad").map_or_else(|| key.into(), |digit| text!("key-num", digit = digit)),
        }
    }

    /// The key that types, on this keyboard, what the named key types on a US one. On AZERTY, "A" gives "Q".
    pub(crate) fn place_of(&self, name: &str) -> Option<&'static str> {
        let wanted = layout_keys().find(|place| place.name == name)?.on_us_keyboard;
        self.0.iter().find(|(_, character)| character.eq_ignore_ascii_case(&wanted)).map(|&(place, _)| place)
    }
}
