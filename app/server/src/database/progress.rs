//! How far an account has got in each campaign, and its stars.

use std::collections::BTreeMap;

use powderkeg_profile::{Progress, StageRecord};
use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::setup::Difficulty;
use powderkeg_sim::text;
use rusqlite::{Connection, Transaction};

use crate::refusal::Refusal;

/// The progress in each campaign, by its id.
pub(super) fn load(db: &Connection, account: i64) -> Result<BTreeMap<String, Progress>, Refusal> {
    let mut counts = db.prepare_cached("SELECT name, cleared, stages FROM campaigns WHERE account = ?")?;
    let counts = counts.query_map([account], |row| {
        Ok((row.get(0)?, Progress { cleared: row.get(1)?, stages: row.get(2)?, ..Progress::default() }))
    })?;
    let mut campaigns: BTreeMap<String, Progress> = counts.collect::<Result<_, _>>()?;
    let mut stages = db.prepare_cached("SELECT campaign, stage, stars, hardest FROM stages WHERE account = ?")?;
    for row in stages.query_map([account], |row| row.try_into())? {
        let (campaign, stage, stars, hardest): (String, String, u8, String) = row?;
        let hardest = text::choice("difficulty", &hardest, &Difficulty::NAMES).unwrap_or_default();
        campaigns.entry(campaign).or_default().add(&stage, StageRecord { stars: Stars(stars), hardest });
    }
    campaigns.iter_mut().for_each(|(campaign, progress)| progress.follow_built_in(campaign));
    Ok(campaigns)
}

pub(super) fn save(db: &Transaction<'_>, account: i64, campaign: &str, progress: &Progress) -> Result<(), Refusal> {
    let mut counts = db.prepare_cached("INSERT OR REPLACE INTO campaigns VALUES (?, ?, ?, ?)")?;
    counts.execute((account, campaign, progress.cleared, progress.stages))?;
    let mut stages = db.prepare_cached("INSERT OR REPLACE INTO stages VALUES (?, ?, ?, ?, ?)")?;
    for (stage, StageRecord { stars, hardest }) in progress.records_by_id() {
        stages.execute((account, campaign, stage, stars.0, hardest.slug()))?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use powderkeg_net::{AccountId, MatchId, Reward};
    use powderkeg_sim::Seat;
    use powderkeg_sim::modes::{Achievement, Earnings};
    use powderkeg_sim::setup::campaigns;

    use super::*;
    use crate::database::{schema, wallet};

    #[test]
    fn an_account_of_version_1_keeps_its_stages_and_gains_stars() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("server.db");
        std::fs::write(&path, include_bytes!("../../../../tests/frozen/files/server-1.db")).unwrap();
        Connection::open(&path).unwrap().execute("INSERT INTO campaigns VALUES (1, 'Greenwood', 5, 5)", []).unwrap();
        let mut db = schema::open(&path).unwrap();
        let ids = campaigns::all().next().unwrap().ids();
        let stars = |db: &Connection| -> Vec<u8> {
            let profile = wallet::account(db, AccountId(1)).unwrap().profile();
            profile.campaigns["Greenwood"].records(&ids).iter().map(|it| it.map_or(0, |it| it.stars.0)).collect()
        };
        assert_eq!(stars(&db), [1, 1, 0, 1, 0, 1, 0, 1]);
        for (match_id, won) in [(1, [3, 9]), (2, [5, 1])] {
            let achievement = Some(Achievement::Campaign {
                name: "Greenwood".to_owned(),
                skipped: 1,
                cleared: 3,
                stages: 8,
                ids: Some(ids.clone().into()),
                stars: won.map(Stars).into(),
                difficulty: Difficulty::Easy,
            });
            let reward = Reward::new(MatchId(match_id), Seat(0), Earnings { gold: 0, achievement });
            let transaction = db.transaction().unwrap();
            wallet::pay(&transaction, AccountId(1), &reward, &[]).unwrap();
            transaction.commit().unwrap();
        }
        assert_eq!(stars(&db), [1, 7, 9, 1, 0, 1, 0, 1]);
        let hardest = |id: &str| load(&db, 1).unwrap()["Greenwood"].records_by_id()[id].hardest;
        assert_eq!([hardest("2"), hardest("6")], [Difficulty::Normal, Difficulty::Easy]);
    }
}
