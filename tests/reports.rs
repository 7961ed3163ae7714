//! `junit.xml`, `report.html`, and a folder of scripts as one run.

use serde_json::json;

use crate::harness::{Run, Sandbox};

const RUN: &str = "evidence --script suite --out out --size 384x224";

fn with_suite() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("suite/a.map", "1..\n.#.\n..x");
    let bad = "options --map a.map\nshot one\nwait 2\nexpect tick = 3\ngoto 1 1\nshot two\nclose\nexpect tick = 2";
    sandbox.write("suite/bad.script", bad);
    sandbox.write("suite/good.script", "# Time passes.\noptions --map a.map\ngoto 1 0\nuntil tick = 30");
    sandbox.write("suite/.hidden.script", "nonsense");
    sandbox.write("suite/deeper/nested.script", "nonsense");
    sandbox
}

fn text(sandbox: &Sandbox, name: &str) -> String {
    String::from_utf8(sandbox.read(name)).unwrap()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| rest.split_once(part).unwrap_or_else(|| panic!("no {part} in {text}")).1);
}

#[test]
fn each_script_of_a_folder_gets_a_folder_and_one_failure_stops_no_other() {
    let sandbox = with_suite();
    let run = sandbox.run(RUN);
    assert!(run.status == Some(1) && run.stderr.contains("bad.script:4: expect tick = 3: got 2"), "{run:?}");
    let outcome = sandbox.json("out/outcome.json");
    assert_eq!(outcome["failed_scripts"], json!(["bad.script"]));
    assert_eq!((&outcome["checks_passed"], &outcome["checks_failed"]), (&json!(1), &json!(2)));
    assert_eq!(outcome["scripts"]["good.script"], sandbox.json("out/good/outcome.json"));
    assert_eq!(sandbox.json("out/bad/two.json")["tick"], 2);
    sandbox.succeed("replay out/good/run.replay --verify");
}

#[test]
fn junit_has_a_case_for_each_check() {
    let sandbox = with_suite();
    sandbox.run(RUN);
    let parts = [
        r#"<testsuites name="powderkeg evidence" tests="4" failures="2" errors="0" skipped="1">"#,
        r#"<testsuite name="bad.script" tests="3""#,
        r#"<testcase name="line 4: expect tick = 3""#,
        r#"<failure message="got 2">"#,
        r#"<testcase name="line 5: goto 1 1""#,
        r#"<testcase name="line 8: expect tick = 2""#,
        "<skipped/>",
        r#"<testcase name="line 4: until tick = 30" classname="good.script" file="good.script" line="4"/>"#,
    ];
    assert_in_order(&text(&sandbox, "out/junit.xml"), &parts);
}

#[test]
fn the_page_holds_the_checks_the_shots_in_order_and_a_picture_of_each_failure() {
    let sandbox = with_suite();
    sandbox.run(RUN);
    let page = text(&sandbox, "out/report.html");
    let checks = ["<title>Failed", "expect tick = 3", ">= 3<", ">2<", "When line 4 failed", "When line 5 failed"];
    assert_in_order(&page, &checks);
    assert_in_order(&page, &["one, frame 0", "two, frame 2", "final, frame 2", "expect_failed", "Time passes."]);
    assert_eq!((page.matches("src=\"data:image/png;base64,iVBOR").count(), page.matches("src=").count()), (6, 6));
}

#[test]
fn the_same_run_from_another_folder_gives_the_same_bytes() {
    let (here, there) = (with_suite(), with_suite());
    here.run(RUN);
    Run::of(there.command("evidence --out elsewhere --size 384x224 --script").arg(there.path("suite")));
    for name in ["junit.xml", "report.html", "outcome.json", "bad/run.replay", "bad/two.png"] {
        assert!(here.read(&format!("out/{name}")) == there.read(&format!("elsewhere/{name}")), "{name}");
    }
}

#[test]
fn a_scripts_text_stays_text() {
    let sandbox = Sandbox::new();
    let name = if cfg!(unix) { "<script>\"]]>&\u{1}" } else { "a&b" };
    let script = "# <script>alert(1)</script> ]]> \u{1b}[0m \u{ffff}
        shot a&amp; ' onload='b
        expect state = \"</code><script>]]>\\u0000\\uffff\"
        expect <script>]]>\u{7} = 1
        expect state = @a&amp; ' onload='b
        choose <script>]]>\u{8}";
    sandbox.write(&format!("suite/{name}.script"), script);
    sandbox.write("suite/plain.script", "wait 1");
    let run = sandbox.run(RUN);
    assert_eq!(run.status, Some(1), "{run:?}");
    for file in ["out/junit.xml", "out/report.html"] {
        let text = text(&sandbox, file);
        assert!(text.contains("&lt;script&gt;]]&gt;") && text.contains("a&amp;amp;"), "{file}");
        assert!(!text.contains("<script") && !text.contains("]]>"), "{file}");
        assert!(!text.contains(|it: char| it == '\u{ffff}' || (it.is_control() && !"\r\n".contains(it))), "{file}");
    }
}

#[test]
fn a_page_holds_a_hundred_pictures_of_failures_and_every_check() {
    let sandbox = Sandbox::new();
    sandbox.write("suite/a.script", &"expect tick = 1\n".repeat(103));
    assert_eq!(sandbox.run(RUN).status, Some(1));
    assert_eq!(text(&sandbox, "out/report.html").matches("<img alt=\"When line").count(), 100);
    assert_eq!(text(&sandbox, "out/junit.xml").matches("<failure ").count(), 103);
}

#[test]
fn a_folder_that_is_empty_too_full_or_faulty_is_refused_before_anything_is_written() {
    let crowd: Vec<String> = (0..1001).map(|number| format!("{number}.script")).collect();
    let faults = [
        (vec!["notes.txt"], "wait 1", "it has 0 .script files"),
        (crowd.iter().map(String::as_str).collect(), "wait 1", "it has 1001 .script files"),
        (vec!["junit.xml.script"], "wait 1", "its folder's name in --out is taken"),
        (vec!["a.script", "b.script"], "jump", "b.script:1: unknown command"),
    ];
    for (names, script, message) in faults {
        let sandbox = Sandbox::new();
        names.iter().for_each(|name| sandbox.write(&format!("suite/{name}"), script));
        let run = sandbox.run(RUN);
        assert!(run.status == Some(2) && run.stderr.contains(message) && !sandbox.path("out").exists(), "{run:?}");
    }
}
