//! Keeps the player's maps, campaigns and drafts, in three folders.

use std::cell::Cell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_session::{Command, Draft, FileRequest, Job, OwnFile, OwnFiles, StoreError, StoreNotice, file_stem_for};
use powderkeg_sim::map::{Map, Sheet};
use powderkeg_sim::setup::{CampaignSource, MapSource};
use powderkeg_sim::text::{self, Decoded, FileError, SizeLimit};
use powderkeg_sim::tuning::Tuning;

use crate::campaign;
use crate::folders::Folders;
use crate::storage::{Author, Storage, StoredFile, free_path, has_extension};
use crate::versioned::VersionedFile;

pub struct OwnFileStore {
    storage: Arc<dyn Storage>,
    folders: Folders,
    /// The files as the session was last told of them.
    files: Arc<OwnFiles>,
    /// The last map and the last campaign that were written. Their next save may be asked for before its answer is heard.
    last_map: Option<Draft>,
    last_campaign: Option<(u64, PathBuf)>,
    has_warned_of_drafts: bool,
}

impl OwnFileStore {
    /// Creates no file, and logs whatever is wrong with those that it finds.
    pub fn open(storage: Arc<dyn Storage>, folders: Folders) -> OwnFileStore {
        let mut store = OwnFileStore {
            storage,
            folders,
            files: Arc::default(),
            last_map: None,
            last_campaign: None,
            has_warned_of_drafts: false,
        };
        store.files = store.read_all().into();
        store.files.maps.iter().for_each(log_trouble);
        store.files.campaigns.iter().for_each(log_trouble);
        store
    }

    pub fn files(&self) -> &Arc<OwnFiles> {
        &self.files
    }

    pub fn handle_request(&mut self, request: FileRequest) -> Vec<Command> {
        let (job, result) = match request {
            FileRequest::List => (Job::Save, Ok(Vec::new())),
            FileRequest::SaveMap(draft) => (Job::Save, self.save_map(draft)),
            FileRequest::SaveDraft(draft) => (Job::SaveDraft, self.save_draft(&draft).map(|()| Vec::new())),
            FileRequest::DropDraft(id) => {
                self.drop_draft(id);
                (Job::Delete, Ok(Vec::new()))
            }
            FileRequest::SaveCampaign { id, path, campaign } => (Job::Save, self.save_campaign(id, path, &campaign)),
            FileRequest::Delete(path) => (Job::Delete, self.delete(&path).map(|()| Vec::new())),
        };
        let mut answers = result.unwrap_or_else(|error| vec![Command::StoreNotice(StoreNotice::Failed(job, error))]);
        let files = self.read_all();
        if files != *self.files {
            self.files = files.into();
            answers.insert(0, Command::OwnFiles(Arc::clone(&self.files)));
        }
        answers
    }

    /// The text exactly as it is in the file. None if there is no such file.
    fn read_exactly(&self, path: &Path, limit: SizeLimit) -> Option<Result<Decoded, FileError>> {
        let read = self.storage.exists(path).then(|| self.storage.read(path, limit, Author::Person))?;
        read.map_err(|error| error.in_file(path)).transpose()
    }

    fn read(&self, path: &Path, limit: SizeLimit) -> Option<Result<Decoded, FileError>> {
        Some(self.read_exactly(path, limit)?.map(Decoded::made_plain))
    }

    fn read_text(&self, path: &Path, limit: SizeLimit) -> Option<String> {
        Some(self.read(path, limit)?.ok()?.text)
    }

    fn read_map(&self, path: PathBuf) -> Option<OwnFile<String>> {
        let (Decoded { text, doubt }, faults) = match self.read(&path, Map::SIZE_LIMIT)? {
            Ok(decoded) => {
                let faults = Map::parse(&decoded.text, &Tuning::current()).err();
                (decoded, faults.map(|faults| faults.in_file(path.display())))
            }
            Err(error) => (Decoded::default(), Some(error)),
        };
        Some(OwnFile { path, content: text, faults, doubt })
    }

    fn read_campaign(&self, path: PathBuf) -> Option<OwnFile<CampaignSource>> {
        let stage = |path: &Path| {
            Some(
                self.read(path, Map::SIZE_LIMIT)?
                    .map(|it| MapSource { origin: path.display().to_string(), text: it.text }),
            )
        };
        let source = self.read(&path, campaign::SIZE_LIMIT)?;
        let doubt = source.as_ref().ok().and_then(|source| source.doubt);
        let read = source.and_then(|source| campaign::parse(&path, &source.text, &stage));
        let unread = CampaignSource { name: path.file_stem()?.to_string_lossy().into_owned(), stages: Vec::new() };
        Some(OwnFile { faults: read.clone().err(), content: read.unwrap_or(unread), path, doubt })
    }

