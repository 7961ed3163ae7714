//! Between rounds: the scoreboard.

use powderkeg_session::ui::seat_name;
use powderkeg_sim::modes::Winner;
use powderkeg_sim::modes::battle::{Battle, BattleTally};
use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::world::Player;
use powderkeg_words::{Text, text};

use super::{best_first, goal, has_teams};
use crate::arena;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use crate::screens::hud::team_name;

const SEAT_ROW: i32 = 15;

pub(super) fn winner_name(frame: &MatchFrame<'_>) -> Option<Text> {
    let seats = &frame.game.setup().seats;
    let Winner::Team(team) = frame.game.standing().winner? else { return None };
    let players = &frame.game.world().players;
    let index = players.iter().position(|player| player.team == team)?;
    Some(if has_teams(seats) || players.iter().filter(|player| player.team == team).count() > 1 {
        team_name(frame.game, team)
    } else {
        Font::Title.fit_name(&frame.say(seat_name(&seats[index], index)), 110).into()
    })
}

/// Whether the one person who plays at this screen has won.
pub(super) fn is_own_win(frame: &MatchFrame<'_>) -> bool {
    let mut here = frame.game.world().players.iter().filter(|player| frame.seats_here().contains(player.seat));
    let only = here.next().filter(|_| here.next().is_none() && frame.is_live());
    only.is_some_and(|player| frame.game.standing().winner == Some(Winner::Team(player.team)))
}

pub(super) fn round_title(frame: &MatchFrame<'_>) -> Text {
    if is_own_win(frame) {
        return text!("round-yours");
    }
    winner_name(frame).map_or(text!("round-draw"), |name| text!("round-to", winner = name))
}

/// The seats with the most wins first, and among equals those with the most points in this round. Teammates stay together.
fn ranked<'a>(frame: &MatchFrame<'a>, battle: &Battle) -> Vec<(usize, &'a SeatSetup)> {
    let seats = &frame.game.setup().seats;
    let world = frame.game.world();
    let score = |(player, tally): (&Player, &BattleTally)| {
        [tally.wins.into(), world.team_points(player.team), (u8::MAX - player.team).into()]
    };
    best_first(world.players.iter().zip(&battle.tallies).map(score))
        .into_iter()
        .map(|index| (index, &seats[index]))
        .collect()
}

fn row(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, rect: Rect, index: usize, seat: &SeatSetup) {
    let player = &frame.game.world().players[index];
    let won = frame.game.standing().winner == Some(Winner::Team(player.team));
    painter.rounded(rect, if won { colour::STONE } else { colour::NIGHT });
    painter.badge(index, seat.colour, rect.x + 6, rect.y + 3);
    painter.portrait(seat, rect.x + 12, rect.y, None);
    painter.text(
        &Font::Plain.fit_name(&painter.say(seat_name(seat, index)), 76),
        rect.x + 31,
        rect.y + 2,
        Pen::plain(colour::WHITE),
    );
    if let Some(points) = goal::points(frame.game.world(), player) {
        painter.icon(points.icon, rect.x + 110, rect.y + 2);
        painter.text(&points.figure.to_string(), rect.x + 121, rect.y + 2, Pen::plain(colour::CREAM));
    }
    if arena::ball_of(frame.game).is_some() {
        painter.emblem(player.team, rect.x + 131, rect.y + 3);
    }
}

pub(super) fn scoreboard(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, battle: &Battle) {
    const MOST_TROPHIES: u8 = 7;
    let seats = ranked(frame, battle);
    let width = if frame.game.world().goal().is_for_points() { 250 } else { 216 };
    let body = painter.dialog(round_title(frame), colour::GOLD, width, seats.len() as i32 * SEAT_ROW);
    // Those who share a side win rounds together, so a match of ball may go on past its number of wins.
    let rounds = battle.tallies.iter().map(|tally| tally.wins).fold(battle.rules.rounds, u8::max);
    for (place, (index, seat)) in (0..).zip(seats) {
        let rect = Rect::new(body.x, body.y + place * SEAT_ROW, body.w, SEAT_ROW - 1);
        row(painter, frame, rect, index, seat);
        let wins = battle.tallies[index].wins;
        if rounds > MOST_TROPHIES {
            painter.line(
                text!("round-wins", wins = wins, rounds = rounds),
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
