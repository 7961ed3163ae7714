//! How a screen builds its page.

use powderkeg_words::{Language, Phrase, Text};

use super::action::{Action, ActionValue};
use super::colour;
use super::font::Font;
use super::item::Item;
use super::page::{Backdrop, ChatPlace, OwnCursor, Page};
use super::pen::Pen;
use super::rect::{Rect, WHOLE_PAGE};
use super::thumbs::{THUMB, THUMB_REACH, THUMB_ROWS, WING, folded, thumb_row};
use super::widget::{Control, Face, Widget, dialog_rects};
use crate::device::Device;

/// The gap between neighbouring controls.
pub(crate) const GAP: i32 = 3;
/// The key hints of most pages.
pub(crate) const MENU_KEYS: &[(&str, Phrase)] =
    &[("Arrows", Phrase("hint-move")), ("Enter", Phrase("hint-choose")), ("Esc", Phrase("hint-back"))];

/// Builds a [`Page`] whose controls have actions of type `A`.
///
/// A screen gets a new one each time it is laid out, and adds widgets in the order that they are painted. Cursors move
/// through the rows of controls in the order that those are added.
pub(crate) struct Layout<A> {
    page: Page,
    focused: Vec<A>,
    rows: usize,
    is_for_thumbs: bool,
    language: Language,
}

impl<A: ActionValue> Layout<A> {
    pub fn new(slug: &'static str, focused: Vec<A>, is_for_thumbs: bool, language: Language) -> Layout<A> {
        Layout { page: Page { slug, ..Page::default() }, focused, rows: 0, is_for_thumbs, language }
    }

    /// A text in the reader's language, for a screen that has to measure or wrap it.
    pub fn say(&self, text: impl Into<Text>) -> String {
        text.into().say(self.language)
    }

    /// Whether the page is for a touch screen. Then no control may be smaller than [`THUMB`], and it needs a control
    /// that leads back, since key hints are left out.
    pub fn is_for_thumbs(&self) -> bool {
        self.is_for_thumbs
    }

    /// Chooses between the usual value and the one for a touch screen.
    pub fn or_for_thumbs<T>(&self, usual: T, for_thumbs: T) -> T {
        if self.is_for_thumbs { for_thumbs } else { usual }
    }

    /// Widens a rectangle at both sides to fill a touch screen's wider page.
    pub fn widened(&self, rect: Rect) -> Rect {
        self.or_for_thumbs(rect, Rect { x: rect.x - WING, w: rect.w + 2 * WING, ..rect })
    }

    /// Moves a rectangle so that it keeps its distance from the right edge on a touch screen's wider page.
    pub fn at_the_right(&self, rect: Rect) -> Rect {
        Rect { x: rect.x + self.or_for_thumbs(0, WING), ..rect }
    }

    pub fn finish(self) -> Page {
        self.page
    }

    /// The actions under the cursors, the main one's first.
    pub fn focused(&self) -> &[A] {
        &self.focused
    }

    /// The colour for text on a control's plate: `tone`, or white while the control is lit and nothing else would be
    /// readable.
    pub fn legible(&self, on: &A, tone: u32) -> u32 {
        if self.focused.iter().any(|it| it.equals(on)) { colour::WHITE } else { tone }
    }

    pub fn focus_first(&mut self, action: A) {
        self.page.first_focus = Some(Action::new(action));
    }

    /// For a page on which the move keys do not steer, so that no control may look selected.
    pub fn hide_cursor(&mut self) {
        self.page.hides_cursor = true;
    }

    pub fn give_cursor(&mut self, device: Device, colour: u8, first_focus: A) {
        self.page.own_cursors.push(OwnCursor { device, colour, first_focus: Action::new(first_focus) });
    }

    /// Lets a script choose, by its label, a control that is really on a sub-page of this one.
    pub fn shortcut(&mut self, label: impl Into<Text>, action: A) {
        self.page.shortcuts.push((label.into(), Action::new(action)));
    }

