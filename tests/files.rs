//! Maps and scripts as people save them, and all that can be wrong with them.

use std::fs;

use powderkeg_evidence::script::Script;
use powderkeg_sim::setup::{MapSource, Rules};
use powderkeg_sim::{Inputs, Match, Setup, text};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use crate::harness::Sandbox;

const MAP: &str = include_str!("fuzz/seeds/map/cellar.map");
const SCRIPT: &str = include_str!("fuzz/seeds/script/tour.script");

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

fn ways_to_save(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let marked = format!("\u{feff}{text}");
    vec![
        ("CRLF", text.replace('\n', "\r\n").into()),
        ("CR", text.replace('\n', "\r").into()),
        ("BOM", marked.clone().into()),
        ("UTF-16 LE with BOM", utf16(&marked.replace('\n', "\r\n"), u16::to_le_bytes)),
        ("UTF-16 BE with BOM", utf16(&marked, u16::to_be_bytes)),
        ("Windows-1252", text.replace(' ', "\u{a0}").chars().map(|letter| u8::try_from(letter).unwrap()).collect()),
        ("upper case", text.to_uppercase().replace("CAFÉ", "café").into()),
        ("blank lines", text.replace('\n', "\n\n \n").into()),
        ("indented", format!("  {}", text.replace('\n', "\n\t  ")).into()),
        ("trailing spaces", text.replace('\n', " \t\u{a0}\n").into()),
        ("tabs", text.replace(' ', "\t").into()),
        ("no-break spaces", text.replace(' ', "\u{a0}").into()),
        ("zero-width spaces", text.replace('e', "\u{200b}e\u{200d}").replace('\n', "\u{feff}\n").into()),
        ("no final newline", text.trim_end().into()),
    ]
}

/// Plays the two files, under paths with spaces, and returns the outcome.
#[track_caller]
fn outcome(way: &str, map: &[u8], script: &[u8], shot: &str) -> Vec<u8> {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("my map.map"), map).unwrap();
    fs::write(sandbox.path("мой script.txt"), script).unwrap();
    let files = ["--map", "my map.map", "--script", "мой script.txt"];
    let output = sandbox.command("evidence --out out").args(files).output().unwrap();
    assert!(output.status.success(), "{way}: {}", String::from_utf8_lossy(&output.stderr));
    assert!(sandbox.path(&format!("out/{shot}.png")).exists(), "{way}");
    sandbox.read("out/outcome.json")
}

#[test]
fn every_way_of_saving_gives_the_same_game() {
    let clean = outcome("clean", MAP.as_bytes(), SCRIPT.as_bytes(), "café");
    for ((way, map), (_, script)) in ways_to_save(MAP).into_iter().zip(ways_to_save(SCRIPT)) {
        assert!(outcome(way, &map, &script, "café") == clean, "{way}");
    }
    for name in ["地下室", "Подвал", "زیر\u{200c}زمین", "💣"] {
        let (map, script) = (MAP.replace("Café", name), SCRIPT.replace("café", name));
        assert!(
            outcome(name, &utf16(&format!("\u{feff}{map}"), u16::to_le_bytes), script.as_bytes(), name) == clean,
            "{name}"
        );
    }
}

#[test]
fn a_name_in_an_old_encoding_is_read_as_it_was_meant_and_one_bad_byte_spoils_no_other() {
    let name = |bytes: &[u8]| {
        let text = text::decode(&[bytes, b"\n1..\n...\n..e\n"].concat()).unwrap().text;
        powderkeg_sim::map::Sheet::read(&text).unwrap().key("name").unwrap().to_owned()
    };
    let cases: [(&[u8], &str); 6] = [
        (b"name: \xcf\xe5\xf9\xe5\xf0\xe0", "Пещера"),
        (b"name: Caf\xe9", "Café"),
        (b"name: H\xf6hle der B\xe4ren", "Höhle der Bären"),
        (b"name: \x93The Pit\x94", "“The Pit”"),
        (b"name: \x92\x6e\x89\xba\x82\xcc\x93\xb4\x8c\x41", "地下の洞窟"),
        (b"\xef\xbb\xbf; \xff\nname: Caf\xc3\xa9", "Café"),
    ];
    cases.into_iter().for_each(|(bytes, meant)| assert_eq!(name(bytes), meant));
    let sandbox = Sandbox::new();
    fs::write(sandbox.path("a.map"), [cases[5].0, b"\n1..\n...\n..e\n"].concat()).unwrap();
    assert!(sandbox.succeed("check a.map").stderr.starts_with("a.map:1: warning: a letter here"));
}

