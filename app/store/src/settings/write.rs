//! The settings as text, with the comments that someone needs to edit them.

use powderkeg_session::settings::{KEY_ACTIONS, KeySet, LARGEST_SCALE, LOUDEST, RESERVED_KEYS, Settings};

use super::VERSION;

pub fn text(settings: &Settings) -> String {
    let Settings {
        music_volume,
        effects_volume,
        scale,
        full_screen,
        colour_blind,
        reduced_flashing,
        screen_shake,
        keys,
        named_by_label: _,
        labels: _,
    } = settings;
    let reserved = RESERVED_KEYS.join(", ");
    let sets: String = (1..).zip(keys).map(|(number, keys)| key_set(number, keys)).collect();
    format!(
        r#"# Powderkeg's settings. Edit them while the game is closed, one to a line.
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

# A set of keys for each player at the keyboard. A key is named for what is in its place on a US keyboard, like "K",
# "Key7", "NumPad7", "Comma" or "LeftShift", and "" is no key. No key may be used twice, and these are shared by all:
# {reserved}.
{sets}"#
    )
}

fn key_set(number: usize, keys: &KeySet) -> String {
    let lines =
        KEY_ACTIONS.iter().zip(keys).map(|((action, _), key)| format!("{action} = \"{}\"\n", key.unwrap_or("")));
    format!("\n[keys.{number}]\n{}", lines.collect::<String>())
}
