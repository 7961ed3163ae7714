//! With the default settings, whoever uses the most is slowed or evicted first, and nobody can farm gold or ratings.
#![cfg(target_os = "linux")]

use std::io::{Read, Write};

use rusqlite::Connection;
use serde_json::json;
use tempfile::TempDir;

use crate::earning::duel;
use crate::harness::{Caller, Guest, PASSWORD, PAY_ON_UPLOADS, Running, command, play};

#[test]
fn an_uploaded_map_pays_no_account() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let (ada, bo) = (server.caller().sign_up("Ada"), server.caller().sign_up("Bo"));
    let [_, winner] = duel(&ada, &bo);
    let me = bo.me();
    assert!(winner.was_told("Only the game's own maps pay"));
    assert_eq!([&me["gold"], &me["matches"][0]["gold"], &me["battles_won"]], [0, 0, 0]);
}

/// Plays rated duels at the same time, each of which its first player loses by standing on a bomb.
fn rated_duels(pairs: &[(&Caller, &Caller)]) -> Vec<Guest> {
    let mut guests = Vec::new();
    for &(loser, winner) in pairs {
        let code = loser.open_room(json!({ "map": "duel", "players": 2, "rounds": 1, "public": true }));
        guests.extend([loser, winner].map(|caller| Guest::join(caller, &code, "")));
        let index = guests.len() - 2;
        guests[index].input.bomb = true;
        play(&mut guests.iter_mut().collect::<Vec<_>>(), |all| all.iter().all(|it| it.starts > 0));
    }
    play(&mut guests.iter_mut().collect::<Vec<_>>(), |all| all.iter().all(|it| it.has_seen_the_end()));
    guests
}

#[test]
fn an_account_is_paid_and_rated_in_one_match_at_a_time() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| server.caller().sign_up(name));
    let guests = rated_duels(&[(&bo, &ada), (&cy, &ada), (&di, &ada)]);
    assert_eq!([1, 3, 5].map(|index| guests[index].was_told("in another match")), [false, true, true]);
    assert_eq!([&ada.me()["gold"], &ada.me()["rated_matches"], &di.me()["rated_matches"]], [3, 1, 1]);
}

#[test]
fn someone_who_has_left_a_match_is_paid_in_their_next_one() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.caller().sign_up(name));
    let code = ada.open_room(json!({ "mode": "campaign", "players": 2 }));
    let [mut leaver, mut stayer] = [&ada, &server.caller()].map(|caller| Guest::join(caller, &code, "Cy"));
    play(&mut [&mut leaver, &mut stayer], |both| both.iter().all(|it| it.starts > 0));
    leaver.client.leave();
    let mut frames = 0..30;
    play(&mut [&mut leaver, &mut stayer], |_| frames.next().is_none());
    assert!(!stayer.client.in_lobby());
    rated_duels(&[(&bo, &ada)]);
    assert_eq!(ada.me()["gold"], 3);
}

#[test]
fn beating_one_opponent_over_and_over_soon_counts_for_little() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let [ada, bo, cy, di] = ["Ada", "Bo", "Cy", "Di"].map(|name| server.caller().sign_up(name));
    let db = Connection::open(data.path().join("server.db")).unwrap();
    for _ in 0..5 {
        db.execute("INSERT INTO meetings (account, opponent) VALUES (1, 2), (2, 1)", []).unwrap();
    }
    rated_duels(&[(&bo, &ada), (&di, &cy)]);
    let [again, first] = [&ada, &cy].map(|winner| winner.me()["matches"][0]["rating_change"].as_i64().unwrap());
    assert!(again > 0 && (again * 8 - first).abs() <= 8, "{again} against {first}");
    assert_eq!(db.query_row("SELECT count(*) FROM meetings WHERE account = 1", [], |row| row.get(0)), Ok(6));
}

#[test]
fn on_a_full_server_whoever_has_the_most_rooms_gives_one_up() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &["--max-rooms", "8"]);
    let (family, hoarder, newcomer) = (server.caller_at(1), server.caller_at(2), server.caller_at(3));
    let waiting = family.open_room(json!({}));
    let hoard: Vec<String> = (0..7).map(|_| hoarder.open_room(json!({}))).collect();
    hoarder.post("/api/rooms", json!({})).assert_refused(503, "The server is full");
    let mut squatters: Vec<Guest> = hoard[..6].iter().map(|code| Guest::join(&hoarder, code, "Squatter")).collect();
    let mut owner = Guest::join(&family, &waiting, "Ada");
    newcomer.post("/api/quick", json!({})).ok();
    assert!(Guest::join(&hoarder, &hoard[6], "Late").closed.unwrap().contains("has closed"));
    let _newcomer = Guest::join(&newcomer, &newcomer.post("/api/quick", json!({})).text("code"), "Cy");
    server.caller_at(4).open_room(json!({}));
    let mut all: Vec<&mut Guest> = squatters.iter_mut().chain([&mut owner]).collect();
    play(&mut all, |all| all.iter().any(|it| it.closed.is_some()));
    assert!(squatters[0].closed.as_ref().unwrap().contains("has many others") && owner.closed.is_none());
}

