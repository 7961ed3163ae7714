//! The way from the first screen into each mode, and what Play alone starts.

use powderkeg_sim::setup::Rules;

use super::desk::{Desk, Hand};

/// The name of what is being played.
fn mode(desk: &Desk) -> &'static str {
    let game = desk.game();
    match game.setup().rules {
        _ if desk.session.frame().lesson.is_some() => "lesson",
        _ if game.setup().cup().is_some() => "cup",
        Rules::Classic { .. } => "classic",
        Rules::Battle(_) => "battle",
        Rules::Campaign(_) => "campaign",
        Rules::Daily(_) => "daily",
        Rules::Puzzle { .. } => "puzzle",
    }
}

#[test]
fn every_mode_is_at_most_three_buttons_from_the_first_screen() {
    let ways: [(&[&str], &str); 8] = [
        (&["Play"], "classic"),
        (&["Battle", "Add a bot", "Start"], "battle"),
        (&["Battle", "Start a cup"], "cup"),
        (&["More", "Campaign", "Start"], "campaign"),
        (&["More", "Play alone", "Classic"], "classic"),
        (&["More", "Play alone", "Daily"], "daily"),
        (&["More", "Play alone", "Puzzles"], "puzzle"),
        (&["More", "Play alone", "Lessons"], "lesson"),
    ];
    for (way, played) in ways {
        for (mut desk, hand) in
            [(Desk::new(), Hand::Pointer), (Desk::on_a_phone(), Hand::Pointer), (Desk::new(), Hand::Keys)]
        {
            way.iter().for_each(|label| hand.choose(&mut desk, label));
            assert_eq!((desk.screen(), mode(&desk)), ("play", played), "{way:?} by {hand:?}");
        }
    }
}

#[test]
fn a_script_reaches_each_mode_straight_from_the_main_menu() {
    let visits = [("Daily", "daily"), ("Puzzles", "puzzles"), ("Lessons", "lessons")];
    let visits = visits.map(|(label, screen)| format!("choose {label}, expect screen = {screen}, back, "));
    crate::harness::check(
        "--mode battle --players 2",
        "",
        &format!("wait 5, menu, {}choose Classic, expect mode = classic", visits.concat()),
    );
}

#[test]
fn each_card_asks_before_it_ends_a_battle() {
    for (card, played) in [("Classic", "classic"), ("Daily", "daily"), ("Puzzles", "puzzle"), ("Lessons", "lesson")] {
        let mut desk = Desk::new();
        desk.choose(&["Battle", "Add a bot", "Start"]);
        desk.by_the_menu(&["Play alone", card, "Keep it"]);
        assert_eq!((desk.screen(), mode(&desk)), ("play_alone", "battle"));
        desk.choose(&[card]);
        Hand::Keys.choose(&mut desk, "End it and play");
        assert_eq!((desk.screen(), mode(&desk)), ("play", played));
    }
}
