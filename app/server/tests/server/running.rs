//! Signals, upgrades, and a database that is locked, damaged or emptied.

use std::time::{Duration, Instant};

use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::earning::duel;
use crate::harness::{Caller, Guest, PASSWORD, PAY_ON_UPLOADS, QUICK_DUEL, QUICK_DUEL_GOLD, Running, command, play};

#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < Duration::from_secs(30), "still waiting");
        std::thread::sleep(Duration::from_millis(50));
    }
}

#[cfg(unix)]
#[test]
fn a_hangup_does_not_end_the_server() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    server.signal("HUP");
    server.caller().sign_up("Ada");
    server.caller().get("/healthz").ok();
    assert!(server.stop().0.success());
}

#[cfg(unix)]
#[test]
fn a_shutdown_lets_the_match_that_is_on_finish_and_begins_no_other() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.caller().sign_up(name));
    let mut idle = Guest::join(&server.caller(), &ada.open_room(json!({})), "Cy");
    let code = ada.open_room(json!({ "map": QUICK_DUEL, "players": 2, "rounds": 1 }));
    let [mut first, mut second] = [&ada, &bo].map(|caller| Guest::join(caller, &code, ""));
    play(&mut [&mut first, &mut second], |both| both.iter().all(|it| it.starts > 0));
    let stopping = std::thread::spawn(|| server.stop());
    play(&mut [&mut first, &mut second, &mut idle], |it| it[2].closed.is_some() && it[0].was_told("restarting"));
    ada.post("/api/rooms", json!({})).assert_refused(503, "shutting down");
    play(&mut [&mut first, &mut second], |both| both.iter().all(|it| it.closed.is_some()));
    assert!(stopping.join().unwrap().0.success() && second.starts == 1);
    let server = Running::start(data.path(), &[]);
    let me = Caller { server: server.address, ..bo }.me();
    assert_eq!((&me["gold"], &me["matches"][0]["won"]), (&json!(QUICK_DUEL_GOLD), &json!(true)));
}

#[cfg(unix)]
#[test]
fn a_locked_database_stalls_no_read_and_no_shutdown_and_costs_no_gold() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS, "--drain-seconds", "0"]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.caller().sign_up(name));
    let other = Connection::open(data.path().join("server.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let _players = duel(&ada, &bo);
    assert_eq!(bo.me()["gold"], 0);
    ada.sign_in("Ada", PASSWORD).assert_refused(503, "locked");
    ada.get("/healthz").assert_refused(503, "locked");
    let (status, log) = server.stop();
    assert!(status.success() && log.contains("is locked") && log.contains("saved at the next start"), "{log}");
    drop(other);
    let owed = std::fs::read(data.path().join("server.owed.json")).unwrap();
    // The second time is as after a crash between saving them and removing their file.
    for _ in 0..2 {
        std::fs::write(data.path().join("server.owed.json"), &owed).unwrap();
        let server = Running::start(data.path(), &[]);
        let me = Caller { server: server.address, ..bo.clone() }.me();
        assert_eq!((&me["gold"], me["matches"].as_array().unwrap().len()), (&json!(QUICK_DUEL_GOLD), 1));
    }
    assert!(!data.path().join("server.owed.json").exists());
}

#[cfg(unix)]
#[test]
fn what_is_owed_and_cannot_be_written_is_printed_in_a_form_that_can_be_put_back() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS, "--drain-seconds", "0"]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.caller().sign_up(name));
    let other = Connection::open(data.path().join("server.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let owed = data.path().join("server.owed.json");
    std::fs::create_dir(&owed).unwrap();
    let _players = duel(&ada, &bo);
    let (status, log) = server.stop();
    assert!(!status.success() && log.contains("put the next line in that file"), "{log}");
    drop(other);
    std::fs::remove_dir(&owed).unwrap();
    std::fs::write(&owed, log.lines().last().unwrap()).unwrap();
    let server = Running::start(data.path(), &[]);
    assert_eq!(Caller { server: server.address, ..bo }.me()["gold"], QUICK_DUEL_GOLD);
}

#[test]
fn a_database_with_a_damaged_page_or_none_at_all_is_not_served() {
    let mut damaged = include_bytes!("../../../../tests/frozen/files/server-1.db").to_vec();
    damaged[4096..2 * 4096].fill(0x55);
    for (bytes, words) in [(damaged, "damaged"), (Vec::new(), "it is empty; restore a backup")] {
        let data = TempDir::new().unwrap();
        std::fs::write(data.path().join("server.db"), &bytes).unwrap();
        let output = command(data.path()).args(["--bind", "127.0.0.1", "--port", "0"]).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
        assert!(std::fs::read(data.path().join("server.db")).unwrap() == bytes);
    }
}

#[cfg(unix)]
#[test]
fn a_database_that_is_emptied_under_a_running_server_is_logged_and_unhealthy() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    server.caller().get("/healthz").ok();
    std::fs::write(data.path().join("server.db"), "").unwrap();
    server.caller().get("/healthz").assert_refused(503, "damaged");
    assert!(server.stop().1.contains("restore a backup"));
}

#[test]
fn a_page_is_never_judged_fresh_by_its_date() {
    let (data, site) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    std::fs::create_dir(site.path().join("0123")).unwrap();
    for name in ["index.html", "0123/powderkeg_bg.wasm"] {
        std::fs::write(site.path().join(name), "after the rollback").unwrap();
    }
    let server = Running::start(data.path(), &["--web", site.path().to_str().unwrap()]);
    let returning =
        Caller { headers: "If-Modified-Since: Thu, 01 Jan 2099 00:00:00 GMT\r\n".to_owned(), ..server.caller() };
    for path in ["/", "/index.html", "/room"] {
        assert_eq!(returning.get(path).body, "after the rollback");
    }
}
