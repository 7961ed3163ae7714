//! Gold, wares, ratings and replays.

use std::path::Path;

use powderkeg_net::lobby::{LobbyOp, PlanField};
use powderkeg_net::message::{Message, ToHost};
use powderkeg_replay::{Conclusion, verify};
use powderkeg_sim::Direction;
use powderkeg_sim::setup::Outfit;
use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Caller, Guest, PAY_ON_UPLOADS, QUICK_DUEL, QUICK_DUEL_GOLD, Running, play};

/// Writes gold straight into the database, so that a test need not earn it.
pub fn grant(data: &Path, name: &str, gold: u32) {
    let db = Connection::open(data.join("server.db")).unwrap();
    assert_eq!(db.execute("UPDATE accounts SET gold = gold + ? WHERE name = ?", (gold, name)), Ok(1));
}

/// Plays a duel that the second player wins. Returns both guests once the match is over.
pub fn duel(loser: &Caller, winner: &Caller) -> [Guest; 2] {
    let code = loser.open_room(json!({ "map": QUICK_DUEL, "players": 2, "rounds": 1, "public": true }));
    let [mut first, mut second] = [loser, winner].map(|caller| Guest::join(caller, &code, "Guest"));
    play(&mut [&mut first, &mut second], |both| both.iter().all(|it| it.has_seen_the_end()));
    [first, second]
}

#[test]
fn a_match_pays_at_the_usual_rates_and_its_gold_and_replay_outlive_the_server() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
    let (ada, bo) = (server.caller().sign_up("Ada"), server.caller().sign_up("Bo"));
    let [loser, winner] = duel(&ada, &bo);
    assert!(
        [&loser, &winner]
            .iter()
            .all(|it| it.was_told(&format!("{QUICK_DUEL_GOLD} gold earned")) && it.rewards.is_empty())
    );
    let before = [ada.me(), bo.me()];
    drop(server);

    let server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
    let [lost, won] = [ada, bo].map(|it| Caller { server: server.address, ..it }.me());
    assert_eq!([&lost, &won], before.each_ref());
    assert_eq!(
        [&lost["gold"], &won["gold"], &lost["battles_played"], &won["battles_won"]],
        [QUICK_DUEL_GOLD, QUICK_DUEL_GOLD, 1, 1]
    );
    let past = &won["matches"][0];
    assert_eq!(
        [&past["won"], &past["players"], &lost["matches"][0]["won"]],
        [&json!(true), &json!(["Ada", "Bo"]), &json!(false)]
    );
    let verdict = verify(server.caller().get(past["replay"].as_str().unwrap()).body.as_bytes()).unwrap();
    assert_eq!((verdict.finding, verdict.hash), (Conclusion::Verified, winner.client.game().unwrap().hash()));
    // The room was public, but its map was not the game's.
    assert_eq!(
        (&won["rating"], server.caller().get("/api/leaderboard").ok()),
        (&json!(1000), json!({ "players": [] }))
    );
    drop(server);

    for limit in [["--replay-days", "0"], ["--replay-mib", "0"]] {
        let copy = TempDir::new().unwrap();
        for file in std::fs::read_dir(data.path()).unwrap().map(Result::unwrap) {
            std::fs::copy(file.path(), copy.path().join(file.file_name())).unwrap();
        }
        let server = Running::start(copy.path(), &limit);
        server.caller().get(past["replay"].as_str().unwrap()).assert_refused(404, "no longer");
    }
}

#[test]
fn a_public_battle_between_accounts_moves_the_ladder_and_a_private_one_does_not() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| server.caller().sign_up(name));
    let [public, private] =
        [true, false].map(|it| ada.open_room(json!({ "map": "duel", "players": 2, "rounds": 1, "public": it })));
    let mut guests =
        [(&ada, &public), (&bo, &public), (&cy, &private), (&di, &private)].map(|(it, code)| Guest::join(it, code, ""));
    (guests[0].input.bomb, guests[2].input.bomb) = (true, true);
    play(&mut guests.each_mut(), |all| all.iter().all(|it| it.has_seen_the_end()) && all[1].was_told("Your rating is"));
    let [lost, won, unrated] = [&ada, &bo, &di].map(Caller::me);
    let rise = won["rating"].as_i64().unwrap() - 1000;
    assert!(rise > 0 && won["matches"][0]["rating_change"] == rise && lost["rating"] == 1000 - rise, "{won} {lost}");
    assert_eq!([&unrated["gold"], &unrated["rating"]], [3, 1000]);
    let board = ada.get("/api/leaderboard").ok();
    assert_eq!(board["players"].as_array().unwrap().iter().map(|it| &it["name"]).collect::<Vec<_>>(), ["Bo", "Ada"]);
}

