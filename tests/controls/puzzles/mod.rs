//! Puzzles, as a person plays and makes them.

mod advice;
mod making;
mod moving;
mod progress;
#[cfg(target_os = "linux")]
mod window;

use powderkeg_input::{PadButton, Target};
use powderkeg_session::ui::Action;
use powderkeg_session::{Gesture, PuzzleButton, PuzzleView};
use powderkeg_sim::Tile;
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::puzzle::{Move, PLAYER};

use super::desk::Desk;

/// The one tile that is safe and can be reached in time is two steps right and one down.
const CORNER: &str = "puzzle: 1
name: Corner
task: escape
lit: 5 1, fuse 70, range 4
lit: 1 3, fuse 70, range 2
solution: right 2, down

#######
#1....#
#.#.#.#
#.....#
#######
";

#[derive(Clone, Copy, Debug, PartialEq)]
enum With {
    Keys,
    Pad,
    Touch,
}

const EACH_WAY: [With; 3] = [With::Keys, With::Pad, With::Touch];

impl With {
    /// The game, with this text as the player's one puzzle, in that puzzle.
    fn playing(self, text: &str) -> Desk {
        let mut desk = if self == With::Touch { Desk::on_a_phone() } else { Desk::new() };
        desk.put("puzzles/own.puzzle", text);
        desk.by_the_menu(&["Puzzles", "Your own"]);
        let name = desk.page().controls().next().unwrap().label.clone();
        desk.choose(&[&name]);
        desk.pause();
        assert_eq!(desk.screen(), "play", "{}", desk.notice());
        desk
    }

    /// Presses as briefly as can be, and waits until time stands still again.
    fn make(self, desk: &mut Desk, what: Move) {
        match (self, what) {
            (_, Move::Wait) => return self.press(desk, PuzzleButton::Wait),
            (With::Keys, Move::Step(way)) => desk.tap(&format!("{way:?}")),
            (With::Keys, Move::Bomb) => desk.tap("Space"),
            (With::Keys, Move::Item) => desk.tap("E"),
            (With::Pad, Move::Step(way)) => desk.press(0, PadButton::Way(way)),
            (With::Pad, Move::Bomb) => desk.press(0, PadButton::Bomb),
            (With::Pad, Move::Item) => desk.press(0, PadButton::Item),
            (With::Touch, Move::Step(way)) => {
                let (zone, _) = *desk.canvas().hotspots().iter().find(|it| it.1 == Target::JoystickBand).unwrap();
                let ((x, y), (dx, dy)) = ((zone.x as f32 + 50.0, zone.bottom() as f32 - 50.0), way.delta());
                let end = (x + 40.0 * dx as f32, y + 40.0 * dy as f32);
                [((x, y), true), (end, true), (end, false)].into_iter().for_each(|(at, down)| desk.finger(1, at, down));
            }
            (With::Touch, Move::Bomb) => desk.touch(Target::Button(Gesture::Bomb)),
            (With::Touch, Move::Item) => desk.touch(Target::Button(Gesture::Item)),
        }
        desk.wait_until_still();
    }

    fn make_all(self, desk: &mut Desk, moves: &str) {
        for word in moves.split_whitespace() {
            self.make(desk, Move::NAMES.into_iter().find(|(name, _)| *name == word).unwrap().1);
        }
    }

    /// Presses what the button shows for this device.
    #[track_caller]
    fn press(self, desk: &mut Desk, button: PuzzleButton) {
        match self {
            With::Touch => desk.touch(Target::Control(Action::new(button), 1)),
            With::Keys | With::Pad => {
                let (_, hotkey) = desk.puzzle().buttons.into_iter().find(|(it, _)| *it == button).unwrap();
                assert_eq!(desk.puzzle().is_on_a_pad, self == With::Pad);
                desk.press_hotkey(hotkey.expect("the button shows what presses it"));
            }
        }
        desk.wait_until_still();
    }
}

impl Desk {
    #[track_caller]
    fn puzzle(&self) -> PuzzleView {
        self.session.frame().puzzle.expect("a puzzle is being played")
    }

    fn tile(&self) -> Tile {
        self.game().world().player(PLAYER).tile()
    }

    fn touch(&mut self, target: Target) {
        let at = self.find(target);
        self.touch_at(at);
    }

    #[track_caller]
    fn wait_until_still(&mut self) {
        let is_still = (0..4000).any(|_| {
            self.wait(1);
            self.session.frame().puzzle.is_none_or(|puzzle| puzzle.is_still)
        });
        assert!(is_still);
    }

    /// Plays the moves of the puzzle's own solution, and waits for what follows the win.
    #[track_caller]
    fn solve(&mut self, with: With) {
        let Mode::Puzzle(mode) = self.game().mode().clone() else { panic!("this is no puzzle") };
        mode.puzzle.solution.iter().for_each(|&what| with.make(self, what));
        if !self.game().is_over() {
            with.make(self, Move::Wait);
        }
        assert_eq!(self.game().phase(), Phase::Won, "{}", self.puzzle().title);
        self.wait(120);
    }
}
