//! What is wrong with a file: each fault names a line, a cause and a mend.

use std::fmt;

use crate::Tile;
use crate::sorting::OrderBy;

/// The most faults that are listed for one file.
pub const MOST_FAULTS: usize = 100;

/// The largest size that a kind of file may have.
#[derive(Clone, Copy, Debug)]
pub struct SizeLimit {
    pub kind: &'static str,
    pub bytes: usize,
}

impl SizeLimit {
    pub fn check(self, bytes: usize) -> Result<(), Faults> {
        if bytes <= self.bytes { Ok(()) } else { Err(self.exceeded()) }
    }

    /// The fault of a file that is over the limit.
    pub fn exceeded(self) -> Faults {
        let most = match self.bytes >> 20 {
            0 => format!("{} KiB", self.bytes >> 10),
            mebibytes => format!("{mebibytes} MiB"),
        };
        let kind = self.kind;
        Faults::one(1, format!("too large for a {kind}, which has at most {most}; is it the right file?"))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub message: String,
    /// In a map's grid, where the fault lies.
    pub tile: Option<Tile>,
}

impl Fault {
    pub fn new(line: usize, message: impl Into<String>) -> Fault {
        Fault { line, message: message.into(), tile: None }
    }
}

/// All that is wrong with one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn one(line: usize, message: impl Into<String>) -> Faults {
        Faults(vec![Fault::new(line, message)])
    }

    pub fn add(&mut self, line: usize, message: impl Into<String>) {
        self.add_at(line, None, message);
    }

    pub fn add_at(&mut self, line: usize, tile: Option<Tile>, message: impl Into<String>) {
        if self.0.len() < MOST_FAULTS {
            self.0.push(Fault { tile, ..Fault::new(line, message) });
        } else if !self.is_full() {
            let last = self.0.iter().fold(line, |last, fault| last.max(fault.line));
            let message = format!("more than {MOST_FAULTS} faults; mend these to see the rest");
            self.0.push(Fault::new(last, message));
        }
    }

    /// Whether further faults go unlisted, so that reading on is of no use.
    pub fn is_full(&self) -> bool {
        self.0.len() > MOST_FAULTS
    }

    /// `value` if nothing is wrong, or else the faults in line order.
    pub fn or<T>(mut self, value: T) -> Result<T, Faults> {
        self.0.order_by(|fault| fault.line);
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }

    pub fn in_file(self, file: impl fmt::Display) -> FileError {
        FileError::Faulty(vec![(file.to_string(), self)])
    }
}

/// Why a file cannot be used. It is shown as one `file:line: message` a line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FileError {
    /// `cause` is in the system's words.
    Unreadable { file: String, cause: String },
    /// Each file's name with its faults. A campaign's own come first, and then those of its maps.
    Faulty(Vec<(String, Faults)>),
}

impl FileError {
    pub fn unreadable(file: impl fmt::Display, cause: &std::io::Error) -> FileError {
        FileError::Unreadable { file: file.to_string(), cause: cause.to_string() }
    }

    /// The first thing that is wrong, without its place.
    pub fn first_cause(&self) -> &str {
        match self {
            FileError::Unreadable { cause, .. } => cause,
            FileError::Faulty(files) => files.iter().flat_map(|(_, it)| &it.0).next().map_or("", |it| &it.message),
        }
    }

    /// Each file's name with its faults. A file that cannot be read has that as a fault in its first line.
    pub fn into_faults(self) -> Vec<(String, Faults)> {
        match self {
            FileError::Unreadable { file, cause } => vec![(file, Faults::one(1, format!("cannot read: {cause}")))],
            FileError::Faulty(files) => files,
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            FileError::Unreadable { file, cause } => write!(f, "{file}: cannot read: {cause}"),
            FileError::Faulty(files) => {
                let faults = files.iter().flat_map(|(file, faults)| faults.0.iter().map(move |fault| (file, fault)));
                let lines: Vec<String> =
                    faults.map(|(file, it)| format!("{file}:{}: {}", it.line, it.message)).collect();
                f.write_str(&lines.join("\n"))
            }
        }
    }
}

impl std::error::Error for FileError {}
