//! Slips that must cost nothing: an output on top of an input, an interrupted export, a reader that has gone.

use std::fs;
use std::process::Stdio;

use serde_json::Value;

use crate::harness::Sandbox;

const STAGE: &str = "1...\n.#..\n...e";
const ARENA: &str = "1....\n.#.#.\n....2";

#[test]
fn no_output_may_be_an_input_or_another_output() {
    let sandbox = Sandbox::new();
    let files = [
        ("s", "wait 1\nshot mine"),
        ("m.map", STAGE),
        ("c.toml", "maps = [\"m.map\"]"),
        ("out/mine.json", "wait 1\nshot mine"),
        ("out/final.png", STAGE),
        ("home/settings.toml", "scale = 2"),
        ("home/maps/cave.map", STAGE),
    ];
    files.iter().for_each(|(name, text)| sandbox.write(name, text));
    fs::hard_link(sandbox.path("s"), sandbox.path("twin")).unwrap();
    let mut slips = vec![
        "evidence --script s --trace s",
        "evidence --script s --trace out/../twin",
        "evidence --script s --out new --trace new/run.replay",
        "evidence --script s --out new/deep --trace ./new/../new/deep/mine.png",
        "evidence --script s --out new --trace new",
        "evidence --script out/mine.json --out out",
        "evidence --map out/final.png --out out",
        "evidence --campaign c.toml --trace m.map",
        "play --map m.map --trace m.map",
        "play --trace home/settings.toml",
        "play --map cave --trace home/maps/cave.map",
        "play --out new --trace new/outcome.json",
        "host --headless --bind 127.0.0.1 --port 0 --map out/final.png --out out",
    ];
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("new/run.replay", sandbox.path("link")).unwrap();
        slips.push("evidence --script s --out new --trace link");
    }
    for slip in slips {
        let run = sandbox.run(slip);
        assert!(run.status == Some(2) && run.stderr.contains("would write over"), "{slip}: {run:?}");
    }
    files.iter().for_each(|(name, text)| assert_eq!(sandbox.read(name), format!("{text}\n").as_bytes(), "{name}"));
    assert!(!sandbox.path("new").exists());
    sandbox.succeed("evidence --script s --out new --trace new/trace.jsonl");
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_export_leaves_no_file() {
    use crate::desktop::{PATIENCE, holds_within};

    let sandbox = Sandbox::new();
    sandbox.write("s", "wait 20000");
    sandbox.succeed("evidence --script s --out out");
    fs::create_dir(sandbox.path("clips")).unwrap();
    for signal in ["INT", "TERM", "KILL"] {
        let mut export =
            sandbox.command("replay out/run.replay --gif clips/a.gif --scale 6").stderr(Stdio::null()).spawn().unwrap();
        let open_files = || {
            fs::read_dir(format!("/proc/{}/fd", export.id())).unwrap().flatten().flat_map(|it| it.path().read_link())
        };
        assert!(
            holds_within(PATIENCE, || open_files().any(|path| path.parent().is_some_and(|it| it.ends_with("clips"))))
        );
        assert!(
            std::process::Command::new("sh")
                .args(["-c", &format!("kill -s {signal} {}", export.id())])
                .status()
                .unwrap()
                .success()
        );
        assert!(!export.wait().unwrap().success());
        assert_eq!(fs::read_dir(sandbox.path("clips")).unwrap().count(), 0, "{signal}");
    }
}

#[test]
fn with_nobody_to_read_standard_error_the_exit_status_stays() {
    let sandbox = Sandbox::new();
    sandbox.write("shut.map", "1#x\n###\n###");
    for (args, status) in
        [("check absent.map", 2), ("evidence --map absent.map", 2), ("--nonsense", 2), ("check shut.map", 0)]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        assert_eq!(
            sandbox.command(args).stdout(Stdio::null()).stderr(writer).status().unwrap().code(),
            Some(status),
            "{args}"
        );
    }
}

#[test]
fn a_random_campaign_is_picked_for_each_match_by_its_seed() {
    let sandbox = Sandbox::new();
    let ticks = |args: &str| {
        let summary = sandbox.succeed(&format!("simulate --campaign random --stage 5 --skill easy {args}")).stdout;
        serde_json::from_str::<Value>(&summary).unwrap()["ticks"].as_u64().unwrap()
    };
    assert_eq!(ticks("--matches 6"), (1..=6).map(|seed| ticks(&format!("--matches 1 --seed {seed}"))).sum::<u64>());
}

#[test]
fn an_arena_is_not_blamed_for_being_no_classic_map() {
    let sandbox = Sandbox::new();
    sandbox.write("good.map", ARENA);
    sandbox.write("bad.map", &ARENA.replace('#', "@").replacen('@', "#", 1));
    assert!(sandbox.succeed("simulate --map good.map --matches 1").stdout.contains("\"rounds\""));
    for args in ["check bad.map", "simulate --map bad.map --matches 1"] {
        assert_eq!(
            sandbox.run(args).stderr,
            "bad.map:2: a lone warp leads nowhere; add a second \"@\", or remove this one\n"
        );
    }
}

#[test]
fn check_warns_of_what_is_probably_not_meant_and_still_passes() {
    let sandbox = Sandbox::new();
    sandbox.write("shut.map", "name: Shut\n1.+..\n+++##\n...#e");
    sandbox.write("c.toml", "maps = [\"shut.map\"]");
    for (file, kind) in [("shut.map", "map"), ("c.toml", "campaign")] {
        let run = sandbox.succeed(&format!("check {file}"));
        assert_eq!(run.stdout, format!("{file}: a valid {kind}\n"));
        let lines: Vec<&str> = run.stderr.lines().map(|line| line.split(';').next().unwrap()).collect();
        let expected = [
            "shut.map:2: warning: start 1 cannot survive its first bomb",
            "shut.map:4: warning: the Slime at tile 5 cannot be reached from start 1",
        ];
        assert_eq!(lines, expected);
    }
}

#[test]
fn a_replay_that_cannot_be_read_names_the_real_cause_and_one_in_utf_16_can_be() {
    let (sandbox, replay) = (Sandbox::new(), include_str!("frozen/yard.replay"));
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let cases: [(Vec<u8>, &str); 7] = [
        (Vec::new(), "is empty"),
        (replay[..200].into(), "cut off"),
        (replay.replacen("\"setup\":", "\"setup\";", 1).into(), "first line is damaged"),
        (replay.replacen('{', "{\n", 1).into(), "spread"),
        (vec![0x1f, 0x8b, 8, 0], "unpack"),
        (utf16(replay), "UTF-16"),
        (ARENA.into(), "not a Powderkeg replay"),
    ];
    for (bytes, words) in cases {
        fs::write(sandbox.path("a.replay"), bytes).unwrap();
        let run = sandbox.run("replay a.replay --verify");
        assert!(run.status == Some(2) && run.stderr.contains(words), "{words}: {run:?}");
    }
    fs::write(sandbox.path("a.replay"), utf16(&format!("\u{feff}{}", replay.replace('\n', "\r\n")))).unwrap();
    assert!(sandbox.succeed("replay a.replay --verify").stdout.contains("verified"));
}
