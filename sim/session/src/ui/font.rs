//! Glyphs from embedded-graphics' bitmap fonts, trimmed so that text is proportional.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{MonoFont, iso_8859_1, iso_8859_2, iso_8859_5, iso_8859_7, iso_8859_9};
use embedded_graphics::prelude::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Small,
    Plain,
    Title,
}

#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    /// The pixels of each row, as bits. Bit 0 is the leftmost.
    pub rows: [u16; Glyph::ROWS],
    pub width: i32,
}

impl Glyph {
    pub const ROWS: usize = 16;
}

/// The Latin, Cyrillic and Greek sheets of one size of font. Any other letter is shown as a box.
macro_rules! scripts {
    ($size:ident) => {
        [&iso_8859_1::$size, &iso_8859_2::$size, &iso_8859_5::$size, &iso_8859_7::$size, &iso_8859_9::$size]
    };
}

/// How a Latin letter or a punctuation mark is spelt in ASCII. None for any other letter.
fn in_ascii(letter: char) -> Option<&'static str> {
    static SPELLINGS: [(RangeInclusive<char>, &[&str]); 4] = include!(concat!(env!("OUT_DIR"), "/ascii_spellings.rs"));
    let (letters, spellings) = SPELLINGS.iter().find(|(letters, _)| letters.contains(&letter))?;
    Some(spellings[letter as usize - *letters.start() as usize])
}

static ASCII: LazyLock<[Vec<Option<Glyph>>; 3]> = LazyLock::new(|| {
    [Font::Small, Font::Plain, Font::Title]
        .map(|font| ('\0'..='\x7f').map(|letter| font.glyph_from_sheet(letter)).collect())
});

impl Font {
    fn sheets(self) -> [&'static MonoFont<'static>; 5] {
        match self {
            Font::Small => scripts!(FONT_5X8),
            Font::Plain => scripts!(FONT_6X10),
            Font::Title => scripts!(FONT_9X15_BOLD),
        }
    }

    /// Calls `visit` with each glyph of a text.
    pub fn spell(self, text: &str, mut visit: impl FnMut(&Glyph)) {
        let ascii = &ASCII[self as usize];
        for letter in text.chars().filter(|letter| !letter.is_control()) {
            match ascii.get(letter as usize) {
                Some(Some(glyph)) => visit(glyph),
                _ if let Some(glyph) = self.glyph_from_sheet(letter) => visit(&glyph),
                _ if let Some(plain) = in_ascii(letter) => {
                    plain.bytes().filter_map(|byte| ascii.get(usize::from(byte))?.as_ref()).for_each(&mut visit);
                }
                _ => visit(&self.placeholder(letter)),
            }
        }
    }

    pub fn width(self, text: &str) -> i32 {
        let mut width = -1;
        self.spell(text, |glyph| width += glyph.width + 1);
        width.max(0)
    }

    /// The text, shortened with two dots if it is wider than `room`.
    pub fn fit(self, text: &str, room: i32) -> String {
        if self.width(text) <= room {
            return text.to_owned();
        }
        let shortened = text.char_indices().take(200).map(|(end, _)| format!("{}..", text[..end].trim_end()));
        shortened.take_while(|short| self.width(short) <= room).last().unwrap_or_default()
    }

    /// Like [`Font::fit`], but keeps the "(2)" that tells apart two people with the same name.
    pub fn fit_name(self, name: &str, room: i32) -> String {
        let is_number = |end: &str| end.strip_suffix(')').is_some_and(|digits| digits.parse::<u8>().is_ok());
        match name.rsplit_once(" (").filter(|&(_, end)| is_number(end) && self.width(name) > room) {
            Some((stem, end)) => format!("{}({end}", self.fit(stem, room - self.width(&format!("({end}")) - 1)),
            None => self.fit(name, room),
        }
    }

