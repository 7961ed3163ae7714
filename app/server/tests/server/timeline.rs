//! `--timeline`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::{Guest, Running, command, play};

#[cfg(unix)]
#[test]
fn a_room_has_a_track_with_its_ticks_and_their_parts() {
    let data = TempDir::new().unwrap();
    let path = data.path().join("timeline.json");
    let server = Running::start(data.path(), &["--timeline", path.to_str().unwrap(), "--drain-seconds", "0"]);
    let code = server.caller().open_room(json!({ "players": 1, "bots": 1 }));
    let mut guest = Guest::join(&server.caller(), &code, "Ada");
    play(&mut [&mut guest], |_| fs::read_to_string(&path).unwrap().contains("bot 2"));
    assert!(server.stop().0.success());

    let events: Vec<Value> = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
    let is_room = |event: &&Value| event["args"]["name"].as_str().is_some_and(|name| name.starts_with("room "));
    let track = &events.iter().find(is_room).expect("the room has a track")["tid"];
    let count = |name: &str| events.iter().filter(|event| event["tid"] == *track && event["name"] == name).count();
    assert!(count("tick") > 0 && count("record") >= count("tick") && count("move players") > 0);
    assert_eq!([count("bots"), count("rules")], [count("tick"); 2]);
}

#[test]
fn a_timeline_never_takes_the_place_of_the_servers_own_files() {
    let data = TempDir::new().unwrap();
    for (name, words) in
        [("server.db", "would write over"), ("server.db-wal", "would write over"), ("a/b", "cannot write")]
    {
        let path = data.path().join(name);
        let mut command = command(data.path());
        let output = command.args(["--bind", "127.0.0.1", "--port", "0", "--timeline"]).arg(&path).output().unwrap();
        assert!(!output.status.success() && String::from_utf8_lossy(&output.stderr).contains(words), "{output:?}");
        assert!(!path.exists(), "{name}");
    }
}
