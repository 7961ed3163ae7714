//! The parts of Battle's HUD that depend on the round's goal: its heading, each team's points, and the words for when
//! time is up.

use powderkeg_sim::Ticks;
use powderkeg_sim::content::Goal;
use powderkeg_sim::world::{CROWN_TO_WIN, Player, World};

use crate::paint::Font;
use crate::screens::hud::GoalScore;

/// The top bar's icon and text for a round. If the round's number and its goal do not both fit, the goal is preferred.
pub(super) fn heading(world: &World, round: String, room: i32) -> (&'static str, String) {
    let (icon, task) = match world.goal() {
        Goal::Last => return ("flag", round),
        Goal::Crown => ("crown", "Hold the crown"),
        Goal::Paint => ("paint", "Paint the floor"),
        Goal::Gold => ("flag", "Grab the coins"),
        Goal::Potato => ("flag", "Pass the keg"),
        Goal::Ball => ("flag", "Score three goals"),
    };
    let mut choices = [format!("{round}: {task}"), task.to_owned()].into_iter();
    (icon, choices.find(|words| Font::Plain.width(words) <= room).unwrap_or(round))
}

/// The points of a player's team, if the goal has any: seconds with the crown out of those needed to win, or painted
/// tiles out of the leader's.
pub(super) fn points(world: &World, player: &Player) -> Option<GoalScore> {
    let part = world.team_points(player.team);
    let most = world.players.iter().map(|other| world.team_points(other.team)).max().unwrap_or(0);
    match world.goal() {
        Goal::Last | Goal::Potato | Goal::Gold | Goal::Ball => None,
        Goal::Crown => Some(GoalScore { icon: "crown", figure: part / Ticks::PER_SECOND, part, whole: CROWN_TO_WIN }),
        Goal::Paint => Some(GoalScore { icon: "paint", figure: part, part, whole: most }),
    }
}

/// The text that replaces the clock once it has run out.
pub(super) fn after_time(world: &World) -> &'static str {
    match &world.closing {
        None => "TIME IS UP",
        Some(closing) if closing.is_raining() => "BOMBS FALL!",
        Some(_) => "SUDDEN DEATH",
    }
}
