//! What Battle's HUD says of a round's goal: what it is, how each side stands, and what the clock's end brings.

use powderkeg_session::ui::WHOLE_PAGE;
use powderkeg_sim::Ticks;
use powderkeg_sim::content::Goal;
use powderkeg_sim::modes::COUNTDOWN;
use powderkeg_sim::world::{CROWN_TO_WIN, Player, World};

use crate::art;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};
use crate::screens::hud::Points;

/// Under the countdown, but for its last second: the card may cover a start. The standard rules' one goal needs no telling.
pub(super) fn announce(page: &mut Painter<'_>, world: &World, has_teams: bool) {
    if !world.has_party_rules() || world.now + Ticks::seconds(1) >= COUNTDOWN {
        return;
    }
    let goal = world.goal();
    let help = if goal == Goal::Last && !has_teams { "Be the last one in." } else { goal.help() };
    let lines = Font::Plain.wrap(help, 210);
    let width = lines.iter().map(|line| Font::Plain.width(line)).max().unwrap_or(0) + 36;
    let card = Rect { y: 146, ..WHOLE_PAGE.centred(width, 32) };
    page.card(card, colour::GOLD);
    let picture = art::get("goal", goal.slug()).frame(0);
    page.stand(picture, (card.x + 15, card.y + (card.h + picture.height) / 2), Look::default());
    for (row, line) in (0..).zip(&lines) {
        let y = card.y + (card.h - 11 * lines.len() as i32) / 2 + 11 * row + 1;
        page.text(line, card.x + 28, y, Pen::plain(colour::CREAM));
    }
}

/// The bar's icon and words for a round. Where both do not fit, the goal matters more than the round's number.
pub(super) fn heading(world: &World, round: String, room: i32) -> (&'static str, String) {
    let (icon, task) = match world.goal() {
        Goal::Last => return ("flag", round),
        Goal::Crown => ("crown", "Hold the crown"),
        Goal::Paint => ("paint", "Paint the floor"),
    };
    let mut choices = [format!("{round}: {task}"), task.to_owned()].into_iter();
    (icon, choices.find(|words| Font::Plain.width(words) <= room).unwrap_or(round))
}

/// Their team's: seconds on the way to the crown's 30, or tiles beside the leader's.
pub(super) fn points(world: &World, player: &Player) -> Option<Points> {
    let part = world.team_points(player.team);
    let most = world.players.iter().map(|other| world.team_points(other.team)).max().unwrap_or(0);
    match world.goal() {
        Goal::Last => None,
        Goal::Crown => Some(Points { icon: "crown", figure: part / Ticks::PER_SECOND, part, whole: CROWN_TO_WIN }),
        Goal::Paint => Some(Points { icon: "paint", figure: part, part, whole: most }),
    }
}

/// What stands in place of a clock that has run out.
pub(super) fn after_time(world: &World) -> &'static str {
    match &world.closing {
        None => "TIME IS UP",
        Some(closing) if closing.is_raining() => "BOMBS FALL!",
        Some(_) => "SUDDEN DEATH",
    }
}
