use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{self, Child, ChildStdout, Stdio};
use std::time::Duration;

use powderkeg_net::{MatchId, Reward};
use powderkeg_session::profile::{Change, MOST_PROFILES, ProfileRef, Profiles, WARES};
use powderkeg_sim::Seat;
use powderkeg_sim::modes::Earnings;
use tempfile::TempDir;

use super::*;

fn folder() -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("profiles.json");
    (folder, path)
}

fn open(path: &Path) -> ProfileStore {
    ProfileStore::open(Disk::file(path), Vec::new())
}

fn named(name: &str) -> ProfileRef {
    Profiles::default().named_or_new(name).to_ref()
}

/// From a match of its own.
fn reward(gold: u32) -> Change {
    let (match_id, earnings) = (MatchId(getrandom::u64().unwrap()), Earnings { gold, achievement: None });
    Change::Reward(Reward::new(match_id, Seat(0), earnings), Vec::new())
}

fn earn(store: &mut ProfileStore, name: &str, gold: u32) {
    store.change(named(name), reward(gold));
    store.save();
}

fn gold(store: &ProfileStore) -> u64 {
    store.profiles().chosen().gold
}

#[track_caller]
fn only_notice(store: &mut ProfileStore) -> String {
    let [notice] = store.poll_notices().try_into().unwrap();
    let notice = notice.to_string();
    // Three lines of a notice hold this much.
    assert!(notice.chars().count() <= 180, "{notice}");
    notice
}

#[test]
fn a_reward_is_paid_once_across_restarts_running_copies_and_profiles() {
    let (_folder, path) = folder();
    let (mut one, mut other, reward) = (open(&path), open(&path), reward(30));
    for (store, name) in [(&mut one, "Red"), (&mut other, "Red"), (&mut open(&path), "Blue")] {
        store.change(named(name), reward.clone());
        store.save();
    }
    assert_eq!(open(&path).profiles().all.iter().map(|profile| profile.gold).collect::<Vec<_>>(), [30, 0]);
}

#[test]
fn a_name_is_any_text_and_never_a_path() {
    let (folder, path) = folder();
    let names = ["../up", "a/b", "C:\\con", "", "\"\n\0", "火薬\u{a0}樽"];
    let mut store = open(&path);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
    names.iter().for_each(|name| earn(&mut store, name, 1));
    assert!(open(&path).profiles().all.iter().map(|profile| &profile.name).eq(names));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2, "the file and its lock");
}

#[test]
fn each_damaged_file_is_kept_under_a_name_of_its_own() {
    let (folder, path) = folder();
    let damaged = ["", "{\"version\": 1, \"prof", "[]", "{\"profiles\": []}", "{\"version\": 1, \"profiles\": [7]}"];
    for (number, text) in (1..).zip(damaged) {
        fs::write(&path, text).unwrap();
        let mut store = open(&path);
        assert!(only_notice(&mut store).ends_with(&format!("profiles.damaged-{number}.json")));
        earn(&mut store, "Red", 5);
        assert_eq!(gold(&open(&path)), 5);
    }
    for (number, text) in (1..).zip(damaged) {
        assert_eq!(fs::read_to_string(folder.path().join(format!("profiles.damaged-{number}.json"))).unwrap(), text);
    }
}

#[test]
fn damage_during_play_loses_no_gold() {
    let (_folder, path) = folder();
    let mut store = open(&path);
    earn(&mut store, "Red", 5);
    fs::write(&path, "oops").unwrap();
    earn(&mut store, "Red", 2);
    assert!(only_notice(&mut store).contains("damaged"));
    assert_eq!(gold(&open(&path)), 7);
}

#[test]
fn a_newer_or_huge_file_is_left_untouched_and_play_goes_on() {
    for (text, cause) in [("{\"version\": 3, \"people\": {}}".to_owned(), "newer"), (" ".repeat(5 << 20), "too large")]
    {
        let (_folder, path) = folder();
        fs::write(&path, &text).unwrap();
        let mut store = open(&path);
        for _ in 0..2 {
            assert!(only_notice(&mut store).contains(cause));
            earn(&mut store, "Red", 5);
        }
        assert_eq!(gold(&store), 10);
        assert!(fs::read_to_string(&path).unwrap() == text);
    }
}

#[test]
fn a_disk_error_is_told_each_time_and_undoes_a_purchase_while_gold_waits_for_it_to_pass() {
    let (_folder, path) = folder();
    fs::create_dir(&path).unwrap();
    let mut store = open(&path);
    store.poll_notices();
    for _ in 0..3 {
        earn(&mut store, "Red", 50);
        assert!(only_notice(&mut store).starts_with("Cannot save"));
    }
    store.change(named("Red"), Change::Buy(&WARES[0]));
    store.save();
    assert!(only_notice(&mut store).starts_with("Undone"));
    assert_eq!((gold(&store), store.profiles().chosen().owned.len()), (150, 0));
    fs::remove_dir(&path).unwrap();
    store.save();
    assert_eq!(gold(&open(&path)), 150);
}

