//! After a stage: its stars, the campaign's victory, or why it was lost.

use powderkeg_session::ui::seat_name;
use powderkeg_sim::modes::Phase;
use powderkeg_sim::modes::campaign::{Campaign, STAGE_COMPLETE};
use powderkeg_words::{Phrase, text};

use super::{Paragraph, stage_hint, stage_name, stars};
use crate::arena::acting;
use crate::canvas::LARGEST_DIALOG;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use crate::screens::purses::PurseStrip;
use crate::screens::result_actions::{ResultAction, result_actions_for_guests, result_actions_height};
use crate::screens::widgets::tallest_body;

const WIDTH: i32 = LARGEST_DIALOG.0;
/// The height of a player's card with all its figures, and with the name alone.
const FULL_CARD: i32 = 82;
const BRIEF_CARD: i32 = 20;

pub(super) fn ending(frame: &MatchFrame<'_>, campaign: &Campaign) -> String {
    frame.say(campaign.map().keys.ending().unwrap_or_default())
}

pub(super) fn stage_clear(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, campaign: &Campaign, age: u32) {
    let stars_height = stars::won_height(campaign) + 3;
    let purses = PurseStrip::of(frame);
    let rest = stars_height + purses.height() + 36;
    let text = Paragraph::fitting(
        frame.settings.font(Font::Plain),
        &ending(frame, campaign),
        WIDTH - 16,
        tallest_body(frame) - rest,
    );
    let body = painter.dialog(Phrase("stage-complete"), colour::GREEN, WIDTH, rest + text.height());
    purses.draw(painter, frame, Rect { y: body.y + stars_height + text.height() + 2, ..body });
    text.draw(painter, Rect { y: body.y + stars_height, ..body }, colour::CREAM);
    let next = campaign.stages.get(campaign.cleared).and_then(|map| map.keys.name());
    let next = next.map_or(text!("stage-on"), |name| text!("stage-on-to", name = name));
    painter.line_within(next, body.w, body.middle(), body.bottom() - 31, Pen::plain(colour::WHITE).centred());
    let kept = Phrase("stage-kept");
    painter.line_within(kept, body.w, body.middle(), body.bottom() - 19, Pen::small(colour::MUTED).centred());
    painter.meter(Rect { y: body.bottom() - 8, h: 6, ..body }, age, STAGE_COMPLETE.0, colour::GREEN);
    stars::draw_won(painter, campaign, body, age);
}

pub(super) fn victory(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, campaign: &Campaign, age: u32) {
    let stars_height = stars::won_height(campaign);
    let purses = PurseStrip::of(frame);
    let room = tallest_body(frame) - stars_height - purses.height() - result_actions_height(frame) - 6;
    let words = Some(ending(frame, campaign)).filter(|it| !it.is_empty()).unwrap_or_else(|| progress(frame, campaign));
    let text = Paragraph::fitting(frame.settings.font(Font::Plain), &words, WIDTH - 16, room);
    let card_height = card_height(room - text.height());
    painter.dim_for_result(frame);
    let body = painter.dialog(
        Phrase("stage-victory"),
        colour::GOLD,
        WIDTH,
        tallest_body(frame) - room + text.height() + card_height,
    );
    text.draw(painter, Rect { y: body.y + stars_height, ..body }, colour::CREAM);
    let cards = Rect { y: body.y + stars_height + text.height() + 2, h: card_height, ..body };
    player_cards(painter, frame, campaign, cards);
    purses.draw(painter, frame, Rect { y: cards.bottom() + 2, ..body });
    stars::draw_won(painter, campaign, body, age);
    actions(painter, frame, body);
}

