//! The two rounds that whoever is last picks from, each as a card.

use powderkeg_input::Target;
use powderkeg_session::Gesture;
use powderkeg_sim::Direction;
use powderkeg_sim::modes::battle::{Cup, PICK_TIME, Pick, Round};
use powderkeg_words::{Phrase, Text, text};

use super::{DIALOG_WIDTH, name_of, pickers, teams_by_place};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};
use crate::screens::widgets::tallest_body;
use crate::{art, twist_icon};

const BODY_HEIGHT: i32 = 176;
/// How much of the body's height is not the cards', and how much of a card's is not its picture's.
const ROUND_THE_CARDS: i32 = 50;
const ROUND_THE_PICTURE: i32 = 48;

pub(super) fn draw(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, cup: &Cup, pick: &Pick) {
    let (game, pickers) = (frame.game, pickers(frame.game, cup));
    let is_here = frame.is_live() && pickers.iter().any(|&seat| frame.seats_here().contains(seat));
    let is_alone_here = game.world().seats().filter(|&seat| frame.seats_here().contains(seat)).count() == 1;
    let name = Font::Title.fit_name(&name_of(frame, &pickers), 120);
    let title = match pick.taken_at {
        Some(_) => text!("pick-taken"),
        None if is_here && is_alone_here => text!("pick-you"),
        None => text!("pick-other", name = name),
    };
    let body = painter.dialog(title, colour::GOLD, DIALOG_WIDTH, BODY_HEIGHT.min(tallest_body(frame)));
    next_round(painter, cup, Rect { y: body.y - 3, h: 12, ..body });
    let cards = Rect { y: body.y + 13, h: body.h - ROUND_THE_CARDS, ..body };
    let picker = &game.setup().seats[pickers[0].index()];
    for ((side, round), way) in cup.choices().into_iter().enumerate().zip([Direction::Left, Direction::Right]) {
        let is_marked = pick.marked == Some(side);
        let place = cards.column(side as i32, 2, 6);
        let place = Rect { y: place.y - 2 * i32::from(is_marked), ..place };
        card(painter, round, place, if is_marked { colour::GOLD } else { colour::SLATE });
        if is_marked {
            let tab = Rect::new(place.right() - 22, place.y, 22, 20);
            painter.card(tab, colour::GOLD);
            painter.portrait(picker, tab.x + 3, tab.y + 3, None);
        } else if pick.marked.is_some() {
            painter.tint(place, colour::INK, if pick.taken_at.is_some() { 200 } else { 70 });
        }
        if is_here {
            painter.hotspot(place, Target::Button(if is_marked { Gesture::Bomb } else { Gesture::Hold(way) }));
        }
    }
    let clock = Rect { y: cards.bottom() + 2, h: 5, ..body };
    let left = pick.time_left(game.world().now).0;
    painter.meter(clock, left, PICK_TIME.0, if left < PICK_TIME.0 / 3 { colour::RED } else { colour::GREEN });
    let hint = match pick.marked {
        _ if pick.taken_at.is_some() => Text::default(),
        _ if !is_here => text!("pick-who"),
        None => text!("pick-push"),
        Some(_) => text!("pick-press"),
    };
    painter.line_within(hint, body.w, body.middle(), clock.bottom() + 3, Pen::plain(colour::CREAM).centred());
    points(painter, frame, cup, Rect { y: body.bottom() - 15, h: 15, ..body });
}

fn next_round(painter: &mut Painter<'_>, cup: &Cup, strip: Rect) {
    let round = cup.played() as u32 + 1;
    if cup.is_double(round) {
        painter.rounded(strip, colour::GOLD);
        painter.line_within(
            Phrase("pick-double"),
            strip.w,
            strip.middle(),
            strip.y + 1,
            Pen::plain(colour::INK).centred(),
        );
    } else {
        let name = Font::Plain.fit(&painter.say(cup.rules.name()), 180);
        let words = text!("pick-round", cup = name, round = round, rounds = cup.rules.length);
        painter.line_within(words, strip.w, strip.middle(), strip.y + 1, Pen::plain(colour::MUTED).centred());
    }
}

fn card(painter: &mut Painter<'_>, round: &Round, rect: Rect, rim: u32) {
    painter.card(rect, rim);
    let picture = Rect { h: rect.h - ROUND_THE_PICTURE, ..rect.inset(3) };
    painter.fill(picture, colour::INK);
    painter.small_map(&round.map, picture);
    round
        .twist()
        .iter()
        .for_each(|twist| twist_icon::draw(painter, &twist.slug, (picture.x, picture.bottom() - twist_icon::SIDE)));
    let name = painter.say(round.map.keys.name().unwrap_or(text!("pick-new-arena")));
    let y = picture.bottom() + 1;
    painter.text(&Font::Small.fit(&name, picture.w), rect.middle(), y, Pen::small(colour::MUTED).centred());
    let (goal, image) = (painter.say(round.goal().name()), art::get("goal", round.goal().slug()).frame(0));
    let room = picture.w - image.width - 4;
    let x = rect.middle() - (image.width + 4 + Font::Title.width(&goal).min(room)) / 2;
    painter.stand(image, (x + image.width / 2, y + 17 + image.height / 2), Look::default());
    painter.text_within(&goal, room, x + image.width + 4, y + 9, Pen::title(colour::WHITE));
    let twist = &painter.say(round.twist().map_or(text!("pick-no-twist"), |twist| twist.name()));
    let pen = if Font::Plain.width(twist) <= picture.w { Pen::plain(colour::PINK) } else { Pen::small(colour::PINK) };
    painter.text(&Font::Small.fit(twist, picture.w), rect.middle(), y + 28, pen.centred());
}

/// Everyone's points in one line, the leader's first.
fn points(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, cup: &Cup, strip: Rect) {
    let teams = teams_by_place(frame.game, cup, cup.played());
    let width = |members: usize| 12 * members as i32 + 23;
    let mut x = strip.middle() - teams.iter().map(|team| width(team.len())).sum::<i32>() / 2;
    for team in teams {
        let plate = Rect { x, w: width(team.len()) - 2, ..strip };
        painter.rounded(plate, colour::NIGHT);
        for (column, seat) in (0..).zip(&team) {
            painter.portrait(&frame.game.setup().seats[seat.index()], x + 12 * column, strip.y, None);
        }
        let pen = Pen::small(if cup.place(team[0]) == 1 { colour::GOLD } else { colour::WHITE });
        painter.text(&cup.points(team[0]).to_string(), plate.right() - 9, strip.y + 4, pen.centred());
        x = plate.right() + 2;
    }
}
