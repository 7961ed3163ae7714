//! A lesson stays out of the recording. `tests/controls/lessons.rs` plays them through.

use powderkeg_session::{Command, Gesture, Pace};
use powderkeg_sim::{Direction, Match, Setup};

use super::machine::{Machine, options};

/// Leaves a game of Classic for the first lesson, and is rewound once in that.
fn in_a_lesson() -> Machine {
    let mut machine = Machine::playing(Match::new(Setup::classic(1)).unwrap(), options("Ada", 0));
    machine.walk(Direction::Right, 25);
    machine.send(Command::Menu);
    machine.choose("Lessons");
    machine.choose("First steps");
    machine.press(Gesture::Bomb);
    machine.wait(200);
    assert_eq!(machine.session.frame().lesson.unwrap().pace, Pace::Stopped);
    machine.wait(200);
    machine
}

#[test]
fn a_session_that_ends_in_a_lesson_ends_the_replay_of_the_match_before_it() {
    let mut machine = in_a_lesson();
    machine.finish();
    assert_eq!((machine.sent.starts, machine.sent.inputs.len()), (1, 25));
    assert_eq!(machine.session.ending().unwrap().hash, machine.sent.replayed.as_ref().map(Match::hash));
}

#[test]
fn the_match_after_a_lesson_is_recorded_from_its_start() {
    let mut machine = in_a_lesson();
    machine.send(Command::SaveReplay);
    assert_eq!(machine.session.frame().notice.as_deref(), Some("A lesson has no replay"));
    machine.send(Command::Menu);
    machine.choose("Classic");
    machine.walk(Direction::Down, 70);
    assert_eq!(machine.sent.starts, 2);
    assert_eq!(machine.sent.replayed.as_ref().unwrap().hash(), machine.game().hash());
}
