//! Finished matches: their results, their replays, and the ladder that they move.

use powderkeg_net::{AccountId, MatchId};
use powderkeg_profile::account::{PastMatch, Rank};
use rusqlite::{Connection, OptionalExtension, Row, Transaction};
use serde::{Deserialize, Serialize};
use skillratings::weng_lin::WengLinRating;

use super::replays::{self, Retention, replay_path};
use super::write_result::WriteResult;
use crate::rating::{self, Placing};
use crate::refusal::Refusal;

const RESULTS_KEPT: i64 = 50;
const RANKS_SHOWN: i64 = 100;
/// How long a rated match makes the next one between the same accounts count for less.
const MEETING_SECONDS: i64 = 24 * 60 * 60;

/// What the server knows of a match beyond what its room does.
#[derive(Serialize, Deserialize)]
pub struct Circumstances {
    /// A number that identifies the address that made the room.
    pub maker: i64,
    /// The accounts that were in another match when this one began. Their ratings stay as they are.
    pub unrated: Vec<AccountId>,
}

#[derive(Serialize, Deserialize)]
pub struct FinishedMatch {
    pub id: MatchId,
    pub mode: String,
    pub arena: String,
    pub is_rated: bool,
    pub seats: Vec<SeatResult>,
    /// The replay's text. It is empty if it was dropped to save memory or disk space.
    #[serde(skip)]
    pub replay: Vec<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct SeatResult {
    pub name: String,
    pub account: Option<AccountId>,
    pub won: bool,
    pub gold: u32,
    pub placing: Placing,
}

/// Saves a match's results, ratings and replay. Returns the changes of rating. A match that is saved already is left alone.
pub(super) fn record(
    db: &Transaction<'_>,
    finished: &FinishedMatch,
    circumstances: &Circumstances,
    retention: Retention,
) -> Result<Vec<WriteResult>, Refusal> {
    let id = finished.id.0.cast_signed();
    let mut is_saved = db.prepare_cached("SELECT 1 FROM results WHERE account = ? AND match = ?")?;
    for AccountId(account) in finished.seats.iter().filter_map(|seat| seat.account) {
        if is_saved.exists((account, id))? {
            return Ok(Vec::new());
        }
    }
    let replay = &finished.replay;
    let rating_changes = if finished.is_rated {
        rate(db, &finished.seats, &circumstances.unrated)?
    } else {
        vec![None; finished.seats.len()]
    };
    let players = serde_json::Value::from_iter(finished.seats.iter().map(|seat| &*seat.name)).to_string();
    let mut results: Vec<WriteResult> = Vec::new();
    for (seat, rating_change) in finished.seats.iter().zip(rating_changes) {
        let Some(account) = seat.account else { continue };
        db.prepare_cached(
            "INSERT INTO results (account, match, mode, arena, players, won, gold, rating_change)
             SELECT id, ?, ?, ?, ?, ?, ?, ? FROM accounts WHERE id = ?
             ON CONFLICT DO UPDATE SET won = max(won, excluded.won), gold = max(gold, excluded.gold)",
        )?
        .execute((
            id,
            &finished.mode,
            &finished.arena,
            &players,
            seat.won,
            seat.gold,
            rating_change.map(|it| it.1),
            account.0,
        ))?;
        db.prepare_cached("DELETE FROM results WHERE id IN (SELECT id FROM results WHERE account = ? ORDER BY id DESC LIMIT -1 OFFSET ?)")?
            .execute((account.0, RESULTS_KEPT))?;
        results.extend(rating_change.map(|(rating, change)| WriteResult::Rated { account, rating, change }));
    }
    if !replay.is_empty() {
        replays::add(db, finished.id, replay, circumstances.maker, retention)?;
    }
    Ok(results)
}

/// Returns each seat's new rating as it is shown, and its change. An account that has been deleted counts as a newcomer.
fn rate(db: &Transaction<'_>, seats: &[SeatResult], unrated: &[AccountId]) -> Result<Vec<Option<(i64, i64)>>, Refusal> {
    let mut before: Vec<(WengLinRating, Placing)> = Vec::new();
    for seat in seats {
        let mut query = db.prepare_cached("SELECT rating, uncertainty FROM accounts WHERE id = ?")?;
        let read = |row: &Row<'_>| Ok(WengLinRating { rating: row.get(0)?, uncertainty: row.get(1)? });
        before
            .push((query.query_one([seat.account.map(|it| it.0)], read).optional()?.unwrap_or_default(), seat.placing));
    }
    let mut rating_changes = Vec::new();
    for ((seat, (old, _)), new) in seats.iter().zip(&before).zip(rating::after_match(&before)) {
        if seat.account.is_some_and(|account| unrated.contains(&account)) {
            rating_changes.push(None);
            continue;
        }
        let new = rating::part_of_the_way(*old, new, weight(db, seat, seats)?);
        db.prepare_cached(
            "UPDATE accounts SET rating = ?, uncertainty = ?, rated_matches = rated_matches + 1 WHERE id = ?",
        )?
        .execute((new.rating, new.uncertainty, seat.account.map(|it| it.0)))?;
        rating_changes.push(Some((rating::shown(new.rating), rating::shown(new.rating) - rating::shown(old.rating))));
    }
    Ok(rating_changes)
}

/// How much of a match counts for a seat, which is less the more often it has met these opponents in the last day.
fn weight(db: &Transaction<'_>, seat: &SeatResult, seats: &[SeatResult]) -> Result<f64, Refusal> {
    let mut count = db.prepare_cached(
        "SELECT count(*) FROM meetings WHERE account = ? AND opponent = ? AND ended > unixepoch() - ?",
    )?;
    let mut add = db.prepare_cached("INSERT INTO meetings (account, opponent) VALUES (?, ?)")?;
    let mut weights = Vec::new();
    for opponent in seats.iter().filter(|other| other.placing.team != seat.placing.team) {
        let Some((AccountId(own), AccountId(other))) = seat.account.zip(opponent.account) else { continue };
        weights.push(rating::weight_after(count.query_one((own, other, MEETING_SECONDS), |row| row.get(0))?));
        add.execute((own, other))?;
    }
    Ok(weights.iter().sum::<f64>() / weights.len().max(1) as f64)
}

pub(super) fn drop_old_meetings(db: &Transaction<'_>) -> Result<(), Refusal> {
    Ok(db.execute("DELETE FROM meetings WHERE ended <= unixepoch() - ?", [MEETING_SECONDS]).map(drop)?)
}

pub(super) fn of_account(db: &Connection, AccountId(id): AccountId) -> Result<Vec<PastMatch>, Refusal> {
    let mut query = db.prepare_cached(
        "SELECT strftime('%Y-%m-%dT%H:%M:%SZ', ended, 'unixepoch'), mode, arena, players, won, gold, rating_change,
                (SELECT match FROM replays WHERE match = results.match)
         FROM results WHERE account = ? ORDER BY id DESC",
    )?;
    let read = |row: &Row<'_>| {
        let (ended, mode, arena, players, won, gold, rating_change, replay): (_, _, _, String, _, _, _, Option<i64>) =
            row.try_into()?;
        let players = serde_json::from_str(&players).map_err(Refusal::internal)?;
        let replay = replay.map(|id| replay_path(MatchId(id.cast_unsigned())));
        Ok(PastMatch { ended, mode, arena, players, won, gold, rating_change, replay })
    };
    query.query_and_then([id], read)?.collect()
}

pub fn leaderboard(db: &Connection) -> Result<Vec<Rank>, Refusal> {
    let mut query = db.prepare_cached(
        "SELECT name, rating, rated_matches FROM accounts WHERE rated_matches > 0 AND NOT is_banned ORDER BY rating DESC LIMIT ?",
    )?;
    let read =
        |row: &Row<'_>| Ok(Rank { name: row.get(0)?, rating: rating::shown(row.get(1)?), rated_matches: row.get(2)? });
    Ok(query.query_map([RANKS_SHOWN], read)?.collect::<Result<_, _>>()?)
}
