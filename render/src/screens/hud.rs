//! The parts that the modes' HUDs are made of.

use powderkeg_session::Frame;
use powderkeg_sim::Ticks;
use powderkeg_sim::modes::COUNTDOWN;
use powderkeg_sim::world::{Life, Player};

use super::widgets::clock;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use powderkeg_session::ui::seat_name;

pub(super) fn gear_icons(player: &Player) -> impl Iterator<Item = &'static str> {
    [player.item.map(|item| item.slug()), player.stats.kick.then_some("kick")].into_iter().flatten()
}

impl Painter<'_> {
    /// Three, two, one.
    pub(super) fn count_in(&mut self, now: Ticks) {
        self.banner(&(COUNTDOWN - now).0.div_ceil(Ticks::PER_SECOND).to_string(), colour::GOLD);
    }

    /// One labelled figure, 29 high.
    pub(super) fn stat_card(&mut self, card: Rect, label: &str, icon: &str, value: &str) {
        self.card(card, colour::SLATE);
        self.text(label, card.x + 6, card.y + 4, Pen::small(colour::MUTED));
        self.icon(icon, card.x + 6, card.y + 15);
        self.text(value, card.right() - 6, card.y + 15, Pen::plain(colour::WHITE).right());
    }

    /// The time left, in the middle of the bar.
    pub(super) fn countdown(&mut self, left: Ticks, bar: Rect) {
        let tone = if left <= Ticks::seconds(10) { colour::RED } else { colour::WHITE };
        self.icon("clock", bar.middle() - 19, bar.y + 3);
        self.text(&clock(left + Ticks(Ticks::PER_SECOND - 1)), bar.middle() - 7, bar.y + 3, Pen::plain(tone));
    }

    /// A player's name, stats and gear, 49 high. The mode fills the room beside the portrait and at the bottom left.
    pub(super) fn seat_card(&mut self, card: Rect, frame: &Frame, player: &Player) {
        let (seat, now) = (&frame.game.setup().seats[player.seat.index()], frame.game.world().now);
        let out = !player.is_in();
        self.card(card, if out { colour::SLATE } else { self.livery(seat.colour)[1] });
        self.badge(player.seat.index(), seat.colour, card.x + 6, card.y + 3);
        let name = Font::Small.fit_name(&seat_name(seat, player.seat.index()), card.w - 15);
        self.text(&name, card.x + 12, card.y + 3, Pen::small(if out { colour::STONE } else { colour::WHITE }));
        let wash = match player.life {
            Life::Alive => None,
            Life::Trapped { .. } => Some((colour::SKY, 130)),
            Life::Dying { .. } | Life::Dead { .. } => Some((colour::PANEL, 190)),
        };
        self.portrait(seat, card.x + 4, card.y + 12, wash);
        if frame.has_stand_in(player.seat) {
            let tag = Rect::new(card.x + 3, card.y + 17, 18, 9);
            self.rounded(tag, colour::GOLD);
            self.text("BOT", tag.middle(), tag.y + 1, Pen::small(colour::INK).centred());
        }
        let stats =
            [("bomb", player.stats.bombs.into()), ("flame", player.stats.range.into()), ("boots", player.speed(now))];
        for (column, (icon, value)) in (0..).zip(stats) {
            self.icon(icon, card.x + 4 + column * 19, card.y + 27);
            self.text(&value.to_string(), card.x + 14 + column * 19, card.y + 28, Pen::small(colour::WHITE));
        }
        for (column, icon) in (0..).zip(gear_icons(player)) {
            self.icon(icon, card.right() - 13 - column * 11, card.y + 37);
        }
    }
}
