//! Before a round: the seconds that are left, with the arena's name above them and the goal below.

use powderkeg_session::captions::goal_help;
use powderkeg_sim::modes::COUNTDOWN;
use powderkeg_sim::modes::battle::Battle;
use powderkeg_sim::{Match, Ticks};

use crate::art;
use crate::paint::{Font, Look, Pen, Rect, colour};
use crate::screens::overlays::Overlays;

/// The most that a card's text may take, so that it fits between the players who start at the arena's sides.
const TEXT_WIDTH: i32 = 125;
const LINE: i32 = 11;

pub(super) fn draw(overlays: &mut Overlays<'_>, game: &Match, battle: &Battle) {
    let world = game.world();
    let number = overlays.banner(&(COUNTDOWN - world.now).0.div_ceil(Ticks::PER_SECOND).to_string(), colour::GOLD);
    // The standard rules have only one goal, and show no card for it.
    if world.has_party_rules() {
        draw_goal(overlays, game, number);
    }
    if let Some(name) = battle.arena_name.as_deref().map(|name| Font::Title.fit(name, 240)) {
        let above = |w, h| Rect { y: number.y - h, ..number.centred(w, h) };
        overlays.show_large((Font::Title.width(&name) + 20, 23), above, |painter, card| {
            painter.card(card, colour::BRONZE);
            painter.text(&name, card.middle(), card.y + 4, Pen::title(colour::CREAM).centred());
        });
    }
}

fn draw_goal(overlays: &mut Overlays<'_>, game: &Match, number: Rect) {
    let lines = Font::Plain.wrap(goal_help(game), TEXT_WIDTH);
    let width = lines.iter().map(|line| Font::Plain.width(line)).max().unwrap_or(0) + 34;
    let text_height = LINE * lines.len() as i32;
    let below = |w, h| Rect { y: number.bottom(), ..number.centred(w, h) };
    overlays.show_large((width, (text_height + 7).max(24)), below, |painter, card| {
        painter.card(card, colour::GOLD);
        let picture = art::get("goal", game.world().goal().slug()).frame(0);
        painter.stand(picture, (card.x + 14, card.y + (card.h + picture.height) / 2), Look::default());
        for (row, line) in (0..).zip(&lines) {
            let y = card.y + (card.h - text_height) / 2 + LINE * row + 1;
            painter.text(line, card.x + 27, y, Pen::plain(colour::CREAM));
        }
    });
}
