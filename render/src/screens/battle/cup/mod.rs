//! What a cup shows between its rounds and at its end: the standings, the pick of the next round, and the trophy.

mod pick;
mod standings;

use powderkeg_session::ui::{WHOLE_PAGE, seat_name};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::battle::{Battle, Cup};
use powderkeg_sim::setup::cups::OWN_ID;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::{Match, Seat, Ticks};
use powderkeg_words::{Text, text};

use super::results::{is_own_win, round_title, winner_name};
use crate::art;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Look, Painter, Pen, colour};
use crate::sound::cup::ADDING;

/// The room that the trophy needs above the winner's head.
pub(super) const TROPHY_HEIGHT: i32 = 30;
const DIALOG_WIDTH: i32 = 300;

/// Says who has won the round, once its last moment has been seen. The standings follow.
pub(super) fn round_winner(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, age: Ticks) {
    if age > Ticks(45) {
        let title = frame.say(round_title(frame));
        let card = WHOLE_PAGE.centred((Font::Title.width(&title) + 20).min(DIALOG_WIDTH), 25);
        painter.card(card, colour::GOLD);
        painter.text_within(&title, card.w - 8, card.middle(), card.y + 5, Pen::title(colour::GOLD).centred());
    }
}

/// Draws the standings, and after them the pick of the next round.
pub(super) fn between_rounds(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, cup: &Cup) {
    // The stick and the buttons under it still work, which they would not after `dim`.
    painter.veil();
    match cup.pick.filter(|pick| frame.game.world().now >= pick.opens_at) {
        Some(pick) => pick::draw(painter, frame, cup, &pick),
        None => standings::draw(painter, frame, cup),
    }
}

/// The score on a seat's card. A round's points show there only once the standings have counted them in.
pub(super) fn shown_score(game: &Match, battle: &Battle, seat: Seat) -> u32 {
    let is_uncounted = match game.phase() {
        Phase::RoundOver => true,
        Phase::Standings => (game.world().now - game.standing().phase_since).0 < ADDING.end,
        _ => false,
    };
    battle.score(seat) - battle.cup.as_ref().filter(|_| is_uncounted).map_or(0, |cup| cup.gained(seat))
}

/// The words at the right of the top bar and their colour: how far the match has to go.
pub(super) fn match_length(battle: &Battle, round: u32) -> (Text, u32) {
    match &battle.cup {
        Some(cup) if cup.is_double(round) => (text!("cup-double"), colour::GOLD),
        Some(cup) => (text!("hud-cup", round = round, rounds = cup.rules.length), colour::CREAM),
        None => (text!("hud-first-to", wins = battle.rules.rounds), colour::CREAM),
    }
}

/// The podium's title, which says who has won what.
pub(super) fn victory(frame: &MatchFrame<'_>, battle: &Battle) -> Text {
    let winner = (!is_own_win(frame)).then(|| winner_name(frame).unwrap_or_default());
    let Some(cup) = &battle.cup else {
        return winner.map_or(text!("won-match-you"), |winner| text!("won-match", winner = winner));
    };
    let is_own = cup.id().starts_with(OWN_ID);
    let name = frame.say(cup.rules.name());
    let name = if is_own { Font::Title.fit(&name, 130) } else { name };
    match (winner, is_own) {
        (None, false) => text!("won-cup-you", cup = name),
        (Some(winner), false) => text!("won-cup", winner = winner, cup = name),
        (None, true) => text!("won-own-cup-you", cup = name),
        (Some(winner), true) => text!("won-own-cup", winner = winner, cup = name),
    }
}

/// Draws the trophy, which floats and glints, with its foot at a point.
pub(super) fn trophy(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, (x, y): (i32, i32)) {
    let beat = frame.number as u32;
    let foot = (x, y - [0, 1, 2, 1][(beat / 16 % 4) as usize]);
    for radius in [20, 15] {
        painter.disc((x, foot.1 - 13), radius, colour::GOLD, 28);
    }
    painter.stand(art::get("trophy", "").frame(0), foot, Look::default());
    let glint = art::get("trophy", "glint");
    let (dx, dy) = [(-6, -17), (9, -20), (3, -8)][(beat / 50 % 3) as usize];
    if let Some(image) = glint.once(beat % 50, 24) {
        painter.stand(image, (x + dx, foot.1 + dy), Look::default());
    }
}

/// Each team's seats, in the order of their places after so many rounds.
fn teams_by_place(game: &Match, cup: &Cup, rounds: usize) -> Vec<Vec<Seat>> {
    let team = |seat: &Seat| game.setup().seats[seat.index()].team;
    let mut seats: Vec<Seat> = game.world().seats().collect();
    seats.order_by(|seat| (cup.place_after(rounds, *seat), team(seat)));
    seats.chunk_by(|one, other| team(one) == team(other)).map(<[Seat]>::to_vec).collect()
}

/// A player's name, or a team's.
fn name_of(frame: &MatchFrame<'_>, team: &[Seat]) -> String {
    let first = &frame.game.setup().seats[team[0].index()];
    frame.say(if team.len() > 1 { text!("hud-team", team = first.team) } else { seat_name(first, team[0].index()) })
}

fn pickers(game: &Match, cup: &Cup) -> Vec<Seat> {
    game.world().seats().filter(|&seat| cup.is_picker(seat)).collect()
}
