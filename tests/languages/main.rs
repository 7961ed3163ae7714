//! The language files, and every screen in every language.
//!
//! `POWDERKEG_LANGUAGE=de` checks one translation alone, and `POWDERKEG_SHOTS=FOLDER` saves a picture of each screen.

#[path = "../controls/desk.rs"]
#[expect(dead_code, reason = "the tests of the controls use the rest")]
mod desk;
mod families;
mod files;
#[path = "../controls/learner.rs"]
mod learner;
#[path = "../controls/lesson_moves.rs"]
mod lesson_moves;
#[path = "../../sim/session/tests/session/machine.rs"]
#[expect(dead_code, reason = "the session's tests use the rest")]
mod machine;
mod matches;
mod menus;
mod online;
#[path = "../../sim/session/tests/session/party.rs"]
#[expect(dead_code, reason = "the session's tests use the rest")]
mod party;
mod proofreader;
mod rare_lines;
mod screens;
mod source;

use std::collections::BTreeSet;

use powderkeg_words::Language;

/// The translations to check.
fn translations() -> Vec<Language> {
    match std::env::var("POWDERKEG_LANGUAGE") {
        Ok(tag) if tag == "en" => Vec::new(),
        Ok(tag) => vec![Language::for_tag(&tag).expect("POWDERKEG_LANGUAGE names a language")],
        Err(_) => Language::all().skip(1).collect(),
    }
}

/// Whether the run checks English too, and looks for English that is left in the code.
fn is_english_checked() -> bool {
    std::env::var("POWDERKEG_LANGUAGE").ok().is_none_or(|tag| tag == "en")
}

/// Fails if there are any faults, with each on a line.
#[track_caller]
fn report(faults: impl IntoIterator<Item = String>) {
    let faults: Vec<String> = faults.into_iter().collect::<BTreeSet<String>>().into_iter().collect();
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}
