//! The small parts that screens are made of.

use powderkeg_input::{Key, Target};
use powderkeg_session::ui::{WHOLE_PAGE, dialog_rects};
use powderkeg_sim::Ticks;
use powderkeg_sim::setup::SeatSetup;

use crate::arena::hero_sprite;
use crate::art;
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};

pub(super) const LINE: i32 = 13;

/// Minutes and seconds.
pub(super) fn clock(ticks: Ticks) -> String {
    let seconds = ticks.0 / Ticks::PER_SECOND;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

impl Painter<'_> {
    pub(super) fn card(&mut self, rect: Rect, rim: u32) {
        self.rounded(rect, colour::INK);
        self.rounded(rect.inset(1), rim);
        self.fill(rect.inset(2), colour::PANEL);
    }

    /// A framed box in the middle of the page, with a heading. Returns the room under the heading.
    pub(super) fn dialog(&mut self, title: &str, title_colour: u32, width: i32, body_height: i32) -> Rect {
        let (rect, body) = dialog_rects(width, body_height);
        self.tint(Rect::new(rect.x + 3, rect.y + 3, rect.w, rect.h), colour::INK, 110);
        self.card(rect, colour::BRONZE);
        self.fill(Rect::new(rect.x + 2, rect.y + 2, rect.w - 4, 19), colour::NIGHT);
        for (x, y) in [(0, 0), (rect.w - 4, 0), (0, rect.h - 4), (rect.w - 4, rect.h - 4)] {
            self.rounded(Rect::new(rect.x + x, rect.y + y, 4, 4), colour::GOLD);
        }
        self.text(title, rect.middle(), rect.y + 4, Pen::title(title_colour).centred());
        body
    }

    /// Puts a title across the top, with a hint at the right.
    pub(super) fn heading(&mut self, title: &str, hint: &str) {
        let all = self.everything();
        self.fill(Rect::new(all.x, all.y, all.w, 16 - all.y), colour::PANEL);
        self.fill(Rect::new(all.x, 15, all.w, 1), colour::BRONZE);
        self.text(title, 6, 0, Pen::title(colour::GOLD));
        self.text(hint, WHOLE_PAGE.w - 6, 4, Pen::small(colour::MUTED).right());
    }

    /// A few huge letters in the middle of the page.
    pub(super) fn banner(&mut self, text: &str, tone: u32) {
        self.headline(text, (WHOLE_PAGE.middle(), 96), 3, tone);
    }

    /// A short message at the top of the page.
    pub(super) fn toast(&mut self, text: &str) {
        let text = &Font::Small.fit(text, WHOLE_PAGE.w - 16);
        let card = Rect { y: 0, ..WHOLE_PAGE.centred(Font::Small.width(text) + 14, 16) };
        self.card(card, colour::GOLD);
        self.text(text, card.middle(), card.y + 4, Pen::small(colour::WHITE).centred());
    }

    pub(super) fn dim(&mut self) {
        self.tint(self.everything(), colour::INK, 130);
        self.hotspot(self.everything(), Target::Nothing);
    }

    pub(super) fn icon(&mut self, name: &str, x: i32, y: i32) {
        self.image(art::get("icon", name).frame(0), x, y);
    }

    /// A key's name on a key cap, 11 high. Returns the x where it ends.
    pub(super) fn key_cap(&mut self, key: &str, x: i32, y: i32) -> i32 {
        let cap = Rect::new(x, y, cap_width(key), 11);
        self.rounded(cap, colour::INK);
        self.rounded(Rect { h: 10, ..cap }, colour::STONE);
        self.text(key, cap.middle(), y + 1, Pen::small(colour::WHITE).centred());
        cap.right()
    }

    /// Lets a click on a hint press its key.
    fn pressable(&mut self, key: &str, rect: Rect) {
        let name = key.split(' ').next().map_or(key, |name| if name == "Esc" { "Escape" } else { name });
        if let Some(key) = Key::named(name) {
            self.hotspot(rect.inset(-1), Target::Key(key));
        }
    }

    /// Keys and what they do, one under the other, meeting at `x`.
    pub(super) fn key_list(&mut self, keys: &[(&str, &str)], x: i32, y: i32) {
        for (row, &(key, meaning)) in (0..).zip(keys) {
            let (left, y) = (x - 3 - cap_width(key), y + row * LINE);
            self.key_cap(key, left, y);
            let end = self.text(meaning, x + 3, y, Pen::plain(colour::CREAM));
            self.pressable(key, Rect::new(left, y, end - left, 11));
        }
    }

    /// Keys and what they do, side by side, centred on `middle`.
    pub(super) fn key_row(&mut self, keys: &[(&str, &str)], middle: i32, y: i32) {
        for (&(key, _), rect) in keys.iter().zip(self.key_legend(keys, middle, y)) {
            self.pressable(key, rect);
        }
    }

    /// The same, only to be read. Returns where each went.
    pub(super) fn key_legend(&mut self, keys: &[(&str, &str)], middle: i32, y: i32) -> Vec<Rect> {
        const GAP: i32 = 8;
        let width = |&(key, meaning): &(&str, &str)| cap_width(key) + 3 + Font::Small.width(meaning);
        // A key with no meaning of its own shares the next one's, and stands close to it.
        let stride = |hint: &(&str, &str)| width(hint) + if hint.1.is_empty() { -1 } else { GAP };
        let mut x = middle - (keys.iter().map(stride).sum::<i32>() - GAP) / 2;
        let mut places: Vec<Rect> = Vec::new();
        for hint in keys {
            let end = self.key_cap(hint.0, x, y);
            self.text(hint.1, end + 3, y + 1, Pen::small(colour::MUTED));
            places.push(Rect::new(x, y, width(hint), 11));
            x += stride(hint);
        }
        places
    }

    /// A seat's head, 16 wide and 14 high.
    pub(super) fn portrait(&mut self, seat: &SeatSetup, x: i32, y: i32, wash: Option<(u32, u32)>) {
        let look = Look { wash, ..self.dress(seat) };
        self.image_as(hero_sprite(seat, "down").frame(0).rows(2, 14), x, y, look);
    }

    /// A bar filled `part` of the `whole` way.
    pub(super) fn meter(&mut self, rect: Rect, part: u32, whole: u32, fill: u32) {
        self.fill(rect, colour::INK);
        let inner = rect.inset(1);
        let width = (u64::from(part.min(whole)) * inner.w as u64).div_ceil(whole.max(1).into());
        self.fill(Rect { w: width as i32, ..inner }, fill);
    }
}

fn cap_width(key: &str) -> i32 {
    (Font::Small.width(key) + 6).max(10)
}
