//! Keeps the player's maps, campaigns, cups, puzzles and drafts, each in a folder.

mod campaigns;
mod cups;
#[cfg(test)]
mod tests;
mod trash;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_session::{
    Command, Draft, FileKind, FileRequest, Job, MOST_OWN_PUZZLES, OwnFile, OwnFiles, StoreError, StoreNotice,
    file_stem_for, name_in,
};
use powderkeg_sim::map::{Map, Sheet};
use powderkeg_sim::puzzle::Puzzle;
use powderkeg_sim::setup::CupSource;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::text::{self, Decoded, Faults, FileError, SizeLimit};
use powderkeg_sim::tuning::Tuning;

pub(crate) use self::trash::Trash;
use crate::folders::Folders;
use crate::storage::{Author, Storage, StoredFile, copy_aside, free_path, has_extension, resolved};
use crate::versioned::VersionedFile;

/// A kind of file that the editor draws.
struct EditorFormat {
    kind: FileKind,
    extension: &'static str,
    limit: SizeLimit,
    faults: fn(&str) -> Option<Faults>,
}

const MAPS: EditorFormat = EditorFormat {
    kind: FileKind::Map,
    extension: "map",
    limit: Map::SIZE_LIMIT,
    faults: |text| Map::parse(text, &Tuning::current()).err(),
};
const PUZZLES: EditorFormat = EditorFormat {
    kind: FileKind::Puzzle,
    extension: Puzzle::EXTENSION,
    limit: Puzzle::SIZE_LIMIT,
    faults: |text| Puzzle::parse(text).err(),
};

pub struct OwnFileStore {
    storage: Arc<dyn Storage>,
    folders: Folders,
    /// The files as the session was last told of them.
    files: Arc<OwnFiles>,
    /// The last map that was written. The editor may ask to save it again before it has heard where it went.
    last_map: Option<Draft>,
    has_warned_of_drafts: bool,
}

impl OwnFileStore {
    /// Creates no file, and logs whatever is wrong with those that it finds.
    pub fn open(storage: Arc<dyn Storage>, folders: Folders) -> OwnFileStore {
        let mut store =
            OwnFileStore { storage, folders, files: Arc::default(), last_map: None, has_warned_of_drafts: false };
        store.files = store.read_all().into();
        store.files.maps.iter().for_each(log_trouble);
        store.files.campaigns.iter().for_each(log_trouble);
        store.files.cups.iter().for_each(log_trouble);
        store.files.puzzles.iter().for_each(log_trouble);
        store
    }

    pub fn files(&self) -> &Arc<OwnFiles> {
        &self.files
    }

    pub fn handle_request(&mut self, request: FileRequest) -> Vec<Command> {
        let answer_with = |notice: Option<StoreNotice>| notice.map(Command::StoreNotice).into_iter().collect();
        let deleted = |()| answer_with(Some(StoreNotice::Deleted));
        let (job, result) = match request {
            FileRequest::List => (Job::Save, Ok(Vec::new())),
            FileRequest::SaveMap(draft) => (Job::Save, self.save_map(draft)),
            FileRequest::SaveDraft(draft) => (Job::SaveDraft, self.save_draft(&draft).map(|()| Vec::new())),
            FileRequest::DropDraft(id) => {
                self.drop_draft(id);
                (Job::Delete, Ok(Vec::new()))
            }
            FileRequest::EditCampaign { id, name, edit } => {
                (Job::Save, self.edit_campaign(id, name, edit).map(answer_with))
            }
            FileRequest::EditCup { fresh, edit } => (Job::Save, self.edit_cup(&fresh, &edit).map(answer_with)),
            FileRequest::Delete(path) => (Job::Delete, self.delete(&path).map(deleted)),
            FileRequest::DeleteDraft(id) => {
                (Job::Delete, self.trash().put(FileKind::Draft, &self.draft_path(id)).map(deleted))
            }
            FileRequest::Restore(path) => (Job::Restore, self.trash().restore(&path).map(Some).map(answer_with)),
            FileRequest::Erase(path) => (Job::Delete, self.trash().erase(&path).map(|()| Vec::new())),
        };
        let mut answers = result.unwrap_or_else(|error| vec![Command::StoreNotice(StoreNotice::Failed(job, error))]);
        let files = self.read_all();
        if files != *self.files {
            self.files = files.into();
            answers.insert(0, Command::OwnFiles(Arc::clone(&self.files)));
        }
        answers
    }