    fn read_all(&self) -> OwnFiles {
        let list = |folder: PathBuf, extensions: &'static [&str]| {
            self.storage.list(&folder).into_iter().map(|file| file.path).filter(|path| has_extension(path, extensions))
        };
        let campaigns = list(self.folders.campaigns(), &campaign::EXTENSIONS);
        let drafts = list(self.folders.drafts(), &["json"]);
        OwnFiles {
            maps: list(self.folders.maps(), &["map"]).filter_map(|path| self.read_map(path)).collect(),
            campaigns: campaigns.filter_map(|path| self.read_campaign(path)).collect(),
            drafts: drafts.filter_map(|path| self.draft_file(path).read().ok()?.content()).collect(),
        }
    }

    fn draft_path(&self, id: u64) -> PathBuf {
        self.folders.drafts().join(format!("{id:016x}.json"))
    }

    fn draft_file(&self, path: PathBuf) -> VersionedFile {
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
    /// was opened is kept beside the new one.
    fn save_map(&mut self, mut draft: Draft) -> Result<Vec<Command>, StoreError> {
        if let Some(last) = self.last_map.as_ref().filter(|last| last.id == draft.id) {
            draft.path = last.path.clone();
            draft.saved = last.saved.clone();
        }
        let name =
            Sheet::read(&draft.text).ok().and_then(|sheet| sheet.key("name").map(str::to_owned)).unwrap_or_default();
        let path =
            draft.path.unwrap_or_else(|| free_path(&*self.storage, &self.folders.maps(), &file_stem_for(&name), "map"));
        let exact = self.read_exactly(&path, Map::SIZE_LIMIT).transpose()?.map(|decoded| decoded.text);
        let found = exact.as_deref().map(text::plain);
        let mut other_version = None;
        if found.as_ref() != Some(&draft.text) {
            if let Some(other) = found.filter(|found| Some(found) != draft.saved.as_ref()) {
                let stem = format!("{} as it was", path.file_stem().unwrap_or_default().display());
                let aside = free_path(&*self.storage, path.parent().unwrap_or(Path::new("")), &stem, "txt");
                self.storage.write(&aside, &other)?;
                other_version = aside.file_name().map(|name| name.display().to_string());
            }
            let line_end = if exact.is_some_and(|old| old.contains("\r\n")) { "\r\n" } else { "\n" };
            self.storage.write(&path, &draft.text.replace('\n', line_end))?;
        }
        let has_faults = Map::parse(&draft.text, &Tuning::current()).is_err();
        let notice = StoreNotice::Saved { place: self.storage.place_of(&path), other_version, has_faults };
        self.drop_draft(draft.id);
        let saved = self.last_map.insert(Draft { path: Some(path), saved: Some(draft.text.clone()), ..draft }).clone();
        Ok(vec![Command::StoreNotice(notice), Command::Saved(saved.into())])
    }

    fn campaign_text(&self, campaign: &CampaignSource) -> String {
        campaign::text(campaign, |stage| {
            let path = Some(Path::new(&stage.origin)).filter(|path| self.storage.exists(path))?;
            let from_root = || path.strip_prefix(&self.folders.data).map(|it| Path::new("..").join(it));
            let relative = path.strip_prefix(self.folders.campaigns()).map(Path::to_owned).or_else(|_| from_root());
            Some(relative.as_deref().unwrap_or(path).to_string_lossy().replace('\\', "/"))
        })
    }

    /// A file that someone has typed would lose its comments, so that stays, and the campaign goes to a new one.
    fn save_campaign(
        &mut self,
        id: u64,
        path: Option<PathBuf>,
        campaign: &CampaignSource,
    ) -> Result<Vec<Command>, StoreError> {
        let is_ours = |path: &PathBuf| {
            let stored = self.read_campaign(path.clone()).filter(|stored| stored.faults.is_none());
            stored.is_some_and(|it| Some(self.campaign_text(&it.content)) == self.read_text(path, campaign::SIZE_LIMIT))
        };
        let known =
            self.last_campaign.clone().filter(|&(last, _)| last == id).map(|(_, path)| path).or(path.filter(is_ours));
        let new = || free_path(&*self.storage, &self.folders.campaigns(), &file_stem_for(&campaign.name), "toml");
        let path = known.clone().unwrap_or_else(new);
        self.storage.write(&path, &self.campaign_text(campaign))?;
        let notice = StoreNotice::Saved { place: self.storage.place_of(&path), other_version: None, has_faults: false };
        self.last_campaign = Some((id, path));
        Ok(known.is_none().then_some(Command::StoreNotice(notice)).into_iter().collect())
    }

    /// A map that a campaign needs stays.
    fn delete(&self, path: &Path) -> Result<(), StoreError> {
        let text = self.files.maps.iter().find(|map| map.path == path).map(|map| &map.content);
        // A campaign with faults has no stages, so its file is asked which maps it reads.
        let needs_it = |own: &&OwnFile<CampaignSource>| {
            let is_read = Cell::new(false);
            let stage = |stage: &Path| {
                if stage.file_name() == path.file_name() && self.read_text(stage, Map::SIZE_LIMIT).as_ref() == text {
                    is_read.set(text.is_some());
                }
                None
            };
            if let Some(source) = self.read_text(&own.path, campaign::SIZE_LIMIT) {
                _ = campaign::parse(&own.path, &source, &stage);
            }
            is_read.get()
        };
        if let Some(user) = self.files.campaigns.iter().find(needs_it) {
            return Err(StoreError::StageOf(user.content.name.clone()));
        }
        self.storage.remove(path)?;
        let drafts = self.files.drafts.iter().filter(|draft| draft.path.as_deref() == Some(path));
        drafts.for_each(|draft| self.drop_draft(draft.id));
        Ok(())
    }
}

fn log_trouble<T>(file: &OwnFile<T>) {
    file.doubt.iter().for_each(|doubt| tracing::warn!("{}: {doubt}", file.path.display()));
    file.faults.iter().for_each(|faults| tracing::warn!("{faults}"));
}
