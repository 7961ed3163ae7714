//! The mouse: a joystick in the left band, buttons in the right, and clicks everywhere else.

use powderkeg_session::settings::Settings;
use powderkeg_session::ui::Action;
use powderkeg_session::{Command, Device, Emote, Gesture, Stroke};
use powderkeg_sim::Tile;

use crate::stick::FloatingStick;
use crate::{Key, bindings};

/// What is under the pointer.
#[derive(Clone, Debug, PartialEq)]
pub enum Target {
    Nothing,
    /// A menu's control, and the step by which a click here changes a setting.
    Control(Action, i32),
    /// A key hint on the screen. A click presses that key.
    Key(Key),
    /// The zone in which a press starts the floating joystick.
    JoystickBand,
    Button(Gesture),
    /// The button that opens and shuts the tray of emotes.
    EmoteTray,
    Emote(Emote),
    /// A place on a replay's timeline, in thousandths.
    Timeline(u32),
    TextField,
    /// A cell of the editor's grid. In a hotspot, which covers the whole grid, it holds the numbers of columns and
    /// rows.
    Cell(Tile),
}

/// The state of the mouse or of one finger.
#[derive(Clone, Debug, PartialEq)]
pub struct Pointer {
    /// In the HUD's pixels, for the joystick.
    pub at: (f32, f32),
    /// In the art pixels of a page that fills the window. Unlike `at`, it is the same whatever is shown.
    pub place: (f32, f32),
    pub target: Target,
    pub down: bool,
    /// A mouse cannot hold the joystick and press a button at once, so its second button bombs.
    pub second_down: bool,
}

impl Pointer {
    /// Marks a command with this place, by which the session knows a double tap.
    pub(crate) fn tap(&self, command: Command) -> Command {
        Command::Tap(self.place, command.into())
    }

    /// The commands for a click or a tap here.
    pub(crate) fn press(&self, settings: &Settings) -> Vec<Command> {
        match self.target {
            Target::Control(ref action, step) => vec![self.tap(Command::Click(action.clone(), step))],
            Target::Key(key) => {
                // A click is a tap: it must leave nothing held.
                let press = bindings::press(settings, key);
                let release = press.as_ref().and_then(bindings::release);
                press.map(|press| self.tap(press)).into_iter().chain(release).collect()
            }
            Target::Button(gesture) => {
                let press = Command::Player(Device::Pointer, gesture);
                let release = bindings::release(&press);
                [self.tap(press)].into_iter().chain(release).collect()
            }
            Target::EmoteTray => vec![self.tap(Command::ToggleEmoteTray)],
            Target::Emote(emote) => vec![self.tap(Command::Emote(Device::Pointer, emote))],
            Target::Timeline(place) => vec![self.tap(Command::Seek(place))],
            Target::Nothing | Target::JoystickBand | Target::TextField | Target::Cell(_) => Vec::new(),
        }
    }
}

#[derive(Debug, Default)]
pub(crate) struct PointerState {
    last: Option<Pointer>,
    /// The joystick, while it is held.
    stick: Option<FloatingStick>,
    /// Whether a button that went down on a grid is still down.
    is_drawing: bool,
}

impl PointerState {
    /// The editor's stroke for this move. None if the pointer is not working on the grid, and `Some(None)` if it is but
    /// nothing has changed.
    fn stroke(&mut self, last: Option<&Pointer>, now: &Pointer) -> Option<Option<Stroke>> {
        let is_down = |pointer: &Pointer| pointer.down || pointer.second_down;
        let cell = if let Target::Cell(cell) = now.target { Some(cell) } else { None };
        let new_cell = cell.filter(|_| last.is_none_or(|last| last.target != now.target));
        if self.is_drawing {
            self.is_drawing = is_down(now);
            return Some(if self.is_drawing { new_cell.map(Stroke::Drag) } else { Some(Stroke::End) });
        }
        let cell = cell.filter(|_| self.stick.is_none())?;
        self.is_drawing = is_down(now) && !last.is_some_and(is_down);
        Some(if self.is_drawing {
            Some(Stroke::Begin { cell, erases: !now.down })
        } else {
            new_cell.map(Stroke::Hover)
        })
    }

    pub fn translate(&mut self, now: Pointer, settings: &Settings) -> Vec<Command> {
        let last = self.last.replace(now.clone());
        let last = last.as_ref();
        if let Some(stroke) = self.stroke(last, &now) {
            if let Some(begin @ Stroke::Begin { .. }) = stroke {
                return vec![now.tap(Command::Stroke(begin))];
            }
            // A quick drag may reach its last cell in the same event that ends it.
            let last_cell =
                if let (Some(Stroke::End), Target::Cell(cell)) = (stroke, &now.target) { Some(*cell) } else { None };
            return last_cell.map(Stroke::Drag).into_iter().chain(stroke).map(Command::Stroke).collect();
        }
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
        match (&mut self.stick, &now.target) {
            (Some(stick), _) => commands.extend(stick.drag(now.at)),
            (None, _) if pressed => commands.extend(now.press(settings).into_iter().chain([Command::Joystick(None)])),
            (None, Target::Control(action, _)) if moved_on => commands.push(Command::Hover(action.clone())),
            (None, &Target::Timeline(place)) if now.down => commands.push(Command::Seek(place)),
            (None, _) => {}
        }
        commands
    }
}
