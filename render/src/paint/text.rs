//! Painting text.

use powderkeg_session::ui::{Detail, Glyph};
use powderkeg_words::Text;

use super::fine::Fine;
use super::{Font, Painter, Pen, Rect, colour};

impl Painter<'_> {
    /// A text in the reader's language.
    pub fn say(&self, text: impl Into<Text>) -> String {
        text.into().say(self.settings.language)
    }

    /// Paints one line over a drop shadow, and returns the x where it ends.
    pub fn text(&mut self, text: &str, x: i32, y: i32, pen: Pen) -> i32 {
        let left = x - pen.font.width(text) * pen.halves_left / 2;
        self.note_words(text, (left, y), pen.font);
        if pen.colour != colour::INK {
            self.letters(text, (left, y), (1, 1), pen.font, colour::INK);
        }
        self.letters(text, (left, y), (0, 0), pen.font, pen.colour)
    }

    /// Paints outlined text at `times` the size, centred on x.
    pub fn headline(&mut self, text: &str, (x, y): (i32, i32), times: i32, tone: u32) {
        let mut large = self.magnified((x, y), times);
        let left = -Font::Title.width(text) / 2;
        large.note_words(text, (left, 0), Font::Title);
        // Each row of a glyph gets a dark backing from its first pixel to its last, so that nothing shows through the
        // text.
        let mut advance = left;
        Font::Title.spell(text, |glyph, details| {
            let whole = Detail::of(glyph);
            for row in details.iter().chain([&whole]).flat_map(Detail::row_bounds) {
                large.fill(Rect::new(advance + row.x - 1, row.y - 1, row.w + 2, row.h + 3), colour::INK);
            }
            advance += glyph.width + 1;
        });
        large.letters(text, (left, 0), (0, 1), Font::Title, colour::mix(tone, colour::INK, 130));
        large.letters(text, (left, 0), (0, 0), Font::Title, tone);
    }

    /// A shadow is painted with an `offset`. Details get half of it, as their strokes are thinner.
    fn letters(&mut self, text: &str, (x, y): (i32, i32), offset: (i32, i32), font: Font, colour: u32) -> i32 {
        let (x, y) = (x + offset.0, y + offset.1);
        let corner = self.on_surface(Rect::new(x, y, 0, 0));
        let scale = self.scale;
        let mut advance = 0;
        font.spell(text, |glyph, details| {
            for (dy, &row) in (0..).zip(&glyph.rows).filter(|&(_, &row)| row != 0) {
                self.surface.squares(row, corner.x + advance * scale, corner.y + dy * scale, scale, colour);
            }
            for detail in details {
                let at = (corner.x + advance * scale - offset.0 * scale / 2, corner.y - offset.1 * scale / 2);
                self.fine(Fine::new(detail, at, scale, colour));
            }
            advance += glyph.width + 1;
        });
        // The margin is for a digit, which may reach a pixel past its width.
        self.claim(Rect::new(x, y, advance + 1, Glyph::ROWS as i32));
        x + advance
    }
}
