//! Measures text, and turns it into glyphs.
//!
//! Latin, Greek and Cyrillic are in the game's own typeface, whose dots are art pixels. Accents, and the letters of
//! other scripts, need finer dots than that, and are a glyph's [`Detail`]s.

mod breaks;
mod detail;
mod marks;
mod sheets;
#[cfg(test)]
mod tests;

use powderkeg_letters::{compose, decompose};

pub use self::detail::Detail;
use self::marks::Marked;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    Small,
    Plain,
    Title,
    /// Plain at four thirds of its size, for a player who has chosen the larger text.
    Large,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// The pixels of each row, as bits. Bit 0 is the leftmost.
    pub rows: [u16; Glyph::ROWS],
    pub width: i32,
}

impl Glyph {
    pub const ROWS: usize = 16;

    const fn blank(width: i32) -> Glyph {
        Glyph { rows: [0; Glyph::ROWS], width }
    }

    /// The first row that has a pixel.
    fn top(&self) -> i32 {
        self.rows.iter().position(|&row| row != 0).unwrap_or(0) as i32
    }

    /// The row under the last that has a pixel.
    fn bottom(&self) -> i32 {
        self.rows.iter().rposition(|&row| row != 0).map_or(0, |row| row as i32 + 1)
    }
}

/// Whether a letter only steers how others are shown: a control, a soft hyphen, a joiner or a variation selector.
fn is_unseen(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(letter, '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

impl Font {
    /// Whether a letter is shown as itself, in every font. Any other is a box, or is left out if it is a mark.
    pub fn has(letter: char) -> bool {
        is_unseen(letter)
            || marks::is_drawn(letter)
            || Font::Plain.own_glyph(letter).is_some()
            || Font::Plain.marked(letter).is_some()
            || Font::Plain.borrowed(letter).is_some()
    }

    /// Calls `visit` with each glyph of a text, and its details.
    pub fn spell(self, text: &str, mut visit: impl FnMut(&Glyph, &[Detail])) {
        if text.is_ascii() && self != Font::Large {
            let glyphs = text.chars().filter(|it| !it.is_ascii_control()).filter_map(|it| self.own_glyph(it));
            return glyphs.for_each(|glyph| visit(glyph, &[]));
        }
        self.spell_any(text, &mut visit);
    }

    fn spell_any(self, text: &str, visit: &mut dyn FnMut(&Glyph, &[Detail])) {
        if self == Font::Large {
            return Font::Plain.spell_any(text, &mut |glyph, details| {
                let details: Vec<Detail> = details.iter().chain([&Detail::of(glyph)]).map(Detail::enlarged).collect();
                // The gap after the glyph grows too, and the sum is rounded to the nearest pixel.
                visit(&Glyph::blank(((glyph.width + 1) * 4 + 1) / 3 - 1), &details);
            });
        }
        let mut letters = text.chars().filter(|&letter| !is_unseen(letter)).peekable();
        while let Some(mut letter) = letters.next() {
            while let Some(whole) = letters.peek().and_then(|&next| compose(letter, next)) {
                letter = whole;
                letters.next();
            }
            if let Some(mut marked) = self.marked(letter) {
                while let Some(mark) = letters.next_if(|&next| marks::is_mark(next)) {
                    marked.add(mark);
                }
                visit(&marked.glyph, &marked.details);
            } else if let Some((glyph, detail)) = self.borrowed(letter) {
                visit(&glyph, detail.as_slice());
            } else if !marks::is_mark(letter) {
                visit(&self.placeholder(letter), &[]);
            }
        }
    }

    /// A letter in the game's own typeface. The sheets' accented letters are passed over, since Vietnamese mixes them
    /// with letters that no sheet has, and a word's accents must all look alike.
    fn marked(self, letter: char) -> Option<Marked> {
        let own = || self.own_glyph(letter).map(|&glyph| Marked::new(self, letter, glyph));
        let built = || {
            // The sheets' small đ is a blot.
            let parts =
                if letter == 'đ' && self != Font::Title { Some(('d', marks::STROKE)) } else { decompose(letter) };
            let (base, mark) = parts.filter(|&(_, mark)| marks::is_drawn(mark))?;
            let mut marked = self.marked(base)?;
            marked.add(mark);
            Some(marked)
        };
        // A Greek capital has its accent at its side, as in the sheet.
        if ('\u{370}'..'\u{400}').contains(&letter) { own().or_else(built) } else { built().or_else(own) }
    }

    /// How many art pixels a text's accents reach above the top of its line.
    pub fn rise(self, text: &str) -> i32 {
        let mut top = 0;
        self.spell(text, |_, details| top = details.iter().fold(top, |top, detail| detail.at.1.min(top)));
        (Detail::PARTS - 1 - top) / Detail::PARTS
    }

    pub fn width(self, text: &str) -> i32 {
        let mut width = -1;
        self.spell(text, |glyph, _| width += glyph.width + 1);
        width.max(0)
    }

    /// The width of the widest of some lines.
    pub fn widest(self, lines: &[String]) -> i32 {
        lines.iter().map(|line| self.width(line)).max().unwrap_or(0)
    }

    /// The distance from the top of a line to the top of the next.
    pub const fn pitch(self) -> i32 {
        match self {
            Font::Small => 9,
            Font::Plain => 11,
            Font::Large => 14,
            Font::Title => 16,
        }
    }

    /// The largest font, up to this one, in which a text can be wrapped into a box with no word split. It is the small
    /// one if there is none.
    pub fn fitting(self, text: &str, width: i32, height: i32) -> Font {
        let fits = |font: &Font| {
            breaks::words(text).iter().all(|(_, word)| font.width(word) <= width)
                && font.wrap_anywhere(text, width).len() as i32 * font.pitch() <= height
        };
        [Font::Large, Font::Plain].into_iter().skip_while(|&font| font != self).find(fits).unwrap_or(Font::Small)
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
        for (space, word) in breaks::words(text) {
            match lines.last_mut() {
                Some(line) if self.width(&format!("{line}{space}{word}")) <= room => line.extend([space, word]),
                // Korean is broken at spaces, but reads well enough if it must be broken elsewhere.
                _ if word.contains(breaks::is_hangul) => lines.extend(self.wrap_anywhere(word, room)),
                _ => lines.push(self.fit(word, room)),
            }
        }
        lines
    }

    /// The first `most` of a text's lines. If there are more, the last is shortened, so that the loss shows.
    pub fn at_most(self, most: usize, mut lines: Vec<String>, room: i32) -> Vec<String> {
        let lost = lines.split_off(most.min(lines.len()));
        if let (Some(last), false) = (lines.last_mut(), lost.is_empty()) {
            *last = self.fit(&format!("{last}.."), room);
        }
        lines
    }

    /// Like [`Font::wrap`], in no more than `most` lines.
    pub fn wrap_in(self, most: usize, text: &str, room: i32) -> Vec<String> {
        self.at_most(most, self.wrap(text, room), room)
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
            let at_a_break = fitting.iter().rfind(|&&end| {
                end == rest.len() || rest[..end].ends_with([' ', '/', '\\']) || breaks::is_between_words(rest, end)
            });
            let (line, more) = rest.split_at(*at_a_break.or(fitting.last()).unwrap_or(&rest.len()));
            lines.push(line.trim_end().to_owned());
            rest = more.trim_start();
        }
        lines
    }
}
