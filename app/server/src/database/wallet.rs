//! An account's gold, wares, progress and career. They change by the same rules as a local profile's.

use axum::http::StatusCode;
use powderkeg_net::{AccountId, Payment, Reward};
use powderkeg_profile::account::Account;
use powderkeg_profile::{Profile, Progress, Ware};
use powderkeg_sim::modes::Earnings;
use powderkeg_sim::setup::Outfit;
use powderkeg_words::text;
use rusqlite::{Connection, OptionalExtension, Transaction};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::write_result::WriteResult;
use super::{matches, progress, rivals};
use crate::rating;
use crate::refusal::Refusal;

/// How long a receipt is kept. This is ample, since a reward is sent again only during its match or while the disk is
/// failing.
const RECEIPT_SECONDS: i64 = 30 * 24 * 60 * 60;

fn from_json<T: DeserializeOwned>(text: String) -> Result<T, Refusal> {
    serde_json::from_str(&text).map_err(Refusal::internal)
}

fn to_json(value: &impl Serialize) -> Result<String, Refusal> {
    serde_json::to_string(value).map_err(Refusal::internal)
}

/// An account's profile without its rivals, or None if the account has been deleted.
pub fn profile(db: &Connection, AccountId(id): AccountId) -> Result<Option<Profile>, Refusal> {
    let mut query = db.prepare_cached(
        "SELECT name, gold, battles_played, battles_won, hat, bomb, dye, pose, taunt, career FROM accounts WHERE id = ?",
    )?;
    let Some((name, gold, battles_played, battles_won, hat, bomb, dye, pose, taunt, career)) =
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
        career: from_json(career)?,
        ..Profile::default()
    }))
}

fn save(db: &Transaction<'_>, AccountId(id): AccountId, profile: &Profile) -> Result<(), Refusal> {
    let Outfit { hat, bomb, dye, pose, taunt } = &profile.outfit;
    let career = to_json(&profile.career)?;
    db.prepare_cached(
        "UPDATE accounts SET gold = ?, battles_played = ?, battles_won = ?, hat = ?, bomb = ?, dye = ?, pose = ?, taunt = ?,
            career = ? WHERE id = ?",
    )?
    .execute((profile.gold, profile.battles_played, profile.battles_won, hat, bomb, dye, pose, taunt, career, id))?;
    Ok(())
}

/// Everything that `/api/me` reports about an account.
pub fn account(db: &Connection, id: AccountId) -> Result<Account, Refusal> {
    let profile = profile(db, id)?.ok_or_else(Refusal::signed_out)?;
    let feats = profile.feats().iter().map(|feat| feat.slug.to_owned()).collect();
    let Profile { name, gold, campaigns, battles_played, battles_won, owned, mut outfit, career, .. } = profile;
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
        pose: outfit.pose.take(),
        taunt: outfit.taunt.take(),
        outfit,
        feats,
        collected: career.collected,
        statistics: career.counts.statistics,
        cups: career.counts.cups,
        rivals: rivals::of_account(db, id)?,
        cup_holders: rivals::cup_holders(db)?,
        matches,
    })
}

/// Pays what has not been paid of a reward. An account has one receipt for a match, however many seats it took in it.
/// `seated` has the account in each seat.
pub(super) fn pay(
    db: &Transaction<'_>,
    id: AccountId,
    reward: &Reward,
    seated: &[Option<AccountId>],
) -> Result<Vec<WriteResult>, Refusal> {
    let Some(mut profile) = profile(db, id)? else { return Ok(Vec::new()) };
    let match_id = reward.match_id.0.cast_signed();
    let mut receipt = Reward::new(reward.match_id, reward.seat, Earnings::default());
    let mut query = db.prepare_cached("SELECT earnings, record FROM receipts WHERE account = ? AND match = ?")?;
    if let Some((earnings, record)) = query.query_one((id.0, match_id), |row| row.try_into()).optional()? {
        receipt.earnings = from_json(earnings)?;
        receipt.record = from_json(record)?;
    }
    let payment = Payment::settle(&mut receipt, reward);
    let gold = payment.gold;
    let earlier_feats = profile.feats();
    profile.career.add_match(&payment.record, reward.seat, &[]);
    rivals::add_match(db, id, &payment.record, seated)?;
    let before = profile.campaigns.clone();
    profile.credit(payment);
    for (campaign, now) in profile.campaigns.iter().filter(|&(campaign, now)| before.get(campaign) != Some(now)) {
        progress::save(db, id.0, campaign, now)?;
    }
    save(db, id, &profile)?;
    db.prepare_cached("INSERT OR REPLACE INTO receipts (account, match, earnings, record) VALUES (?, ?, ?, ?)")?
        .execute((id.0, match_id, to_json(&receipt.earnings)?, to_json(&receipt.record)?))?;
    let feats = profile.feats().into_iter().filter(|feat| !earlier_feats.contains(feat)).map(WriteResult::Feat);
    Ok(feats.chain((gold > 0).then_some(WriteResult::Paid { gold, total: profile.gold })).collect())
}

/// Buys a ware, and puts it on.
pub fn buy(db: &Transaction<'_>, id: AccountId, ware: &Ware) -> Result<(), Refusal> {
    let mut profile = profile(db, id)?.ok_or_else(Refusal::signed_out)?;
    if profile.owns(ware) {
        return Err(Refusal::new(StatusCode::CONFLICT, text!("refusal-owned", ware = ware.name())));
    }
    let price = ware.price().ok_or_else(|| not_yours(ware))?;
    profile.gold = profile.gold.checked_sub(price).ok_or_else(|| {
        let error = text!("refusal-price", ware = ware.name(), price = price, gold = profile.gold);
        Refusal::new(StatusCode::PAYMENT_REQUIRED, error)
    })?;
    ware.set_worn(&mut profile.outfit, true);
    db.execute("INSERT INTO wares VALUES (?, ?)", (id.0, ware.slug))?;
    save(db, id, &profile)
}

pub fn wear(db: &Transaction<'_>, id: AccountId, ware: &Ware, is_worn: bool) -> Result<(), Refusal> {
    let mut profile = profile(db, id)?.ok_or_else(Refusal::signed_out)?;
    if !profile.owns(ware) {
        return Err(not_yours(ware));
    }
    if ware.is_worn(&profile.outfit) != is_worn {
        ware.set_worn(&mut profile.outfit, is_worn);
    }
    save(db, id, &profile)
}

fn not_yours(ware: &Ware) -> Refusal {
    let error = match ware.feat() {
        Some(feat) => text!("refusal-prize", ware = ware.name(), feat = feat.name()),
        None => text!("refusal-unbought", ware = ware.name()),
    };
    Refusal::new(StatusCode::FORBIDDEN, error)
}

pub(super) fn drop_old_receipts(db: &Transaction<'_>) -> Result<(), Refusal> {
    Ok(db.execute("DELETE FROM receipts WHERE paid <= unixepoch() - ?", [RECEIPT_SECONDS]).map(drop)?)
}
