//! The trash: deleted files wait here until they are brought back or erased.
//!
//! A file in it is named `NUMBER-KIND-NAME`. The number tells their order whatever the clock says.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_session::{Draft, FileKind, StoreError, StoreNotice, Trashed, name_in};
use powderkeg_sim::setup::CupSource;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::text::{self, SizeLimit};

use crate::campaign;
use crate::folders::Folders;
use crate::storage::{Author, Storage, free_path};

const MOST_READ_FOR_A_NAME: SizeLimit = SizeLimit { kind: "file", bytes: 1 << 20 };

pub(crate) struct Trash {
    pub storage: Arc<dyn Storage>,
    pub folders: Folders,
}

/// The number and the kind of a file in the trash, and the name that it had.
fn parts(path: &Path) -> Option<(u64, FileKind, &Path)> {
    let (number, rest) = path.file_name()?.to_str()?.split_once('-')?;
    let (slug, name) = rest.split_once('-')?;
    Some((number.parse().ok()?, FileKind::ALL.into_iter().find(|kind| kind.slug() == slug)?, Path::new(name)))
}

impl Trash {
    /// Lists the trash, the latest first.
    pub fn list(&self) -> Vec<Trashed> {
        let mut files = self.storage.list(&self.folders.trash());
        files.order_by(|file| std::cmp::Reverse(parts(&file.path).map(|(number, ..)| number)));
        files.into_iter().filter_map(|file| self.describe(file.path)).collect()
    }

    fn describe(&self, path: PathBuf) -> Option<Trashed> {
        let (_, kind, old_path) = parts(&path)?;
        let text = || Some(self.storage.read(&path, MOST_READ_FOR_A_NAME, Author::Person).ok()??.text);
        let name = match kind {
            FileKind::Map | FileKind::Puzzle => text().and_then(|text| name_in(&text)),
            FileKind::Campaign => text().map(|text| campaign::read(old_path, &text, &|_| None).0.name),
            FileKind::Cup => text().and_then(|text| CupSource::parse(&text::plain(&text)).ok()).map(|cup| cup.name),
            FileKind::Draft => {
                let draft = text().and_then(|text| serde_json::from_slice::<Draft>(text.as_bytes()).ok());
                Some(draft.and_then(|draft| name_in(&draft.text)).unwrap_or_default())
            }
            FileKind::Replay => None,
        };
        let name = name.unwrap_or_else(|| old_path.file_stem().unwrap_or_default().display().to_string());
        Some(Trashed { path, kind, name })
    }

    /// A free path in the trash. The caller must hold the lock.
    fn next_path(&self, kind: FileKind, from: &Path) -> PathBuf {
        let folder = self.folders.trash();
        let last = self.storage.list(&folder).iter().filter_map(|file| Some(parts(&file.path)?.0)).max();
        let name = from.file_name().unwrap_or_default().display();
        folder.join(format!("{}-{}-{name}", last.map_or(1, |last| last.saturating_add(1)), kind.slug()))
    }

    pub fn put(&self, kind: FileKind, path: &Path) -> Result<(), StoreError> {
        let _lock = self.storage.lock(&self.folders.trash())?;
        self.storage.rename(path, &self.next_path(kind, path)).map_err(gone_if_missing)
    }

    /// Keeps the bytes that a file has, before that is written over.
    pub fn put_copy(&self, kind: FileKind, path: &Path) -> io::Result<()> {
        let _lock = self.storage.lock(&self.folders.trash())?;
        self.storage.copy(path, &self.next_path(kind, path))
    }

    /// Puts a file back, without replacing another. A replay goes among the saved ones, so that it is not the next to
    /// be removed for room.
    pub fn restore(&self, path: &Path) -> Result<StoreNotice, StoreError> {
        let _lock = self.storage.lock(&self.folders.trash())?;
        let (_, kind, old_path) = parts(path).ok_or(StoreError::Gone)?;
        let [stem, extension] =
            [old_path.file_stem(), old_path.extension()].map(|it| it.unwrap_or_default().to_string_lossy());
        let new = free_path(&*self.storage, &self.folders.of_kind(kind), &stem, &extension);
        self.storage.rename(path, &new).map_err(gone_if_missing)?;
        Ok(StoreNotice::Restored { place: self.storage.place_of(&new) })
    }

    pub fn erase(&self, path: &Path) -> Result<(), StoreError> {
        self.storage.remove(path).map_err(gone_if_missing)
    }
}

fn gone_if_missing(error: io::Error) -> StoreError {
    if error.kind() == io::ErrorKind::NotFound { StoreError::Gone } else { error.into() }
}
