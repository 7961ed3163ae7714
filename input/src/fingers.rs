//! Fingers on a touch screen. Each is followed by itself, so that one steers while another presses.

use powderkeg_session::settings::Settings;
use powderkeg_session::{Command, Stroke};

use crate::pinch::Pinch;
use crate::stick::FloatingStick;
use crate::{Pointer, Target};

/// What a finger does, which is settled by where it comes down.
#[derive(Debug)]
enum FingerRole {
    Stick(FloatingStick),
    /// Presses a control when the finger lifts from it. Only at that moment may a web page open the keyboard or a file
    /// picker.
    Tap(Target),
    /// Drags along a replay's timeline.
    Seek,
    /// Paints on the editor's grid, unless another finger joins it in a pinch.
    Draw,
    /// Is on nothing, or is left over from a pinch. Another finger can join it in one.
    Rest,
    /// Is the first finger of the pinch, or the second.
    Pinch(usize),
    /// Has acted as it came down, and does nothing more.
    Done,
}

#[derive(Debug)]
struct Finger {
    id: i32,
    role: FingerRole,
    last: Pointer,
}

#[derive(Debug, Default)]
pub(crate) struct Fingers {
    down: Vec<Finger>,
    pinch: Option<Pinch>,
}

impl Fingers {
    pub fn translate(&mut self, id: i32, now: Pointer, settings: &Settings) -> Vec<Command> {
        let Some(index) = self.down.iter().position(|finger| finger.id == id) else {
            return if now.down { self.touch_down(id, now, settings) } else { Vec::new() };
        };
        if !now.down {
            return match self.down.remove(index).role {
                FingerRole::Stick(stick) => stick.release(),
                FingerRole::Tap(target) if target == now.target => now.press(settings),
                FingerRole::Draw => vec![Command::Stroke(Stroke::End)],
                FingerRole::Pinch(_) => self.end_pinch(),
                _ => Vec::new(),
            };
        }
        self.down[index].last = now.clone();
        match (&mut self.down[index].role, now.target) {
            (FingerRole::Stick(stick), _) => stick.drag(now.at),
            (FingerRole::Draw, Target::Cell(cell)) => vec![Command::Stroke(Stroke::Drag(cell))],
            (&mut FingerRole::Pinch(which), _) => {
                self.pinch.iter_mut().map(|pinch| Command::Stroke(pinch.drag(which, now.place))).collect()
            }
            (FingerRole::Seek, Target::Timeline(place)) => vec![Command::Seek(place)],
            _ => Vec::new(),
        }
    }

    fn touch_down(&mut self, id: i32, now: Pointer, settings: &Settings) -> Vec<Command> {
        let is_steering = self.down.iter().any(|finger| matches!(finger.role, FingerRole::Stick(_)));
        let (role, commands) = match now.target {
            Target::JoystickBand if !is_steering => {
                let mut stick = FloatingStick::at(now.at);
                let commands = stick.drag(now.at);
                (FingerRole::Stick(stick), commands)
            }
            Target::Control(ref action, _) => {
                (FingerRole::Tap(now.target.clone()), vec![Command::Hover(action.clone())])
            }
            Target::Cell(_) | Target::Nothing if self.pinch.is_some() => (FingerRole::Done, Vec::new()),
            Target::Cell(_) | Target::Nothing if let Some(stroke) = self.begin_pinch(&now) => {
                (FingerRole::Pinch(1), vec![Command::Stroke(stroke)])
            }
            Target::Cell(cell) => {
                (FingerRole::Draw, vec![now.tap(Command::Stroke(Stroke::Begin { cell, erases: false }))])
            }
            Target::Nothing => (FingerRole::Rest, Vec::new()),
            Target::Key(_) => (FingerRole::Tap(now.target.clone()), Vec::new()),
            Target::Timeline(_) => (FingerRole::Seek, now.press(settings)),
            _ => (FingerRole::Done, now.press(settings)),
        };
        self.down.push(Finger { id, role, last: now });
        commands
    }

    /// Pairs a new finger with the latest one that draws or rests.
    fn begin_pinch(&mut self, second: &Pointer) -> Option<Stroke> {
        let first = self.down.iter_mut().rfind(|finger| matches!(finger.role, FingerRole::Draw | FingerRole::Rest))?;
        let (pinch, stroke) = Pinch::begin([&first.last, second])?;
        first.role = FingerRole::Pinch(0);
        self.pinch = Some(pinch);
        Some(stroke)
    }

    /// Two fingers never lift together, so the one that stays must not draw.
    fn end_pinch(&mut self) -> Vec<Command> {
        self.pinch = None;
        for finger in self.down.iter_mut().filter(|finger| matches!(finger.role, FingerRole::Pinch(_))) {
            finger.role = FingerRole::Rest;
        }
        Vec::new()
    }

    /// No lift is reported for a finger that is down when the page is hidden or turned.
    pub fn lift_all(&mut self) -> Vec<Command> {
        let release = |it: Finger| if let FingerRole::Stick(stick) = it.role { stick.release() } else { Vec::new() };
        self.pinch = None;
        self.down.drain(..).flat_map(release).collect()
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_session::Gesture;
    use powderkeg_session::ui::Action;
    use powderkeg_sim::Direction;

    use super::*;

    fn touch(fingers: &mut Fingers, id: i32, x: f32, target: Target, down: bool) -> Vec<Command> {
        fingers.translate(
            id,
            Pointer { at: (x, 0.0), place: (x, 0.0), target, down, second_down: false },
            &Settings::default(),
        )
    }

    fn gestures(commands: Vec<Command>) -> Vec<Gesture> {
        commands
            .into_iter()
            .map(|it| if let Command::Tap(_, command) = it { *command } else { it })
            .filter_map(|it| if let Command::Player(_, gesture) = it { Some(gesture) } else { None })
            .collect()
    }

    #[test]
    fn one_finger_steers_while_others_press_and_lift() {
        let fingers = &mut Fingers::default();
        touch(fingers, 1, 0.0, Target::JoystickBand, true);
        assert_eq!(gestures(touch(fingers, 1, 60.0, Target::Nothing, true)), [Gesture::Stick(Some(Direction::Right))]);
        assert_eq!(gestures(touch(fingers, 2, 300.0, Target::Button(Gesture::Bomb), true)), [Gesture::Bomb]);
        assert!(touch(fingers, 2, 300.0, Target::Button(Gesture::Bomb), false).is_empty());
        assert!(touch(fingers, 3, 9.0, Target::JoystickBand, true).is_empty());
        // The base has trailed, so the way back is short.
        assert_eq!(gestures(touch(fingers, 1, 40.0, Target::Nothing, true)), [Gesture::Stick(Some(Direction::Left))]);
        assert_eq!(gestures(fingers.lift_all()), [Gesture::Stick(None)]);
    }

    #[test]
    fn a_control_acts_only_if_the_finger_lifts_from_it() {
        let (fingers, control) = (&mut Fingers::default(), Target::Control(Action::new(7), 1));
        for (lifted_from, clicks) in [(control.clone(), 1), (Target::Nothing, 0)] {
            assert!(matches!(touch(fingers, 1, 0.0, control.clone(), true)[..], [Command::Hover(_)]));
            assert_eq!(touch(fingers, 1, 0.0, lifted_from, false).len(), clicks);
        }
    }
}
