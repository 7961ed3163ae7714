//! The parts of the HUD that Classic and the daily challenge share.

use powderkeg_session::ui::duration;
use powderkeg_sim::world::{Monster, World};
use powderkeg_words::{Text, text};

use super::hud_layout::{CardDetail, HudLayout};
use crate::match_frame::MatchFrame;
use crate::paint::{Painter, Pen, Rect, colour};

/// The width and height of a card, for each [`CardDetail`].
pub(super) const CARD_SIZES: [(i32, i32); 4] = [(66, 29), (56, 15), (46, 15), (29, 24)];
pub(super) const BOSS_BAR_WIDTH: i32 = 108;

/// Draws the level at the left of the bar, and returns the x where it ends.
pub(super) fn level(painter: &mut Painter<'_>, bar: Rect, level: u32) -> i32 {
    painter.icon("flag", bar.x + 6, bar.y + 3);
    painter.line(text!("hud-level", level = level), bar.x + 18, bar.y + 3, Pen::plain(colour::CREAM))
}

/// Draws a time at the right of the bar.
pub(super) fn clock(painter: &mut Painter<'_>, bar: Rect, ticks: u32, tone: u32) {
    painter.icon("clock", bar.right() - 15, bar.y + 3);
    painter.text(&duration(ticks), bar.right() - 19, bar.y + 3, Pen::plain(tone).right());
}

/// Says how the game stands, in the middle of the bar. `level_end` is what [`level`] has returned.
pub(super) fn state(painter: &mut Painter<'_>, bar: Rect, level_end: i32, words: Text, tone: u32) {
    let room = 2 * (bar.middle() - level_end - 2);
    painter.line_within(words, room, bar.middle(), bar.y + 3, Pen::plain(tone).centred());
}

pub(super) fn boss_meter(painter: &mut Painter<'_>, bar: Rect, world: &World, boss: &Monster) {
    let kind = world.tuning.kind(boss.kind);
    let meter = Rect::new(bar.middle() - BOSS_BAR_WIDTH / 2, bar.y + 9, BOSS_BAR_WIDTH, 6);
    painter.line(kind.name(), bar.middle(), bar.y, Pen::small(colour::WHITE).centred());
    painter.meter(meter, boss.hp.into(), kind.hp.into(), colour::RED);
}

pub(super) fn brief_score(frame: &MatchFrame<'_>, layout: &HudLayout, score: u32) -> String {
    match layout.detail {
        CardDetail::Narrow | CardDetail::Least if score >= 10_000 => {
            frame.say(text!("hud-thousands", thousands = score / 1000))
        }
        _ => score.to_string(),
    }
}

pub(super) fn figure_y(layout: &HudLayout, card: Rect) -> i32 {
    card.bottom() - if layout.detail == CardDetail::Full { 14 } else { 12 }
}

/// Fills a card. The label is left out where there is no room for it.
pub(super) fn labelled_figure(
    painter: &mut Painter<'_>,
    layout: &HudLayout,
    card: Rect,
    (label, tone): (Text, u32),
    icon: &'static str,
    value: &str,
) {
    if layout.detail == CardDetail::Narrow {
        return painter.stacked_figure(card, icon, value);
    }
    if layout.detail == CardDetail::Full {
        painter.line_within(label, card.w - 7, card.x + 5, card.y + 4, Pen::small(tone));
    }
    painter.figure(card, figure_y(layout, card), icon, value);
}
