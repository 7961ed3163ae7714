//! The daily challenge: its screens, the profile's best and streak, and the link with its ghost.

use std::cell::Cell;

use powderkeg_input::{Key, RawEvent};
use powderkeg_net::MatchId;
use powderkeg_session::profile::Dailies;
use powderkeg_session::{Command, Config, Device, Gesture, Platform, Session, Today};
use powderkeg_sim::daily::{Day, RUN_TICKS, Run};
use powderkeg_sim::random::{Purpose, Stream};
use powderkeg_sim::{Direction, Match, Setup};

use super::desk::Desk;
use super::low_screens::faults;
use crate::harness::Sandbox;

const HOUR: u64 = 3600;
/// Noon of 2027-03-01.
const NOON: u64 = 1_803_902_400;

thread_local!(static NOW: Cell<u64> = const { Cell::new(NOON) });

fn today() -> Day {
    Day::from_unix_seconds(NOW.get())
}

/// Gives a desk the test's clock, and opens its Daily screen.
fn on_daily(mut desk: Desk) -> Desk {
    let config = Config {
        today: Today::Clock(|| NOW.get()),
        first_match_id: MatchId(getrandom::u64().unwrap()),
        ..Config::for_person(desk.session.frame().platform)
    };
    desk.session = Session::new(config, desk.stored()).on_first_screen(Match::new(Setup::classic(1)).unwrap());
    desk.send(Command::Menu);
    desk.choose(&["Daily"]);
    desk
}

/// A thumb that never rests: it moves the stick six times a second, at random, and bombs about once a second.
fn fidget(desk: &mut Desk, seed: u64, frames: usize) {
    let mut random = Stream::new(seed, 0, Purpose::Map);
    let (ways, mut way, mut hold) = ([&Direction::ALL.map(Some)[..], &[None]].concat(), 0, 0);
    for _ in 0..frames {
        if hold == 0 {
            way = (way + 1 + random.below(4) as usize) % ways.len();
            hold = 3 + random.below(15);
            desk.send(Command::Player(Device::Pointer, Gesture::Stick(ways[way])));
        }
        if random.below(60) == 0 {
            desk.send(Command::Player(Device::Pointer, Gesture::Bomb));
        }
        hold -= 1;
        desk.wait(1);
    }
    desk.send(Command::Player(Device::Pointer, Gesture::Stick(None)));
}

/// Plays the rest of a run, and returns its score.
fn finish(desk: &mut Desk, seed: u64) -> u32 {
    fidget(desk, seed, RUN_TICKS - desk.game().tick().0 as usize);
    desk.wait(120);
    assert_eq!(desk.screen(), "daily_result");
    desk.game().standing().score
}

fn link_of_a_run() -> (String, Match) {
    let mut desk = on_daily(Desk::new());
    desk.choose(&["Play"]);
    finish(&mut desk, 1);
    desk.choose(&["Copy the link"]);
    (desk.clipboard.clone(), desk.game())
}

fn paste(desk: &mut Desk, link: &str) {
    link.clone_into(&mut desk.clipboard);
    desk.choose(&["Paste a link"]);
    desk.wait(70);
}

fn stored(desk: &Desk) -> Dailies {
    desk.stored().profiles.chosen().daily
}

#[test]
fn a_run_pays_and_the_best_of_the_day_is_kept_with_its_link() {
    let mut desk = on_daily(Desk::new());
    desk.choose(&["Play"]);
    let first = finish(&mut desk, 1);
    let gold = desk.stored().profiles.chosen().gold;
    assert!(gold >= 85 && desk.words().contains(&format!("+{gold} gold")), "{gold}: {}", desk.words());
    desk.shot("daily_result");
    desk.choose(&["Play again"]);
    let second = finish(&mut desk, 2);
    assert_ne!(first, second);

    let mut later = on_daily(desk.restarted());
    assert!(later.words().contains(&format!("TODAY | {}", first.max(second))) && later.words().contains("1 day"));
    later.shot("daily");
    later.choose(&["Copy its link"]);
    assert_eq!(Run::read(&later.clipboard).unwrap().play().score, first.max(second));
}

