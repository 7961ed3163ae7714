//! Save files on a disk, which several running copies may change at once and any of them may die writing.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use powderkeg_sim::text::{self, Faults};

use crate::SaveFile;

/// How long another copy may hold the lock. One that is suspended must not keep this one from closing.
const PATIENCE: Duration = Duration::from_secs(5);

impl SaveFile for PathBuf {
    const ADVICE: &str = "check the disk and the data folder";
    type Lock = File;

    fn at(path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn list(folder: &Path) -> Vec<PathBuf> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).filter(|path| path.is_file()).collect();
        paths.sort();
        paths
    }

    fn is_stored(&self) -> bool {
        self.is_file()
    }

    fn remove(&self) -> io::Result<()> {
        fs::remove_file(self)
    }

    fn name(&self) -> String {
        self.display().to_string()
    }

    fn read(&self, most_bytes: usize) -> io::Result<Option<Vec<u8>>> {
        let mut bytes = Vec::new();
        match File::open(self) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => return Ok(None),
            opened => opened?.take(most_bytes as u64).read_to_end(&mut bytes)?,
        };
        Ok(Some(bytes))
    }

    fn decode(bytes: &[u8]) -> Result<String, Faults> {
        text::decode_exactly(bytes)
    }

    fn write(&self, text: &str) -> io::Result<()> {
        // People link such files from elsewhere, and the link must outlive the save.
        let path = self.canonicalize().unwrap_or_else(|_| self.clone());
        fs::create_dir_all(path.parent().unwrap_or(Path::new("")))?;
        let mut draft = AtomicWriteFile::open(path)?;
        draft.write_all(text.as_bytes())?;
        draft.commit()
    }

    /// The lock is on a file of its own, because every save replaces the other.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.parent().unwrap_or(Path::new("")))?;
        let lock = File::options().append(true).read(true).create(true).open(self.with_extension("lock"))?;
        let began = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(lock),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if began.elapsed() > PATIENCE => {
                    return Err(io::Error::new(ErrorKind::TimedOut, "another running copy keeps it locked"));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    fn set_aside(&self) -> io::Result<String> {
        let mut names = (1..10_000).map(|number| self.with_extension(format!("damaged-{number}.json")));
        let free = names.find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
        fs::rename(self, &free)?;
        Ok(free.file_name().unwrap_or_default().display().to_string())
    }

    #[cfg(unix)]
    fn make_private(&self) -> io::Result<()> {
        fs::set_permissions(self, std::os::unix::fs::PermissionsExt::from_mode(0o600))
    }
}
