//! Turns a file's bytes into plain text, whichever editor saved them.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::Faults;

/// The text as it was written. A byte that its encoding does not have becomes U+FFFD, and spoils no other.
pub fn decode_exactly(bytes: &[u8]) -> Result<String, Faults> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte order mark overrules either guess.
    let (text, encoding, _) = unmarked_utf16(bytes).unwrap_or(detector.guess(None, Utf8Detection::Allow)).decode(bytes);
    let is_broken = |letter: char| {
        letter == '\0' || (letter == char::REPLACEMENT_CHARACTER && [UTF_16BE, UTF_16LE].contains(&encoding))
    };
    match text.find(is_broken).map(|at| plain(&text[..at]).matches('\n').count() + 1) {
        Some(line) => Err(Faults::one(line, "this is not plain text, or it is damaged; save it as UTF-8 text")),
        None => Ok(text.into_owned()),
    }
}

/// The same, made [`plain`], for a file that a person types.
pub fn decode(bytes: &[u8]) -> Result<String, Faults> {
    decode_exactly(bytes).map(|text| plain(&text))
}

/// Only UTF-16 has zero bytes: one beside each ASCII letter, on the side that tells the byte order.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |side: usize| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    // A few stray zeros are damage, and reading the file as UTF-16 would hide where it is.
    (first.max(second) * 16 > bytes.len()).then_some(if first > second { UTF_16BE } else { UTF_16LE })
}

/// With `\n` for every line end, ordinary spaces for no-break ones, and no invisible marks.
pub fn plain(decoded: &str) -> String {
    let mut text = String::with_capacity(decoded.len());
    let mut previous = '\n';
    // DOS tools end a file with Ctrl-Z.
    for letter in decoded.trim_end_matches('\u{1a}').chars() {
        match letter {
            '\n' if previous == '\r' => {}
            '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => text.push('\n'),
            '\u{a0}' | '\u{2007}' | '\u{202f}' => text.push(' '),
            '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            // Joiners spell words in some scripts, and mean nothing after an ASCII letter.
            '\u{200c}' | '\u{200d}' if text.ends_with(|last: char| !last.is_ascii()) => text.push(letter),
            '\u{200c}' | '\u{200d}' => {}
            _ => text.push(letter),
        }
        previous = letter;
    }
    text
}
