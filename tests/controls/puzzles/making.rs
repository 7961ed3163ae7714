//! Making a puzzle in the editor, or of a knockout.

use powderkeg_session::ui::Widget;
use powderkeg_session::{Command, Platform, Stroke};
use powderkeg_sim::puzzle::{Attempt, Puzzle, Task};

use super::*;
use crate::controls::desk::Hand;
use crate::controls::low_screens::faults;
use crate::controls::reviews::{battle, knocked_out};

impl Desk {
    /// Waits for the proof, and returns what the page then says.
    fn wait_for_proof(&mut self) -> String {
        assert!((0..20_000).any(|_| {
            self.wait(1);
            !self.words().contains("Looking")
        }));
        self.words()
    }

    fn step(&mut self, label: &str, steps: i32) {
        (0..steps.abs()).for_each(|_| self.send(Command::Click(self.control(label).action, steps.signum())));
    }
}

#[test]
fn a_map_is_made_a_puzzle_proved_saved_beside_the_map_and_played() {
    const MAP: &str = "name: Corner\ntime: 60\n\n#######\n#1....#\n#.#.#.#\n#.....#\n#######\n";
    let mut desk = Desk::editing(MAP);
    desk.choose(&["Menu", "Make it a puzzle"]);
    desk.step("Bombs", -1);
    desk.shot("puzzle_editor");
    desk.choose(&["Light bombs"]);
    for (cell, range) in [(Tile::new(5, 1), 2), (Tile::new(1, 3), 0)] {
        desk.send(Command::Stroke(Stroke::Begin { cell, erases: false }));
        desk.send(Command::Stroke(Stroke::End));
        desk.step("Fuse", -5);
        desk.step("Range", range);
        desk.shot("puzzle_lit_bomb");
        desk.choose(&["Done"]);
    }
    desk.choose(&["Prove"]);
    assert!(desk.wait_for_proof().contains("Fewest moves: 3"), "{}", desk.words());
    desk.shot("puzzle_proved");
    desk.choose(&["Save", "Play"]);
    let saved = desk.saved_text("puzzles/Corner.puzzle");
    assert_eq!(Puzzle::parse(&saved).unwrap().lit, Puzzle::parse(CORNER).unwrap().lit);
    assert_eq!(desk.saved_text("maps/yard.map"), MAP);
    desk.solve(With::Keys);
    assert_eq!((desk.screen(), &*desk.notice()), ("editor", "You have solved it"));
    assert!(desk.stored().profiles.chosen().is_blank());
}

#[test]
fn a_proof_lasts_until_the_position_changes_and_a_failed_one_says_why() {
    let mut desk = Desk::new();
    desk.by_the_menu(&["Puzzles", "Your own", "New puzzle", "Prove"]);
    assert!(desk.wait_for_proof().contains("Proved"));
    desk.choose(&["Menu", "Name and settings", "Theme", "Back", "Back to the map"]);
    assert!(desk.text().contains("solution:"));
    desk.send(Command::Stroke(Stroke::Hover(Tile::new(1, 2))));
    desk.send(Command::Type('#'));
    assert!(!desk.text().contains("solution:"));
    desk.choose(&["Prove"]);
    assert!(desk.wait_for_proof().contains("waiting wins"));
    desk.choose(&["Undo"]);
    assert!(desk.words().contains("Proved"));
    desk.send(Command::Stroke(Stroke::Hover(Tile::new(2, 1))));
    desk.send(Command::Type('#'));
    desk.choose(&["Prove"]);
    assert!(desk.wait_for_proof().contains("no moves win"));
}

#[test]
fn a_trap_is_proved_over_many_frames_against_the_real_rival() {
    let mut desk = Desk::on_a_phone();
    desk.put("puzzles/a.puzzle", "puzzle: 1\ntask: escape\n\n#########\n#2....1.#\n######.##\n######..#\n#########\n");
    desk.by_the_menu(&["Puzzles", "Your own", "Edit", "Menu", "Task and bombs"]);
    desk.step("Task", 1);
    desk.step("Bombs", 1);
    desk.shot("puzzle_editor_trap");
    desk.choose(&["Prove it"]);
    assert!(desk.words().contains("Looking"));
    assert!(desk.wait_for_proof().contains("Proved"), "{}", desk.words());
    desk.shot("puzzle_proved_trap");
    let puzzle = Puzzle::parse(&desk.text()).unwrap();
    assert!(puzzle.task == Task::Trap && Attempt::of(&puzzle).unwrap().is_won_by(&puzzle.solution));
    desk.choose(&["Play"]);
    desk.shot("puzzle_trap");
    desk.solve(With::Touch);
}

#[test]
fn a_bomb_is_lit_and_taken_away_by_keys_and_by_a_pad() {
    let bombs = |desk: &Desk| desk.page().widgets.iter().filter(|it| matches!(it, Widget::Bomb { .. })).count();
    for hand in [Hand::Keys, Hand::Pad] {
        let mut desk = Desk::new();
        desk.by_the_menu(&["Puzzles", "Your own", "New puzzle"]);
        if hand == Hand::Keys {
            desk.tap("Tab")
        } else {
            desk.press(0, PadButton::Item)
        }
        ["Menu", "Task and bombs", "Light bombs"].into_iter().for_each(|label| hand.choose(&mut desk, label));
        desk.tap("Right Right Down");
        for (label, count) in [("Done", 2), ("Take it away", 1)] {
            hand.press(&mut desk, "Enter");
            assert_eq!(desk.screen(), "lit_bomb");
            hand.choose(&mut desk, label);
            assert_eq!(bombs(&desk), count);
        }
    }
}

#[test]
fn a_knockout_becomes_one_proved_escape_however_often_it_is_asked_for() {
    let mut desk = knocked_out(Desk::on_a_phone(), Platform::Phone, battle(1));
    desk.tap("Backspace");
    desk.wait(200);
    assert_eq!(faults(&desk, "puzzle_why"), [""; 0]);
    for then in ["Back", "Play it"] {
        desk.choose(&["Puzzle"]);
        assert!(desk.wait_for_proof().contains("It is proved"), "{}", desk.words());
        assert_eq!(faults(&desk, "puzzle_knockout"), [""; 0]);
        desk.choose(&[then]);
    }
    assert_eq!((desk.screen(), faults(&desk, "end_match")), ("end_match", vec![]));
    desk.choose(&["Keep it"]);
    assert_eq!((desk.screen(), desk.game().world().players.len()), ("knockout_puzzle", 4));
    desk.choose(&["Play it", "End it and play"]);
    assert_eq!(desk.stored().own_files.puzzles.len(), 1);
    let puzzle = Puzzle::parse(&desk.saved_text("puzzles/Knockout.puzzle")).unwrap();
    assert!(puzzle.task == Task::Escape && !Attempt::of(&puzzle).unwrap().is_won_by(&[]));
    desk.shot("puzzle_of_knockout");
    desk.solve(With::Touch);
    assert!(desk.words().contains("Only the game's puzzles pay"));
}
