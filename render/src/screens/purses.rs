//! The strip in every result that says what each person here has earned and what that buys, with the way to the shop.

use powderkeg_session::profile::{Prospect, Ware, WareKind};
use powderkeg_session::ui::{THUMB_REACH, seat_name};
use powderkeg_session::{Gesture, Purse};
use powderkeg_sim::setup::SeatSetup;
use powderkeg_words::{Phrase, text};

use super::key_hints::first_key;
use crate::art;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};

/// The height of the strip for up to four people. More take further lines.
const ROW: i32 = 20;
const LINE: i32 = 9;
const GAP: i32 = 2;
const BUTTON_WIDTH: i32 = 40;

/// The strip. It is made before its dialog is drawn, so that the dialog can leave room for it.
pub(super) struct PurseStrip {
    purses: Vec<Purse>,
    /// The key that opens the shop, if one does.
    shop_key: Option<&'static str>,
    /// Why the gold is less than what was won.
    note: Option<Phrase>,
}

impl PurseStrip {
    /// A recording has no profiles, so it shows only what each person has earned.
    pub fn of(frame: &MatchFrame<'_>) -> PurseStrip {
        let game = frame.game;
        let people = game.world().seats().filter(|seat| game.setup().seats[seat.index()].bot.is_none());
        let recorded = people.map(|seat| Purse { seat, earned: game.earnings(seat).gold, prospect: None });
        let purses: Vec<Purse> = if frame.is_live() { frame.purses.clone() } else { recorded.collect() };
        let is_held_back = purses.iter().any(|purse| game.pay(purse.seat).held_back() > 0);
        PurseStrip {
            shop_key: frame.settings.key_for(0, Gesture::Item).filter(|_| frame.is_live() && game.is_over()),
            note: is_held_back.then_some(Phrase("purse-held-back")),
            purses,
        }
    }

    /// Takes the note out of the strip, for a result that has to show it elsewhere.
    pub fn take_note(&mut self) -> Option<Phrase> {
        self.note.take()
    }

    fn cells_height(&self) -> i32 {
        ROW.max(self.purses.len().div_ceil(2) as i32 * LINE + 1)
    }

    /// Its height, with the gap below it.
    pub fn height(&self) -> i32 {
        if self.purses.is_empty() { 0 } else { self.cells_height() + GAP + self.note.map_or(0, |_| LINE) }
    }

    /// Draws the strip from the top of `room`.
    pub fn draw(&self, painter: &mut Painter<'_>, frame: &MatchFrame<'_>, room: Rect) {
        if self.purses.is_empty() {
            return;
        }
        let whole = Rect { h: self.cells_height(), ..room };
        let cells = Rect { w: whole.w - self.shop_key.map_or(0, |_| BUTTON_WIDTH + GAP), ..whole };
        let count = self.purses.len() as i32;
        if count > 2 {
            painter.rounded(cells, colour::INK);
        }
        for (index, purse) in (0..).zip(&self.purses) {
            if count <= 2 {
                card(painter, frame, purse, cells.column(index, count, GAP));
            } else {
                let row = Rect { y: cells.y + 1 + index / 2 * LINE, h: LINE, ..cells };
                line(painter, frame, purse, row.column(index % 2, 2, GAP));
            }
        }
        if let Some(note) = self.note {
            painter.line_within(
                note,
                whole.w + 8,
                whole.middle(),
                whole.bottom() + 1,
                Pen::small(colour::MUTED).centred(),
            );
        }
        if let Some(key) = self.shop_key {
            shop_button(painter, frame, key, Rect { x: whole.right() - BUTTON_WIDTH, w: BUTTON_WIDTH, ..whole });
            // The result's buttons may be just below, so a thumb's larger target grows upward.
            let height = if frame.is_for_thumbs() { whole.h.max(THUMB_REACH) } else { whole.h };
            painter.hotspot(Rect { y: whole.bottom() - height, h: height, ..whole }, first_key(key));
        }
    }
}

