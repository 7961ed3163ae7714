//! Whatever is deleted can be brought back.

use super::*;

#[test]
fn a_deleted_map_campaign_replay_and_profile_come_back_as_they_were() {
    let mut desk = Desk::with_a_trip();
    desk.give("Ada", 70);
    let before = desk.stored();
    desk.by_the_menu(&["Editor"]);
    for index in [3, 0] {
        desk.choose_nth("Delete", index);
        desk.choose(&["Sure?"]);
    }
    desk.by_the_menu(&["Replays", "More", "Delete", "Delete it?"]);
    desk.by_the_menu(&["Profiles", "Delete", "Delete it"]);
    let stored = desk.stored();
    assert_eq!((stored.own_files.maps.len(), stored.own_files.campaigns.len(), stored.profiles.all.len()), (2, 0, 0));

    let mut desk = desk.restarted();
    desk.by_the_menu(&["Replays", "Deleted"]);
    desk.shot("deleted");
    desk.choose(&["Bring back"; 4]);
    assert_eq!((desk.stored().own_files, desk.stored().profiles), (before.own_files, before.profiles));
    desk.choose(&["Back"]);
    assert_eq!(desk.page().controls().filter(|it| it.label.ends_with("(saved)")).count(), 2);
}

#[test]
fn what_is_brought_back_replaces_nothing_and_erasing_asks_first() {
    let mut desk = Desk::new();
    desk.give("Ada", 70);
    desk.by_the_menu(&["Profiles", "Delete", "Delete it", "New profile"]);
    desk.enter("Ada");
    desk.choose(&["Deleted", "Erase", "Keep it", "Bring back"]);
    assert_eq!(desk.purses(), purses([("Ada", 0), ("Ada 2", 70)]));
    desk.choose(&["Back", "Delete", "Delete it", "Deleted", "Erase", "Erase it for good"]);
    assert_eq!((desk.purses(), desk.stored().profiles.deleted), (purses([("Ada 2", 70)]), vec![]));
}
