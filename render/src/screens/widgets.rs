//! The small parts that screens are made of.

use powderkeg_input::{Key, Target};
use powderkeg_session::ui::{HINT_GAP, THUMB, THUMB_PAGE, cap_width, dialog_rects, hint_stride};
use powderkeg_session::{Frame, Shown};
use powderkeg_sim::setup::SeatSetup;
use powderkeg_words::{Phrase, Text};

use super::hud_layout::timeline_height;
use crate::arena::hero_sprite;
use crate::arena::outfit::{CREST, HAT_BOTTOM, bought_hat};
use crate::art;
use crate::canvas::LARGEST_DIALOG;
use crate::paint::{Font, Look, Painted, Painter, Pen, Rect, colour};

pub(super) const LINE: i32 = 13;

/// Something that a player can do after a result.
#[derive(Clone, Copy)]
pub(super) struct ResultAction {
    /// The keys that do it. Its button presses the first.
    pub keys: &'static str,
    /// Its words after a key's picture, and on a button.
    pub hint: Phrase,
    pub button: Phrase,
}

impl ResultAction {
    pub const PLAY_AGAIN: ResultAction = ResultAction::new("R", Phrase("hint-play-again"), Phrase("result-again"));
    pub const RESTART: ResultAction = ResultAction::new("R", Phrase("hint-restart"), Phrase("restart"));
    pub const LOBBY: ResultAction = ResultAction::new("Enter", Phrase("result-lobby-hint"), Phrase("result-lobby"));
    pub const SAVE_REPLAY: ResultAction = ResultAction::new("F5", Phrase("hint-save-replay"), Phrase("result-save"));

    pub const fn new(keys: &'static str, hint: Phrase, button: Phrase) -> ResultAction {
        ResultAction { keys, hint, button }
    }
}

/// The most room that a dialog has under its heading. It leaves a replay's controls clear.
pub(super) fn tallest_body(frame: &Frame) -> i32 {
    let taken = if matches!(frame.shown, Shown::Replay(_)) { timeline_height(frame.is_for_thumbs()) } else { 0 };
    // A phone's picture is never lower than a page, and its larger buttons need the room.
    let tallest = if frame.is_for_thumbs() { THUMB_PAGE.h - 8 } else { LARGEST_DIALOG.1 };
    tallest - 32 - taken
}

/// A message on a card. A long one, such as a file's path, is wrapped.
pub(super) struct Toast {
    font: Font,
    lines: Vec<String>,
    pub size: (i32, i32),
}

impl Toast {
    /// Its font is the largest, up to `font`, that holds the text in the height of `most_lines` of `font`.
    pub fn new(text: &str, font: Font, most_width: i32, most_lines: i32) -> Toast {
        let height = most_lines * font.pitch();
        let font = font.fitting(text, most_width - 16, height);
        let lines =
            font.at_most((height / font.pitch()) as usize, font.wrap_anywhere(text, most_width - 16), most_width - 16);
        let width = font.widest(&lines);
        Toast { font, size: (width + 14, 7 + font.pitch() * lines.len() as i32), lines }
    }

    pub fn draw(&self, painter: &mut Painter<'_>, card: Rect) {
        painter.note_floating();
        painter.card(card, colour::GOLD);
        let pen = Pen::new(self.font, colour::WHITE).centred();
        painter.lines(&self.lines, (card.middle(), card.y + 4), self.font.pitch(), pen);
    }
}

