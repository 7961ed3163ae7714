//! An account's gold, wares and progress. They change by the same rules as a local profile's.

use axum::http::StatusCode;
use powderkeg_net::{AccountId, Payment, Reward};
use powderkeg_profile::account::Account;
use powderkeg_profile::{Profile, Progress, Ware};
use powderkeg_sim::modes::Earnings;
use powderkeg_sim::setup::Outfit;
use rusqlite::{Connection, OptionalExtension, Transaction};

use super::write_result::WriteResult;
use super::{matches, progress};
use crate::rating;
use crate::refusal::Refusal;

/// How long a receipt is kept. This is ample, since a reward is sent again only during its match or while the disk is
/// failing.
const RECEIPT_SECONDS: i64 = 30 * 24 * 60 * 60;

/// An account's profile, or None if the account has been deleted.
pub fn profile(db: &Connection, AccountId(id): AccountId) -> Result<Option<Profile>, Refusal> {
    let mut query = db.prepare_cached(
        "SELECT name, gold, battles_played, battles_won, hat, bomb, dye, pose, taunt FROM accounts WHERE id = ?",
    )?;
    let Some((name, gold, battles_played, battles_won, hat, bomb, dye, pose, taunt)) =
        query.query_one([id], |row| row.try_into()).optional()?
    else {
        return Ok(None);
    };
    let mut wares = db.prepare_cached("SELECT slug FROM wares WHERE account = ? ORDER BY rowid")?;
    Ok(Some(Profile {
        name,
        gold,
        campaigns: progress::load(db, id)?,
        battles_played,
        battles_won,
        owned: wares.query_map([id], |row| row.get(0))?.collect::<Result<_, _>>()?,
        outfit: Outfit { hat, bomb, dye, pose, taunt },
        ..Profile::default()
    }))
}

fn save(db: &Transaction<'_>, AccountId(id): AccountId, profile: &Profile) -> Result<(), Refusal> {
    let Outfit { hat, bomb, dye, pose, taunt } = &profile.outfit;
    db.prepare_cached(
        "UPDATE accounts SET gold = ?, battles_played = ?, battles_won = ?, hat = ?, bomb = ?, dye = ?, pose = ?, taunt = ?
         WHERE id = ?",
    )?
    .execute((profile.gold, profile.battles_played, profile.battles_won, hat, bomb, dye, pose, taunt, id))?;
    Ok(())
}

/// Everything that `/api/me` reports about an account.
pub fn account(db: &Connection, id: AccountId) -> Result<Account, Refusal> {
    let Profile { name, gold, campaigns, battles_played, battles_won, owned, outfit, .. } =
        profile(db, id)?.ok_or_else(Refusal::signed_out)?;
    let mut query = db.prepare_cached("SELECT rating, rated_matches FROM accounts WHERE id = ?")?;
    let (rating, rated_matches) = query.query_one([id.0], |row| Ok((rating::shown(row.get(0)?), row.get(1)?)))?;
    let matches = matches::of_account(db, id)?;
    let stages = campaigns.iter().map(|(id, progress)| (id.clone(), progress.records_by_id())).collect();
    let counts = |Progress { cleared, stages, .. }| Progress { cleared, stages, ..Progress::default() };
    let campaigns = campaigns.into_iter().map(|(id, progress)| (id, counts(progress))).collect();
    Ok(Account {
        name,
        gold,
        rating,
        rated_matches,
        battles_played,
        battles_won,
        campaigns,
        stages,
        owned,
        outfit,
        matches,
    })
}

/// Pays what has not been paid of a reward. An account has one receipt for a match, however many seats it took in it.
pub(super) fn pay(db: &Transaction<'_>, id: AccountId, reward: &Reward) -> Result<Option<WriteResult>, Refusal> {
    let Some(mut profile) = profile(db, id)? else { return Ok(None) };
    let match_id = reward.match_id.0.cast_signed();
    let mut query = db.prepare_cached("SELECT earnings FROM receipts WHERE account = ? AND match = ?")?;
    let receipt: Option<String> = query.query_one((id.0, match_id), |row| row.get(0)).optional()?;
    let mut paid: Earnings =
        receipt.as_deref().map(serde_json::from_str).transpose().map_err(Refusal::internal)?.unwrap_or_default();
    let payment = Payment::settle(&mut paid, &reward.earnings);
    let gold = payment.gold;
    let before = profile.campaigns.clone();
    profile.credit(payment);
    for (campaign, now) in profile.campaigns.iter().filter(|&(campaign, now)| before.get(campaign) != Some(now)) {
        progress::save(db, id.0, campaign, now)?;
    }
    save(db, id, &profile)?;
    db.prepare_cached("INSERT OR REPLACE INTO receipts (account, match, earnings) VALUES (?, ?, ?)")?.execute((
        id.0,
        match_id,
        serde_json::to_string(&paid).map_err(Refusal::internal)?,
    ))?;
    Ok((gold > 0).then_some(WriteResult::Paid { gold, total: profile.gold }))
}

/// Buys a ware, and puts it on.
pub fn buy(db: &Transaction<'_>, id: AccountId, ware: &Ware) -> Result<(), Refusal> {
    let mut profile = profile(db, id)?.ok_or_else(Refusal::signed_out)?;
    if profile.owns(ware) {
        return Err(Refusal::new(StatusCode::CONFLICT, format!("{} is yours already", ware.name)));
    }
    profile.gold = profile.gold.checked_sub(ware.price).ok_or_else(|| {
        let error = format!("{} costs {} gold, and you have {}", ware.name, ware.price, profile.gold);
        Refusal::new(StatusCode::PAYMENT_REQUIRED, error)
    })?;
    ware.set_worn(&mut profile.outfit, true);
    db.execute("INSERT INTO wares VALUES (?, ?)", (id.0, ware.slug))?;
    save(db, id, &profile)
}

pub fn wear(db: &Transaction<'_>, id: AccountId, ware: &Ware, is_worn: bool) -> Result<(), Refusal> {
    let mut profile = profile(db, id)?.ok_or_else(Refusal::signed_out)?;
    if !profile.owns(ware) {
        return Err(Refusal::new(StatusCode::FORBIDDEN, format!("{} is not yours; buy it first", ware.name)));
    }
    if ware.is_worn(&profile.outfit) != is_worn {
        ware.set_worn(&mut profile.outfit, is_worn);
    }
    save(db, id, &profile)
}

pub(super) fn drop_old_receipts(db: &Transaction<'_>) -> Result<(), Refusal> {
    Ok(db.execute("DELETE FROM receipts WHERE paid <= unixepoch() - ?", [RECEIPT_SECONDS]).map(drop)?)
}