    fn trash(&self) -> Trash {
        Trash { storage: Arc::clone(&self.storage), folders: self.folders.clone() }
    }

    /// The text exactly as it is in the file. None if there is no such file.
    fn read_exactly(&self, path: &Path, limit: SizeLimit) -> Option<Result<Decoded, FileError>> {
        let read = self.storage.exists(path).then(|| self.storage.read(path, limit, Author::Person))?;
        read.map_err(|error| error.in_file(path)).transpose()
    }

    fn read(&self, path: &Path, limit: SizeLimit) -> Option<Result<Decoded, FileError>> {
        Some(self.read_exactly(path, limit)?.map(Decoded::made_plain))
    }

    fn read_map(&self, path: PathBuf) -> Option<OwnFile<String>> {
        self.read_in_format(path, &MAPS)
    }

    fn read_in_format(&self, path: PathBuf, kind: &EditorFormat) -> Option<OwnFile<String>> {
        let (Decoded { text, doubt }, faults) = match self.read(&path, kind.limit)? {
            Ok(decoded) => {
                let faults = (kind.faults)(&decoded.text);
                (decoded, faults.map(|faults| faults.in_file(path.display())))
            }
            Err(error) => (Decoded::default(), Some(error)),
        };
        Some(OwnFile { path, content: text, faults, doubt })
    }

    fn paths_in(&self, folder: &Path, extensions: &'static [&str]) -> impl Iterator<Item = PathBuf> + use<> {
        self.storage.list(folder).into_iter().map(|file| file.path).filter(|path| has_extension(path, extensions))
    }

    pub(crate) fn read_all(&self) -> OwnFiles {
        let drafts = self.paths_in(&self.folders.drafts(), &["json"]);
        let puzzles = self.paths_in(&self.folders.puzzles(), &[Puzzle::EXTENSION]);
        let mut puzzles: Vec<OwnFile<String>> =
            puzzles.filter_map(|path| self.read_in_format(path, &PUZZLES)).collect();
        puzzles.order_by(place_by_name);
        OwnFiles {
            maps: self.paths_in(&self.folders.maps(), &["map"]).filter_map(|path| self.read_map(path)).collect(),
            campaigns: self.read_campaigns(),
            cups: self.read_cups(),
            puzzles,
            drafts: drafts.filter_map(|path| self.draft_file(path).read().ok()?.content()).collect(),
            trash: self.trash().list(),
        }
    }

    pub(crate) fn draft_path(&self, id: u64) -> PathBuf {
        self.folders.drafts().join(format!("{id:016x}.json"))
    }

    pub(crate) fn draft_file(&self, path: PathBuf) -> VersionedFile {
        VersionedFile { file: StoredFile { storage: Arc::clone(&self.storage), path }, version: 1, most_bytes: 1 << 20 }
    }

    /// Only the first failure is reported, since a draft is saved every few seconds.
    fn save_draft(&mut self, draft: &Draft) -> Result<(), StoreError> {
        let saved = self.draft_file(self.draft_path(draft.id)).write(draft);
        saved.or_else(|error| if std::mem::replace(&mut self.has_warned_of_drafts, true) { Ok(()) } else { Err(error) })
    }

    /// Most maps have no draft, so it is no error if there is none to remove.
    fn drop_draft(&self, id: u64) {
        let _ = self.storage.remove(&self.draft_path(id));
    }