#[test]
fn profiles_past_the_most_are_refused() {
    let (_folder, path) = folder();
    let mut store = open(&path);
    (0..=MOST_PROFILES).for_each(|number| store.change(named(&number.to_string()), Change::Choose));
    store.save();
    assert!(only_notice(&mut store).contains("no room"));
    assert_eq!(open(&path).profiles().all.len(), MOST_PROFILES);
}

#[test]
fn two_copies_cannot_spend_the_same_gold() {
    let (_folder, path) = folder();
    earn(&mut open(&path), "Red", WARES[1].price().unwrap() as u32);
    for (mut copy, ware) in [(open(&path), &WARES[1]), (open(&path), &WARES[0])] {
        copy.change(named("Red"), Change::Buy(ware));
        copy.save();
        assert_eq!(copy.profiles().chosen().owned, [WARES[1].slug]);
    }
}

/// Another process, which runs the current test and there earns one gold at a time.
struct Earner {
    process: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Earner {
    const PATH: &str = "POWDERKEG_TEST_EARNER";

    fn start(test: &str, path: &Path) -> Earner {
        let mut command = process::Command::new(std::env::current_exe().unwrap());
        command.args(["--exact", &format!("tests::{test}"), "--nocapture"]).env(Earner::PATH, path);
        let mut process = command.stdout(Stdio::piped()).spawn().unwrap();
        Earner { lines: BufReader::new(process.stdout.take().unwrap()).lines(), process }
    }

    /// Returns at once unless this process is an earner.
    fn play_the_part(saves: u32) {
        let Some(path) = std::env::var_os(Earner::PATH) else { return };
        let mut store = open(path.as_ref());
        for _ in 0..saves {
            earn(&mut store, "Red", 1);
            println!("\nsaved {}", gold(&store));
        }
        process::exit(0);
    }

    /// The gold after each save that it has finished.
    fn saves(&mut self) -> impl Iterator<Item = u64> {
        self.lines.by_ref().map_while(Result::ok).filter_map(|line| line.strip_prefix("saved ")?.parse().ok())
    }
}

#[test]
fn a_process_killed_while_it_saves_leaves_the_old_profile_or_the_new() {
    Earner::play_the_part(100_000);
    let (_folder, path) = folder();
    let mut random: u64 = 1;
    for kill in 0..200 {
        let mut earner = Earner::start("a_process_killed_while_it_saves_leaves_the_old_profile_or_the_new", &path);
        let first = earner.saves().next().unwrap();
        random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        std::thread::sleep(Duration::from_micros((random >> 33) % 4000));
        earner.process.kill().unwrap();
        assert!(!earner.process.wait().unwrap().success());
        let old = earner.saves().last().unwrap_or(first);
        let mut store = open(&path);
        assert!(store.poll_notices().is_empty(), "kill {kill}");
        assert!([old, old + 1].contains(&gold(&store)), "kill {kill}: {} after {old}", gold(&store));
    }
}

#[test]
fn two_processes_lose_none_of_each_others_gold() {
    Earner::play_the_part(200);
    let (_folder, path) = folder();
    for mut earner in [(); 2].map(|()| Earner::start("two_processes_lose_none_of_each_others_gold", &path)) {
        assert_eq!(earner.saves().count(), 200);
        assert!(earner.process.wait().unwrap().success());
    }
    assert_eq!(gold(&open(&path)), 400);
}

#[test]
fn profiles_that_an_editor_has_saved_another_way_read_the_same() {
    let folder = tempfile::TempDir::new().unwrap();
    let (path, text) = (folder.path().join("profiles.json"), include_str!("../../../tests/frozen/files/profiles.json"));
    let read = |bytes: &[u8]| {
        std::fs::write(&path, bytes).unwrap();
        open(&path).profiles().clone()
    };
    let (text, utf16) = (text.replacen("\"name\": \"", "\"name\": \"é\u{a0}\u{2028}", 1), |text: &str| {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()
    });
    let clean = read(text.as_bytes());
    assert!(clean.all[0].name.starts_with("é\u{a0}\u{2028}"));
    for bytes in [utf16(&format!("\u{feff}{text}")), format!("\u{feff}{}", text.replace('\n', "\r\n")).into()] {
        assert_eq!(read(&bytes), clean);
    }
}

#[test]
fn a_stray_byte_in_the_profiles_garbles_no_name_and_the_old_file_is_kept() {
    let (folder, path) = folder();
    let mut store = open(&path);
    ["Café", "Zo?"].into_iter().for_each(|name| earn(&mut store, name, 5));
    let marred: Vec<u8> = fs::read(&path).unwrap().iter().map(|&byte| if byte == b'?' { 0xeb } else { byte }).collect();
    fs::write(&path, &marred).unwrap();
    let mut store = open(&path);
    assert!(only_notice(&mut store).contains("not UTF-8"));
    earn(&mut store, "Café", 2);
    let mut reopened = open(&path);
    let found: Vec<(&str, u64)> = reopened.profiles().all.iter().map(|it| (&*it.name, it.gold)).collect();
    assert_eq!(found, [("Café", 7), ("Zo\u{fffd}", 5)]);
    assert!(reopened.poll_notices().is_empty());
    assert_eq!(fs::read(folder.path().join("profiles.damaged-1.json")).unwrap(), marred);
}
