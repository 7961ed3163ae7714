//! What the other actors tell the session.

use std::sync::Arc;

use super::protocol::{News, Peer};
use super::{Cursor, Joystick, ReplayEntry, Tape};
use crate::Direction;
use crate::profile::Profiles;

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
    /// One of the people at a guest's machine.
    Remote(Peer, u8),
}

impl Device {
    pub(super) fn is_local(self) -> bool {
        !matches!(self, Device::Remote(..))
    }

    /// Which of a guest's people this is, if it is one.
    pub(super) fn slot_at(self, peer: Peer) -> Option<u8> {
        match self {
            Device::Remote(own, slot) if own == peer => Some(slot),
            _ => None,
        }
    }

    /// The device that a seat has when no lobby has handed them out.
    pub(super) fn for_seat(seat: u8, at_a_window: bool) -> Device {
        if at_a_window { Device::Keys(seat) } else { Device::Script(seat) }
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

#[derive(Clone, Debug)]
pub enum Command {
    Player(Device, Gesture),
    /// A key by its name, with what it is bound to. The name matters only while a key is being rebound.
    Key(&'static str, Option<Box<Command>>),
    Hover(Cursor),
    /// A click on a control, and the step by which it changes a setting.
    Click(Cursor, i32),
    /// The pointer is in use, and this is the joystick that it holds.
    Joystick(Option<Joystick>),
    /// To a place in the replay being watched, in thousandths.
    Seek(u32),
    Plugged(Device, bool),
    FocusLost,
    Network(News),
    Replays(Vec<ReplayEntry>),
    Watch(Arc<Tape>),
    Pause,
    Restart,
    Confirm,
    Menu,
    Back,
    /// Closes the game or goes back, depending on the screen.
    Escape,
    SaveReplay,
    /// A letter from the keyboard, for when text is being entered.
    Type(char),
    /// The profiles as they are stored.
    Profiles(Profiles),
    /// A line to show the player for a few seconds.
    Notice(String),
    Close(CloseReason),
}

impl Command {
    /// Whether it comes from a key or button going down.
    pub fn is_press(&self) -> bool {
        match self {
            Command::Player(_, gesture) => {
                !matches!(gesture, Gesture::Release(_) | Gesture::ReleaseAll | Gesture::Stick(None))
            }
            Command::Key(_, meaning) => meaning.as_deref().is_some_and(Command::is_press),
            Command::Pause
            | Command::Restart
            | Command::Confirm
            | Command::Menu
            | Command::Back
            | Command::SaveReplay
            | Command::Click(..) => true,
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseReason {
    ScriptClose,
    ScriptEnd,
    Escape,
    Quit,
    WindowClosed,
    Signal,
    MatchOver,
    /// The last frame's notice says how.
    NetworkFailed,
    /// Another thread failed or panicked.
    ThreadFailed,
}

impl CloseReason {
    pub fn slug(self) -> &'static str {
        match self {
            CloseReason::ScriptClose => "script_close",
            CloseReason::ScriptEnd => "script_end",
            CloseReason::Escape => "escape",
            CloseReason::Quit => "quit",
            CloseReason::WindowClosed => "window_closed",
            CloseReason::Signal => "signal",
            CloseReason::MatchOver => "match_over",
            CloseReason::NetworkFailed => "network_failed",
            CloseReason::ThreadFailed => "thread_failed",
        }
    }
}
