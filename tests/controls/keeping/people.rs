//! Every person's seat has a profile, and keeps what it earns.

use super::*;

#[test]
fn each_seat_earns_although_nobody_has_typed_a_name() {
    let mut desk = Desk::with_a_trip();
    desk.pick_campaign("Trip");
    desk.tap("Slash");
    desk.choose(&["Profile", "Profile"]);
    assert_eq!(desk.control("Profile").value.as_deref(), Some("Player"));
    desk.choose(&["Done", "Start"]);
    desk.clear_stage();
    let [(first, first_gold), (second, second_gold)] = desk.purses().try_into().unwrap();
    assert!((&*first, &*second) == ("Player", "Player 2") && first_gold > 0 && second_gold > 0);

    desk.by_the_menu(&["Campaign"]);
    desk.choose_nth("Profile", 1);
    desk.choose(&["Type a name"]);
    desk.enter("Bo");
    assert_eq!(desk.purses(), purses([("Player", first_gold), ("Bo", second_gold)]));
    desk.choose_nth("Remove", 0);
    assert_eq!(desk.control("Profile").value.as_deref(), Some("Bo"));
    desk.tap("Space");
    let names: Vec<_> = desk.page().controls().filter(|it| it.label == "Profile").map(|it| it.value.clone()).collect();
    assert_eq!(names, ["Bo", "Player"].map(|name| Some(name.to_owned())));
}

#[test]
fn the_name_typed_in_the_first_seat_earns_and_is_the_one_that_shops() {
    let mut desk = Desk::with_a_trip();
    desk.give("Player", 500);
    desk.pick_campaign("Trip");
    desk.choose(&["Profile", "Type a name"]);
    desk.enter("Ada");
    desk.choose(&["Start"]);
    desk.clear_stage();
    assert_eq!(desk.purses(), purses([("Ada", 2), ("Player", 500)]));
    desk.by_the_menu(&["Campaign", "Shop"]);
    assert!(format!("{:?}", desk.page().widgets).contains("Ada has 2 gold"));
}

#[test]
fn the_first_screens_classic_is_played_by_the_profile_that_is_chosen_now() {
    let mut desk = Desk::new();
    desk.give("Player", 5);
    desk.by_the_menu(&["Profiles", "New profile"]);
    desk.enter("Ada");
    desk.choose(&["Back", "Back"]);
    desk.tap("Space");
    desk.wait(600);
    assert_eq!(desk.game().setup().seats[0].name.as_deref(), Some("Ada"));
    assert!(desk.profile("Player").classic.is_empty());
}

#[test]
fn a_stage_that_is_begun_from_anothers_progress_is_recorded() {
    let mut desk = Desk::with_a_trip();
    desk.pick_campaign("Trip");
    desk.choose(&["Start"]);
    desk.clear_stage();
    desk.by_the_menu(&["Campaign"]);
    desk.tap("Slash");
    desk.choose(&["Start"]);
    desk.clear_stage();
    let counts = ["Player", "Player 2"].map(|name| desk.profile(name).campaigns.into_values().next().unwrap());
    assert_eq!(counts.map(|progress| (progress.count(), progress.cleared)), [(2, 2), (1, 2)]);
}
