//! Campaign files: TOML with a name and a list of maps, read as forgivingly as maps are.

use std::path::Path;

use powderkeg_session::profile::{ID_FROM_FILE_NAME, fingerprint};
use powderkeg_session::{ListedStage, OwnCampaign};
use powderkeg_sim::setup::{
    CampaignRules, CampaignSource, LONGEST_NAME, MOST_STAGES, MapSource, Rules, SeatSetup, campaigns,
};
use powderkeg_sim::text::{self, Faults, FileError, SizeLimit};
use powderkeg_sim::{Match, Setup, SetupError};
use powderkeg_words::{Text, text};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::typed_toml::mend_toml;

pub const EXTENSIONS: [&str; 2] = ["toml", "campaign"];
pub const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "campaign", bytes: 1 << 20 };

#[derive(Clone, Copy)]
enum Key {
    Id,
    Name,
    Maps,
}

const KEYS: [(&str, Key); 4] = [("name", Key::Name), ("maps", Key::Maps), ("stages", Key::Maps), ("id", Key::Id)];

/// Reads the map at a path. None if no file is there.
pub type ReadMap<'a> = &'a dyn Fn(&Path) -> Option<Result<MapSource, FileError>>;

/// Whether a text is more likely a campaign than a map or a script.
pub fn resembles(source: &str) -> bool {
    let mut keys = text::lines(source).filter_map(|(_, line)| line.split_once('='));
    keys.any(|(key, _)| matches!(text::choice("key", key.trim(), &KEYS), Ok(Key::Maps)))
}

/// Fails with the faults of the file at `path`, and then those of its maps.
pub fn parse(path: &Path, source: &str, read_map: ReadMap<'_>) -> Result<CampaignSource, FileError> {
    let (campaign, faults) = read(path, source, read_map);
    faults.map_or_else(|| Ok(campaign.source()), Err)
}

/// As much of a campaign as can be made out, and its faults if it has any.
pub fn read(path: &Path, source: &str, read_map: ReadMap<'_>) -> (OwnCampaign, Option<FileError>) {
    if let Err(faults) = SIZE_LIMIT.check(source.len()) {
        return (unread(path), Some(faults.in_file(path.display())));
    }
    let source = mend_toml(source);
    let mut reader = Reader { path, read_map, source: &source, faults: Faults::default(), map_faults: Vec::new() };
    let campaign = reader.campaign();
    let own_faults = reader.faults.or(()).err().map(|faults| (path.display().to_string(), faults));
    let faults: Vec<(String, Faults)> = own_faults.into_iter().chain(reader.map_faults).collect();
    (campaign, (!faults.is_empty()).then_some(FileError::Faulty(faults)))
}

/// What is known of a campaign from its file's name alone.
pub(crate) fn unread(path: &Path) -> OwnCampaign {
    let id = fingerprint(&path.file_name().unwrap_or_default().to_string_lossy());
    let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    OwnCampaign { id: format!("{ID_FROM_FILE_NAME}{id:016x}"), name, stages: Vec::new() }
}

/// The id of a stage that is given none. It comes from its map's file's name, or the text of a map that is written out.
pub(crate) fn stage_id(entry: &str, others: &[ListedStage]) -> String {
    let known_by = if entry.contains('\n') { entry } else { entry.trim().rsplit(['/', '\\']).next().unwrap_or(entry) };
    let mut ids = (0..).map(|step| format!("{:08x}", (fingerprint(known_by) as u32).wrapping_add(step)));
    ids.find(|id| others.iter().all(|other| other.id != *id)).expect("the ids outlast the stages")
}

/// Fails unless one player can play the map as a stage.
fn check_stage(stage: MapSource) -> Result<(), FileError> {
    let origin = stage.origin.clone();
    let campaign = CampaignSource::new("Stage", vec![stage]);
    let rules = Rules::Campaign(CampaignRules::of(campaign));
    Match::new(Setup::new(1, rules, vec![SeatSetup::numbered(0)])).map(drop).map_err(|error| match error {
        SetupError::Map(error) => error,
        other => Faults::one(1, other.cause()).in_file(origin),
    })
}

struct Reader<'a> {
    path: &'a Path,
    read_map: ReadMap<'a>,
    source: &'a str,
    faults: Faults,
    /// The faults of its maps, each under the name of the map's file.
    map_faults: Vec<(String, Faults)>,
}

