//! Before a round: the seconds that are left, with the arena's name above them, and the goal and the twist below.

use powderkeg_session::captions::goal_help;
use powderkeg_session::ui::Topic;
use powderkeg_sim::modes::COUNTDOWN;
use powderkeg_sim::modes::battle::Battle;
use powderkeg_sim::{Match, Ticks, names};

use super::goal;
use crate::paint::{Font, Pen, Rect, colour};
use crate::screens::overlays::Overlays;
use crate::twist_icon;

/// The most that a card's text may take, so that it fits between the players who start at the arena's sides.
const TEXT_WIDTH: i32 = 125;
const LINE: i32 = 11;
/// The room left of a card's text, for its picture.
const PICTURE_WIDTH: i32 = 27;
/// How long the goal and the twist are named in a round that has no countdown.
const NAMED: Ticks = Ticks(120);

pub(super) fn draw(overlays: &mut Overlays<'_>, game: &Match, battle: &Battle) {
    let world = game.world();
    let number = draw_number(overlays, game);
    // The standard rules have only one goal, and show no card for it. A crowded arena gets the goal in a few words.
    let help = world.has_party_rules().then(|| overlays.say(goal_help(game)));
    let task = || goal::task(world.goal()).map(|task| overlays.say(task));
    let words = help.and_then(|help| if overlays.has_room(wrapped(&help).1) { Some(help) } else { task() });
    draw_goal_and_twist(overlays, game, words, number);
    if let Some(name) = battle.arena_name.as_deref().map(|name| Font::Title.fit(&overlays.say(names::map(name)), 240))
        && let size = (Font::Title.width(&name) + 20, 23)
        && overlays.has_room(size)
    {
        let above = |w, h| Rect { y: number.y - h, ..number.centred(w, h) };
        overlays.show_large(size, above, |painter, card| {
            painter.card(card, colour::BRONZE);
            painter.text(&name, card.middle(), card.y + 4, Pen::title(colour::CREAM).centred());
        });
    }
}

fn draw_number(overlays: &mut Overlays<'_>, game: &Match) -> Rect {
    overlays.banner((COUNTDOWN - game.world().now).0.div_ceil(Ticks::PER_SECOND), colour::GOLD)
}

/// The countdown of a match that has a twist, and neither a goal nor a named arena.
pub(in crate::screens) fn draw_with_twist(overlays: &mut Overlays<'_>, game: &Match) {
    let number = draw_number(overlays, game);
    draw_goal_and_twist(overlays, game, None, number);
}

/// A round with no countdown names its goal and twist briefly, at the top, as it is already being played.
pub(super) fn draw_in_play(overlays: &mut Overlays<'_>, game: &Match, battle: &Battle) {
    let world = game.world();
    if !battle.rules.countdown && world.now < NAMED {
        let wall = Rect { h: overlays.view.ratio.0, ..overlays.view.place };
        let task = goal::task(world.goal()).map(|task| overlays.say(task));
        draw_goal_and_twist(overlays, game, task, wall);
    }
}

fn draw_goal_and_twist(overlays: &mut Overlays<'_>, game: &Match, goal_words: Option<String>, mut above: Rect) {
    let goal = goal_words.map(|words| (Topic::Goal(game.world().goal()), words, colour::GOLD));
    let twist =
        game.twist().map(|twist| (Topic::Twist(twist.slug.clone()), overlays.say(twist.name()), twist_icon::RIM));
    for (topic, words, rim) in goal.into_iter().chain(twist) {
        // A card with no room is left out, since the top bar has the goal and the twist's icon.
        if overlays.has_room(wrapped(&words).1) {
            above = draw_card(overlays, &topic, &words, rim, above);
        }
    }
}

/// A card's lines, and its size.
fn wrapped(words: &str) -> (Vec<String>, (i32, i32)) {
    let lines = Font::Plain.wrap(words, TEXT_WIDTH);
    let width = Font::Plain.widest(&lines) + PICTURE_WIDTH + 7;
    let height = (LINE * lines.len() as i32 + 7).max(24);
    (lines, (width, height))
}

/// Puts a card under a place on the screen, and returns its own.
fn draw_card(overlays: &mut Overlays<'_>, topic: &Topic, words: &str, rim: u32, above: Rect) -> Rect {
    let (lines, size) = wrapped(words);
    let text_height = LINE * lines.len() as i32;
    let below = |w, h| Rect { y: above.bottom(), ..above.centred(w, h) };
    overlays.show_large(size, below, |painter, card| {
        painter.card(card, rim);
        painter.sprite(topic, Rect { w: PICTURE_WIDTH + 1, ..card }, false);
        let top = card.y + (card.h - text_height) / 2 + 1;
        painter.lines(&lines, (card.x + PICTURE_WIDTH, top), LINE, Pen::plain(colour::CREAM));
    })
}
