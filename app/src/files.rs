//! Reading the files that people type.

use std::path::Path;

use powderkeg_evidence::script::Script;
use powderkeg_sim::setup::MapSource;

use crate::failure::Failure;

fn read_text(path: &Path) -> Result<String, Failure> {
    std::fs::read_to_string(path)
        .map_err(|error| Failure::bad_input(format!("{}: cannot read: {error}", path.display())))
}

pub fn read_map(path: &Path) -> Result<MapSource, Failure> {
    Ok(MapSource { origin: path.display().to_string(), text: read_text(path)? })
}

pub fn read_script(path: &Path, seats: usize) -> Result<Script, Failure> {
    Script::parse(&read_text(path)?, seats).map_err(|faults| Failure::bad_input(faults.in_file(path.display())))
}
