//! Turns the events of one of Linux's devices into a pad's.

use evdev::{AbsoluteAxisCode as Axis, Device, EventSummary, InputEvent, KeyCode};
use powderkeg_sim::Direction;

use crate::joy_con::JoyCon;
use crate::{PadButton, PadEvent};

/// What a device says that it has.
#[derive(Debug, Default)]
pub(crate) struct Controls {
    pub joy_con: Option<JoyCon>,
    pub keys: Vec<KeyCode>,
    /// Each axis, with its minimum and maximum.
    pub axes: Vec<(Axis, (i32, i32))>,
}

impl Controls {
    pub fn of(device: &Device) -> Controls {
        let axes = device.get_absinfo().into_iter().flatten();
        Controls {
            joy_con: JoyCon::of(device.name().unwrap_or_default(), &device.input_id()),
            keys: device.supported_keys().into_iter().flatten().collect(),
            axes: axes.map(|(axis, info)| (axis, (info.minimum(), info.maximum()))).collect(),
        }
    }

    pub fn is_pad(&self) -> bool {
        // A Joy-Con's motion sensor is a second device with the same numbers, and no keys.
        let is_joy_con = self.joy_con.is_some() && !self.keys.is_empty();
        is_joy_con || self.keys.contains(&KeyCode::BTN_SOUTH) || self.is_joystick()
    }

    /// Plain USB pads and arcade sticks report a joystick's buttons.
    fn is_joystick(&self) -> bool {
        self.keys.contains(&KeyCode::BTN_TRIGGER)
    }

    fn range(&self, wanted: Axis) -> (i32, i32) {
        self.axes.iter().find(|&&(axis, _)| axis == wanted).map_or((-1, 1), |&(_, range)| range)
    }

    fn button(&self, key: KeyCode) -> Option<PadButton> {
        if let Some(joy_con) = self.joy_con {
            return joy_con.button(key);
        }
        // A Steam Deck has some of the other two sets' codes, for its trackpads and the paddles on its back.
        gamepad_button(key)
            .or(joystick_button(key).filter(|_| self.is_joystick()))
            .or(spare_button(key).filter(|_| !self.keys.contains(&KeyCode::BTN_DPAD_UP)))
    }
}

#[derive(Debug)]
pub(crate) struct PadDecoder {
    controls: Controls,
    stick: [f32; 2],
    /// For a d-pad that reports as two axes, the direction that is held on each.
    hat: [Option<Direction>; 2],
}

impl PadDecoder {
    pub fn new(controls: Controls) -> PadDecoder {
        PadDecoder { controls, stick: [0.0; 2], hat: [None; 2] }
    }

    pub fn decode(&mut self, event: InputEvent) -> Vec<PadEvent> {
        match event.destructure() {
            EventSummary::Key(_, key, 1) => self.controls.button(key).map(PadEvent::Down).into_iter().collect(),
            EventSummary::Key(_, key, 0) => self.controls.button(key).map(PadEvent::Up).into_iter().collect(),
            EventSummary::AbsoluteAxis(_, axis, value) => self.move_axis(axis, value),
            _ => Vec::new(),
        }
    }

    fn move_axis(&mut self, axis: Axis, value: i32) -> Vec<PadEvent> {
        let [x, y] = self.controls.joy_con.map_or([Axis::ABS_X, Axis::ABS_Y], JoyCon::stick_axes);
        let range = self.controls.range(axis);
        match (axis, range) {
            _ if axis == x => self.move_stick(0, range, value),
            _ if axis == y => self.move_stick(1, range, value),
            // A hat with a wider range is no d-pad: on a Steam Deck it is the left trackpad.
            (Axis::ABS_HAT0X, (-1, 1)) => self.move_hat(0, Direction::Right, value),
            (Axis::ABS_HAT0Y, (-1, 1)) => self.move_hat(1, Direction::Down, value),
            _ => Vec::new(),
        }
    }

    fn move_stick(&mut self, axis: usize, (least, most): (i32, i32), value: i32) -> Vec<PadEvent> {
        let [least, most, value] = [least, most, value].map(|number| number as f32);
        self.stick[axis] = (2.0 * (value - least) / (most - least).max(1.0) - 1.0).clamp(-1.0, 1.0);
        let [x, y] = self.controls.joy_con.map_or(self.stick, |joy_con| joy_con.sideways(self.stick));
        vec![PadEvent::Stick(x, y)]
    }

    fn move_hat(&mut self, axis: usize, positive: Direction, value: i32) -> Vec<PadEvent> {
        let now = (value != 0).then_some(if value > 0 { positive } else { positive.opposite() });
        let before = std::mem::replace(&mut self.hat[axis], now);
        let (up, down) = (before.map(PadButton::Way).map(PadEvent::Up), now.map(PadButton::Way).map(PadEvent::Down));
        up.into_iter().chain(down).collect()
    }
}

