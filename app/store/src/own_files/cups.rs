//! Reads the player's cups, and makes the editor's changes to them.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_session::profile::fingerprint;
use powderkeg_session::{CupEdit, FileKind, OwnCup, OwnFile, StoreError, StoreNotice, file_stem_for};
use powderkeg_sim::setup::{CupSource, LONGEST_NAME};
use powderkeg_sim::sorting::OrderBy;

use super::OwnFileStore;
use crate::storage::free_path;

/// An id that only this file has.
fn key_of(path: &Path) -> String {
    format!("{:016x}", fingerprint(&path.file_name().unwrap_or_default().to_string_lossy()))
}

impl OwnFileStore {
    fn read_cup(&self, path: PathBuf) -> Option<OwnFile<OwnCup>> {
        let read = self.read(&path, CupSource::SIZE_LIMIT)?;
        let decoded = read.clone().unwrap_or_default();
        let parsed = read.and_then(|it| CupSource::parse(&it.text).map_err(|faults| faults.in_file(path.display())));
        let faults = parsed.as_ref().err().cloned();
        let cup = parsed.unwrap_or_else(|_| {
            let name: String =
                path.file_stem().unwrap_or_default().to_string_lossy().chars().take(LONGEST_NAME).collect();
            CupSource::own(&key_of(&path), &name, 0, Vec::new())
        });
        Some(OwnFile { path, content: OwnCup { text: decoded.text, cup: Arc::new(cup) }, faults, doubt: decoded.doubt })
    }

    /// A file that was copied by hand has its original's id. The one with the shortest name keeps that.
    pub(super) fn read_cups(&self) -> Vec<OwnFile<OwnCup>> {
        let paths = self.paths_in(&self.folders.cups(), &[CupSource::EXTENSION]);
        let mut all: Vec<OwnFile<OwnCup>> = paths.filter_map(|path| self.read_cup(path)).collect();
        all.order_by(|own| own.path.as_os_str().len());
        for index in 0..all.len() {
            if all[..index].iter().any(|other| other.content.cup.id == all[index].content.cup.id) {
                let id = CupSource::own(&key_of(&all[index].path), "", 0, Vec::new()).id;
                Arc::make_mut(&mut all[index].content.cup).id = id;
            }
        }
        all.order_by(|own| own.path.clone());
        all
    }

    /// A file that someone has typed loses its comments and its layout, so a copy of it goes to the trash.
    pub(super) fn edit_cup(&mut self, fresh: &CupSource, edit: &CupEdit) -> Result<Option<StoreNotice>, StoreError> {
        let _lock = self.storage.lock(&self.folders.cups())?;
        let files = self.read_all();
        let stored = files.cups.iter().find(|own| own.content.cup.id == fresh.id && own.faults.is_none());
        let before = stored.map_or(fresh, |own| &own.content.cup);
        let after = edit.applied_to(before.clone(), &files);
        let text = after.text();
        // What could not be read again is never written, such as a cup with too many large maps.
        CupSource::parse(&text).map_err(|faults| faults.in_file(&after.name))?;
        let Some(OwnFile { path, content, doubt, .. }) = stored else {
            let stem = file_stem_for(&after.name);
            let path = free_path(&*self.storage, &self.folders.cups(), &stem, CupSource::EXTENSION);
            self.storage.write(&path, &text)?;
            let place = self.storage.place_of(&path);
            return Ok(Some(StoreNotice::Saved { place, other_version: None, has_faults: false, breaks: None }));
        };
        if after == *before {
            return Ok(None);
        }
        let was_typed = doubt.is_some() || content.text != before.text();
        if was_typed {
            self.trash().put_copy(FileKind::Cup, path)?;
        }
        self.storage.write(path, &text)?;
        Ok(was_typed.then_some(StoreNotice::Rewritten))
    }
}