    /// The text in lines no wider than `room`.
    pub fn wrap(self, text: &str, room: i32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line} {word}")) <= room => *line = format!("{line} {word}"),
                _ => lines.push(self.fit(word, room)),
            }
        }
        lines
    }

    /// Like [`Font::wrap`], but a word that is too long for a line is split instead of shortened.
    pub fn wrap_anywhere(self, text: &str, room: i32) -> Vec<String> {
        if self.width(text) <= room {
            return vec![text.to_owned()];
        }
        let mut lines = Vec::new();
        let mut rest = text.trim();
        while !rest.is_empty() {
            let ends = rest.char_indices().take(200).map(|(at, letter)| at + letter.len_utf8());
            let fitting: Vec<usize> = ends
                .enumerate()
                .take_while(|&(count, end)| count == 0 || self.width(&rest[..end]) <= room)
                .map(|it| it.1)
                .collect();
            let at_a_break = fitting.iter().rfind(|&&end| end == rest.len() || rest[..end].ends_with([' ', '/', '\\']));
            let (line, more) = rest.split_at(*at_a_break.or(fitting.last()).unwrap_or(&rest.len()));
            lines.push(line.trim_end().to_owned());
            rest = more.trim_start();
        }
        lines
    }

    /// The glyph for a missing letter: a box with a pattern made from its code point, so that two names in a missing
    /// script still look different.
    fn placeholder(self, letter: char) -> Glyph {
        let (top, height, width) = [(1, 6, 5), (1, 7, 6), (2, 10, 8)][self as usize];
        let mut rows = [0; 16];
        let mut pattern = u32::from(letter).wrapping_mul(0x9e37_79b1) >> 8;
        for (y, row) in (0..height).zip(&mut rows[top..]) {
            let is_edge = y == 0 || y == height - 1;
            *row = if is_edge {
                (1 << width) - 1
            } else {
                1 | 1 << (width - 1) | (y % 2) << (1 + pattern % (width as u32 - 2))
            };
            pattern /= 3;
        }
        Glyph { rows, width }
    }

    /// Cuts a letter's glyph out of the first sheet that has it, and trims its width.
    fn glyph_from_sheet(self, letter: char) -> Option<Glyph> {
        let has =
            |sheet: &MonoFont| letter == '?' || sheet.glyph_mapping.index(letter) != sheet.glyph_mapping.index('?');
        let sheet = self.sheets().into_iter().find(|sheet| has(sheet))?;
        let (width, height) = (sheet.character_size.width as i32, sheet.character_size.height as i32);
        let index = sheet.glyph_mapping.index(letter) as i32;
        let corner = Point::new(index % 16 * width, index / 16 * height);
        let mut rows = [0_u16; 16];
        for (y, row) in (0..height).zip(&mut rows) {
            let lit = (0..width).filter(|&x| sheet.image.pixel(corner + Point::new(x, y)).is_some_and(|c| c.is_on()));
            *row = lit.map(|x| 1 << x).sum();
        }
        if matches!((self, letter), (Font::Plain, '.' | ':') | (Font::Small, '.')) {
            // These sizes draw their dots as crosses; only their centres are kept.
            let crosses = rows;
            rows = crosses.map(|row| row & (row << 1) & (row >> 1));
        }
        // These sizes draw their zeros as diamonds, and the small V is too like a U to name a key.
        match (self, letter) {
            (Font::Small, '0') => rows[1..7].copy_from_slice(&[0b0110, 0b1001, 0b1001, 0b1001, 0b1001, 0b0110]),
            (Font::Small, 'V') => rows[1..7].copy_from_slice(&[0x11, 0x11, 0x11, 0x0a, 0x0a, 0x04]),
            (Font::Plain, '0') => rows[1..8].copy_from_slice(&[0x0e, 0x11, 0x11, 0x11, 0x11, 0x11, 0x0e]),
            _ => {}
        }
        let used = rows.iter().fold(0, |all, row| all | row);
        // All digits have the same width, so that a changing number does not jitter.
        Some(if letter.is_ascii_digit() {
            Glyph { rows, width: width - 1 }
        } else if used == 0 {
            Glyph { rows, width: width / 2 }
        } else {
            let left = used.trailing_zeros();
            Glyph { rows: rows.map(|row| row >> left), width: (16 - used.leading_zeros() - left) as i32 }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shapes(text: &str) -> Vec<[u16; 16]> {
        let mut shapes = Vec::new();
        Font::Plain.spell(text, |glyph| shapes.push(glyph.rows));
        shapes
    }

    #[test]
    fn a_missing_script_is_one_box_a_letter_and_a_missing_accent_is_dropped() {
        assert_eq!(shapes("山田").len(), 2);
        assert_ne!(shapes("山田"), shapes("田中"));
        assert_eq!(shapes("Nguyễn"), shapes("Nguyen"));
    }

    #[test]
    fn a_shortened_name_keeps_its_number() {
        assert_eq!(Font::Small.fit_name("Bartholomew (2)", 50), "Barthol..(2)");
    }
}
