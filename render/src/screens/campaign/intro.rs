//! Before a stage: its story, and then its card with the countdown.

use powderkeg_input::Target;
use powderkeg_session::Gesture;
use powderkeg_session::ui::dialog_rects;
use powderkeg_sim::Ticks;
use powderkeg_sim::modes::COUNTDOWN;
use powderkeg_sim::modes::campaign::Campaign;
use powderkeg_sim::world::World;
use powderkeg_words::{Phrase, Text, text};

use super::{Paragraph, stage_hint, stage_name, stars};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};
use crate::screens::overlays::Overlays;

/// The least and the most width of a stage's card.
const CARD_WIDTHS: (i32, i32) = (200, 260);
/// The room that a star and the countdown take beside an order.
const ROUND_AN_ORDER: i32 = 48;

pub(super) fn story(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, campaign: &Campaign, story: Text) {
    const WIDTH: i32 = 290;
    let now = frame.game.world().now;
    let text = Paragraph::fitting(frame.settings.font(Font::Plain), &frame.say(story), WIDTH - 20, 121);
    let height = text.height() + 52;
    painter.veil();
    let body = painter.dialog(Font::Title.fit(&frame.say(campaign.name()), WIDTH - 16), colour::GOLD, WIDTH, height);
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
        Some(key) => painter.key_row(&[(key, Phrase("story-key"))], body.middle(), y),
        None => {
            let words = if frame.is_for_thumbs() { Phrase("story-tap") } else { Phrase("story-click") };
            painter.line(words, body.middle(), y, Pen::plain(colour::GOLD).centred());
        }
    }
    painter.hotspot(dialog_rects(WIDTH, height).0, Target::Button(Gesture::Bomb));
}

pub(super) fn stage_card(overlays: &mut Overlays<'_>, frame: &MatchFrame<'_>, campaign: &Campaign) {
    let (world, map) = (frame.game.world(), campaign.map());
    let boss = world.bosses().next().map(|boss| text!("stage-boss", boss = world.tuning.kind(boss.kind).name()));
    let orders = [boss.unwrap_or(map.objective().order().into()), stars::par_order(map), map.deed().order()]
        .map(|it| frame.say(it));
    let widest = Font::Plain.widest(&orders);
    let width = (widest + ROUND_AN_ORDER).clamp(CARD_WIDTHS.0, CARD_WIDTHS.1);
    let (hint, size) = overlays.lay_out(overlays.canvas.overlay_scale(), Font::Plain, |font| {
        let most_height = if font == Font::Large { 3 * font.pitch() } else { 27 };
        let hint = Paragraph::fitting(font, &stage_hint(frame, campaign), width - 14, most_height);
        let height = 58 + if hint.height() > 0 { hint.height() + 4 } else { 0 };
        (hint, (width, height))
    });
    let arena = overlays.view.place;
    let paint = |painter: &mut Painter<'_>, card: Rect| draw_card(painter, card, world, campaign, &orders, &hint);
    overlays.show_large(size, |w, h| arena.centred(w, h), paint);
}

fn draw_card(
    painter: &mut Painter<'_>,
    card: Rect,
    world: &World,
    campaign: &Campaign,
    orders: &[String],
    hint: &Paragraph,
) {
    painter.card(card, colour::BRONZE);
    painter.fill(Rect { h: 17, ..card.inset(2) }, colour::NIGHT);
    painter.line_within(
        stage_name(campaign),
        card.w - 10,
        card.middle(),
        card.y + 3,
        Pen::title(colour::GOLD).centred(),
    );
    for (row, (order, tone)) in (0..).zip(orders.iter().zip([colour::WHITE, colour::MUTED, colour::MUTED])) {
        let y = card.y + 22 + row * 11;
        painter.icon("star", card.x + 7, y);
        painter.text_within(order, card.w - ROUND_AN_ORDER, card.x + 20, y, Pen::plain(tone));
    }
    let seconds = (campaign.begins_at - world.now).0.div_ceil(Ticks::PER_SECOND);
    painter.headline(&seconds.to_string(), (card.right() - 17, card.y + 22), 2, colour::GOLD);
    hint.draw(painter, Rect { y: card.y + 57, ..card }, colour::SKY);
}
