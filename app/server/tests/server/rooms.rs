//! Making, finding and entering rooms, and their limits.

use std::io::Write;

use powderkeg_net::ClientConfig;
use powderkeg_net::lobby::AutoStart;
use powderkeg_net::message::{Channel, Packet};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Guest, QUICK_DUEL, Running, play};

#[test]
fn a_private_room_is_in_no_list_and_opens_only_to_its_whole_link() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let (anyone, ada) = (server.caller(), server.caller().sign_up("Ada"));
    let (private, public) =
        (anyone.open_room(json!({})), anyone.post("/api/rooms", json!({ "public": true, "map": "duel" })));
    assert_eq!(public.text("link"), format!("http://{}/room#{}", server.address, public.text("code")));
    assert_eq!(anyone.get("/api/rooms").ok(), json!({ "rooms": [public.ok()] }));
    for reply in [anyone.get("/metrics"), anyone.get("/healthz"), anyone.post("/api/quick", json!({}))] {
        assert!(reply.status == 200 && !reply.body.contains(&private));
    }
    for guess in ["", "1", "-", &private[..13], &format!("{private}0")] {
        for caller in [&anyone, &ada] {
            let guest = Guest::join(caller, guess, "Cy");
            assert!(!guest.is_in() && guest.closed.unwrap().contains("link or code is wrong"), "{guess}");
        }
    }
    assert!(Guest::join(&ada.with_token("stale"), &private, "Cy").closed.unwrap().contains("signed out"));
    assert!(Guest::join(&anyone, &private.to_lowercase(), "Cy").is_in());
}

#[test]
fn a_request_that_makes_no_match_says_why_and_opens_nothing() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let file = data.path().join("secret.map");
    std::fs::write(&file, QUICK_DUEL).unwrap();
    let orders: [(Value, &str); 13] = [
        (json!({ "mode": "classic" }), "battle or campaign"),
        (json!({ "players": 0 }), "needs people"),
        (json!({ "players": 9 }), "players"),
        (json!({ "rounds": "many" }), "rounds"),
        (json!({ "round": 3 }), "did you mean \"rounds\""),
        (json!({ "skill": { "a": 1 } }), "a text, a number or a list"),
        (json!({ "public": "yes" }), "true or false"),
        (json!({ "map": "foundy" }), "did you mean \"foundry\""),
        (json!({ "map": file }), "name of an arena"),
        (json!({ "campaign": file }), "the game's campaigns"),
        (json!({ "map": "1.2\n..\n..." }), "uploaded.map:2"),
        (json!({ "map": "1.2\n".repeat(20_000) }), "64 KiB"),
        (json!([]), "JSON"),
    ];
    for (order, words) in orders {
        server.caller().post("/api/rooms", order).assert_refused(400, words);
    }
    server.caller().post("/api/rooms", json!({ "map": "#".repeat(257 << 10) })).assert_refused(413, "256 KiB");
    assert_eq!(server.caller().metric("powderkeg_rooms"), 0.0);
    server.caller().open_room(json!({ "map": format!("\u{feff}{}", QUICK_DUEL.replace('\n', "\r\n")), "bots": null }));
}

#[test]
fn quick_play_brings_people_together() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let ask = || server.caller().post("/api/quick", json!({})).text("code");
    let codes = [(); 5].map(|()| ask());
    assert!(codes[..4].iter().all(|code| *code == codes[0]) && codes[4] != codes[0], "{codes:?}");
    let patient = ClientConfig { always_ready: false, ..Guest::config("Guest") };
    let mut guests = codes.each_ref().map(|code| Guest::new(&server.caller(), code, patient.clone()).enter());
    play(&mut guests.each_mut(), |it| it[0].client.game().is_some_and(|game| game.tick().0 > 12));
    assert!(guests[0].client.game().unwrap().setup().seats.iter().map(|seat| seat.bot).eq([None; 4]));
    assert!(matches!(guests[4].client.lobby().unwrap().state.auto_start, Some(AutoStart::WithBotsInSeconds(_))));
    assert_eq!(ask(), codes[4]);
}

#[test]
fn rooms_and_connections_have_limits_that_are_told_in_words() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &["--max-rooms", "2"]);
    let anyone = server.caller();
    let code = anyone.open_room(json!({}));
    anyone.open_room(json!({}));
    anyone.post("/api/rooms", json!({})).assert_refused(503, "has 2 rooms open");
    anyone.post("/api/quick", json!({})).assert_refused(503, "has 2 rooms open");
    let mut shouter = Guest::join(&anyone, &code, "Cy");
    shouter.send(Packet { channel: Channel::Unreliable, bytes: vec![0; 1201] });
    play(&mut [&mut shouter], |it| it[0].closed.is_some());
    assert!(shouter.closed.unwrap().contains("too long"));
    drop(server);

    let server = Running::start(data.path(), &["--rooms-per-address", "32", "--sockets-per-address", "128"]);
    let anyone = server.caller();
    let codes: Vec<String> = (0..32).map(|_| anyone.open_room(json!({}))).collect();
    anyone.post("/api/rooms", json!({})).assert_refused(429, "32 rooms open");
    anyone.post("/api/quick", json!({})).ok();
    let mut crowd: Vec<Guest> =
        codes.iter().cycle().take(129).map(|code| Guest::new(&anyone, code, Guest::config("Cy"))).collect();
    crowd.iter_mut().for_each(Guest::dial);
    play(&mut crowd.iter_mut().collect::<Vec<_>>(), |all| all.iter().all(|it| it.is_in() || it.closed.is_some()));
    assert!(crowd.iter().filter_map(|it| it.closed.as_deref()).eq(["Too many players from your address"]));
}

#[test]
fn a_guest_who_never_reads_and_a_request_that_never_ends_hold_nobody_up() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let anyone = server.caller();
    let mut stalled = anyone.connect().unwrap();
    stalled.write_all(b"POST /api/rooms HTTP/1.1\r\nHost: any\r\nContent-Length: 100\r\n\r\n{").unwrap();
    let code = anyone.open_room(json!({ "map": QUICK_DUEL, "players": 2, "rounds": 1 }));
    let (_deaf, mut other) = (Guest::join(&anyone, &code, "Deaf"), Guest::join(&anyone, &code, "Cy"));
    play(&mut [&mut other], |it| it[0].has_seen_the_end());
    assert_eq!((other.redials, anyone.metric("powderkeg_matches_total")), (0, 1.0));
}

#[cfg(unix)]
#[test]
fn a_shutdown_that_cannot_wait_tells_the_players_and_pays_what_they_have_earned() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[crate::harness::PAY_ON_UPLOADS, "--drain-seconds", "1"]);
    let ada = server.caller().sign_up("Ada");
    let code = ada.open_room(json!({ "mode": "campaign", "players": 1, "map": "1$&#..g\n#######\n#######" }));
    let mut guest = Guest::join(&ada, &code, "");
    guest.input.direction = Some(powderkeg_sim::Direction::Right);
    let found = |it: &Guest| it.client.game().map(|game| game.earnings(powderkeg_sim::Seat(0)).gold);
    play(&mut [&mut guest], |it| found(it[0]) == Some(1));
    let stopping = std::thread::spawn(|| server.stop());
    play(&mut [&mut guest], |it| it[0].closed.is_some());
    let (status, log) = stopping.join().unwrap();
    assert!(status.success() && guest.closed.unwrap() == "The server is shutting down", "{log}");
    let server = Running::start(data.path(), &[]);
    let gold = crate::harness::Caller { server: server.address, ..ada }.me()["gold"].as_u64().unwrap();
    assert!((1..=5).contains(&gold), "{gold}");
}
