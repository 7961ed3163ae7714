//! Each account's best score on each day of the daily challenge.

use powderkeg_net::AccountId;
use powderkeg_profile::account::{DailyBoard, DailyPlace};
use powderkeg_sim::daily::{Day, VERSION};
use rusqlite::{Connection, OptionalExtension, Row, Transaction};

use crate::refusal::Refusal;

const PLACES_SHOWN: u32 = 100;
const DAYS_KEPT: u32 = 366;

/// Keeps the score if it is the account's best of that day.
pub fn enter(db: &Transaction<'_>, day: Day, account: AccountId, score: u32) -> Result<(), Refusal> {
    let mut statement = db.prepare_cached(
        "INSERT INTO daily_scores (version, day, account, score) VALUES (?, ?, ?, ?)
         ON CONFLICT DO UPDATE SET score = excluded.score, sent = excluded.sent WHERE excluded.score > score",
    )?;
    Ok(statement.execute((VERSION, day.number(), account.0, score)).map(drop)?)
}

/// Equal scores share a place, and the earlier is listed first.
pub fn board(db: &Connection, day: Day, viewer: Option<AccountId>) -> Result<DailyBoard, Refusal> {
    const SCORES: &str =
        "FROM daily_scores JOIN accounts ON accounts.id = account WHERE version = ?1 AND day = ?2 AND NOT is_banned";
    let read = |row: &Row<'_>| Ok(DailyPlace { place: row.get(0)?, name: row.get(1)?, score: row.get(2)? });
    let mut best = db.prepare_cached(&format!(
        "SELECT rank() OVER (ORDER BY score DESC), name, score {SCORES} ORDER BY score DESC, sent LIMIT ?3"
    ))?;
    let mut own = db.prepare_cached(&format!(
        "WITH own AS (SELECT name, score {SCORES} AND account = ?3)
         SELECT (SELECT 1 + count(*) {SCORES} AND score > own.score), name, score FROM own"
    ))?;
    Ok(DailyBoard {
        day,
        players: best.query_map((VERSION, day.number(), PLACES_SHOWN), read)?.collect::<Result<_, _>>()?,
        you: own.query_one((VERSION, day.number(), viewer.map(|it| it.0)), read).optional()?,
    })
}

pub(super) fn drop_old_boards(db: &Transaction<'_>) -> Result<(), Refusal> {
    Ok(db.execute("DELETE FROM daily_scores WHERE day < unixepoch() / 86400 - ?", [DAYS_KEPT]).map(drop)?)
}
