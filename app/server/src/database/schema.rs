//! Opens the database, and brings it up to this version.

use std::fs::OpenOptions;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, TransactionBehavior};

/// Each takes the database from one version to the next. One that has been released is never changed.
const MIGRATIONS: [&str; 2] = [include_str!("1.sql"), include_str!("2.sql")];
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"PKEG");
/// How long an admin command waits for the running server's lock.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);

/// Makes the file if it is missing. One that is empty, damaged, foreign or newer is left as it is.
pub fn open(path: &Path) -> Result<Connection> {
    connect(path, false).with_context(|| format!("cannot open {}", path.display()))
}

/// Like [`open`], but first reads all of the file, so that no server runs on a damaged one.
pub(super) fn open_checked(path: &Path) -> Result<Connection> {
    connect(path, true).with_context(|| format!("cannot open {}", path.display()))
}

fn connect(path: &Path, checks_pages: bool) -> Result<Connection> {
    // SQLite takes an empty file for a new database, and would delete the log beside it that may hold the last of the data.
    let is_emptied = path.metadata().is_ok_and(|found| found.len() == 0);
    ensure!(!is_emptied, "it is empty; restore a backup, or delete the file to begin a new club");
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path)?;
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    connection.set_prepared_statement_cache_capacity(64);
    let is_current = version(&connection)? == MIGRATIONS.len();
    if checks_pages {
        ensure_sound(&connection)?;
    }
    // A commit returns only once it is on the disk, which on macOS takes `fullfsync`.
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA checkpoint_fullfsync = ON;
         PRAGMA foreign_keys = ON; PRAGMA journal_size_limit = 16777216",
    )?;
    if !is_current {
        let transaction = connection.transaction()?;
        MIGRATIONS[version(&transaction)?..].iter().try_for_each(|migration| transaction.execute_batch(migration))?;
        super::accounts::add_missing_likenesses(&transaction)?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        write_version(&transaction)?;
        transaction.commit()?;
    }
    Ok(connection)
}

/// Reads every page, and fails if one is damaged.
fn ensure_sound(connection: &Connection) -> Result<()> {
    let finding: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    ensure!(finding == "ok", "it is damaged: {}", finding.replace('\n', " "));
    Ok(())
}

/// Writes the schema's version. As the smallest possible write, it also tests whether the disk works.
pub(super) fn write_version(connection: &Connection) -> rusqlite::Result<()> {
    connection.pragma_update(None, "user_version", MIGRATIONS.len() as i32)
}

/// The schema's version, which is 0 for an empty database. Fails for another program's database, or a newer server's.
pub(super) fn version(connection: &Connection) -> Result<usize> {
    let (application, version, tables): (i32, u16, i64) = connection.query_one(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    ensure!(application == APPLICATION_ID || (version, tables) == (0, 0), "it is another program's database");
    ensure!(usize::from(version) <= MIGRATIONS.len(), "it has version {version}, from a newer server; update this one");
    Ok(version.into())
}
