//! What needs a disk or a network of its own. Each test runs itself again in a namespace that has one.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::json;
use tempfile::TempDir;

use crate::earning::{duel, grant};
use crate::harness::{Caller, Guest, PASSWORD, PAY_ON_UPLOADS, QUICK_DUEL_GOLD, Running, command, play};

const FOLDER: &str = "POWDERKEG_TEST_FOLDER";

/// Inside the namespace, returns a folder on a disk of 2 MiB. Outside, runs the test again inside, and returns None
/// once that has passed.
fn enter(test: &str) -> Option<PathBuf> {
    if let Some(folder) = std::env::var_os(FOLDER) {
        return Some(folder.into());
    }
    let script = format!(
        "mount -t tmpfs -o size=2m tmpfs \"${FOLDER}\" && ip link set lo up && ip address add 192.0.2.1/32 dev lo && exec \"$@\""
    );
    let (folder, mut unshare) = (TempDir::new().unwrap(), Command::new("unshare"));
    unshare
        .args(["--map-root-user", "--mount", "--net", "sh", "-c", &script, "sh"])
        .arg(std::env::current_exe().unwrap());
    let output = unshare
        .args(["--ignored", "--exact", &format!("namespace::{test}")])
        .env(FOLDER, folder.path())
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success() && report.contains("1 passed"), "{report}");
    None
}

fn fill_the_disk(data: &Path) {
    let mut filler = fs::File::create(data.join("filler")).unwrap();
    while filler.write_all(&[0; 4096]).is_ok() {}
}

#[test]
#[ignore = "needs unshare and ip"]
fn a_server_that_stops_on_a_full_disk_pays_what_it_owes_at_its_next_start() {
    let Some(data) = enter("a_server_that_stops_on_a_full_disk_pays_what_it_owes_at_its_next_start") else { return };
    let server = Running::start(&data, &[PAY_ON_UPLOADS, "--drain-seconds", "0"]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.caller().sign_up(name));
    fill_the_disk(&data);
    let _players = duel(&ada, &bo);
    assert_eq!(bo.me()["gold"], 0);
    let (status, log) = server.stop();
    assert!(status.success() && log.contains("saved at the next start"), "{log}");

    fs::remove_file(data.join("filler")).unwrap();
    let server = Running::start(&data, &[]);
    let me = Caller { server: server.address, ..bo }.me();
    assert_eq!((&me["gold"], me["matches"].as_array().unwrap().len()), (&json!(QUICK_DUEL_GOLD), 1));
}

#[test]
#[ignore = "needs unshare and ip"]
fn a_full_disk_refuses_clearly_and_pays_what_it_owes_once_there_is_room() {
    let Some(data) = enter("a_full_disk_refuses_clearly_and_pays_what_it_owes_once_there_is_room") else { return };
    let server = Running::start(&data, &[PAY_ON_UPLOADS]);
    let (ada, bo) = (server.caller().sign_up("Ada"), server.caller().sign_up("Bo"));
    grant(&data, "Ada", 50);
    let before = ada.me();
    fill_the_disk(&data);

    ada.post("/api/shop", json!({ "ware": "lime" })).assert_refused(507, "disk is full");
    ada.post("/api/accounts", json!({ "name": "Cy", "password": PASSWORD })).assert_refused(507, "disk is full");
    ada.get("/healthz").assert_refused(503, "disk is full");
    assert_eq!(ada.me(), before);
    let backup = command(&data).arg("backup").arg(data.join("backup.db")).output().unwrap();
    assert!(!backup.status.success() && String::from_utf8_lossy(&backup.stderr).contains("full"), "{backup:?}");
    let [mut loser, mut winner] = duel(&ada, &bo);
    assert!(winner.was_told("Not saved yet") && !winner.was_told("gold earned") && bo.me()["gold"] == 0);

    fs::remove_file(data.join("filler")).unwrap();
    play(&mut [&mut loser, &mut winner], |it| it[1].was_told(&format!("{QUICK_DUEL_GOLD} gold earned")));
    ada.get("/healthz").ok();
    assert_eq!((&bo.me()["gold"], bo.me()["matches"][0]["replay"].is_string()), (&json!(QUICK_DUEL_GOLD), true));
    assert_eq!(ada.post("/api/shop", json!({ "ware": "lime" })).ok()["gold"], QUICK_DUEL_GOLD);
    assert!(
        fs::read_dir(&data).unwrap().all(|file| file.unwrap().file_name().to_string_lossy().starts_with("server."))
    );
}

#[test]
#[ignore = "needs unshare and ip"]
fn over_plain_http_anyone_plays_and_no_secret_is_taken() {
    let Some(data) = enter("over_plain_http_anyone_plays_and_no_secret_is_taken") else { return };
    let server = Running::of(command(&data).args(["--port", "0"]));
    let at = |ip: &str| Caller {
        server: (ip.parse::<std::net::IpAddr>().unwrap(), server.address.port()).into(),
        ..server.caller()
    };
    let (token, away) = (at("127.0.0.1").sign_up("Ada").token.unwrap(), at("192.0.2.1"));
    let liar =
        Caller { headers: "X-Forwarded-Proto: https\r\nX-Forwarded-For: 127.0.0.1\r\n".to_owned(), ..away.clone() };
    for caller in [&away, &liar] {
        caller.sign_in("Ada", PASSWORD).assert_refused(403, "Accounts need TLS");
        caller
            .post("/api/accounts", json!({ "name": "Bo", "password": PASSWORD }))
            .assert_refused(403, "Accounts need TLS");
        caller.with_token(&token).get("/api/me").assert_refused(403, "Accounts need TLS");
    }
    let code = away.open_room(json!({}));
    assert!(Guest::join(&away.with_token(&token), &code, "").closed.unwrap().contains("Accounts need TLS"));
    assert!(Guest::join(&away, &code, "Cy").is_in());
}
