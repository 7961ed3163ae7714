//! Reading the files that people type.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;
use powderkeg_evidence::script::Script;
use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{CampaignSource, MapSource};
use powderkeg_sim::text::{self, Faults, SizeLimit};
use powderkeg_store::campaign;

use crate::failure::Failure;

/// Reads at most one byte past the limit, since a pipe or a device tells no size and may never end.
pub fn read_text(path: &Path, limit: SizeLimit) -> Result<String, Failure> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit.bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| Failure::bad_input(format!("{}: cannot read: {error}", path.display())))?;
    limit.check(bytes.len()).and_then(|()| text::decode(&bytes)).map_err(faulty(path))
}

pub fn read_map(path: &Path) -> Result<MapSource, Failure> {
    Ok(MapSource { origin: path.display().to_string(), text: read_text(path, Map::SIZE_LIMIT)? })
}

pub fn read_script(path: &Path, seats: usize) -> Result<Script, Failure> {
    Script::parse(&read_text(path, Script::SIZE_LIMIT)?, seats).map_err(faulty(path))
}

pub fn read_campaign(path: &Path) -> Result<CampaignSource, Failure> {
    parse_campaign(path, &read_text(path, campaign::SIZE_LIMIT)?)
}

pub fn parse_campaign(path: &Path, source: &str) -> Result<CampaignSource, Failure> {
    // Reading a pipe or a device that a shared campaign names might never end.
    let stage = |path: &Path| path.is_file().then(|| read_map(path).map_err(|failure| failure.to_string()));
    campaign::parse(path, source, &stage).map_err(Failure::BadInput)
}

/// A replay is streamed, since it may be large. One that has been saved as UTF-16 is known by its byte order mark.
pub fn open_replay(path: &Path) -> io::Result<Box<dyn BufRead>> {
    Ok(Box::new(BufReader::new(DecodeReaderBytes::new(File::open(path)?))))
}

pub fn read_replay<T>(path: &Path, reader: impl Fn(Box<dyn BufRead>) -> Result<T, Faults>) -> Result<T, Failure> {
    let source =
        open_replay(path).map_err(|error| Failure::bad_input(format!("{}: cannot read: {error}", path.display())))?;
    reader(source).map_err(faulty(path))
}

/// Makes a failure of the faults in the file at `path`.
pub fn faulty(path: &Path) -> impl Fn(Faults) -> Failure {
    move |faults| Failure::bad_input(faults.in_file(path.display()))
}
