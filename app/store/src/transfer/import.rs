//! Adds what an export holds to what is stored. Nothing is replaced or removed, and a second import adds nothing.

use std::collections::BTreeSet;
use std::path::PathBuf;

use powderkeg_session::profile::{MOST_PROFILES, ProfileRef, Profiles, fingerprint};
use powderkeg_session::settings::Settings;
use powderkeg_session::{
    Command, Draft, Edit, FileKind, FileRequest, ListedStage, MOST_OWN_PUZZLES, Memory, OwnCampaign, Run, StoreError,
    StoreNotice, Tally, file_stem_for,
};
use powderkeg_sim::map::Map;
use powderkeg_sim::puzzle::Puzzle;
use powderkeg_sim::setup::{CupSource, LONGEST_NAME, MOST_STAGES};
use powderkeg_words::text;
use serde::Deserialize;

use super::{Export, ExportedCampaign, ExportedFile, ExportedReplay, FORMAT, VERSION};
use crate::storage::{free_path, whole_text};
use crate::{Store, campaign, settings};

/// The most maps, campaigns, cups, puzzles, drafts or replays in an export. It is far more than a player has, and keeps an import quick.
const MOST_OF_A_KIND: usize = 5000;

/// Reads and checks all of an export, so that a bad one changes nothing.
fn parse(text: &str) -> Result<Export, StoreError> {
    #[derive(Deserialize)]
    struct Header {
        format: Option<String>,
        version: Option<u64>,
    }
    let refused = |error: serde_json::Error| {
        StoreError::NoExport(text!("cause-place", line = error.line(), column = error.column()))
    };
    match serde_json::from_slice(text.as_bytes()).map_err(refused)? {
        Header { format, .. } if format.as_deref() != Some(FORMAT) => {
            return Err(StoreError::NoExport(text!("cause-kind")));
        }
        Header { version: Some(version), .. } if version > VERSION => return Err(StoreError::Newer(version)),
        Header { .. } => {}
    }
    let export: Export = serde_json::from_slice(text.as_bytes()).map_err(refused)?;
    let is_short = |text: &String| (1..=LONGEST_NAME).contains(&text.chars().count());
    let is_map = |text: &String| Map::SIZE_LIMIT.check(text.len()).is_ok();
    let is_sound = |ExportedCampaign { id, name, stages }: &ExportedCampaign| {
        [id, name].into_iter().chain(stages.iter().map(|stage| &stage.id)).all(is_short)
            && stages.len() <= MOST_STAGES
            && stages.iter().all(|stage| stage.map.iter().chain([&stage.entry]).all(is_map))
    };
    let counts = [
        export.maps.len(),
        export.campaigns.len(),
        export.cups.len(),
        export.puzzles.len(),
        export.drafts.len(),
        export.replays.len(),
    ];
    let cause = match () {
        () if counts.iter().any(|&count| count > MOST_OF_A_KIND) => {
            text!("cause-many-files", most = MOST_OF_A_KIND)
        }
        () if export.profiles.all.len() > MOST_PROFILES => text!("cause-many-profiles", most = MOST_PROFILES),
        () if !export.maps.iter().map(|map| &map.text).chain(&export.drafts).all(is_map) => {
            text!("cause-map")
        }
        () if !export.campaigns.iter().all(is_sound) => text!("cause-campaign"),
        () if export.cups.iter().any(|cup| CupSource::SIZE_LIMIT.check(cup.text.len()).is_err()) => {
            text!("cause-cup")
        }
        () if export.puzzles.iter().any(|puzzle| Puzzle::SIZE_LIMIT.check(puzzle.text.len()).is_err()) => {
            text!("cause-puzzle")
        }
        () => return Ok(export),
    };
    Err(StoreError::NoExport(cause))
}

impl Store {
    /// If the storage fails part of the way, importing the same again adds the rest.
    pub(super) fn import(&mut self, text: &str) -> Result<StoreNotice, StoreError> {
        let export = parse(text)?;
        let imported = self.add_all(export);
        self.handle_file_request(FileRequest::List);
        self.due.profiles = true;
        imported.map(StoreNotice::Imported)
    }

