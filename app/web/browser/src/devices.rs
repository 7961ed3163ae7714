//! The browser's names for keys and for a gamepad's buttons.

use powderkeg_input::{Key, PadButton};
use powderkeg_sim::Direction;

/// The key for a keyboard event's `code`, which names a physical position as the game's keys do.
pub fn key(code: &str) -> Option<Key> {
    const RESPELT: [(&str, &str); 11] = [
        ("Key", ""),
        ("Digit", "Key"),
        ("Arrow", ""),
        ("Control", "Ctrl"),
        ("Meta", "Super"),
        ("Context", ""),
        ("Quote", "Apostrophe"),
        ("Decimal", "Dot"),
        ("Divide", "Slash"),
        ("Multiply", "Asterisk"),
        ("Subtract", "Minus"),
    ];
    let name = RESPELT.iter().fold(code.replace("Add", "Plus"), |name, (theirs, ours)| name.replace(theirs, ours));
    // "ShiftLeft" is "LeftShift".
    let sided = ["Left", "Right"].iter().find_map(|side| Some(format!("{side}{}", name.strip_suffix(side)?)));
    Key::named(&sided.unwrap_or(name))
}

/// The button with this index in the browser's standard gamepad layout.
pub fn pad_button(index: u32) -> Option<PadButton> {
    Some(match index {
        0 => PadButton::Bomb,
        1 | 2 => PadButton::Item,
        4 => PadButton::LeftShoulder,
        5 => PadButton::RightShoulder,
        8 => PadButton::Select,
        9 => PadButton::Start,
        10 => PadButton::StickPress,
        12 => PadButton::Way(Direction::Up),
        13 => PadButton::Way(Direction::Down),
        14 => PadButton::Way(Direction::Left),
        15 => PadButton::Way(Direction::Right),
        _ => return None,
    })
}
