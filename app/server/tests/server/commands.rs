//! What whoever runs the server does, and the files that they do it to.

use std::fs;
use std::path::Path;

use powderkeg_replay::{Conclusion, verify};
use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::earning::grant;
use crate::harness::{Caller, Guest, PASSWORD, Running, command, play};

#[track_caller]
fn succeed(data: &Path, args: &[&str]) -> String {
    let output = command(data).args(args).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
fn fail(data: &Path, args: &[&str], words: &str) {
    let output = command(data).args(args).output().unwrap();
    assert!(output.status.code() == Some(1) && String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
}

const SERVE: [&str; 4] = ["--bind", "127.0.0.1", "--port", "0"];

#[test]
fn a_backup_of_a_running_server_restores_here_and_elsewhere() {
    let (data, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (server, file) = (Running::start(data.path(), &[]), elsewhere.path().join("backup.db"));
    let (ada, backup) = (server.caller().sign_up("Ada"), file.to_str().unwrap());
    grant(data.path(), "Ada", 70);
    let before = ada.post("/api/shop", json!({ "ware": "lime" })).ok();
    succeed(data.path(), &["backup", backup]);
    fail(data.path(), &["backup", backup], "is there already");
    fail(data.path(), &["restore", backup], "a server is running");
    fail(data.path(), &SERVE, "a server is running");
    ada.delete("/api/me", json!({ "password": PASSWORD })).ok();
    ada.sign_up("Bo");
    drop(server);

    for folder in [data.path(), &elsewhere.path().join("new")] {
        succeed(folder, &["restore", backup]);
        let server = Running::start(folder, &[]);
        assert_eq!(Caller { server: server.address, ..ada.clone() }.me(), before);
        server.caller().sign_in("Bo", PASSWORD).assert_refused(401, "Wrong");
    }
    let replaced = fs::read_dir(data.path()).unwrap().map(|it| it.unwrap().path()).find(|it| it.is_dir()).unwrap();
    Running::start(&replaced, &[]).caller().sign_in("Bo", PASSWORD).ok();
}

#[test]
fn a_file_that_is_damaged_foreign_or_newer_is_neither_served_nor_restored_nor_changed() {
    type Make = fn(&Path);
    let makers: [(&str, Make); 3] = [
        ("not a database", |file| fs::write(file, "Notes for Tuesday\n".repeat(100)).unwrap()),
        ("another program's", |file| {
            Connection::open(file).unwrap().execute_batch("CREATE TABLE notes (text)").unwrap()
        }),
        ("a newer server", |file| {
            let sql = format!("PRAGMA application_id = {}; PRAGMA user_version = 900", i32::from_be_bytes(*b"PKEG"));
            Connection::open(file).unwrap().execute_batch(&sql).unwrap()
        }),
    ];
    for (words, make) in makers {
        let (data, other) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        let file = data.path().join("server.db");
        make(&file);
        let before = fs::read(&file).unwrap();
        fail(data.path(), &SERVE, words);
        fail(other.path(), &["restore", file.to_str().unwrap()], words);
        assert!(fs::read(&file).unwrap() == before && !other.path().join("server.db").exists());
    }
}

#[test]
fn a_ban_and_a_reset_take_hold_in_a_running_server() {
    let data = TempDir::new().unwrap();
    fail(data.path(), &["ban", "Ada"], "has no server.db");
    let server = Running::start(data.path(), &[]);
    let ada = server.caller().sign_up("Ada");
    let mut guest = Guest::join(&ada, &ada.open_room(json!({})), "");
    fail(data.path(), &["ban", "Bo"], "no account is called \"Bo\"");
    succeed(data.path(), &["ban", "ADA"]);
    ada.get("/api/me").assert_refused(401, "sign in");
    ada.sign_in("Ada", PASSWORD).assert_refused(403, "banned");
    play(&mut [&mut guest], |it| it[0].closed.is_some());

    succeed(data.path(), &["unban", "Ada"]);
    let ada = ada.with_token(&ada.sign_in("Ada", PASSWORD).text("token"));
    let password = succeed(data.path(), &["reset-password", "Ada"]);
    assert_eq!(
        [ada.get("/api/me"), ada.sign_in("Ada", PASSWORD), ada.sign_in("Ada", password.trim())].map(|it| it.status),
        [401, 401, 200]
    );
}

#[test]
fn the_frozen_database_opens_whole() {
    let (data, frozen) =
        (TempDir::new().unwrap(), concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/frozen/files/server-1.db"));
    fs::copy(frozen, data.path().join("server.db")).unwrap();
    let server = Running::start(data.path(), &["--replay-days", "65535"]);
    let anyone = server.caller();
    let me = anyone.with_token(&anyone.sign_in("BJÖRN", PASSWORD).text("token")).me();
    assert_eq!([&me["name"], &me["owned"], &me["outfit"]["dye"]], [&json!("Björn"), &json!(["lime"]), &json!("lime")]);
    assert_eq!([&me["gold"], &me["rating"], &me["rated_matches"], &me["battles_won"]], [10, 1105, 1, 1]);
    assert_eq!(me["campaigns"], json!({ "Your stage": { "cleared": 1, "stages": 1 } }));
    assert_eq!([&me["feats"], &me["rivals"], &me["pose"]], [&json!([]), &json!([]), &json!(null)]);
    let matches = me["matches"].as_array().unwrap();
    assert_eq!(matches.iter().map(|it| &it["mode"]).collect::<Vec<_>>(), ["campaign", "battle"]);
    for past in matches {
        assert_eq!(
            verify(anyone.get(past["replay"].as_str().unwrap()).body.as_bytes()).unwrap().finding,
            Conclusion::Verified
        );
    }
    assert_eq!(
        anyone.get("/api/leaderboard").ok()["players"][1],
        json!({ "name": "Ada", "rating": 895, "rated_matches": 1 })
    );
    anyone.sign_in("Troll", PASSWORD).assert_refused(403, "banned");
}
