//! The replays of finished matches, and which of them make room for new ones.

use powderkeg_net::MatchId;
use rusqlite::{Connection, OptionalExtension, Transaction};

use crate::refusal::Refusal;

/// A replay is kept until it is this old, or until all of them take this much and its maker has the most.
#[derive(Clone, Copy, Debug)]
pub struct Retention {
    pub days: u16,
    pub bytes: i64,
}

pub fn replay_path(MatchId(id): MatchId) -> String {
    format!("/api/replays/{id:016x}.replay")
}

pub(super) fn add(
    db: &Transaction<'_>,
    MatchId(id): MatchId,
    text: &[u8],
    maker: i64,
    retention: Retention,
) -> Result<(), Refusal> {
    db.prepare_cached("INSERT INTO replays (match, bytes, text, maker) VALUES (?, ?, ?, ?)")?.execute((
        id.cast_signed(),
        text.len(),
        text,
        maker,
    ))?;
    drop_surplus(db, retention)
}

pub(super) fn drop_surplus(db: &Transaction<'_>, Retention { days, bytes }: Retention) -> Result<(), Refusal> {
    db.prepare_cached("DELETE FROM replays WHERE ended <= unixepoch() - ? * 86400")?.execute([days])?;
    let mut drop_one = db.prepare_cached(
        "DELETE FROM replays WHERE (SELECT bytes FROM replay_total) > ? AND id = (
             SELECT min(id) FROM replays WHERE maker = (SELECT maker FROM replay_makers ORDER BY bytes DESC LIMIT 1))",
    )?;
    while drop_one.execute([bytes])? > 0 {}
    Ok(())
}

/// A replay's length and up to `most` of its bytes from `offset` on, or None if it is not kept.
pub fn part(
    db: &Connection,
    MatchId(id): MatchId,
    offset: usize,
    most: usize,
) -> Result<Option<(usize, Vec<u8>)>, Refusal> {
    let mut query = db.prepare_cached("SELECT id FROM replays WHERE match = ?")?;
    let Some(row) = query.query_one([id.cast_signed()], |row| row.get(0)).optional()? else { return Ok(None) };
    let blob = db.blob_open("main", "replays", "text", row, true)?;
    let mut bytes = vec![0; blob.len().saturating_sub(offset).min(most)];
    blob.read_at_exact(&mut bytes, offset)?;
    Ok(Some((blob.len(), bytes)))
}