pub(super) fn defeat(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, campaign: &Campaign) {
    let world = frame.game.world();
    let title = match world.keg() {
        Some(keg) if keg.hp == 0 => Phrase("stage-keg-broken"),
        _ if world.players.iter().any(|player| player.is_in()) => Phrase("hud-time-up"),
        _ => Phrase("stage-all-out"),
    };
    let hint = Paragraph::fitting(frame.settings.font(Font::Plain), &stage_hint(frame, campaign), WIDTH - 16, 22);
    painter.dim_for_result(frame);
    let purses = PurseStrip::of(frame);
    let rest = 21 + hint.height() + purses.height() + result_actions_height(frame);
    let card_height = card_height(tallest_body(frame) - rest);
    let body = painter.dialog(title, colour::RED, WIDTH, rest + card_height);
    let stage =
        text!("stage-lost", stage = campaign.cleared + 1, stages = campaign.stages.len(), name = stage_name(campaign));
    painter.line_within(stage, body.w, body.middle(), body.y, Pen::plain(colour::CREAM).centred());
    hint.draw(painter, Rect { y: body.y + 13, ..body }, colour::SKY);
    let cards = Rect { y: body.y + 15 + hint.height(), h: card_height, ..body };
    player_cards(painter, frame, campaign, cards);
    purses.draw(painter, frame, Rect { y: cards.bottom() + 2, ..body });
    actions(painter, frame, body);
}

/// The tallest card that fits, or 0 if none does.
fn card_height(room: i32) -> i32 {
    [FULL_CARD, BRIEF_CARD].into_iter().find(|&height| height <= room).unwrap_or(0)
}

fn progress(frame: &MatchFrame<'_>, campaign: &Campaign) -> String {
    let name = Font::Plain.fit(&frame.say(campaign.name()), 160);
    frame.say(text!("stage-progress", campaign = name, cleared = campaign.cleared, stages = campaign.stages.len()))
}

/// Draws a card for each player. They are as high as `row`.
fn player_cards(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, campaign: &Campaign, row: Rect) {
    if row.h == 0 {
        return;
    }
    let game = frame.game;
    let count = game.world().players.len() as i32;
    for (index, seat) in game.setup().seats.iter().enumerate() {
        let card = row.centred(count * 70, row.h).column(index as i32, count, 3);
        let name = |room: i32| Font::Small.fit_name(&frame.say(seat_name(seat, index)), room);
        painter.card(card, painter.livery(seat.colour)[1]);
        if row.h < FULL_CARD {
            painter.portrait(seat, card.x + 3, card.y + 3, None);
            painter.text(&name(card.w - 24), card.x + 21, card.y + 6, Pen::small(colour::WHITE));
            continue;
        }
        let has_lost = game.phase() == Phase::GameOver;
        let pose = if has_lost { acting::own_pose(seat, "sulk") } else { acting::winning_pose(seat) };
        painter.posed(seat, pose.looped(frame.number as u32), (card.middle(), card.y + 31));
        painter.text(&name(card.w - 6), card.middle(), card.y + 34, Pen::small(colour::WHITE).centred());
        let tally = campaign.tallies[index];
        let figures = [
            (Phrase("stage-slain"), tally.slain),
            (Phrase("stage-rescues"), tally.rescues),
            (Phrase("stage-falls"), tally.deaths),
        ];
        for (row, (label, value)) in (0..).zip(figures) {
            let y = card.y + 48 + row * 10;
            painter.line_within(
                label,
                card.w - 12 - Font::Small.width(&value.to_string()),
                card.x + 5,
                y,
                Pen::small(colour::MUTED),
            );
            painter.text(&value.to_string(), card.right() - 5, y, Pen::small(colour::GOLD).right());
        }
    }
}

/// Draws what can be done next, along the bottom of `body`.
pub(super) fn actions(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, body: Rect) {
    let game = frame.game;
    if frame.leads() {
        let retry = frame
            .settings
            .bomb_key(0)
            .filter(|_| game.retry_setup().is_some())
            .map(|key| ResultAction::new(key, Phrase("result-retry-hint"), Phrase("result-retry")));
        let again = if retry.is_some() { ResultAction::RESTART } else { ResultAction::PLAY_AGAIN };
        let keys: Vec<ResultAction> =
            retry.into_iter().chain([again, ResultAction::LOBBY, ResultAction::SAVE_REPLAY]).collect();
        painter.result_actions(frame, &keys, body);
    } else {
        painter.result_actions(frame, result_actions_for_guests(frame), body);
    }
}
