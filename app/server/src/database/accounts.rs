//! Accounts and their sign-ins.

use axum::http::StatusCode;
use powderkeg_net::AccountId;
use powderkeg_words::text;
use rusqlite::{Connection, OptionalExtension, Row, Transaction};
use skillratings::weng_lin::WengLinRating;

use crate::credentials::{Name, TokenHash, likenesses};
use crate::refusal::Refusal;

/// The most sign-ins that an account has at once. Beyond that, the oldest is signed out.
const MOST_SESSIONS: i64 = 32;
const SESSION_SECONDS: i64 = 180 * 24 * 60 * 60;

/// What it takes to check an account's password.
pub struct Login {
    pub id: AccountId,
    pub name: String,
    pub password_hash: String,
    pub is_banned: bool,
}

impl Login {
    fn of(row: &Row<'_>) -> rusqlite::Result<Login> {
        let (id, name, password_hash, is_banned) = row.try_into()?;
        Ok(Login { id: AccountId(id), name, password_hash, is_banned })
    }

    /// Fails if the password has changed, or the account has been banned or deleted, since this was read. That can
    /// happen because a password is verified between two database jobs.
    pub fn ensure_unchanged(&self, db: &Connection) -> Result<(), Refusal> {
        let mut query =
            db.prepare_cached("SELECT 1 FROM accounts WHERE id = ? AND password_hash = ? AND NOT is_banned")?;
        query.exists((self.id.0, &self.password_hash))?.then_some(()).ok_or_else(Refusal::signed_out)
    }
}

pub fn by_name(db: &Connection, name: &Name) -> Result<Option<Login>, Refusal> {
    let mut query = db.prepare_cached("SELECT id, name, password_hash, is_banned FROM accounts WHERE name_key = ?")?;
    Ok(query.query_one([&name.key], Login::of).optional()?)
}

/// The account that a token is good for.
pub fn by_token(db: &Connection, token: TokenHash) -> Result<Login, Refusal> {
    let mut query = db.prepare_cached(
        "SELECT accounts.id, name, password_hash, is_banned FROM sessions JOIN accounts ON account = accounts.id
         WHERE token_hash = ? AND sessions.created > unixepoch() - ? AND NOT is_banned",
    )?;
    query.query_one((token.0, SESSION_SECONDS), Login::of).optional()?.ok_or_else(Refusal::signed_out)
}

pub fn ensure_name_is_free(db: &Connection, name: &Name) -> Result<(), Refusal> {
    by_name(db, name)?.map_or(Ok(()), |_| Err(Refusal::new(StatusCode::CONFLICT, text!("refusal-name-taken"))))?;
    let mut query = db.prepare_cached("SELECT 1 FROM likenesses WHERE likeness IN (?, ?)")?;
    match query.exists(likenesses(&name.shown))? {
        true => Err(Refusal::new(StatusCode::CONFLICT, text!("refusal-name-alike"))),
        false => Ok(()),
    }
}

fn add_likenesses(db: &Transaction<'_>, id: i64, name: &str) -> rusqlite::Result<()> {
    let mut statement = db.prepare_cached("INSERT OR IGNORE INTO likenesses VALUES (?, ?)")?;
    likenesses(name).into_iter().try_for_each(|likeness| statement.execute((likeness, id)).map(drop))
}

/// Accounts of version 1 have none, and keep working even if their names look alike.
pub(super) fn add_missing_likenesses(db: &Transaction<'_>) -> rusqlite::Result<()> {
    let mut query = db.prepare("SELECT id, name FROM accounts WHERE id NOT IN (SELECT account FROM likenesses)")?;
    let accounts: Vec<(i64, String)> = query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?;
    accounts.iter().try_for_each(|(id, name)| add_likenesses(db, *id, name))
}

pub fn create(db: &Transaction<'_>, name: &Name, password_hash: &str) -> Result<AccountId, Refusal> {
    ensure_name_is_free(db, name)?;
    let WengLinRating { rating, uncertainty } = WengLinRating::new();
    db.execute(
        "INSERT INTO accounts (name, name_key, password_hash, rating, uncertainty) VALUES (?, ?, ?, ?, ?)",
        (&name.shown, &name.key, password_hash, rating, uncertainty),
    )?;
    let id = db.last_insert_rowid();
    add_likenesses(db, id, &name.shown)?;
    Ok(AccountId(id))
}

/// Starts a session, and returns its token.
pub fn sign_in(db: &Transaction<'_>, AccountId(id): AccountId) -> Result<String, Refusal> {
    let (hash, token) = TokenHash::generate();
    db.execute("INSERT INTO sessions (token_hash, account) VALUES (?, ?)", (hash.0, id))?;
    db.execute(
        "DELETE FROM sessions WHERE id IN (SELECT id FROM sessions WHERE account = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        (id, MOST_SESSIONS),
    )?;
    Ok(token)
}

pub fn sign_out(db: &Transaction<'_>, token: TokenHash) -> Result<(), Refusal> {
    Ok(db.execute("DELETE FROM sessions WHERE token_hash = ?", [token.0]).map(drop)?)
}

pub fn sign_out_everywhere(db: &Transaction<'_>, AccountId(id): AccountId) -> Result<(), Refusal> {
    Ok(db.execute("DELETE FROM sessions WHERE account = ?", [id]).map(drop)?)
}

/// Sets the password, and signs the account out everywhere.
pub fn set_password(db: &Transaction<'_>, id: AccountId, password_hash: &str) -> Result<(), Refusal> {
    db.execute("UPDATE accounts SET password_hash = ? WHERE id = ?", (password_hash, id.0))?;
    sign_out_everywhere(db, id)
}

pub fn set_banned(db: &Transaction<'_>, id: AccountId, is_banned: bool) -> Result<(), Refusal> {
    db.execute("UPDATE accounts SET is_banned = ? WHERE id = ?", (is_banned, id.0))?;
    if is_banned { sign_out_everywhere(db, id) } else { Ok(()) }
}

/// Deletes an account and all of its data. Its name stays in other players' match histories.
pub fn delete(db: &Transaction<'_>, AccountId(id): AccountId) -> Result<(), Refusal> {
    Ok(db.execute("DELETE FROM accounts WHERE id = ?", [id]).map(drop)?)
}

pub(super) fn drop_old_sessions(db: &Transaction<'_>) -> Result<(), Refusal> {
    Ok(db.execute("DELETE FROM sessions WHERE created <= unixepoch() - ?", [SESSION_SECONDS]).map(drop)?)
}
