//! The first release's profiles and settings, which every later version must read the same.

use std::fs;

use powderkeg_session::profile::{HighScore, Progress, WARES};
use tempfile::TempDir;

use super::{ProfileStore, SettingsStore};

#[test]
fn the_frozen_profiles_keep_all_that_was_earned() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("profiles.json");
    fs::write(&path, include_bytes!("../../../tests/frozen/files/profiles.json")).unwrap();
    let mut store = ProfileStore::open(path);
    assert_eq!(store.take_notices(), [""; 0]);
    let chosen = store.profiles().chosen();
    assert_eq!((&*chosen.name, chosen.gold, chosen.battles_played, chosen.battles_won), ("Rouge Café", 1234, 7, 4));
    assert_eq!(chosen.classic, [HighScore { score: 900, level: 3 }, HighScore { score: 120, level: 1 }]);
    assert_eq!(chosen.campaigns["Greenwood"], Progress { cleared: 2, stages: 5 });
    assert_eq!(WARES.iter().filter(|ware| chosen.owns(ware)).count(), 4);
    let worn: Vec<_> = WARES.iter().filter(|ware| ware.is_worn(&chosen.outfit)).map(|ware| ware.slug).collect();
    assert_eq!(worn, ["crown", "keg", "lime"]);
    assert_eq!(store.profiles().get("Player").map(|other| other.gold), Some(0));
}

#[test]
fn the_frozen_settings_keep_every_choice() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, include_bytes!("../../../tests/frozen/files/settings.toml")).unwrap();
    let (settings, notice) = SettingsStore::new(path).load();
    assert_eq!(notice, None);
    assert_eq!((settings.music_volume, settings.effects_volume, settings.scale), (3, 10, 2));
    assert!(settings.full_screen && settings.colour_blind && settings.reduced_flashing && !settings.screen_shake);
    assert_eq!(settings.keys[0], [Some("Z"), Some("Q"), Some("S"), Some("D"), Some("LeftShift"), None]);
    assert_eq!(settings.keys[7], ["NumPad8", "Key4", "Comma", "F6", "PageUp", "NumPadPlus"].map(Some));
}