    pub fn over_the_match(&mut self) {
        self.page.backdrop = Backdrop::Match;
    }

    pub fn chat(&mut self, place: ChatPlace) {
        self.page.chat = place;
    }

    pub fn add(&mut self, widget: Widget) {
        self.page.widgets.push(widget);
    }

    pub fn heading(&mut self, title: impl Into<Text>, hint: impl Into<Text>) {
        self.add(Widget::Heading { title: self.say(title), hint: self.say(hint) });
    }

    pub fn text(&mut self, text: impl Into<Text>, x: i32, y: i32, pen: Pen) {
        self.add(Widget::Text { text: self.say(text), at: (x, y), pen });
    }

    /// Small text half way up a strip. If it is too long, it goes on two close lines, which need 14 rows.
    pub fn small_text_in(&mut self, text: impl Into<Text>, strip: Rect, pen: Pen) {
        const PITCH: i32 = 7;
        let lines = Font::Small.wrap_in(2, &self.say(text), strip.w);
        let top = strip.y + (strip.h - PITCH * lines.len() as i32 - 1).div_euclid(2);
        self.lines(&lines, (strip.x + strip.w * pen.halves_left / 2, top), PITCH, pen);
    }

    /// Lines of text, `pitch` apart, from `y` down.
    pub fn lines(&mut self, lines: &[String], (x, y): (i32, i32), pitch: i32, pen: Pen) {
        for (row, line) in (0..).zip(lines) {
            self.text(line, x, y + row * pitch, pen);
        }
    }

    pub fn card(&mut self, rect: Rect, rim: u32) {
        self.add(Widget::Card { rect, rim });
    }

    /// A line round the inside of a rectangle.
    pub fn outline(&mut self, rect: Rect, width: i32, colour: u32) {
        rect.around(rect.inset(width)).for_each(|rect| self.add(Widget::Fill { rect, colour }));
    }

    /// Adds a dialog, and returns the rectangle of its body.
    pub fn dialog(&mut self, title: impl Into<Text>, width: i32, body_height: i32) -> Rect {
        self.add(Widget::Dialog { title: self.say(title), width, body_height });
        dialog_rects(width, body_height).1
    }

    /// Adds a row of clickable key hints, except on a touch screen.
    pub fn keys(&mut self, hints: &[(&str, Phrase)], middle: i32, y: i32) {
        if !self.is_for_thumbs {
            let hints = hints.iter().map(|&(key, meaning)| (key.to_owned(), self.say(meaning))).collect();
            self.add(Widget::Keys { hints, at: (middle, y) });
        }
    }

    /// The usual keys, along the bottom.
    pub fn menu_keys(&mut self) {
        self.keys(MENU_KEYS, WHOLE_PAGE.middle(), 211);
    }

    /// A row of controls, each in a place of its own.
    pub fn place_row(&mut self, items: impl IntoIterator<Item = (Item<A>, Rect)>) {
        let items: Vec<(Item<A>, Rect)> = items.into_iter().collect();
        let row = self.rows;
        let count = items.len();
        self.rows += usize::from(count > 0);
        for (column, (item, rect)) in items.into_iter().enumerate() {
            let Item { label, value, action, face, hotkeys, is_setting, is_irreversible, owner } = item;
            self.add(Widget::Control(Control {
                label: self.say(&label),
                value: value.as_ref().map(|value| self.say(value)),
                unsaid: (label, value),
                action: Action::new(action),
                rect,
                face,
                hotkeys,
                lit: false,
                rim: None,
                is_setting,
                has_arrows: is_setting && count == 1,
                is_irreversible,
                owner,
                cell: (row, column),
            }));
        }
    }