fn gamepad_button(key: KeyCode) -> Option<PadButton> {
    Some(match key {
        KeyCode::BTN_DPAD_UP => PadButton::Way(Direction::Up),
        KeyCode::BTN_DPAD_DOWN => PadButton::Way(Direction::Down),
        KeyCode::BTN_DPAD_LEFT => PadButton::Way(Direction::Left),
        KeyCode::BTN_DPAD_RIGHT => PadButton::Way(Direction::Right),
        KeyCode::BTN_SOUTH => PadButton::Bomb,
        // Drivers disagree on which of north and west is the left button.
        KeyCode::BTN_EAST | KeyCode::BTN_WEST | KeyCode::BTN_NORTH => PadButton::Item,
        KeyCode::BTN_START => PadButton::Start,
        KeyCode::BTN_SELECT => PadButton::Select,
        KeyCode::BTN_TL => PadButton::LeftShoulder,
        KeyCode::BTN_TR => PadButton::RightShoulder,
        KeyCode::BTN_THUMBL => PadButton::StickPress,
        _ => return None,
    })
}

fn joystick_button(key: KeyCode) -> Option<PadButton> {
    Some(match key {
        KeyCode::BTN_TRIGGER | KeyCode::BTN_THUMB2 => PadButton::Bomb,
        KeyCode::BTN_THUMB | KeyCode::BTN_TOP => PadButton::Item,
        KeyCode::BTN_BASE4 => PadButton::Start,
        KeyCode::BTN_BASE3 => PadButton::Select,
        KeyCode::BTN_TOP2 => PadButton::LeftShoulder,
        KeyCode::BTN_PINKIE => PadButton::RightShoulder,
        _ => return None,
    })
}

/// Some Xbox receivers report their d-pad as the first four spare buttons.
fn spare_button(key: KeyCode) -> Option<PadButton> {
    Some(PadButton::Way(match key {
        KeyCode::BTN_TRIGGER_HAPPY1 => Direction::Left,
        KeyCode::BTN_TRIGGER_HAPPY2 => Direction::Right,
        KeyCode::BTN_TRIGGER_HAPPY3 => Direction::Up,
        KeyCode::BTN_TRIGGER_HAPPY4 => Direction::Down,
        _ => return None,
    }))
}

#[cfg(test)]
mod tests {
    use evdev::{BusType, EventType, InputId};

    use super::*;

    const WIDE: (i32, i32) = (-32767, 32767);

    fn axis(axis: Axis, value: i32) -> InputEvent {
        InputEvent::new(EventType::ABSOLUTE.0, axis.0, value)
    }

    fn key(key: KeyCode, value: i32) -> InputEvent {
        InputEvent::new(EventType::KEY.0, key.0, value)
    }

    fn pad(joy_con: Option<JoyCon>, keys: &[KeyCode], axes: &[(Axis, (i32, i32))]) -> PadDecoder {
        let controls = Controls { joy_con, keys: keys.to_vec(), axes: axes.to_vec() };
        assert!(controls.is_pad());
        PadDecoder::new(controls)
    }

    fn nintendo(name: &str, product: u16, version: u16) -> Option<JoyCon> {
        JoyCon::of(name, &InputId::new(BusType::BUS_BLUETOOTH, 0x057e, product, version))
    }

    /// Presses each of `keys`, and checks that they are a bomb, an item, the shoulders, Start and Select.
    #[track_caller]
    fn assert_has_every_button(decoder: &mut PadDecoder, keys: [KeyCode; 6]) {
        use PadButton::{Bomb, Item, LeftShoulder, RightShoulder, Select, Start};
        let pressed = keys.map(|code| decoder.decode(key(code, 1))).concat();
        assert_eq!(pressed, [Bomb, Item, LeftShoulder, RightShoulder, Start, Select].map(PadEvent::Down));
    }

    #[test]
    fn a_hat_that_flips_lets_go_of_one_way_and_holds_the_other() {
        let mut decoder = pad(None, &[KeyCode::BTN_SOUTH], &[(Axis::ABS_HAT0Y, (-1, 1))]);
        let events = [-1, 1, 0].map(|value| decoder.decode(axis(Axis::ABS_HAT0Y, value))).concat();
        let [up, down] = [Direction::Up, Direction::Down].map(PadButton::Way);
        assert_eq!(events, [PadEvent::Down(up), PadEvent::Up(up), PadEvent::Down(down), PadEvent::Up(down)]);
    }

