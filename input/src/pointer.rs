//! The mouse: a joystick in the left band, buttons in the right, and clicks everywhere else.

use powderkeg_session::settings::Settings;
use powderkeg_session::ui::Action;
use powderkeg_session::{Command, Device, Gesture};

use crate::stick::FloatingStick;
use crate::{Key, bindings};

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
    TextField,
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

impl Target {
    /// What a press of it does.
    pub(crate) fn press(&self, settings: &Settings) -> Vec<Command> {
        match *self {
            Target::Control(ref action, step) => vec![Command::Click(action.clone(), step)],
            Target::Key(key) => {
                // A click is a tap: it must leave nothing held.
                let press = bindings::press(settings, key);
                let release = press.as_ref().and_then(bindings::release);
                press.into_iter().chain(release).collect()
            }
            Target::Button(gesture) => vec![Command::Player(Device::Pointer, gesture)],
            Target::Timeline(place) => vec![Command::Seek(place)],
            Target::Nothing | Target::JoystickBand | Target::TextField => Vec::new(),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct PointerState {
    last: Option<Pointer>,
    /// While the joystick is held.
    stick: Option<FloatingStick>,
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
            self.stick = Some(FloatingStick::at(now.at));
        }
        if let Some(stick) = self.stick.take_if(|_| !now.down) {
            commands.extend(stick.release());
            return commands;
        }
        match (&mut self.stick, now.target) {
            (Some(stick), _) => commands.extend(stick.drag(now.at)),
            (None, target) if pressed => {
                commands.extend(target.press(settings).into_iter().chain([Command::Joystick(None)]))
            }
            (None, Target::Control(action, _)) if moved_on => commands.push(Command::Hover(action)),
            (None, Target::Timeline(place)) if now.down => commands.push(Command::Seek(place)),
            (None, _) => {}
        }
        commands
    }
}
