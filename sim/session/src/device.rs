//! Where presses come from, and what they are.

use powderkeg_net::Slot;
use powderkeg_sim::Direction;

/// Where a player's presses come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// One set of keys on the keyboard.
    Keys(u8),
    Pad(u8),
    /// The mouse, or a finger.
    Pointer,
    /// A script's `p1` to `p8`, counted from 0.
    Script(u8),
}

/// How many slots each kind of device has.
const SLOTS_PER_KIND: u8 = 32;

impl Device {
    /// The slot encodes the device, so that a game which is started again knows which device has each seat.
    pub(crate) fn slot(self) -> Slot {
        let (kind, number) = match self {
            Device::Keys(number) => (0, number),
            Device::Pad(number) => (1, number),
            Device::Script(number) => (2, number),
            Device::Pointer => (3, 0),
        };
        Slot(kind * SLOTS_PER_KIND + number % SLOTS_PER_KIND)
    }

    pub(crate) fn in_slot(Slot(slot): Slot) -> Device {
        let number = slot % SLOTS_PER_KIND;
        match slot / SLOTS_PER_KIND {
            0 => Device::Keys(number),
            1 => Device::Pad(number),
            2 => Device::Script(number),
            _ => Device::Pointer,
        }
    }
}

/// What one player does with their device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Hold(Direction),
    Release(Direction),
    ReleaseAll,
    /// Where a stick points. It replaces all that the device holds.
    Stick(Option<Direction>),
    Bomb,
    Item,
}

impl Gesture {
    /// The direction that has just been pressed, if any.
    pub(crate) fn direction(self) -> Option<Direction> {
        if let Gesture::Hold(way) | Gesture::Stick(Some(way)) = self { Some(way) } else { None }
    }
}

/// A pad's button that gives a match no input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadKey {
    Start,
    Select,
    LeftShoulder,
    RightShoulder,
    /// The left stick, pressed in.
    StickPress,
}

/// The pointer's joystick, in the page's art pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Joystick {
    pub base: (i32, i32),
    pub knob: (i32, i32),
}

impl Joystick {
    /// How far the knob goes before the base trails after it.
    pub const THROW: i32 = 14;
}