/// Draws one person's gold on a card, with a picture of the next ware that it buys.
fn card(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, purse: &Purse, rect: Rect) {
    let seats = &frame.game.setup().seats;
    let seat = &seats[purse.seat.index()];
    painter.rounded(rect, colour::INK);
    let top = rect.y + if purse.prospect.is_some() { 1 } else { 5 };
    painter.icon("coin", rect.x + 3, top);
    let end = painter.line(text!("purse-earned", gold = purse.earned), rect.x + 15, top, Pen::plain(colour::GOLD));
    let right = rect.right() - if purse.prospect.is_some() { 20 } else { 3 };
    if seats.len() > 1 {
        let name = Font::Small.fit_name(&frame.say(seat_name(seat, purse.seat.index())), right - end - 4);
        painter.text(&name, end + 4, top + 1, Pen::small(painter.livery(seat.colour)[0]));
    }
    if let Some(prospect) = purse.prospect {
        prospect_words(painter, prospect, Rect::new(rect.x + 3, rect.y + 11, right - rect.x - 3, LINE));
        ware_picture(painter, seat, prospect.ware, (rect.right() - 10, rect.bottom()));
    }
}

/// Draws one person's gold in a single line, for a result with more than two people.
fn line(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, purse: &Purse, rect: Rect) {
    let seat = &frame.game.setup().seats[purse.seat.index()];
    painter.badge(purse.seat.index(), seat.colour, rect.x + 6, rect.y);
    let (x, pen) = (rect.x + 12, Pen::small(colour::GOLD));
    match purse.prospect {
        Some(prospect) => {
            let end = painter.text(&format!("+{}", purse.earned), x, rect.y, pen) + 3;
            prospect_words(painter, prospect, Rect { x: end, w: rect.right() - end, ..rect });
        }
        None => _ = painter.line(text!("purse-earned", gold = purse.earned), x, rect.y, pen),
    }
}

/// Says what the gold buys, in fewer words if the whole sentence does not fit.
fn prospect_words(painter: &mut Painter<'_>, prospect: Prospect, room: Rect) {
    let (brief, tone) = match prospect.short {
        0 => (text!("purse-buy", ware = prospect.ware.name()), colour::GREEN),
        short => (text!("purse-short", gold = short, ware = prospect.ware.name()), colour::CREAM),
    };
    let words = Some(painter.say(prospect.words()))
        .filter(|words| Font::Small.width(words) <= room.w)
        .unwrap_or_else(|| painter.say(brief));
    painter.text(&Font::Small.fit(&words, room.w), room.x, room.y, Pen::small(tone));
}

fn ware_picture(painter: &mut Painter<'_>, seat: &SeatSetup, ware: &Ware, (x, bottom): (i32, i32)) {
    match ware.kind {
        WareKind::Hat => painter.stand(art::get("hat", ware.slug).frame(0), (x, bottom - 4), Look::default()),
        WareKind::Bomb => painter.stand(art::get("bomb", ware.slug).frame(1), (x, bottom - 2), Look::default()),
        WareKind::Dye | WareKind::Pose | WareKind::Taunt => {
            let mut dyed = seat.clone();
            ware.set_worn(&mut dyed.outfit, true);
            painter.hero(&dyed, "down", 0, (x - 1, bottom + 1));
        }
    }
}

fn shop_button(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, key: &str, rect: Rect) {
    painter.rounded(rect, colour::GOLD);
    painter.rounded(rect.inset(1), colour::SLATE);
    let y = rect.y + (rect.h - 9) / 2;
    if frame.is_for_thumbs() {
        painter.line_within(Phrase("purse-shop"), rect.w - 2, rect.middle(), y, Pen::plain(colour::WHITE).centred());
    } else {
        let label = Font::Small.fit(&frame.say(text!("purse-key", key = frame.settings.labels.of(key))), rect.w - 4);
        painter.line_within(
            Phrase("purse-shop"),
            rect.w - 2,
            rect.middle(),
            y - 4,
            Pen::small(colour::WHITE).centred(),
        );
        painter.text(&label, rect.middle(), y + 5, Pen::small(colour::GOLD).centred());
    }
}
