//! The daily challenge's boards.

use std::time::SystemTime;

use powderkeg_sim::daily::{Day, RUN_TICKS, Run};
use powderkeg_sim::{Bots, Input, Inputs, Match, Seat, Skill};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Caller, PASSWORD, Running, command};

fn today() -> Day {
    Day::from_unix_seconds(SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs())
}

fn idle_run(day: Day) -> Run {
    Run::new(day, vec![Input::default(); RUN_TICKS]).unwrap()
}

/// A bot's run, and the score that it saw as it played.
fn played_run(day: Day) -> (Run, u32) {
    let (mut game, mut bot) = (Match::new(day.setup()).unwrap(), Bots::standing_in(Seat(0), Skill::Hard));
    let play_tick = |_| {
        let mut inputs = Inputs::default();
        bot.play(&game, &mut inputs);
        game.step(&inputs);
        inputs[0]
    };
    let run = Run::new(day, (0..RUN_TICKS).map(play_tick).collect()).unwrap();
    (run, game.standing().score)
}

fn send(caller: &Caller, run: &Run) -> Value {
    caller.post("/api/daily", json!({ "run": run.code(), "score": 999_999 })).ok()
}

#[test]
fn a_board_has_each_accounts_best_score_as_the_server_has_played_it() {
    let (data, day) = (TempDir::new().unwrap(), today());
    let server = Running::start(data.path(), &[]);
    let [ada, bo, cy] = ["Ada", "Bob", "Cyd"].map(|name| server.caller().sign_up(name));
    let ((good, score), idle) = (played_run(day), idle_run(day));
    let least = idle.play().score;
    assert!(score > least);

    assert_eq!(send(&cy, &idle)["you"], json!({ "place": 1, "name": "Cyd", "score": least }));
    send(&ada, &idle);
    assert_eq!(send(&ada, &good)["score"], score);
    let worse = send(&ada, &idle);
    assert_eq!([&worse["score"], &worse["you"]["score"]], [least, score]);
    let link = format!("https://club.example/#run={}", good.code());
    assert_eq!(bo.post("/api/daily", json!({ "run": link })).ok()["you"]["place"], 1);
    drop(server);

    let server = Running::start(data.path(), &[]);
    let [ada, cy] = [ada, cy].map(|it| Caller { server: server.address, ..it });
    let path = format!("/api/daily/{day}");
    let places =
        |board: Value| Value::from_iter(board["players"].as_array().unwrap().iter().map(|it| it["place"].clone()));
    let board = server.caller().get(&path).ok();
    assert_eq!((&board["day"], &board["you"]), (&json!(day), &Value::Null));
    assert_eq!(places(board), json!([1, 1, 3]));
    assert_eq!(cy.get(&path).ok()["you"]["place"], 3);
    assert_eq!(places(cy.get(&format!("/api/daily/{}", day.plus(-1))).ok()), json!([]));
    assert!(cy.get("/api/daily/yesterday").text("day").parse::<Day>().unwrap() < today());
    let latest: Day = cy.get("/api/daily").text("day").parse().unwrap();
    assert!((day..=today()).contains(&latest));

    assert!(command(data.path()).args(["ban", "Bob"]).status().unwrap().success());
    assert_eq!(cy.get(&path).ok()["you"]["place"], 2);
    ada.delete("/api/me", json!({ "password": PASSWORD })).ok();
    assert_eq!(cy.get(&path).ok()["players"], json!([{ "place": 1, "name": "Cyd", "score": least }]));
}

#[test]
fn a_board_refuses_strangers_bad_links_other_days_and_floods() {
    let (data, day) = (TempDir::new().unwrap(), today());
    let server = Running::start(data.path(), &["--run-rate", "4,1"]);
    let (ada, code) = (server.caller().sign_up("Ada"), idle_run(day).code());
    let post = |caller: &Caller, run: &str| caller.post("/api/daily", json!({ "run": run }));
    post(&server.caller(), &code).assert_refused(401, "Sign in");
    post(&ada.with_token("wrong"), &code).assert_refused(401, "not signed in");
    post(&ada, &"a".repeat(40_000)).assert_refused(413, "32 KiB at most");
    post(&ada, &code[..code.len() - 3]).assert_refused(400, "cut short");
    post(&ada, &code.replacen("v1", "v99", 1)).assert_refused(400, "newer version");
    post(&ada, &idle_run(day.plus(-2)).code()).assert_refused(400, "has closed");
    post(&ada, &idle_run(day.plus(2)).code()).assert_refused(400, "it is only");
    post(&ada, &code).assert_refused(429, "Too many daily runs");
    ada.get("/api/daily/tomorrow").assert_refused(400, "YYYY-MM-DD");
    assert_eq!(ada.get(&format!("/api/daily/{day}")).ok()["players"], json!([]));
}
