//! Tracks the editor's file, and the draft that survives a crash.

use powderkeg_sim::map::Sheet;

use crate::own_files::{Draft, file_stem_for};
use crate::request::{FileRequest, Request};
use crate::screen::Effect;

/// A crash loses at most this many frames of work.
const SAVE_DRAFT_EVERY_FRAMES: u32 = 2 * 60;

#[derive(Debug)]
pub(super) struct MapFile {
    /// The map as it was opened or last saved.
    clean: Draft,
    /// The text that the store has as a draft.
    stored_draft: Option<String>,
    /// Whether recovered work is still neither saved nor discarded. Undoing it does not discard it.
    is_recovering: bool,
    frames: u32,
}

impl MapFile {
    pub fn new(draft: Draft) -> MapFile {
        MapFile { clean: draft, stored_draft: None, is_recovering: false, frames: 0 }
    }

    /// Continues from unsaved work. If the file has changed since, saving detects that and keeps both versions.
    pub fn recover(&mut self, unsaved: &Draft) {
        self.clean.saved = unsaved.saved.clone();
        self.stored_draft = Some(unsaved.text.clone());
        self.is_recovering = unsaved.text != self.clean.text;
    }

    pub fn is_new(&self) -> bool {
        self.clean.path.is_none()
    }

    pub fn has_unsaved(&self, text: &str) -> bool {
        self.is_recovering || text != self.clean.text
    }

    /// The file's name, with its extension.
    pub fn name(&self, sheet: &Sheet) -> String {
        let own = self.clean.path.as_deref().and_then(|path| path.file_name());
        let (extension, other) = if sheet.key("puzzle").is_some() { (".puzzle", ".map") } else { (".map", ".puzzle") };
        own.filter(|name| !name.to_string_lossy().ends_with(other)).map_or_else(
            || file_stem_for(sheet.key("name").unwrap_or_default()) + extension,
            |name| name.to_string_lossy().into(),
        )
    }

    pub fn save(&self, text: String) -> Effect {
        Effect::request(FileRequest::SaveMap(Draft { text, ..self.clean.clone() }))
    }

    /// Makes this a new map with no file. The old file stays as it is.
    pub fn detach(&mut self) -> Effect {
        let dropped = self.close();
        self.clean = Draft { id: self.clean.id.rotate_left(1) ^ 1, ..Draft::default() };
        dropped
    }

    /// Returns whether it is this file that has been saved. The store has dropped its draft.
    pub fn handle_saved(&mut self, saved: &Draft) -> bool {
        if saved.id == self.clean.id {
            self.clean = saved.clone();
            self.stored_draft = None;
            self.is_recovering = false;
        }
        saved.id == self.clean.id
    }

    /// Call it once a frame.
    pub fn poll_draft(&mut self, text: &str, at_once: bool) -> Option<Request> {
        self.frames += 1;
        let wanted = (text != self.clean.text).then_some(text);
        // Another running copy may have dropped the draft, so it is written again as this one closes.
        let is_stored = wanted == self.stored_draft.as_deref() && !(at_once && wanted.is_some());
        let is_due = at_once || self.frames.is_multiple_of(SAVE_DRAFT_EVERY_FRAMES);
        if is_stored || !is_due || (self.is_recovering && wanted.is_none()) {
            return None;
        }
        self.stored_draft = wanted.map(str::to_owned);
        Some(Request::from(match self.stored_draft.clone() {
            Some(text) => FileRequest::SaveDraft(Draft { text, ..self.clean.clone() }),
            None => FileRequest::DropDraft(self.clean.id),
        }))
    }

    /// Discards whatever is unsaved.
    pub fn close(&mut self) -> Effect {
        self.stored_draft = None;
        self.is_recovering = false;
        Effect::request(FileRequest::DropDraft(self.clean.id))
    }
}
