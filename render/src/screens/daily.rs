//! The daily challenge's HUD and overlays.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::daily::{CHAIN_TIME, Daily};
use powderkeg_sim::{Match, Ticks};
use powderkeg_words::{Phrase, Text, text};

use super::battle::countdown;
use super::hud_layout::{Cards, HudLayout};
use super::overlays::Overlays;
use super::solo_hud::{self, boss_meter, brief_score, labelled_figure};
use crate::match_frame::MatchFrame;
use crate::paint::{Painter, Rect, colour};

pub(super) const CARDS: Cards = Cards { counts: [3, 3], sizes: solo_hud::CARD_SIZES };
/// The clock is red for the last of the time.
const LAST_SECONDS: Ticks = Ticks::seconds(10);

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, daily: &Daily) {
    bar(painter, layout.bar, frame, daily);
    cards(painter, layout, frame, daily);
    let bomb = frame.settings.bomb_key(0).unwrap_or("Space");
    painter.key_hints(
        layout,
        frame,
        [&[(bomb, Phrase("hint-bomb")), ("P", Phrase("hint-pause"))], &[("Tab", Phrase("hint-menu"))]],
    );
}

fn bar(painter: &mut Painter<'_>, bar: Rect, frame: &MatchFrame<'_>, daily: &Daily) {
    let (world, standing) = (frame.game.world(), frame.game.standing());
    let end = solo_hud::level(painter, bar, standing.level);
    let left = standing.time_left.unwrap_or_default();
    let clock_tone = if left <= LAST_SECONDS { colour::RED } else { colour::CREAM };
    solo_hud::clock(painter, bar, left.0.next_multiple_of(Ticks::PER_SECOND), clock_tone);
    let (state, tone) = match frame.game.phase() {
        _ if frame.game.is_over() => (text!("hud-time-up"), colour::GOLD),
        _ if frame.is_paused() => (text!("hud-paused"), colour::GOLD),
        Phase::StageClear => (text!("hud-level-clear"), colour::GREEN),
        _ if !world.players[0].is_in() => (text!("hud-knocked-out"), colour::RED),
        _ if let Some(boss) = world.bosses().find(|boss| boss.is_alive()) => {
            return boss_meter(painter, bar, world, boss);
        }
        _ => (text!("hud-daily", day = powderkeg_session::date(daily.rules.day)), colour::MUTED),
    };
    solo_hud::state(painter, bar, end, state, tone);
}

fn cards(painter: &mut Painter<'_>, layout: &HudLayout, frame: &MatchFrame<'_>, daily: &Daily) {
    let (world, score) = (frame.game.world(), frame.game.standing().score);
    let player = &world.players[0];
    let free_bombs = player.stats.bombs.saturating_sub(player.live_bombs);
    let (label, icon, rival, tone) = rival(frame);
    let figures = [
        (text!("hud-score"), "star", brief_score(frame, layout, score), None),
        (label, icon, rival.map_or("-".to_owned(), |score| brief_score(frame, layout, score)), tone),
        (
            text!("hud-chain"),
            "crown",
            frame.say(text!("hud-times", count = daily.chain.max(1))),
            (daily.chain > 1).then_some(colour::GOLD),
        ),
        (text!("hud-enemies"), "skull", world.monsters_left().to_string(), None),
        (text!("hud-bombs"), "bomb", format!("{free_bombs}/{}", player.stats.bombs), None),
        (text!("hud-range"), "flame", player.stats.range.to_string(), None),
    ];
    for ((label, icon, value, highlight), &card) in figures.into_iter().zip(&layout.cards) {
        painter.card(card, highlight.unwrap_or(colour::SLATE));
        labelled_figure(painter, layout, card, (label, highlight.unwrap_or(colour::MUTED)), icon, &value);
        if icon == "crown" {
            let left = (card.w - 4) * daily.chain_left.0 as i32 / CHAIN_TIME.0 as i32;
            painter.fill(Rect::new(card.x + 2, card.bottom() - 3, left, 2), colour::GOLD);
        }
    }
}

/// The label, the icon, the score and the highlight of the card for what there is to beat.
fn rival(frame: &MatchFrame<'_>) -> (Text, &'static str, Option<u32>, Option<u32>) {
    let own = frame.game.standing();
    match (frame.ghost().map(Match::standing), frame.daily.as_ref().and_then(|daily| daily.best)) {
        (Some(ghost), _) => {
            let label = if ghost.level == own.level {
                text!("hud-ghost")
            } else {
                text!("hud-ghost-level", level = ghost.level)
            };
            (label, "flag", Some(ghost.score), Some(colour::SKY))
        }
        (None, Some(best)) if own.score > best => {
            (text!("hud-new-best"), "trophy", Some(own.score), Some(colour::GOLD))
        }
        (None, best) => (text!("hud-best"), "trophy", best, None),
    }
}

pub(super) fn overlay(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>, daily: &Daily) {
    match frame.game.phase() {
        Phase::Countdown => countdown::draw_with_twist(overlays, frame.game),
        Phase::StageClear => {
            let points = daily.clear_points();
            let banner = if daily.is_flawless {
                text!("banner-flawless", points = points)
            } else {
                text!("banner-clear", points = points)
            };
            overlays.banner(banner, colour::GREEN);
        }
        Phase::Won | Phase::GameOver => _ = overlays.banner(Phrase("banner-time"), colour::GOLD),
        _ => {}
    }
}
