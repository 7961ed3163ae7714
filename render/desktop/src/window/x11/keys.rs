//! Names X11's keys, and reads their labels.

use powderkeg_session::settings::KeyLabels;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::ConnectionExt;
use xkeysym::{Keysym, key};

/// An X11 key code is the kernel's scan code plus this.
const CODE_OFFSET: u8 = 8;

/// The symbols of each key code, without Shift and with it.
pub(super) struct Keymap {
    first_code: u8,
    symbols: Vec<[u32; 2]>,
}

impl Keymap {
    pub fn read(connection: &impl Connection) -> Result<Keymap, ReplyError> {
        let (first_code, last_code) = (connection.setup().min_keycode, connection.setup().max_keycode);
        let mapping = connection.get_keyboard_mapping(first_code, last_code - first_code + 1)?.reply()?;
        let keys = mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1));
        Ok(Keymap { first_code, symbols: keys.map(|symbols| [symbols[0], symbols[1 % symbols.len()]]).collect() })
    }

    fn symbols(&self, code: u8) -> Option<[u32; 2]> {
        self.symbols.get(usize::from(code.checked_sub(self.first_code)?)).copied()
    }

    pub fn labels(&self) -> KeyLabels {
        KeyLabels::read(|scan_code| match self.symbols(scan_code + CODE_OFFSET)?[0] {
            key::dead_circumflex => Some('^'),
            key::dead_acute => Some('´'),
            key::dead_grave => Some('`'),
            key::dead_diaeresis => Some('¨'),
            symbol => Keysym::new(symbol).key_char(),
        })
    }

    /// A key's name. Letter and punctuation keys are named by their position. The others are named by their symbol, so
    /// that a Caps Lock remapped to Esc is Esc.
    pub fn name(&self, code: u8) -> Option<String> {
        let [plain, shifted] = self.symbols(code)?;
        let name = match (plain, shifted) {
            (_, key::KP_0..=key::KP_9) => return Some(format!("NumPad{}", shifted - key::KP_0)),
            (key::F1..=key::F12, _) => return Some(format!("F{}", plain - key::F1 + 1)),
            (_, key::KP_Decimal | key::KP_Separator) => "NumPadDot",
            _ => match OTHER_KEYS.iter().find(|&&(symbol, _)| symbol == plain) {
                Some(&(_, name)) => name,
                None => KeyLabels::key_at(code.checked_sub(CODE_OFFSET)?)?,
            },
        };
        Some(name.to_owned())
    }

    /// Whether pressing the key can type a character.
    pub fn is_printing_key(&self, code: u8) -> bool {
        let is_printable = |symbol: u32| Keysym::new(symbol).key_char().is_some_and(|letter| !letter.is_control());
        self.symbols(code).is_some_and(|symbols| symbols.into_iter().any(is_printable))
    }
}

const OTHER_KEYS: [(u32, &str); 29] = [
    (key::Up, "Up"),
    (key::Down, "Down"),
    (key::Left, "Left"),
    (key::Right, "Right"),
    (key::space, "Space"),
    (key::Return, "Enter"),
    (key::Escape, "Escape"),
    (key::Tab, "Tab"),
    (key::BackSpace, "Backspace"),
    (key::Pause, "Pause"),
    (key::Menu, "Menu"),
    (key::Insert, "Insert"),
    (key::Delete, "Delete"),
    (key::Home, "Home"),
    (key::End, "End"),
    (key::Page_Up, "PageUp"),
    (key::Page_Down, "PageDown"),
    (key::Shift_L, "LeftShift"),
    (key::Shift_R, "RightShift"),
    (key::Control_L, "LeftCtrl"),
    (key::Control_R, "RightCtrl"),
    (key::Alt_L, "LeftAlt"),
    (key::Alt_R, "RightAlt"),
    (key::ISO_Level3_Shift, "RightAlt"),
    (key::KP_Enter, "NumPadEnter"),
    (key::KP_Divide, "NumPadSlash"),
    (key::KP_Multiply, "NumPadAsterisk"),
    (key::KP_Subtract, "NumPadMinus"),
    (key::KP_Add, "NumPadPlus"),
];