#[test]
fn a_busy_thumbs_link_has_at_most_2000_characters() {
    let mut desk = on_daily(Desk::new());
    for seed in 1..=5 {
        desk.choose(&["Play"]);
        finish(&mut desk, seed);
        desk.choose(&["Copy the link", "Done"]);
        println!("{} characters", desk.clipboard.len());
        // A site's address may take 100 more.
        assert!(desk.clipboard.len() <= 1900, "{}", desk.clipboard.len());
        NOW.set(NOW.get() + 24 * HOUR);
        desk.wait(1);
    }
    assert_eq!(stored(&desk).streak(today()), 5);
}

#[test]
fn a_friend_sees_the_score_and_races_a_ghost_that_changes_nothing() {
    let (link, theirs) = link_of_a_run();
    let mut desk = on_daily(Desk::new());
    paste(&mut desk, &link);
    assert_eq!(desk.focused().label, format!("Beat {}", theirs.standing().score));
    desk.shot("daily_challenge");
    desk.send(Command::Confirm);
    desk.wait(400);
    desk.shot("daily_race");
    let state = desk.session.frame().state();
    assert_ne!(state["ghost"]["tile"], state["players"][0]["tile"]);
    finish(&mut desk, 2);
    assert_eq!(desk.session.frame().state()["ghost"]["score"], theirs.standing().score);
    assert!(desk.words().contains("ghost"));

    desk.choose(&["Copy the link"]);
    let (mut alone, run) = (Run::read(&desk.clipboard).unwrap().start(), Run::read(&desk.clipboard).unwrap());
    while run.step(&mut alone) {}
    alone.advance(&Default::default(), desk.game().tick() - alone.tick());
    assert_eq!(alone.hash(), desk.game().hash());
    desk.choose(&["Play again"]);
    assert_eq!(desk.session.frame().state()["ghost"]["score"], 0);
}

#[test]
fn a_run_across_midnight_counts_for_its_day_and_another_days_link_for_none() {
    let (old_link, _) = link_of_a_run();
    NOW.set(NOON + 10 * 24 * HOUR);
    let (mut desk, begun) = (on_daily(Desk::new()), today());
    desk.choose(&["Play"]);
    NOW.set(NOW.get() + 13 * HOUR);
    let score = finish(&mut desk, 1);
    let kept = stored(&desk);
    assert_eq!((kept.best_on(begun).unwrap().score, kept.best_on(today()), kept.streak(today())), (score, None, 1));

    desk.choose(&["Done"]);
    paste(&mut desk, &old_link);
    desk.send(Command::Confirm);
    finish(&mut desk, 2);
    assert!(desk.words().contains("The run of 2027-03-01, for practice"), "{}", desk.words());
    assert_eq!(stored(&desk), kept);
}

#[test]
fn two_running_copies_keep_the_better_run() {
    let mut one = on_daily(Desk::new());
    let mut other = on_daily(one.restarted());
    one.choose(&["Play"]);
    other.choose(&["Play"]);
    let scores = [finish(&mut one, 1), finish(&mut other, 2)];
    other.choose(&["Play again"]);
    other.wait(RUN_TICKS as u32 + 120);
    assert_eq!(stored(&one).best_on(today()).map(|run| run.score), scores.into_iter().max());
}

#[test]
fn the_game_speed_leaves_it_alone_and_escape_only_pauses_it() {
    let desk = Desk::new();
    desk.put("settings.toml", "version = 2\ngame_speed = 50\n");
    let mut desk = on_daily(desk.restarted());
    assert_eq!(desk.session.frame().settings.game_speed, 50);
    desk.choose(&["Play"]);
    desk.wait(599);
    assert_eq!(desk.game().tick().0, 600);
    for screen in ["pause", "play"] {
        desk.pause();
        desk.tap("Escape");
        assert_eq!((desk.screen(), desk.session.is_closed()), (screen, false));
    }
}

