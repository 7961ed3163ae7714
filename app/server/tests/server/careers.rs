//! Accounts' feats, prizes, statistics and records against each other.

use powderkeg_net::message::Notice;
use powderkeg_profile::account::Account;
use powderkeg_profile::{Rival, Ware};
use serde_json::json;
use tempfile::TempDir;

use crate::earning::{duel, grant};
use crate::harness::{Guest, PASSWORD, PAY_ON_UPLOADS, Running};

fn feats_told(guest: &Guest) -> Vec<&str> {
    guest.notices.iter().filter_map(|it| if let Notice::Feat { slug } = it { Some(&**slug) } else { None }).collect()
}

#[test]
fn an_account_wins_a_feat_and_its_prize_once_and_keeps_a_record_against_each_other_account() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
    let (ada, bo) = (server.caller().sign_up("Ada"), server.caller().sign_up("Bo"));
    grant(data.path(), "Bo", 10_000);
    let yawn = json!({ "ware": "yawn", "worn": true });
    for path in ["/api/shop", "/api/me/outfit"] {
        bo.post(path, yawn.clone()).assert_refused(403, "only the feat \"Lazybones\" wins it");
    }
    assert_eq!(feats_told(&duel(&ada, &bo)[1]), ["champion", "peace", "home_made"]);
    assert_eq!(feats_told(&duel(&ada, &bo)[1]), [""; 0]);
    bo.post("/api/me/outfit", yawn).ok();
    drop(server);

    let server = Running::start(data.path(), &[]);
    let [ada, bo] = [ada, bo].map(|it| crate::harness::Caller { server: server.address, ..it });
    assert_eq!(ada.me()["rivals"], json!([{ "name": "Bo", "behind": 2 }]));
    let me = bo.me();
    assert_eq!([&me["statistics"], &me["taunt"]], [&json!({ "rounds_won": 2 }), &json!("yawn")]);
    assert_eq!(me["outfit"], json!({ "hat": null, "bomb": null, "dye": null }), "an older game refuses more");
    let profile = serde_json::from_value::<Account>(me).unwrap().profile();
    let prize = Ware::find("yawn").unwrap();
    assert!(profile.owns(prize) && prize.is_worn(&profile.outfit));
    assert_eq!(profile.career.counts.rivals[&Rival::Named("Ada".to_owned())].ahead, 2);

    ada.delete("/api/me", json!({ "password": PASSWORD })).ok();
    assert_eq!(bo.me()["rivals"], json!([]));
}

#[test]
fn an_uploaded_map_adds_nothing_to_a_career_and_the_routes_list_the_feats_and_their_prizes() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let (ada, bo) = (server.caller().sign_up("Ada"), server.caller().sign_up("Bo"));
    duel(&ada, &bo);
    let me = bo.me();
    assert_eq!([&me["feats"], &me["rivals"], &me["statistics"]], [&json!([]), &json!([]), &json!({})]);

    let (feats, shop) = (server.caller().get("/api/feats").ok(), server.caller().get("/api/shop").ok());
    let [wares, prizes] = ["wares", "prizes"].map(|list| shop[list].as_array().unwrap());
    let is_listed = |slug| feats["feats"].as_array().unwrap().iter().any(|feat| feat["feat"] == slug);
    assert_eq!(wares.len() + prizes.len(), 30);
    assert!(wares.iter().all(|ware| ware["price"].is_u64()) && prizes.iter().all(|it| is_listed(it["feat"].clone())));
    assert!(!is_listed(json!("way_out")));
}