    /// A row of controls that share a rectangle equally, unless they are buttons and a label is too long for its share.
    pub fn row(&mut self, rect: Rect, items: Vec<Item<A>>) {
        let count = items.len() as i32;
        let is_too_long = |item: &Item<A>| Font::Plain.width(&self.say(&item.label)) > rect.column(0, count, GAP).w - 2;
        let are_buttons = items.iter().all(|item| item.face == Face::Labelled && item.value.is_none());
        if count > 1 && are_buttons && items.iter().any(is_too_long) {
            return self.fitted_row(rect, items);
        }
        self.place_row((0..).zip(items).map(|(column, item)| (item, rect.column(column, count, GAP))));
    }

    /// A row of controls, each as wide as its label and an equal share of what is left.
    pub fn fitted_row(&mut self, rect: Rect, items: Vec<Item<A>>) {
        let labels: Vec<String> = items.iter().map(|it| self.say(&it.label)).collect();
        self.measured_row(rect, items, &|font| labels.iter().map(|label| font.width(label)).collect());
    }

    /// Like [`Layout::fitted_row`], where `measure` gives the width of each control's words in a font.
    pub fn measured_row(&mut self, rect: Rect, items: Vec<Item<A>>, measure: &dyn Fn(Font) -> Vec<i32>) {
        let least = self.or_for_thumbs(0, THUMB);
        let widths = |font: Font| measure(font).into_iter().map(|width| width.max(least)).collect::<Vec<i32>>();
        let fits = |widths: &Vec<i32>| widths.iter().map(|width| width + 2 + GAP).sum::<i32>() <= rect.w + GAP;
        // The painter puts a label that its button is too narrow for in the small font.
        let mut widths = Some(widths(Font::Plain)).filter(fits).unwrap_or_else(|| widths(Font::Small));
        while !fits(&widths)
            && let Some(widest) = widths.iter_mut().max().filter(|widest| **widest > least.max(1))
        {
            *widest -= 1;
        }
        let spare = (rect.w + GAP - widths.iter().sum::<i32>()) / widths.len().max(1) as i32;
        let places = widths.into_iter().scan(rect.x, |x, width| {
            Some(Rect { x: std::mem::replace(x, *x + width + spare), w: width + spare - GAP, ..rect })
        });
        self.place_row(items.into_iter().zip(places));
    }

    /// The width of a button at the end of a list's row, which shows any of these labels. It grows from the `usual` width
    /// for longer words, but leaves most of the row to its entry.
    pub fn side_button_width(&self, labels: &[Text], usual: i32) -> i32 {
        let widest = labels.iter().map(|label| Font::Plain.width(&self.say(label))).max().unwrap_or(0);
        (widest + 4).clamp(usual, usual * 3 / 2)
    }

    /// The distance from a row's top to the next one's.
    pub fn stride(&self, height: i32) -> i32 {
        height + self.or_for_thumbs(GAP, THUMB_REACH - THUMB)
    }

    /// Gives each row its place, from `first` down. On a touch screen they are folded, so that none goes below `bottom`.
    fn stacked(
        &self,
        first: Rect,
        bottom: i32,
        rows: impl IntoIterator<Item = Vec<Item<A>>>,
    ) -> Vec<(Rect, Vec<Item<A>>)> {
        let stride = self.stride(first.h);
        let most = self.or_for_thumbs(usize::MAX, ((bottom - first.y) / stride) as usize);
        let places = (0..).map(|index| Rect { y: first.y + index * stride, ..first });
        places.zip(folded(rows.into_iter().collect(), most)).collect()
    }

    /// Rows, one under the other from `first`. On a touch screen, those that the page has no room for share a row.
    pub fn rows(&mut self, first: Rect, rows: impl IntoIterator<Item = Vec<Item<A>>>) {
        self.rows_above(first, WHOLE_PAGE.bottom(), rows);
    }

    /// Like [`Layout::rows`], where something else begins at `bottom`.
    pub fn rows_above(&mut self, first: Rect, bottom: i32, rows: impl IntoIterator<Item = Vec<Item<A>>>) {
        self.stacked(first, bottom, rows).into_iter().for_each(|(rect, row)| self.row(rect, row));
    }

