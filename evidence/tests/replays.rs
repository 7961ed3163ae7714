//! Properties of recording, reading and watching, over random sessions.

use std::sync::Arc;

use powderkeg_evidence::replay::{Conclusion, WriteRecord, Writer, read_tape, verify};
use powderkeg_session::{BACKSPACE, CloseReason, Command, Config, Device, Gesture, Playhead, Record, Session, Shown};
use powderkeg_sim::setup::{MapSource, Rules};
use powderkeg_sim::{Direction, Match, Setup, StateHash};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// Almost any step wins it, so that random play reaches the next level.
const DOORSTEP: &str = "lives: 1\nxxx\nx1x\nxxx";

fn seeded(cases: u32) -> ProptestConfig {
    let config = ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() };
    if std::env::var_os("PROPTEST_CASES").is_some() { config } else { ProptestConfig { cases, ..config } }
}

fn key(gesture: Gesture) -> Command {
    Command::Player(Device::Keys(0), gesture)
}

/// Commands, each with the frames that pass after it.
fn presses(most: usize) -> impl Strategy<Value = Vec<(Vec<Command>, u32)>> {
    let press = prop_oneof![
        8 => select(&Direction::ALL[..]).prop_map(|way| vec![key(Gesture::ReleaseAll), key(Gesture::Hold(way))]),
        1 => Just(vec![key(Gesture::ReleaseAll)]),
        2 => Just(vec![key(Gesture::Bomb)]),
        3 => Just(vec![Command::Confirm]),
        1 => Just(vec![Command::Pause]),
        1 => Just(vec![Command::Back]),
        1 => Just(vec![Command::Pause, Command::Restart]),
        2 => Just(vec![Command::Type(BACKSPACE)]),
        1 => Just(vec![Command::Pause, Command::Choose(Device::Keys(0), "Stop trying".to_owned())]),
    ];
    prop::collection::vec((press, 0..50u32), 0..most)
}

#[derive(Clone, Debug)]
struct Play {
    seed: u64,
    on_doorstep: bool,
    presses: Vec<(Vec<Command>, u32)>,
}

fn plays(most: usize) -> impl Strategy<Value = Play> {
    (any::<u64>(), any::<bool>(), presses(most)).prop_map(|(seed, on_doorstep, presses)| Play {
        seed,
        on_doorstep,
        presses,
    })
}

struct Recording {
    file: Vec<u8>,
    /// The live game's state after each tick, from 0. At a restart it is the new match's.
    hashes: Vec<StateHash>,
}

impl Play {
    fn record(&self) -> Recording {
        let mut setup = Setup::classic(self.seed);
        let map = self.on_doorstep.then(|| MapSource { origin: "test".to_owned(), text: DOORSTEP.to_owned() });
        setup.rules = Rules::Classic { map, skipped_levels: 0 };
        let game = Match::new(setup).unwrap();
        let (mut hashes, mut records) = (vec![game.hash()], Vec::new());
        let mut session =
            Session::new(Config { varies_seed: true, ..Config::default() }, Default::default()).playing(game);
        session.open(&mut records);
        for (commands, frames) in &self.presses {
            let earlier = records.len();
            commands.iter().for_each(|command| session.handle(command.clone(), &mut records));
            // A try, and the game that goes on after one, are recorded from their match's first tick.
            for record in &records[earlier..] {
                let Record::Resume(resumed) = record else { continue };
                let mut playhead = Playhead::new(&resumed.tape);
                *hashes.last_mut().unwrap() = playhead.game().hash();
                for _ in 0..resumed.tape.length() {
                    playhead.step(&resumed.tape);
                    hashes.push(playhead.game().hash());
                }
            }
            *hashes.last_mut().unwrap() = session.recorded_hash().unwrap();
            if session.ending().is_some() {
                break;
            }
            for _ in 0..*frames {
                // The menus lead to lessons too, which are not recorded.
                if session.advance(&mut records) && session.frame().lesson.is_none() {
                    hashes.push(session.frame().game.unwrap().hash());
                }
            }
        }
        session.handle(Command::Close(CloseReason::Quit), &mut records);
        records.push(Record::End(Box::new(session.ending().unwrap())));
        let mut file = Vec::new();
        let mut writer = Writer::new(&mut file);
        records.iter().for_each(|record| writer.write(record).unwrap());
        drop(writer);
        Recording { file, hashes }
    }
}

