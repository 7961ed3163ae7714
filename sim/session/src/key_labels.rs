//! What is printed on the keys whose meaning depends on the keyboard's layout.

/// The four rows of such keys: the first key's scan code, the characters on a US keyboard, and the keys' names. Scan
/// codes count up along a row, and are the same under Linux and Windows.
const ROWS: [(u8, &str, &str); 4] = [
    (2, "1234567890-=", "Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 Key0 Minus Equal"),
    (16, "qwertyuiop[]", "Q W E R T Y U I O P LeftBracket RightBracket"),
    (30, "asdfghjkl;'`", "A S D F G H J K L Semicolon Apostrophe Backquote"),
    (43, "\\zxcvbnm,./", "Backslash Z X C V B N M Comma Period Slash"),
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

    /// The label for a key's name. A key that no layout changes shows its name.
    pub fn of(&self, key: &str) -> String {
        let own = self.0.iter().find(|&&(name, _)| name == key).map(|&(_, character)| character);
        match own.or_else(|| layout_keys().find(|place| place.name == key).map(|place| place.on_us_keyboard)) {
            // Not "SS" for the German sharp s.
            Some(character) if character.to_uppercase().len() == 1 => character.to_uppercase().collect(),
            Some(character) => character.to_string(),
            None => {
                key.replace("Shift", " Shift").replace("Ctrl", " Ctrl").replace("Alt", " Alt").replace("NumPad", "Num ")
            }
        }
    }

    /// The key that types, on this keyboard, what the named key types on a US one. On AZERTY, "A" gives "Q".
    pub(crate) fn place_of(&self, name: &str) -> Option<&'static str> {
        let wanted = layout_keys().find(|place| place.name == name)?.on_us_keyboard;
        self.0.iter().find(|(_, character)| character.eq_ignore_ascii_case(&wanted)).map(|&(place, _)| place)
    }
}
