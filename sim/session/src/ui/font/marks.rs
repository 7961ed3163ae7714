//! Accents, which are drawn in half pixels so that two of them fit over a letter.

use super::detail::Shape;
use super::{Detail, Font, Glyph};

const HALF: i32 = Detail::PARTS / 2;
/// Further marks on a letter are left out, so that no text can reach far into another line.
const MOST_MARKS: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
    /// It hangs from the letter, with no gap.
    Hanging,
    /// At the top right corner, and the letter grows wider for it.
    Beside,
    /// Through the top of a stem at the right.
    Across,
}

pub(super) const STROKE: char = '\u{335}';

const CIRCUMFLEX: &str = "..##.. .####. ##..##";
const TILDE: &str = ".###..## ##..###.";
const MACRON: &str = "###### ######";
const BREVE: &str = "#......# ##....## .######.";
const DOT: &str = "## ##";
const DOTS: &str = "##..## ##..##";
const RING: &str = ".##. #..# #..# .##.";
const COMMA: &str = ".## .## ##.";

/// Where a mark goes, and its rows from the top.
fn drawing(mark: char) -> Option<(Side, &'static str)> {
    Some(match mark {
        '\u{300}' | '\u{340}' => (Side::Above, "##.. .##. ..##"),
        '\u{301}' | '\u{341}' => (Side::Above, "..## .##. ##.."),
        '\u{302}' => (Side::Above, CIRCUMFLEX),
        '\u{303}' | '\u{342}' => (Side::Above, TILDE),
        '\u{304}' => (Side::Above, MACRON),
        '\u{306}' => (Side::Above, BREVE),
        '\u{307}' => (Side::Above, DOT),
        '\u{308}' => (Side::Above, DOTS),
        '\u{309}' => (Side::Above, "###. ..## .##. .#.."),
        '\u{30a}' => (Side::Above, RING),
        '\u{30b}' => (Side::Above, "..##..## .##..##. ##..##.."),
        '\u{30c}' => (Side::Above, "##..## .####. ..##.."),
        '\u{30f}' => (Side::Above, "##..##.. .##..##. ..##..##"),
        '\u{311}' => (Side::Above, ".######. ##....## #......#"),
        '\u{312}' | '\u{314}' => (Side::Above, ".## ##. ##."),
        '\u{313}' => (Side::Above, COMMA),
        '\u{315}' => (Side::Beside, "..## ..## ..## .##."),
        '\u{31b}' => (Side::Beside, "..## ..## #### ###."),
        '\u{323}' => (Side::Below, DOT),
        '\u{324}' => (Side::Below, DOTS),
        '\u{325}' => (Side::Below, RING),
        '\u{326}' => (Side::Below, COMMA),
        '\u{327}' => (Side::Hanging, ".##. ..## ###."),
        '\u{328}' => (Side::Hanging, ".....##. ....##.. .....###"),
        '\u{329}' | '\u{345}' => (Side::Below, "## ## ##"),
        '\u{32d}' => (Side::Below, CIRCUMFLEX),
        '\u{32e}' => (Side::Below, BREVE),
        '\u{330}' => (Side::Below, TILDE),
        '\u{331}' => (Side::Below, MACRON),
        STROKE => (Side::Across, "######"),
        _ => return None,
    })
}

pub(super) fn is_mark(letter: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&letter)
}

pub(super) fn is_drawn(mark: char) -> bool {
    drawing(mark).is_some()
}

/// One of the game's own letters, with the marks that it has been given so far.
pub(super) struct Marked {
    pub glyph: Glyph,
    pub details: Vec<Detail>,
    font: Font,
    base: char,
    /// The width without a mark at its side.
    width: i32,
    /// The highest mark, and its top.
    above: Option<(char, i32)>,
}

impl Marked {
    pub fn new(font: Font, base: char, glyph: Glyph) -> Marked {
        Marked { glyph, details: Vec::new(), font, base, width: glyph.width, above: None }
    }

    pub fn add(&mut self, mark: char) {
        // Czech, Slovak and Latvian write these marks in another way where the letter leaves no room.
        let mark = match (self.base, mark) {
            ('d' | 'l' | 't' | 'L', '\u{30c}') => '\u{315}',
            ('g', '\u{327}') => '\u{312}',
            _ => mark,
        };
        let Some((side, drawing)) = drawing(mark).filter(|_| self.details.len() < MOST_MARKS) else { return };
        let mut rows = [0; 16];
        let (mut columns, mut height) = (0, 0);
        for (row, dots) in rows.iter_mut().zip(drawing.as_bytes().split(|&dot| dot == b' ')) {
            *row = dots.iter().rfold(0, |bits, &dot| bits << 1 | u16::from(dot == b'#'));
            (columns, height) = (dots.len() as i32, height + HALF);
        }
        let dot = (if self.font == Font::Title { HALF * 3 / 2 } else { HALF }, HALF);
        let centred = (self.width * Detail::PARTS - columns * dot.0) / 2;
        let at = match side {
            Side::Above => self.place_above(mark, centred, height, dot.0),
            Side::Below => (centred, self.glyph.bottom() * Detail::PARTS + HALF),
            Side::Hanging => (centred, self.glyph.bottom() * Detail::PARTS),
            Side::Across => (self.width * Detail::PARTS - 4 * HALF, self.glyph.top() * Detail::PARTS + HALF),
            Side::Beside => {
                self.glyph.width = self.width + 1;
                (self.glyph.width * Detail::PARTS + HALF - columns * dot.0, (self.glyph.top() - 1) * Detail::PARTS)
            }
        };
        self.details.push(Detail { shape: Shape::Drawn(rows), at, dot, weight: (0, 0) });
    }

    fn place_above(&mut self, mark: char, centred: i32, height: i32, dot_width: i32) -> (i32, i32) {
        let dotless = match self.base {
            'i' | 'і' => self.font.own_glyph('ı'),
            'j' => self.font.own_glyph('ȷ'),
            _ => None,
        };
        self.glyph.rows = dotless.unwrap_or(&self.glyph).rows;
        let is_tone = matches!(mark, '\u{300}' | '\u{301}' | '\u{309}');
        let (x, bottom) = match self.above {
            None => (centred, self.glyph.top() * Detail::PARTS - HALF),
            // Vietnamese saves height: a tone stands on a circumflex's shoulder, and in a breve's bowl.
            Some(('\u{302}', top)) if is_tone => (centred + 4 * dot_width, top + HALF),
            Some(('\u{306}', top)) if is_tone => (centred, top + HALF),
            Some((_, top)) => (centred, top - HALF),
        };
        self.above = Some((mark, bottom - height));
        (x, bottom - height)
    }
}
