//! The editor's dealings with its file, and with the draft that outlives a crash.

use powderkeg_sim::map::Sheet;

use crate::own_files::{Draft, file_stem_for};
use crate::request::{FileRequest, Request};
use crate::screen::Effect;

/// A crash loses this much at most.
const KEEP_EVERY_FRAMES: u32 = 2 * 60;

#[derive(Debug)]
pub(super) struct MapFile {
    /// Its text is the one that can be left without a loss: as it was opened, or last saved.
    clean: Draft,
    /// The text that the store has as a draft.
    kept: Option<String>,
    /// Work from an earlier run has been taken up, and neither saved nor given up. Undoing it does not give it up.
    is_recovering: bool,
    frames: u32,
}

impl MapFile {
    pub fn new(draft: Draft) -> MapFile {
        MapFile { clean: draft, kept: None, is_recovering: false, frames: 0 }
    }

    /// If the file has changed since, saving will find that out and keep the other version.
    pub fn take_over(&mut self, kept: &Draft) {
        (self.clean.saved, self.kept) = (kept.saved.clone(), Some(kept.text.clone()));
        self.is_recovering = kept.text != self.clean.text;
    }

    pub fn has_unsaved(&self, text: &str) -> bool {
        self.is_recovering || text != self.clean.text
    }

    /// With its extension.
    pub fn name(&self, sheet: &Sheet) -> String {
        let own = self.clean.path.as_deref().and_then(|path| path.file_name());
        own.map_or_else(
            || file_stem_for(sheet.key("name").unwrap_or_default()) + ".map",
            |name| name.to_string_lossy().into(),
        )
    }

    pub fn save(&self, text: String) -> Effect {
        Effect::request(FileRequest::SaveMap(Draft { text, ..self.clean.clone() }))
    }

    /// From now on it is a new map's, and the old file stays as it is.
    pub fn part_from_file(&mut self) -> Effect {
        let dropped = self.close();
        self.clean = Draft { id: self.clean.id.rotate_left(1) ^ 1, ..Draft::default() };
        dropped
    }

    /// Returns whether it is this file that has been saved. The store has dropped its draft.
    pub fn note_saved(&mut self, saved: &Draft) -> bool {
        if saved.id == self.clean.id {
            (self.clean, self.kept, self.is_recovering) = (saved.clone(), None, false);
        }
        saved.id == self.clean.id
    }

    /// Call it once a frame.
    pub fn poll_draft(&mut self, text: &str, at_once: bool) -> Option<Request> {
        self.frames += 1;
        let wanted = (text != self.clean.text).then_some(text);
        // Another running copy may have dropped the draft, so it is written again as this one closes.
        let is_kept = wanted == self.kept.as_deref() && !(at_once && wanted.is_some());
        let is_due = at_once || self.frames.is_multiple_of(KEEP_EVERY_FRAMES);
        if is_kept || !is_due || (self.is_recovering && wanted.is_none()) {
            return None;
        }
        self.kept = wanted.map(str::to_owned);
        Some(Request::from(match self.kept.clone() {
            Some(text) => FileRequest::SaveDraft(Draft { text, ..self.clean.clone() }),
            None => FileRequest::DropDraft(self.clean.id),
        }))
    }

    /// Gives up whatever is unsaved.
    pub fn close(&mut self) -> Effect {
        (self.kept, self.is_recovering) = (None, false);
        Effect::request(FileRequest::DropDraft(self.clean.id))
    }
}
