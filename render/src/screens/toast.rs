//! A message on a card, along the top of the picture.

use crate::paint::{Font, Painter, Pen, Rect, colour};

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
    /// Draws a message along the top of a rectangle, in the part of it that is `free`.
    pub(super) fn toast(&mut self, text: &str, room: Rect, free: Rect) {
        // It hides what is under it, so it is no higher for being in a larger font.
        let toast =
            Toast::new(text, self.settings.font(Font::Small), free.w, if self.settings.large_text { 2 } else { 3 });
        toast.draw(self, at_the_top(toast.size, room, free));
    }
}
/// The place for a card at the top of `room`, as near to its middle as `free` allows.
pub(super) fn at_the_top((width, height): (i32, i32), room: Rect, free: Rect) -> Rect {
    let x = room.centred(width, height).x.min(free.right() - width).max(free.x);
    Rect::new(x, room.y, width, height)
}
