//! The `--out` folder of a run, which may have none.

use std::path::Path;

use powderkeg_evidence::script::Probe;
use powderkeg_evidence::{DiskError, Folder, Outcome, Recorder};
use powderkeg_render::Canvas;

use crate::failure::Failure;

pub struct OutFolder(Option<Folder>);

impl OutFolder {
    /// Makes the folder, and proves that it can be written.
    pub fn prepare(path: Option<&Path>) -> Result<OutFolder, Failure> {
        path.map(Folder::prepare).transpose().map(OutFolder).map_err(Failure::bad_input)
    }

    /// With no size, the shots have the default window's.
    pub fn recorders(
        &self,
        probes: Vec<Probe>,
        size: Option<(usize, usize)>,
    ) -> Result<Vec<Box<dyn Recorder>>, Failure> {
        let Some(folder) = &self.0 else { return Ok(Vec::new()) };
        let (width, height) = size.unwrap_or(Canvas::size_at_scale(Canvas::DEFAULT_SCALE));
        folder.recorders(probes, Canvas::new(width, height)).map_err(Failure::bad_input)
    }

    pub fn write_outcome(&self, outcome: &Outcome) -> Result<(), DiskError> {
        self.0.as_ref().map_or(Ok(()), |folder| folder.write_outcome(outcome))
    }
}
