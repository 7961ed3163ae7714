//! The news, the slow motion, the awards, the evening's tally and the hurry, on one machine.

use powderkeg_session::ceremony::{FastForwardPrompt, News, awards};
use powderkeg_session::{Command, Gesture};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::battle::{BattleTally, RESULT};
use powderkeg_sim::setup::{BattleRules, Rules};
use powderkeg_sim::world::{Cause, Life};
use powderkeg_sim::{Direction, Match, Seat};

use crate::machine::{Machine, Options, battle, cells_with_bots, options, source, start};

/// A bomb at the first start reaches the second, and its owner can walk away down the side.
const AMBUSH: &str = "1.2\n.##\n...";

fn run_until(machine: &mut Machine, is_done: impl Fn(&Machine) -> bool) -> u32 {
    (0..5000).find(|_| is_done(machine) || (machine.wait(1), false).1).expect("it happens in time")
}

fn ambush(game: Match) -> Machine {
    let mut ada = Machine::playing(game, Options::default());
    ada.press(Gesture::Bomb);
    ada.walk(Direction::Down, 40);
    ada.walk(Direction::Right, 30);
    ada
}

fn round_won_by_ambush() -> Machine {
    let mut ada = ambush(battle(&format!("range: 2\n{AMBUSH}"), 2));
    run_until(&mut ada, |it| it.game().phase() == Phase::RoundOver);
    ada
}

fn by_first_seat(seat: u8) -> News {
    News::Out(Seat(seat), Cause::Fire { owner: Some(Seat(0)) })
}

#[test]
fn knockouts_in_one_tick_are_told_in_turn_and_then_no_more() {
    let map = Some(source("range: 3\n123#4\n.####\n...##"));
    let mut ada = ambush(start(Rules::Battle(BattleRules { map, ..BattleRules::default() }), 4));
    let mut told: Vec<Option<News>> = (0..900).map(|_| (ada.wait(1), News::of(&ada.game())).1).collect();
    told.dedup();
    assert_eq!(told, [None, Some(by_first_seat(1)), Some(by_first_seat(2)), None]);
}

#[test]
fn the_slow_motion_of_a_round_of_ball_shows_its_last_goal() {
    let pitch = battle("goal: ball\ntime: 10\n........2\n.........\n..1......\n.........\n.........", 2);
    let mut ada = Machine::playing(pitch, Options::default());
    ada.walk(Direction::Right, 110);
    run_until(&mut ada, |it| it.ceremony().slow_motion.is_some());
    assert_eq!(ada.ceremony().slow_motion.unwrap().news, News::Scored(Some(Seat(0))));
}

#[test]
fn the_slow_motion_shows_the_fire_that_made_the_bubble_and_fits_inside_the_pause() {
    let mut ada = round_won_by_ambush();
    let pause: Vec<_> = (0..RESULT.0).map(|_| (ada.ceremony().slow_motion, ada.wait(1)).0).collect();
    assert_eq!(ada.game().standing().level, 2);
    assert!(pause[0].is_none() && pause[120..].iter().all(Option::is_none) && ada.ceremony().slow_motion.is_none());

    let shown: Vec<_> = pause.into_iter().flatten().collect();
    let (first, last) = (&shown[0].game, &shown[shown.len() - 1].game);
    assert!(matches!(first.world().player(Seat(1)).life, Life::Alive));
    assert!(matches!(last.world().player(Seat(1)).life, Life::Trapped { .. }));
    assert!(shown.len() as u32 > 2 * (last.tick() - first.tick()).0, "it is at less than half speed");
    assert!(shown.iter().all(|it| it.news == by_first_seat(1)));
}

#[test]
fn a_button_skips_the_slow_motion_once_it_has_begun_and_the_match_is_the_same() {
    let mut watched = round_won_by_ambush();
    watched.wait(300);
    let device = watched.device;
    for button in [Command::Confirm, Command::Player(device, Gesture::Bomb), Command::Player(device, Gesture::Item)] {
        let mut ada = round_won_by_ambush();
        ada.send(button.clone());
        ada.wait(40);
        assert!(ada.ceremony().slow_motion.is_some());
        ada.send(button);
        assert!(ada.ceremony().slow_motion.is_none());
        ada.wait(260);
        assert_eq!(ada.game().hash(), watched.game().hash());
    }
}

#[test]
fn a_round_with_no_knockout_has_no_slow_motion() {
    let mut ada = Machine::playing(battle(&format!("goal: paint\ntime: 10\n{AMBUSH}"), 2), Options::default());
    run_until(&mut ada, |it| it.game().phase() == Phase::RoundOver);
    ada.wait(60);
    assert!(ada.ceremony().slow_motion.is_none());
}

