//! Classes play as the tuning table says, whatever its numbers are.

use powderkeg_sim::content::Stats;
use powderkeg_sim::setup::{BattleRules, MapSource, Rules, SeatSetup};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::world::Player;
use powderkeg_sim::{Direction, Match, Setup};

use crate::games::{Stride, play};

/// The first seat, after it has walked right for some ticks along `row`.
fn walked(class: &str, keys: &str, row: &str, ticks: u32) -> Player {
    let walls = "#".repeat(row.len() - 1);
    let map = MapSource { origin: "test".to_owned(), text: format!("{keys}\n{row}\n#{walls}\n2{walls}") };
    let seats = vec![SeatSetup { class: class.to_owned(), ..SeatSetup::numbered(0) }, SeatSetup::numbered(1)];
    let rules = Rules::Battle(BattleRules { map: Some(map), ..BattleRules::default() });
    let mut game = Match::new(Setup::new(1, rules, seats)).unwrap();
    play(&mut game, &[Stride { direction: Some(Direction::Right), bomb: false, ticks }]);
    game.world().players[0]
}

#[test]
fn the_pawn_is_the_default_with_speed_5_one_bomb_and_range_2() {
    assert_eq!(SeatSetup::numbered(0).class, "pawn");
    assert_eq!(
        walked("pawn", "", "1..", 0).stats,
        Stats { speed: 5, bombs: 1, range: 2, kick: false, pierce: false, hand: None }
    );
}

#[test]
fn each_class_starts_with_its_own_stats_and_item() {
    for class in &Tuning::current().classes {
        let player = walked(&class.slug, "", "1..", 10);
        assert_eq!((player.stats, player.item), (class.start, class.item), "{}", class.slug);
        assert_eq!(player.pos.x, 10 * i32::from(class.start.speed), "{}", class.slug);
    }
}

#[test]
fn no_two_of_the_five_classes_start_alike() {
    let starts = ["pawn", "warrior", "archer", "lancer", "monk"].map(|slug| walked(slug, "", "1..", 0));
    for (index, one) in starts.iter().enumerate() {
        assert!(starts[..index].iter().all(|other| (other.stats, other.item) != (one.stats, one.item)), "{one:?}");
    }
}

#[test]
fn pickups_raise_each_class_to_its_caps_and_the_pawns_are_highest() {
    for class in &Tuning::current().classes {
        let Stats { speed, bombs, range, .. } = walked(&class.slug, "", &format!("1{}", "zbf".repeat(10)), 1000).stats;
        assert_eq!((speed, bombs, range), (class.most.speed, class.most.bombs, class.most.range), "{}", class.slug);
        assert_eq!((speed, bombs, range) == (10, 8, 8), class.slug == "pawn", "{}", class.slug);
    }
}

#[test]
fn a_maps_keys_replace_every_classs_numbers() {
    for class in &Tuning::current().classes {
        let stats = walked(&class.slug, "speed: 7\nbombs: 3\nrange: 4", "1..", 0).stats;
        assert_eq!(stats, Stats { speed: 7, bombs: 3, range: 4, ..class.start }, "{}", class.slug);
    }
}
