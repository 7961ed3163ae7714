//! Between rounds: the scoreboard.

use powderkeg_session::ui::seat_name;
use powderkeg_sim::content::Goal;
use powderkeg_sim::modes::Winner;
use powderkeg_sim::modes::battle::{Battle, BattleTally};
use powderkeg_sim::setup::SeatSetup;

use super::{best_first, goal, has_teams};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

const SEAT_ROW: i32 = 15;

pub(super) fn winner_name(frame: &MatchFrame<'_>) -> Option<String> {
    let seats = &frame.game.setup().seats;
    let Winner::Team(team) = frame.game.standing().winner? else { return None };
    let index = seats.iter().position(|seat| seat.team == team)?;
    Some(if has_teams(seats) {
        format!("Team {team}")
    } else {
        Font::Title.fit_name(&seat_name(&seats[index], index), 110)
    })
}

/// Whether the one person who plays at this screen has won.
pub(super) fn is_own_win(frame: &MatchFrame<'_>) -> bool {
    let mut here = frame.game.world().players.iter().filter(|player| frame.seats_here().contains(player.seat));
    let only = here.next().filter(|_| here.next().is_none() && frame.is_live());
    only.is_some_and(|player| frame.game.standing().winner == Some(Winner::Team(player.team)))
}

pub(super) fn round_title(frame: &MatchFrame<'_>) -> String {
    if is_own_win(frame) {
        return "You win the round!".to_owned();
    }
    winner_name(frame).map_or("A draw".to_owned(), |name| format!("Round to {name}"))
}

/// The seats with the most wins first, and among equals those with the most points in this round. Teammates stay together.
fn ranked<'a>(frame: &MatchFrame<'a>, battle: &Battle) -> Vec<(usize, &'a SeatSetup)> {
    let seats = &frame.game.setup().seats;
    let world = frame.game.world();
    let score = |(seat, tally): (&SeatSetup, &BattleTally)| {
        [tally.wins.into(), world.team_points(seat.team), (u8::MAX - seat.team).into()]
    };
    best_first(seats.iter().zip(&battle.tallies).map(score)).into_iter().map(|index| (index, &seats[index])).collect()
}

fn row(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, rect: Rect, index: usize, seat: &SeatSetup) {
    let won = frame.game.standing().winner == Some(Winner::Team(seat.team));
    painter.rounded(rect, if won { colour::STONE } else { colour::NIGHT });
    painter.badge(index, seat.colour, rect.x + 6, rect.y + 3);
    painter.portrait(seat, rect.x + 12, rect.y, None);
    painter.text(
        &Font::Plain.fit_name(&seat_name(seat, index), 76),
        rect.x + 31,
        rect.y + 2,
        Pen::plain(colour::WHITE),
    );
    if let Some(points) = goal::points(frame.game.world(), &frame.game.world().players[index]) {
        painter.icon(points.icon, rect.x + 110, rect.y + 2);
        painter.text(&points.figure.to_string(), rect.x + 121, rect.y + 2, Pen::plain(colour::CREAM));
    }
}

pub(super) fn scoreboard(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, battle: &Battle) {
    const MOST_TROPHIES: u8 = 7;
    let seats = ranked(frame, battle);
    let width = if frame.game.world().goal() == Goal::Last { 216 } else { 250 };
    let body = painter.dialog(&round_title(frame), colour::GOLD, width, seats.len() as i32 * SEAT_ROW);
    for (place, (index, seat)) in (0..).zip(seats) {
        let rect = Rect::new(body.x, body.y + place * SEAT_ROW, body.w, SEAT_ROW - 1);
        row(painter, frame, rect, index, seat);
        let (wins, rounds) = (battle.tallies[index].wins, battle.rules.rounds);
        if rounds > MOST_TROPHIES {
            painter.text(
                &format!("{wins} of {rounds}"),
                rect.right() - 4,
                rect.y + 2,
                Pen::plain(colour::GOLD).right(),
            );
            continue;
        }
        for slot in 0..rounds {
            let x = rect.right() - i32::from(rounds - slot) * 12;
            match slot < wins {
                true => painter.icon("trophy", x, rect.y + 2),
                false => painter.rounded(Rect::new(x + 2, rect.y + 5, 5, 5), colour::SLATE),
            }
        }
    }
}
