//! `--language`, and what the system's language does and does not change.

use crate::harness::{Run, Sandbox};

/// The picture of the settings, and the outcome, of a script that is run with these options on a system in `locale`.
fn evidence(sandbox: &Sandbox, options: &str, locale: &str) -> (Vec<u8>, String) {
    sandbox.write("menus.script", "menu\nchoose Settings\nexpect screen = settings\nshot settings");
    let mut command = sandbox.command(&format!("evidence --script menus.script --size 384x224 --out out {options}"));
    let run = Run::of(command.env("LANGUAGE", locale));
    assert_eq!(run.status, Some(0), "{}", run.stderr);
    (sandbox.read("out/settings.png"), run.stdout)
}

#[test]
fn evidence_is_in_english_unless_a_language_is_named_and_its_json_always_is() {
    let sandbox = Sandbox::new();
    let english = evidence(&sandbox, "", "en");
    assert!(evidence(&sandbox, "", "ko_KR.UTF-8") == english && evidence(&sandbox, "--language EN", "de") == english);
    for named in ["ko", "made-up"] {
        let (picture, outcome) = evidence(&sandbox, &format!("--language {named}"), "en");
        assert!(picture != english.0, "{named}");
        assert_eq!(outcome, english.1);
    }
    assert!(!sandbox.path("home").exists());
}

#[test]
fn a_translators_file_needs_no_build_and_what_it_lacks_is_in_english() {
    let sandbox = Sandbox::new();
    let english = evidence(&sandbox, "", "en");
    sandbox.write("nl.ftl", "language-name = English\nplay = Spelen");
    assert!(evidence(&sandbox, "--language nl.ftl", "en") == english);
    sandbox.write("nl.ftl", "language-name = English\nsettings-music = Muziek");
    assert!(evidence(&sandbox, "--language nl.ftl", "en").0 != english.0);
}

#[test]
fn a_language_that_cannot_be_used_is_refused_with_its_cause() {
    let sandbox = Sandbox::new();
    sandbox.write("nl.ftl", "play = Spelen\n\nback Terug");
    sandbox.write("fy.ftl", "play = Spylje");
    for (args, cause) in [
        ("play --language tlh", "use one of en, de, es, fr, ja, ko, pt-BR, ru, vi, zh-Hans"),
        ("evidence --language nl.ftl", "nl.ftl:3: "),
        ("play --language nl.ftl", "nl.ftl:3: "),
        ("edit --language gone.ftl", "gone.ftl"),
        ("play --language fy.ftl --trace fy.ftl", "would write over --language"),
        ("evidence --language fy.ftl --trace fy.ftl", "would write over --language"),
        ("host --headless --language de", "cannot be used with"),
        ("replay any.replay --gif any.gif --language de", "cannot be used with"),
    ] {
        let run = sandbox.run(args);
        assert!(run.status == Some(2) && run.stderr.contains(cause), "{args}: {run:?}");
    }
}