/// What `check` prints for one file, which it must refuse.
#[track_caller]
fn refusal(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let sandbox = Sandbox::new();
    fs::write(sandbox.path(name), bytes).unwrap();
    let run = sandbox.run(&format!("check {name}"));
    assert!(run.status == Some(2) && run.stdout.is_empty(), "{run:?}");
    run.stderr
}

#[track_caller]
fn assert_one_fault(name: &str, text: &str, line: usize, words: &str) {
    let said = refusal(name, text);
    assert!(said.starts_with(&format!("{name}:{line}: ")) && said.contains(words), "wanted {words}: {said}");
    assert_eq!(said.lines().count(), 1, "{said}");
}

#[test]
fn a_fault_in_a_map_names_its_line_and_its_mend() {
    for (text, line, words) in [
        ("1.x\n..\n...", 2, "row has 2 tiles, the first has 3"),
        ("1.x\r\n\r\n.|.\r...", 3, "did you mean \"#\""),
        ("livs: 2\n1.x\n...\n...", 1, "did you mean \"lives\""),
        ("lives = 2\n1.x\n...\n...", 1, "needs a colon"),
        ("lives: 0\n1.x\n...\n...", 1, "from 1 to 99"),
        ("lives: 2\nLives: 3\n1.x\n...\n...", 2, "set twice"),
        ("theme: medow\n1.x\n...\n...", 1, "did you mean \"meadow\""),
        ("..x\n...\n...", 1, "start 1 is missing"),
        ("1.x\n...\n..3", 3, "start 2 is missing"),
        ("1.x\n...\n..1", 3, "also on line 1"),
        ("\n1..\n...\n...", 2, "nothing to win by"),
        ("1x\n..", 1, "3 to 63"),
        ("", 1, "no grid"),
        ("1.x\n...\n..\0.....", 3, "not plain text"),
    ] {
        assert_one_fault("a.map", text, line, words);
    }
}

#[test]
fn a_fault_in_a_script_names_its_line_and_its_mend() {
    for (text, words) in [
        ("bmob", "did you mean \"bomb\""),
        ("hold rihgt", "did you mean \"right\""),
        ("move 3", "move DIR N"),
        ("wait -1", "a whole number from 0"),
        ("p9 bomb", "from 1 to 8"),
        ("expect score == 1", "unknown operator"),
        ("expect score = [1,", "neither JSON nor one word"),
        ("shot ../up", "is a path"),
        ("shot C:\\up", "is a path"),
        ("shot Final", "the run's own file"),
        ("shot été", "the one on line 1"),
        ("shot ÉTÉ", "the one on line 1"),
    ] {
        assert_one_fault("a.script", &format!("shot été\n{text}"), 2, words);
    }
}

#[test]
fn each_limit_admits_its_value_and_refuses_one_more() {
    fn grid(width: usize, height: usize, monsters: usize) -> String {
        let tiles = format!("1x{}{}", "e".repeat(monsters), ".".repeat(width * height - 2 - monsters));
        (0..height).map(|y| format!("{}\n", &tiles[y * width..][..width])).collect()
    }
    fn padded(text: &str, bytes: usize) -> String {
        text.to_owned() + &"\n".repeat(bytes - text.len())
    }
    type Make = fn(usize) -> String;
    let limits: [(&str, Make, usize, usize, &str); 9] = [
        ("a.map", |n| grid(n, 3, 0), 63, 1, "3 to 63"),
        ("a.map", |n| grid(3, n, 0), 63, 64, "3 to 63"),
        ("a.map", |n| grid(63, 63, n), 500, 8, "keep it to 500"),
        ("a.map", |n| padded(MAP, n), 64 << 10, 1, "64 KiB"),
        ("a.map", |n| format!("name:{}\n{}", "é".repeat(n - 5), grid(3, 3, 0)), 10_000, 1, "keep it to 10000"),
        ("a.script", |n| padded(SCRIPT, n), 4 << 20, 1, "4 MiB"),
        ("a.script", |n| format!("bomb ;{}", "-".repeat(n - 6)), 10_000, 1, "keep it to 10000"),
        ("a.script", |n| (0..n).map(|shot| format!("shot {shot}\n")).collect(), 10_000, 10_001, "10000 shots"),
        ("a.script", |n| format!("wait 1\nwait {}", n - 1), 5_184_000, 2, "a day"),
    ];
    for (name, make, most, line, words) in limits {
        let sandbox = Sandbox::new();
        fs::write(sandbox.path(name), make(most)).unwrap();
        sandbox.succeed(&format!("check {name}"));
        assert_one_fault(name, &make(most + 1), line, words);
    }
}

