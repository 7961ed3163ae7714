//! Signing up, in and out.

use serde_json::json;
use tempfile::TempDir;

use crate::harness::{Guest, PASSWORD, Running, command, play};

#[test]
fn an_account_is_one_name_however_it_is_spelt() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let anyone = server.caller();
    let me = anyone.sign_up("José").me();
    assert_eq!(
        [&me["name"], &me["gold"], &me["rating"], &me["matches"]],
        [&json!("José"), &json!(0), &json!(1000), &json!([])]
    );
    for name in ["JOSÉ", "Jose\u{301}", " Ｊosé "] {
        anyone.post("/api/accounts", json!({ "name": name, "password": PASSWORD })).assert_refused(409, "taken");
        assert_eq!(anyone.sign_in(name, PASSWORD).text("name"), "José");
    }
    anyone.sign_in("José", "another password").assert_refused(401, "Wrong name or password");
    anyone.sign_in("Nobody", PASSWORD).assert_refused(401, "Wrong name or password");
    let awkward = "'); DROP TABLE accounts; <b>";
    assert_eq!(anyone.sign_up(awkward).me()["name"], awkward);
}

#[test]
fn a_request_that_makes_no_sense_is_refused_in_json() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let anyone = server.caller();
    let sign_up =
        |name: &str, password: &str| anyone.post("/api/accounts", json!({ "name": name, "password": password }));
    sign_up("Ada", "short").assert_refused(400, "8 to 128");
    sign_up("Ada", &"x".repeat(129)).assert_refused(400, "8 to 128");
    sign_up("", PASSWORD).assert_refused(400, "1 to 40");
    sign_up("A\u{200b}da", PASSWORD).assert_refused(400, "U+200B");
    sign_up("Ada", &"x".repeat(5000)).assert_refused(413, "4 KiB");
    anyone.post("/api/accounts", json!({ "name": "Ada" })).assert_refused(400, "password");
    anyone.try_send("POST", "/api/accounts", "name=Ada").unwrap().assert_refused(400, "JSON");
    anyone.get("/api/accounts").assert_refused(405, "method");
    anyone.get("/api/nothing").assert_refused(404, "route");
    anyone.get("/api/replays/%ff").assert_refused(404, "no such replay");
    anyone.get("/ws").assert_refused(400, "WebSocket");
}

#[test]
fn every_route_of_an_account_needs_its_own_token() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let (ada, bo) = (server.caller().sign_up("Ada"), server.caller().sign_up("Bo"));
    let before = ada.me();
    let body = json!({ "name": "Ada", "id": 1, "account": 1, "ware": "lime", "worn": true, "password": PASSWORD, "new_password": PASSWORD });
    let routes = [
        ("GET", "/api/me"),
        ("POST", "/api/shop"),
        ("POST", "/api/me/outfit"),
        ("DELETE", "/api/sessions/current"),
        ("DELETE", "/api/sessions"),
        ("POST", "/api/me/password"),
        ("DELETE", "/api/me"),
    ];
    for (method, path) in routes {
        for stranger in [server.caller(), bo.with_token(&"0".repeat(64)), bo.with_token("Ada")] {
            stranger.try_send(method, path, &body.to_string()).unwrap().assert_refused(401, "ign");
        }
        // Whatever Bo's request says of Ada, it acts on Bo.
        let bo = bo.with_token(&bo.sign_in("Bo", PASSWORD).text("token"));
        assert!(!bo.try_send(method, &format!("{path}?name=Ada"), &body.to_string()).unwrap().body.contains("Ada"));
        assert_eq!(ada.me(), before);
    }
    bo.sign_in("Bo", PASSWORD).assert_refused(401, "Wrong");
}

#[test]
fn signing_out_a_new_password_and_deleting_each_end_the_right_tokens() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let first = server.caller().sign_up("Ada");
    let device = |password: &str| first.with_token(&first.sign_in("Ada", password).text("token"));
    let (second, third) = (device(PASSWORD), device(PASSWORD));
    first.delete("/api/sessions/current", json!({})).ok();
    assert_eq!([&first, &second].map(|it| it.get("/api/me").status), [401, 200]);

    let change = |old: &str| second.post("/api/me/password", json!({ "password": old, "new_password": "a newer one" }));
    change("not the old one").assert_refused(403, "not your password");
    let fourth = first.with_token(&change(PASSWORD).text("token"));
    assert_eq!([&second, &third, &fourth].map(|it| it.get("/api/me").status), [401, 401, 200]);
    first.sign_in("Ada", PASSWORD).assert_refused(401, "Wrong");

    let mut playing = Guest::join(&fourth, &fourth.open_room(json!({})), "");
    device("a newer one").delete("/api/sessions", json!({})).ok();
    assert_eq!(fourth.get("/api/me").status, 401);
    play(&mut [&mut playing], |it| it[0].closed.is_some());
    assert!(playing.closed.unwrap().contains("signed out"));

    let last = device("a newer one");
    last.delete("/api/me", json!({ "password": PASSWORD })).assert_refused(403, "not your password");
    last.delete("/api/me", json!({ "password": "a newer one" })).ok();
    first.sign_up("Ada");
    assert_eq!(last.get("/api/me").status, 401);
}