impl Reader<'_> {
    fn line(&self, offset: usize) -> usize {
        self.source.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
    }

    fn fault(&mut self, offset: usize, message: impl Into<Text>) {
        if !self.faults.is_full() {
            self.faults.add(self.line(offset), message);
        }
    }

    fn campaign(&mut self) -> OwnCampaign {
        let (table, errors) = DeTable::parse_recoverable(self.source);
        let mut broken_lines = Vec::new();
        for error in errors.iter().take(text::MOST_FAULTS) {
            let offset = error.span().map_or(0, |span| span.start).min(self.source.trim_end().len());
            // One slip makes several errors on its line.
            if !broken_lines.contains(&self.line(offset)) {
                broken_lines.push(self.line(offset));
                self.fault(offset, text!("fault-campaign-syntax", cause = error.message()));
            }
        }
        let (mut id, mut name, mut stages) = (None, None, None);
        for (key, value) in table.get_ref() {
            let at = key.span().start;
            if self.faults.is_full() {
                break;
            }
            match text::choice(text!("what-key"), key.get_ref(), &KEYS) {
                _ if broken_lines.contains(&self.line(at)) => {}
                Ok(Key::Id) if id.is_none() => id = self.id(value),
                Ok(Key::Name) if name.is_none() => name = Some(self.name(value)),
                Ok(Key::Maps) if stages.is_none() => stages = Some(self.stages(value)),
                Ok(_) => self.fault(at, text!("fault-campaign-twice", key = text::quoted(key.get_ref()))),
                Err(message) => self.fault(at, message),
            }
        }
        if stages.is_none() && errors.is_empty() {
            self.fault(0, text!("fault-campaign-empty"));
        }
        let unread = unread(self.path);
        let name = name.filter(|name| !name.is_empty()).unwrap_or(unread.name).chars().take(LONGEST_NAME).collect();
        OwnCampaign { id: id.unwrap_or(unread.id), name, stages: stages.unwrap_or_default() }
    }

    fn id(&mut self, value: &Spanned<DeValue<'_>>) -> Option<String> {
        let id = value.get_ref().as_str().filter(|id| (1..=LONGEST_NAME).contains(&id.chars().count()));
        // The game's own campaigns are known by their names.
        if id.is_none_or(|id| campaigns::all().any(|campaign| campaign.name == id)) {
            let message = text!("fault-campaign-id", most = LONGEST_NAME);
            self.fault(value.span().start, message);
            return None;
        }
        id.map(str::to_owned)
    }

    fn name(&mut self, value: &Spanned<DeValue<'_>>) -> String {
        let name = value.get_ref().as_str().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            let message = text!("fault-campaign-name", most = LONGEST_NAME);
            self.fault(value.span().start, message);
        }
        name
    }

    fn stages(&mut self, value: &Spanned<DeValue<'_>>) -> Vec<ListedStage> {
        let entries = value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| array);
        let count = entries.len();
        if count == 0 {
            self.fault(value.span().start, text!("fault-campaign-empty"));
        } else if count > MOST_STAGES {
            self.fault(value.span().start, text!("fault-campaign-long", count = count, most = MOST_STAGES));
        }
        let mut stages = Vec::new();
        for (number, entry) in (1..).zip(entries).take(MOST_STAGES) {
            let stage = self.stage(number, entry, &stages);
            stages.extend(stage);
        }
        stages
    }

    /// An entry is a map, or `{ map = MAP, id = ID }`.
    fn stage(&mut self, number: usize, entry: &Spanned<DeValue<'_>>, earlier: &[ListedStage]) -> Option<ListedStage> {
        let field = |name: &str| entry.get_ref().as_table()?.get(name);
        let (id, entry) = (field("id").and_then(|id| self.id(id)), field("map").unwrap_or(entry));
        let at = entry.span().start;
        let Some(content) = entry.get_ref().as_str() else {
            self.fault(at, text!("fault-campaign-entry", number = number));
            return None;
        };
        let id =
            id.filter(|id| earlier.iter().all(|other| other.id != *id)).unwrap_or_else(|| stage_id(content, earlier));
        let mut stage = ListedStage { id, entry: content.to_owned(), path: None, map: None, is_playable: false };
        if content.contains('\n') {
            let (map, is_playable) = self.inline_stage(number, entry, content);
            return Some(ListedStage { map: Some(map), is_playable, ..stage });
        }
        let path = self.path.parent().unwrap_or(Path::new("")).join(content.trim().replace('\\', "/"));
        match (self.read_map)(&path) {
            Some(read) => {
                stage.map = read.clone().ok();
                stage.is_playable = read.and_then(check_stage).map_err(|faults| self.add_map_faults(faults)).is_ok();
            }
            None => {
                self.fault(at, text!("fault-campaign-file", file = text::quoted(content)));
            }
        }
        Some(ListedStage { path: Some(path), ..stage })
    }

    /// Returns the map, and whether it can be played.
    fn inline_stage(&mut self, number: usize, entry: &Spanned<DeValue<'_>>, content: &str) -> (MapSource, bool) {
        let (file, line) = (self.path.display(), self.line(entry.span().start));
        let stage = MapSource { origin: format!("{file}:{line}: map {number}"), text: content.to_owned() };
        // Blank lines in front make the map's line numbers those of the file. TOML drops a first line end.
        let written = self.source.get(entry.span()).unwrap_or_default();
        let in_place = match written.matches('\n').count().checked_sub(content.matches('\n').count()) {
            Some(dropped) => MapSource { origin: file.to_string(), text: "\n".repeat(line - 1 + dropped) + content },
            None => stage.clone(),
        };
        let is_playable = check_stage(stage.clone()).is_ok();
        if !is_playable && let Err(faults) = check_stage(in_place) {
            self.add_map_faults(faults);
        }
        (stage, is_playable)
    }

    fn add_map_faults(&mut self, error: FileError) {
        for faults in error.into_faults() {
            if !self.map_faults.contains(&faults) {
                self.map_faults.push(faults);
            }
        }
    }
}

/// A campaign file's text. It gives a stage's id only where that would not be found again without it.
pub fn text(campaign: &OwnCampaign) -> String {
    // A JSON string is a TOML one too, but for the delete character.
    let quoted = |text: &str| serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f");
    let line = |(index, stage): (usize, &ListedStage)| match stage_id(&stage.entry, &campaign.stages[..index]) {
        id if id == stage.id => format!("  {},\n", quoted(&stage.entry)),
        _ => format!("  {{ map = {}, id = {} }},\n", quoted(&stage.entry), quoted(&stage.id)),
    };
    let maps: String = campaign.stages.iter().enumerate().map(line).collect();
    format!("name = {}\nmaps = [\n{maps}]\nid = {}\n", quoted(&campaign.name), quoted(&campaign.id))
}
