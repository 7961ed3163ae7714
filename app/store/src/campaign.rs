//! Campaign files: TOML with a name and a list of maps, read as forgivingly as maps are.

use std::path::Path;

use powderkeg_sim::setup::{CampaignRules, CampaignSource, LONGEST_NAME, MOST_STAGES, MapSource, Rules, SeatSetup};
use powderkeg_sim::text::{self, Faults, FileError, SizeLimit};
use powderkeg_sim::{Match, Setup, SetupError};
use toml::Spanned;
use toml::de::{DeTable, DeValue};

pub const EXTENSIONS: [&str; 2] = ["toml", "campaign"];
pub const SIZE_LIMIT: SizeLimit = SizeLimit { kind: "campaign", bytes: 1 << 20 };

const MAPS_MEND: &str = r#"write maps = ["first.map", "second.map"]"#;

#[derive(Clone, Copy)]
enum Key {
    Name,
    Maps,
}

const KEYS: [(&str, Key); 3] = [("name", Key::Name), ("maps", Key::Maps), ("stages", Key::Maps)];

/// Reads the map at a path. None if no file is there.
pub type ReadMap<'a> = &'a dyn Fn(&Path) -> Option<Result<MapSource, FileError>>;

/// Whether a text is more likely a campaign than a map or a script.
pub fn resembles(source: &str) -> bool {
    let mut keys = text::lines(source).filter_map(|(_, line)| line.split_once('='));
    keys.any(|(key, _)| matches!(text::choice("key", key.trim(), &KEYS), Ok(Key::Maps)))
}

/// Lists the faults of the file at `path`, and then those of its maps.
pub fn parse(path: &Path, source: &str, read_map: ReadMap<'_>) -> Result<CampaignSource, FileError> {
    SIZE_LIMIT.check(source.len()).map_err(|faults| faults.in_file(path.display()))?;
    let source = strict(source);
    let mut reader = Reader { path, read_map, source: &source, faults: Faults::default(), map_faults: Vec::new() };
    let campaign = reader.campaign();
    let own_faults = reader.faults.or(()).err().map(|faults| (path.display().to_string(), faults));
    let faults: Vec<(String, Faults)> = own_faults.into_iter().chain(reader.map_faults).collect();
    if faults.is_empty() { Ok(campaign) } else { Err(FileError::Faulty(faults)) }
}

