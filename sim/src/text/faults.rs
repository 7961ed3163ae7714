//! What is wrong with a file: each fault names a line, a cause and a mend.

use std::fmt;
use std::io::{self, ErrorKind};

use powderkeg_words::{Text, text};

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
            0 => text!("size-kib", count = self.bytes >> 10),
            mebibytes => text!("size-mib", mebibytes = mebibytes),
        };
        let message = match self.kind {
            "map" => text!("fault-large-map", most = most),
            "campaign" => text!("fault-large-campaign", most = most),
            "cup" => text!("fault-large-cup", most = most),
            "puzzle" => text!("fault-large-puzzle", most = most),
            "replay" => text!("fault-large-replay", most = most),
            "settings file" => text!("fault-large-settings", most = most),
            // Only the command line shows the other kinds.
            kind => format!("too large for a {kind}, which has at most {most}; is it the right file?").into(),
        };
        Faults::one(1, message)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1.
    pub line: usize,
    pub message: Text,
    /// In a map's grid, where the fault lies.
    pub tile: Option<Tile>,
}

impl Fault {
    pub fn new(line: usize, message: impl Into<Text>) -> Fault {
        Fault { line, message: message.into(), tile: None }
    }
}

/// All that is wrong with one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    pub fn one(line: usize, message: impl Into<Text>) -> Faults {
        Faults(vec![Fault::new(line, message)])
    }

    pub fn add(&mut self, line: usize, message: impl Into<Text>) {
        self.add_at(line, None, message);
    }

    pub fn add_at(&mut self, line: usize, tile: Option<Tile>, message: impl Into<Text>) {
        if self.0.len() < MOST_FAULTS {
            self.0.push(Fault { tile, ..Fault::new(line, message) });
        } else if !self.is_full() {
            let last = self.0.iter().fold(line, |last, fault| last.max(fault.line));
            let message = text!("fault-many", most = MOST_FAULTS);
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
    Unreadable {
        file: String,
        cause: Text,
    },
    /// Each file's name with its faults. A campaign's own come first, and then those of its maps.
    Faulty(Vec<(String, Faults)>),
}

impl FileError {
    pub fn unreadable(file: impl fmt::Display, cause: &io::Error) -> FileError {
        FileError::Unreadable { file: file.to_string(), cause: io_cause(cause) }
    }

    /// The first thing that is wrong, without its place.
    pub fn first_cause(&self) -> Text {
        match self {
            FileError::Unreadable { cause, .. } => cause.clone(),
            FileError::Faulty(files) => {
                files.iter().flat_map(|(_, it)| &it.0).next().map(|it| it.message.clone()).unwrap_or_default()
            }
        }
    }

    /// The first thing that is wrong, with its place.
    pub fn first_line(&self) -> Text {
        self.lines().into_iter().next().unwrap_or_default()
    }

    fn lines(&self) -> Vec<Text> {
        match self {
            FileError::Unreadable { file, cause } => {
                vec![text!("fault-in-file", place = file, fault = unreadable(cause))]
            }
            FileError::Faulty(files) => {
                let faults = files.iter().flat_map(|(file, faults)| faults.0.iter().map(move |fault| (file, fault)));
                faults
                    .map(|(file, it)| {
                        text!("fault-in-file", place = format!("{file}:{}", it.line), fault = &it.message)
                    })
                    .collect()
            }
        }
    }

    /// Each file's name with its faults. A file that cannot be read has that as a fault in its first line.
    pub fn into_faults(self) -> Vec<(String, Faults)> {
        match self {
            FileError::Unreadable { file, cause } => vec![(file, Faults::one(1, unreadable(&cause)))],
            FileError::Faulty(files) => files,
        }
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().iter().map(Text::to_string).collect::<Vec<String>>().join("\n"))
    }
}

impl std::error::Error for FileError {}

/// The fault of a file that cannot be read.
pub fn unreadable(cause: &Text) -> Text {
    text!("fault-unreadable", cause = cause)
}

/// Why a file cannot be read or written. It is the error's own [`Text`] if it carries one, and else the system's words,
/// which other languages explain where they are common.
pub fn io_cause(error: &io::Error) -> Text {
    let words = error.to_string();
    match error.kind() {
        _ if let Some(own) = error.get_ref().and_then(|inner| inner.downcast_ref::<Text>()) => own.clone(),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => text!("io-full", words = words),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => text!("io-denied", words = words),
        ErrorKind::NotFound => text!("io-missing", words = words),
        _ => words.into(),
    }
}
