//! A player's card in the HUD of a Battle or a Campaign.

use powderkeg_session::ui::seat_name;
use powderkeg_sim::world::{Life, Player};
use powderkeg_words::Phrase;

use super::hud::{gear_icons, team_name};
use super::hud_layout::CardDetail;
use super::seat_note::SeatNote;
use crate::arena;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

/// The width and height of a seat's card, for each [`CardDetail`].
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

impl Painter<'_> {
    /// Draws a player's card. `score` is the icon and the number that the mode shows for them, unless there are
    /// `points`.
    pub(super) fn seat_card(
        &mut self,
        card: Rect,
        detail: CardDetail,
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
            CardDetail::Full => {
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
            CardDetail::Compact => {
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
            CardDetail::Least => {
                self.portrait(seat, card.x + 10, card.y + 3, wash);
                let y = card.y + if note.is_some() { 2 } else { 6 };
                self.text(&figure, card.right() - 3, y, Pen::small(colour::GOLD).right());
                ((2, 12), (9, 9), strip(10, 9))
            }
            CardDetail::Narrow => {
                self.portrait(seat, card.x + 10, card.y + 3, wash);
                self.text(&figure, card.middle(), card.y + 18, Pen::small(colour::GOLD).centred());
                ((2, 12), (9, 9), strip(18, 9))
            }
        };
        if let Some(GoalScore { part, whole, .. }) = points {
            let under_figure = Rect::new(card.x + 22, card.y + 22, card.w - 25, 4);
            let on_rim = Rect::new(card.x, card.bottom() - 4, card.w, 4);
            self.meter(if detail == CardDetail::Full { under_figure } else { on_rim }, part, whole, colour::GOLD);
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
