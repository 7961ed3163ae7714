//! Puzzles as a player meets them: which one is played, its buttons, and what a frame shows of it. The rules, the file and
//! the search are the sim's.

mod button;
mod source;
mod view;

use powderkeg_sim::puzzle::Puzzle;
use powderkeg_sim::puzzle::Task;

pub use self::button::PuzzleButton;
pub(crate) use self::source::PuzzleSource;
pub use self::view::PuzzleView;
use crate::config::Platform;

/// How many ticks a search plays in one frame. A rival's thinking or a monster makes each tick dearer.
pub(crate) fn search_ticks_a_frame(puzzle: &Puzzle, platform: Platform) -> u32 {
    let on_a_phone = match puzzle.task {
        Task::Trap => 150,
        _ if puzzle.map.has_monsters() => 800,
        _ => 1500,
    };
    on_a_phone * if platform == Platform::Phone { 1 } else { 6 }
}
