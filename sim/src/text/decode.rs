//! Turns a file's bytes into plain text, whichever editor saved them.

use std::borrow::Cow;
use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE};
use powderkeg_words::{Text, text};

use super::Faults;

/// A file's text, and how far it can be trusted to be what was written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Decoded {
    pub text: String,
    /// Whoever reads a file must pass this on to the player or the log, so that no guess is silent.
    pub doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The file is not UTF-8 and has no byte order mark, so its encoding, named here, is a guess.
    Guessed(&'static str),
    /// Some bytes are no letters in the file's encoding. Each has become U+FFFD, and spoils no other letter.
    BadBytes,
}

impl From<Doubt> for Text {
    fn from(doubt: Doubt) -> Text {
        match doubt {
            Doubt::Guessed(encoding) => text!("doubt-guessed", encoding = encoding),
            Doubt::BadBytes => text!("doubt-bytes"),
        }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Text::from(*self).fmt(f)
    }
}

/// Decodes a file that a person types, in whatever encoding it seems to have.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Faults> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    let encoding = detector.guess(None, Utf8Detection::Allow);
    if encoding == UTF_8 || Encoding::for_bom(bytes).is_some() {
        return decode_utf8(bytes);
    }
    checked(encoding.decode_without_bom_handling(bytes).0.into_owned(), Some(Doubt::Guessed(encoding.name())))
}

/// Decodes a file that the game writes for itself. That is UTF-8 by its format, so a stray byte leads to no guess. A byte
/// order mark can make it UTF-16.
///
/// It uses the standard library's decoders, because `Encoding`'s bring every script's tables into the browser game.
pub fn decode_utf8(bytes: &[u8]) -> Result<Decoded, Faults> {
    let (encoding, mark_length) = Encoding::for_bom(bytes).unwrap_or((UTF_8, 0));
    let bytes = &bytes[mark_length..];
    if encoding == UTF_8 {
        let text = String::from_utf8_lossy(bytes);
        let doubt = matches!(text, Cow::Owned(_)).then_some(Doubt::BadBytes);
        return checked(text.into_owned(), doubt);
    }
    /// Half of a pair, which is no letter by itself.
    const ODD_BYTE: u16 = 0xd800;
    let read = if encoding == UTF_16BE { u16::from_be_bytes } else { u16::from_le_bytes };
    let units: Vec<u16> = bytes.chunks(2).map(|pair| pair.try_into().map_or(ODD_BYTE, read)).collect();
    checked(String::from_utf16_lossy(&units), String::from_utf16(&units).is_err().then_some(Doubt::BadBytes))
}

fn checked(text: String, doubt: Option<Doubt>) -> Result<Decoded, Faults> {
    if let Some(at) = text.find('\0') {
        let line = plain(&text[..at]).matches('\n').count() + 1;
        let message = text!("fault-not-text");
        return Err(Faults::one(line, message));
    }
    Ok(Decoded { text, doubt })
}

impl Decoded {
    /// The same, with its text made [`plain`].
    #[must_use]
    pub fn made_plain(self) -> Decoded {
        Decoded { text: plain(&self.text), ..self }
    }
}

/// The text with `\n` for every line end, ordinary spaces for no-break ones, and no invisible marks.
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn unicode_is_read_as_a_browser_reads_it() {
        let files: [&[u8]; 8] = [
            b"caf\xc3\xa9 \xef\xbf\xbd",
            b"\xef\xbb\xbfcaf\xc3\xa9",
            b"caf\xe9 \xf0\x9f",
            b"\xff\xfea\0\x3d\xd8\xa3\xdc",
            b"\xfe\xff\0a\xd8\x3d\xdc\xa3",
            b"\xff\xfe\x3d\xd8a\0",
            b"\xff\xfea\0b",
            b"",
        ];
        for bytes in files {
            let (text, _, has_bad_bytes) = UTF_8.decode(bytes);
            let expected = Decoded { text: text.into_owned(), doubt: has_bad_bytes.then_some(Doubt::BadBytes) };
            assert_eq!(decode_utf8(bytes).unwrap(), expected);
        }
    }
}
