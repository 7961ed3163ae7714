//! Hints and the solution.

use super::*;

#[test]
fn a_hint_points_at_the_next_move_and_says_to_undo_where_nothing_wins() {
    for with in EACH_WAY {
        let mut desk = with.playing(CORNER);
        with.make_all(&mut desk, "right right");
        with.press(&mut desk, PuzzleButton::Hint);
        assert_eq!(
            (desk.puzzle().note.map(|it| it.to_string()).as_deref(), desk.puzzle().mark),
            (Some("Hint: go down."), Some(Tile::new(3, 2)))
        );
        desk.shot(&format!("puzzle_hint_{with:?}"));
        with.make_all(&mut desk, "left");
        assert_eq!(desk.puzzle().note, None);
        with.press(&mut desk, PuzzleButton::Hint);
        assert_eq!(
            desk.puzzle().note.map(|it| it.to_string()).as_deref(),
            Some("There is no way to win from here. Undo.")
        );
        with.press(&mut desk, PuzzleButton::Solution);
        assert_eq!(desk.game().phase(), Phase::Won, "the solution goes back to where it can win");
    }
}

#[test]
fn hints_lead_to_a_win_from_off_the_stored_line_and_past_a_wrong_solution() {
    let slow = CORNER.replace("fuse 70", "fuse 130");
    for (text, detour) in [(slow.clone(), "down"), (slow.replace("right 2, down", "down"), "")] {
        let mut desk = With::Keys.playing(&text);
        With::Keys.make_all(&mut desk, detour);
        for _ in 0..8 {
            if !desk.game().is_over() {
                With::Keys.press(&mut desk, PuzzleButton::Hint);
                let note = desk.puzzle().note.unwrap().to_string();
                let word = note.trim_end_matches('.').rsplit(' ').next().unwrap();
                With::Keys.make_all(&mut desk, word);
            }
        }
        desk.wait(60);
        assert_eq!(desk.screen(), "puzzle_done");
    }
}

#[test]
fn a_win_counts_only_if_the_solution_has_played_none_of_it() {
    let mut desk = Desk::new();
    desk.by_the_menu(&["Puzzles", "Way out", "1"]);
    With::Keys.press(&mut desk, PuzzleButton::Solution);
    desk.wait(300);
    desk.shot("puzzle_watched");
    assert_eq!((desk.game().phase(), desk.screen()), (Phase::Won, "play"));
    assert!(desk.stored().profiles.chosen().is_blank());
    With::Keys.press(&mut desk, PuzzleButton::Undo);
    assert_eq!(desk.game().tick().0, 0, "undo goes back to before the solution, and not to its last move");
    desk.solve(With::Keys);
    assert_eq!(desk.stored().profiles.chosen().gold, 3);
}

#[test]
fn a_puzzle_that_nothing_wins_says_so() {
    let mut desk = With::Keys.playing(&CORNER.replace("fuse 70", "fuse 10"));
    for button in [PuzzleButton::Hint, PuzzleButton::Solution] {
        With::Keys.press(&mut desk, button);
        assert_eq!(desk.puzzle().note.map(|it| it.to_string()).as_deref(), Some("No solution has been found."));
    }
}

#[test]
fn a_pad_retries_in_one_press_while_its_item_button_is_needed() {
    let mut desk = With::Pad.playing(&CORNER.replace("task:", "player: shield\ntask:"));
    With::Pad.make_all(&mut desk, "right");
    assert!(desk.game().world().player(PLAYER).item.is_some());
    With::Pad.press(&mut desk, PuzzleButton::Retry);
    assert_eq!(desk.game().tick().0, 0);
}
