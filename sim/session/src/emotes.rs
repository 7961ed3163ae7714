//! Emotes at this machine: those that show, and the tray from which a finger or a pad picks one.

use powderkeg_net::{Emote, cycled};
use powderkeg_sim::Seat;

use crate::device::Device;

/// A pad's choice is sent once it has rested for this long.
const CHOOSING_FRAMES: u64 = 40;
/// A tray that is opened by a tap shuts by itself after this long.
const OPEN_FRAMES: u64 = 4 * 60;

/// An emote over a seat's figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ShownEmote {
    pub seat: Seat,
    pub emote: Emote,
    /// The number of the frame in which it came.
    pub since: u64,
}

/// The emotes in a row. It takes no press from the match, so its player can run on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EmoteTray {
    /// The pad that is choosing, and the emote that it has come to. None if a tap opened the tray.
    pub choice: Option<(Device, Emote)>,
    shuts_at: u64,
}

impl EmoteTray {
    pub fn tapped_open(now: u64) -> EmoteTray {
        EmoteTray { choice: None, shuts_at: now + OPEN_FRAMES }
    }

    /// The tray after a shoulder button. The first step to the right reaches the first emote, and to the left the last.
    pub(crate) fn stepped(tray: Option<EmoteTray>, pad: Device, step: i32, now: u64) -> EmoteTray {
        let emote = match tray.and_then(|tray| tray.choice).filter(|&(chooser, _)| chooser == pad) {
            Some((_, emote)) => Emote::ALL[cycled(emote as usize, step, Emote::ALL.len())],
            None => Emote::ALL[if step > 0 { 0 } else { Emote::ALL.len() - 1 }],
        };
        EmoteTray { choice: Some((pad, emote)), shuts_at: now + CHOOSING_FRAMES }
    }

    pub(crate) fn is_due(self, now: u64) -> bool {
        now >= self.shuts_at
    }
}
