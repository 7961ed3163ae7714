//! Each release's stored files, which every later version must read the same.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use powderkeg_net::{MatchId, Reward};
use powderkeg_session::profile::{Change, HighScore, WARES};
use powderkeg_sim::Seat;
use powderkeg_sim::modes::{Achievement, Earnings};
use tempfile::TempDir;

use super::{Disk, Folders, MemoryStore, OwnFileStore, ProfileStore, SettingsStore, ticket};

/// A copy, since a store sets a file aside if it cannot read it.
fn home_of_0_2() -> TempDir {
    let frozen = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/frozen/home-0.2");
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("drafts")).unwrap();
    for name in ["profiles.json", "settings.toml", "memory.json", "identity.json", "drafts/cdeb7c336da6e4ef.json"] {
        fs::copy(frozen.join(name), home.path().join(name)).unwrap();
    }
    home
}

#[test]
fn the_frozen_profiles_keep_all_that_was_earned() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("profiles.json");
    fs::write(&path, include_bytes!("../../../tests/frozen/files/profiles.json")).unwrap();
    let mut store = ProfileStore::open(Disk::file(path), Vec::new());
    assert!(store.poll_notices().is_empty());
    let chosen = store.profiles().chosen();
    assert_eq!((&*chosen.name, chosen.gold, chosen.battles_played, chosen.battles_won), ("Rouge Café", 1234, 7, 4));
    assert_eq!(
        chosen.classic,
        [
            HighScore { score: 900, level: 3, is_assisted: false },
            HighScore { score: 120, level: 1, is_assisted: false }
        ]
    );
    assert_eq!((chosen.campaigns["Greenwood"].count(), chosen.campaigns["Greenwood"].stages), (2, 8));
    assert_eq!(WARES.iter().filter(|ware| chosen.owns(ware)).count(), 4);
    let worn: Vec<_> = WARES.iter().filter(|ware| ware.is_worn(&chosen.outfit)).map(|ware| ware.slug).collect();
    assert_eq!(worn, ["crown", "keg", "lime"]);
    assert_eq!(chosen.career, Default::default());
    assert_eq!(store.profiles().named("Player").map(|other| other.gold), Some(0));
}

#[test]
fn the_frozen_settings_keep_every_choice() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("settings.toml");
    fs::write(&path, include_bytes!("../../../tests/frozen/files/settings.toml")).unwrap();
    let (store, notice) = SettingsStore::open(Disk::file(path));
    let settings = store.settings();
    assert!(notice.is_none());
    assert_eq!((settings.music_volume, settings.effects_volume, settings.scale), (3, 10, 2));
    assert!(settings.full_screen && settings.colour_blind && settings.reduced_flashing && !settings.screen_shake);
    assert_eq!(settings.keys[0], [Some("Z"), Some("Q"), Some("S"), Some("D"), Some("LeftShift"), None]);
    assert_eq!(settings.keys[7], ["NumPad8", "Key4", "Comma", "F6", "PageUp", "NumPadPlus"].map(Some));
}

#[test]
fn the_profiles_of_0_2_keep_their_gold_and_the_receipts_for_it() {
    let home = home_of_0_2();
    let mut store = ProfileStore::open(Disk::file(home.path().join("profiles.json")), Vec::new());
    assert!(store.poll_notices().is_empty());
    let earnings = Earnings { gold: 30, achievement: Some(Achievement::Battle { won: true, strength_step: 0 }) };
    let paid_before = Reward::new(MatchId(12_880_018_867_783_468_470), Seat(0), earnings);
    store.change(store.profiles().chosen().to_ref(), Change::Reward(paid_before, Vec::new()));
    let chosen = store.profiles().chosen();
    assert_eq!((&*chosen.name, chosen.gold, chosen.battles_played, chosen.battles_won), ("Player", 60, 1, 1));
    assert_eq!((chosen.campaigns["Greenwood"].count(), chosen.campaigns["Greenwood"].stages), (3, 8));
}

#[test]
fn the_settings_of_0_2_name_keys_by_their_place() {
    let home = home_of_0_2();
    let (store, notice) = SettingsStore::open(Disk::file(home.path().join("settings.toml")));
    let settings = store.settings();
    assert!(notice.is_none() && settings.named_by_label.is_empty());
    assert_eq!((settings.music_volume, settings.effects_volume, settings.colour_blind), (5, 9, true));
    assert_eq!(settings.keys[0], ["W", "A", "S", "D", "Space", "Q"].map(Some));
    assert_eq!(settings.keys[4], [Some("NumPad8"), None, None, None, None, None]);
}

#[test]
fn the_memory_of_0_2_keeps_the_window_the_party_the_host_and_the_token() {
    let home = home_of_0_2();
    let memory = MemoryStore::open(Disk::file(home.path().join("memory.json")), &Default::default()).memory().clone();
    assert_eq!(memory.window.map(|size| (size.width, size.height)), Some((1000, 600)));
    let party = serde_json::json!(memory.battle);
    assert_eq!((party["seats"].as_array().map(Vec::len), party["preset"].as_str()), (Some(3), Some("party")));
    assert_eq!((&*memory.hosts[0].address, &*memory.hosts[0].code), ("127.0.0.1:7470", "PARTY234"));
    let known = &memory.servers[0];
    assert_eq!(known.server.origin(), "https://club.example");
    assert_eq!(known.token.as_ref().map(|token| &*token.0), Some("0123456789abcdef"));
}

#[test]
fn the_identity_of_0_2_gives_the_same_ticket() {
    let home = home_of_0_2();
    let ticket = ticket(Some(Disk::file(home.path().join("identity.json"))), [0; 32], b"room", "Ada");
    assert_eq!(u128::from_be_bytes(ticket), 0xef4af460fd48a21a74a32dd32fb8779b);
}

#[test]
fn the_draft_of_0_2_is_offered_again() {
    let home = home_of_0_2();
    let store = OwnFileStore::open(Arc::new(Disk), Folders::at(home.path()));
    assert!(store.files().drafts[0].text.starts_with("name: My map\n###############\n#1.#......"));
}