#[test]
fn an_account_in_two_seats_is_paid_once_and_a_guest_is_paid_at_home() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
    let (anyone, ada) = (server.caller(), server.caller().sign_up("Ada"));
    let map = "time: 1\n1######\n#2#3#4#\n#######\n#######";
    let code = ada.open_room(json!({ "map": map, "players": 4, "teams": [1, 2, 2, 2], "rounds": 1 }));
    let mut guests = [&anyone, &anyone, &ada].map(|caller| Guest::join(caller, &code, "Guest"));
    let mut twin = Guest::new(&ada, &code, Guest::config(""));
    twin.dial();
    let [first, second, third] = guests.each_mut();
    play(&mut [first, second, third, &mut twin], |all| all.iter().all(|it| it.has_seen_the_end()));
    let me = ada.me();
    assert_eq!(
        (&me["gold"], &me["battles_won"], me["matches"].as_array().unwrap().len()),
        (&json!(QUICK_DUEL_GOLD), &json!(1), 1)
    );
    assert_eq!(guests[1].rewards.last().unwrap().earnings.gold, QUICK_DUEL_GOLD);
}

#[test]
fn a_campaign_keeps_its_gold_and_its_progress() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
    let ada = server.caller().sign_up("Ada");
    let code =
        ada.open_room(json!({ "mode": "campaign", "difficulty": "hard", "players": 1, "map": "range: 8\n1$&*...g\n########\n########" }));
    let mut guest = Guest::join(&ada, &code, "");
    guest.input.direction = Some(Direction::Right);
    play(&mut [&mut guest], |it| it[0].client.shown().is_some_and(|game| game.tick().0 >= 180 + 60));
    (guest.input.direction, guest.input.bomb) = (None, true);
    play(&mut [&mut guest], |it| it[0].client.shown().is_some_and(|game| game.tick().0 >= 180 + 62));
    guest.input.bomb = false;
    play(&mut [&mut guest], |it| it[0].has_seen_the_end());
    let (me, earned) = (ada.me(), guest.client.game().unwrap().earnings(powderkeg_sim::Seat(0)).gold);
    assert!(earned >= 2 && me["gold"] == earned, "{me}");
    assert_eq!(me["campaigns"], json!({ "Your stage": { "cleared": 1, "stages": 1 } }));
    assert_eq!(me["stages"], json!({ "Your stage": { "1": { "stars": 3, "hardest": "hard" } } }));
}

#[test]
fn purchases_at_once_cannot_spend_the_same_gold() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
    let ada = server.caller().sign_up("Ada");
    grant(data.path(), "Ada", 299);
    let (wares, start) = (["jester", "pumpkin", "frost", "wizard"].repeat(4), std::sync::Barrier::new(16));
    let statuses: Vec<u16> = std::thread::scope(|scope| {
        let buy = |ware: &str| (start.wait(), ada.post("/api/shop", json!({ "ware": ware })).status).1;
        let buyers: Vec<_> = wares.iter().map(|ware| scope.spawn(move || buy(ware))).collect();
        buyers.into_iter().map(|buyer| buyer.join().unwrap()).collect()
    });
    let bought: Vec<&str> = wares.iter().zip(&statuses).filter(|it| *it.1 == 200).map(|it| *it.0).collect();
    assert!(bought.len() == 1 && statuses.iter().all(|status| [200, 402, 409].contains(status)), "{statuses:?}");
    let price = powderkeg_profile::Ware::find(bought[0]).unwrap().price().unwrap();
    assert_eq!([&ada.me()["gold"], &ada.me()["owned"]], [&json!(299 - price), &json!(bought)]);
}

