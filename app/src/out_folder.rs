//! The `--out` folder of a live run, which may have none.

use std::path::Path;

use powderkeg_evidence::script::Probes;
use powderkeg_evidence::{DiskError, Folder, Outcome, Recorder};
use powderkeg_render::Canvas;

use crate::failure::Failure;

pub struct OutFolder(Option<Folder>);

impl OutFolder {
    /// Makes the folder, and proves that it can be written.
    pub fn prepare(path: Option<&Path>) -> Result<OutFolder, Failure> {
        path.map(Folder::prepare).transpose().map(OutFolder).map_err(Failure::bad_input)
    }

    pub fn recorders(&self) -> Result<Vec<Box<dyn Recorder>>, Failure> {
        let Some(folder) = &self.0 else { return Ok(Vec::new()) };
        folder.recorders(Probes::default(), Canvas::at_scale(Canvas::DEFAULT_SCALE)).map_err(Failure::bad_input)
    }

    pub fn write_outcome(&self, outcome: &Outcome) -> Result<(), DiskError> {
        self.0.as_ref().map_or(Ok(()), |folder| folder.write_outcome(outcome))
    }
}