    /// Like [`Layout::rows`], with each row fitted to its labels.
    pub fn fitted_rows(&mut self, first: Rect, rows: impl IntoIterator<Item = Vec<Item<A>>>) {
        self.stacked(first, WHOLE_PAGE.bottom(), rows).into_iter().for_each(|(rect, row)| self.fitted_row(rect, row));
    }

    /// One control a row.
    pub fn column(&mut self, first: Rect, items: impl IntoIterator<Item = Item<A>>) {
        self.rows(first, items.into_iter().map(|item| vec![item]));
    }

    /// A whole page that is only a heading and its controls.
    pub fn list(&mut self, title: impl Into<Text>, hint: impl Into<Text>, items: Vec<Item<A>>) {
        self.heading(title, hint);
        self.column(self.first_of_list(items.len()), items);
        self.menu_keys();
    }

    /// The rectangle of the first row in a list of this many rows.
    pub fn first_of_list(&self, rows: usize) -> Rect {
        let for_thumbs = if rows > THUMB_ROWS { thumb_row(0) } else { thumb_row(0).centred(320, THUMB) };
        self.or_for_thumbs(Rect::new(72, 22, 240, if rows > 9 { 14 } else { 17 }), for_thumbs)
    }

    /// A whole page that is one row of controls in the strip under a review's arena. The strip's top is at 0.
    pub fn under_the_arena(&mut self, items: Vec<Item<A>>) {
        self.over_the_match();
        let row = self.or_for_thumbs(Rect { y: 2, h: 16, ..WHOLE_PAGE }, Rect { y: 1, h: THUMB, ..WHOLE_PAGE });
        // The narrowest HUD has this much room.
        self.fitted_row(row.centred(232, row.h), items);
        self.keys(MENU_KEYS, WHOLE_PAGE.middle(), row.bottom() + 3);
    }

    /// A whole page that is a short menu over the dimmed match.
    pub fn match_menu(&mut self, title: impl Into<Text>, items: Vec<Item<A>>) {
        self.match_menu_with_keys(title, items, &[("Enter", Phrase("hint-choose")), ("Esc", Phrase("hint-back"))]);
    }

    /// A whole page that is the menu after a lesson or a puzzle is won. It leaves `head` pixels free over the buttons, for
    /// a line of the screen's own, and returns the dialog's body.
    pub fn victory_menu(&mut self, title: Phrase, width: i32, head: i32, items: Vec<Item<A>>) -> Rect {
        let (height, below) = self.or_for_thumbs((15, 16), (THUMB, 0));
        self.over_the_match();
        let body = self.dialog(title, width, head + items.len() as i32 * self.stride(height) + below);
        self.column(Rect::new(body.middle() - 90, body.y + head, 180, height), items);
        let keys = [("Enter", Phrase("hint-choose")), ("Esc", Phrase("hint-leave"))];
        self.keys(&keys, body.middle(), body.bottom() - 11);
        body
    }

    /// Like [`Layout::match_menu`], with other key hints.
    pub fn match_menu_with_keys(&mut self, title: impl Into<Text>, items: Vec<Item<A>>, keys: &[(&str, Phrase)]) {
        self.over_the_match();
        let (frame, width, height, below) = self.or_for_thumbs((200, 100, 13, 16), (240, 220, THUMB, 0));
        // A dialog's title and frame take the room of one row.
        let rows = items.len().min(self.or_for_thumbs(usize::MAX, THUMB_ROWS - 1)) as i32;
        let body = self.dialog(title, frame, rows * self.stride(height) + below);
        let first = Rect::new(body.middle() - width / 2, body.y, width, height);
        self.rows_above(first, body.bottom(), items.into_iter().map(|item| vec![item]));
        self.keys(keys, body.middle(), body.bottom() - 11);
    }
}
