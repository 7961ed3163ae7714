//! Reads each line as TOML of its own, so that a bad line spoils no other.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use powderkeg_input::Key;
use powderkeg_session::settings::{KEY_ACTIONS, KeyLabels, KeySet, LARGEST_SCALE, LOUDEST, RESERVED_KEYS, Settings};
use powderkeg_sim::MAX_SEATS;
use powderkeg_sim::text::{self, Faults};
use toml::{Table, Value};

use super::VERSION;

const NAMES: [&str; 8] = [
    "version",
    "music_volume",
    "effects_volume",
    "scale",
    "full_screen",
    "colour_blind",
    "reduced_flashing",
    "screen_shake",
];

/// How many sets had default keys in version 1.
const FIRST_SETS: usize = 2;
const ITEM: usize = KEY_ACTIONS.len() - 1;

pub enum Reading {
    Current(Box<Settings>, Faults),
    Newer(i64),
}

/// A name with the headings that it is under, and its value.
type Entry = (Vec<String>, Value);

struct Reader {
    settings: Settings,
    version: i64,
    /// The line of each good entry.
    given: BTreeMap<Vec<String>, usize>,
    /// None under a bad heading, where nobody can tell whose keys are meant.
    heading: Option<Vec<String>>,
    faults: Faults,
}

pub fn parse(source: &str) -> Reading {
    let mut reader = Reader {
        // The default keys come last, so that two of them can be swapped without a clash on the way.
        settings: Settings { keys: [KeySet::default(); MAX_SEATS], ..Settings::default() },
        version: 1,
        given: BTreeMap::new(),
        heading: Some(Vec::new()),
        faults: Faults::default(),
    };
    for (line, content) in text::lines(source) {
        if let Err(message) = reader.read_line(line, content) {
            reader.faults.add(line, message);
        }
    }
    if reader.version == 1 {
        reader.upgrade_first_version();
    }
    reader.add_default_keys();
    match reader.version {
        ..=VERSION => Reading::Current(Box::new(reader.settings), reader.faults.or(()).err().unwrap_or_default()),
        newer => Reading::Newer(newer),
    }
}

