//! Days, their matches, and the codes of runs.

use std::sync::Arc;

use powderkeg_sim::daily::{Day, LONGEST_TEXT, RUN_TICKS, Run, RunError};
use powderkeg_sim::modes::daily::points;
use powderkeg_sim::random::{Purpose, Stream};
use powderkeg_sim::setup::{Assist, Rules};
use powderkeg_sim::world::Event;
use powderkeg_sim::{Bots, Direction, Input, Inputs, Match, Seat, Skill};

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

/// Each button is pressed, and the direction drawn anew, in about one tick out of `one_in`.
fn random_run(day: Day, seed: u64, one_in: u32) -> Run {
    let (mut random, mut input) = (Stream::new(seed, 0, Purpose::Map), Input::default());
    let mut next = || {
        if random.below(one_in) == 0 {
            input.direction = Direction::ALL.get(random.below(5) as usize).copied();
        }
        input.bomb = random.below(2 * one_in) == 0;
        input.item = random.below(2 * one_in) == 0;
        input
    };
    Run::new(day, (0..RUN_TICKS).map(|_| next()).collect()).unwrap()
}

#[test]
fn a_day_is_a_date_in_utc() {
    for (seconds, date) in [
        (0, "1970-01-01"),
        (951_868_799, "2000-02-29"),
        (951_868_800, "2000-03-01"),
        (4_107_542_400, "2100-03-01"),
        (u64::MAX, "9999-12-31"),
    ] {
        assert_eq!(Day::from_unix_seconds(seconds).to_string(), date);
    }
    for each in (0..60_000).map(|number| Day::FIRST.plus(number)) {
        assert_eq!(day(&each.to_string()), each);
    }
    for bad in [
        "",
        "2027-1-2",
        "2100-02-29",
        "2027-00-10",
        "2027-13-01",
        "2027-04-31",
        "1969-12-31",
        "0000-01-01",
        "+027-01-02",
        "2027-01-é",
    ] {
        assert!(bad.parse::<Day>().is_err(), "{bad}");
    }
}

#[test]
fn no_day_has_the_twist_or_the_world_of_the_one_before() {
    let deal = |day: Day| {
        let game = Match::new(day.setup()).unwrap();
        (day.twist(), game.daily().unwrap().world_name(game.setup()).to_owned())
    };
    let deals: Vec<_> = (0..80).map(|later| deal(Day::LAST.plus(-later))).collect();
    assert!(deals.windows(2).all(|pair| pair[0].0 != pair[1].0 && pair[0].1 != pair[1].1));
}

/// If this fails, old links would play differently: raise `daily::VERSION`, so that they are refused, and pin it anew.
#[test]
fn the_days_and_their_codes_are_pinned() {
    let (mut codes, mut matches) = (0_u64, 0_u64);
    for later in 0..13 {
        let run = random_run(day("2027-01-01").plus(later), 1, 20);
        codes = run.code().bytes().fold(codes, |sum, letter| sum.wrapping_mul(31).wrapping_add(letter.into()));
        matches = matches.rotate_left(1) ^ run.play().hash.0;
    }
    // Random presses clear few levels, so each of the others is put first.
    for level in 1..=30 {
        let run = random_run(day("2027-01-01"), 1, 20);
        let mut setup = run.day().setup();
        let Rules::Daily(rules) = &mut setup.rules else { unreachable!() };
        Arc::make_mut(rules).levels.insert(0, level);
        let mut game = Match::new(setup).unwrap();
        while run.step(&mut game) {}
        matches = matches.rotate_left(1) ^ game.hash().0;
    }
    assert_eq!(
        (powderkeg_sim::daily::VERSION, codes, matches),
        (1, 9_067_749_428_888_179_955, 11_379_715_551_319_094_236)
    );
}

#[test]
fn no_class_or_assist_changes_a_run() {
    let run = random_run(day("2027-01-02"), 1, 20);
    let mut setup = run.day().setup();
    setup.seats[0].assist = Assist::chosen(5);
    setup.seats[0].class = "monk".to_owned();
    let mut game = Match::new(setup).unwrap();
    while run.step(&mut game) {}
    assert!(game.daily().unwrap().knockouts > 0);
    assert_eq!(game.hash(), run.play().hash);
}

#[test]
fn monsters_within_five_seconds_of_each_other_score_up_to_five_times() {
    let mut game = Match::new(day("2027-01-03").setup().with_bot(Seat(0), Skill::Expert)).unwrap();
    let (mut bots, mut expected) = (Bots::new(&game), 0);
    let (mut chain, mut longest, mut last_kill) = (0, 0, 0);
    while game.daily().unwrap().levels_cleared == 0 {
        let mut inputs = Inputs::default();
        bots.play(&game, &mut inputs);
        game.step(&inputs);
        for event in game.world().last_events() {
            if let Event::MonsterKilled { .. } = event {
                chain = if game.tick().0 < last_kill + 300 { 5.min(chain + 1) } else { 1 };
                (last_kill, longest) = (game.tick().0, longest.max(chain));
                expected += 100 * chain;
            } else {
                expected += points(event);
            }
        }
    }
    assert!(longest > 1 && game.daily().unwrap().knockouts == 0);
    assert_eq!(game.standing().score, expected + 500 + 500);
}

#[test]
fn any_inputs_come_back_from_their_code() {
    for (seed, one_in) in (0..120).zip([1, 2, 10, 100, 5000, 1 << 30].into_iter().cycle()) {
        let run = random_run(Day::FIRST.plus(seed * 20_000), seed as u64, one_in);
        assert!(run.code().len() < LONGEST_TEXT / 2);
        assert_eq!(Run::read(&run.code()), Ok(run));
    }
}

#[test]
fn a_link_reads_as_chat_programs_leave_it() {
    let run = random_run(day("2027-01-02"), 1, 20);
    let link = format!("https://games.example/run=1/?from=chat#run={}", run.code());
    let wrapped = |joint: &str| link.as_bytes().chunks(21).map(String::from_utf8_lossy).collect::<Vec<_>>().join(joint);
    let around = [("<", ">"), ("(", ")."), ("Beat this: “", "”, if you can! 💣"), ("[run](", ")"), ("", "?utm=chat")];
    let around = around.map(|(before, after)| format!("{before}{link}{after}"));
    let broken = ["\n", "\r\n> ", " ", "%0D%0A", "%20", "\u{200b}", "-\n"].map(wrapped);
    for text in around.into_iter().chain(broken).chain([link.replace('=', "%3D")]) {
        assert_eq!(Run::read(&text).as_ref(), Ok(&run), "{text}");
    }
}

#[test]
fn a_code_that_is_cut_or_changed_anywhere_says_so() {
    let code = random_run(day("2027-01-02"), 1, 40).code();
    for length in 1..code.len() {
        assert_eq!(Run::read(&format!("site#run={}", &code[..length])), Err(RunError::Cut), "{length}");
    }
    for place in "v1d".len()..code.len() {
        let mut changed = code.clone();
        changed.replace_range(place..=place, if &code[place..=place] == "3" { "4" } else { "3" });
        assert_eq!(Run::read(&changed), Err(RunError::Changed), "{place}");
    }
    assert_eq!(Run::read(&code.replacen("v1", "v2", 1)), Err(RunError::OtherVersion(2)));
    assert_eq!(Run::read(&"v".repeat(LONGEST_TEXT + 1)), Err(RunError::TooLong));
    for text in ["", "very good", "http://den:7461/#AB01-CD23"] {
        assert_eq!(Run::read(text), Err(RunError::NotARun), "{text}");
    }
}
