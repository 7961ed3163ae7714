//! Writes settings: as a new file, or into the document that is stored.

use powderkeg_session::settings::{
    FASTEST, KEY_ACTIONS, KeySet, LARGEST_SCALE, LOUDEST, RESERVED_KEYS, SLOWEST, Settings,
};
use toml_edit::{DocumentMut, Item, Value};

use super::document::{self, Entry};
use super::read::VERSION;

/// Changes only the values that differ. A setting that the file leaves out stays out while it has its default.
pub fn update(stored: &mut DocumentMut, settings: &Settings) {
    let wanted = new_document(settings);
    let mut defaults = new_document(&Settings::default());
    // A file with no version is read as version 1.
    defaults.remove("version");
    for Entry { path, item, .. } in document::entries(wanted.as_table(), &[], |_| true) {
        let find = |root| path.iter().try_fold(root, Item::get);
        let current = find(stored.as_item()).or(find(defaults.as_item()));
        if let Some(value) = item.as_value().filter(|_| !current.is_some_and(|current| is_same(current, item))) {
            document::set(stored.as_table_mut(), &path, value.clone());
        }
    }
}

fn is_same(one: &Item, other: &Item) -> bool {
    (one.as_str(), one.as_integer(), one.as_bool()) == (other.as_str(), other.as_integer(), other.as_bool())
}

/// Every setting, with the comments that someone needs to edit them.
pub fn new_document(settings: &Settings) -> DocumentMut {
    let Settings {
        music_volume,
        effects_volume,
        scale,
        full_screen,
        colour_blind,
        reduced_flashing,
        screen_shake,
        large_text,
        buzzing,
        chosen_language,
        game_speed,
        keys,
        named_by_label: _,
        labels: _,
        language: _,
    } = settings;
    let language = Value::from(chosen_language.as_deref().unwrap_or_default());
    let reserved = RESERVED_KEYS.join(", ");
    let sets: String = (1..).zip(keys).map(|(number, keys)| key_set(number, keys)).collect();
    let text = format!(
        r#"# Powderkeg's settings. Edit them one to a line.
# A change in the game keeps your comments. It is not saved while this file has a fault.
version = {VERSION}

# From 0, which is silent, to {LOUDEST}.
music_volume = {music_volume}
effects_volume = {effects_volume}

# The window's size, as so many times 384x224, from 1 to {LARGEST_SCALE}.
scale = {scale}
full_screen = {full_screen}

colour_blind = {colour_blind}
reduced_flashing = {reduced_flashing}
screen_shake = {screen_shake}
large_text = {large_text}
buzzing = {buzzing}

# A language's tag, like "de" or "pt-BR". With "" the game follows the system's language.
language = {language}

# How fast a match on this machine alone runs, in percent, from {SLOWEST} to {FASTEST}.
game_speed = {game_speed}

# A set of keys for each player at the keyboard. A key is named for what is in its place on a US keyboard, like "K",
# "Key7", "NumPad7", "Comma" or "LeftShift", and "" is no key. No key may be used twice, and these are shared by all:
# {reserved}.
{sets}"#
    );
    text.parse().expect("the template is TOML")
}

fn key_set(number: usize, keys: &KeySet) -> String {
    let lines =
        KEY_ACTIONS.iter().zip(keys).map(|((action, _), key)| format!("{action} = \"{}\"\n", key.unwrap_or("")));
    format!("\n[keys.{number}]\n{}", lines.collect::<String>())
}
