//! Exports the viewer's clips, on a thread of their own, so that saving goes on meanwhile.

use std::ops::{ControlFlow, RangeInclusive};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::JoinHandle;

use atomic_write_file::AtomicWriteFile;
use powderkeg_session::{Command, Tape};
use powderkeg_sim::text::io_cause;
use powderkeg_store::{Disk, Storage, file_stem, free_path};
use powderkeg_words::text;

use crate::gif_file;

const SCALE: usize = 2;

/// An export that is still running when this is dropped is cancelled.
pub struct Clips {
    folder: PathBuf,
    running: Option<(Arc<AtomicBool>, JoinHandle<()>)>,
}

impl Clips {
    pub fn new(folder: PathBuf) -> Clips {
        Clips { folder, running: None }
    }

    pub fn export(&mut self, tape: Arc<Tape>, ticks: RangeInclusive<u32>, answer: impl Fn(Command) + Send + 'static) {
        self.cancel();
        let path = free_path(&Disk, &self.folder, &file_stem(Disk.now_ms(), tape.setup()), "gif");
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = Arc::clone(&is_cancelled);
        let work = move || {
            let progress = |percent: u8| {
                answer(Command::Exported(Some(percent)));
                if flag.load(Ordering::Relaxed) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
            };
            let news = match create(&path).and_then(|file| gif_file::export((tape, ticks), SCALE, file, progress)) {
                Ok(ControlFlow::Break(())) => return,
                Ok(ControlFlow::Continue(())) => text!("gif-saved", place = path.display().to_string()),
                Err(error) => text!(
                    "gif-failed",
                    place = path.display().to_string(),
                    error = error.downcast_ref().map_or_else(|| error.to_string().into(), io_cause)
                ),
            };
            tracing::info!("{news}");
            [Command::Exported(None), Command::Notice(news)].into_iter().for_each(&answer);
        };
        let thread = std::thread::Builder::new().name("clip".to_owned()).spawn(work).expect("a thread can be started");
        self.running = Some((is_cancelled, thread));
    }

    pub fn cancel(&mut self) {
        if let Some((is_cancelled, thread)) = self.running.take() {
            is_cancelled.store(true, Ordering::Relaxed);
            // A panic there has been printed, and has cost only the clip.
            let _ = thread.join();
        }
    }
}

impl Drop for Clips {
    fn drop(&mut self) {
        self.cancel();
    }
}

fn create(path: &Path) -> anyhow::Result<AtomicWriteFile> {
    path.parent().map(std::fs::create_dir_all).transpose()?;
    Ok(AtomicWriteFile::open(path)?)
}
