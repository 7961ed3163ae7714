//! Backups. Neither making one nor restoring one ever overwrites anything.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OpenFlags};
use tempfile::{NamedTempFile, TempDir};

use super::schema;

/// Writes a consistent copy of the database, even while a running server is writing to it.
pub fn make(database: &Path, to: &Path) -> Result<()> {
    ensure!(!to.exists(), "{} is there already; name a new file", to.display());
    let connection = schema::open(database)?;
    let saved = copy_beside(&connection, to).and_then(|copy| Ok(copy.persist_noclobber(to).map_err(|it| it.error)?));
    saved.map(drop).with_context(|| format!("cannot write {}", to.display()))
}

/// Returns the folder that the replaced database has been moved to, if there was one.
pub fn restore(from: &Path, database: &Path) -> Result<Option<PathBuf>> {
    let backup = open_checked(from).with_context(|| format!("{} is no backup that can be restored", from.display()))?;
    let copy = copy_beside(&backup, database).with_context(|| format!("cannot write {}", database.display()))?;
    drop(backup);
    // The write-ahead log is moved aside too, or SQLite would apply it to the restored database.
    let files = ["", "-wal", "-shm"].map(|suffix| PathBuf::from(format!("{}{suffix}", database.display())));
    let old: Vec<&PathBuf> = files.iter().filter(|file| file.exists()).collect();
    let aside = (!old.is_empty())
        .then(|| TempDir::with_prefix_in("replaced-", folder_of(database)).map(TempDir::keep))
        .transpose()?;
    for (file, aside) in old.into_iter().zip(aside.iter().cycle()) {
        fs::rename(file, aside.join(file.file_name().unwrap_or_default()))?;
    }
    copy.persist_noclobber(database)?;
    Ok(aside)
}

fn open_checked(path: &Path) -> Result<Connection> {
    File::open(path)?;
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    ensure!(schema::version(&connection)? > 0, "it is empty");
    let integrity: String = connection.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
    ensure!(integrity == "ok", "it is damaged: {integrity}");
    Ok(connection)
}

fn copy_beside(connection: &Connection, place: &Path) -> Result<NamedTempFile> {
    let copy = NamedTempFile::with_prefix_in("partial-", folder_of(place))?;
    connection.execute("VACUUM INTO ?", [copy.path().to_str().context("its path is not Unicode")?])?;
    copy.as_file().sync_all()?;
    Ok(copy)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