/// Both readers take the bytes or refuse them with a reason, and what is taken plays to its end.
fn read_both_ways(bytes: &[u8]) {
    match (verify(bytes), read_tape(bytes)) {
        (Ok(verdict), Ok(tape)) => {
            let mut playhead = Playhead::new(&tape);
            (0..tape.length()).for_each(|_| playhead.step(&tape));
            if !matches!(verdict.finding, Conclusion::Diverged { .. }) {
                assert_eq!((playhead.tick(), playhead.game().hash()), (verdict.ticks, verdict.hash));
            }
        }
        // Verifying stops at a bad hash, and so may not reach the damage.
        (Ok(verdict), Err(_)) => assert!(matches!(verdict.finding, Conclusion::Diverged { .. })),
        (Err(first), Err(second)) => assert_eq!(first.in_file("f").to_string(), second.in_file("f").to_string()),
        (Err(faults), Ok(_)) => panic!("only verifying refuses it: {}", faults.in_file("f")),
    }
}

fn numbers(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Array(items) => items.iter_mut().flat_map(numbers).collect(),
        Value::Object(fields) => fields.values_mut().flat_map(numbers).collect(),
        Value::Number(_) => vec![value],
        _ => Vec::new(),
    }
}

#[test]
fn a_cut_at_any_byte_is_truncated_or_refused() {
    let presses = vec![
        (vec![key(Gesture::Hold(Direction::Right))], 40),
        (vec![Command::Confirm, key(Gesture::Bomb)], 30),
        (vec![Command::Pause, Command::Restart], 60),
    ];
    let file = Play { seed: 1, on_doorstep: true, presses }.record().file;
    let header = file.iter().position(|&byte| byte == b'\n').unwrap();
    let mut reached = 0;
    // The last byte is a line break, and the file is whole without it.
    for length in 0..file.len() - 1 {
        match verify(&file[..length]) {
            Ok(verdict) => {
                assert_eq!(verdict.finding, Conclusion::Truncated, "{length} bytes");
                assert!(length >= header && verdict.ticks >= reached, "{length} bytes");
                reached = verdict.ticks;
            }
            Err(faults) => assert!(
                length < header
                    && faults.in_file("f").to_string().contains(if length == 0 { "empty" } else { "cut off" }),
                "{length} bytes"
            ),
        }
    }
    assert_eq!(reached, 120);
}

#[test]
fn a_writer_that_is_dropped_keeps_its_last_tick() {
    let mut file = Vec::new();
    let mut writer = Writer::new(&mut file);
    writer.write(&Record::Start(Arc::new(Setup::classic(1)))).unwrap();
    (0..7).for_each(|_| writer.write(&Record::Tick(Default::default())).unwrap());
    drop(writer);
    let verdict = verify(&file[..]).unwrap();
    assert_eq!((verdict.finding, verdict.ticks), (Conclusion::Truncated, 7));
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn what_is_recorded_verifies(play in plays(120)) {
        let Recording { file, hashes } = play.record();
        let verdict = verify(&file[..]).unwrap();
        prop_assert_eq!(verdict.finding, Conclusion::Verified);
        prop_assert_eq!(verdict.ticks as usize, hashes.len() - 1);
        prop_assert_eq!(Some(&verdict.hash), hashes.last());
    }

    #[test]
    fn seeking_and_speed_show_only_what_was_played(play in plays(120), viewing in presses(60)) {
        let Recording { file, hashes } = play.record();
        let mut session = Session::new(Config::default(), Default::default()).watching(read_tape(&file[..]).unwrap());
        for (commands, frames) in viewing {
            commands.into_iter().for_each(|command| session.handle(command, &mut Vec::new()));
            for _ in 0..frames {
                session.advance(&mut Vec::new());
                let frame = session.frame();
                let Shown::Replay(timeline) = frame.shown else { panic!("the viewer was left") };
                prop_assert_eq!(frame.game.as_ref().unwrap().hash(), hashes[timeline.tick as usize]);
                prop_assert_eq!(timeline.diverged_at, None);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn noise_is_refused(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        prop_assert!(verify(&bytes[..]).is_err() && read_tape(&bytes[..]).is_err());
    }

    #[test]
    fn damaged_bytes_panic_no_reader(
        play in plays(20),
        damage in prop::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), b'0'..=b'9', Just(b'\n')]), 1..4),
    ) {
        let mut file = play.record().file;
        damage.iter().for_each(|(place, byte)| *place.get_mut(&mut file) = *byte);
        read_both_ways(&file);
    }

    #[test]
    fn extreme_numbers_panic_no_reader(
        play in plays(20),
        place in any::<Index>(),
        number in select(&[0, 1, 20, 50, 100, 200, 255, 65_535, u32::MAX as u64, u64::MAX][..]),
    ) {
        let file = String::from_utf8(play.record().file).unwrap();
        let mut lines: Vec<Value> = file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let mut found: Vec<&mut Value> = lines.iter_mut().flat_map(numbers).collect();
        **place.get_mut(&mut found) = json!(number);
        read_both_ways(lines.iter().map(|line| format!("{line}\n")).collect::<String>().as_bytes());
    }
}
