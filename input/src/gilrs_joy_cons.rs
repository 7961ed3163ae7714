//! Lone Joy-Cons on Linux, under gilrs. SDL's layouts for them reverse an axis, which gilrs does not do, and number
//! their buttons as the driver does not. So their events go back to the kernel's codes, and are decoded as evdev's are.

use std::collections::BTreeMap;

use evdev::{BusType, InputEvent, InputId};
use gilrs::{Axis, EventType, Gamepad};

use crate::PadEvent;
use crate::evdev_decoder::{Controls, PadDecoder};
use crate::joy_con::JoyCon;

/// What gilrs's 1.0 is scaled to, since the kernel's values are whole numbers.
const FULL_PUSH: i32 = 1000;

/// The decoder of each Joy-Con, by its gilrs id.
#[derive(Debug, Default)]
pub(crate) struct JoyCons(BTreeMap<usize, PadDecoder>);

impl JoyCons {
    /// None unless this is a lone Joy-Con's button or stick.
    pub fn decode(&mut self, pad: &Gamepad<'_>, event: EventType) -> Option<Vec<PadEvent>> {
        let event = match event {
            EventType::ButtonPressed(_, code) => kernel_event(code.into_u32(), 1),
            EventType::ButtonReleased(_, code) => kernel_event(code.into_u32(), 0),
            EventType::AxisChanged(axis, value, code) => kernel_event(code.into_u32(), kernel_value(axis, value)),
            EventType::Disconnected => {
                self.0.remove(&pad.id().into());
                return None;
            }
            _ => return None,
        };
        let joy_con = JoyCon::of(pad.os_name(), &input_id(pad.uuid()))?;
        Some(self.0.entry(pad.id().into()).or_insert_with(|| decoder(joy_con)).decode(event))
    }
}

fn decoder(joy_con: JoyCon) -> PadDecoder {
    let axes = joy_con.stick_axes().map(|axis| (axis, (-FULL_PUSH, FULL_PUSH))).to_vec();
    PadDecoder::new(Controls { joy_con: Some(joy_con), axes, ..Controls::default() })
}

/// SDL's id for a pad has the kernel's four numbers, one in every four bytes.
fn input_id(uuid: [u8; 16]) -> InputId {
    let [bus, vendor, product, version] = [0, 4, 8, 12].map(|at| u16::from_le_bytes([uuid[at], uuid[at + 1]]));
    InputId::new(BusType(bus), vendor, product, version)
}

/// A gilrs code has the event's type in its upper half.
fn kernel_event(code: u32, value: i32) -> InputEvent {
    InputEvent::new((code >> 16) as u16, code as u16, value)
}

/// gilrs reverses whichever axis it takes for a stick's y.
fn kernel_value(axis: Axis, value: f32) -> i32 {
    let sign = if matches!(axis, Axis::LeftStickY | Axis::RightStickY) { -1.0 } else { 1.0 };
    (sign * value * FULL_PUSH as f32) as i32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::PadButton;

    fn joy_con(uuid: u128) -> PadDecoder {
        decoder(JoyCon::of("Joy-Con", &input_id(uuid.to_be_bytes())).unwrap())
    }

    #[test]
    fn a_left_joy_con_moves_and_bombs_whatever_gilrs_calls_its_controls() {
        let mut left = joy_con(0x05000000_7e050000_06200000_01800000);
        // ABS_X at its maximum, with SDL's layout and with none.
        for (axis, value) in [(Axis::LeftStickY, -1.0), (Axis::LeftStickX, 1.0)] {
            assert_eq!(left.decode(kernel_event(0x3_0000, kernel_value(axis, value))), [PadEvent::Stick(0.0, -1.0)]);
        }
        // BTN_DPAD_LEFT.
        assert_eq!(left.decode(kernel_event(0x1_0222, 1)), [PadEvent::Down(PadButton::Bomb)]);
    }

    #[test]
    fn a_right_joy_con_moves_and_bombs_whatever_gilrs_calls_its_controls() {
        let mut right = joy_con(0x05000000_7e050000_07200000_01800000);
        // ABS_RY at its maximum, with SDL's layout and with none.
        for (axis, value) in [(Axis::LeftStickX, 1.0), (Axis::RightStickY, -1.0)] {
            assert_eq!(right.decode(kernel_event(0x3_0004, kernel_value(axis, value))), [PadEvent::Stick(-1.0, 0.0)]);
        }
        // BTN_EAST.
        assert_eq!(right.decode(kernel_event(0x1_0131, 1)), [PadEvent::Down(PadButton::Bomb)]);
    }
}