    fn add_all(&mut self, mut export: Export) -> Result<Tally, StoreError> {
        let mut tally = Tally::default();
        let mut maps: Vec<(PathBuf, String)> =
            self.own_files.read_all().maps.into_iter().map(|map| (map.path, map.content)).collect();
        for ExportedFile { stem, text } in export.maps {
            if maps.iter().all(|(_, own)| *own != text) {
                maps.push((self.add_file(FileKind::Map, &stem, "map", &text)?, text));
                tally.maps += 1;
            }
        }
        let drafts = self.own_files.read_all().drafts;
        for text in export.drafts {
            let id = fingerprint(&text);
            let is_there =
                maps.iter().any(|(_, own)| *own == text) || drafts.iter().any(|it| it.id == id || it.text == text);
            if !is_there {
                self.own_files.draft_file(self.own_files.draft_path(id)).write(&Draft {
                    id,
                    text,
                    ..Draft::default()
                })?;
                tally.maps += 1;
            }
        }
        let mut campaigns: Vec<OwnCampaign> =
            self.own_files.read_campaigns().into_iter().map(|it| it.content).collect();
        for campaign in export.campaigns {
            tally.campaigns += usize::from(self.add_campaign(campaign, &maps, &mut campaigns, &mut export.profiles)?);
        }
        let mut cups: BTreeSet<String> = self.own_files.read_all().cups.into_iter().map(|it| it.content.text).collect();
        for ExportedFile { stem, text } in export.cups.into_iter().filter(|cup| cups.insert(cup.text.clone())) {
            self.add_file(FileKind::Cup, &stem, CupSource::EXTENSION, &text)?;
            tally.cups += 1;
        }
        (tally.profiles, tally.left_out) = self.profiles.update(|profiles| {
            let before = profiles.all.clone();
            let left_out = profiles.import(&export.profiles);
            (profiles.all.iter().filter(|profile| !before.contains(profile)).count(), left_out)
        })?;
        self.add_puzzles(export.puzzles, &mut tally)?;
        self.add_choices(&export.settings, export.memory);
        self.add_replays(export.replays, &export.profiles, &mut tally);
        Ok(tally)
    }

    fn add_puzzles(&self, puzzles: Vec<ExportedFile>, tally: &mut Tally) -> Result<(), StoreError> {
        let own = self.own_files.read_all().puzzles;
        let room = MOST_OWN_PUZZLES.saturating_sub(own.len());
        let mut known: BTreeSet<String> = own.into_iter().map(|file| file.content).collect();
        for ExportedFile { stem, text } in puzzles.into_iter().filter(|puzzle| known.insert(puzzle.text.clone())) {
            if tally.puzzles < room {
                self.add_file(FileKind::Puzzle, &stem, Puzzle::EXTENSION, &text)?;
                tally.puzzles += 1;
            } else {
                tally.left_out += 1;
            }
        }
        Ok(())
    }

    fn add_file(&self, kind: FileKind, stem: &str, extension: &str, text: &str) -> std::io::Result<PathBuf> {
        let path = free_path(&*self.storage, &self.folders.of_kind(kind), &file_stem_for(stem), extension);
        self.storage.write(&path, text).map(|()| path)
    }

