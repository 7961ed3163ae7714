//! The replay of the game that is being played.

use std::path::PathBuf;
use std::sync::Arc;

use powderkeg_evidence::replay::Writer;
use powderkeg_session::Run;
use powderkeg_sim::{Setup, StateHash};

/// The game that is on. All of it is in memory, so that it can be watched or downloaded even if it cannot be stored.
pub(super) struct CurrentReplay {
    pub writer: Writer<Vec<u8>>,
    pub setup: Arc<Setup>,
    /// None until it has ticked, so that merely opening the game pushes no replay out.
    pub path: Option<PathBuf>,
    /// Its number in the index, once it has one.
    pub number: Option<u64>,
    pub run: Option<Run>,
    /// It is a try-out or the player has deleted it, so it is not stored unless they save it.
    pub is_unwanted: bool,
    /// Whether it is a match that has been taken over.
    pub is_a_try: bool,
    /// Whether it has ticks that no file has.
    pub has_unstored_ticks: bool,
    /// How much of the writer's text the file has.
    pub stored_bytes: usize,
    /// How long it may grow before room must be made again.
    pub room_bytes: usize,
    pub seconds: u32,
    /// The state, if play has stopped for now.
    pub stopped_at: Option<StateHash>,
}

impl CurrentReplay {
    pub fn new(setup: &Arc<Setup>) -> CurrentReplay {
        CurrentReplay {
            writer: Writer::new(Vec::new()),
            setup: Arc::clone(setup),
            path: None,
            number: None,
            run: None,
            is_unwanted: false,
            is_a_try: false,
            has_unstored_ticks: false,
            stored_bytes: 0,
            room_bytes: 0,
            seconds: 0,
            stopped_at: None,
        }
    }

    /// Its text from a byte on, with a closing line if play has stopped.
    pub fn text_from(&self, offset: usize) -> String {
        match self.stopped_at {
            Some(hash) => self.writer.text(hash).split_off(offset),
            None => String::from_utf8_lossy(&self.writer.get_ref()[offset..]).into_owned(),
        }
    }
}