#[test]
fn no_password_or_token_reaches_the_disk_or_the_fullest_log() {
    let data = TempDir::new().unwrap();
    let server =
        Running::of(command(data.path()).args(["--bind", "127.0.0.1", "--port", "0"]).env("RUST_LOG", "trace"));
    let ada = server.caller().sign_up("Ada");
    let code = ada.open_room(json!({}));
    assert!(Guest::join(&ada, &code, "").is_in());
    ada.sign_in(PASSWORD, "a slip of the finger").assert_refused(401, "Wrong");
    ada.sign_up("Last");
    let log = server.kill();
    let files = std::fs::read_dir(data.path()).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let disk = files.flatten().collect::<Vec<u8>>();
    let (text, token) = (String::from_utf8_lossy(&disk), ada.token.unwrap());
    assert!(text.contains("$argon2id$") && log.contains("signed up"), "{log}");
    assert!(!disk.windows(32).any(|bytes| hex::encode(bytes) == token));
    for secret in [PASSWORD, "a slip of the finger", &token, &code] {
        assert!(!text.contains(secret) && !log.contains(secret), "{secret}");
    }
}

#[test]
fn guessing_a_password_and_signing_up_in_bulk_are_cut_short() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &["--password-rate", "40,1", "--sign-up-rate", "3,1"]);
    let ada = server.caller().sign_up("Ada");
    let refusal = (0..25).map(|_| ada.sign_in("ada", "just a guess")).find(|reply| reply.status != 401).unwrap();
    refusal.assert_refused(429, "that account's password");
    assert!(refusal.head.contains("retry-after: "));
    let refusal = (0..60).map(|n| ada.sign_in(&format!("Nobody {n}"), PASSWORD)).find(|reply| reply.status != 401);
    refusal.unwrap().assert_refused(429, "sign-ins from your address");
    let sign_up = |name: &str| ada.post("/api/accounts", json!({ "name": name, "password": PASSWORD })).status;
    assert_eq!(["Ada", "Ada", "Bo", "Ada", "Cy", "Di"].map(sign_up), [409, 409, 200, 409, 200, 429]);
    assert_eq!(ada.me()["name"], "Ada");
}

#[test]
fn a_name_that_only_looks_like_anothers_is_refused_before_any_password() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let anyone = server.caller();
    ["Bob Cole", "Bill"].into_iter().for_each(|name| _ = anyone.sign_up(name));
    for name in ["BobCole", "B ob Cole", "\u{412}ob Cole", "bob \u{441}\u{43e}le", "BiII"] {
        anyone.post("/api/names", json!({ "name": name })).assert_refused(409, "looks too like");
        anyone
            .post("/api/accounts", json!({ "name": name, "password": PASSWORD }))
            .assert_refused(409, "looks too like");
    }
    anyone.post("/api/names", json!({ "name": "BILL" })).assert_refused(409, "is taken");
    assert_eq!(anyone.post("/api/names", json!({ "name": " Bóbo " })).text("name"), "Bóbo");
}

#[test]
fn accounts_of_version_1_whose_names_look_alike_keep_working() {
    let data = TempDir::new().unwrap();
    let path = data.path().join("server.db");
    std::fs::write(&path, include_bytes!("../../../../tests/frozen/files/server-1.db")).unwrap();
    let db = rusqlite::Connection::open(&path).unwrap();
    db.execute_batch(
        "UPDATE accounts SET name = 'Jo Ann', name_key = 'jo ann' WHERE id = 1;
                      UPDATE accounts SET name = 'JoAnn', name_key = 'joann' WHERE id = 2",
    )
    .unwrap();
    drop(db);
    let server = Running::start(data.path(), &[]);
    for name in ["Jo Ann", "JoAnn"] {
        assert_eq!(server.caller().sign_in(name, PASSWORD).text("name"), name);
    }
    server.caller().post("/api/names", json!({ "name": "J oAnn" })).assert_refused(409, "looks too like");
}
