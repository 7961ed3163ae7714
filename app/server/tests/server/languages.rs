//! What the server gives to those who read another language.

use powderkeg_profile::{Prospect, WARES};
use powderkeg_sim::content::{Curse, Goal};
use powderkeg_words::{Text, text};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::harness::Running;

#[test]
fn a_refusal_has_its_cause_beside_its_english() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let read = |body: &str| serde_json::from_str::<Value>(body).unwrap();
    let refusal = read(&server.caller().post("/api/names", json!({ "name": "--" })).body);
    assert_eq!(refusal["error"], "A name has 1 to 40 characters, with a letter or a digit");
    assert_eq!(refusal["cause"], json!(text!("refusal-name-length", most = 40)));
    assert_eq!(read(&server.caller().get("/api/nothing").body), json!({ "error": "The server has no such route" }));
}

#[test]
fn a_controller_is_served_the_lines_that_a_room_can_send_it() {
    let data = TempDir::new().unwrap();
    let server = Running::start(data.path(), &[]);
    let served = |query: &str| server.caller().get(&format!("/pad/lines?{query}")).ok();
    assert_eq!(["tlh,vi-VN,en", "tlh", ""].map(|query| served(query)["language"].clone()), ["vi", "en", "en"]);
    let lines = &served("en")["lines"];
    assert_eq!(lines["pad-coins"], json!(["Coins ", { "argument": "coins" }]));
    assert_eq!(lines["pad-place"][0]["forms"]["one"][4], " point");

    let mut texts: Vec<Text> = WARES.iter().map(|ware| Prospect { ware, short: 1 }.words()).collect();
    texts.extend([Goal::Crown, Goal::Ball].iter().flat_map(|goal| [goal.name().into(), goal.help().into()]));
    texts.extend(Curse::ALL.iter().flat_map(|curse| [curse.name().into(), curse.help().into()]));
    texts.push(powderkeg_net::person_name("Phone (2)"));
    while let Some(text) = texts.pop() {
        if let Text::Line(id, arguments) = text {
            assert!(lines[&*id].is_array(), "{id}");
            texts.extend(arguments.into_iter().map(|(_, value)| value));
        }
    }
}
