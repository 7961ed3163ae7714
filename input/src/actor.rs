//! The input thread.

use crossbeam_channel::{Receiver, Sender};
use powderkeg_session::actor::Stamped;
use powderkeg_timing::Instant;
use powderkeg_timing::track::{self, Arrow};

use crate::{RawEvent, Translator};

/// Runs until the window or the sim has gone.
pub fn run(mut translator: Translator, events: &Receiver<(RawEvent, Instant)>, commands: &Sender<Stamped>) {
    for (event, at) in events {
        // Keys are logged by the sim, which knows when they spell a password.
        if !matches!(event, RawEvent::KeyDown(_) | RawEvent::KeyUp(_) | RawEvent::Letter(_) | RawEvent::Pointer(_)) {
            tracing::trace!(?event);
        }
        for command in translator.translate(event) {
            if !send(commands, Stamped { command, at }) {
                return;
            }
        }
    }
}

/// Returns false once the sim has gone. On a timeline, a press's arrow begins here.
pub(crate) fn send(commands: &Sender<Stamped>, stamped: Stamped) -> bool {
    track::span("send", || {
        if stamped.command.is_press() {
            track::arrow(Arrow::Pressed, stamped.at);
        }
        commands.send(stamped).is_ok()
    })
}