    #[test]
    fn a_stick_is_scaled_by_its_own_range() {
        let mut decoder = pad(None, &[KeyCode::BTN_SOUTH], &[(Axis::ABS_X, (0, 255)), (Axis::ABS_Y, (-32768, 32767))]);
        decoder.decode(axis(Axis::ABS_X, 0));
        assert_eq!(decoder.decode(axis(Axis::ABS_Y, 32767)), [PadEvent::Stick(-1.0, 1.0)]);
    }

    #[test]
    fn a_button_goes_down_and_up_and_its_repeats_are_dropped() {
        let mut decoder = pad(None, &[KeyCode::BTN_SOUTH], &[]);
        let events = [1, 2, 0].map(|value| decoder.decode(key(KeyCode::BTN_SOUTH, value))).concat();
        assert_eq!(events, [PadEvent::Down(PadButton::Bomb), PadEvent::Up(PadButton::Bomb)]);
    }

    #[test]
    fn a_plain_usb_pad_and_an_xbox_receiver_have_codes_of_their_own() {
        use KeyCode as K;
        let keys = [K::BTN_TRIGGER, K::BTN_THUMB, K::BTN_TOP2, K::BTN_PINKIE, K::BTN_BASE4, K::BTN_BASE3];
        assert_has_every_button(&mut pad(None, &keys, &[]), keys);
        let mut receiver = pad(None, &[K::BTN_SOUTH, K::BTN_TRIGGER_HAPPY3], &[]);
        assert_eq!(receiver.decode(key(K::BTN_TRIGGER_HAPPY3, 1)), [PadEvent::Down(PadButton::Way(Direction::Up))]);
    }

    #[test]
    fn a_steam_decks_trackpads_and_paddles_neither_steer_nor_bomb() {
        let keys = [KeyCode::BTN_SOUTH, KeyCode::BTN_DPAD_UP, KeyCode::BTN_THUMB2, KeyCode::BTN_TRIGGER_HAPPY1];
        let mut deck = pad(None, &keys, &[(Axis::ABS_HAT0X, WIDE), (Axis::ABS_HAT0Y, WIDE)]);
        let brushes = [axis(Axis::ABS_HAT0X, 900), axis(Axis::ABS_HAT0Y, -1), key(keys[2], 1), key(keys[3], 1)];
        assert_eq!(brushes.map(|event| deck.decode(event)).concat(), []);
        assert_eq!(deck.decode(key(KeyCode::BTN_DPAD_UP, 1)), [PadEvent::Down(PadButton::Way(Direction::Up))]);
    }

    #[test]
    fn a_left_joy_con_plays_alone_held_sideways() {
        use KeyCode as K;
        let keys = [K::BTN_DPAD_LEFT, K::BTN_DPAD_DOWN, K::BTN_TR, K::BTN_TR2, K::BTN_SELECT, K::BTN_Z];
        let mut left = pad(nintendo("Joy-Con (L)", 0x2006, 0x8001), &keys, &[(Axis::ABS_X, WIDE), (Axis::ABS_Y, WIDE)]);
        assert_has_every_button(&mut left, keys);
        // Its rail is on its right, and now on top.
        assert_eq!(left.decode(axis(Axis::ABS_X, 32767)), [PadEvent::Stick(0.0, -1.0)]);
        assert_eq!(left.decode(axis(Axis::ABS_Y, 32767)), [PadEvent::Stick(1.0, -1.0)]);
    }

    #[test]
    fn a_right_joy_con_plays_alone_held_sideways() {
        use KeyCode as K;
        let keys = [K::BTN_EAST, K::BTN_NORTH, K::BTN_TL, K::BTN_TL2, K::BTN_START, K::BTN_MODE];
        let joy_con = nintendo("Nintendo Switch Right Joy-Con", 0x2007, 0x8001);
        let mut right = pad(joy_con, &keys, &[(Axis::ABS_RX, WIDE), (Axis::ABS_RY, WIDE)]);
        assert_has_every_button(&mut right, keys);
        // Its rail is on its left, and now on top.
        assert_eq!(right.decode(axis(Axis::ABS_RX, -32767)), [PadEvent::Stick(0.0, -1.0)]);
        assert_eq!(right.decode(axis(Axis::ABS_RY, -32767)), [PadEvent::Stick(1.0, -1.0)]);
    }

    #[test]
    fn what_only_shares_a_joy_cons_numbers_is_not_turned_sideways() {
        assert_eq!(nintendo("Nintendo Switch Combined Joy-Cons", 0x2006, 0), None);
        assert_eq!(nintendo("NES Controller (R)", 0x2007, 0x8001), None);
        let motion_sensor = Controls { joy_con: nintendo("Joy-Con (L) (IMU)", 0x2006, 0x8001), ..Controls::default() };
        assert!(!motion_sensor.is_pad());
    }
}
