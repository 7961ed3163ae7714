//! Battle's HUD, and its overlays from the countdown to the podium.

pub(super) mod countdown;
mod cup;
mod fast_forward;
mod goal;
mod news;
mod podium;
mod results;
pub(super) mod slow_motion;

use std::cmp::Reverse;

use powderkeg_sim::modes::battle::Battle;
use powderkeg_sim::modes::{COUNTDOWN, Mode, Phase};
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::world::World;
use powderkeg_sim::{Direction, Match, Ticks};
use powderkeg_words::{Phrase, Text, text};

use super::hud_layout::{Cards, HudLayout};
use super::overlays::Overlays;
use super::seat_card::SEAT_CARDS;
use crate::match_frame::MatchFrame;
use crate::paint::{Painter, Pen, Rect, colour};
use crate::{arena, twist_icon};

pub(super) fn cards(world: &World) -> Cards {
    let seats = world.players.len() as i32;
    Cards { counts: [seats - seats / 2, seats / 2], sizes: SEAT_CARDS }
}

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, battle: &Battle) {
    let world = frame.game.world();
    bar(painter, layout.bar, battle, frame.game);
    news::draw_in_bar(painter, frame, layout.bar);
    painter.seat_key_hints(layout, frame);
    let mut seats: Vec<_> = world.players.iter().collect();
    if let Some(ball) = arena::ball_of(frame.game) {
        // Each side's cards are toward its own net.
        seats.order_by(|player| ball.forward_for(player.team) == Direction::Left);
    }
    for (player, &card) in seats.into_iter().zip(&layout.cards) {
        let wins = ("trophy", cup::shown_score(frame.game, battle, player.seat));
        painter.seat_card(card, layout.detail, frame, player, wins, goal::points(world, player));
    }
}

pub(super) fn overlay(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>, battle: &Battle) {
    let now = frame.game.world().now;
    let since = frame.game.standing().phase_since;
    let window = overlays.canvas.overlay_window();
    match frame.game.phase() {
        Phase::Countdown => countdown::draw(overlays, frame.game, battle),
        Phase::RoundOver if let Some(slow) = &frame.ceremony.slow_motion => {
            let (layout, scale) = (overlays.layout, overlays.canvas.overlay_scale());
            let mut painter = overlays.canvas.overlay();
            let reach = super::review::room_before_why(&painter, frame, layout).map(|it| it * layout.scale / scale);
            slow_motion::draw(&mut painter, frame, slow, window, reach)
        }
        Phase::Playing if battle.rules.countdown && now < COUNTDOWN + Ticks(24) => {
            overlays.banner(Phrase("banner-go"), colour::GREEN);
        }
        Phase::Playing => {
            countdown::draw_in_play(overlays, frame.game, battle);
            goal::announce(overlays, frame.game, battle);
            news::draw_under_narrow_bar(overlays, frame);
        }
        Phase::RoundOver if battle.cup.is_some() => cup::round_winner(&mut overlays.for_dialog(), frame, now - since),
        Phase::Standings => battle.cup.iter().for_each(|it| cup::between_rounds(&mut overlays.for_dialog(), frame, it)),
        // The last moment of the round is seen before the scoreboard covers it.
        Phase::RoundOver if now > since + Ticks(45) => results::scoreboard(&mut overlays.for_dialog(), frame, battle),
        Phase::MatchOver => podium::draw(&mut overlays.for_dialog(), frame, battle),
        _ => {}
    }
}

/// A hint for a local player who has just boarded a cart and may think that they are out for good. It is delayed, so
/// that they can first read who knocked them out.
pub(super) fn cart_advice(frame: &MatchFrame<'_>) -> Option<Text> {
    let world = frame.game.world();
    let own = world.players.iter().filter(|player| frame.own_seats.contains(player.seat));
    let has_boarded = own.filter_map(|player| player.cart).any(|cart| (90..270).contains(&(world.now - cart.since).0));
    let advice = match frame.game.mode() {
        Mode::Campaign(_) if world.has_graves() => text!("cart-grave"),
        Mode::Campaign(_) => text!("cart-help"),
        _ => text!("cart-revenge"),
    };
    (has_boarded && frame.game.phase() == Phase::Playing).then_some(advice)
}

fn bar(painter: &mut Painter<'_>, bar: Rect, battle: &Battle, game: &Match) {
    let (world, standing) = (game.world(), game.standing());
    let y = bar.y + 3;
    let left = standing.time_left.unwrap_or_default();
    let mut x = bar.x + 6;
    if let Some(twist) = game.twist() {
        twist_icon::draw(painter, &twist.slug, (bar.x + 2, bar.y));
        x += twist_icon::SIDE;
    }
    let taken = if left.0 == 0 { news::SUDDEN_DEATH_HALF_WIDTH } else { 26 };
    let room = bar.middle() - taken - x - 12;
    let words = goal::heading(painter, world.goal(), standing.level, room);
    painter.icon(goal::icon(world.goal()), x, y);
    painter.text_within(&words, room.max(48), x + 12, y, Pen::plain(colour::CREAM));
    painter.icon("trophy", bar.right() - 15, y);
    let (match_length, tone) = cup::match_length(battle, standing.level);
    painter.line_within(match_length, (bar.w / 2 - taken - 19).max(80), bar.right() - 19, y, Pen::plain(tone).right());
    if left.0 == 0 {
        painter.line_within(
            goal::after_time(world, battle),
            2 * taken,
            bar.middle(),
            y,
            Pen::plain(colour::RED).centred(),
        );
    } else {
        painter.countdown(left, bar);
    }
}

/// The indices of `scores`, highest first. Ties keep their order.
fn best_first(scores: impl Iterator<Item = [u32; 3]>) -> Vec<usize> {
    let mut ranked: Vec<(Reverse<[u32; 3]>, usize)> = scores.map(Reverse).zip(0..).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(_, index)| index).collect()
}

fn has_teams(seats: &[SeatSetup]) -> bool {
    seats.iter().any(|seat| seats.iter().filter(|other| other.team == seat.team).count() > 1)
}
