//! One moment of the session, complete enough to draw.

use std::sync::Arc;

use super::{OnlineView, Timeline, View};
use crate::Match;
use crate::settings::Settings;

#[derive(Clone, Debug)]
pub struct Frame {
    /// Counts sixtieths of a second, paused or not.
    pub number: u64,
    pub game: Match,
    pub screen: Screen,
    pub notice: Option<Arc<str>>,
    pub settings: Arc<Settings>,
    /// The bots' match behind the main menu.
    pub backdrop: Option<Box<Match>>,
    /// Whether the pointer has been used since the last key or button.
    pub pointer_in_use: bool,
    pub joystick: Option<Joystick>,
    pub online: Option<OnlineView>,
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

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    /// The arena, waiting for the first move or bomb.
    Ready,
    Play,
    Menu(Box<View>),
    Replay(Timeline),
    /// The match alone, with no word of keys, as it is exported.
    Clip,
}

impl Screen {
    pub fn slug(&self) -> &'static str {
        match self {
            Screen::Ready => "ready",
            Screen::Play => "play",
            Screen::Menu(view) => view.page.slug(),
            Screen::Replay(_) | Screen::Clip => "replay",
        }
    }
}

impl Frame {
    pub fn of(game: Match, number: u64) -> Frame {
        Frame {
            number,
            game,
            screen: Screen::Clip,
            notice: None,
            settings: Arc::default(),
            backdrop: None,
            pointer_in_use: false,
            joystick: None,
            online: None,
        }
    }

    /// Whether this machine decides what follows a match, as a guest does not.
    pub fn leads(&self) -> bool {
        self.is_live() && self.online.as_ref().is_none_or(|online| online.invitation.is_some())
    }

    /// Whether keys act on this match, as they do not on a recorded one.
    pub fn is_live(&self) -> bool {
        !matches!(self.screen, Screen::Replay(_) | Screen::Clip)
    }

    pub fn is_paused(&self) -> bool {
        if let Some(online) = &self.online {
            return !online.running;
        }
        matches!(self.screen, Screen::Menu(_) | Screen::Replay(Timeline { paused: true, .. }))
    }
}
