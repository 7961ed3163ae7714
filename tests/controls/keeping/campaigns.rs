//! A campaign, its stages and a map are known by their ids.

use std::fs;

use super::*;

fn with_a_stage_cleared() -> Desk {
    let mut desk = Desk::with_a_trip();
    desk.pick_campaign("Trip");
    desk.choose(&["Start"]);
    desk.clear_stage();
    desk.restarted()
}

#[test]
fn a_campaign_keeps_its_progress_when_it_is_renamed_in_the_editor() {
    let mut desk = with_a_stage_cleared();
    desk.by_the_menu(&["Editor", "Trip", "Name"]);
    desk.enter("Long  way");
    assert_eq!(desk.stored().own_files.campaigns.len(), 1);
    desk.choose(&["Name"]);
    desk.enter("Long   way round");
    assert_eq!(desk.stored().own_files.campaigns.len(), 1);
    let mut desk = desk.restarted();
    desk.by_the_menu(&["Campaign"]);
    assert_eq!((desk.control("Campaign").value.unwrap(), desk.trophies()), ("Long way round".to_owned(), vec![1]));
    desk.by_the_menu(&["Profiles"]);
    assert!(desk.words().contains("Long way round | 1 of 3, 2 stars"), "{}", desk.words());
}

#[test]
fn a_typed_campaign_keeps_its_progress_when_its_name_or_its_file_is_changed_by_hand() {
    let desk = with_a_stage_cleared();
    desk.put("campaigns/trip.toml", desk.saved_text("campaigns/trip.toml").replace("Trip", "Tour"));
    let desk = desk.restarted();
    fs::rename(desk.file("campaigns/trip.toml"), desk.file("campaigns/tour.toml")).unwrap();
    let mut desk = desk.restarted();
    desk.pick_campaign("Tour");
    assert_eq!((desk.trophies(), desk.profile("Player").campaigns.len()), (vec![1], 1));
}

#[test]
fn a_cleared_stage_stays_cleared_wherever_it_moves() {
    let mut desk = with_a_stage_cleared();
    desk.by_the_menu(&["Editor", "Trip"]);
    desk.choose_nth("Earlier", 1);
    desk.pick_campaign("Trip");
    assert_eq!(desk.trophies(), [2]);
}

#[test]
fn a_new_campaign_inherits_nothing_from_a_deleted_one_of_its_name() {
    let mut desk = with_a_stage_cleared();
    desk.by_the_menu(&["Editor"]);
    desk.choose_nth("Delete", 3);
    desk.choose(&["Sure?", "New campaign", "Name"]);
    desk.enter("Trip");
    desk.choose(&["Add a map", "One"]);
    let mut desk = desk.restarted();
    desk.pick_campaign("Trip");
    assert!(desk.trophies().is_empty() && desk.words().contains("1 One") && !desk.words().contains("Two"));
}

#[test]
fn a_campaign_named_like_one_of_the_games_clears_nothing_of_that() {
    let desk = Desk::with_a_trip();
    desk.put("campaigns/trip.toml", desk.saved_text("campaigns/trip.toml").replace("Trip", "Greenwood"));
    let mut desk = desk.restarted();
    desk.pick_campaign("Greenwood");
    desk.choose(&["Start"]);
    desk.clear_stage();
    let mut desk = desk.restarted();
    desk.by_the_menu(&["Campaign"]);
    assert_eq!(desk.trophies(), [1]);
    desk.choose(&["Campaign", "Campaign"]);
    assert_eq!((desk.control("Campaign").value.unwrap(), desk.trophies()), ("Greenwood".to_owned(), vec![]));
}

#[test]
fn a_copy_of_a_campaigns_file_is_a_campaign_of_its_own() {
    let mut desk = with_a_stage_cleared();
    desk.by_the_menu(&["Editor", "Trip", "Name"]);
    desk.enter("Tour");
    desk.put("campaigns/trip copy.toml", desk.saved_text("campaigns/trip.toml").replace("Tour", "Copy"));
    let mut desk = desk.restarted();
    for (name, trophies) in [("Tour", vec![1]), ("Copy", vec![])] {
        desk.pick_campaign(name);
        assert_eq!(desk.trophies(), trophies);
    }
}

#[test]
fn the_lobby_remembers_which_of_two_maps_with_one_name_was_chosen() {
    let desk = Desk::new();
    desk.put("maps/a.map", "name: Yard\n1.2\n...\n...\n");
    desk.put("maps/b.map", "name: Yard\n1..2\n....\n....\n");
    let mut desk = desk.restarted();
    desk.by_the_menu(&["Battle", "Add a bot"]);
    (0..2).for_each(|_| desk.send(Command::Click(desk.control("Arena").action, -1)));
    let mut desk = desk.restarted();
    desk.by_the_menu(&["Battle", "Start"]);
    let powderkeg_sim::setup::Rules::Battle(rules) = desk.game().setup().rules.clone() else { panic!("no Battle") };
    assert!(rules.map.unwrap().text.contains("1.2"));
}

#[test]
fn a_campaign_with_a_missing_stage_keeps_its_name_and_is_mended_with_its_progress() {
    let desk = with_a_stage_cleared();
    fs::rename(desk.file("maps/One.map"), desk.file("maps/First.map")).unwrap();
    let mut desk = desk.restarted();
    desk.by_the_menu(&["Editor", "Trip"]);
    desk.shot("campaign-with-a-missing-stage");
    assert!(desk.words().contains("Missing"));
    desk.choose(&["Replace", "One"]);
    assert!(desk.stored().own_files.trash[0].name == "Trip" && !desk.words().contains("Missing"));
    let mut desk = desk.restarted();
    desk.pick_campaign("Trip");
    assert_eq!(desk.trophies(), [1]);
}

#[test]
fn saving_a_stage_that_breaks_a_campaign_says_so() {
    let mut desk = Desk::with_a_trip();
    desk.by_the_menu(&["Editor", "Two"]);
    desk.send(Command::Paste("name: Two\n1.2\n...\n...\n".to_owned()));
    desk.choose(&["Save"]);
    assert!(
        desk.notice().ends_with("The campaign Trip cannot be played until this stage is mended"),
        "{}",
        desk.notice()
    );
}
