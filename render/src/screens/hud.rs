//! The parts that the modes' HUDs are made of.

use powderkeg_session::ui::{duration, seat_name};
use powderkeg_sim::content::{Hand, Item, Stats};
use powderkeg_sim::world::{Life, Player};
use powderkeg_sim::{Match, Ticks};
use powderkeg_words::{Phrase, Text, text};

use super::hud_layout::{Detail, HudLayout};
use super::seat_note::SeatNote;
use super::widgets::LINE;
use crate::arena;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

/// The width and height of a seat's card, for each [`Detail`].
pub(super) const SEAT_CARDS: [(i32, i32); 4] = [(66, 49), (66, 26), (40, 20), (29, 29)];

/// A name is left out if it has less width than this, since it would be cut to little but dots.
const LEAST_NAME: i32 = 18;

/// A team's score, in a round that is won on points.
pub(super) struct GoalScore {
    pub icon: &'static str,
    pub figure: u32,
    /// The meter is filled to `part` out of `whole`.
    pub part: u32,
    pub whole: u32,
}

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

    /// Draws a player's card. `score` is the icon and the number that the mode shows for them, unless there are
    /// `points`.
    pub(super) fn seat_card(
        &mut self,
        card: Rect,
        detail: Detail,
        frame: &MatchFrame<'_>,
        player: &Player,
        score: (&str, u32),
        points: Option<GoalScore>,
    ) {
        let index = player.seat.index();
        let team = arena::team_of(frame.game, player);
        let seat = &frame.game.setup().seats[index];
        let out = !player.is_in();
        self.card(card, if out { colour::SLATE } else { self.livery(seat.colour)[1] });
        self.badge(index, seat.colour, card.x + 6, card.y + 3);
        let name = |room: i32| Font::Small.fit_name(&frame.say(seat_name(seat, index)), room);
        let name_pen = Pen::small(if out { colour::STONE } else { colour::WHITE });
        let (icon, figure) = points.as_ref().map_or(score, |points| (points.icon, points.figure));
        let figure = figure.to_string();
        let note = SeatNote::of(frame.game, player);
        let gear: Vec<&str> = gear_icons(player).collect();
        let wash = match player.life {
            Life::Alive => None,
            Life::Trapped { .. } => Some((colour::SKY, 130)),
            Life::Dying { .. } | Life::Dead { .. } => Some((colour::PANEL, 190)),
        };
        let strip = |y: i32, h: i32| Rect::new(card.x + 2, card.y + y, card.w - 4, h);
        let (emblem_at, tag_at, note_place) = match detail {
            Detail::Full => {
                let wins = (points.is_some() && score.1 > 0).then(|| score.1.to_string());
                let taken = wins.as_ref().map_or(0, |wins| Font::Small.width(wins) + 8);
                self.text(&name(card.w - 15 - taken), card.x + 12, card.y + 3, name_pen);
                if let Some(wins) = wins {
                    self.icon("cup", card.right() - taken - 2, card.y + 4);
                    self.text(&wins, card.right() - 4, card.y + 3, Pen::small(colour::GOLD).right());
                }
                self.portrait(seat, card.x + 4, card.y + 12, wash);
                let y = card.y + if points.is_some() { 12 } else { 14 };
                self.icon(icon, card.x + 23, y);
                self.text(&figure, card.x + 34, y, Pen::plain(colour::GOLD));
                self.stats(card.x + 4, card.y + 27, frame, player);
                for (column, icon) in (0..).zip(&gear) {
                    self.icon(icon, card.right() - 13 - column * 11, card.y + 37);
                }
                if let Some(team) = team.filter(|_| gear.len() <= 2) {
                    let room = (card.w - 15 - 11 * gear.len() as i32).max(32);
                    let name = Some(frame.say(team_name(frame.game, team))).filter(|it| Font::Small.width(it) <= room);
                    // Beside the emblem, the number is enough.
                    self.text(
                        &name.unwrap_or(team.to_string()),
                        card.x + 13,
                        card.y + 38,
                        Pen::small(colour::team(team)),
                    );
                }
                ((4, 38), (3, 17), strip(26, 11))
            }
            Detail::Compact => {
                let (left, mut right) = (12 + 8 * i32::from(team.is_some()), card.w - Font::Small.width(&figure) - 6);
                // Gear gets its room before the name does, since the number and the colour also identify the player.
                for icon in gear.iter().take((right - left) as usize / 10) {
                    right -= 10;
                    self.icon(icon, card.x + right + 1, card.y + 3);
                }
                if right - left >= LEAST_NAME {
                    self.text(&name(right - left), card.x + left, card.y + 3, name_pen);
                }
                self.text(&figure, card.right() - 4, card.y + 3, Pen::small(colour::GOLD).right());
                self.stats(card.x + 4, card.y + 13, frame, player);
                ((11, 3), (card.w - 30, 2), strip(13, 10))
            }
            Detail::Least => {
                self.portrait(seat, card.x + 10, card.y + 3, wash);
                let y = card.y + if note.is_some() { 2 } else { 6 };
                self.text(&figure, card.right() - 3, y, Pen::small(colour::GOLD).right());
                ((2, 12), (9, 9), strip(10, 9))
            }
            Detail::Narrow => {
                self.portrait(seat, card.x + 10, card.y + 3, wash);
                self.text(&figure, card.middle(), card.y + 18, Pen::small(colour::GOLD).centred());
                ((2, 12), (9, 9), strip(18, 9))
            }
        };
        if let Some(GoalScore { part, whole, .. }) = points {
            let under_figure = Rect::new(card.x + 22, card.y + 22, card.w - 25, 4);
            let on_rim = Rect::new(card.x, card.bottom() - 4, card.w, 4);
            self.meter(if detail == Detail::Full { under_figure } else { on_rim }, part, whole, colour::GOLD);
        }
        if let Some(team) = team {
            self.emblem(team, card.x + emblem_at.0, card.y + emblem_at.1);
        }
        if let Some(note) = note {
            note.draw(self, note_place);
        }
        if frame.has_stand_in(player.seat) {
            let words = frame.say(Phrase("hud-bot"));
            let tag = Rect::new(card.x + tag_at.0, card.y + tag_at.1, (Font::Small.width(&words) + 2).max(18), 9);
            self.rounded(tag, colour::GOLD);
            self.text(&words, tag.middle(), tag.y + 1, Pen::small(colour::INK).centred());
        }
    }

    fn stats(&mut self, x: i32, y: i32, frame: &MatchFrame<'_>, player: &Player) {
        let speed = player.speed(frame.game.world().now);
        let stats = [("bomb", player.stats.bombs.into()), ("flame", player.stats.range.into()), ("boots", speed)];
        for (column, (icon, value)) in (0..).zip(stats) {
            self.icon(icon, x + column * 19, y);
            self.text(&value.to_string(), x + 10 + column * 19, y + 1, Pen::small(colour::WHITE));
        }
    }
}
