//! Keeps each press on the screen where it began, so that no screen has to remember the one before it.
//!
//! Four things would otherwise land on the next screen: the second half of a double tap, the second half of a double
//! press, the repeats of a key that is still down, and the last presses of a match that has ended by itself.

mod irreversible;

use std::mem::{Discriminant, discriminant};

use crate::command::Command;
use crate::device::{Device, Gesture};
use crate::in_play::LAST_PRESSES_FRAMES;
use crate::keyboard;
use crate::screen::Effect;
use crate::stack::Stack;
use crate::ui::{Action, Control};

/// A second press within so many frames of the first, 350 ms, makes a double press.
pub const DOUBLE_PRESS_FRAMES: u32 = 21;
/// How far a finger strays between the halves of a double tap, in art pixels.
const JITTER: f32 = 5.0;

/// The top screen's slug, or None while presses go to the match.
type View = Option<&'static str>;

/// Decides which presses count.
///
/// Pass every command through [`PressGuard::admit`], and ask [`PressGuard::allows`] of the effects that a screen answers
/// it with. Call [`PressGuard::follow`] after each command and each frame.
#[derive(Debug, Default)]
pub(crate) struct PressGuard {
    view: View,
    /// The last tap that counted.
    last_tap: Option<Tap>,
    last_button: Option<ButtonPress>,
    /// Whether the command that is being handled is the second half of a double press.
    is_double: bool,
    /// The keys that have gone down in this view. Only they may repeat.
    own_keys: Vec<&'static str>,
    /// The key that the last command pressed, if its letter may be the next command.
    letter_key: Option<&'static str>,
    /// The last frame in which someone was steering or pressing in a match.
    played_at: Option<u64>,
    /// Until this frame, a player's presses are still meant for a match that has ended by itself.
    mashing_until: u64,
}

#[derive(Debug)]
struct Tap {
    at: (f32, f32),
    frame: u64,
    meaning: Meaning,
}

/// What a tap does. Quick taps with one meaning all count, as on a setting's arrow.
#[derive(Debug, PartialEq)]
struct Meaning {
    view: View,
    kind: Discriminant<Command>,
    action: Option<Action>,
    /// None for a setting, whose label may show its value.
    label: Option<String>,
    is_irreversible: bool,
}

#[derive(Debug)]
struct ButtonPress {
    button: Button,
    frame: u64,
    /// Whether it was on an irreversible control.
    is_irreversible: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Button {
    Key(&'static str),
    Pad(Device, Gesture),
}

impl PressGuard {
    /// Unwraps a tap or a repeat into its plain command. Returns None if the command was meant for an earlier screen.
    pub fn admit(&mut self, command: Command, stack: &Stack, now: u64) -> Option<Command> {
        let is_mashing = now < self.mashing_until;
        let command = match command {
            Command::Tap(at, command) => self.admit_tap(at, *command, stack, now)?,
            Command::Repeat(key, command) => self.own_keys.contains(&key).then_some(*command)?,
            // The letter of a key that has opened a text field is not for that field.
            Command::Type(_) if self.letter_key.take().is_some_and(|key| !self.own_keys.contains(&key)) => return None,
            command => command,
        };
        if is_mashing && is_for_playing(&command) {
            return None;
        }
        if self.view.is_none() && matches!(bound(&command), Command::Player(..)) {
            self.played_at = Some(now);
        }
        self.admit_button(command, stack, now)
    }

    fn admit_tap(&mut self, at: (f32, f32), command: Command, stack: &Stack, now: u64) -> Option<Command> {
        let meaning = Meaning::of(&command, self.view, stack.aimed_at(&command));
        if let Some(last) = self.last_tap.as_ref().filter(|last| (last.at.0 - at.0).hypot(last.at.1 - at.1) <= JITTER) {
            let is_double = is_soon_after(last.frame, now);
            let is_still_playing = now < self.mashing_until && last.meaning.view.is_none();
            if is_still_playing || is_double && (meaning.is_irreversible || last.meaning != meaning) {
                return None;
            }
            self.is_double = is_double;
        }
        self.last_tap = Some(Tap { at, frame: now, meaning });
        self.last_button = None;
        self.letter_key = None;
        Some(command)
    }

    fn admit_button(&mut self, command: Command, stack: &Stack, now: u64) -> Option<Command> {
        let button = match command {
            Command::Key(key, _) => {
                self.letter_key = (!keyboard::is_enter(key)).then_some(key);
                if !self.own_keys.contains(&key) {
                    self.own_keys.push(key);
                }
                Button::Key(key)
            }
            Command::Player(pad @ Device::Pad(_), gesture) if command.is_press() => Button::Pad(pad, gesture),
            _ => return Some(command),
        };
        let is_irreversible = stack.aimed_at(bound(&command)).is_some_and(|control| control.is_irreversible);
        let last = self.last_button.replace(ButtonPress { button, frame: now, is_irreversible });
        // Going back is never a slip, since whatever it would lose is asked about first.
        let first_half =
            last.filter(|last| last.button == button && is_soon_after(last.frame, now) && !bound(&command).is_back());
        self.is_double = first_half.is_some();
        first_half.is_none_or(|first| !first.is_irreversible && !is_irreversible).then_some(command)
    }

    /// Whether a screen's answer to the admitted command is carried out. People hurry through menus with double presses,
    /// so only what spends or destroys is refused.
    pub fn allows(&self, effects: &[Effect]) -> bool {
        !(self.is_double && effects.iter().any(Effect::is_irreversible))
    }

    /// Notes what is in front now, and returns whether that has changed.
    pub fn follow(&mut self, stack: &Stack, cause: ViewChanger, is_steering: bool, now: u64) -> bool {
        self.is_double = false;
        let before = std::mem::replace(&mut self.view, stack.slug());
        if before.is_none() && is_steering {
            self.played_at = Some(now);
        }
        if before == self.view {
            return false;
        }
        self.own_keys.clear();
        let last_presses = u64::from(LAST_PRESSES_FRAMES);
        let was_playing = before.is_none() && self.played_at.is_some_and(|at| now < at + last_presses);
        self.mashing_until = if was_playing && cause == ViewChanger::Game { now + last_presses } else { 0 };
        true
    }
}

/// What may have changed the view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ViewChanger {
    Player,
    /// The match or the network. The player may still be pressing for the view before.
    Game,
}

impl ViewChanger {
    pub fn of(command: &Command) -> ViewChanger {
        if matches!(command, Command::Network(_)) { ViewChanger::Game } else { ViewChanger::Player }
    }
}

impl Meaning {
    fn of(command: &Command, view: View, control: Option<&Control>) -> Meaning {
        Meaning {
            view,
            kind: discriminant(command),
            action: control.map(|control| control.action.clone()),
            label: control.filter(|control| !control.is_setting).map(|control| control.label.clone()),
            is_irreversible: control.is_some_and(|control| control.is_irreversible),
        }
    }
}

fn is_soon_after(frame: u64, now: u64) -> bool {
    now < frame + u64::from(DOUBLE_PRESS_FRAMES)
}

/// What a key is bound to, or else the command itself.
fn bound(command: &Command) -> &Command {
    if let Command::Key(_, Some(meaning)) = command { meaning } else { command }
}

/// Whether someone who is still playing would send it. A thumb that was on the joystick now paints on the editor's grid.
fn is_for_playing(command: &Command) -> bool {
    match bound(command) {
        Command::Player(..) => command.is_press(),
        Command::Type(_) | Command::Stroke(_) => true,
        _ => false,
    }
}
