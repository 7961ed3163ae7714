//! All of a player's things move as one file.

use std::path::PathBuf;

use powderkeg_session::profile::{Change, WARES};
use powderkeg_session::{StoreRequest, TransferRequest};

use super::*;

impl Desk {
    pub fn export(&mut self) -> PathBuf {
        self.by_the_menu(&["Profiles", "Export, import", "Export"]);
        self.notice().split_once(" to ").expect("the notice names the file").1.into()
    }

    pub fn import(&mut self, file: &std::path::Path) -> String {
        self.by_the_menu(&["Profiles", "Export, import", "Import a file"]);
        self.enter(&format!("\"{}\"", file.display()));
        self.notice()
    }
}

#[test]
fn everything_arrives_on_another_machine_and_a_second_import_adds_nothing() {
    let mut old = Desk::with_a_trip();
    old.pick_campaign("Trip");
    old.choose(&["Start"]);
    old.clear_stage();
    old.by_the_menu(&["Settings", "Music"]);
    let file = old.export();

    let mut new = Desk::in_home(tempfile::TempDir::new().unwrap().into(), None);
    let notice = new.import(&file);
    assert!(notice.starts_with("Imported 1 profile, 3 maps, 1 campaign, ") && notice.contains("replay"), "{notice}");
    new.shot("transfer");
    assert_eq!(new.import(&file), "Imported nothing new");
    assert_eq!((new.purses(), new.session.frame().settings.music_volume), (purses([("Player", QUICK_WAGE)]), 7));
    new.by_the_menu(&["Campaign"]);
    assert_eq!((new.control("Campaign").value.unwrap(), new.trophies()), ("Trip".to_owned(), vec![1]));
}

#[test]
fn gold_that_goes_back_and_forth_is_earned_once_and_spent_once() {
    let (mut home, mut phone) = (Desk::new(), Desk::new());
    home.give("Ada", 100);
    phone.import(&home.export());
    phone.by_the_menu(&["Profiles", "Rename"]);
    phone.enter("Addie");
    phone.give("Addie", 20);
    home.give("Ada", 3);
    home.ask_store(StoreRequest::ChangeProfile(home.profile("Ada").to_ref(), Change::Buy(&WARES[0])));
    let left = 100 + 20 + 3 - WARES[0].price().unwrap();
    for _ in 0..2 {
        home.import(&phone.export());
        phone.import(&home.export());
        assert_eq!((home.purses(), phone.purses()), (purses([("Ada", left)]), purses([("Addie", left)])));
    }
    assert_eq!(phone.profile("Addie").owned, [WARES[0].slug]);
}

#[test]
fn things_of_one_name_that_differ_are_both_kept() {
    let (mut here, mut there) = (Desk::with_a_trip(), Desk::with_a_trip());
    there.put("maps/One.map", format!("name: Uno\n{QUICK_STAGE}"));
    there = there.restarted();
    there.pick_campaign("Trip");
    there.choose(&["Start"]);
    there.clear_stage();
    here.give("Player", 5);
    let file = there.export();
    assert!(here.import(&file).starts_with("Imported 1 profile, 1 map, 1 campaign"), "{}", here.notice());
    assert_eq!(here.import(&file), "Imported nothing new");
    let stored = here.stored();
    let first_stages = stored.own_files.playable_campaigns().into_iter().map(|campaign| {
        let is_begun = stored.profiles.chosen().campaigns.contains_key(&campaign.ids().campaign);
        (campaign.stages[0].text.starts_with("name: Uno"), is_begun)
    });
    assert_eq!(
        (first_stages.collect::<Vec<_>>(), here.purses()),
        (vec![(true, true), (false, false)], purses([("Player", 5 + QUICK_WAGE)]))
    );
}

#[test]
fn a_bad_or_huge_file_is_refused_with_its_cause_and_changes_nothing() {
    let mut source = Desk::with_a_trip();
    let whole = std::fs::read_to_string(source.export()).unwrap();
    let mut desk = Desk::new();
    for (text, cause) in [
        (whole[..whole.len() / 2].to_owned(), "damaged (at line 1"),
        ("{\"version\": 1, \"profiles\": []}".to_owned(), "of another kind"),
        (whole.replacen("\"version\":1", "\"version\":2", 1), "newer Powderkeg"),
        (whole.replacen("name: One", &"x".repeat(1 << 20), 1), "a map is too large"),
        (" ".repeat(65 << 20), "over 64 MiB"),
    ] {
        desk.ask_store(StoreRequest::Transfer(TransferRequest::ImportBytes(text.into())));
        assert!(desk.notice().starts_with("Not imported") && desk.notice().contains(cause), "{}", desk.notice());
        assert!(desk.stored().own_files.maps.is_empty() && !desk.file("profiles.json").exists());
    }
}

#[test]
fn an_export_holds_no_token_and_its_names_lead_to_no_other_folder() {
    let desk = Desk::with_a_trip();
    desk.put("memory.json", include_bytes!("../../frozen/home-0.2/memory.json"));
    let whole = std::fs::read_to_string(desk.restarted().export()).unwrap();
    assert!(!whole.contains("0123456789abcdef") && !whole.contains("PARTY234"));
    let mut other = Desk::new();
    let hostile = whole.replace("\"stem\":\"One\"", "\"stem\":\"../../One\"");
    other.ask_store(StoreRequest::Transfer(TransferRequest::ImportBytes(hostile.into())));
    assert!(other.file("maps/One.map").exists());
}
