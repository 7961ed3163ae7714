//! The data folders of earlier releases open whole.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::*;

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for path in fs::read_dir(from).unwrap().map(|entry| entry.unwrap().path()) {
        let new = to.join(path.file_name().unwrap());
        if path.is_dir() { copy_folder(&path, &new) } else { fs::write(new, fs::read(path).unwrap()).unwrap() }
    }
}

fn in_a_copy_of(folder: &str) -> Desk {
    let home = TempDir::new().unwrap();
    copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/frozen").join(folder), home.path());
    Desk::in_home(home.into(), None)
}

#[test]
fn progress_in_a_campaign_of_0_2_outlives_the_upgrade_and_a_rename_after_it() {
    let mut desk = in_a_copy_of("home-0.2-campaign");
    desk.by_the_menu(&["Editor", "Long way", "Name"]);
    desk.enter("Short cut");
    let mut desk = desk.restarted();
    desk.by_the_menu(&["Campaign"]);
    assert_eq!(desk.page().controls().filter(|it| it.label == "Profile").count(), 2);
    desk.pick_campaign("Short cut");
    assert_eq!(desk.trophies(), [1]);
    desk.by_the_menu(&["Replays"]);
    assert!(desk.control("2027-01-01").label.ends_with("campaign"));
}

#[test]
fn the_folder_of_0_2_keeps_all_that_it_held_once_it_is_saved_in_the_new_formats() {
    let mut desk = in_a_copy_of("home-0.2");
    let before = desk.stored();
    desk.give("Player", 1);
    desk.by_the_menu(&["Settings", "Screen shake"]);
    desk.by_the_menu(&["Campaign"]);
    assert_eq!(desk.trophies(), [1, 2, 4]);
    assert_eq!(desk.control("Begin at stage").value.as_deref(), Some("5"));
    assert!(["profiles.json", "memory.json"].iter().all(|file| desk.saved_text(file).contains("\"version\": 2")));
    let after = desk.stored();
    assert_eq!(
        (desk.profile("Player").gold, &after.profiles.chosen().campaigns),
        (61, &before.profiles.chosen().campaigns)
    );
    assert_eq!((after.memory.servers, after.memory.hosts), (before.memory.servers, before.memory.hosts));
    assert_eq!((after.memory.battle, after.own_files), (before.memory.battle, before.own_files));
    assert_eq!((after.settings.keys, after.settings.music_volume), (before.settings.keys, 5));
}

#[test]
fn the_files_of_0_1_give_their_progress_to_the_games_campaign_and_to_the_players_of_its_name() {
    let desk = Desk::new();
    desk.put("profiles.json", include_bytes!("../../frozen/files/profiles.json"));
    desk.put("settings.toml", include_bytes!("../../frozen/files/settings.toml"));
    desk.put("campaigns/mouth.map", include_bytes!("../../frozen/files/mouth.map"));
    desk.put("campaigns/caves.toml", include_str!("../../frozen/files/caves.toml").replace("The Caves", "Greenwood"));
    let mut desk = desk.restarted();
    desk.by_the_menu(&["Campaign"]);
    assert_eq!(desk.trophies(), [1, 2]);
    desk.pick_campaign("Greenwood");
    assert_eq!((desk.trophies(), desk.purses()), (vec![1, 2], purses([("Rouge Café", 1234), ("Player", 0)])));
    assert_eq!((desk.profile("Rouge Café").owned.len(), desk.session.frame().settings.music_volume), (4, 3));
}
