//! Exports a clip to a file, which appears whole or not at all.

use std::io::BufWriter;
use std::ops::{ControlFlow, RangeInclusive};
use std::sync::Arc;

use anyhow::Result;
use atomic_write_file::AtomicWriteFile;
use powderkeg_evidence::replay::GifExport;
use powderkeg_session::Tape;

/// `progress` is told the percentage after each frame. If it breaks off, so does this, and nothing is left behind.
pub fn export(
    (tape, ticks): (Arc<Tape>, RangeInclusive<u32>),
    scale: usize,
    mut file: AtomicWriteFile,
    mut progress: impl FnMut(u8) -> ControlFlow<()>,
) -> Result<ControlFlow<()>> {
    let mut export = GifExport::new(tape, ticks, scale, BufWriter::new(&mut file))?;
    while !export.is_done() {
        export.step()?;
        if progress(export.percent()).is_break() {
            return Ok(ControlFlow::Break(()));
        }
    }
    drop(export.finish()?);
    file.commit()?;
    Ok(ControlFlow::Continue(()))
}
