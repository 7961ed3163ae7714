//! Battle's screens: the HUD here, and the lobby and the results beside it.

pub(super) mod lobby;
mod results;

use powderkeg_sim::Ticks;
use powderkeg_sim::modes::battle::{Battle, COUNTDOWN};
use powderkeg_sim::modes::{Phase, Standing};
use powderkeg_sim::session::{Frame, Screen};
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::world::{Life, Player};

use super::widgets::clock;
use super::{seats, stage};
use crate::Canvas;
use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, battle: &Battle) {
    let (game, standing) = (&frame.game, frame.game.standing());
    let stage = stage::draw(canvas, frame, standing.winner.is_some());
    let page = &mut canvas.page();
    bar(page, stage.bar, battle, &standing);
    for player in &game.world().players {
        let band = if player.seat.0.is_multiple_of(2) { stage.left } else { stage.right };
        card(page, Rect::new(band.x, band.y + i32::from(player.seat.0 / 2) * 51, band.w, 49), frame, battle, player);
    }
    let now = game.world().now;
    match game.phase() {
        _ if matches!(frame.screen, Screen::Menu(_)) => {}
        Phase::Countdown => page.banner(&(COUNTDOWN - now).0.div_ceil(Ticks::PER_SECOND).to_string(), colour::GOLD),
        Phase::Playing if battle.rules.countdown && now < COUNTDOWN + Ticks(24) => page.banner("GO!", colour::GREEN),
        // The last moment of the round is seen before the scoreboard covers it.
        Phase::RoundOver if now > standing.phase_since + Ticks(45) => results::scoreboard(page, frame, battle),
        Phase::MatchOver => results::summary(page, frame, battle),
        _ => {}
    }
}

fn bar(page: &mut Painter<'_>, bar: Rect, battle: &Battle, standing: &Standing) {
    let (y, left) = (bar.y + 3, standing.time_left.unwrap_or_default());
    page.icon("flag", bar.x + 6, y);
    page.text(&format!("Round {}", standing.level), bar.x + 18, y, Pen::plain(colour::CREAM));
    page.icon("trophy", bar.right() - 15, y);
    page.text(&format!("First to {}", battle.rules.rounds), bar.right() - 19, y, Pen::plain(colour::CREAM).right());
    if left.0 == 0 {
        page.text("SUDDEN DEATH", bar.middle(), y, Pen::plain(colour::RED).centred());
    } else {
        page.countdown(left, bar);
    }
}

fn has_teams(seats: &[SeatSetup]) -> bool {
    seats.iter().any(|seat| seats.iter().filter(|other| other.team == seat.team).count() > 1)
}

fn card(page: &mut Painter<'_>, card: Rect, frame: &Frame, battle: &Battle, player: &Player) {
    let (index, seats) = (player.seat.index(), &frame.game.setup().seats);
    let (seat, wins) = (&seats[index], battle.tallies[index].wins);
    page.seat_card(card, seat, player, frame.game.world().now);
    page.icon("trophy", card.x + 23, card.y + 14);
    page.text(&wins.to_string(), card.x + 34, card.y + 14, Pen::plain(colour::GOLD));
    if has_teams(seats) {
        page.text(&format!("Team {}", seat.team), card.x + 4, card.y + 38, Pen::small(colour::MUTED));
    }
}

impl Painter<'_> {
    /// The time left, in the middle of the bar.
    pub(super) fn countdown(&mut self, left: Ticks, bar: Rect) {
        let tone = if left <= Ticks::seconds(10) { colour::RED } else { colour::WHITE };
        self.icon("clock", bar.middle() - 19, bar.y + 3);
        self.text(&clock(left + Ticks(Ticks::PER_SECOND - 1)), bar.middle() - 7, bar.y + 3, Pen::plain(tone));
    }

    /// A player's name, stats and gear, 49 high. The mode fills the room beside the portrait and at the bottom left.
    pub(super) fn seat_card(&mut self, card: Rect, seat: &SeatSetup, player: &Player, now: Ticks) {
        let out = !player.is_in();
        self.card(card, if out { colour::SLATE } else { self.livery(seat.colour)[1] });
        self.badge(player.seat.index(), seat.colour, card.x + 6, card.y + 3);
        let name = Font::Small.fit(&seats::name(seat, player.seat.index()), card.w - 15);
        self.text(&name, card.x + 12, card.y + 3, Pen::small(if out { colour::STONE } else { colour::WHITE }));
        let wash = match player.life {
            Life::Alive => None,
            Life::Trapped { .. } => Some((colour::SKY, 130)),
            Life::Dying { .. } | Life::Dead { .. } => Some((colour::PANEL, 190)),
        };
        self.portrait(seat, card.x + 4, card.y + 12, wash);
        let stats =
            [("bomb", player.stats.bombs.into()), ("flame", player.stats.range.into()), ("boots", player.speed(now))];
        for (column, (icon, value)) in (0..).zip(stats) {
            self.icon(icon, card.x + 4 + column * 19, card.y + 27);
            self.text(&value.to_string(), card.x + 14 + column * 19, card.y + 28, Pen::small(colour::WHITE));
        }
        let gear = [player.item.map(|item| item.slug()), player.stats.kick.then_some("kick")];
        for (column, icon) in (0..).zip(gear.into_iter().flatten()) {
            self.icon(icon, card.right() - 13 - column * 11, card.y + 37);
        }
    }
}