#[test]
fn a_bad_link_says_what_is_wrong_in_the_game_and_on_the_command_line() {
    let (link, theirs) = link_of_a_run();
    let (mut desk, sandbox) = (on_daily(Desk::new()), Sandbox::new());
    for (bad, words) in [
        (link[..300].to_owned(), "cut short"),
        (link.replace("d202703", "d202704"), "changed"),
        (link.repeat(20), "too long"),
        (link.replace("=v1d", "=v99d"), "newer"),
        ("hello".to_owned(), "not the link"),
    ] {
        paste(&mut desk, &bad);
        assert!(desk.screen() == "bad_link" && desk.words().replace(" | ", " ").contains(words), "{}", desk.words());
        let run = sandbox.run(&format!("race {bad}"));
        assert!(run.status == Some(2) && run.stderr.contains(words), "{run:?}");
    }
    desk.clipboard.clone_from(&link);
    desk.pause();
    ["LeftCtrl", "V"].map(|key| RawEvent::KeyDown(Key::named(key).unwrap())).into_iter().for_each(|it| desk.event(it));
    desk.choose(&["Today's run"]);
    desk.pause();
    desk.event(RawEvent::KeyUp(Key::named("V").unwrap()));
    desk.event(RawEvent::KeyDown(Key::named("V").unwrap()));
    assert_eq!(desk.screen(), "challenge");
    desk.choose(&["Today's run"]);
    assert_eq!(desk.screen(), "daily");
    let verdict = sandbox.succeed(&format!("race --verify {} {}.", &link[..80], &link[80..])).stdout;
    let verdict: serde_json::Value = serde_json::from_str(&verdict).unwrap();
    assert_eq!((&verdict["day"], &verdict["score"]), (&"2027-03-01".into(), &theirs.standing().score.into()));
}

#[test]
fn its_screens_fit_a_phone() {
    let mut desk = on_daily(Desk::on_a_phone());
    assert_eq!(desk.session.frame().platform, Platform::Phone);
    let mut found = Vec::new();
    paste(&mut desk, "powderkeg#run=v9d");
    found.extend(faults(&desk, "bad_link"));
    paste(&mut desk, &link_of_a_run().0);
    found.extend(faults(&desk, "challenge"));
    desk.send(Command::Confirm);
    desk.wait(30);
    desk.shot("daily_countdown");
    desk.wait(400);
    found.extend(faults(&desk, "daily_race"));
    finish(&mut desk, 2);
    found.extend(faults(&desk, "daily_result"));
    desk.choose(&["Done"]);
    found.extend(faults(&desk, "daily_with_best"));
    assert!(found.is_empty(), "{found:#?}");
}

#[test]
fn a_script_and_a_simulation_play_the_day_that_they_are_given() {
    let script = "expect mode = daily, expect daily.day = 2027-01-09, expect twist = ice, expect time_left = 10800, \
                  wait 11100, expect state = game_over, expect screen = daily_result, choose Done, choose Play, \
                  expect daily.day = 2027-01-09";
    let sandbox = crate::harness::check("--daily 2027-01-09", "", script);
    sandbox.succeed("replay out/run.replay --verify");
    assert!(
        sandbox.succeed("simulate --daily 2027-01-09 --skill expert --matches 1").stdout.contains("\"ticks\": 10980")
    );
    crate::harness::check("", "", "menu, choose Daily, choose Play, expect daily.day = 2027-01-01");
    for (options, words) in [
        ("evidence --daily 2027-02-29", "YYYY-MM-DD"),
        ("evidence --daily 2027-01-09 --assist 3", "gives the whole match"),
        ("evidence --daily 2027-01-09 --players 2", "one seat"),
        ("host --daily 2027-01-09", "one machine"),
    ] {
        let run = sandbox.run(options);
        assert!(run.status == Some(2) && run.stderr.contains(words), "{run:?}");
    }
}
