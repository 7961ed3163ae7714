//! Keeps the player's maps, campaigns and drafts, in three folders.

use std::cell::Cell;
use std::io;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_session::{Command, Draft, FileRequest, OwnFile, OwnFiles, file_stem_for, free_name};
use powderkeg_sim::map::{Map, Sheet};
use powderkeg_sim::setup::{CampaignSource, MapSource};
use powderkeg_sim::text::{self, SizeLimit};
use powderkeg_sim::tuning::Tuning;

use crate::versioned::{Found, VersionedFile};
use crate::{SaveFile, campaign};

const MAPS: &str = "maps";
const CAMPAIGNS: &str = "campaigns";
const DRAFTS: &str = "drafts";
pub const OWN_FOLDERS: [&str; 3] = [MAPS, CAMPAIGNS, DRAFTS];

pub struct OwnFileStore<F> {
    root: PathBuf,
    /// As they were last told.
    files: Arc<OwnFiles>,
    /// The last map and the last campaign that were written. Their next save may be asked for before its answer is heard.
    last_map: Option<Draft>,
    last_campaign: Option<(u64, PathBuf)>,
    has_warned_of_drafts: bool,
    kind: PhantomData<F>,
}

/// The first of `STEM.EXTENSION`, `STEM 2.EXTENSION` and so on that is free in a folder, in any letter case.
pub fn free_path<F: SaveFile>(folder: &Path, stem: &str, extension: &str) -> PathBuf {
    let taken: Vec<String> = F::list(folder).iter().map(|path| path.to_string_lossy().to_lowercase()).collect();
    let path = |stem: &str| folder.join(format!("{stem}.{extension}"));
    path(&free_name(stem, |stem| taken.contains(&path(stem).to_string_lossy().to_lowercase())))
}

/// None if there is no such file.
fn read<F: SaveFile>(path: &Path, limit: SizeLimit) -> Option<Result<String, String>> {
    let file = Some(F::at(path)).filter(F::is_stored)?;
    let bytes =
        file.read(limit.bytes + 1).map_err(|error| format!("{}: cannot read: {error}", path.display())).transpose()?;
    let decode = |bytes: Vec<u8>| limit.check(bytes.len()).and_then(|()| F::decode(&bytes));
    Some(
        bytes.and_then(|bytes| {
            decode(bytes).map(|it| text::plain(&it)).map_err(|faults| faults.in_file(path.display()))
        }),
    )
}

fn read_campaign<F: SaveFile>(path: &Path) -> Option<Result<CampaignSource, String>> {
    let stage = |path: &Path| {
        Some(read::<F>(path, Map::SIZE_LIMIT)?.map(|text| MapSource { origin: path.display().to_string(), text }))
    };
    Some(read::<F>(path, campaign::SIZE_LIMIT)?.and_then(|source| campaign::parse(path, &source, &stage)))
}

impl<F: SaveFile> OwnFileStore<F> {
    /// Creates no file.
    pub fn open(root: PathBuf) -> OwnFileStore<F> {
        let files = Arc::default();
        let mut store = OwnFileStore {
            root,
            files,
            last_map: None,
            last_campaign: None,
            has_warned_of_drafts: false,
            kind: PhantomData,
        };
        store.files = store.look().into();
        store
    }

    pub fn files(&self) -> &Arc<OwnFiles> {
        &self.files
    }