#[test]
fn a_map_that_comes_from_no_file_has_the_same_size_limit() {
    let error = start(MAP.to_owned() + &"\n".repeat(64 << 10)).unwrap_err();
    assert!(error.contains("64 KiB"), "{error}");
}

#[test]
fn a_flood_of_faults_is_cut_short() {
    for name in ["a.map", "a.script"] {
        let said = refusal(name, "oops: 1\n".repeat(5000));
        assert_eq!(said.lines().count(), 101, "{name}");
        assert!(said.lines().last().unwrap().contains("more than 100 faults"), "{said}");
    }
}

#[test]
#[cfg(unix)]
fn an_endless_file_is_refused() {
    for args in ["check", "evidence --map", "evidence --script"] {
        let run = Sandbox::new().run(&format!("{args} /dev/zero"));
        assert!(run.status == Some(2) && run.stderr.starts_with("/dev/zero:1: too large"), "{run:?}");
    }
}

#[test]
fn check_lists_every_fault_of_every_file_and_tells_kinds_by_content() {
    let sandbox = Sandbox::new();
    sandbox.write("bad.MAP", "livs: 2\n1.x\n.|.\n..");
    sandbox.write("bad.txt", "bmob\nwait 1\nwait");
    sandbox.write("cellar.txt", MAP);
    sandbox.write("tour", SCRIPT);
    let run = sandbox.run("check bad.MAP cellar.txt absent.map bad.txt tour");
    let places: Vec<&str> = run.stderr.lines().map(|line| line.split_once(": ").unwrap().0).collect();
    assert_eq!(places, ["bad.MAP:1", "bad.MAP:3", "bad.MAP:4", "absent.map", "bad.txt:1", "bad.txt:3"]);
    assert_eq!(run.stdout, "cellar.txt: a valid map\ntour: a valid script\n");
    assert_eq!(run.status, Some(2));
}

fn start(text: String) -> Result<Match, String> {
    let mut setup = Setup::classic(1);
    setup.rules = Rules::Classic { map: Some(MapSource { origin: "a.map".to_owned(), text }), skipped_levels: 0 };
    Match::new(setup).map_err(|error| error.to_string())
}

/// Noise, or the sample saved in some way and then damaged in a few places.
fn hostile(sample: &'static str) -> impl Strategy<Value = Vec<u8>> {
    let byte = prop_oneof![any::<u8>(), prop::sample::select(sample.as_bytes())];
    let edits = prop::collection::vec((any::<Index>(), 0..3_usize, prop::collection::vec(byte, 0..3)), 1..5);
    let damaged = (prop::sample::select(ways_to_save(sample)), edits).prop_map(|((_, mut bytes), edits)| {
        for (place, cut, added) in edits {
            let at = place.index(bytes.len() - cut);
            bytes.splice(at..at + cut, added);
        }
        bytes
    });
    prop_oneof![1 => prop::collection::vec(any::<u8>(), 0..200), 4 => damaged]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 2000,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_bytes_are_a_map_that_plays_or_are_refused_by_line(bytes in hostile(MAP)) {
        match text::decode(&bytes).map(|it| it.made_plain().text).map_err(|faults| faults.in_file("a.map").to_string()).and_then(start) {
            Ok(mut game) => (0..30).for_each(|_| game.step(&Inputs::default())),
            Err(said) => prop_assert!(said.lines().all(|line| line.starts_with("a.map:")), "{said}"),
        }
    }

    #[test]
    fn any_bytes_are_a_script_or_are_refused_in_printable_words(bytes in hostile(SCRIPT)) {
        if let Err(faults) = text::decode(&bytes).and_then(|it| Script::parse(&it.made_plain().text, 1)) {
            prop_assert!(faults.0.iter().all(|fault| !fault.message.to_string().contains(char::is_control)), "{faults:?}");
        }
    }
}

#[test]
fn a_guessed_encoding_is_named_and_utf_16_with_no_mark_is_refused_with_the_mend() {
    let (sandbox, grid) = (Sandbox::new(), "\n1..\n...\n..e\n");
    fs::write(sandbox.path("a.map"), [b"; \xff\nname: Caf\xc3\xa9", grid.as_bytes()].concat()).unwrap();
    for command in ["check a.map", "evidence --map a.map --out out"] {
        let warnings = sandbox.succeed(command).stderr;
        assert_eq!(warnings.matches("a.map:1: warning: it is not UTF-8, so it is read as windows-125").count(), 1);
    }
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        fs::write(sandbox.path("a.map"), utf16(grid, order)).unwrap();
        let run = sandbox.run("check a.map");
        assert!(
            run.status == Some(2) && run.stderr.contains("UTF-16 with no byte order mark; save it as UTF-8"),
            "{run:?}"
        );
    }
}
