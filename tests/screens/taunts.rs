//! The item button with nothing to use.

use powderkeg_sim::Direction::Right;
use powderkeg_sim::setup::{BattleRules, Preset, Rules, SeatSetup};
use powderkeg_sim::world::Event;
use powderkeg_sim::{Input, Match, Seat, Setup, Skill};

use super::scene::{Scene, at_seats};

const YARD: &str = "1.....2\n.......\n.......";

pub(super) fn item_press() -> Input {
    let mut input = Input::default();
    input.item = true;
    input
}

fn taunts_heard(scene: &Scene) -> usize {
    scene.sounds(at_seats(&[1])).iter().filter(|&sound| sound == "Taunt").count()
}

#[test]
fn a_taunt_changes_neither_the_hash_nor_a_view() {
    let start = Scene::on(YARD, &[1, 2]).wait(10);
    let (taunted, still) = (start.clone().give(0, item_press(), 1), start.wait(1));
    assert_eq!(taunts_heard(&taunted), 1);
    assert_eq!(taunted.game().hash(), still.game().hash());
    assert_eq!(taunted.game().view(Seat(1)).events().count(), 0);
}

#[test]
fn mashing_taunts_once_a_second() {
    assert_eq!(taunts_heard(&Scene::on(YARD, &[1, 2]).give(0, item_press(), 180)), 3);
}

#[test]
fn a_double_press_for_an_item_is_no_taunt_and_nor_is_a_press_in_a_bubble() {
    let shielded = Scene::on("1h....2\n.......\n.......", &[1, 2]).walk(0, Right, 20).give(0, item_press(), 30);
    let trapped = Scene::on(YARD, &[1, 2]).bomb(0).wait(200).give(0, item_press(), 30);
    assert_eq!([shielded, trapped].each_ref().map(taunts_heard), [0, 0]);
}

#[test]
fn an_item_that_would_do_nothing_is_kept_and_its_holder_taunts() {
    let scene = Scene::on("1n....2\n.......\n.......", &[1, 2]).walk(0, Right, 20).give(0, item_press(), 1);
    assert_eq!((taunts_heard(&scene), scene.game().world().players[0].item.is_some()), (1, true));
}

#[test]
fn an_opponent_neither_sees_nor_hears_a_taunt_in_a_bush() {
    let hidden = Scene::on("1y....2\n.#.#.#.\n.......", &[1, 2]).wait(120).walk(0, Right, 20);
    let (taunted, still) = (hidden.clone().give(0, item_press(), 40), hidden.wait(40));
    assert!(taunted.pictures(40, at_seats(&[1])) == still.pictures(40, at_seats(&[1])));
    assert_eq!(taunts_heard(&taunted), 0);
    assert!(taunted.sounds(at_seats(&[0])) != still.sounds(at_seats(&[0])));
}

#[test]
fn bots_press_the_item_button_only_to_use_an_item() {
    let class = |seat: usize| if seat < 4 { "monk" } else { "pawn" }.to_owned();
    let bot = |seat| SeatSetup { bot: Some(Skill::Hard), class: class(seat), ..SeatSetup::numbered(seat) };
    let rules = Rules::Battle(BattleRules { preset: Preset::Chaos, ..BattleRules::default() });
    let game = Match::new(Setup::new(1, rules, (0..8).map(bot).collect())).unwrap();
    let mut session = powderkeg_session::Session::new(Default::default(), Default::default()).playing(game);
    let mut events = Vec::new();
    for _ in 0..3600 {
        session.advance(&mut Vec::new());
        events.extend(session.game_in_play().unwrap().world().last_events());
    }
    assert!(events.iter().any(|event| matches!(event, Event::ItemUsed { .. })));
    assert!(!events.iter().any(|event| matches!(event, Event::Taunted { .. })));
}
