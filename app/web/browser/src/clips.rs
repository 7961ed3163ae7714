//! Exports the viewer's clips, a frame of the GIF for each frame of the page.

use std::ops::RangeInclusive;
use std::sync::Arc;

use powderkeg_evidence::replay::GifExport;
use powderkeg_session::{Command, Tape};
use powderkeg_store::file_stem;
use powderkeg_words::text;

use crate::browser::{self, Page};

/// A larger scale would hold a phone up for too long in each frame.
const SCALE: usize = 1;
const IN_MEMORY: &str = "memory can be written";

pub struct ClipExport {
    name: String,
    export: GifExport<Vec<u8>>,
}

impl ClipExport {
    pub fn new(tape: Arc<Tape>, ticks: RangeInclusive<u32>) -> ClipExport {
        let name = file_stem(browser::unix_ms() as u64, tape.setup()) + ".gif";
        ClipExport { name, export: GifExport::new(tape, ticks, SCALE, Vec::new()).expect(IN_MEMORY) }
    }

    /// Exports one more frame. A finished clip is downloaded, and `place` becomes None.
    pub fn advance(place: &mut Option<ClipExport>, page: &Page) -> Vec<Command> {
        let Some(mut clip) = place.take() else { return Vec::new() };
        clip.export.step().expect(IN_MEMORY);
        if !clip.export.is_done() {
            return vec![Command::Exported(Some(place.insert(clip).export.percent()))];
        }
        page.download(&clip.name, &clip.export.finish().expect(IN_MEMORY));
        vec![Command::Exported(None), Command::Notice(text!("gif-downloaded", file = &clip.name))]
    }
}
