//! Painting lines in the reader's language, which may be longer than their English.

use powderkeg_words::Text;

use super::{Font, Painter, Pen, Rect};

impl Painter<'_> {
    /// Paints a line in the reader's language. Returns the x where it ends.
    pub fn line(&mut self, line: impl Into<Text>, x: i32, y: i32, pen: Pen) -> i32 {
        self.text(&self.say(line), x, y, pen)
    }

    /// Like [`Painter::line`], but a line that is wider than `room` gets a smaller font, and failing that is shortened.
    pub fn line_within(&mut self, line: impl Into<Text>, room: i32, x: i32, y: i32, pen: Pen) -> i32 {
        self.text_within(&self.say(line), room, x, y, pen)
    }

    /// Like [`Painter::line_within`], for a text that is already in the reader's language.
    pub fn text_within(&mut self, text: &str, room: i32, x: i32, y: i32, pen: Pen) -> i32 {
        match pen.font {
            font if font.width(text) <= room => self.text(text, x, y, pen),
            Font::Title => self.text_within(text, room, x, y + 3, Pen { font: Font::Plain, ..pen }),
            Font::Large => self.text_within(text, room, x, y + 2, Pen { font: Font::Plain, ..pen }),
            Font::Plain => self.text_within(text, room, x, y + 1, Pen { font: Font::Small, ..pen }),
            font => self.text(&font.fit(text, room), x, y, pen),
        }
    }

    /// Paints lines that are translated and wrapped already, `pitch` apart, from `y` down.
    pub fn lines(&mut self, lines: &[String], (x, y): (i32, i32), pitch: i32, pen: Pen) {
        for (row, line) in (0..).zip(lines) {
            self.text(line, x, y + row * pitch, pen);
        }
    }

    /// Centres a text in a rectangle, on as many lines as that holds, in the largest font up to the pen's that fits.
    pub fn passage(&mut self, text: &str, room: Rect, pen: Pen) {
        let font = pen.font.fitting(text, room.w, room.h);
        let rows = room.h / font.pitch();
        let lines = if rows > 1 {
            font.at_most(rows as usize, font.wrap_anywhere(text, room.w), room.w)
        } else {
            vec![font.fit(text, room.w)]
        };
        let top = room.y + (rows - lines.len() as i32).max(0) * font.pitch() / 2;
        self.lines(&lines, (room.middle(), top), font.pitch(), Pen { font, ..pen.centred() });
    }
}
