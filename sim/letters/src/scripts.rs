//! Which letters have a bitmap. A script that runs from the right, or whose letters change with their neighbours, has none.

use std::ops::RangeInclusive;

/// The room that a letter takes. It follows from the code point, so a text can be laid out before its bitmaps are here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Eight dots wide, as an alphabet's letter is.
    Narrow,
    /// Sixteen dots wide.
    Square,
}

pub const SCRIPTS: [(RangeInclusive<char>, Cell); 17] = [
    ('\u{100}'..='\u{2ff}', Cell::Narrow),   // Latin and phonetic letters
    ('\u{370}'..='\u{482}', Cell::Narrow),   // Greek and Cyrillic
    ('\u{48a}'..='\u{58f}', Cell::Narrow),   // more Cyrillic, and Armenian
    ('\u{10a0}'..='\u{10ff}', Cell::Narrow), // Georgian
    ('\u{1100}'..='\u{11ff}', Cell::Square), // the parts of Hangul syllables
    ('\u{1e00}'..='\u{1fff}', Cell::Narrow), // more Latin and Greek
    ('\u{2010}'..='\u{2027}', Cell::Narrow), // punctuation
    ('\u{2030}'..='\u{205e}', Cell::Narrow), // more punctuation
    ('\u{2070}'..='\u{20c0}', Cell::Narrow), // raised digits and currencies
    ('\u{2100}'..='\u{22ff}', Cell::Square), // numerals, arrows and mathematics
    ('\u{2460}'..='\u{27bf}', Cell::Square), // shapes, stars and hearts
    ('\u{3001}'..='\u{33ff}', Cell::Square), // CJK punctuation, kana, Bopomofo and single Hangul letters
    ('\u{4e00}'..='\u{9fff}', Cell::Square), // Chinese characters
    ('\u{ac00}'..='\u{d7a3}', Cell::Square), // Hangul syllables
    ('\u{f900}'..='\u{fad9}', Cell::Square), // variants of Chinese characters, which some names have
    ('\u{ff01}'..='\u{ff60}', Cell::Square), // full-width forms
    ('\u{ff61}'..='\u{ffee}', Cell::Narrow), // half-width kana
];
