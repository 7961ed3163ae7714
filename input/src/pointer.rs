//! The mouse or a finger: a joystick in the left band, buttons in the right, and clicks everywhere else.

use powderkeg_session::settings::Settings;
use powderkeg_session::ui::Action;
use powderkeg_session::{Command, Device, Gesture, Joystick};
use powderkeg_sim::Direction;

use crate::{Key, bindings, stick};

const DEAD_ZONE: f32 = 4.0;

/// What is under the pointer.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Nothing,
    /// A menu's control, and the step by which a click here changes a setting.
    Control(Action, i32),
    /// A key's name on the screen, which a click presses.
    Key(Key),
    JoystickBand,
    Button(Gesture),
    /// A place on a replay's timeline, in thousandths.
    Timeline(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Pointer {
    /// In the page's art pixels.
    pub at: (f32, f32),
    pub target: Target,
    pub down: bool,
    /// A mouse cannot hold the joystick and press a button at once, so its second button bombs.
    pub second_down: bool,
}

#[derive(Debug, Default)]
pub(crate) struct PointerState {
    last: Option<Pointer>,
    /// While the joystick is held.
    base: Option<(f32, f32)>,
    direction: Option<Direction>,
}

impl PointerState {
    pub fn translate(&mut self, now: Pointer, settings: &Settings) -> Vec<Command> {
        let last = self.last.replace(now.clone());
        let last = last.as_ref();
        let pressed = now.down && !last.is_some_and(|last| last.down);
        let moved_on = last.is_some_and(|last| last.target != now.target && last.at != now.at);
        let mut commands: Vec<Command> = Vec::new();
        if now.second_down && !last.is_some_and(|last| last.second_down) {
            commands.push(Command::Player(Device::Pointer, Gesture::Bomb));
        }
        if pressed && now.target == Target::JoystickBand {
            self.base = Some(now.at);
        }
        if self.base.is_some() {
            commands.extend(self.work_joystick(&now));
            return commands;
        }
        let meaning = match now.target {
            Target::Control(action, step) if pressed => Some(Command::Click(action, step)),
            Target::Control(action, _) if moved_on => Some(Command::Hover(action)),
            Target::Key(key) if pressed => {
                // A click is a tap: it must leave nothing held.
                commands.extend(bindings::press(settings, key));
                commands.last().and_then(bindings::release)
            }
            Target::Button(gesture) if pressed => Some(Command::Player(Device::Pointer, gesture)),
            Target::Timeline(place) if now.down => Some(Command::Seek(place)),
            _ => None,
        };
        commands.extend(meaning);
        if pressed {
            commands.push(Command::Joystick(None));
        }
        commands
    }

    fn work_joystick(&mut self, now: &Pointer) -> Vec<Command> {
        self.base = self.base.filter(|_| now.down).map(|base| trail(base, now.at));
        let direction =
            self.base.and_then(|base| stick::snap((now.at.0 - base.0, now.at.1 - base.1), DEAD_ZONE, self.direction));
        let whole = |(x, y): (f32, f32)| (x.round() as i32, y.round() as i32);
        let mut commands =
            vec![Command::Joystick(self.base.map(|base| Joystick { base: whole(base), knob: whole(now.at) }))];
        if std::mem::replace(&mut self.direction, direction) != direction {
            commands.push(Command::Player(Device::Pointer, Gesture::Stick(direction)));
        }
        commands
    }
}

/// The base is dragged along once the pointer is past the throw, so that turning back never takes a long stroke.
fn trail(base: (f32, f32), knob: (f32, f32)) -> (f32, f32) {
    let (dx, dy) = (knob.0 - base.0, knob.1 - base.1);
    let excess = (1.0 - Joystick::THROW as f32 / dx.hypot(dy)).max(0.0);
    (base.0 + dx * excess, base.1 + dy * excess)
}