    /// A file that already says the same is left as it is, byte for byte. One that something else has changed since it
    /// was opened is kept beside the new one. One whose letters may have been misread goes to the trash as it was.
    fn save_map(&mut self, mut draft: Draft) -> Result<Vec<Command>, StoreError> {
        if let Some(last) = self.last_map.as_ref().filter(|last| last.id == draft.id) {
            draft.path = last.path.clone();
            draft.saved = last.saved.clone();
        }
        let name =
            Sheet::read(&draft.text).ok().and_then(|sheet| sheet.key("name").map(str::to_owned)).unwrap_or_default();
        let (format, other) = if Puzzle::resembles(&draft.text) { (PUZZLES, MAPS) } else { (MAPS, PUZZLES) };
        // A map that has been made a puzzle gets a file of its own, and the map's stays as it is.
        let path = match draft.path.filter(|path| !has_extension(path, &[other.extension])) {
            Some(path) => path,
            None if format.kind == FileKind::Puzzle && self.read_all().puzzles.len() >= MOST_OWN_PUZZLES => {
                return Err(StoreError::TooManyPuzzles);
            }
            None => {
                free_path(&*self.storage, &self.folders.of_kind(format.kind), &file_stem_for(&name), format.extension)
            }
        };
        let exact = self.read_exactly(&path, Map::SIZE_LIMIT).transpose()?;
        let found = exact.as_ref().map(|old| text::plain(&old.text));
        let mut other_version = None;
        let mut is_in_trash = false;
        if found.as_ref() != Some(&draft.text) {
            if found.is_some() && found != draft.saved {
                let aside = copy_aside(&*self.storage, &path, format.extension)?;
                other_version = aside.file_name().map(|name| name.display().to_string());
            } else if exact.as_ref().is_some_and(|old| old.doubt.is_some()) {
                self.trash().put_copy(format.kind, &path)?;
                is_in_trash = true;
            }
            let line_end = if exact.is_some_and(|old| old.text.contains("\r\n")) { "\r\n" } else { "\n" };
            self.storage.write(&path, &draft.text.replace('\n', line_end))?;
        }
        let has_faults = (format.faults)(&draft.text).is_some();
        let was_sound = |path: &Path| self.files.campaigns.iter().any(|it| it.path == path && it.faults.is_none());
        let broken = self.read_campaigns().into_iter().find(|it| it.faults.is_some() && was_sound(&it.path));
        let breaks = broken.map(|campaign| campaign.content.name);
        let notice = if is_in_trash && !has_faults && breaks.is_none() {
            StoreNotice::Rewritten
        } else {
            StoreNotice::Saved { place: self.storage.place_of(&path), other_version, has_faults, breaks }
        };
        self.drop_draft(draft.id);
        let saved = self.last_map.insert(Draft { path: Some(path), saved: Some(draft.text.clone()), ..draft }).clone();
        Ok(vec![Command::StoreNotice(notice), Command::Saved(saved.into())])
    }

    /// A map that a campaign needs stays. Unsaved work on a map goes to the trash with it.
    fn delete(&self, path: &Path) -> Result<(), StoreError> {
        let files = self.read_all();
        let is_it = |other: &Option<PathBuf>| other.as_deref().is_some_and(|other| resolved(other) == resolved(path));
        if let Some(user) = files.campaigns.iter().find(|own| own.content.stages.iter().any(|it| is_it(&it.path))) {
            return Err(StoreError::StageOf(user.content.name.clone()));
        }
        let kinds =
            [("map", FileKind::Map), (CupSource::EXTENSION, FileKind::Cup), (Puzzle::EXTENSION, FileKind::Puzzle)];
        let kind = kinds.into_iter().find(|(extension, _)| has_extension(path, &[extension]));
        self.trash().put(kind.map_or(FileKind::Campaign, |(_, kind)| kind), path)?;
        let mut drafts = files.drafts.iter().filter(|draft| is_it(&draft.path));
        drafts.try_for_each(|draft| self.trash().put(FileKind::Draft, &self.draft_path(draft.id)))
    }
}

/// Sorts by the name that is shown, with a number at its end counted as one: "Knockout", "Knockout 2", "Knockout 10".
fn place_by_name(file: &OwnFile<String>) -> (String, u64) {
    let name = name_in(&file.content).unwrap_or_else(|| file.stem()).to_lowercase();
    let words = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (words.trim_end_matches([' ', '-']).to_owned(), name[words.len()..].parse().unwrap_or(0))
}

fn log_trouble<T>(file: &OwnFile<T>) {
    file.doubt.iter().for_each(|doubt| tracing::warn!("{}: {doubt}", file.path.display()));
    file.faults.iter().for_each(|faults| tracing::warn!("{faults}"));
}
