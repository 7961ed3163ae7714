//! Reads the settings from a file's text. A bad line is reported, and spoils no other.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use powderkeg_input::Key;
use powderkeg_session::settings::{
    FASTEST, KEY_ACTIONS, KeySet, LARGEST_SCALE, LOUDEST, RESERVED_KEYS, SLOWEST, Settings,
};
use powderkeg_sim::MAX_SEATS;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::text::{self, Faults};
use powderkeg_words::{Text, text};
use toml_edit::{DocumentMut, Item};

use super::document::{self, Entry};
use super::version_1;

pub const VERSION: i64 = 2;
const NAMES: [&str; 12] = [
    "version",
    "music_volume",
    "effects_volume",
    "scale",
    "full_screen",
    "colour_blind",
    "reduced_flashing",
    "screen_shake",
    "large_text",
    "buzzing",
    "language",
    "game_speed",
];

pub struct SettingsFile {
    /// What the good lines say.
    pub settings: Settings,
    pub version: i64,
    /// For each set and action whose key the file gives, the line that it is on.
    key_lines: BTreeMap<(usize, usize), usize>,
    pub faults: Faults,
}

pub fn parse(source: &str) -> (SettingsFile, DocumentMut) {
    let mut file = SettingsFile {
        // The default keys are added last, so that two of them can be swapped without a clash on the way.
        settings: Settings { keys: [KeySet::default(); MAX_SEATS], ..Settings::default() },
        version: 1,
        key_lines: BTreeMap::new(),
        faults: Faults::default(),
    };
    let document = document::parse(source, &mut file.faults);
    let line_ends: Vec<usize> = document.raw().match_indices('\n').map(|(offset, _)| offset).collect();
    let mut entries = document::entries(document.as_table(), &[], is_known_heading);
    // Of two lines that clash, the later is the faulty one.
    entries.order_by(|entry| entry.offset);
    for entry in entries {
        let line = 1 + line_ends.partition_point(|&end| end < entry.offset);
        if let Err(message) = file.read_entry(&entry, line) {
            file.faults.add(line, message);
        }
    }
    if file.version == 1 {
        version_1::upgrade(&mut file.settings, &mut file.key_lines);
    }
    file.add_default_keys();
    (file, document.into_mut())
}

impl SettingsFile {
    fn read_entry(&mut self, Entry { path, item, .. }: &Entry<'_>, line: usize) -> Result<(), Text> {
        match path[..] {
            _ if !item.is_value() => Err(text!("toml-heading", most = MAX_SEATS)),
            [name] => self.set(name, item),
            ["keys", number, action] if let Some(set) = set_index(number) => {
                let action = self.bind(set, action, item)?;
                self.key_lines.insert((set, action), line);
                Ok(())
            }
            _ => Err(text::unknown(text!("what-setting"), &path.join("."), &NAMES).into()),
        }
    }

    fn set(&mut self, name: &str, value: &Item) -> Result<(), Text> {
        let switch = || value.as_bool().ok_or_else(|| text!("toml-switch", name = name));
        let number = |range: RangeInclusive<u8>| {
            let number = value.as_integer().and_then(|number| u8::try_from(number).ok());
            number
                .filter(|number| range.contains(number))
                .ok_or_else(|| text!("toml-number", name = name, least = *range.start(), most = *range.end()))
        };
        match name {
            "version" => {
                let version = value.as_integer().filter(|&version| version >= 1);
                self.version = version.ok_or_else(|| text!("toml-version", version = VERSION))?;
            }
            "music_volume" => self.settings.music_volume = number(0..=LOUDEST)?,
            "effects_volume" => self.settings.effects_volume = number(0..=LOUDEST)?,
            "scale" => self.settings.scale = number(1..=LARGEST_SCALE)?,
            "full_screen" => self.settings.full_screen = switch()?,
            "colour_blind" => self.settings.colour_blind = switch()?,
            "reduced_flashing" => self.settings.reduced_flashing = switch()?,
            "screen_shake" => self.settings.screen_shake = switch()?,
            "large_text" => self.settings.large_text = switch()?,
            "buzzing" => self.settings.buzzing = switch()?,
            "language" => {
                let tag = value.as_str().ok_or_else(|| format!("{name} must be a tag in quotes, like \"de\""))?;
                self.settings.chosen_language = (!tag.is_empty()).then(|| tag.to_owned());
            }
            "game_speed" => self.settings.game_speed = number(SLOWEST..=FASTEST)?,
            _ => return Err(text::unknown(text!("what-setting"), name, &NAMES).into()),
        }
        Ok(())
    }

    /// Returns the index of the action.
    fn bind(&mut self, set: usize, action: &str, value: &Item) -> Result<usize, Text> {
        let actions = KEY_ACTIONS.map(|(name, _)| name);
        let Some(index) = actions.iter().position(|&name| name == action) else {
            return Err(match NAMES.contains(&action) {
                true => text!("toml-misplaced", action = action),
                false => text::unknown(text!("what-action"), action, &actions).into(),
            });
        };
        let name = value.as_str().ok_or_else(|| text!("toml-key-name", action = action))?;
        if name.is_empty() {
            return Ok(index);
        }
        let key = Key::named(name).map(Key::name).ok_or_else(|| text!("toml-unknown-key", key = text::quoted(name)))?;
        if RESERVED_KEYS.contains(&key) && !version_1::may_have_moved_to(key, self.version) {
            return Err(text!("toml-shared-key", key = key));
        }
        if let Some((set, action)) = self.settings.binding(key) {
            return Err(text!("toml-taken-key", key = key, name = key_name(set, action)));
        }
        self.settings.keys[set][index] = Some(key);
        Ok(index)
    }

    fn add_default_keys(&mut self) {
        for (set, keys) in Settings::default().keys.into_iter().enumerate() {
            for (action, key) in keys.into_iter().enumerate() {
                let Some(key) = key.filter(|_| !self.key_lines.contains_key(&(set, action))) else { continue };
                match self.settings.binding(key) {
                    None => self.settings.keys[set][action] = Some(key),
                    Some(other) if version_1::had_default(set, action) => self.faults.add(
                        self.key_lines[&other],
                        text!("toml-default-key", key = key, name = key_name(set, action)),
                    ),
                    Some(_) => {}
                }
            }
        }
    }
}

fn is_known_heading(path: &[&str]) -> bool {
    match path {
        ["keys"] => true,
        ["keys", number] => set_index(number).is_some(),
        _ => false,
    }
}

/// The index of the set that `keys.NUMBER` names.
fn set_index(number: &str) -> Option<usize> {
    (0..MAX_SEATS).find(|set| (set + 1).to_string() == number)
}

fn key_name(set: usize, action: usize) -> String {
    format!("keys.{}.{}", set + 1, KEY_ACTIONS[action].0)
}
