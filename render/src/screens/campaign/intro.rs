//! Before a stage: its story, and then its card with the countdown.

use powderkeg_input::Target;
use powderkeg_session::Gesture;
use powderkeg_session::ui::dialog_rects;
use powderkeg_sim::Ticks;
use powderkeg_sim::modes::COUNTDOWN;
use powderkeg_sim::modes::campaign::Campaign;
use powderkeg_sim::world::World;

use super::{Paragraph, stage_name, stars};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use crate::screens::overlays::Overlays;

const CARD_WIDTH: i32 = 200;

pub(super) fn story(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, campaign: &Campaign, story: &str) {
    const WIDTH: i32 = 290;
    let now = frame.game.world().now;
    let text = Paragraph::fitting(story, WIDTH - 20, 121);
    let height = text.height() + 52;
    painter.tint(painter.bounds(), colour::INK, 130);
    let body = painter.dialog(&Font::Title.fit(&campaign.name, WIDTH - 16), colour::GOLD, WIDTH, height);
    text.draw(painter, body, colour::CREAM);
    // The heroes walk along the meter, and the story ends when they arrive.
    let road = Rect { y: body.bottom() - 19, h: 4, ..body };
    let length = (campaign.begins_at - COUNTDOWN).0;
    painter.meter(road, now.0, length, colour::BRONZE);
    let seats = &frame.game.setup().seats;
    let walked = (road.w - 16 * seats.len() as i32) * now.0 as i32 / length as i32;
    for (place, seat) in (0..).zip(seats.iter().rev()) {
        painter.hero(seat, "right", now.0 / 10, (road.x + 8 + walked + 16 * place, road.y));
    }
    if !frame.is_live() || frame.own_seats == Default::default() {
        return;
    }
    let y = body.bottom() - 11;
    match frame.settings.bomb_key(0).filter(|_| !frame.pointer_in_use) {
        Some(key) => painter.key_row(&[(key, "or any bomb button: begin")], body.middle(), y),
        None => {
            let words = if frame.is_for_thumbs() { "Tap here to begin" } else { "Click here to begin" };
            painter.text(words, body.middle(), y, Pen::plain(colour::GOLD).centred());
        }
    }
    painter.hotspot(dialog_rects(WIDTH, height).0, Target::Button(Gesture::Bomb));
}

pub(super) fn stage_card(overlays: &mut Overlays<'_>, world: &World, campaign: &Campaign) {
    let hint = Paragraph::fitting(campaign.map().keys.stage.hint.as_deref().unwrap_or_default(), CARD_WIDTH - 14, 27);
    let height = 58 + if hint.height() > 0 { hint.height() + 4 } else { 0 };
    let arena = overlays.view.place;
    let paint = |painter: &mut Painter<'_>, card: Rect| draw_card(painter, card, world, campaign, &hint);
    overlays.show_large((CARD_WIDTH, height), |w, h| arena.centred(w, h), paint);
}

fn draw_card(painter: &mut Painter<'_>, card: Rect, world: &World, campaign: &Campaign, hint: &Paragraph) {
    let map = campaign.map();
    painter.card(card, colour::BRONZE);
    painter.fill(Rect { h: 17, ..card.inset(2) }, colour::NIGHT);
    let name = stage_name(campaign);
    let (pen, y) =
        if Font::Title.width(name) <= card.w - 10 { (Pen::title as fn(u32) -> Pen, 3) } else { (Pen::plain as _, 6) };
    painter.text(&Font::Plain.fit(name, card.w - 10), card.middle(), card.y + y, pen(colour::GOLD).centred());
    let boss = world.bosses().next().map(|boss| format!("Defeat the {}", world.tuning.kind(boss.kind).name));
    let orders =
        [boss.unwrap_or(map.objective().order().to_string()), stars::par_order(map), map.deed().order().to_string()];
    for (row, (order, tone)) in (0..).zip(orders.iter().zip([colour::WHITE, colour::MUTED, colour::MUTED])) {
        let y = card.y + 22 + row * 11;
        painter.icon("star", card.x + 7, y);
        painter.text(&Font::Plain.fit(order, card.w - 48), card.x + 20, y, Pen::plain(tone));
    }
    let seconds = (campaign.begins_at - world.now).0.div_ceil(Ticks::PER_SECOND);
    painter.headline(&seconds.to_string(), (card.right() - 17, card.y + 22), 2, colour::GOLD);
    hint.draw(painter, Rect { y: card.y + 57, ..card }, colour::SKY);
}
