//! Battle's screens: the HUD here, and the results beside it.

mod results;

use powderkeg_session::Frame;
use powderkeg_sim::Ticks;
use powderkeg_sim::modes::battle::Battle;
use powderkeg_sim::modes::{COUNTDOWN, Phase, Standing};
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::world::Player;

use super::stage;
use crate::Canvas;
use crate::paint::{Painter, Pen, Rect, colour};

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, battle: &Battle) {
    let (game, standing) = (&frame.game, frame.game.standing());
    let stage = stage::draw(canvas, frame, stage::dressing(frame, standing.winner.is_some()));
    let page = &mut canvas.page();
    bar(page, stage.bar, battle, &standing);
    for player in &game.world().players {
        let band = if player.seat.0.is_multiple_of(2) { stage.left } else { stage.right };
        card(page, Rect::new(band.x, band.y + i32::from(player.seat.0 / 2) * 51, band.w, 49), frame, battle, player);
    }
    let now = game.world().now;
    match game.phase() {
        _ if super::is_covered(frame) => {}
        Phase::Countdown => page.count_in(now),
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
    page.seat_card(card, frame, player);
    page.icon("trophy", card.x + 23, card.y + 14);
    page.text(&wins.to_string(), card.x + 34, card.y + 14, Pen::plain(colour::GOLD));
    if has_teams(seats) {
        page.text(&format!("Team {}", seat.team), card.x + 4, card.y + 38, Pen::small(colour::MUTED));
    }
}
