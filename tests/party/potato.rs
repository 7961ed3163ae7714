//! The goal `potato`.

use powderkeg_sim::setup::Assist;
use powderkeg_sim::world::{Cause, Event};
use powderkeg_sim::{Direction, Input, Inputs, Match, Seat, Setup, Ticks};

use super::{duel, hall_with, on, press};

fn holder(game: &Match) -> Option<Seat> {
    game.view(Seat(0)).potato().map(|(seat, _)| seat)
}

/// A match on one row in which the first seat has just been given the keg.
fn lit(keys: &str, row: &str, teams: &[u8], hearts: u8) -> Match {
    let started = |seed: u64| {
        let mut setup = Setup::battle(seed, teams.len(), 1);
        setup.rules = powderkeg_sim::setup::Rules::Battle(on(&hall_with(&format!("goal: potato{keys}"), row)));
        setup.seats[0].assist = Assist::chosen(hearts);
        let mut game = Match::new(setup.with_teams(teams).unwrap()).unwrap();
        game.advance(&Inputs::default(), Ticks(150));
        game
    };
    (1..50).map(started).find(|game| holder(game) == Some(Seat(0))).unwrap()
}

fn right() -> Input {
    Input::walking(Some(Direction::Right))
}

fn wait_for_the_bang(game: &mut Match) {
    let (_, left) = game.view(Seat(0)).potato().unwrap();
    game.advance(&Inputs::default(), left);
}

#[test]
fn a_keg_is_lit_after_a_wait_and_takes_its_carrier_out() {
    duel(
        &hall_with("goal: potato", "1...2"),
        "wait 149, expect potato.holder = null, wait 1, expect potato.holder != null, expect potato.ticks_left = 1050
         wait 1049, expect state = playing, wait 1, expect state = round_over, expect winner != draw",
    );
}

#[test]
fn every_seat_is_as_likely_to_get_the_first_keg() {
    let mut counts = [0; 3];
    for seed in 0..150 {
        let mut game = super::battle(seed, 3, on(&hall_with("goal: potato", "1.2.3")));
        press(&mut game, Input::default(), 150);
        counts[holder(&game).unwrap().index()] += 1;
    }
    assert!(counts.iter().all(|count| (35..=65).contains(count)), "{counts:?}");
}

#[test]
fn it_passes_by_touch_but_not_straight_back_and_whoever_passed_it_gets_the_knockout() {
    let mut game = lit("", "1.2#", &[1, 2], 0);
    press(&mut game, right(), 30);
    assert_eq!(holder(&game), Some(Seat(1)));
    press(&mut game, Input::default(), 80);
    assert_eq!(holder(&game), Some(Seat(1)));
    let mut stays = game.clone();
    press(&mut stays, Input::default(), 40);
    assert_eq!(holder(&stays), Some(Seat(0)));

    press(&mut game, Input::walking(Some(Direction::Left)), 40);
    wait_for_the_bang(&mut game);
    let out = Event::Killed { seat: Seat(1), cause: Cause::Keg { giver: Some(Seat(0)) } };
    assert!(game.world().last_events().any(|event| event == out));
}

#[test]
fn its_carrier_is_faster_and_passes_it_to_no_teammate() {
    let mut game = lit("", "1.2....3", &[1, 1, 2], 0);
    press(&mut game, right(), 50);
    assert_eq!((holder(&game), game.world().players[0].pos.x), (Some(Seat(0)), 400));
    press(&mut game, right(), 50);
    assert_eq!(holder(&game), Some(Seat(2)));
}

#[test]
fn a_heart_takes_the_bang_and_a_mount_does_not() {
    let mut game = lit("", "1#2", &[1, 2], 1);
    wait_for_the_bang(&mut game);
    assert_eq!((game.world().players[0].is_in(), game.world().players[0].hearts, holder(&game)), (true, 0, None));

    let mut game = lit("", "1p#2", &[1, 2], 0);
    press(&mut game, right(), 20);
    assert!(game.world().players[0].mount.is_some());
    wait_for_the_bang(&mut game);
    assert!(!game.world().players[0].is_in());
}

#[test]
fn fire_that_traps_its_carrier_sets_it_off_and_the_next_is_lit_while_they_ride_a_cart() {
    let mut game = lit(", revenge: on", "1#2#3", &[1, 2, 3], 0);
    press(&mut game, Input::bombing(), 1);
    press(&mut game, Input::default(), 120);
    assert_eq!((game.world().players[0].is_in(), holder(&game)), (false, None));
    press(&mut game, Input::default(), 150);
    assert!(game.world().players[0].cart.is_some());
    assert!(holder(&game).is_some_and(|seat| seat != Seat(0)));
}

#[test]
fn it_goes_out_with_a_carrier_whom_a_wall_crushes() {
    let mut game = lit(", time: 3", "1#.2#3", &[1, 2, 3], 0);
    press(&mut game, Input::default(), 41);
    assert_eq!((game.world().players[0].is_in(), holder(&game)), (false, None));
}

#[test]
fn no_bush_hides_its_carrier() {
    let mut game = lit("", "1y#2", &[1, 2], 0);
    press(&mut game, right(), 20);
    assert_eq!(game.view(Seat(1)).players().count(), 2);
}
