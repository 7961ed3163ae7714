//! Reads the player's campaigns, and makes the editor's changes to them.

use std::path::{Path, PathBuf};

use powderkeg_session::profile::fingerprint;
use powderkeg_session::{
    CampaignEdit, FileKind, ListedStage, OwnCampaign, OwnFile, StoreError, StoreNotice, file_stem_for,
};
use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{MOST_STAGES, MapSource};
use powderkeg_sim::sorting::OrderBy;

use super::OwnFileStore;
use crate::campaign;
use crate::storage::free_path;

impl OwnFileStore {
    fn read_campaign(&self, path: PathBuf) -> Option<OwnFile<OwnCampaign>> {
        let stage = |path: &Path| {
            let read = self.read(path, Map::SIZE_LIMIT)?;
            Some(read.map(|it| MapSource { origin: path.display().to_string(), text: it.text }))
        };
        let ((content, faults), doubt) = match self.read(&path, campaign::SIZE_LIMIT)? {
            Ok(source) => (campaign::read(&path, &source.text, &stage), source.doubt),
            Err(error) => ((campaign::unread(&path), Some(error)), None),
        };
        Some(OwnFile { path, content, faults, doubt })
    }

    /// A file that was copied by hand has its original's id. The one with the shortest name keeps that.
    pub(crate) fn read_campaigns(&self) -> Vec<OwnFile<OwnCampaign>> {
        let paths = self.paths_in(&self.folders.campaigns(), &campaign::EXTENSIONS);
        let mut all: Vec<OwnFile<OwnCampaign>> = paths.filter_map(|path| self.read_campaign(path)).collect();
        all.order_by(|own| own.path.as_os_str().len());
        for index in 0..all.len() {
            let (earlier, own) = (&all[..index], &all[index]);
            if earlier.iter().any(|other| other.content.id == own.content.id) {
                all[index].content.id = format!("{:016x}", fingerprint(&format!("{} {}", own.content.id, own.stem())));
            }
        }
        all.order_by(|own| own.path.clone());
        all
    }

    /// How a campaign's file names a map of the player's.
    pub(crate) fn entry_for(&self, map: &Path) -> String {
        let relative = map.strip_prefix(&self.folders.data).map(|inside| Path::new("..").join(inside));
        relative.as_deref().unwrap_or(map).to_string_lossy().replace('\\', "/")
    }

    /// A file that someone has typed loses its comments and its layout, so a copy of it goes to the trash.
    pub(super) fn edit_campaign(
        &mut self,
        id: String,
        name: String,
        edit: CampaignEdit,
    ) -> Result<Option<StoreNotice>, StoreError> {
        let _lock = self.storage.lock(&self.folders.campaigns())?;
        let stored = self.read_campaigns().into_iter().find(|own| own.content.id == id);
        let before = stored.as_ref().map_or(OwnCampaign { id, name, stages: Vec::new() }, |own| own.content.clone());
        let campaign = self.edited(before.clone(), edit);
        let text = campaign::text(&campaign);
        let Some(OwnFile { path, doubt, .. }) = stored else {
            if campaign.stages.is_empty() {
                return Ok(None);
            }
            let path = free_path(&*self.storage, &self.folders.campaigns(), &file_stem_for(&campaign.name), "toml");
            self.storage.write(&path, &text)?;
            let place = self.storage.place_of(&path);
            return Ok(Some(StoreNotice::Saved { place, other_version: None, has_faults: false, breaks: None }));
        };
        if campaign == before {
            return Ok(None);
        }
        let old_text = self.read(&path, campaign::SIZE_LIMIT).ok_or(StoreError::Gone)??.text;
        // Earlier versions of the editor wrote the same text without its last line, which has the id.
        let was_typed = doubt.is_some() || !campaign::text(&before).starts_with(&old_text);
        if was_typed {
            self.trash().put_copy(FileKind::Campaign, &path)?;
        }
        self.storage.write(&path, &text)?;
        Ok(was_typed.then_some(StoreNotice::Rewritten))
    }

    /// A change to a stage that has gone meanwhile changes nothing.
    fn edited(&self, mut campaign: OwnCampaign, edit: CampaignEdit) -> OwnCampaign {
        let stages = &mut campaign.stages;
        let index_of = |id: &String| stages.iter().position(|stage| stage.id == *id);
        match edit {
            CampaignEdit::Rename(name) => campaign.name = name,
            CampaignEdit::Add(map) if stages.len() < MOST_STAGES => {
                let entry = self.entry_for(&map);
                let id = campaign::stage_id(&entry, stages);
                stages.push(ListedStage { id, entry, path: Some(map), map: None, is_playable: true });
            }
            CampaignEdit::Replace(id, map) if let Some(index) = index_of(&id) => {
                stages[index].entry = self.entry_for(&map)
            }
            CampaignEdit::MoveEarlier(id) if let Some(index @ 1..) = index_of(&id) => stages.swap(index - 1, index),
            CampaignEdit::Remove(id) if let Some(index) = index_of(&id).filter(|_| stages.len() > 1) => {
                stages.remove(index);
            }
            CampaignEdit::Add(_)
            | CampaignEdit::Replace(..)
            | CampaignEdit::MoveEarlier(_)
            | CampaignEdit::Remove(_) => {}
        }
        campaign
    }
}
