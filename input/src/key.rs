//! Keyboard keys, identified by their position. Each is named for its label on a US keyboard.

const NAMES: &str = "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z \
    Key0 Key1 Key2 Key3 Key4 Key5 Key6 Key7 Key8 Key9 F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 Down Left Right Up \
    Apostrophe Backquote Backslash Comma Equal LeftBracket Minus Period RightBracket Semicolon Slash Backspace Delete \
    End Enter Escape Home Insert Menu PageDown PageUp Pause Space Tab LeftShift RightShift LeftCtrl RightCtrl LeftAlt \
    RightAlt LeftSuper RightSuper NumPad0 NumPad1 NumPad2 NumPad3 NumPad4 NumPad5 NumPad6 NumPad7 NumPad8 NumPad9 \
    NumPadDot NumPadSlash NumPadAsterisk NumPadMinus NumPadPlus NumPadEnter";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub(crate) &'static str);

impl Key {
    /// The key with a name, in any letter case. The names are minifb's.
    pub fn named(name: &str) -> Option<Key> {
        NAMES.split_whitespace().find(|known| known.eq_ignore_ascii_case(name)).map(Key)
    }

    pub fn name(self) -> &'static str {
        self.0
    }
}
