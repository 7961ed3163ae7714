//! Painting lines in the reader's language, which may be longer than their English.

use powderkeg_words::Text;

use super::{Font, Painter, Pen};

impl Painter<'_> {
    /// Says a line and paints it. Returns the x where it ends.
    pub fn line(&mut self, line: impl Into<Text>, x: i32, y: i32, pen: Pen) -> i32 {
        self.text(&self.say(line), x, y, pen)
    }

    /// Like [`Painter::line`], but a line that is wider than `room` gets a smaller font, and failing that is shortened.
    pub fn line_within(&mut self, line: impl Into<Text>, room: i32, x: i32, y: i32, pen: Pen) -> i32 {
        self.text_within(&self.say(line), room, x, y, pen)
    }

    /// The same, for what has been said already.
    pub fn text_within(&mut self, text: &str, room: i32, x: i32, y: i32, pen: Pen) -> i32 {
        match pen.font {
            font if font.width(text) <= room => self.text(text, x, y, pen),
            Font::Title => self.text_within(text, room, x, y + 3, Pen { font: Font::Plain, ..pen }),
            Font::Plain => self.text_within(text, room, x, y + 1, Pen { font: Font::Small, ..pen }),
            font => self.text(&font.fit(text, room), x, y, pen),
        }
    }
}
