//! Gathers a player's things into one text.

use std::path::Path;

use powderkeg_session::{Command, Memory, OwnCampaign, OwnFile, StoreError, StoreNotice, Tally};
use time::OffsetDateTime;

use super::{
    Export, ExportedCampaign, ExportedFile, ExportedReplay, ExportedStage, FILE_PREFIX, FORMAT, MOST_EXPORT_BYTES,
    VERSION,
};
use crate::storage::{free_path, whole_text};
use crate::{Store, settings};

impl Store {
    pub(super) fn export_to_downloads(&mut self) -> Result<StoreNotice, StoreError> {
        let now = OffsetDateTime::from_unix_timestamp((self.storage.now_ms() / 1000) as i64);
        let stem = format!("{FILE_PREFIX}{}", now.unwrap_or(OffsetDateTime::UNIX_EPOCH).date());
        let Some(folder) = &self.folders.downloads else {
            let (text, tally) = self.export()?;
            self.answers.push(Command::Download { name: format!("{stem}.json"), text });
            return Ok(StoreNotice::Exported { place: None, tally });
        };
        self.export_file(&free_path(&*self.storage, folder, &stem, "json"))
    }

    /// Returns the notice for the player.
    pub fn export_file(&mut self, path: &Path) -> Result<StoreNotice, StoreError> {
        let (text, tally) = self.export()?;
        self.storage.write(path, &text)?;
        Ok(StoreNotice::Exported { place: Some(self.storage.place_of(path)), tally })
    }

    /// If not all replays fit, those that the player has saved come first, and then the newest.
    fn export(&mut self) -> Result<(String, Tally), StoreError> {
        self.look_for_changes();
        let (files, memory) = (self.own_files.read_all(), self.memory.memory());
        let mut profiles = self.profiles.profiles().clone();
        profiles.deleted.clear();
        let cups = files.cups.iter().filter(|cup| !cup.content.text.is_empty());
        let mut export = Export {
            format: FORMAT.to_owned(),
            version: VERSION,
            profiles,
            settings: settings::to_text(self.settings.settings()),
            memory: Memory { battle: memory.battle.clone(), campaign: memory.campaign.clone(), ..Memory::default() },
            maps: readable(&files.maps),
            puzzles: readable(&files.puzzles),
            campaigns: files.campaigns.iter().map(|own| exported(&own.content)).collect(),
            cups: cups.map(|cup| ExportedFile { stem: cup.stem(), text: cup.content.text.clone() }).collect(),
            drafts: files.drafts.into_iter().map(|draft| draft.text).collect(),
            replays: Vec::new(),
        };
        let mut room =
            MOST_EXPORT_BYTES.checked_sub(json(&export).len()).ok_or(StoreError::HugeExport(MOST_EXPORT_BYTES))?;
        let listed = self.replays.list();
        for entry in &listed {
            let Ok(text) = whole_text(&*self.storage, &entry.path) else { continue };
            let stem = entry.path.file_stem().unwrap_or_default().display().to_string();
            let replay = ExportedReplay { stem, text, run: self.replays.run_in(&entry.path) };
            if let Some(left) = room.checked_sub(json(&replay).len() + 1) {
                room = left;
                export.replays.push(replay);
            }
        }
        let tally = Tally {
            profiles: export.profiles.all.len(),
            maps: export.maps.len() + export.drafts.len(),
            campaigns: export.campaigns.len(),
            cups: export.cups.len(),
            puzzles: export.puzzles.len(),
            replays: export.replays.len(),
            left_out: listed.len() - export.replays.len(),
        };
        Ok((json(&export), tally))
    }
}

fn readable(files: &[OwnFile<String>]) -> Vec<ExportedFile> {
    let readable = files.iter().filter(|file| !file.content.is_empty());
    readable.map(|file| ExportedFile { stem: file.stem(), text: file.content.clone() }).collect()
}

fn json(value: &impl serde::Serialize) -> String {
    serde_json::to_string(value).expect("an export has only texts as keys")
}

fn exported(OwnCampaign { id, name, stages }: &OwnCampaign) -> ExportedCampaign {
    let stages = stages.iter().map(|stage| ExportedStage {
        id: stage.id.clone(),
        // A path may tell where its maker keeps their files.
        entry: stage.path.as_ref().and_then(|path| path.file_name()).unwrap_or_default().display().to_string(),
        map: stage.map.as_ref().map(|map| map.text.clone()),
    });
    ExportedCampaign { id: id.clone(), name: name.clone(), stages: stages.collect() }
}