#[test]
fn one_addresss_replays_make_room_for_its_own_and_push_out_nobody_elses() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[PAY_ON_UPLOADS, "--replay-mib", "1"]);
    let [ada, bo] = ["Ada", "Bo"].map(|name| server.caller_at(1).sign_up(name));
    duel(&ada, &bo);
    let db = Connection::open(data.path().join("server.db")).unwrap();
    for id in 0..20 {
        db.execute("INSERT INTO replays (match, bytes, text, maker) VALUES (?, 60000, zeroblob(60000), 7)", [id])
            .unwrap();
    }
    duel(&ada, &bo);
    let me = ada.me();
    assert!(me["matches"].as_array().unwrap().iter().map(|it| it["replay"].is_string()).eq([true, true]), "{me}");
    let totals = "SELECT (SELECT min(match) FROM replays WHERE maker = 7), (SELECT sum(bytes) FROM replays) = bytes FROM replay_total";
    let (oldest_left, is_total_right): (u32, bool) = db.query_row(totals, [], |row| row.try_into()).unwrap();
    // Three have to go for the rest to fit, and perhaps a fourth for the duels' own replays.
    assert!((3..=4).contains(&oldest_left) && is_total_right, "{oldest_left}");
}

#[test]
fn a_stranger_who_guesses_does_not_lock_the_owner_out() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &["--guess-rate", "4,1"]);
    server.caller_at(1).sign_up("Ada");
    let tries =
        |last: u8| (0..9).take_while(|_| server.caller_at(last).sign_in("Ada", "just a guess").status == 401).count();
    assert_eq!([2, 3, 4].map(tries), [4, 4, 3]);
    server.caller_at(1).sign_in("Ada", PASSWORD).ok();
    let reset = command(data.path()).args(["reset-password", "Ada"]).output().unwrap();
    server.caller_at(2).sign_in("Ada", String::from_utf8(reset.stdout).unwrap().trim()).ok();
}

#[test]
fn stalled_downloads_hold_little_memory_and_a_patient_one_gets_all() {
    const BYTES: usize = 8 << 20;
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let text: String = (0..BYTES / 8).map(|line| format!("{line:07}\n")).collect();
    let db = Connection::open(data.path().join("server.db")).unwrap();
    db.execute("INSERT INTO replays (match, bytes, text) VALUES (1, ?, ?)", (BYTES, text.as_bytes())).unwrap();
    let stall = |_| {
        let mut line = server.caller().connect().unwrap();
        line.write_all(b"GET /api/replays/1.replay HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        line.read_exact(&mut [0]).unwrap();
        line
    };
    let _stalled: Vec<_> = (0..50).map(stall).collect();
    assert!(server.caller().get("/api/replays/1.replay").body == text);
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
    let peak_kib: usize = status.split("VmHWM:").nth(1).unwrap().split_whitespace().next().unwrap().parse().unwrap();
    assert!(peak_kib < 100 << 10, "{peak_kib} KiB");
}

#[test]
fn a_costly_room_takes_turns_and_an_ordinary_one_beside_it_plays_on() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let costly = server.caller_at(1).open_room(crate::harness::costly_room());
    let mut guest = Guest::join(&server.caller_at(1), &costly, "Costly");
    play(&mut [&mut guest], |_| server.caller().metric("powderkeg_costly_tick_lateness_seconds_count") > 0.0);
    let [loser, _] = duel(&server.caller_at(2), &server.caller_at(2));
    assert_eq!(loser.redials, 0);
}

#[test]
#[ignore = "takes half a minute"]
fn two_hundred_from_one_address_load_the_page_sign_up_and_play() {
    const PUPILS: usize = 200;
    const CONNECTIONS_EACH: usize = 6;
    rlimit::increase_nofile_limit(4096).unwrap();
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let school = server.caller();
    let attend = |number: usize| {
        let lines: Vec<_> = (0..CONNECTIONS_EACH).map(|_| school.open_line().unwrap()).collect();
        let statuses = lines.into_iter().map(|line| school.exchange(line, "GET", "/pad/pad.js", "").unwrap().status);
        assert!(statuses.chain((0..20).map(|_| school.get("/pad").status)).all(|status| status == 200));
        school.sign_up(&format!("Pupil {number}"))
    };
    let pupils: Vec<Caller> = std::thread::scope(|scope| {
        let threads: Vec<_> = (0..PUPILS).map(|number| scope.spawn(move || attend(number))).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    let mut guests: Vec<Guest> = Vec::new();
    for four in pupils.chunks(4) {
        let code = school.open_room(json!({ "players": 4 }));
        guests.extend(four.iter().map(|pupil| Guest::new(pupil, &code, Guest::config(""))));
    }
    guests.iter_mut().for_each(Guest::dial);
    play(&mut guests.iter_mut().collect::<Vec<_>>(), |all| all.iter().all(|it| it.starts > 0 || it.closed.is_some()));
    assert_eq!(guests.iter().filter_map(|it| it.closed.as_deref()).collect::<Vec<_>>(), [""; 0]);
}
