//! Two running copies save changes, and learn of each other's.

use super::*;

#[test]
fn a_second_window_undoes_no_setting_and_no_lobby_of_the_first() {
    let mut first = Desk::new();
    let mut second = first.restarted();
    first.by_the_menu(&["Settings", "Music"]);
    first.by_the_menu(&["Battle", "Add a bot", "Add a bot"]);
    second.by_the_menu(&["Settings", "Screen shake"]);
    second.by_the_menu(&["Campaign", "Add an ally"]);
    first.look_for_changes();
    for desk in [&mut first.restarted(), &mut first, &mut second] {
        let settings = desk.session.frame().settings;
        assert_eq!((settings.music_volume, settings.screen_shake), (7, false));
        for (lobby, bots) in [("Battle", 2), ("Campaign", 1)] {
            desk.by_the_menu(&[lobby]);
            assert_eq!(desk.page().controls().filter(|it| it.label == "Skill").count(), bots, "{lobby}");
        }
    }
}

#[test]
fn gold_that_one_window_earns_shows_in_the_other() {
    let mut first = Desk::new();
    let mut second = first.restarted();
    second.by_the_menu(&["Profiles"]);
    first.give("Player", 70);
    second.look_for_changes();
    assert!(format!("{:?}", second.page().widgets).contains("70 gold"));
}

#[test]
fn winnings_follow_a_profile_that_another_window_renames_or_deletes() {
    for labels in [&["Profiles", "Rename"][..], &["Profiles", "Delete", "Delete it"]] {
        let mut playing = Desk::with_a_trip();
        playing.give("Player", 5);
        let mut other = playing.restarted();
        playing.pick_campaign("Trip");
        playing.choose(&["Start"]);
        other.by_the_menu(labels);
        let is_renamed = other.screen() == "typing";
        if is_renamed {
            other.enter("Ada");
        }
        playing.clear_stage();
        if !is_renamed {
            other.choose(&["Deleted", "Bring back"]);
        }
        assert_eq!(other.purses(), purses([(if is_renamed { "Ada" } else { "Player" }, 5 + QUICK_WAGE)]));
    }
}

#[test]
fn both_versions_of_a_map_that_two_windows_save_are_on_the_shelf() {
    let first = Desk::with_a_trip();
    let mut windows = [first.restarted(), first];
    windows.iter_mut().for_each(|desk| desk.by_the_menu(&["Editor", "One"]));
    for (desk, name) in windows.iter_mut().zip(["Hers", "His"]) {
        desk.send(Command::Paste(format!("name: {name}\n{QUICK_STAGE}")));
        desk.choose(&["Save"]);
    }
    for name in ["Hers", "His"] {
        let mut desk = windows[0].restarted();
        desk.by_the_menu(&["Editor", name]);
        assert_eq!(desk.screen(), "editor");
    }
}

#[test]
fn a_write_protected_map_is_not_replaced() {
    let mut desk = Desk::with_a_trip();
    let (path, before) = (desk.file("maps/One.map"), desk.saved_text("maps/One.map"));
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    desk.by_the_menu(&["Editor", "One"]);
    desk.send(Command::Paste(format!("name: Other\n{QUICK_STAGE}")));
    desk.choose(&["Save"]);
    assert_eq!((&*desk.notice(), desk.saved_text("maps/One.map")), ("Not saved: the file is write-protected", before));
}
