//! The end of a match: everyone on a podium, the awards, and the tally of matches won.

use std::collections::VecDeque;

use powderkeg_session::ceremony::{Award, awards};
use powderkeg_session::ui::seat_name;
use powderkeg_sim::modes::battle::{Battle, BattleTally};
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::{MAX_SEATS, Seat};
use powderkeg_words::{Phrase, Text, text};

use super::{best_first, cup, has_teams};
use crate::arena::acting;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use crate::screens::emotes;
use crate::screens::purses::PurseStrip;
use crate::screens::result_actions::{ResultAction, result_actions_for_guests, result_actions_height};
use crate::screens::widgets::tallest_body;

const PODIUM_HEIGHT: i32 = 92;
/// The height of the podium's base, which has the names and the counts.
const BASE: i32 = 22;
const FIGURE_HEIGHT: i32 = 44;
/// The highest step that leaves room for an emote over its figure.
const LOW_STEP: i32 = 11;
const WIDEST_COLUMN: i32 = 68;
const AWARD_ROW: i32 = 22;
/// Rows of awards that have no room together take turns of this many frames.
const AWARDS_TURN: u32 = 180;
const TALLY_ROW: i32 = 13;
/// For each of the first places: its label, its step's height above the base, and its colour.
const PLACES: [(Phrase, i32, u32); 3] = [
    (Phrase("podium-1"), 25, colour::GOLD),
    (Phrase("podium-2"), 17, colour::MUTED),
    (Phrase("podium-3"), 11, colour::BRONZE),
];

/// A team, or someone who plays alone.
struct Side {
    team: u8,
    seats: Vec<usize>,
    /// The side's rank, from 0; ties share one. None if it has scored nothing.
    place: Option<usize>,
}

pub(super) fn draw(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, battle: &Battle) {
    let seats = &frame.game.setup().seats;
    let awards = awards(&battle.tallies[..seats.len()]);
    let has_tally = frame.ceremony.matches_won != Default::default() || !frame.rivalries.is_empty();
    let height = PODIUM_HEIGHT + if battle.cup.is_some() { cup::TROPHY_HEIGHT } else { 0 };
    let fixed = height + 2 + if has_tally { TALLY_ROW } else { 0 } + result_actions_height(frame);
    let (mut purses, rows) = (PurseStrip::of(frame), awards.len().div_ceil(2));
    // A note on the gold that would leave the awards no room takes turns with them instead.
    let is_crowded = fixed + purses.height() + AWARD_ROW * rows.min(1) as i32 > tallest_body(frame);
    let note = if is_crowded { purses.take_note() } else { None };
    let rest = fixed + purses.height();
    let shown_rows = rows.min(((tallest_body(frame) - rest).max(0) / AWARD_ROW) as usize);
    let turns = rows + usize::from(note.is_some());
    let turn = if shown_rows < turns { (frame.ceremony.frames_since_end / AWARDS_TURN) as usize % turns } else { 0 };
    let awards_height = shown_rows as i32 * AWARD_ROW;
    painter.dim_for_result(frame);
    let body = painter.dialog(cup::victory(frame, battle), colour::GOLD, 300, rest + awards_height);

    podium(painter, frame, battle, Rect { y: body.y - 1, h: height, ..body });
    purses.draw(painter, frame, Rect { y: body.y + height + 1, ..body });
    let top = body.y + height + 1 + purses.height();
    for (row, pair) in (0..).zip(awards.chunks(2).skip(turn).take(shown_rows)) {
        let line = Rect { y: top + row * AWARD_ROW, h: AWARD_ROW - 2, ..body };
        let line = if pair.len() == 1 { line.centred(line.w / 2, line.h) } else { line };
        for (column, it) in (0..).zip(pair) {
            award(painter, it, &seats[it.seat.index()], line.column(column, pair.len() as i32, 2));
        }
    }
    if let Some(note) = note.filter(|_| turn == rows && shown_rows > 0) {
        painter.line_within(note, body.w + 8, body.middle(), top + 5, Pen::small(colour::MUTED).centred());
    }
    if has_tally {
        tallies(painter, frame, Rect { y: top + awards_height, h: TALLY_ROW, ..body });
    }
    let for_leader = [ResultAction::PLAY_AGAIN, ResultAction::LOBBY, ResultAction::SAVE_REPLAY];
    painter.result_actions(frame, if frame.leads() { &for_leader } else { result_actions_for_guests(frame) }, body);
}