impl Reader {
    fn read_line(&mut self, line: usize, content: &str) -> Result<(), String> {
        let table = content.parse::<Table>();
        if content.starts_with('[') {
            let path = table.ok().and_then(|table| entries(&[], table).pop()).map(|(path, _)| path);
            self.heading = path.filter(|path| matches!(&path[..], [keys, set] if key_set(keys, set).is_some()));
            return self.heading.as_ref().map(drop).ok_or_else(|| {
                format!("unknown heading, so the lines under it are skipped; use [keys.1] to [keys.{MAX_SEATS}]")
            });
        }
        let table = table.map_err(|_| {
            format!("cannot read {}; write it like scale = 3 or bomb = \"Space\"", text::quoted(content))
        })?;
        for (path, value) in self.heading.as_deref().map(|heading| entries(heading, table)).unwrap_or_default() {
            if let Some(first) = self.given.get(&path) {
                return Err(format!("{} is already set on line {first}; remove one", path.join(".")));
            }
            match &path[..] {
                [name] => self.set(name, &value)?,
                [keys, set, action] if let Some(set) = key_set(keys, set) => self.bind(set, action, &value)?,
                _ => return Err(text::unknown("setting", &path.join("."), &NAMES)),
            }
            self.given.insert(path, line);
        }
        Ok(())
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<(), String> {
        let switch = || value.as_bool().ok_or_else(|| format!("{name} must be true or false, with no quotes"));
        let number = |range: RangeInclusive<u8>| {
            let number = value.as_integer().and_then(|number| u8::try_from(number).ok());
            number.filter(|number| range.contains(number)).ok_or_else(|| {
                format!("{name} must be a whole number from {} to {}, with no quotes", range.start(), range.end())
            })
        };
        match name {
            "version" => {
                let version = value.as_integer().filter(|&version| version >= 1);
                self.version = version.ok_or_else(|| format!("unknown version; write version = {VERSION}"))?;
            }
            "music_volume" => self.settings.music_volume = number(0..=LOUDEST)?,
            "effects_volume" => self.settings.effects_volume = number(0..=LOUDEST)?,
            "scale" => self.settings.scale = number(1..=LARGEST_SCALE)?,
            "full_screen" => self.settings.full_screen = switch()?,
            "colour_blind" => self.settings.colour_blind = switch()?,
            "reduced_flashing" => self.settings.reduced_flashing = switch()?,
            "screen_shake" => self.settings.screen_shake = switch()?,
            _ => return Err(text::unknown("setting", name, &NAMES)),
        }
        Ok(())
    }

    fn bind(&mut self, set: usize, action: &str, value: &Value) -> Result<(), String> {
        let actions = KEY_ACTIONS.map(|(name, _)| name);
        let Some(index) = actions.iter().position(|&name| name == action) else {
            return Err(match NAMES.contains(&action) {
                true => format!("{action} is under a set of keys; move it above the first heading"),
                false => text::unknown("action", action, &actions),
            });
        };
        let name = value.as_str().ok_or_else(|| format!("{action} must be a key's name in quotes, like \"Space\""))?;
        if name.is_empty() {
            return Ok(());
        }
        let key = Key::named(name).map(Key::name).ok_or_else(|| {
            format!("unknown key {}; use a name like \"K\", \"Key7\", \"NumPad7\" or \"LeftShift\"", text::quoted(name))
        })?;
        // A key from version 1 may have moved to the place of a shared letter, whose command is in the menus too.
        if RESERVED_KEYS.contains(&key) && (self.version == 1 || !KeyLabels::depends_on_layout(key)) {
            return Err(format!("{key} is shared by all players; choose another key"));
        }
        if let Some((set, action)) = self.settings.binding(key) {
            return Err(format!("{key} is already {}; choose another key", key_path(set, action).join(".")));
        }
        self.settings.keys[set][index] = Some(key);
        Ok(())
    }

    fn upgrade_first_version(&mut self) {
        let defaults = Settings::default().keys;
        for (set, (keys, defaults)) in self.settings.keys.into_iter().zip(defaults).enumerate() {
            // The game wrote out every key, chosen or not. A set that was never changed is meant to be where it is now.
            let is_unchanged = keys == [None; 6]
                || (set < FIRST_SETS
                    && keys[..ITEM] == defaults[..ITEM]
                    && keys[ITEM].is_none_or(|key| ["E", "RightShift"].contains(&key)));
            if cfg!(not(any(windows, target_os = "macos"))) && !is_unchanged {
                let by_label = (0..keys.len()).filter(|&action| keys[action].is_some_and(KeyLabels::depends_on_layout));
                self.settings.named_by_label.extend(by_label.map(|action| (set, action)));
            }
            // A later set gets its defaults whole or not at all.
            let is_free = |key: &Option<&str>| key.is_none_or(|key| self.settings.binding(key).is_none());
            let takes_defaults = is_unchanged && defaults.iter().all(is_free);
            for path in (0..keys.len()).filter(|_| set >= FIRST_SETS).map(|action| key_path(set, action)) {
                if takes_defaults {
                    self.given.remove(&path);
                } else {
                    self.given.entry(path).or_default();
                }
            }
        }
    }

    /// A default that version 1 did not have gives way to a key that the file has, without a word.
    fn add_default_keys(&mut self) {
        for (set, keys) in Settings::default().keys.into_iter().enumerate() {
            for (action, key) in keys.into_iter().enumerate() {
                let path = key_path(set, action);
                let Some(key) = key.filter(|_| !self.given.contains_key(&path)) else { continue };
                match self.settings.binding(key) {
                    None => self.settings.keys[set][action] = Some(key),
                    Some(_) if set >= FIRST_SETS || (set, action) == (1, ITEM) => {}
                    Some((set, action)) => self.faults.add(
                        self.given[&key_path(set, action)],
                        format!("{key} is the default for {}; give that another key, or \"\"", path.join(".")),
                    ),
                }
            }
        }
    }
}

/// Spells out dotted names and inline tables.
fn entries(under: &[String], table: Table) -> Vec<Entry> {
    let spell_out = |(name, value)| {
        let path = [under, &[name]].concat();
        match value {
            Value::Table(inner) if !inner.is_empty() => entries(&path, inner),
            value => vec![(path, value)],
        }
    };
    table.into_iter().flat_map(spell_out).collect()
}

/// The set that `keys.N` names, from 0.
fn key_set(keys: &str, number: &str) -> Option<usize> {
    (0..MAX_SEATS).find(|set| keys == "keys" && (set + 1).to_string() == number)
}

fn key_path(set: usize, action: usize) -> Vec<String> {
    vec!["keys".to_owned(), (set + 1).to_string(), KEY_ACTIONS[action].0.to_owned()]
}
