//! The parts of Battle's HUD that depend on the round's goal: its announcement, each team's points, and the words for
//! when time is up.

use powderkeg_session::ui::WHOLE_PAGE;
use powderkeg_sim::Ticks;
use powderkeg_sim::content::Goal;
use powderkeg_sim::modes::COUNTDOWN;
use powderkeg_sim::world::{CROWN_TO_WIN, Player, World};

use crate::art;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};
use crate::screens::hud::GoalScore;

/// Explains the goal on a card under the countdown. The card may cover a player's start, so it goes a second early. The
/// standard rules have only one goal, and show no card.
pub(super) fn announce(painter: &mut Painter<'_>, world: &World, has_teams: bool) {
    if !world.has_party_rules() || world.now + Ticks::seconds(1) >= COUNTDOWN {
        return;
    }
    let goal = world.goal();
    let help = if goal == Goal::Last && !has_teams { "Be the last one in." } else { goal.help() };
    let lines = Font::Plain.wrap(help, 210);
    let width = lines.iter().map(|line| Font::Plain.width(line)).max().unwrap_or(0) + 36;
    let card = Rect { y: 146, ..WHOLE_PAGE.centred(width, 32) };
    painter.card(card, colour::GOLD);
    let picture = art::get("goal", goal.slug()).frame(0);
    painter.stand(picture, (card.x + 15, card.y + (card.h + picture.height) / 2), Look::default());
    for (row, line) in (0..).zip(&lines) {
        let y = card.y + (card.h - 11 * lines.len() as i32) / 2 + 11 * row + 1;
        painter.text(line, card.x + 28, y, Pen::plain(colour::CREAM));
    }
}

/// The top bar's icon and text for a round. If the round's number and its goal do not both fit, the goal is preferred.
pub(super) fn heading(world: &World, round: String, room: i32) -> (&'static str, String) {
    let (icon, task) = match world.goal() {
        Goal::Last => return ("flag", round),
        Goal::Crown => ("crown", "Hold the crown"),
        Goal::Paint => ("paint", "Paint the floor"),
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
        Goal::Last => None,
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