/// The sides as they stand from left to right: the best in the middle, and the others alternately left and right.
/// `points` gives a team's points in the last round.
fn sides(seats: &[SeatSetup], tallies: &[BattleTally], points: impl Fn(u8) -> u32) -> VecDeque<Side> {
    let members = |team: u8| (0..seats.len()).filter(move |&index| seats[index].team == team);
    let score = |team: u8| {
        let knockouts: u32 = members(team).map(|index| tallies[index].knockouts).sum();
        [members(team).map(|index| tallies[index].wins).max().unwrap_or(0).into(), points(team), knockouts]
    };
    let teams: Vec<u8> = (1..=MAX_SEATS as u8).filter(|&team| members(team).next().is_some()).collect();
    let scores: Vec<[u32; 3]> = teams.iter().map(|&team| score(team)).collect();
    let mut sides = VecDeque::new();
    for (rank, index) in best_first(scores.iter().copied()).into_iter().enumerate() {
        let team = teams[index];
        let score = scores[index];
        let place = (score != [0; 3]).then(|| scores.iter().filter(|&&other| other > score).count());
        let side = Side { team, seats: members(team).collect(), place };
        if rank % 2 == 1 { sides.push_front(side) } else { sides.push_back(side) }
    }
    sides
}

/// The tallies to rank by. A cup's places stand in for the round wins.
fn ranked_tallies(battle: &Battle) -> [BattleTally; MAX_SEATS] {
    let Some(cup) = &battle.cup else { return battle.tallies };
    let wins = |index: usize| (MAX_SEATS + 1).saturating_sub(cup.place(Seat(index as u8))) as u8;
    std::array::from_fn(|index| BattleTally { wins: wins(index), ..battle.tallies[index] })
}

fn podium(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, battle: &Battle, room: Rect) {
    let seats = &frame.game.setup().seats;
    let column = (room.w / seats.len() as i32).min(WIDEST_COLUMN);
    let mut x = room.middle() - column * seats.len() as i32 / 2;
    confetti(painter, frame, Rect { h: room.h - BASE, ..room });
    let sides = sides(seats, &ranked_tallies(battle), |team| frame.game.world().team_points(team));
    let losers = sides.iter().filter(|side| side.place != Some(0)).flat_map(|side| &side.seats);
    let mut sulks = acting::sulks(&losers.map(|&index| &seats[index]).collect::<Vec<_>>()).into_iter();
    for side in sides {
        let place = side.place.and_then(|place| PLACES.get(place));
        let (label, rise, tone) =
            place.map_or((Text::default(), 2, colour::STONE), |&(label, rise, tone)| (label.into(), rise, tone));
        let step = Rect::new(x, room.bottom() - BASE - rise, column * side.seats.len() as i32 - 1, BASE + rise);
        painter.fill(step, colour::NIGHT);
        painter.fill(Rect { h: rise, ..step }, tone);
        painter.tint(Rect { h: 1, ..step }, colour::WHITE, 120);
        let label_y = step.y + (rise - 9) / 2;
        painter.line(label, step.middle(), label_y, Pen::plain(colour::INK).centred());
        if battle.cup.is_some() && side.place == Some(0) {
            cup::trophy(painter, frame, (step.middle(), room.y + cup::TROPHY_HEIGHT));
        }
        if has_teams(seats) {
            painter.emblem(side.team, step.x + 1, step.y + (rise - 7) / 2);
        }
        for index in side.seats {
            let sulk = if side.place == Some(0) { None } else { sulks.next() };
            let drawing = sulk.unwrap_or_else(|| acting::winning_pose(&seats[index])).looped(frame.number as u32);
            painter.magnified((x + column / 2, step.y + 1), 2).posed(&seats[index], drawing, (0, 0));
            if let Some(emote) = emotes::shown(frame).find(|emote| emote.seat.index() == index) {
                // Above a high step it would cover the title, so there it hangs on the step.
                let bottom = step.y + if rise > LOW_STEP { emotes::BALLOON.1 + 1 } else { -FIGURE_HEIGHT };
                emotes::balloon(painter, frame, emote, (x + column / 2, bottom));
            }
            let base = Rect::new(x, room.bottom() - BASE, column - 1, BASE);
            nameplate(painter, index, &seats[index], battle, base);
            x += column;
        }
    }
}

/// Draws a player's name over their rounds won or their cup's points, and their knockouts if they have any and those fit.
fn nameplate(painter: &mut Painter<'_>, index: usize, seat: &SeatSetup, battle: &Battle, base: Rect) {
    let tally = &battle.tallies[index];
    let name = seat_name(seat, index);
    let is_stock = seat.name.is_none() || name == text!("name-player", number = index + 1);
    let name = painter.say(name);
    let pen = Pen::small(painter.livery(seat.colour)[0]).centred();
    let is_cut = Font::Small.width(&name) >= base.w;
    let name = if is_cut && is_stock { painter.say(text!("podium-player", number = index + 1)) } else { name };
    painter.text(&Font::Small.fit_name(&name, base.w - 1), base.middle(), base.y + 2, pen);
    let counts = [("trophy", battle.score(Seat(index as u8)).to_string()), ("skull", tally.knockouts.to_string())];
    let gap = if base.w > 45 { 5 } else { 0 };
    let width = |counts: &[(&str, String)]| {
        counts.iter().map(|(_, count)| 10 + Font::Small.width(count) + gap).sum::<i32>() - gap
    };
    // A cup's points are long enough to run into the knockouts.
    let spare = if battle.cup.is_some() { 6 } else { 0 };
    let counts = if tally.knockouts > 0 && width(&counts) + spare <= base.w { &counts[..] } else { &counts[..1] };
    let mut x = base.middle() - width(counts) / 2;
    for (icon, count) in counts {
        painter.icon(icon, x, base.y + 11);
        x = painter.text(count, x + 10, base.y + 12, Pen::small(colour::WHITE)) + gap;
    }
}

