//! What the readers of typed files share: numbered lines, and faults that name a line, a cause and a mend.

mod decode;
mod faults;
mod words;

pub use decode::{Decoded, Doubt, decode, decode_utf8, plain};
pub use faults::{Fault, Faults, FileError, MOST_FAULTS, SizeLimit, io_cause, unreadable};
pub use words::{BadWord, check_length, choice, number, quoted, unknown};

/// The lines that hold anything, trimmed, with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.lines().map(str::trim)).filter(|(_, line)| !line.is_empty())
}
