//! Each round, stage and level is saved as it ends, and nothing is paid twice.

use std::sync::Arc;

use powderkeg_session::profile::HighScore;
use powderkeg_session::{Command, Config, Gesture, Tape, TapeEntry};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::Rules;
use powderkeg_sim::{Direction, Match, Setup};

use crate::machine::{Machine, Options, QUICK_STAGE, battle, campaign, options, source, start};

fn ada_plays(game: Match) -> Machine {
    Machine::playing(game, options("Ada", 0))
}

#[test]
fn each_stage_is_saved_in_the_tick_that_it_ends() {
    let mut ada = ada_plays(campaign(&[QUICK_STAGE; 2]));
    for (gold, cleared) in [(1, 1), (3, 2)] {
        ada.raid(1);
        assert_eq!((ada.saved().gold, ada.saved().campaigns["Trial"].cleared), (gold, cleared));
        ada.wait(300);
    }
    assert_eq!(ada.finish().gold, 3);
}

#[test]
fn gold_from_a_stage_that_is_left_is_paid_and_a_restart_earns_afresh() {
    let mut ada = ada_plays(campaign(&["1..#g\n#####\n#####"]));
    ada.walk(Direction::Right, 240);
    ada.send(Command::Pause);
    ada.choose("Restart");
    assert_eq!(ada.saved().gold, 2);
    ada.walk(Direction::Right, 240);
    assert_eq!((ada.finish().gold, ada.saved().campaigns.len()), (4, 0));
}

#[test]
fn a_battle_pays_each_round_and_counts_once_when_it_is_decided() {
    let mut ada = ada_plays(battle("1....2\n######\n######", 2));
    // The starts change places in each round.
    for (way, expected) in [(Direction::Right, (3, 0, 0)), (Direction::Left, (7, 1, 1))] {
        ada.walk(way, 60);
        ada.press(Gesture::Bomb);
        ada.walk(way.opposite(), 60);
        while ada.game().phase() == Phase::Playing {
            assert!(ada.game().tick().0 < 3600, "the round does not end");
            ada.wait(1);
        }
        assert_eq!((ada.saved().gold, ada.saved().battles_played, ada.saved().battles_won), expected);
        ada.wait(180);
    }
    let saved = ada.saved();
    assert_eq!(ada.finish(), saved);
}

#[test]
fn a_lost_battle_is_counted_and_pays_the_wage() {
    let mut ada = ada_plays(battle("1#...2\n######\n######", 1));
    ada.raid(900);
    let profile = ada.finish();
    assert_eq!((profile.gold, profile.battles_played, profile.battles_won), (3, 1, 0));
}

#[test]
fn a_game_of_classic_is_saved_at_each_level_and_keeps_one_place_among_the_best() {
    let mut ada = ada_plays(start(Rules::Classic { map: Some(source("1..x\n####\n####")), skipped_levels: 0 }, 1));
    ada.walk(Direction::Right, 60);
    assert_eq!(ada.saved().classic, [HighScore { score: 500, level: 1, is_assisted: false }]);
    ada.send(Command::Confirm);
    ada.wait(1);
    let profile = ada.finish();
    assert_eq!((profile.gold, profile.classic), (1, vec![HighScore { score: 500, level: 2, is_assisted: false }]));
}

#[test]
fn the_score_to_beat_is_that_of_earlier_games() {
    let mut ada = ada_plays(start(Rules::Classic { map: Some(source("1..x\n####\n####")), skipped_levels: 0 }, 1));
    for best in [0, 500] {
        ada.walk(Direction::Right, 60);
        assert_eq!(ada.game().standing().score, 500);
        assert_eq!(ada.session.frame().best_score.map(|best| best.score), Some(best));
        ada.wait(120);
        ada.send(Command::Restart);
    }
}

#[test]
fn a_game_of_classic_that_skips_levels_sets_no_record_and_earns_only_the_wage() {
    let mut ada = ada_plays(start(Rules::Classic { map: Some(source("1..x\n####\n####")), skipped_levels: 4 }, 1));
    ada.walk(Direction::Right, 60);
    assert_eq!((ada.game().standing().level, ada.game().standing().score), (5, 500));
    let profile = ada.finish();
    assert_eq!((profile.gold, profile.classic), (1, vec![]));
}

#[test]
fn a_script_earns_nothing_even_in_a_named_seat() {
    let mut setup = Setup::clone(campaign(&[QUICK_STAGE]).setup());
    setup.seats[0].name = Some("Ada".to_owned());
    let mut script =
        Machine::playing(Match::new(setup).unwrap(), Options { config: Config::default(), ..options("Ada", 0) });
    script.raid(100);
    assert_eq!((script.game().phase(), script.finish().gold), (Phase::Won, 0));
    assert_eq!((script.saved().career, script.session.frame().feat), Default::default());
}

#[test]
fn a_watched_replay_earns_nothing() {
    let mut played = ada_plays(campaign(&[QUICK_STAGE]));
    let mut tape = Tape::new(played.game());
    played.raid(10);
    for (tick, &inputs) in (0..).zip(&played.sent.inputs) {
        tape.push(tick, TapeEntry::Inputs(inputs));
        tape.extend_to(tick + 1);
    }
    let mut watching = ada_plays(campaign(&[QUICK_STAGE]));
    watching.send(Command::Menu);
    watching.choose("Replays");
    watching.send(Command::Watch(Arc::new(tape)));
    watching.press(Gesture::Hold(Direction::Up));
    watching.wait(100);
    assert_eq!((watching.game().phase(), watching.finish().gold), (Phase::Won, 0));
}
