//! A lone Joy-Con under Linux's driver, which names its controls as half of an upright pair. One person holds it
//! sideways, with the stick under the left thumb.

use evdev::{AbsoluteAxisCode as Axis, InputId, KeyCode};

use crate::PadButton;

const NINTENDO: u16 = 0x057e;
/// The driver sets this bit of the version. Without the driver, a Joy-Con is an ordinary pad that is already sideways.
const DRIVER_MARK: u16 = 0x8000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum JoyCon {
    Left,
    Right,
}

impl JoyCon {
    /// The name counts too, since Nintendo's NES pads have a Joy-Con's product number.
    pub fn of(name: &str, id: &InputId) -> Option<JoyCon> {
        let is_joy_con = id.vendor() == NINTENDO && id.version() & DRIVER_MARK != 0 && name.contains("Joy-Con");
        match id.product() {
            0x2006 if is_joy_con => Some(JoyCon::Left),
            0x2007 if is_joy_con => Some(JoyCon::Right),
            _ => None,
        }
    }

    pub fn stick_axes(self) -> [Axis; 2] {
        match self {
            JoyCon::Left => [Axis::ABS_X, Axis::ABS_Y],
            JoyCon::Right => [Axis::ABS_RX, Axis::ABS_RY],
        }
    }

    /// Turns a push of the stick by a quarter, as the Joy-Con itself is turned.
    pub fn sideways(self, [x, y]: [f32; 2]) -> [f32; 2] {
        match self {
            JoyCon::Left => [y, -x],
            JoyCon::Right => [-y, x],
        }
    }

    /// Of the four round buttons, the one that is now at the bottom bombs. SL and SR, on the rail, have the codes of
    /// the other half's shoulders.
    pub fn button(self, key: KeyCode) -> Option<PadButton> {
        use JoyCon::{Left, Right};
        Some(match (self, key) {
            (Left, KeyCode::BTN_DPAD_LEFT) | (Right, KeyCode::BTN_EAST) => PadButton::Bomb,
            (Left, KeyCode::BTN_DPAD_DOWN | KeyCode::BTN_DPAD_UP | KeyCode::BTN_DPAD_RIGHT)
            | (Right, KeyCode::BTN_NORTH | KeyCode::BTN_SOUTH | KeyCode::BTN_WEST) => PadButton::Item,
            (Left, KeyCode::BTN_TR) | (Right, KeyCode::BTN_TL) => PadButton::LeftShoulder,
            (Left, KeyCode::BTN_TR2) | (Right, KeyCode::BTN_TL2) => PadButton::RightShoulder,
            (Left, KeyCode::BTN_THUMBL) | (Right, KeyCode::BTN_THUMBR) => PadButton::StickPress,
            // Minus and Plus.
            (Left, KeyCode::BTN_SELECT) | (Right, KeyCode::BTN_START) => PadButton::Start,
            // Capture and Home.
            (Left, KeyCode::BTN_Z) | (Right, KeyCode::BTN_MODE) => PadButton::Select,
            _ => return None,
        })
    }
}
