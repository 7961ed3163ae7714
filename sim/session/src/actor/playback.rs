//! Gives the session a script's presses, frame by frame.

use std::fmt::Debug;

use super::outbox::ChannelOutbox;
use crate::{CloseReason, Command, Outbox, Record, Session};

/// One step of a script.
#[derive(Clone, Debug)]
pub enum Cue {
    Do(Command),
    /// Lets frames pass.
    Wait(u32),
    /// Sends the present frame to the recorder.
    Snapshot,
}

/// A script as it runs. It may look at the session to decide what comes next.
pub trait Cues: Debug + Send {
    /// None at the script's end.
    fn next_cue(&mut self, session: &Session) -> Option<Cue>;
}

impl Cues for std::vec::IntoIter<Cue> {
    fn next_cue(&mut self, _: &Session) -> Option<Cue> {
        self.next()
    }
}

pub(super) struct Playback {
    cues: Box<dyn Cues>,
    waiting: u32,
}

impl Playback {
    pub fn new(cues: Box<dyn Cues>) -> Playback {
        Playback { cues, waiting: 0 }
    }

    /// Runs the script up to the next frame that it waits for.
    pub fn cue(&mut self, session: &mut Session, records: &mut ChannelOutbox) {
        while self.waiting == 0 && !session.is_closed() {
            match self.cues.next_cue(session).unwrap_or(Cue::Do(Command::Close(CloseReason::ScriptEnd))) {
                Cue::Do(command) => session.handle(command, records),
                Cue::Wait(frames) => self.waiting = frames,
                Cue::Snapshot => records.record(Record::Snapshot(Box::new(session.frame()))),
            }
        }
        self.waiting = self.waiting.saturating_sub(1);
    }
}
