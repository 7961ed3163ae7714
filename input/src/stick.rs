//! Sticks: snapping one to four directions, and the one that floats under a pointer or a thumb.

use powderkeg_session::{Command, Device, Gesture, Joystick};
use powderkeg_sim::Direction;

/// The nearest direction to a push of (x, y), with y down; none inside the dead zone. The present direction holds a
/// little past the diagonal and a little into the dead zone, so that a thumb resting there does not flicker.
pub(crate) fn snap((x, y): (f32, f32), dead_zone: f32, present: Option<Direction>) -> Option<Direction> {
    const STICKINESS: f32 = 1.15;
    let push = |way: Direction| {
        let (dx, dy) = way.delta();
        (x * dx as f32 + y * dy as f32) * if Some(way) == present { STICKINESS } else { 1.0 }
    };
    Direction::ALL.into_iter().max_by(|&a, &b| push(a).total_cmp(&push(b))).filter(|&way| push(way) >= dead_zone)
}

/// A joystick whose base appears wherever the press began. Positions are in the HUD's art pixels.
#[derive(Debug)]
pub(crate) struct FloatingStick {
    base: (f32, f32),
    direction: Option<Direction>,
}

impl FloatingStick {
    const DEAD_ZONE: f32 = 4.0;

    pub fn at(base: (f32, f32)) -> FloatingStick {
        FloatingStick { base, direction: None }
    }

    /// Moves the knob. Beyond [`Joystick::THROW`] the base follows it, so that reversing never takes a long stroke.
    pub fn drag(&mut self, knob: (f32, f32)) -> Vec<Command> {
        let (dx, dy) = (knob.0 - self.base.0, knob.1 - self.base.1);
        let excess = (1.0 - Joystick::THROW as f32 / dx.hypot(dy)).max(0.0);
        self.base = (self.base.0 + dx * excess, self.base.1 + dy * excess);
        let direction = snap((knob.0 - self.base.0, knob.1 - self.base.1), Self::DEAD_ZONE, self.direction);
        let whole = |(x, y): (f32, f32)| (x.round() as i32, y.round() as i32);
        self.update(Some(Joystick { base: whole(self.base), knob: whole(knob) }), direction)
    }

    pub fn release(mut self) -> Vec<Command> {
        self.update(None, None)
    }

    fn update(&mut self, shown: Option<Joystick>, direction: Option<Direction>) -> Vec<Command> {
        let has_turned = std::mem::replace(&mut self.direction, direction) != direction;
        let turn = has_turned.then_some(Command::Player(Device::Pointer, Gesture::Stick(direction)));
        [Command::Joystick(shown)].into_iter().chain(turn).collect()
    }
}