/// Fails unless one player can play the map as a stage.
fn check_stage(stage: MapSource) -> Result<(), FileError> {
    let origin = stage.origin.clone();
    let campaign = CampaignSource { name: "Stage".to_owned(), stages: vec![stage] };
    let rules = Rules::Campaign(CampaignRules { campaign, countdown: false, skipped_stages: 0 });
    Match::new(Setup::new(1, rules, vec![SeatSetup::numbered(0)])).map(drop).map_err(|error| match error {
        SetupError::Map(error) => error,
        other => Faults::one(1, other.to_string()).in_file(origin),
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

    fn fault(&mut self, offset: usize, message: impl Into<String>) {
        if !self.faults.is_full() {
            self.faults.add(self.line(offset), message);
        }
    }

    fn campaign(&mut self) -> CampaignSource {
        let (table, errors) = DeTable::parse_recoverable(self.source);
        let mut broken_lines = Vec::new();
        for error in errors.iter().take(text::MOST_FAULTS) {
            let offset = error.span().map_or(0, |span| span.start).min(self.source.trim_end().len());
            // One slip makes several errors on its line.
            if !broken_lines.contains(&self.line(offset)) {
                broken_lines.push(self.line(offset));
                self.fault(
                    offset,
                    format!(r#"{}; write name = "Text" and maps = ["a.map", "b.map"]"#, error.message()),
                );
            }
        }
        let (mut name, mut stages) = (None, None);
        for (key, value) in table.get_ref() {
            let at = key.span().start;
            if self.faults.is_full() {
                break;
            }
            match text::choice("key", key.get_ref(), &KEYS) {
                _ if broken_lines.contains(&self.line(at)) => {}
                Ok(Key::Name) if name.is_none() => name = Some(self.name(value)),
                Ok(Key::Maps) if stages.is_none() => stages = Some(self.stages(value)),
                Ok(_) => self.fault(at, format!("{} is given twice; keep one", text::quoted(key.get_ref()))),
                Err(message) => self.fault(at, message),
            }
        }
        if stages.is_none() && errors.is_empty() {
            self.fault(0, format!("the campaign has no maps; {MAPS_MEND}"));
        }
        let stem = || self.path.file_stem().unwrap_or_default().to_string_lossy().chars().take(LONGEST_NAME).collect();
        CampaignSource { name: name.unwrap_or_else(stem), stages: stages.unwrap_or_default() }
    }

    fn name(&mut self, value: &Spanned<DeValue<'_>>) -> String {
        let name = value.get_ref().as_str().unwrap_or_default().split_whitespace().collect::<Vec<_>>().join(" ");
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) {
            let message = format!(r#"the name is not a text of 1 to {LONGEST_NAME} letters; write name = "The Caves""#);
            self.fault(value.span().start, message);
        }
        name
    }

    fn stages(&mut self, value: &Spanned<DeValue<'_>>) -> Vec<MapSource> {
        let entries = value.get_ref().as_array().map_or(std::slice::from_ref(value), |array| array);
        let count = entries.len();
        if count == 0 {
            self.fault(value.span().start, format!("the campaign has no maps; {MAPS_MEND}"));
        } else if count > MOST_STAGES {
            self.fault(value.span().start, format!("the campaign has {count} maps; keep it to {MOST_STAGES}"));
        }
        (1..).zip(entries).take(MOST_STAGES).filter_map(|(number, entry)| self.stage(number, entry)).collect()
    }

    fn stage(&mut self, number: usize, entry: &Spanned<DeValue<'_>>) -> Option<MapSource> {
        let at = entry.span().start;
        let Some(content) = entry.get_ref().as_str() else {
            self.fault(at, format!("map {number} is not a text in quotes; {MAPS_MEND}"));
            return None;
        };
        if content.contains('\n') {
            return Some(self.inline_stage(number, entry, content));
        }
        let path = self.path.parent().unwrap_or(Path::new("")).join(content.trim().replace('\\', "/"));
        let Some(stage) = (self.read_map)(&path) else {
            let mend = "give its path from the campaign file's folder";
            self.fault(at, format!("there is no map file {}; {mend}", text::quoted(content)));
            return None;
        };
        stage
            .and_then(|stage| check_stage(stage.clone()).map(|()| stage))
            .map_err(|faults| self.add_map_faults(faults))
            .ok()
    }

    fn inline_stage(&mut self, number: usize, entry: &Spanned<DeValue<'_>>, content: &str) -> MapSource {
        let (file, line) = (self.path.display(), self.line(entry.span().start));
        let stage = MapSource { origin: format!("{file}:{line}: map {number}"), text: content.to_owned() };
        // Blank lines in front make the map's line numbers those of the file. TOML drops a first line end.
        let written = self.source.get(entry.span()).unwrap_or_default();
        let in_place = match written.matches('\n').count().checked_sub(content.matches('\n').count()) {
            Some(dropped) => MapSource { origin: file.to_string(), text: "\n".repeat(line - 1 + dropped) + content },
            None => stage.clone(),
        };
        if check_stage(stage.clone()).is_err()
            && let Err(faults) = check_stage(in_place)
        {
            self.add_map_faults(faults);
        }
        stage
    }

    fn add_map_faults(&mut self, error: FileError) {
        for faults in error.into_faults() {
            if !self.map_faults.contains(&faults) {
                self.map_faults.push(faults);
            }
        }
    }
}

const DOUBLE_QUOTES: &[char] = &['"', '“', '”', '„'];
const SINGLE_QUOTES: &[char] = &['\'', '‘', '’', '‚'];

/// Mends what word processors and Windows paths do to TOML, and takes `;` for a comment. Every line keeps its number.
fn strict(source: &str) -> String {
    let (mut mended, mut rest) = (String::new(), source);
    while let Some(letter) = rest.chars().next() {
        if letter == '#' || letter == ';' {
            rest = &rest[rest.find('\n').unwrap_or(rest.len())..];
        } else if let Some(quotes) = [DOUBLE_QUOTES, SINGLE_QUOTES].into_iter().find(|own| own.contains(&letter)) {
            rest = copy_string(rest, quotes, &mut mended);
        } else {
            mended.push(letter);
            rest = &rest[letter.len_utf8()..];
        }
    }
    mended
}

/// Copies the string that `source` starts with, between straight quotes, and returns what follows it.
fn copy_string<'a>(source: &'a str, quotes: &[char], mended: &mut String) -> &'a str {
    let after_quotes = |text: &'a str, count: usize| (0..count).try_fold(text, |text, _| text.strip_prefix(quotes));
    let count = if after_quotes(source, 3).is_some() { 3 } else { 1 };
    let inside = after_quotes(source, count).unwrap_or_default();
    let (fence, has_escapes) = (quotes[0].to_string().repeat(count), quotes == DOUBLE_QUOTES);
    // Curly quotes inside straight ones belong to the text, unless no straight one closes it.
    let is_straight = source.starts_with(quotes[0])
        && inside.chars().find(|&letter| letter == quotes[0] || letter == '\n') == Some(quotes[0]);
    let mut is_escaped = false;
    for (index, letter) in inside.char_indices() {
        let (content, rest) = inside.split_at(index);
        if letter == '\n' && count == 1 {
            mended.extend([&fence, content]);
            return rest;
        }
        if let Some(after) = after_quotes(rest, count).filter(|_| !is_escaped && (!is_straight || letter == quotes[0]))
        {
            let is_path = count == 1 && [".map", ".txt"].iter().any(|end| content.to_lowercase().ends_with(end));
            let content = if is_path { content.replace("\\\\", "/").replace('\\', "/") } else { content.to_owned() };
            mended.extend([fence.as_str(), &content, &fence]);
            return after;
        }
        is_escaped = has_escapes && letter == '\\' && !is_escaped;
    }
    mended.extend([&fence, inside]);
    ""
}

/// A campaign file's text. `path_of` gives a stage's path from that file's folder; one that has none is written out.
pub fn text(campaign: &CampaignSource, path_of: impl Fn(&MapSource) -> Option<String>) -> String {
    // A JSON string is a TOML one too.
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let stage = |stage: &MapSource| format!("  {},\n", quoted(&path_of(stage).unwrap_or_else(|| stage.text.clone())));
    format!("name = {}\nmaps = [\n{}]\n", quoted(&campaign.name), campaign.stages.iter().map(stage).collect::<String>())
}
