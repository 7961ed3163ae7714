//! Time, moves, undo and retry.

use powderkeg_evidence::replay::{WriteRecord, Writer, read_tape};
use powderkeg_input::{Key, PadEvent, RawEvent, Translator};
use powderkeg_session::{CloseReason, Command, Config, Platform, Record, SavedData, Session};
use powderkeg_sim::puzzle::sets::SETS;
use powderkeg_sim::puzzle::{Puzzle, WAIT};
use powderkeg_sim::{Match, Ticks};

use super::*;
use crate::harness::Sandbox;

#[test]
fn time_stands_still_until_a_tap_moves_exactly_one_tile() {
    for with in EACH_WAY {
        let mut desk = with.playing(CORNER);
        desk.wait(600);
        assert_eq!(desk.game().tick(), Ticks(0));
        desk.shot(&format!("puzzle_start_{with:?}"));
        with.make_all(&mut desk, "up bomb");
        assert_eq!((desk.game().tick(), desk.puzzle().undos), (Ticks(0), 0), "a press that does nothing costs nothing");
        with.make_all(&mut desk, "right");
        desk.wait(600);
        assert_eq!((desk.game().world().player(PLAYER).pos, desk.game().tick()), (Tile::new(2, 1).centre(), WAIT));
        with.make_all(&mut desk, "wait");
        assert_eq!(desk.game().tick(), WAIT + WAIT);
    }
}

#[test]
fn undo_takes_back_one_move_a_knockout_or_a_retry() {
    for with in EACH_WAY {
        let mut desk = with.playing(CORNER);
        with.make_all(&mut desk, "right");
        let after_one = desk.game().hash();
        with.make_all(&mut desk, "right right wait");
        desk.wait(200);
        assert_eq!((desk.game().phase(), desk.screen()), (Phase::GameOver, "play"));
        desk.shot(&format!("puzzle_lost_{with:?}"));
        (0..3).for_each(|_| with.press(&mut desk, PuzzleButton::Undo));
        assert_eq!(desk.game().hash(), after_one);
        with.press(&mut desk, PuzzleButton::Retry);
        assert_eq!(desk.game().tick(), Ticks(0));
        with.press(&mut desk, PuzzleButton::Undo);
        assert_eq!(desk.game().hash(), after_one);
        with.make_all(&mut desk, "right down wait");
        desk.wait(60);
        assert_eq!(desk.screen(), "puzzle_done", "one wait is enough once waiting wins");
    }
}

#[test]
fn quick_taps_all_count_and_a_held_key_walks_on_until_a_wall_stops_time() {
    let slow = CORNER.replace("fuse 70", "fuse 600");
    let mut desk = With::Keys.playing(&slow);
    desk.tap("Right Right Down");
    desk.wait_until_still();
    assert_eq!((desk.tile(), desk.puzzle().undos), (Tile::new(3, 2), 3));
    let right = Key::named("Right").unwrap();
    for (frames, x) in [(22, 2), (30, 3), (900, 5)] {
        desk.tap("R");
        desk.event(RawEvent::KeyDown(right));
        desk.wait(frames);
        desk.event(RawEvent::KeyUp(right));
        desk.wait(60);
        assert_eq!((desk.tile().x, desk.game().tick().0), (x.min(4), WAIT.0 * (x.min(4) - 1) as u32));
    }
}

#[test]
fn a_held_wait_key_goes_on_waiting_and_a_wavering_stick_makes_one_step() {
    let mut desk = With::Keys.playing(&CORNER.replace("fuse 70", "fuse 600"));
    for _ in 0..15 {
        [RawEvent::KeyDown(Key::named("X").unwrap()), RawEvent::Letter('x')].into_iter().for_each(|it| desk.event(it));
        desk.wait(2);
    }
    desk.wait(100);
    assert_eq!(desk.game().tick(), WAIT + WAIT);
    for (x, y) in [(1.0, 0.0), (0.1, 1.0), (1.0, 0.0), (0.0, 0.0)] {
        desk.pad(0, PadEvent::Stick(x, y));
        desk.wait(2);
    }
    desk.wait(100);
    assert_eq!(desk.tile(), Tile::new(2, 1));
}

#[test]
fn every_shipped_puzzle_is_won_by_tapping_its_moves_at_leisure() {
    let mut desk = Desk::new();
    for (set, index) in SETS.iter().flat_map(|set| (0..set.puzzles.len()).map(move |index| (set, index))) {
        let config = Config { saves: false, ..Config::for_person(Platform::Desktop) };
        desk.session = Session::new(config, SavedData::default()).playing(Match::new(set.setup(index)).unwrap());
        assert_eq!(desk.puzzle().id, set.id(index));
        desk.solve(With::Keys);
        assert_eq!(desk.screen(), "puzzle_done");
    }
}

#[test]
fn under_a_script_every_frame_ticks() {
    let game = Match::new(SETS[0].setup(0)).unwrap();
    let mut session = Session::new(Config::default(), SavedData::default()).playing(game);
    assert!((0..5).all(|_| session.advance(&mut Vec::new())));
}

#[test]
fn the_recording_of_a_puzzle_with_undos_verifies_and_ends_in_the_win() {
    let game = Match::new(Puzzle::parse(CORNER).unwrap().setup()).unwrap();
    let mut session = Session::new(Config::for_person(Platform::Desktop), SavedData::default()).playing(game);
    let mut records = Vec::new();
    session.open(&mut records);
    for key in ["Down", "X", "X", "X", "Z", "R", "Right", "Right", "Right", "Z", "Down", "X"] {
        let mut translator = Translator::default();
        let events = [RawEvent::KeyDown(Key::named(key).unwrap()), RawEvent::KeyUp(Key::named(key).unwrap())];
        events.into_iter().flat_map(|it| translator.translate(it)).for_each(|it| session.handle(it, &mut records));
        (0..100).for_each(|_| _ = session.advance(&mut records));
    }
    session.handle(Command::Close(CloseReason::Quit), &mut records);
    records.push(Record::End(session.ending().unwrap().into()));
    let mut writer = Writer::new(Vec::new());
    records.iter().for_each(|record| writer.write(record).unwrap());
    let sandbox = Sandbox::new();
    sandbox.write("undone.replay", std::str::from_utf8(writer.get_ref()).unwrap());
    assert!(sandbox.command("replay undone.replay --verify").output().unwrap().status.success());
    let tape = read_tape(writer.get_ref().as_slice()).unwrap().surveyed();
    assert_eq!(tape.outline().result, "Solved");
}
