//! Reads a replay a line at a time, in bounded memory, and trusts none of it.

use std::io::{BufRead, Read};
use std::sync::Arc;

use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::text::{Faults, io_cause, unreadable};
use powderkeg_sim::{Inputs, Match, RULES_VERSION, Setup, StateHash, Ticks};
use powderkeg_words::{Text, text};
use serde_json::Value;

use super::format::{self, Header, ReplayLine};

/// One line of a replay, parsed and checked.
pub struct ReplayEvent {
    pub tick: u32,
    pub inputs: Option<Inputs>,
    pub hash: Option<StateHash>,
    pub start: Option<Match>,
    pub latecomer: Option<Latecomer>,
}

/// Streams a replay. [`ReplayReader::open`] gives the first match, and [`ReplayReader::next_entry`] each line after the header. The
/// caller steps the match; [`verify`](crate::verify()) shows how.
pub struct ReplayReader<R> {
    source: R,
    buffer: Vec<u8>,
    line: usize,
    bytes: u64,
    tick: u32,
    hashed_at: u32,
    matches: usize,
    /// The header's version of the rules, which applies to every match in the file.
    rules_version: u64,
    /// What the closing line said, once it has been read.
    end: Option<String>,
}

impl<R: BufRead> ReplayReader<R> {
    /// Reads the header, and returns the first match with it.
    pub fn open(source: R) -> Result<(ReplayReader<R>, Match), Faults> {
        let mut reader = ReplayReader {
            source,
            buffer: Vec::new(),
            line: 0,
            bytes: 0,
            tick: 0,
            hashed_at: 0,
            matches: 0,
            rules_version: RULES_VERSION,
            end: None,
        };
        let game = reader.read_header().map_err(|message| Faults::one(1, message))?;
        Ok((reader, game))
    }

    /// Whether the closing line has been read, and does not say that the recording was truncated.
    pub fn is_whole(&self) -> bool {
        self.end.as_ref().is_some_and(|reason| reason != format::TRUNCATED)
    }

    /// The next line, or None at the end of the file. A last line that was cut off counts as the end.
    pub fn next_entry(&mut self) -> Result<Option<ReplayEvent>, Faults> {
        self.read_entry().map_err(|message| Faults::one(self.line, message))
    }

    fn read_header(&mut self) -> Result<Match, Text> {
        self.read_line()?;
        let text = self.buffer.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&self.buffer);
        let header: Value = serde_json::from_slice(text).map_err(|error| why_no_header(text, &error))?;
        if header["format"] != format::NAME {
            return Err(text!("tape-no-replay"));
        }
        for (field, ours) in [("version", format::VERSION), ("rules", RULES_VERSION)] {
            match header[field].as_u64() {
                Some(theirs) if theirs > ours => {
                    let theirs = theirs.to_string();
                    return Err(match field {
                        "rules" => text!("tape-newer-rules", theirs = theirs, ours = ours),
                        _ => text!("tape-newer-format", theirs = theirs, ours = ours),
                    });
                }
                Some(1..) => {}
                _ => return Err(text!("tape-version", field = field)),
            }
        }
        let header: Header = serde_json::from_slice(text).map_err(damaged)?;
        self.rules_version = header.rules;
        self.start_match(header.setup)
    }

    fn start_match(&mut self, setup: Arc<Setup>) -> Result<Match, Text> {
        self.matches += 1;
        if self.matches > format::MOST_MATCHES {
            return Err(text!("tape-matches", most = format::MOST_MATCHES));
        }
        let mut setup = Arc::unwrap_or_clone(setup);
        setup.rules_version = self.rules_version;
        let is_unprintable = |letter: char| letter.is_control() && letter != '\n';
        Match::new(setup)
            .map_err(|error| text!("tape-no-match", details = format!("\n{error}").replace(is_unprintable, "")))
    }

    fn read_entry(&mut self) -> Result<Option<ReplayEvent>, Text> {
        if !self.read_line()? {
            return Ok(None);
        }
        if self.end.is_some() {
            return Err(text!("tape-after-end"));
        }
        let line: ReplayLine = match serde_json::from_slice(&self.buffer) {
            Ok(line) => line,
            // The writer was stopped in the middle of a line.
            Err(_) if !self.buffer.ends_with(b"\n") => return Ok(None),
            Err(error) => return Err(damaged(error)),
        };
        self.check_tick(&line)?;
        self.end = line.end;
        let inputs = line.inputs.as_deref().map(format::decode_inputs).transpose().map_err(damaged)?;
        let start = line.start.map(|setup| self.start_match(setup)).transpose()?;
        Ok(Some(ReplayEvent { tick: line.tick, inputs, hash: line.hash, start, latecomer: line.latecomer }))
    }

    /// Checks that ticks are in order and that there is a hash every second. That leaves no stretch unverified, and
    /// keeps a small file from taking long to play.
    fn check_tick(&mut self, line: &ReplayLine) -> Result<(), Text> {
        let tick = line.tick;
        if tick > format::MOST_TICKS {
            return Err(text!("tape-long", tick = tick, most = format::MOST_TICKS));
        }
        if tick < self.tick + u32::from(line.inputs.is_some()) {
            return Err(damaged(format!("tick {tick} comes after tick {}", self.tick)));
        }
        let ends_whole = line.end.as_ref().is_some_and(|reason| reason != format::TRUNCATED);
        if tick > self.hashed_at + Ticks::PER_SECOND || (ends_whole && line.hash.is_none()) {
            return Err(damaged(format!("a hash is missing between ticks {} and {tick}", self.hashed_at)));
        }
        self.tick = tick;
        if line.hash.is_some() {
            self.hashed_at = tick;
        }
        Ok(())
    }

    /// Reads the next line that is not blank; false at the end of the file.
    fn read_line(&mut self) -> Result<bool, Text> {
        loop {
            self.buffer.clear();
            self.line += 1;
            let mut limited = self.source.by_ref().take(format::MOST_LINE_BYTES + 1);
            let read = limited.read_until(b'\n', &mut self.buffer).map_err(|error| unreadable(&io_cause(&error)))?;
            self.bytes += read as u64;
            if read as u64 > format::MOST_LINE_BYTES || self.bytes > format::MOST_FILE_BYTES {
                let (line, file) = (format::MOST_LINE_BYTES >> 20, format::MOST_FILE_BYTES >> 20);
                return Err(text!("tape-large", line = line, file = file));
            }
            if read == 0 || !self.buffer.trim_ascii().is_empty() {
                return Ok(read > 0);
            }
        }
    }
}

fn why_no_header(line: &[u8], error: &serde_json::Error) -> Text {
    let is_ours = line.windows(format::NAME.len()).any(|bytes| bytes == format::NAME.as_bytes());
    match line.trim_ascii() {
        [] => text!("tape-empty"),
        b"{" if line.ends_with(b"\n") => {
            text!("tape-spread")
        }
        [0x1f, 0x8b, ..] | [b'P', b'K', 3, 4, ..] => text!("tape-packed"),
        [b'{', ..] if error.is_eof() => {
            text!("tape-cut")
        }
        _ if is_ours => text!("tape-bad-header", error = error.to_string()),
        _ => text!("tape-no-replay"),
    }
}

fn damaged(cause: impl std::fmt::Display) -> Text {
    let cause: String = cause.to_string().chars().filter(|letter| !letter.is_control()).take(300).collect();
    text!("tape-damaged", cause = cause)
}
