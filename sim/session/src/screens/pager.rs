//! A list that is shown a page at a time, with Back and the page's number under it.

use powderkeg_words::{Text, text};

use crate::config::Platform;
use crate::screen::{Context, Effect, Press};
use crate::ui::{
    ActionValue, ChatPlace, Font, Item, Layout, Pen, Rect, THUMB, THUMB_ROWS, WHOLE_PAGE, colour, thumb_row,
};

const ROWS: usize = 8;
const ROWS_FOR_THUMBS: usize = THUMB_ROWS - 1;

/// A list's page. It holds the number of page turns and not an index, since the list may grow or shrink meanwhile.
#[derive(Debug, Default)]
pub(crate) struct Pager(i32);

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Turn {
    Page,
    Back,
}

/// How many rows a page has, and the place of the one at an index.
fn grid<A: ActionValue>(page: &Layout<A>, index: usize) -> (usize, Rect) {
    let index = index as i32;
    page.or_for_thumbs((ROWS, Rect::new(8, 22 + index * 21, 368, 18)), (ROWS_FOR_THUMBS, thumb_row(index)))
}

impl Pager {
    /// The index of the page that shows, and how many there are.
    fn place<A: ActionValue>(&self, page: &Layout<A>, count: usize) -> (usize, usize) {
        let pages = count.div_ceil(grid(page, 0).0).max(1);
        (self.0.rem_euclid(pages as i32) as usize, pages)
    }

    /// For a screen that pages several lists at once, and so lays out its own rows.
    pub fn index<A: ActionValue>(&self, page: &Layout<A>, count: usize) -> usize {
        self.place(page, count).0
    }

    pub fn rows_a_page<A: ActionValue>(page: &Layout<A>) -> usize {
        grid(page, 0).0
    }

    pub fn row<A: ActionValue>(page: &Layout<A>, index: usize) -> Rect {
        grid(page, index).1
    }

    /// The entries that show, each with its row.
    pub fn rows<'a, A: ActionValue, T>(&self, page: &Layout<A>, entries: &'a [T]) -> Vec<(&'a T, Rect)> {
        let shown = entries.chunks(grid(page, 0).0).nth(self.place(page, entries.len()).0).unwrap_or_default();
        shown.iter().enumerate().map(|(index, entry)| (entry, grid(page, index).1)).collect()
    }

    /// Turns to the page that has the entry at an index.
    pub fn show(&mut self, index: usize, context: &Context<'_>) {
        self.0 = (index / if context.config.platform == Platform::Phone { ROWS_FOR_THUMBS } else { ROWS }) as i32;
    }

    /// Lays out the row under the list. `when_empty` is shown in place of an empty list.
    pub fn foot<A: ActionValue>(
        &self,
        page: &mut Layout<A>,
        count: usize,
        when_empty: impl Into<Text>,
        action: fn(Turn) -> A,
    ) {
        self.foot_with(page, (count, when_empty), Vec::new(), action);
    }

    /// Like [`Pager::foot`], with extra buttons first.
    pub fn foot_with<A: ActionValue>(
        &self,
        page: &mut Layout<A>,
        (count, when_empty): (usize, impl Into<Text>),
        more: Vec<Item<A>>,
        action: fn(Turn) -> A,
    ) {
        if count == 0 {
            let lines = Font::Plain.wrap(&page.say(when_empty), 340);
            page.lines(&lines, (WHOLE_PAGE.middle(), 90), 12, Pen::plain(colour::MUTED).centred());
        }
        let ((index, pages), (_, row)) = (self.place(page, count), grid(page, grid(page, 0).0));
        let number = text!("pager-number", page = index + 1, pages = pages);
        let turn = (pages > 1).then(|| Item::setting(text!("pager-page"), number, action(Turn::Page)));
        let row = if more.is_empty() { Rect { x: 72, w: 240, ..row } } else { row };
        let items = more.into_iter().chain(turn).chain([Item::button(text!("back"), action(Turn::Back))]).collect();
        page.row(Rect { h: page.or_for_thumbs(16, THUMB), ..row }, items);
        page.chat(ChatPlace::Hidden);
        page.menu_keys();
    }

    pub fn press(&mut self, turn: Turn, press: Press) -> Vec<Effect> {
        if turn == Turn::Page {
            self.0 = self.0.wrapping_add(press.step);
        }
        (turn == Turn::Back).then_some(Effect::Back).into_iter().collect()
    }
}