/// Draws slowly falling confetti in the players' colours.
fn confetti(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, room: Rect) {
    let seats = &frame.game.setup().seats;
    let fallen = (frame.number % 100_000) as i32;
    for (piece, seat) in (0..36).zip(seats.iter().cycle()) {
        let x = room.x + (piece * 79 + piece * piece * 3) % (room.w - 2);
        let y = room.y + (piece * 37 + fallen / (3 + piece % 3)) % room.h;
        painter.fill(Rect::new(x, y, 1 + piece % 2, 2 - piece % 2), painter.livery(seat.colour)[0]);
    }
}

fn award(painter: &mut Painter<'_>, award: &Award, seat: &SeatSetup, rect: Rect) {
    painter.rounded(rect, colour::NIGHT);
    painter.portrait(seat, rect.x + 2, rect.y + 3, None);
    painter.icon(award.icon, rect.right() - 12, rect.y + 1);
    painter.line_within(award.title, rect.w - 33, rect.x + 21, rect.y + 1, Pen::plain(colour::GOLD));
    let (name, reason) = (painter.say(seat_name(seat, award.seat.index())), painter.say(&award.reason));
    let name = Font::Small.fit_name(&name, rect.w - 30 - Font::Small.width(&reason));
    painter.text(&name, rect.x + 21, rect.y + 11, Pen::small(painter.livery(seat.colour)[0]));
    painter.text(&reason, rect.right() - 3, rect.y + 11, Pen::small(colour::CREAM).right());
}

/// Tonight's wins, if there are any, take turns with how the rivals stand after all their Battles.
fn tallies(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, row: Rect) {
    let turns = frame.rivalries.len() + usize::from(frame.ceremony.matches_won != Default::default());
    let turn = (frame.ceremony.frames_since_end / AWARDS_TURN) as usize % turns;
    let Some(line) = frame.rivalries.get(turn) else { return win_tally(painter, frame, row) };
    let (label, line) = (frame.say(Phrase("podium-all-time")), &frame.say(line));
    let left = row.middle() - (17 + Font::Small.width(&label) + Font::Small.width(line)) / 2;
    painter.icon("flag", left, row.y + 1);
    let x = painter.text(&label, left + 11, row.y + 2, Pen::small(colour::GOLD));
    painter.text(line, x + 6, row.y + 2, Pen::small(colour::WHITE));
}

/// Lists the players who have won a match, most wins first. If the names do not fit, only their numbers are shown.
fn win_tally(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, row: Rect) {
    const GAP: i32 = 6;
    let seats = &frame.game.setup().seats;
    let label = frame.say(Phrase("podium-tonight"));
    let won = frame.ceremony.matches_won.0;
    let mut winners = best_first(won[..seats.len()].iter().map(|&won| [won.into(), 0, 0]));
    winners.retain(|&index| won[index] > 0);
    let width = |texts: &[String]| {
        11 + Font::Small.width(&label) + texts.iter().map(|text| GAP + 9 + Font::Small.width(text)).sum::<i32>()
    };
    let named = |&it: &usize| text!("podium-wins", name = seat_name(&seats[it], it), count = won[it]);
    let mut texts: Vec<String> = winners.iter().map(|it| frame.say(named(it))).collect();
    if width(&texts) > row.w {
        texts = winners.iter().map(|&index| frame.say(text!("hud-times", count = won[index]))).collect();
    }
    let left = row.middle() - width(&texts) / 2;
    painter.icon("star", left, row.y + 1);
    let mut x = painter.text(&label, left + 11, row.y + 2, Pen::small(colour::GOLD));
    for (index, text) in winners.into_iter().zip(texts) {
        painter.badge(index, seats[index].colour, x + GAP + 3, row.y + 2);
        x = painter.text(&text, x + GAP + 9, row.y + 2, Pen::small(colour::WHITE));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_rank_before_points_and_points_before_knockouts() {
        let seats: Vec<SeatSetup> = (0..5).map(SeatSetup::numbered).collect();
        let tallies = [(0, 0), (0, 3), (0, 0), (1, 0), (0, 0)].map(|(wins, knockouts)| BattleTally {
            wins,
            knockouts,
            ..BattleTally::default()
        });
        let mut sides = Vec::from(sides(&seats, &tallies, |team| [0, 10, 10, 5, 40][usize::from(team) - 1]));
        sides.sort_by_key(|side| side.team);
        let places: Vec<Option<usize>> = sides.iter().map(|side| side.place).collect();
        assert_eq!(places, [None, Some(2), Some(3), Some(0), Some(1)]);
    }
}
