//! Turns a file's bytes into plain text, whichever editor saved them.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Faults;

/// The text with `\n` for every line end, ordinary spaces for no-break ones, and no invisible marks.
pub fn decode(bytes: &[u8]) -> Result<String, Faults> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or_else(|| (guess(bytes), 0));
    let body = &bytes[mark_length..];
    let decoded: Cow<str> = match encoding.decode_without_bom_handling(body) {
        (_, true) if encoding == UTF_8 => WINDOWS_1252.decode_without_bom_handling(body).0,
        (decoded, _) => decoded,
    };
    let text = plain(&decoded);
    let is_broken = |letter: char| letter == '\0' || (letter == char::REPLACEMENT_CHARACTER && encoding != UTF_8);
    match text.split('\n').position(|line| line.contains(is_broken)) {
        Some(index) => Err(Faults::one(index + 1, "this is not plain text, or it is damaged; save it as UTF-8 text")),
        None => Ok(text),
    }
}

/// Only UTF-16 has zero bytes: one beside each ASCII letter, on the side that tells the byte order.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let zeros = |side: usize| bytes.iter().skip(side).step_by(2).filter(|&&byte| byte == 0).count();
    let (first, second) = (zeros(0), zeros(1));
    // A few stray zeros are damage, and reading the file as UTF-16 would hide where it is.
    if first.max(second) * 16 <= bytes.len() {
        UTF_8
    } else if first > second {
        UTF_16BE
    } else {
        UTF_16LE
    }
}

fn plain(decoded: &str) -> String {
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
