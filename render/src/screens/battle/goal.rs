//! The parts of Battle's HUD that depend on the round's goal: its heading, each team's points, the words for when
//! time is up, and what is announced in play.

use powderkeg_sim::content::Goal;
use powderkeg_sim::modes::battle::Battle;
use powderkeg_sim::world::{CROWN_TO_WIN, GOALS_TO_WIN, Player, World};
use powderkeg_sim::{Match, Ticks};
use powderkeg_words::{Phrase, Text, text};

use crate::paint::{Font, Painter, colour};
use crate::screens::overlays::Overlays;
use crate::screens::seat_card::GoalScore;

/// How long a goal's banner is shown, and the note that overtime has begun.
const CHEERED: Ticks = Ticks(60);
const OVERTIME_TOLD: Ticks = Ticks(150);

/// The name of a goal's small icon.
pub(in crate::screens) fn icon(goal: Goal) -> &'static str {
    match goal {
        Goal::Last => "flag",
        Goal::Crown => "crown",
        Goal::Paint => "paint",
        Goal::Gold => "coin",
        Goal::Potato => "keg",
        Goal::Ball => "ball",
    }
}

/// What to do, in a few words. The usual goal needs none.
pub(super) fn task(goal: Goal) -> Option<Phrase> {
    match goal {
        Goal::Last => None,
        Goal::Crown => Some(Phrase("hud-task-crown")),
        Goal::Paint => Some(Phrase("hud-task-paint")),
        Goal::Gold => Some(Phrase("hud-task-gold")),
        Goal::Potato => Some(Phrase("hud-task-potato")),
        Goal::Ball => Some(Phrase("hud-task-ball")),
    }
}

/// The top bar's text for a round. If the round's number and its goal do not both fit, the goal is preferred.
pub(super) fn heading(painter: &Painter<'_>, goal: Goal, round: u32, room: i32) -> String {
    let choices =
        task(goal).into_iter().flat_map(|task| [text!("hud-round-task", round = round, task = task), task.into()]);
    let fitting = choices.map(|line| painter.say(line)).find(|words| Font::Plain.width(words) <= room);
    fitting.unwrap_or_else(|| painter.say(text!("hud-round", round = round)))
}

/// The points of a player's team, if the goal has any: out of those needed to win, or else out of the leader's.
pub(super) fn points(world: &World, player: &Player) -> Option<GoalScore> {
    if !world.goal().is_for_points() {
        return None;
    }
    let part = world.team_points(player.team);
    let (figure, whole) = match world.goal() {
        Goal::Crown => (part / Ticks::PER_SECOND, CROWN_TO_WIN),
        Goal::Ball => (part, GOALS_TO_WIN),
        _ => (part, world.players.iter().map(|other| world.team_points(other.team)).max().unwrap_or(0)),
    };
    Some(GoalScore { icon: icon(world.goal()), figure, part, whole })
}

/// The text that replaces the clock once it has run out.
pub(super) fn after_time(world: &World, battle: &Battle) -> Text {
    match (&world.closing, battle.overtime(world)) {
        (_, Some(played)) => {
            let left = world.tuning.goals.overtime_seconds.saturating_sub(played.0 / Ticks::PER_SECOND);
            text!("hud-overtime", seconds = left)
        }
        (None, _) => text!("time-is-up"),
        (Some(closing), _) if closing.is_raining() => text!("hud-bombs-fall"),
        (Some(_), _) => text!("hud-sudden-death"),
    }
}

/// Announces a goal that has just been scored, and overtime that has just begun.
pub(super) fn announce(overlays: &mut Overlays<'_>, game: &Match, battle: &Battle) {
    let world = game.world();
    if let Some(goal) = world.ball.and_then(|ball| ball.last_goal).filter(|goal| world.now < goal.at + CHEERED) {
        overlays.banner(Phrase("banner-goal"), colour::team(goal.team));
    }
    if battle.overtime(world).is_some_and(|played| played < OVERTIME_TOLD) {
        let words = if world.goal() == Goal::Ball { Phrase("hud-tie-ball") } else { Phrase("hud-tie") };
        overlays.toast(&overlays.say(words), 2);
    }
}