#[test]
fn an_award_needs_one_leader_and_everyone_gets_a_first_before_anyone_a_second() {
    let star =
        BattleTally { knockouts: 3, rescues: 1, comebacks: 1, self_knockouts: 1, pickups: 9, ..BattleTally::default() };
    let digger = BattleTally { blocks: 30, pickups: 9, ..BattleTally::default() };
    let given: Vec<_> = awards(&[star, digger]).into_iter().map(|it| (it.seat.0, it.reason.to_string())).collect();
    let expected = [(0, "3 knockouts"), (1, "30 blocks"), (0, "1 comeback"), (0, "1 rescue")];
    assert_eq!(given, expected.map(|(seat, reason)| (seat, reason.to_owned())));
    assert_eq!(awards(&[digger, digger]), []);
}

#[test]
fn the_evening_counts_each_finished_match_once_through_rematches_and_the_lobby() {
    let mut ada = Machine::playing(battle(AMBUSH, 1), Options::default());
    let bo = powderkeg_session::Device::Script(1);
    let lose = |machine: &mut Machine, loser| {
        run_until(machine, |it| it.game().phase() == Phase::Playing);
        machine.send(Command::Player(loser, Gesture::Bomb));
        run_until(machine, |it| it.game().is_settled());
        machine.ceremony().matches_won.0[..2].to_vec()
    };
    ada.send(Command::Menu);
    ada.choose("Battle");
    ada.send(Command::Player(bo, Gesture::Bomb));
    ["Wins", "Wins", "Wins", "Wins", "Start"].into_iter().for_each(|label| ada.choose(label));
    assert_eq!(lose(&mut ada, bo), [1, 0]);
    ada.send(Command::Restart);
    ada.wait(30);
    [Command::Pause, Command::Restart].into_iter().for_each(|command| ada.send(command));
    assert_eq!(lose(&mut ada, bo), [2, 0]);

    ada.send(Command::Confirm);
    assert!(ada.shows("wins tonight"));
    ada.choose("Start");
    let own = ada.device;
    assert_eq!(lose(&mut ada, own), [2, 1]);
}

fn out_among_bots(keys: &str, options: Options) -> Machine {
    let mut ada = Machine::playing(cells_with_bots(1, keys), options);
    ada.press(Gesture::Bomb);
    ada.wait(300);
    ada.press(Gesture::Item);
    assert_eq!((ticks_in(&mut ada, 200), ada.game().world().player(Seat(0)).is_in()), (200, false));
    ada
}

fn ticks_in(machine: &mut Machine, frames: u32) -> u32 {
    let before = machine.game().tick();
    machine.wait(frames);
    (machine.game().tick() - before).0
}

#[test]
fn the_item_button_hurries_a_round_of_bots_until_it_is_pressed_again() {
    for keys in ["revenge: off", "revenge: on"] {
        let mut ada = out_among_bots(keys, options("Ada", 0));
        assert_eq!(ada.ceremony().fast_forward, Some(FastForwardPrompt::Offered));
        ada.press(Gesture::Item);
        assert_eq!((ticks_in(&mut ada, 10), ada.ceremony().fast_forward), (40, Some(FastForwardPrompt::On)));
        ada.press(Gesture::Item);
        assert_eq!((ticks_in(&mut ada, 10), ada.ceremony().fast_forward), (10, Some(FastForwardPrompt::Offered)));
    }
}

#[test]
fn a_hurry_ends_with_the_round_and_changes_none_of_its_ticks() {
    let [mut hurried, mut patient] = [(); 2].map(|()| out_among_bots("", options("Ada", 0)));
    hurried.press(Gesture::Item);
    let frames = [&mut hurried, &mut patient].map(|it| run_until(it, |it| it.game().phase() == Phase::RoundOver));
    assert_eq!(frames[0], frames[1].div_ceil(4));
    assert_eq!([ticks_in(&mut hurried, 200), ticks_in(&mut patient, 200)], [200; 2]);
    assert_eq!(hurried.sent.replayed.as_ref().map(Match::hash), Some(patient.game().hash()));
}

#[test]
fn a_script_is_not_hurried_and_nor_is_a_round_in_which_the_dead_come_back() {
    let mut script = out_among_bots("", Options::default());
    script.press(Gesture::Item);
    assert_eq!((ticks_in(&mut script, 10), script.ceremony().fast_forward), (10, None));

    let mut ada = Machine::playing(cells_with_bots(1, "goal: paint"), options("Ada", 0));
    ada.press(Gesture::Bomb);
    assert!((0..600).all(|_| (ada.wait(1), ada.ceremony().fast_forward).1.is_none()));
}
