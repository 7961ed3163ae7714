//! The parts that the modes' HUDs are made of.

use powderkeg_session::ui::duration;
use powderkeg_sim::content::{Hand, Item, Stats};
use powderkeg_sim::world::Player;
use powderkeg_sim::{Match, Ticks};
use powderkeg_words::{Phrase, Text, text};

use super::hud_layout::HudLayout;
use super::key_hints::LINE;
use crate::arena;
use crate::match_frame::MatchFrame;
use crate::paint::{Painter, Pen, Rect, colour};

/// A round of ball may deal the match's teams into two sides, which must not be taken for two of those teams.
pub(super) fn team_name(game: &Match, team: u8) -> Text {
    let mut seats = game.world().players.iter().zip(&game.setup().seats);
    let is_dealt = arena::ball_of(game).is_some() && seats.any(|(player, seat)| player.team != seat.team);
    if is_dealt { text!("hud-side", team = team) } else { text!("hud-team", team = team) }
}

pub(super) fn gear_icons(player: &Player) -> impl Iterator<Item = &'static str> {
    let Stats { kick, pierce, hand, .. } = player.stats;
    [player.item.map(Item::slug), hand.map(Hand::slug), pierce.then_some("pierce"), kick.then_some("kick")]
        .into_iter()
        .flatten()
}

impl Painter<'_> {
    /// Draws key hints under the cards on the left and the right, where there is room.
    pub(super) fn key_hints(&mut self, layout: &HudLayout, frame: &MatchFrame<'_>, sides: [&[(&str, Phrase)]; 2]) {
        if !frame.is_live() || frame.pointer_in_use {
            return;
        }
        for (spare, keys) in layout.spare.into_iter().zip(sides).filter(|(spare, _)| spare.w >= 56 && spare.h >= 30) {
            self.hints_in(spare, keys);
        }
    }

    /// Draws hints one under the other, at the bottom of some room. One that is too wide has its meaning under its key.
    fn hints_in(&mut self, room: Rect, hints: &[(&str, Phrase)]) {
        const SECOND_ROW: i32 = 10;
        // The room has a margin on each side.
        let width = room.w + 6;
        let hints: Vec<[(&str, String); 1]> = hints.iter().map(|&(key, meaning)| [(key, self.say(meaning))]).collect();
        let too_wide: Vec<bool> = hints.iter().map(|hint| self.key_row_width(hint) > width).collect();
        let mut y = room.bottom() - 29 - SECOND_ROW * too_wide.iter().filter(|&&it| it).count() as i32;
        if y < room.y {
            return;
        }
        for (mut hint, is_too_wide) in hints.into_iter().zip(too_wide) {
            if is_too_wide {
                let meaning = std::mem::take(&mut hint[0].1);
                self.text_within(&meaning, width, room.middle(), y + LINE - 1, Pen::small(colour::MUTED).centred());
            }
            self.said_key_row(&hint, room.middle() - if is_too_wide { 3 } else { 0 }, y);
            y += LINE + if is_too_wide { SECOND_ROW } else { 0 };
        }
    }

    /// The key hints of Battle and Campaign. The bomb and item keys are left out if several people play here, since
    /// each has their own. A network game has no hints, since its chat takes their place.
    pub(super) fn seat_key_hints(&mut self, layout: &HudLayout, frame: &MatchFrame<'_>) {
        if frame.online.is_some() {
            return;
        }
        let is_alone = frame.game.world().seats().filter(|&seat| frame.own_seats.contains(seat)).count() == 1;
        let [.., bomb, item] = frame.settings.keys[0];
        let own = [(bomb, Phrase("hint-bomb")), (item, Phrase("hint-item"))]
            .into_iter()
            .filter_map(|(key, job)| Some((key?, job)));
        let own: Vec<_> = own.filter(|_| is_alone).collect();
        self.key_hints(layout, frame, [&own, &[("P", Phrase("hint-pause")), ("Tab", Phrase("hint-menu"))]]);
    }

    /// An icon at the left of a line, and a figure at its right.
    pub(super) fn figure(&mut self, card: Rect, y: i32, icon: &str, value: &str) {
        self.icon(icon, card.x + 4, y);
        self.text(value, card.right() - 4, y, Pen::plain(colour::WHITE).right());
    }

    /// Like [`Painter::figure`], for a narrow card: the icon goes above the figure.
    pub(super) fn stacked_figure(&mut self, card: Rect, icon: &str, value: &str) {
        self.icon(icon, card.middle() - 4, card.y + 3);
        self.text(value, card.middle(), card.bottom() - 11, Pen::small(colour::WHITE).centred());
    }

    /// The time left, in the middle of the bar.
    pub(super) fn countdown(&mut self, left: Ticks, bar: Rect) {
        let tone = if left <= Ticks::seconds(10) { colour::RED } else { colour::WHITE };
        self.icon("clock", bar.middle() - 19, bar.y + 3);
        self.text(&duration(left.0 + Ticks::PER_SECOND - 1), bar.middle() - 7, bar.y + 3, Pen::plain(tone));
    }
}