    pub fn serve(&mut self, request: FileRequest) -> Vec<Command> {
        let cannot = |what: &str, error: io::Error| vec![Command::Notice(format!("{what}: {error}"))];
        let mut answers = match request {
            FileRequest::List => Vec::new(),
            FileRequest::SaveMap(draft) => self.save_map(draft).unwrap_or_else(|error| cannot("Not saved", error)),
            FileRequest::KeepDraft(draft) => {
                let failure = self.draft_file(draft.id).replace(&draft).err();
                let is_news = failure.is_some() && !std::mem::replace(&mut self.has_warned_of_drafts, true);
                failure
                    .filter(|_| is_news)
                    .map(|it| Command::Notice(format!("Your work would not outlast a crash: {it}")))
                    .into_iter()
                    .collect()
            }
            FileRequest::DropDraft(id) => {
                self.drop_draft(id);
                Vec::new()
            }
            FileRequest::SaveCampaign { id, path, campaign } => {
                self.save_campaign(id, path, &campaign).unwrap_or_else(|error| cannot("Not saved", error))
            }
            FileRequest::Delete(path) => self.delete(&path).unwrap_or_else(|error| cannot("Not deleted", error)),
        };
        let files = self.look();
        if files != *self.files {
            self.files = files.into();
            answers.insert(0, Command::OwnFiles(Arc::clone(&self.files)));
        }
        answers
    }

    fn list(&self, folder: &str, extensions: &[&str]) -> impl Iterator<Item = PathBuf> {
        let fits = |path: &PathBuf| {
            path.extension().is_some_and(|own| extensions.iter().any(|it| own.eq_ignore_ascii_case(it)))
        };
        F::list(&self.root.join(folder)).into_iter().filter(fits)
    }

    fn look(&self) -> OwnFiles {
        let map = |path: PathBuf| {
            let text = read::<F>(&path, Map::SIZE_LIMIT)?;
            let parse =
                |text: &String| Map::parse(text, &Tuning::current()).err().map(|faults| faults.in_file(path.display()));
            let faults = text.as_ref().map_or_else(|cause| Some(cause.clone()), parse);
            Some(OwnFile { faults, content: text.unwrap_or_default(), path })
        };
        let campaign = |path: PathBuf| {
            let (read, name) = (read_campaign::<F>(&path)?, path.file_stem()?.to_string_lossy().into_owned());
            Some(OwnFile {
                faults: read.clone().err(),
                content: read.unwrap_or(CampaignSource { name, stages: Vec::new() }),
                path,
            })
        };
        let draft =
            |path: PathBuf| if let Ok(Found::Sound(draft)) = versioned::<F>(&path).read() { Some(draft) } else { None };
        OwnFiles {
            maps: self.list(MAPS, &["map"]).filter_map(map).collect(),
            campaigns: self.list(CAMPAIGNS, &campaign::EXTENSIONS).filter_map(campaign).collect(),
            drafts: self.list(DRAFTS, &["json"]).filter_map(draft).collect(),
        }
    }

    fn draft_file(&self, id: u64) -> VersionedFile<F> {
        versioned(&self.root.join(DRAFTS).join(format!("{id:016x}.json")))
    }

    /// Most maps have none.
    fn drop_draft(&self, id: u64) {
        let _ = self.draft_file(id).path.remove();
    }

    /// A file that already says the same is left as it is, byte for byte. One that something else has changed since it
    /// was opened is kept beside the new one.
    fn save_map(&mut self, mut draft: Draft) -> io::Result<Vec<Command>> {
        if let Some(last) = self.last_map.as_ref().filter(|last| last.id == draft.id) {
            (draft.path, draft.saved) = (last.path.clone(), last.saved.clone());
        }
        let name =
            Sheet::read(&draft.text).ok().and_then(|sheet| sheet.key("name").map(str::to_owned)).unwrap_or_default();
        let path = draft.path.unwrap_or_else(|| free_path::<F>(&self.root.join(MAPS), &file_stem_for(&name), "map"));
        let (file, mut news) = (F::at(&path), format!("Saved as {}", F::place_of(&path)));
        let found = read::<F>(&path, Map::SIZE_LIMIT).transpose().map_err(io::Error::other)?;
        if found.as_ref() != Some(&draft.text) {
            if let Some(other) = found.filter(|found| Some(found) != draft.saved.as_ref()) {
                let stem = format!("{} as it was", path.file_stem().unwrap_or_default().display());
                let aside = free_path::<F>(path.parent().unwrap_or(Path::new("")), &stem, "txt");
                F::at(&aside).write(&other)?;
                news += &format!(
                    ". It had changed meanwhile, and that is kept as {}",
                    aside.file_name().unwrap_or_default().display()
                );
            }
            let has_crlf =
                file.read(Map::SIZE_LIMIT.bytes)?.is_some_and(|old| old.contains(&b'\r') && old.contains(&b'\n'));
            file.write(&draft.text.replace('\n', if has_crlf { "\r\n" } else { "\n" }))?;
        }
        if Map::parse(&draft.text, &Tuning::current()).is_err() {
            news += ". It cannot be played until its faults are mended";
        }
        self.drop_draft(draft.id);
        let saved = self.last_map.insert(Draft { path: Some(path), saved: Some(draft.text.clone()), ..draft }).clone();
        Ok(vec![Command::Notice(news), Command::Saved(saved.into())])
    }

