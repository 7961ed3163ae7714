//! A cup's standings after a round: the points that were won are counted in, and then the rows change places.

use std::ops::Range;

use powderkeg_sim::Seat;
use powderkeg_sim::modes::battle::Cup;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_words::{Text, text};

use super::{DIALOG_WIDTH, name_of, pickers, teams_by_place};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use crate::screens::widgets::tallest_body;
use crate::sound::cup::{ADDING, OVERTAKING};

const ALL_ROWS: i32 = 152;
const TALLEST_ROW: i32 = 24;
const FOOT: i32 = 16;
/// Where a row's bar begins, and the room that is left at its end for the figures.
const BAR_X: i32 = 118;
const FIGURES: i32 = 50;
const WHOLE: i32 = 256;
const MEDALS: [u32; 3] = [colour::GOLD, colour::MUTED, colour::BRONZE];

/// How far `age` is through a range of ticks, out of [`WHOLE`].
fn progress(age: u32, ticks: &Range<u32>) -> i32 {
    (age.clamp(ticks.start, ticks.end) - ticks.start) as i32 * WHOLE / ticks.len() as i32
}

/// Eases a [`progress`], so that it is slow at both ends.
fn eased(part: i32) -> i32 {
    part * part * (3 * WHOLE - 2 * part) / (WHOLE * WHOLE)
}

pub(super) fn draw(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, cup: &Cup) {
    let (game, played) = (frame.game, cup.played());
    let age = (game.world().now - game.standing().phase_since).0;
    let (before, after) = (teams_by_place(game, cup, played - 1), teams_by_place(game, cup, played));
    let height = (ALL_ROWS.min(tallest_body(frame) - FOOT) / after.len() as i32).min(TALLEST_ROW);
    let title = match cup.is_decided() {
        true if age < OVERTAKING.start => text!("cup-double"),
        true => text!("cup-final"),
        false => text!("cup-after", round = played, rounds = cup.rules.length),
    };
    let body = painter.dialog(title, colour::GOLD, DIALOG_WIDTH, height * after.len() as i32 + FOOT);
    let moved = eased(progress(age, &OVERTAKING));
    let mut rows: Vec<(i32, i32, &Vec<Seat>)> = (0..)
        .zip(&after)
        .map(|(to, team)| (before.iter().position(|other| other == team).unwrap_or(0) as i32, to, team))
        .collect();
    // Whoever climbs passes in front.
    rows.order_by(|&(from, to, _)| from - to);
    for (from, to, team) in rows {
        let y = body.y + from * height + (to - from) * height * moved / WHOLE;
        let swing = (to - from).signum() * 16 * moved * (WHOLE - moved) / (WHOLE * WHOLE);
        row(painter, frame, cup, team, Rect::new(body.x + swing, y, body.w, height - 1), age);
    }
    if age >= OVERTAKING.end {
        let (words, tone) = what_comes_next(frame, cup, &after);
        painter.line_within(words, body.w, body.middle(), body.bottom() - 12, Pen::plain(tone).centred());
    }
}

fn what_comes_next(frame: &MatchFrame<'_>, cup: &Cup, teams: &[Vec<Seat>]) -> (Text, u32) {
    let name = |team: &[Seat]| Font::Plain.fit_name(&name_of(frame, team), 90);
    let points = |place: usize| cup.points(teams[place][0]);
    match cup.is_decided() {
        true if points(0) == points(1) => (text!("cup-tie"), colour::GOLD),
        true => (text!("cup-wins-by", winner = name(&teams[0]), points = points(0) - points(1)), colour::GOLD),
        false if cup.is_double(cup.played() as u32 + 1) => (text!("cup-last-double"), colour::GOLD),
        false => (text!("cup-is-last", name = name(&pickers(frame.game, cup))), colour::CREAM),
    }
}

fn row(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, cup: &Cup, team: &[Seat], rect: Rect, age: u32) {
    let (seats, seat, played) = (&frame.game.setup().seats, team[0], cup.played());
    let has_moved = age >= OVERTAKING.start.midpoint(OVERTAKING.end);
    let (old_place, new_place) = (cup.place_after(played - 1, seat), cup.place(seat));
    let y = rect.y + (rect.h - 9) / 2;
    painter.rounded(rect, if has_moved && new_place == 1 { colour::SLATE } else { colour::NIGHT });
    // Before the first round nobody has a place.
    if has_moved || played > 1 {
        let place = if has_moved { new_place } else { old_place };
        let medal = Rect::new(rect.x + 3, y - 1, 11, 11);
        let tone = MEDALS.get(place - 1).inspect(|&&tone| painter.rounded(medal, tone));
        let pen = Pen::plain(if tone.is_some() { colour::INK } else { colour::MUTED });
        painter.text(&place.to_string(), medal.middle() + 1, y, pen.centred());
    }
    if has_moved && played > 1 && new_place != old_place {
        arrow(painter, (rect.x + 19, y + 3), new_place < old_place);
    }
    let stride = (56 / team.len() as i32).min(14);
    for (column, seat) in (0..).zip(team) {
        painter.portrait(&seats[seat.index()], rect.x + 23 + column * stride, rect.y + (rect.h - 14) / 2, None);
    }
    let x = rect.x + 42 + stride * (team.len() as i32 - 1);
    let name = Font::Plain.fit_name(&name_of(frame, team), rect.x + BAR_X - 2 - x);
    painter.text(&name, x, y, Pen::plain(colour::WHITE));
    points(painter, frame, cup, seat, rect, age);
}

/// A bar as long as the points, which grows as the round's are counted into it.
fn points(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, cup: &Cup, seat: Seat, row: Rect, age: u32) {
    let seats = || frame.game.world().seats();
    let (old, gained) = (cup.points_after(cup.played() - 1, seat) as i32, cup.gained(seat) as i32);
    // All bars grow at one speed, so the round's winner is the last to stop.
    let most_gained = seats().map(|it| cup.gained(it)).max().unwrap_or(0) as i32;
    let added = (progress(age, &ADDING) * most_gained).min(gained * WHOLE);
    // The bar has room for winning every round so far.
    let rounds = cup.played() as u32 + u32::from(cup.is_decided());
    let most = (rounds * cup.points_for_a_win()) as i32;
    let track = Rect::new(row.x + BAR_X, row.y + (row.h - 9) / 2, row.w - BAR_X - FIGURES, 9);
    let width = |points: i32| (track.w - 2) * points / (most * WHOLE);
    let [light, middle, _] = painter.livery(frame.game.setup().seats[seat.index()].colour);
    painter.fill(track, colour::INK);
    painter.fill(Rect { w: width(old * WHOLE + added), ..track.inset(1) }, light);
    painter.fill(Rect { w: width(old * WHOLE), ..track.inset(1) }, middle);
    let total = (old + added / WHOLE).to_string();
    painter.text(&total, row.right() - 4, track.y, Pen::plain(colour::WHITE).right());
    let tone = if gained > 0 { colour::GREEN } else { colour::STONE };
    painter.text(&format!("+{gained}"), track.right() + 4, track.y, Pen::plain(tone));
}

fn arrow(painter: &mut Painter<'_>, (x, y): (i32, i32), is_up: bool) {
    for line in 0..3 {
        let half = if is_up { line } else { 2 - line };
        painter.fill(Rect::new(x - half, y + line, 2 * half + 1, 1), if is_up { colour::GREEN } else { colour::RED });
    }
}
