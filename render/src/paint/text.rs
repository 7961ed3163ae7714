//! Painting text.

use powderkeg_session::ui::Glyph;
use powderkeg_words::Text;

use super::{Font, Painter, Pen, Rect, colour};

impl Painter<'_> {
    /// A text in the reader's language.
    pub fn say(&self, text: impl Into<Text>) -> String {
        text.into().say(self.settings.language)
    }

    /// Paints one line over a drop shadow, and returns the x where it ends.
    pub fn text(&mut self, text: &str, x: i32, y: i32, pen: Pen) -> i32 {
        let left = x - pen.font.width(text) * pen.halves_left / 2;
        if pen.colour != colour::INK {
            self.letters(text, left + 1, y + 1, pen.font, colour::INK);
        }
        self.letters(text, left, y, pen.font, pen.colour)
    }

    /// Paints outlined text at `times` the size, centred on x.
    pub fn headline(&mut self, text: &str, (x, y): (i32, i32), times: i32, tone: u32) {
        let mut large = self.magnified((x, y), times);
        let left = -Font::Title.width(text) / 2;
        // Each row of a glyph gets a dark backing from its first pixel to its last, so that nothing shows through the
        // text.
        let mut advance = left;
        Font::Title.spell(text, |glyph| {
            for (dy, row) in (0..).zip(glyph.rows).filter(|&(_, row)| row != 0) {
                let (from, to) = (row.trailing_zeros() as i32, 16 - row.leading_zeros() as i32);
                large.fill(Rect::new(advance + from - 1, dy - 1, to - from + 2, 4), colour::INK);
            }
            advance += glyph.width + 1;
        });
        large.letters(text, left, 1, Font::Title, colour::mix(tone, colour::INK, 130));
        large.letters(text, left, 0, Font::Title, tone);
    }

    fn letters(&mut self, text: &str, x: i32, y: i32, font: Font, colour: u32) -> i32 {
        let corner = self.on_surface(Rect::new(x, y, 0, 0));
        let scale = self.scale;
        let mut advance = 0;
        font.spell(text, |glyph| {
            for (dy, &row) in (0..).zip(&glyph.rows).filter(|&(_, &row)| row != 0) {
                self.surface.squares(row, corner.x + advance * scale, corner.y + dy * scale, scale, colour);
            }
            advance += glyph.width + 1;
        });
        // The margin is for a digit, which may reach a pixel past its width.
        self.claim(Rect::new(x, y, advance + 1, Glyph::ROWS as i32));
        x + advance
    }
}