impl Painter<'_> {
    pub(super) fn card(&mut self, rect: Rect, rim: u32) {
        self.rounded(rect, colour::INK);
        self.rounded(rect.inset(1), rim);
        self.fill(rect.inset(2), colour::PANEL);
    }

    /// A framed box in the middle of the page, which widens for a long heading. Returns the room under the heading.
    pub(super) fn dialog(&mut self, title: impl Into<Text>, title_colour: u32, width: i32, body_height: i32) -> Rect {
        let title = self.say(title);
        let width = width.max((Font::Title.width(&title) + 8).min(LARGEST_DIALOG.0));
        let (rect, body) = dialog_rects(width, body_height);
        self.tint(Rect::new(rect.x + 3, rect.y + 3, rect.w, rect.h), colour::INK, 110);
        self.card(rect, colour::BRONZE);
        self.fill(Rect::new(rect.x + 2, rect.y + 2, rect.w - 4, 19), colour::NIGHT);
        for (x, y) in [(0, 0), (rect.w - 4, 0), (0, rect.h - 4), (rect.w - 4, rect.h - 4)] {
            self.rounded(Rect::new(rect.x + x, rect.y + y, 4, 4), colour::GOLD);
        }
        self.text_within(&title, rect.w - 4, rect.middle(), rect.y + 4, Pen::title(title_colour).centred());
        body
    }

    /// Puts a title across the top, with a hint at the right.
    pub(super) fn heading(&mut self, title: &str, hint: &str, page: Rect) {
        let all = self.bounds();
        self.fill(Rect::new(all.x, all.y, all.w, 16 - all.y), colour::PANEL);
        self.fill(Rect::new(all.x, 15, all.w, 1), colour::BRONZE);
        // A long title takes a smaller font before the hint is shortened.
        let room = (page.w - 16 - Font::Small.width(hint)).max(Font::Plain.width(title)).min(page.w - 12);
        let y = if Font::Title.width(title) <= room { Font::Title.rise(title) } else { 0 };
        let end = self.text_within(title, room, page.x + 6, y, Pen::title(colour::GOLD));
        let font = self.settings.font(Font::Small).fitting(hint, page.right() - end - 14, 15);
        let (y, pen) = ((17 - font.pitch()) / 2, Pen::new(font, colour::MUTED).right());
        self.text_within(hint, page.right() - end - 9, page.right() - 6, y, pen);
    }

    /// Draws a message along the top of a rectangle, in the part of it that is `free`.
    pub(super) fn toast(&mut self, text: &str, room: Rect, free: Rect) {
        // It hides what is under it, so it is no higher for being in a larger font.
        let toast =
            Toast::new(text, self.settings.font(Font::Small), free.w, if self.settings.large_text { 2 } else { 3 });
        toast.draw(self, at_the_top(toast.size, room, free));
    }

    pub(super) fn text_field(&mut self, field: Rect, text: &str) {
        self.card(field, colour::GOLD);
        self.hotspot(field, Target::TextField);
        // If the text is too long, its end is shown, since that is where the caret is.
        let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
        let font = if field.h >= Font::Large.pitch() + 4 { self.settings.font(Font::Plain) } else { Font::Plain };
        let shown = tails.find(|tail| font.width(tail) <= field.w - 20).unwrap_or_default();
        let y = field.y + (field.h + 1 - font.pitch()) / 2;
        let end = self.text(shown, field.x + 7, y, Pen::new(font, colour::WHITE));
        self.fill(Rect::new(end, y - 1, 1, font.pitch() + 1), colour::GOLD);
    }

    /// Darkens everything drawn so far, and blocks the pointer from it.
    pub(super) fn dim(&mut self) {
        self.veil();
        self.hotspot(self.bounds(), Target::Nothing);
    }

    /// Darkens everything drawn so far.
    pub(super) fn veil(&mut self) {
        self.tint(self.bounds(), colour::INK, 130);
        self.note(self.bounds(), |_| Painted::Veil);
    }

    /// Darkens the match behind a result. In a replay it does not block the pointer, so the viewer's controls still
    /// work.
    pub(super) fn dim_for_result(&mut self, frame: &Frame) {
        if frame.is_live() { self.dim() } else { self.veil() }
    }

    pub(super) fn icon(&mut self, name: &str, x: i32, y: i32) {
        self.image(art::get("icon", name).frame(0), x, y);
    }

    /// Replaces each key's name in a text with that key's label on this keyboard.
    fn with_key_labels(&self, keys: &str) -> String {
        keys.split(' ').map(|word| self.say(self.settings.labels.of(word))).collect::<Vec<String>>().join(" ")
    }

    /// A key with its label, [`cap_width`] wide and 11 high.
    pub(super) fn cap(&mut self, label: &str, (x, y): (i32, i32), tone: u32) {
        let cap = Rect::new(x, y, cap_width(label), 11);
        self.rounded(cap, colour::INK);
        self.rounded(Rect { h: 10, ..cap }, tone);
        self.text(label, cap.middle(), y + 1, Pen::small(colour::WHITE).centred());
    }

    /// A key cap and what the key does, 11 high. A click on either presses the first key that it names.
    fn hint(&mut self, (keys, meaning): (&str, &str), (x, y): (i32, i32), gap: i32, pen: Pen) {
        let label = self.with_key_labels(keys);
        let cap = Rect::new(x, y, cap_width(&label), 11);
        self.cap(&label, (x, y), colour::STONE);
        let end = self.text(meaning, cap.right() + gap, y + i32::from(pen.font == Font::Small), pen);
        self.hotspot(Rect { w: end - x, ..cap }.inset(-1), first_key(keys));
    }

    /// Draws a touch button that presses a key.
    pub(super) fn key_button(&mut self, (keys, label): (&str, Text), rect: Rect) {
        self.rounded(rect.inset(-1), colour::INK);
        self.rounded(rect, colour::SLATE);
        let y = rect.y + (rect.h - 9) / 2;
        let label = self.say(label);
        let font = if Font::Plain.width(&label) < rect.w { Pen::plain } else { Pen::small };
        self.text_within(&label, rect.w + 2, rect.middle(), y, font(colour::WHITE).centred());
        self.hotspot(rect.inset(-1), first_key(keys));
    }

    /// Draws what the player can do after a result, along the bottom of a dialog's body: key hints, or buttons on a
    /// touch screen. They are [`result_actions_height`] high.
    pub(super) fn result_actions(&mut self, frame: &Frame, actions: &[ResultAction], body: Rect) {
        if !frame.is_for_thumbs() {
            let said = |words: fn(&ResultAction) -> Phrase| -> Vec<(&str, String)> {
                actions.iter().map(|it| (it.keys, self.say(words(it)))).collect()
            };
            // A button's words are shorter than a hint's.
            let hints = Some(said(|it| it.hint)).filter(|hints| self.key_row_width(hints) <= body.w + 8);
            return self.said_key_row(
                &hints.unwrap_or_else(|| said(|it| it.button)),
                body.middle(),
                body.bottom() - 12,
            );
        }
        let row = Rect { y: body.bottom() - THUMB - 1, h: THUMB, ..body };
        for (column, action) in (0..).zip(actions) {
            self.key_button((action.keys, action.button.into()), row.column(column, actions.len() as i32, 4));
        }
    }

    /// Keys and what they do, one under the other, meeting at `x`.
    pub(super) fn key_list(&mut self, actions: &[ResultAction], x: i32, y: i32) {
        for (row, action) in (0..).zip(actions) {
            let left = x - 3 - cap_width(&self.with_key_labels(action.keys));
            self.hint((action.keys, &self.say(action.hint)), (left, y + row * LINE), 6, Pen::plain(colour::CREAM));
        }
    }

    /// Keys and what they do, side by side, centred on `middle`.
    pub(super) fn key_row(&mut self, hints: &[(&str, Phrase)], middle: i32, y: i32) {
        let said: Vec<(&str, String)> = hints.iter().map(|&(keys, meaning)| (keys, self.say(meaning))).collect();
        self.said_key_row(&said, middle, y);
    }

    /// The same, with meanings that have been said already.
    pub(super) fn said_key_row(&mut self, hints: &[(impl AsRef<str>, String)], middle: i32, y: i32) {
        let mut x = middle - self.key_row_width(hints) / 2;
        for hint @ (keys, meaning) in hints {
            self.hint((keys.as_ref(), meaning), (x, y), 3, Pen::small(colour::MUTED));
            x += self.hint_stride(hint);
        }
    }

    pub(super) fn key_row_width(&self, hints: &[(impl AsRef<str>, String)]) -> i32 {
        hints.iter().map(|hint| self.hint_stride(hint)).sum::<i32>() - HINT_GAP
    }

    fn hint_stride(&self, (keys, meaning): &(impl AsRef<str>, String)) -> i32 {
        hint_stride(&self.with_key_labels(keys.as_ref()), meaning)
    }

    /// A seat's head, 16 wide and 14 high. A bought hat may stand a row higher.
    pub(super) fn portrait(&mut self, seat: &SeatSetup, x: i32, y: i32, wash: Option<(u32, u32)>) {
        /// The rows of a hero that are above a portrait.
        const ABOVE: usize = 2;
        let look = Look { wash, ..self.seat_look(seat) };
        let (hat, top) = (bought_hat(seat), y - ABOVE as i32);
        let first = if hat.is_some() { CREST } else { ABOVE };
        self.image_as(hero_sprite(seat, "down").frame(0).rows(first, 16 - first), x, top + first as i32, look);
        if let Some(hat) = hat {
            let rows = hat.height.min(HAT_BOTTOM - 1);
            self.stand(hat.rows((hat.height - rows) as usize, rows as usize), (x + 8, top + HAT_BOTTOM), look);
        }
    }

    /// A bar filled `part` of the `whole` way.
    pub(super) fn meter(&mut self, rect: Rect, part: u32, whole: u32, fill: u32) {
        self.fill(rect, colour::INK);
        let inner = rect.inset(1);
        let width = (u64::from(part.min(whole)) * inner.w as u64).div_ceil(whole.max(1).into());
        self.fill(Rect { w: width as i32, ..inner }, fill);
    }
}

/// The place for a card at the top of `room`, as near to its middle as `free` allows.
pub(super) fn at_the_top((width, height): (i32, i32), room: Rect, free: Rect) -> Rect {
    let x = room.centred(width, height).x.min(free.right() - width).max(free.x);
    Rect::new(x, room.y, width, height)
}

pub(super) fn result_actions_height(frame: &Frame) -> i32 {
    match frame.shown {
        Shown::Replay(_) => 0,
        _ if frame.is_for_thumbs() => THUMB + 1,
        _ => 12,
    }
}

/// The buttons that a result offers to a guest on a touch screen, who has no other way to reach the menu.
pub(super) fn result_actions_for_guests(frame: &Frame) -> &'static [ResultAction] {
    const MENU: ResultAction = ResultAction::new("Tab", Phrase("hint-menu"), Phrase("result-chat"));
    if frame.is_for_thumbs() && frame.is_live() { &[MENU, ResultAction::SAVE_REPLAY] } else { &[] }
}

pub(super) fn first_key(keys: &str) -> Target {
    let key = keys.split(' ').next().and_then(|name| Key::named(if name == "Esc" { "Escape" } else { name }));
    key.map_or(Target::Nothing, Target::Key)
}
