//! Reading the files that people type.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use powderkeg_evidence::script::Script;
use powderkeg_sim::map::Map;
use powderkeg_sim::setup::MapSource;
use powderkeg_sim::text::{self, Faults, SizeLimit};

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

/// Makes a failure of the faults in the file at `path`.
pub fn faulty(path: &Path) -> impl Fn(Faults) -> Failure {
    move |faults| Failure::bad_input(faults.in_file(path.display()))
}
