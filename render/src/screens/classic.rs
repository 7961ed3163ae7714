//! Classic's HUD and overlays.

use powderkeg_session::ui::duration;
use powderkeg_session::{Platform, Shown};
use powderkeg_sim::Match;
use powderkeg_sim::modes::classic::{BOOST, LEVEL_CLEAR_POINTS};
use powderkeg_sim::modes::{Phase, Standing};

use super::hud_layout::{Cards, Detail, HudLayout};
use super::widgets::{LINE, result_actions_height};
use crate::Canvas;
use crate::match_frame::MatchFrame;
use crate::paint::{Painter, Pen, Rect, colour};

pub(super) const CARDS: Cards = Cards { counts: [3, 3], sizes: [(66, 29), (56, 15), (46, 15), (29, 24)] };

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout) {
    let standing = frame.game.standing();
    bar(painter, layout.bar, frame, &standing);
    cards(painter, layout, frame.game);
    let bomb = frame.settings.bomb_key(0).unwrap_or("Space");
    painter.key_hints(layout, frame, [&[(bomb, "bomb"), ("P", "pause")], &exit_keys(frame)]);
}

pub(super) fn overlay(canvas: &mut Canvas, frame: &MatchFrame<'_>) {
    match (&frame.shown, frame.game.phase()) {
        (Shown::Play, Phase::Won) => won(&mut canvas.overlay(), frame),
        (Shown::Play, Phase::GameOver) => game_over(&mut canvas.overlay(), frame),
        _ => {}
    }
}

fn bar(painter: &mut Painter<'_>, bar: Rect, frame: &MatchFrame<'_>, standing: &Standing) {
    let world = frame.game.world();
    let y = bar.y + 3;
    painter.icon("flag", bar.x + 6, y);
    painter.text(&format!("Level {}", standing.level), bar.x + 18, y, Pen::plain(colour::CREAM));
    let played = if frame.game.is_over() { standing.phase_since } else { world.now };
    painter.icon("clock", bar.right() - 15, y);
    painter.text(&duration(played.0), bar.right() - 19, y, Pen::plain(colour::CREAM).right());
    let (state, tone) = match frame.game.phase() {
        _ if frame.is_paused() => ("Paused", colour::GOLD),
        _ if matches!(frame.shown, Shown::Ready(_)) => ("Ready", colour::GOLD),
        Phase::Won => ("Level clear", colour::GREEN),
        Phase::GameOver => ("Game over", colour::RED),
        _ if !world.players[0].is_in() => ("Life lost", colour::RED),
        _ if world.monsters_left() == 0 => ("Reach the exit!", colour::GREEN),
        _ => ("Defeat every enemy", colour::MUTED),
    };
    painter.text(state, bar.middle(), y, Pen::plain(tone).centred());
}

/// The label, the icon and the text of each card in Classic's HUD. The other modes have none of these cards.
pub fn hud_figures(game: &Match) -> Vec<(&'static str, &'static str, String)> {
    let (world, standing) = (game.world(), game.standing());
    let Some(lives) = standing.lives else { return Vec::new() };
    let player = &world.players[0];
    let free_bombs = player.stats.bombs.saturating_sub(player.live_bombs);
    vec![
        ("SCORE", "star", standing.score.to_string()),
        ("LIVES", "heart", lives.to_string()),
        ("ENEMIES", "skull", world.monsters_left().to_string()),
        ("BOMBS", "bomb", format!("{free_bombs}/{}", player.stats.bombs)),
        ("RANGE", "flame", player.stats.range.to_string()),
        ("SPEED", "boots", player.speed(world.now).to_string()),
    ]
}

fn cards(painter: &mut Painter<'_>, layout: &HudLayout, game: &Match) {
    let (world, score) = (game.world(), game.standing().score);
    let player = &world.players[0];
    let is_narrow = layout.detail == Detail::Narrow;
    let mut figures = hud_figures(game);
    if is_narrow && score >= 10_000 {
        figures[0].2 = format!("{}k", score / 1000);
    }
    let figure_y = |card: Rect| card.bottom() - if layout.detail == Detail::Full { 14 } else { 12 };
    for ((label, icon, value), &card) in figures.into_iter().zip(&layout.cards) {
        painter.card(card, colour::SLATE);
        if is_narrow {
            painter.stacked_figure(card, icon, &value);
            continue;
        }
        if layout.detail == Detail::Full {
            painter.text(label, card.x + 5, card.y + 4, Pen::small(colour::MUTED));
        }
        painter.figure(card, figure_y(card), icon, &value);
    }
    let (&[.., range, speed], false) = (&layout.cards[..], is_narrow) else { return };
    for (column, icon) in (0..).zip(super::hud::gear_icons(player)) {
        painter.icon(icon, range.x + 15 + column * 10, figure_y(range));
    }
    let boost_left = player.boost.1 - world.now;
    if boost_left.0 > 0 {
        let meter = Rect::new(speed.x + 15, speed.bottom() - 11, speed.w - 34, 6);
        painter.meter(meter, boost_left.0, BOOST.0, colour::SKY);
    }
}

fn exit_keys(frame: &MatchFrame<'_>) -> Vec<(&'static str, &'static str)> {
    [("Tab", "menu")].into_iter().chain((frame.platform == Platform::Desktop).then_some(("Esc", "quit"))).collect()
}

fn won(painter: &mut Painter<'_>, frame: &MatchFrame<'_>) {
    let standing = frame.game.standing();
    let title = format!("LEVEL {} CLEAR!", standing.level);
    let result = format!("Bonus {LEVEL_CLEAR_POINTS}   Score {}", standing.score);
    result_dialog(painter, frame, (&title, colour::GREEN), &result, &[("Enter", "next level"), ("R", "restart")]);
}

fn game_over(painter: &mut Painter<'_>, frame: &MatchFrame<'_>) {
    let standing = frame.game.standing();
    let result = format!("Level {}   Score {}", standing.level, standing.score);
    result_dialog(painter, frame, ("GAME OVER", colour::RED), &result, &[("R / Enter", "play again")]);
}

fn result_dialog(
    painter: &mut Painter<'_>,
    frame: &MatchFrame<'_>,
    (title, tone): (&str, u32),
    result: &str,
    result_actions: &[(&str, &str)],
) {
    let keys: Vec<(&str, &str)> =
        result_actions.iter().copied().chain([("F5", "save replay")]).chain(exit_keys(frame)).collect();
    let (width, keys_height) =
        if frame.is_for_thumbs() { (300, result_actions_height(frame)) } else { (172, keys.len() as i32 * LINE) };
    let body = painter.dialog(title, tone, width, 17 + keys_height);
    painter.text(result, body.middle(), body.y, Pen::plain(colour::GOLD).centred());
    if frame.is_for_thumbs() {
        painter.result_actions(frame, &keys, body)
    } else {
        painter.key_list(&keys, body.middle() - 8, body.y + 17)
    }
}
