//! The player's own replays: every game goes to `auto/`, where the newest are kept, and a saved one moves to `saved/`.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_session::Record;
use powderkeg_sim::Setup;
use time::OffsetDateTime;

use super::FileRecorder;
use crate::{DiskError, Recorder};

const AUTO_KEPT: usize = 50;

#[derive(Debug)]
pub struct Library {
    folder: PathBuf,
    /// A match that has not ticked yet. It gets no file, so that merely opening the game pushes no replay out.
    waiting: Option<Arc<Setup>>,
    current: Option<FileRecorder>,
    news: Option<String>,
}

impl Library {
    pub fn new(folder: PathBuf) -> Library {
        Library { folder, waiting: None, current: None, news: None }
    }

    fn begin(&mut self, setup: Arc<Setup>) -> Result<(), DiskError> {
        let auto = self.folder.join("auto");
        prune(&auto);
        let (file, path) = create_new(&auto, &file_stem(OffsetDateTime::now_utc().unix_timestamp(), &setup))?;
        self.current.insert(FileRecorder::over(file, path)).record(&Record::Start(setup))
    }

    /// The file stays open while it moves, so the rest of the game is saved with it.
    fn keep(&mut self) -> Result<(), DiskError> {
        let saved = self.folder.join("saved");
        let Some(current) = &mut self.current else { return Ok(()) };
        if !current.path.exists() {
            self.news = Some("This game's replay has been renamed or deleted".to_owned());
            return Ok(());
        }
        if !current.path.starts_with(&saved) {
            let (_, path) = create_new(&saved, &current.path.file_stem().unwrap_or_default().to_string_lossy())?;
            fs::rename(&current.path, &path).map_err(DiskError::at(&path))?;
            tracing::info!("replay saved as {}", path.display());
            current.path = path;
        }
        self.news = Some(format!("Replay saved as {}", current.path.display()));
        Ok(())
    }
}

impl Recorder for Library {
    fn take_news(&mut self) -> Option<String> {
        self.news.take()
    }

    fn record(&mut self, record: &Record) -> Result<(), DiskError> {
        match record {
            Record::Start(setup) if self.current.is_none() => self.waiting = Some(Arc::clone(setup)),
            Record::Tick(_) | Record::Keep => self.waiting.take().map_or(Ok(()), |setup| self.begin(setup))?,
            _ => {}
        }
        match (record, &mut self.current) {
            (Record::Keep, _) => self.keep(),
            (Record::Leave(hash), _) => self.current.take().map_or(Ok(()), |mut left| {
                left.writer.close(Some(*hash), powderkeg_replay::LEFT).map_err(DiskError::at(&left.path))
            }),
            (_, Some(current)) => current.record(record),
            (_, None) => Ok(()),
        }
    }
}

/// The name of a replay that begins at a time. Names sort by their times.
pub fn file_stem(unix_seconds: i64, setup: &Setup) -> String {
    let time = OffsetDateTime::from_unix_timestamp(unix_seconds).unwrap_or(OffsetDateTime::UNIX_EPOCH);
    let (date, (hour, minute, second)) = (time.date(), time.to_hms());
    format!("{date}-{hour:02}{minute:02}{second:02}-{}", setup.rules.slug())
}

/// Makes a file under a name that is not taken, even by another running copy.
fn create_new(folder: &Path, stem: &str) -> Result<(File, PathBuf), DiskError> {
    fs::create_dir_all(folder).map_err(DiskError::at(folder))?;
    let mut path = folder.join(format!("{stem}.replay"));
    let mut copy = 1;
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => copy += 1,
            created => return Ok((created.map_err(DiskError::at(&path))?, path)),
        }
        path = folder.join(format!("{stem}_{copy}.replay"));
    }
}

/// Makes room for one more. A file whose name does not start with a date is never touched.
fn prune(auto: &Path) {
    let is_ours = |name: &str| {
        let dated = name.len() > 17 && name.bytes().take(17).all(|byte| byte.is_ascii_digit() || byte == b'-');
        dated && name.ends_with(".replay")
    };
    let entries = fs::read_dir(auto).into_iter().flatten().flatten();
    let mut ours: Vec<PathBuf> =
        entries.filter(|entry| entry.file_name().to_str().is_some_and(is_ours)).map(|entry| entry.path()).collect();
    ours.sort();
    for old in ours.iter().rev().skip(AUTO_KEPT - 1) {
        if let Err(error) = fs::remove_file(old) {
            tracing::debug!("cannot remove {}: {error}", old.display());
        }
    }
}