    fn campaign_text(&self, campaign: &CampaignSource) -> String {
        campaign::text(campaign, |stage| {
            let path = Some(Path::new(&stage.origin)).filter(|path| F::at(path).is_stored())?;
            let from_root = || path.strip_prefix(&self.root).map(|it| Path::new("..").join(it));
            let relative = path.strip_prefix(self.root.join(CAMPAIGNS)).map(Path::to_owned).or_else(|_| from_root());
            Some(relative.as_deref().unwrap_or(path).to_string_lossy().replace('\\', "/"))
        })
    }

    /// A file that someone has typed would lose its comments, so that stays, and the campaign goes to a new one.
    fn save_campaign(&mut self, id: u64, path: Option<PathBuf>, campaign: &CampaignSource) -> io::Result<Vec<Command>> {
        let is_ours = |path: &PathBuf| {
            let rewritten = read_campaign::<F>(path).and_then(Result::ok).map(|it| Ok(self.campaign_text(&it)));
            rewritten.is_some() && rewritten == read::<F>(path, campaign::SIZE_LIMIT)
        };
        let known =
            self.last_campaign.clone().filter(|&(last, _)| last == id).map(|(_, path)| path).or(path.filter(is_ours));
        let new = || free_path::<F>(&self.root.join(CAMPAIGNS), &file_stem_for(&campaign.name), "toml");
        let path = known.clone().unwrap_or_else(new);
        F::at(&path).write(&self.campaign_text(campaign))?;
        let news = known.is_none().then(|| Command::Notice(format!("Saved as {}", F::place_of(&path))));
        self.last_campaign = Some((id, path));
        Ok(news.into_iter().collect())
    }

    /// A map that a campaign needs stays.
    fn delete(&self, path: &Path) -> io::Result<Vec<Command>> {
        let text = self.files.maps.iter().find(|map| map.path == path).map(|map| &map.content);
        // A campaign with faults has no stages, so its file is asked which maps it reads.
        let needs_it = |own: &&OwnFile<CampaignSource>| {
            let is_read = Cell::new(false);
            let stage = |stage: &Path| {
                if stage.file_name() == path.file_name()
                    && read::<F>(stage, Map::SIZE_LIMIT).and_then(Result::ok).as_ref() == text
                {
                    is_read.set(text.is_some());
                }
                None
            };
            if let Some(Ok(source)) = read::<F>(&own.path, campaign::SIZE_LIMIT) {
                _ = campaign::parse(&own.path, &source, &stage);
            }
            is_read.get()
        };
        if let Some(user) = self.files.campaigns.iter().find(needs_it) {
            return Err(io::Error::other(format!("it is a stage of {}", user.content.name)));
        }
        F::at(path).remove()?;
        self.files
            .drafts
            .iter()
            .filter(|draft| draft.path.as_deref() == Some(path))
            .for_each(|draft| self.drop_draft(draft.id));
        Ok(Vec::new())
    }
}

fn versioned<F: SaveFile>(path: &Path) -> VersionedFile<F> {
    VersionedFile { path: F::at(path), version: 1, most_bytes: 1 << 20 }
}
