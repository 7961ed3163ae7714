//! Each account's record against the others, and who holds each cup.

use std::collections::BTreeMap;

use powderkeg_net::AccountId;
use powderkeg_profile::HeldCup;
use powderkeg_profile::account::AccountRival;
use powderkeg_sim::feats::{HeadToHead, MatchRecord};
use powderkeg_sim::setup::cups::CupSource;
use rusqlite::{Connection, Row, Transaction};

use crate::refusal::Refusal;

/// How many of an account's rivals are told, which are those that it has met most.
const RIVALS_SHOWN: i64 = 50;

/// Adds what is new in an account's record of a match. `seated` has the account in each seat.
pub(super) fn add_match(
    db: &Transaction<'_>,
    AccountId(id): AccountId,
    new: &MatchRecord,
    seated: &[Option<AccountId>],
) -> Result<(), Refusal> {
    // An account may have been deleted since the match began, so each is looked up.
    let mut add = db.prepare_cached(
        "INSERT INTO rivals SELECT ?1, id, ?2, ?3, ?4, ?5 FROM accounts WHERE id = ?6 AND id != ?1
         ON CONFLICT DO UPDATE SET
            ahead = ahead + ?2, behind = behind + ?3, knockouts = knockouts + ?4, knocked_out = knocked_out + ?5",
    )?;
    for (rival, record) in seated.iter().zip(new.against).filter(|(_, record)| *record != HeadToHead::default()) {
        let HeadToHead { ahead, behind, knockouts, knocked_out } = record;
        add.execute((id, ahead, behind, knockouts, knocked_out, rival.map(|rival| rival.0)))?;
    }
    // Everyone sees who holds a cup, so none that a player has made and named is among them.
    let Some(cup) = new.cup.as_ref().filter(|cup| CupSource::all().iter().any(|it| it.id == cup.id)) else {
        return Ok(());
    };
    let winners: Vec<AccountId> = cup.winners.iter().filter_map(|seat| *seated.get(seat.index())?).collect();
    if winners.contains(&AccountId(id)) {
        db.prepare_cached("DELETE FROM cup_holders WHERE cup = ?")?.execute([&cup.id])?;
        let mut add = db.prepare_cached("INSERT OR IGNORE INTO cup_holders SELECT ?, id FROM accounts WHERE id = ?")?;
        winners.iter().try_for_each(|winner| add.execute((&cup.id, winner.0)).map(drop))?;
    }
    Ok(())
}

pub(super) fn of_account(db: &Connection, AccountId(id): AccountId) -> Result<Vec<AccountRival>, Refusal> {
    let mut query = db.prepare_cached(
        "SELECT name, ahead, behind, knockouts, knocked_out FROM rivals JOIN accounts ON id = rival
         WHERE account = ? AND NOT is_banned ORDER BY ahead + behind DESC, id LIMIT ?",
    )?;
    let read = |row: &Row<'_>| {
        let (name, ahead, behind, knockouts, knocked_out) = row.try_into()?;
        Ok(AccountRival { name, record: HeadToHead { ahead, behind, knockouts, knocked_out } })
    };
    Ok(query.query_map([id, RIVALS_SHOWN], read)?.collect::<Result<_, _>>()?)
}

/// The cups that are held, by their ids.
pub fn cup_holders(db: &Connection) -> Result<BTreeMap<String, HeldCup<String>>, Refusal> {
    let mut query = db.prepare_cached(
        "SELECT name FROM cup_holders JOIN accounts ON id = account WHERE cup = ? AND NOT is_banned ORDER BY id",
    )?;
    let mut held = BTreeMap::new();
    for cup in CupSource::all() {
        let holders: Vec<String> = query.query_map([&cup.id], |row| row.get(0))?.collect::<Result<_, _>>()?;
        if !holders.is_empty() {
            held.insert(cup.id.clone(), HeldCup { name: cup.name.clone(), holders });
        }
    }
    Ok(held)
}

#[cfg(test)]
mod tests {
    use powderkeg_net::{MatchId, Reward};
    use powderkeg_sim::Seat;
    use powderkeg_sim::feats::CupResult;

    use super::*;
    use crate::database::{schema, wallet};

    #[test]
    fn a_cup_of_the_games_passes_to_the_accounts_that_win_it_and_no_repeated_reward_takes_it_back() {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("server.db");
        std::fs::write(&path, include_bytes!("../../../../tests/frozen/files/server-1.db")).unwrap();
        let mut db = schema::open(&path).unwrap();
        let seated = [Some(AccountId(1)), Some(AccountId(2)), None];
        for (match_id, id, winner) in [(1, "keg", 0), (2, "keg", 1), (3, "keg", 2), (1, "keg", 0), (4, "own:rude", 0)] {
            let transaction = db.transaction().unwrap();
            for seat in Seat::first(2) {
                let mut reward = Reward::new(MatchId(match_id), seat, Default::default());
                reward.record.cup = Some(CupResult { id: id.into(), name: "Any".into(), winners: vec![Seat(winner)] });
                wallet::pay(&transaction, seated[seat.index()].unwrap(), &reward, &seated).unwrap();
            }
            transaction.commit().unwrap();
        }
        let [first, second] = [1, 2].map(|id| wallet::account(&db, AccountId(id)).unwrap());
        let keg = HeldCup { name: "Keg Cup".to_owned(), holders: vec![second.name] };
        assert_eq!(first.cup_holders, BTreeMap::from([("keg".to_owned(), keg)]));
        assert_eq!((first.cups["keg"], first.cups.len(), second.feats.contains("cup")), (1, 2, true));
    }
}
