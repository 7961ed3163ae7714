//! The lists, what a win pays, and the player's own files.

use powderkeg_session::{Config, MOST_OWN_PUZZLES, Platform, Session, StoreRequest, Today, TransferRequest};

use super::*;
use crate::controls::desk::Hand;

#[test]
fn a_win_pays_once_says_how_much_and_leads_on_in_one_press() {
    for (with, hand) in EACH_WAY.into_iter().zip([Hand::Keys, Hand::Pad, Hand::Pointer]) {
        let mut desk = if with == With::Touch { Desk::on_a_phone() } else { Desk::new() };
        desk.by_the_menu(&[]);
        for label in ["Play alone", "All puzzles", "One bomb", "2"] {
            desk.shot(&format!("puzzle_{}", desk.screen()));
            hand.choose(&mut desk, label);
        }
        desk.solve(with);
        desk.shot("puzzle_done");
        assert!(desk.words().contains("+4 gold. You have 4."), "{}", desk.words());
        hand.choose(&mut desk, "Play it again");
        desk.solve(with);
        assert!(desk.words().contains("pays once"));
        assert_eq!(desk.stored().profiles.chosen().gold, 4);
        match with {
            With::Touch => desk.touch(Target::Control(desk.control("Next").action, 1)),
            _ => hand.press(&mut desk, "Enter"),
        }
        assert_eq!((desk.screen(), &*desk.puzzle().id), ("play", "one-bomb/3"));
        desk.pause();
        hand.press(&mut desk, "Pause");
        desk.shot("puzzle_pause");
        hand.choose(&mut desk, "All puzzles");
        assert_eq!(desk.screen(), "puzzle_set");
        desk.shot("puzzle_set_after");
    }
}

#[test]
fn two_windows_and_an_import_pay_a_puzzle_once() {
    let mut one = Desk::new();
    let (mut two, mut elsewhere) = (one.restarted(), Desk::new());
    one.put("puzzles/corner.puzzle", CORNER);
    for (desk, number) in [(&mut one, "1"), (&mut two, "1"), (&mut elsewhere, "1")] {
        desk.by_the_menu(&["Puzzles", "Way out", number]);
        desk.solve(With::Keys);
    }
    two.choose(&["Next puzzle"]);
    two.solve(With::Keys);
    two.choose(&["All puzzles", "Back", "Your own", "Corner"]);
    two.solve(With::Keys);
    assert_eq!(one.stored().profiles.chosen().gold, 6);

    let file = one.export();
    assert!(elsewhere.import(&file).contains("1 puzzle"));
    assert!(elsewhere.import(&file).contains("nothing new"));
    assert_eq!(elsewhere.stored().profiles.chosen().gold, 6);
    elsewhere.by_the_menu(&["Puzzles"]);
    assert!(elsewhere.words().starts_with("Way out | 2 of "), "{}", elsewhere.words());
    elsewhere.choose(&["Your own"]);
    assert_eq!(elsewhere.words(), "Corner | Solved");
}

#[test]
fn a_file_in_the_folder_is_listed_explained_if_faulty_and_deleted_to_the_trash() {
    let mut desk = Desk::new();
    desk.by_the_menu(&["Puzzles", "Your own"]);
    desk.shot("puzzle_own_empty");
    desk.put("puzzles/a.puzzle", CORNER);
    desk.put("puzzles/d.puzzle", "puzzle: 7\n");
    desk.wait(130);
    desk.shot("puzzle_own");
    assert_eq!(desk.words(), "Corner | Escape | d | Has faults");
    desk.choose(&["d"]);
    assert!(desk.notice().contains("update the game"), "{}", desk.notice());
    desk.choose(&["Delete", "Sure?"]);
    assert!(!desk.file("puzzles/a.puzzle").exists());
    desk.choose(&["Deleted", "Bring back"]);
    assert_eq!(desk.saved_text("puzzles/a.puzzle"), CORNER);
}

#[test]
fn own_puzzles_are_listed_by_name_with_their_numbers_in_order() {
    let mut desk = Desk::new();
    for (file, name) in ["Knockout 10", "Knockout 2", "Knockout", "alley"].into_iter().enumerate() {
        desk.put(&format!("puzzles/{file}.puzzle"), CORNER.replace("Corner", name));
    }
    desk.by_the_menu(&["Puzzles", "Your own"]);
    assert_eq!(desk.words().replace(" | Escape", ""), "alley | Knockout | Knockout 2 | Knockout 10");
}

#[test]
fn play_alone_starts_the_first_puzzle_that_is_not_solved() {
    let mut desk = Desk::new();
    for title in ["Way out 1", "Way out 2"] {
        desk.by_the_menu(&["Play alone", "Puzzles"]);
        assert_eq!(desk.puzzle().title.to_string(), title);
        desk.solve(With::Keys);
    }
}

#[test]
fn no_puzzle_is_saved_or_imported_beyond_the_limit() {
    let (mut full, mut other) = (Desk::new(), Desk::new());
    (0..MOST_OWN_PUZZLES).for_each(|n| full.put(&format!("puzzles/{n}.puzzle"), format!("; {n}\n{CORNER}")));
    full.by_the_menu(&["Puzzles", "Your own", "New puzzle", "Save"]);
    assert!(full.notice().contains("delete one first"), "{}", full.notice());
    other.put("puzzles/corner.puzzle", CORNER);
    full.ask_store(StoreRequest::Transfer(TransferRequest::ImportFile(other.export())));
    assert!(full.notice().contains("no room for 1 more"), "{}", full.notice());
    assert_eq!(full.stored().own_files.puzzles.len(), MOST_OWN_PUZZLES);
}

#[test]
fn everyone_gets_the_same_puzzle_for_a_day_and_each_day_pays_once() {
    let on = |mut desk: Desk, day: &str, seed: u64| {
        let config =
            Config { today: Today::Fixed(day.parse().unwrap()), seed, ..Config::for_person(Platform::Desktop) };
        desk.session = Session::new(config, desk.stored());
        desk.by_the_menu(&["Daily"]);
        desk.shot("puzzle_daily");
        desk.choose(&["Today's puzzle"]);
        desk
    };
    let (mut desk, friend) = (on(Desk::new(), "2027-03-01", 1), on(Desk::new(), "2027-03-01", 2));
    assert_eq!((desk.game().hash(), &*desk.puzzle().id), (friend.game().hash(), "day/2027-03-01"));
    desk.solve(With::Keys);
    desk.by_the_menu(&["Daily", "Puzzle: solved"]);
    desk.solve(With::Keys);
    let mut desk = on(desk, "2027-03-02", 1);
    assert_ne!(desk.game().setup().rules, friend.game().setup().rules);
    desk.solve(With::Keys);
    assert_eq!(desk.stored().profiles.chosen().gold, 20);
}
