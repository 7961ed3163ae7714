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

/// How many ticks a search plays in one frame, which keeps it to a small part of that. A rival's thinking makes each tick
/// slower, and a browser shares its one thread with the picture.
pub(crate) fn search_ticks_a_frame(puzzle: &Puzzle, platform: Platform) -> u32 {
    let on_a_phone = if puzzle.task == Task::Trap { 300 } else { 1200 };
    match platform {
        Platform::Phone => on_a_phone,
        Platform::Browser => 4 * on_a_phone,
        Platform::Desktop => 10 * on_a_phone,
    }
}
