//! The daily challenge's HUD and overlays.

use powderkeg_session::Shown;
use powderkeg_session::ui::duration;
use powderkeg_sim::Ticks;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::daily::Daily;

use super::battle::countdown;
use super::classic::{boss_meter, exit_keys, labelled_figure, result_dialog};
use super::hud_layout::{Cards, HudLayout};
use super::overlays::Overlays;
use crate::match_frame::MatchFrame;
use crate::paint::{Painter, Pen, Rect, colour};

pub(super) const CARDS: Cards = Cards { counts: [3, 3], ..super::classic::CARDS };
/// The clock is red for the last of the time.
const HURRY: Ticks = Ticks::seconds(10);

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, daily: &Daily) {
    bar(painter, layout.bar, frame, daily);
    cards(painter, layout, frame, daily);
    let bomb = frame.settings.bomb_key(0).unwrap_or("Space");
    painter.key_hints(layout, frame, [&[(bomb, "bomb"), ("P", "pause")], &exit_keys(frame)]);
}

fn bar(painter: &mut Painter<'_>, bar: Rect, frame: &MatchFrame<'_>, daily: &Daily) {
    let (world, standing) = (frame.game.world(), frame.game.standing());
    let y = bar.y + 3;
    painter.icon("flag", bar.x + 6, y);
    painter.text(&format!("Level {}", standing.level), bar.x + 18, y, Pen::plain(colour::CREAM));
    let left = standing.time_left.unwrap_or_default();
    let clock = duration(left.0.next_multiple_of(Ticks::PER_SECOND));
    painter.icon("clock", bar.right() - 15, y);
    painter.text(
        &clock,
        bar.right() - 19,
        y,
        Pen::plain(if left <= HURRY { colour::RED } else { colour::CREAM }).right(),
    );
    let (state, tone) = match frame.game.phase() {
        _ if frame.game.is_over() => ("Time is up", colour::GOLD),
        _ if frame.is_paused() => ("Paused", colour::GOLD),
        Phase::StageClear => ("Level clear", colour::GREEN),
        _ if !world.players[0].is_in() => ("Knocked out", colour::RED),
        _ if let Some(boss) = world.bosses().find(|boss| boss.is_alive()) => {
            return boss_meter(painter, bar, world, boss);
        }
        _ => (&*format!("Daily {}", daily.rules.day), colour::MUTED),
    };
    painter.text(state, bar.middle(), y, Pen::plain(tone).centred());
}

fn cards(painter: &mut Painter<'_>, layout: &HudLayout, frame: &MatchFrame<'_>, daily: &Daily) {
    let (world, score) = (frame.game.world(), frame.game.standing().score);
    let player = &world.players[0];
    let figures = [
        ("SCORE", "star", score.to_string()),
        ("CHAIN", "flame", format!("x{}", daily.chain.max(1))),
        ("ENEMIES", "skull", world.monsters_left().to_string()),
        ("BOMBS", "bomb", format!("{}/{}", player.stats.bombs.saturating_sub(player.live_bombs), player.stats.bombs)),
    ];
    for ((label, icon, value), &card) in figures.into_iter().zip(&layout.cards) {
        painter.card(card, colour::SLATE);
        labelled_figure(painter, layout, card, (label, colour::MUTED), icon, &value);
    }
}

pub(super) fn overlay(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>, daily: &Daily) {
    match frame.game.phase() {
        Phase::Countdown => countdown::draw_with_twist(overlays, frame.game),
        Phase::StageClear => {
            let word = if daily.is_flawless { "FLAWLESS" } else { "CLEAR" };
            overlays.banner(&format!("{word} +{}", daily.clear_points()), colour::GREEN);
        }
        Phase::Won | Phase::GameOver if frame.shown == Shown::Play => {
            let result = format!("Score {}", frame.game.standing().score);
            let title = ("TIME IS UP", colour::GOLD);
            result_dialog(&mut overlays.canvas.overlay(), frame, title, [&result, ""], &[("R / Enter", "play again")]);
        }
        _ => {}
    }
}