#[test]
fn the_server_alone_says_what_is_worn_and_who_is_who() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
    let (anyone, ada) = (server.caller(), server.caller().sign_up("Ada"));
    ada.post("/api/shop", json!({ "ware": "lime" })).assert_refused(402, "costs 50 gold, and you have 0");
    ada.post("/api/shop", json!({ "ware": "lim" })).assert_refused(404, "did you mean \"lime\"");
    ada.post("/api/me/outfit", json!({ "ware": "crown", "worn": true })).assert_refused(403, "not yours");
    grant(data.path(), "Ada", 53);
    for ware in ["lime", "feather"] {
        ada.post("/api/shop", json!({ "ware": ware })).ok();
    }
    assert_eq!(ada.post("/api/me/outfit", json!({ "ware": "feather", "worn": false })).ok()["gold"], 0);

    let (code, mut claim) = (ada.open_room(json!({})), Guest::config("Ada"));
    claim.outfit.hat = Some("crown".to_owned());
    let mut owner =
        Guest::new(&ada, &code, powderkeg_net::ClientConfig { name: "Queen".to_owned(), ..claim.clone() }).enter();
    let mut pretender = Guest::new(&anyone, &code, claim);
    pretender.identity = owner.identity;
    let mut pretender = pretender.enter();
    owner.client.rename("Queen".to_owned());
    pretender.send(ToHost::Remove(owner.client.person().unwrap()).encode());
    pretender.client.apply(LobbyOp::ChangePlan(PlanField::Rounds, 1));
    pretender.client.say("done");
    owner.client.say("done");
    let plan = owner.client.lobby().unwrap().plan;
    let lines =
        |it: &Guest| it.notices.iter().filter(|it| matches!(it, powderkeg_net::message::Notice::Said { .. })).count();
    let mut frames_after = 0..12;
    play(&mut [&mut owner, &mut pretender], |it| lines(it[0]) == 2 && frames_after.next().is_none());
    let lobby = owner.client.lobby().unwrap();
    let seats: Vec<_> =
        lobby.state.roster.members.iter().map(|it| (it.seat.name.as_deref().unwrap(), &it.seat.outfit)).collect();
    assert_eq!(
        seats,
        [("Ada", &Outfit { dye: Some("lime".to_owned()), ..Outfit::default() }), ("Ada (2)", &Outfit::default())]
    );
    assert_eq!((&lobby.state.signed_in[..], &lobby.plan, &owner.closed), (&[lobby.me][..], &plan, &None));
}

#[test]
#[ignore = "plays a whole cup in real time"]
fn a_latecomer_to_an_uploaded_cup_is_paid_and_named_in_its_record_and_its_replay() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
    let (ada, bo) = (server.caller().sign_up("Ada"), server.caller().sign_up("Bo"));
    let cup = format!("name = \"Quick\"\nlength = 5\n{}", format!("[[rounds]]\narena = {QUICK_DUEL:?}\n").repeat(6));
    let code = ada.open_room(json!({ "cup": cup, "players": 1, "bots": 1, "preset": "standard" }));
    let mut first = Guest::join(&ada, &code, "Guest");
    play(&mut [&mut first], |it| it[0].client.game().is_some());
    let mut late = Guest::join(&bo, &code, "Guest");
    for round in 2..=5 {
        play(&mut [&mut first, &mut late], |both| both[1].client.game().is_some_and(|it| it.world_number() == round));
    }
    play(&mut [&mut first, &mut late], |both| both.iter().all(|it| it.has_seen_the_end()));
    let me = bo.me();
    let past = &me["matches"][0];
    assert_eq!([&past["players"], &me["battles_played"]], [&json!(["Ada", "Bo"]), &json!(1)]);
    assert_eq!(me["gold"], late.client.game().unwrap().earnings(powderkeg_sim::Seat(1)).gold);
    let replay = server.caller().get(past["replay"].as_str().unwrap()).body;
    assert!(replay.contains(r#""latecomer":{"seat":1,"name":"Bo""#));
    assert_eq!(verify(replay.as_bytes()).unwrap().finding, Conclusion::Verified);
}
