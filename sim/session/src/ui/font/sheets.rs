//! The game's own typeface: glyphs from embedded-graphics' bitmap fonts, trimmed so that text is proportional.

use std::sync::OnceLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{MonoFont, iso_8859_1, iso_8859_5, iso_8859_7, iso_8859_13, iso_8859_16};
use embedded_graphics::prelude::Point;

use super::{Font, Glyph};

/// The Latin, Cyrillic and Greek sheets of one size of font.
macro_rules! scripts {
    ($size:ident) => {
        [&iso_8859_1::$size, &iso_8859_5::$size, &iso_8859_7::$size, &iso_8859_13::$size, &iso_8859_16::$size]
    };
}

/// Glyphs are cut for so many code points at once, when the first of them is needed.
const BLOCK: usize = 128;
/// No sheet has a letter beyond these blocks.
const BLOCKS: usize = '№' as usize / BLOCK + 1;

impl Font {
    fn sheets(self) -> [&'static MonoFont<'static>; 5] {
        match self {
            Font::Small => scripts!(FONT_5X8),
            Font::Plain | Font::Large => scripts!(FONT_6X10),
            Font::Title => scripts!(FONT_9X15_BOLD),
        }
    }

    #[inline]
    pub(super) fn own_glyph(self, letter: char) -> Option<&'static Glyph> {
        static CUT: [[OnceLock<Vec<Option<Glyph>>>; BLOCKS]; 4] = [const { [const { OnceLock::new() }; BLOCKS] }; 4];
        let (block, index) = (letter as usize / BLOCK, letter as usize % BLOCK);
        let cut = |index: usize| self.made_glyph(char::from_u32((block * BLOCK + index) as u32)?);
        CUT[self as usize].get(block)?.get_or_init(|| (0..BLOCK).map(cut).collect())[index].as_ref()
    }

    /// A glyph from a sheet, or one that is made of those.
    fn made_glyph(self, letter: char) -> Option<Glyph> {
        let repeated = |letter: char, times: i32, gap: i32| {
            let Glyph { rows, width } = self.glyph_from_sheet(letter)?;
            let rows = rows.map(|row| (0..times).fold(0, |all, time| all | row << (time * (width + gap))));
            Some(Glyph { rows, width: times * (width + gap) - gap })
        };
        let dotless = |letter: char| {
            let mut glyph = self.glyph_from_sheet(letter)?;
            glyph.rows[..self.glyph_from_sheet('x')?.top() as usize].fill(0);
            Some(glyph)
        };
        match letter {
            'ı' => dotless('i'),
            'ȷ' => dotless('j'),
            '…' => repeated('.', 3, 1),
            '—' => repeated('-', 2, -1),
            '‐'..='–' => self.glyph_from_sheet('-'),
            '‚' => self.glyph_from_sheet(','),
            'ʻ' => self.glyph_from_sheet('‘'),
            'ʼ' => self.glyph_from_sheet('’'),
            '\u{2009}' | '\u{200a}' | '\u{202f}' => Some(Glyph::blank(1)),
            '\u{2000}'..='\u{2008}' | '\u{205f}' => self.glyph_from_sheet(' '),
            _ => self.glyph_from_sheet(letter),
        }
    }

    /// The glyph for a missing letter: a box with a pattern made from its code point, so that two names in a missing
    /// script still look different.
    pub(super) fn placeholder(self, letter: char) -> Glyph {
        let (top, height, width) = match self {
            Font::Small => (1, 6, 5),
            Font::Plain | Font::Large => (1, 7, 6),
            Font::Title => (2, 10, 8),
        };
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
