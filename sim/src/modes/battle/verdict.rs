//! Whether a round has been won, by its goal.

use super::Battle;
use crate::Ticks;
use crate::content::Goal;
use crate::modes::{Phase, Winner};
use crate::world::{CROWN_TO_WIN, GOALS_TO_WIN, World};

impl Battle {
    /// For how long a tie has been played on after the time was up, if one is being played on.
    pub fn overtime(&self, world: &World) -> Option<Ticks> {
        let is_on = self.phase == Phase::Playing && self.goal.is_for_points() && world.now >= self.time_is_up;
        is_on.then(|| world.now - self.time_is_up)
    }
}

/// The winner once at most one team is left, and None until then.
pub(super) fn last_team_in(world: &World) -> Option<Winner> {
    let mut teams = world.players.iter().filter(|player| player.is_in()).map(|player| player.team);
    let last = teams.next();
    teams.all(|team| Some(team) == last).then_some(last.map_or(Winner::Draw, Winner::Team))
}

/// The winner once a team has enough points or the time is up. Where one more point would settle a tie, play goes on
/// for a while.
pub(super) fn by_points(world: &World, time_is_up: Ticks) -> Option<Winner> {
    let (most, leader) = leader(world);
    let (enough, has_overtime) = match world.goal() {
        Goal::Crown => (CROWN_TO_WIN, false),
        Goal::Ball => (GOALS_TO_WIN, true),
        Goal::Gold => (u32::MAX, most > 0),
        Goal::Paint | Goal::Last | Goal::Potato => (u32::MAX, false),
    };
    let overtime = if has_overtime && leader == Winner::Draw { world.tuning.goals.overtime_seconds } else { 0 };
    (most >= enough || world.now >= time_is_up + Ticks::seconds(overtime)).then_some(leader)
}

/// The highest team score, and the team that has it, or a draw if several do.
fn leader(world: &World) -> (u32, Winner) {
    let scores = || world.players.iter().map(|player| (world.team_points(player.team), player.team));
    let (most, team) = scores().max().unwrap_or_default();
    let is_shared = scores().any(|(points, other)| points == most && other != team);
    (most, if is_shared { Winner::Draw } else { Winner::Team(team) })
}
