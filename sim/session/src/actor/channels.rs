//! What comes to the sim thread from the input devices, and what goes from it to the window.

use crossbeam_channel::{Receiver, Sender, bounded};
use powderkeg_timing::{History, Instant};

use crate::{Command, Frame};

/// A command, and when the key that caused it went down.
#[derive(Clone, Debug)]
pub struct Stamped {
    pub command: Command,
    pub at: Instant,
}

impl From<Command> for Stamped {
    fn from(command: Command) -> Stamped {
        Stamped { command, at: Instant::now() }
    }
}

/// A frame, and the last press that it shows the effect of.
#[derive(Clone, Debug)]
pub struct Published {
    pub frame: Frame,
    pub pressed_at: Option<Instant>,
    /// The times of the latest ticks, while their graph is shown.
    pub ticks: Option<History>,
}

/// The sending end of a channel that holds only the newest frame.
#[derive(Debug)]
pub struct FrameSlot {
    sender: Sender<Published>,
    stale: Receiver<Published>,
}

pub fn frame_channel() -> (FrameSlot, Receiver<Published>) {
    let (sender, receiver) = bounded(1);
    (FrameSlot { sender, stale: receiver.clone() }, receiver)
}

impl FrameSlot {
    pub(super) fn replace(&self, published: Published) {
        // This is the only sender, so once the stale frame is out there is room.
        let _ = self.stale.try_recv();
        let _ = self.sender.try_send(published);
    }
}
