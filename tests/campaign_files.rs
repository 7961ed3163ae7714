//! Campaigns that players write.

use std::fs;

use powderkeg_evidence::replay::read_tape;
use powderkeg_session::Playhead;
use serde_json::json;

use crate::harness::{Sandbox, check};

const STAGE: &str = "#######\n#1...e#\n#######";

fn with_maps(campaign: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("pack/one.map", STAGE);
    sandbox.write("pack/maps/two.map", STAGE);
    sandbox.write("pack/c.toml", campaign);
    sandbox
}

#[track_caller]
fn assert_faults(sandbox: &Sandbox, expected: &[&str]) {
    let run = sandbox.run("check pack/c.toml");
    assert_eq!(run.status, Some(2), "{run:?}");
    let faults = run.stderr.replace('\\', "/");
    assert_eq!(faults.lines().count(), expected.len(), "{faults}");
    assert!(faults.lines().zip(expected).all(|(fault, start)| fault.starts_with(start)), "{faults}");
}

#[test]
fn a_campaign_of_files_and_inline_maps_is_played_and_replays_without_them() {
    let sandbox = with_maps(&format!("name = \"The Caves\"\nmaps = [\"one.map\", '''\n{STAGE}\n''']"));
    sandbox.write("idle.script", "wait 5");
    sandbox.succeed("evidence --mode campaign --campaign pack/c.toml --script idle.script --out out");
    fs::remove_dir_all(sandbox.path("pack")).unwrap();
    sandbox.succeed("replay out/run.replay --verify");
}

#[test]
fn a_campaign_is_read_however_it_was_typed_and_saved() {
    let typed = [
        "NAME = “King’s Road”\r\nStages = [‘one.map’, “maps\\two.map”] ; easy",
        "name = \"The “Deep” \\\"End\\\"\" # it's hard\nmaps = [\"maps\\\\two.map\", 'maps\\two.map',]",
        "maps = [“““\n#####\n#1.e#\n#####\n”””, \"#####\\n#1.e#\\n#####\"]",
        "maps = \"one.map”",
    ];
    let sandbox = with_maps("");
    for text in typed {
        let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        fs::write(sandbox.path("pack/c.CAMPAIGN"), format!("\u{feff}{text}")).unwrap();
        fs::write(sandbox.path("pack/c.txt"), wide).unwrap();
        assert_eq!(sandbox.succeed("check pack/c.CAMPAIGN pack/c.txt").stdout.matches("a valid campaign").count(), 2);
    }
}

#[test]
fn every_fault_is_listed_at_once_with_its_file_and_line() {
    let sandbox =
        with_maps("nmae = \"Caves\"\nmaps = [\n\"gone.map\",\n7,\n\"one.map\",\n'''\n#1.e#\n#...\n#####\n''',\n]");
    sandbox.write("pack/one.map", "#####\n#1..#\n#####");
    let expected = [
        "pack/c.toml:1: unknown key \"nmae\"; did you mean \"name\"?",
        "pack/c.toml:3: there is no map file \"gone.map\"",
        "pack/c.toml:4: map 2 is not a text",
        "pack/one.map:1: ",
        "pack/c.toml:8: row has 4 tiles",
    ];
    assert_faults(&sandbox, &expected);
}

#[test]
fn broken_empty_and_oversized_campaigns_are_refused() {
    let cases = [
        (String::new(), "pack/c.toml:1: the campaign has no maps"),
        ("name = \"A\"\nmaps = []".to_owned(), "pack/c.toml:2: the campaign has no maps"),
        ("name = Caves\nmaps = [\"one.map\"]".to_owned(), "pack/c.toml:1: "),
        ("maps = [\"one.map\"]\nSTAGES = [\"one.map\"]".to_owned(), "pack/c.toml:"),
        ("maps = [\"maps\"]".to_owned(), "pack/c.toml:1: there is no map file"),
        (format!("name = \"{}\"\nmaps = [\"one.map\"]", "a".repeat(41)), "pack/c.toml:1: the name"),
        (format!("maps = [{}]", "'one.map',".repeat(500)), "pack/c.toml:1: the campaign has 500 maps"),
        (format!("maps = {}", "[".repeat(100_000)), "pack/c.toml:1: "),
        ("#".repeat(2 << 20), "pack/c.toml:1: too large"),
    ];
    for (text, fault) in cases {
        assert_faults(&with_maps(&text), &[fault]);
    }
}

#[test]
fn scripted_runs_do_not_find_the_players_own_campaigns() {
    let sandbox = Sandbox::new();
    sandbox.write("home/campaigns/mine.toml", &format!("maps = ['''{STAGE}''']"));
    sandbox.write("idle.script", "wait 5");
    let run = sandbox.run("evidence --mode campaign --campaign mine --script idle.script --out out");
    assert_eq!(run.status, Some(2));
    assert!(run.stderr.contains("unknown campaign"), "{run:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn play_finds_the_players_own_campaign_by_either_name_before_it_needs_a_display() {
    let sandbox = Sandbox::new();
    sandbox.write("home/campaigns/mine.toml", &format!("name = 'St.Elmo'\nmaps = ['''{STAGE}''']"));
    for name in ["mine", "st.elmo"] {
        let run = sandbox.run(&format!("play --campaign {name} --players 2"));
        assert!(run.stderr.contains("mine.toml:2: map 1:1: too few starts"), "{run:?}");
    }
}

#[test]
fn a_random_campaign_is_any_of_them_and_the_same_for_the_same_seed() {
    let pick = |seed: u64| {
        let run = check(&format!("--campaign random --seed {seed}"), "", "close");
        let tape = read_tape(&run.read("out/run.replay")[..]).unwrap();
        json!(Playhead::new(&tape).game().setup().rules)["campaign"]["name"].as_str().unwrap()[..1].to_owned()
    };
    let picks = String::from_iter((1..=12).map(pick));
    assert!("GIEF".chars().all(|initial| picks.contains(initial)) && picks.starts_with(&pick(1)), "{picks}");
}

#[test]
#[cfg(target_os = "linux")]
fn the_players_own_map_or_campaign_wins_over_one_of_the_games_with_its_name() {
    let sandbox = Sandbox::new();
    sandbox.write("home/maps/courtyard.map", STAGE);
    sandbox.write("home/campaigns/greenwood.toml", &format!("name = 'Mine'\nmaps = ['''{STAGE}''']"));
    for options in ["--mode battle --map courtyard", "--campaign greenwood"] {
        let run = sandbox.run(&format!("play {options} --players 2"));
        assert!(run.stderr.contains("too few starts: the map has 1"), "{run:?}");
    }
}
