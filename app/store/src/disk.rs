//! Files on a disk, which several running copies may change at once and any of them may die writing.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant, SystemTime};

use atomic_write_file::AtomicWriteFile;
use powderkeg_sim::text::{self, Decoded, SizeLimit};
use powderkeg_words::text;

use crate::storage::{Author, Listed, ReadError, Storage, StoredFile};

/// How long another copy may hold a lock. One that is suspended must not keep this one from closing.
const LOCK_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, Debug)]
pub struct Disk;

impl Disk {
    pub fn file(path: impl Into<PathBuf>) -> StoredFile {
        StoredFile { storage: Arc::new(Disk), path: path.into() }
    }

    /// Reads at most one byte past the limit, since a pipe or a device tells no size and may never end.
    pub fn read_existing(path: &Path, limit: SizeLimit, author: Author) -> Result<Decoded, ReadError> {
        let mut bytes = Vec::new();
        File::open(path)?.take((limit.bytes as u64).saturating_add(1)).read_to_end(&mut bytes)?;
        if bytes.len() > limit.bytes {
            return Err(ReadError::TooLarge(limit));
        }
        if author == Author::Person { text::decode(&bytes) } else { text::decode_utf8(&bytes) }
            .map_err(ReadError::NotText)
    }
}

fn unix_ms(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

fn create_folder_of(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(Path::new("")))
}

/// Replaces all of a file, or nothing.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // People link such files from elsewhere, and the link must outlive the save.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    // Replacing a file asks only its folder's permission, so the file's own is looked at here.
    if path.metadata().is_ok_and(|found| found.permissions().readonly()) {
        return Err(io::Error::new(ErrorKind::PermissionDenied, text!("io-protected")));
    }
    create_folder_of(&path)?;
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

impl Storage for Disk {
    fn list(&self, folder: &Path) -> Vec<Listed> {
        let listed = |path: PathBuf| {
            let found = path.metadata().ok().filter(|found| found.is_file())?;
            Some(Listed { path, bytes: found.len() as usize, modified_ms: found.modified().map_or(0, unix_ms) })
        };
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut files: Vec<Listed> = entries.map(|entry| entry.path()).filter_map(listed).collect();
        files.sort_by(|one, other| one.path.cmp(&other.path));
        files
    }

    fn exists(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn read(&self, path: &Path, limit: SizeLimit, author: Author) -> Result<Option<Decoded>, ReadError> {
        match Disk::read_existing(path, limit, author) {
            Err(ReadError::Storage(error))
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(None)
            }
            read => read.map(Some),
        }
    }

    fn write(&self, path: &Path, text: &str) -> io::Result<()> {
        replace(path, text.as_bytes())
    }

    fn copy(&self, from: &Path, to: &Path) -> io::Result<()> {
        replace(to, &fs::read(from)?)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn now_ms(&self) -> u64 {
        unix_ms(SystemTime::now())
    }

    fn write_from(&self, path: &Path, offset: usize, text: &str) -> io::Result<()> {
        let mut file = File::options().write(true).open(path)?;
        if file.metadata()?.len() < offset as u64 {
            return Err(ErrorKind::UnexpectedEof.into());
        }
        file.set_len(offset as u64)?;
        file.seek(io::SeekFrom::End(0))?;
        file.write_all(text.as_bytes())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        create_folder_of(to)?;
        fs::rename(from, to)
    }

    /// The lock is on a file of its own, because every save replaces the other.
    fn lock(&self, path: &Path) -> io::Result<Option<File>> {
        create_folder_of(path)?;
        let lock = File::options().append(true).read(true).create(true).open(path.with_extension("lock"))?;
        let began = Instant::now();
        loop {
            match lock.try_lock() {
                Ok(()) => return Ok(Some(lock)),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if began.elapsed() > LOCK_TIMEOUT => {
                    return Err(io::Error::new(ErrorKind::TimedOut, text!("io-locked")));
                }
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(1)),
            }
        }
    }

    #[cfg(unix)]
    fn make_private(&self, path: &Path) -> io::Result<()> {
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o600))
    }
}