    /// Says whether it was new. One that differs from the campaign with its id becomes a campaign of its own, and the
    /// progress in `profiles` goes with it.
    fn add_campaign(
        &self,
        ExportedCampaign { mut id, name, stages }: ExportedCampaign,
        maps: &[(PathBuf, String)],
        own: &mut Vec<OwnCampaign>,
        profiles: &mut Profiles,
    ) -> Result<bool, StoreError> {
        let texts: Vec<Option<&String>> = stages.iter().map(|stage| stage.map.as_ref()).collect();
        let is_same =
            |own: &OwnCampaign| own.stages.iter().map(|it| it.map.as_ref().map(|map| &map.text)).eq(texts.clone());
        if own.iter().any(|own| own.id == id && !is_same(own)) {
            let texts: String = texts.iter().flatten().map(|text| text.as_str()).collect();
            let new_id = format!("{:016x}", fingerprint(&format!("{id} {texts}")));
            for profile in &mut profiles.all {
                let progress = profile.campaigns.remove(&id);
                profile.campaigns.extend(progress.map(|progress| (new_id.clone(), progress)));
            }
            id = new_id;
        }
        if own.iter().any(|own| own.id == id) {
            return Ok(false);
        }
        let stages = stages.into_iter().map(|stage| {
            let file = maps.iter().find(|(_, text)| Some(text) == stage.map.as_ref());
            let entry = match (file, stage.map) {
                (Some((path, _)), _) => self.own_files.entry_for(path),
                (None, Some(text)) if text.contains('\n') => text,
                // Only a file's name is taken, so that an export cannot point at other files of this machine.
                (None, _) => format!("../maps/{}.map", file_stem_for(stage.entry.trim_end_matches(".map"))),
            };
            ListedStage { id: stage.id, entry, path: None, map: None, is_playable: false }
        });
        let campaign = own.push_mut(OwnCampaign { id, name, stages: stages.collect() });
        self.add_file(FileKind::Campaign, &campaign.name, "toml", &campaign::text(campaign))?;
        Ok(true)
    }

    /// Takes the settings and the lobbies that the player has not chosen here. The window stays as it is.
    fn add_choices(&mut self, settings: &str, theirs: Memory) {
        if let Some(mut new) = settings::from_text(settings) {
            let old = self.settings.settings().clone();
            new.apply(&Edit { old: Settings::default(), new: old.clone() });
            let new = Settings { scale: old.scale, full_screen: old.full_screen, ..new };
            if let Some(edit) = Edit::between(old, new) {
                self.settings.change(Edit::clone(&edit));
                self.answers.push(Command::Settings(edit));
                self.due.settings = true;
            }
        }
        let old = self.memory.memory().clone();
        let battle = old.battle.clone().or(theirs.battle);
        let campaign = old.campaign.clone().or(theirs.campaign);
        if let Some(edit) = Edit::between(old.clone(), Memory { battle, campaign, ..old }) {
            self.memory.change(Edit::clone(&edit));
            self.answers.push(Command::Memory(edit));
            self.due.memory = true;
        }
    }

    /// Imported replays go among the saved ones, so that no replay is removed to make room.
    fn add_replays(&mut self, replays: Vec<ExportedReplay>, theirs: &Profiles, tally: &mut Tally) {
        let stored = self.replays.list().into_iter().filter_map(|entry| whole_text(&*self.storage, &entry.path).ok());
        let mut known: BTreeSet<u64> = stored.map(|text| fingerprint(&text)).collect();
        let (mut room, ours) = (self.replays.spare_bytes(), self.profiles.profiles());
        let translate = |earner: &ProfileRef| match theirs.get(earner.id).and_then(|it| ours.counterpart(it)) {
            Some(profile) => profile.to_ref(),
            None => ours.named_or_new(&earner.name).to_ref(),
        };
        let new = replays.into_iter().filter(|replay| known.insert(fingerprint(&replay.text)));
        let (fitting, too_large): (Vec<_>, Vec<_>) =
            new.partition(|replay| room.checked_sub(replay.text.len()).inspect(|&left| room = left).is_some());
        tally.left_out += too_large.len();
        // An export has the newest first, and whatever is added last counts as the newest.
        for ExportedReplay { stem, text, run } in fitting.into_iter().rev() {
            let run = run.map(|run| Run { earners: run.earners.translated(translate), ..run });
            match self.replays.add(&stem, &text, run) {
                Ok(()) => tally.replays += 1,
                Err(_) => tally.left_out += 1,
            }
        }
    }
}
