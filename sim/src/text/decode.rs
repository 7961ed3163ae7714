//! Turns a file's bytes into plain text, whichever editor saved them.

use std::fmt;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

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

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Doubt::Guessed(encoding) => {
                write!(f, "it is not UTF-8, so it is read as {encoding}; if letters look wrong, save it as UTF-8")
            }
            Doubt::BadBytes => write!(f, "some of its bytes are no letters; type those again, and save it as UTF-8"),
        }
    }
}

/// Decodes a file that a person types, in whatever encoding it seems to have.
pub fn decode(bytes: &[u8]) -> Result<Decoded, Faults> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    decode_as(detector.guess(None, Utf8Detection::Allow), bytes)
}

/// Decodes a file that the game writes for itself. That is UTF-8 by its format, so a stray byte leads to no guess.
pub fn decode_utf8(bytes: &[u8]) -> Result<Decoded, Faults> {
    decode_as(UTF_8, bytes)
}

/// A byte order mark overrules `encoding`.
fn decode_as(encoding: &'static Encoding, bytes: &[u8]) -> Result<Decoded, Faults> {
    let (text, used, has_bad_bytes) = encoding.decode(bytes);
    if let Some(at) = text.find('\0') {
        let line = plain(&text[..at]).matches('\n').count() + 1;
        let message = "this is not plain text, or it is damaged, or UTF-16 with no byte order mark; save it as UTF-8";
        return Err(Faults::one(line, message));
    }
    let guess = (used == encoding && used != UTF_8).then(|| Doubt::Guessed(used.name()));
    Ok(Decoded { text: text.into_owned(), doubt: guess.or(has_bad_bytes.then_some(Doubt::BadBytes)) })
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
