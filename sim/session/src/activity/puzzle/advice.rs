//! Hints and the solution, from wherever the player has got to. The search is spread over frames.

use powderkeg_sim::Tile;
use powderkeg_sim::puzzle::{Move, PLAYER, Progress, Solver};
use powderkeg_sim::world::World;
use powderkeg_words::Phrase;

use super::PuzzleMatch;
use crate::puzzle::PuzzleButton;

/// How long a search goes on before the player is told to go back.
const MOST_SEARCH_FRAMES: u32 = 4 * 60;
/// How long the solution stands still between two moves, so that each can be seen.
const PAUSE_FRAMES: u32 = 8;

#[derive(Debug)]
pub(super) enum Advice {
    None,
    /// The search begins once the player's moves have been played.
    Asked {
        button: PuzzleButton,
        solver: Option<Box<Solver>>,
        frames: u32,
    },
    Hint(Move),
    /// No win from here has been found. With `is_sure`, there is none.
    NoHint {
        is_sure: bool,
    },
    /// The solution is being played, and its next move comes after so many frames.
    Showing {
        pause: u32,
    },
    Says(Phrase),
}

impl Advice {
    pub fn asked(button: PuzzleButton) -> Advice {
        Advice::Asked { button, solver: None, frames: 0 }
    }

    pub fn is_hint(&self) -> bool {
        matches!(self, Advice::Hint(_) | Advice::NoHint { .. })
    }

    pub fn words_and_mark(&self, world: &World) -> (Option<Phrase>, Option<Tile>) {
        let here = world.player(PLAYER).tile();
        let (words, mark) = match *self {
            Advice::None | Advice::Asked { solver: None, .. } => return (None, None),
            Advice::Asked { .. } => (Phrase("advice-thinking"), None),
            Advice::Hint(Move::Step(way)) => {
                let words = [Phrase("advice-right"), Phrase("advice-down"), Phrase("advice-left"), Phrase("advice-up")];
                (words[way as usize], Some(here.step(way)))
            }
            Advice::Hint(Move::Bomb) if world.bombs.iter().any(|bomb| bomb.tile() == here) => {
                (Phrase("advice-again"), Some(here))
            }
            Advice::Hint(Move::Bomb) => (Phrase("advice-bomb"), Some(here)),
            Advice::Hint(Move::Item) => (Phrase("advice-item"), None),
            Advice::Hint(Move::Wait) => (Phrase("advice-wait"), None),
            Advice::Showing { .. } => (Phrase("advice-showing"), None),
            Advice::NoHint { is_sure: true } => (Phrase("advice-lost"), None),
            Advice::NoHint { .. } => (Phrase("advice-unsure"), None),
            Advice::Says(words) => (words, None),
        };
        (Some(words), mark)
    }
}

impl PuzzleMatch {
    pub(super) fn ask_for(&mut self, button: PuzzleButton) {
        match self.advice {
            _ if self.now.attempt.is_won() => {}
            _ if self.game().is_over() => self.give_up(button, true),
            Advice::Showing { .. } => {}
            Advice::NoHint { is_sure } => self.give_up(button, is_sure),
            Advice::Asked { button: ref mut asked, .. } => *asked = button,
            _ => self.advice = Advice::asked(button),
        }
    }

    /// Call it in each frame in which no move is under way or queued. Returns the solution's next move, when that is due.
    pub(super) fn follow_advice(&mut self) -> Option<Move> {
        let next = self.now.plan.as_ref().map(|plan| plan.first().copied().unwrap_or(Move::Wait));
        match (&mut self.advice, next) {
            _ if !self.queued.is_empty() => {}
            (Advice::Showing { pause: pause @ 1.. }, _) => *pause -= 1,
            (Advice::Showing { pause }, Some(next)) => {
                let has_more = self.now.plan.as_ref().is_some_and(|plan| !plan.is_empty());
                *pause = if has_more { PAUSE_FRAMES } else { 0 };
                return Some(next);
            }
            (Advice::Asked { button: PuzzleButton::Hint, .. }, Some(next)) => self.advice = Advice::Hint(next),
            (Advice::Asked { .. }, Some(_)) => self.show_solution(),
            (&mut Advice::Asked { button, ref mut solver, ref mut frames }, None) => {
                *frames += 1;
                match solver.get_or_insert_with(|| Solver::new(&self.now.attempt).into()).run(self.search_ticks) {
                    Progress::Solved(moves) => self.now.plan = Some(moves),
                    Progress::Searching if *frames < MOST_SEARCH_FRAMES => {}
                    progress => self.give_up(button, progress == Progress::NoSolution),
                }
            }
            _ => {}
        }
        None
    }

    fn show_solution(&mut self) {
        self.remember_position();
        self.now.is_shown = true;
        self.advice = Advice::Showing { pause: 3 * PAUSE_FRAMES };
    }

    /// With no win from here, a hint says to undo, and the solution goes back to the last position that has a known one.
    fn give_up(&mut self, button: PuzzleButton, is_sure: bool) {
        let known = self.past.iter().rposition(|position| position.plan.is_some());
        match known.filter(|_| button == PuzzleButton::Solution) {
            Some(index) => {
                let position = self.past[index].clone();
                self.past.truncate(index);
                self.go_to(position);
                self.show_solution();
            }
            None if self.game().tick().0 == 0 => self.advice = Advice::Says(Phrase("advice-none")),
            None => self.advice = Advice::NoHint { is_sure },
        }
    }
}
