//! Reads and writes the files that a command line names.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use encoding_rs_io::DecodeReaderBytes;
use powderkeg_sim::map::Map;
use powderkeg_sim::puzzle::Puzzle;
use powderkeg_sim::setup::{CampaignSource, CupSource, MapSource};
use powderkeg_sim::text::{Decoded, Doubt, Faults, FileError, SizeLimit};
use powderkeg_store::{Author, Disk, campaign};

use crate::logging;

/// Reads a file that a person types. A guessed encoding is named on standard error.
pub fn read(path: &Path, limit: SizeLimit) -> Result<Decoded, FileError> {
    let decoded = Disk::read_existing(path, limit, Author::Person).map_err(|error| error.in_file(path))?;
    if let Some(guess @ Doubt::Guessed(_)) = decoded.doubt {
        logging::say_once(format!("{}:1: warning: {guess}", path.display()));
    }
    Ok(decoded.made_plain())
}

/// Writes a file so that it is either whole or, after an error, as it was.
pub fn write_whole(path: &Path, text: &str) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}

pub fn read_map(path: &Path) -> Result<MapSource, FileError> {
    Ok(MapSource { origin: path.display().to_string(), text: read(path, Map::SIZE_LIMIT)?.text })
}

pub fn read_puzzle(path: &Path) -> Result<MapSource, FileError> {
    Ok(MapSource { origin: path.display().to_string(), text: read(path, Puzzle::SIZE_LIMIT)?.text })
}

pub fn read_cup(path: &Path) -> Result<CupSource, FileError> {
    CupSource::parse(&read(path, CupSource::SIZE_LIMIT)?.text).map_err(|faults| faults.in_file(path.display()))
}

pub fn read_campaign(path: &Path) -> Result<CampaignSource, FileError> {
    parse_campaign(path, &read(path, campaign::SIZE_LIMIT)?.text)
}

pub fn parse_campaign(path: &Path, source: &str) -> Result<CampaignSource, FileError> {
    // Reading a pipe or a device that a shared campaign names might never end.
    campaign::parse(path, source, &|path: &Path| path.is_file().then(|| read_map(path)))
}

/// A replay is streamed, since it may be large. One that has been saved as UTF-16 is known by its byte order mark.
pub fn read_replay<T>(path: &Path, reader: impl Fn(Box<dyn BufRead>) -> Result<T, Faults>) -> Result<T, FileError> {
    let file = File::open(path).map_err(|error| FileError::unreadable(path.display(), &error))?;
    reader(Box::new(BufReader::new(DecodeReaderBytes::new(file)))).map_err(|faults| faults.in_file(path.display()))
}
