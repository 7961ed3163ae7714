//! Nothing stalls the sim. The stand-ins here hold their channels open and take nothing until the actor has ended.

use std::thread;
use std::time::Duration;

use crossbeam_channel::{Receiver, bounded, never};
use powderkeg_session::actor::{Actor, BACKLOG, Clock, Cue, Published, Report, frame_channel, record_channel};
use powderkeg_session::{CloseReason, Config, Record, Session};
use powderkeg_sim::{Match, Setup};

/// Turns a deadlock into a failure. It measures nothing.
const HUNG: Duration = Duration::from_secs(120);

struct Run {
    report: Receiver<Report>,
    frames: Receiver<Published>,
    records: Receiver<Record>,
}

/// Lets frames pass on `clock`, with the recorder's channel that a run on `line` gets.
fn start(clock: Clock, line: Clock, frame_count: usize) -> Run {
    let (slot, frames) = frame_channel();
    let (record_line, records) = record_channel(line);
    let actor = Actor {
        session: Session::new(Config::default(), Default::default()).playing(Match::new(Setup::classic(1)).unwrap()),
        clock,
        script: Some(Box::new(vec![Cue::Wait(frame_count as u32)].into_iter())),
        commands: never(),
        frames: Some(slot),
        records: record_line,
        services: Default::default(),
    };
    let (done, report) = bounded(1);
    thread::spawn(move || done.send(actor.run()).is_ok());
    Run { report, frames, records }
}

impl Run {
    fn assert_ends_after(&self, frame_count: usize) {
        let ending = self.report.recv_timeout(HUNG).expect("the sim ends").ending;
        assert_eq!((ending.reason, ending.counts.ticks), (CloseReason::ScriptEnd, frame_count as u64));
    }
}

/// The ticks that fill the backlog, beside the start and a hash for every 60 of them.
const FITTING: usize = BACKLOG - 1 - (BACKLOG - 1) / 61;

/// Each run of like records, with its length. Hashes are left out.
fn outline(records: impl Iterator<Item = Record>) -> Vec<(&'static str, usize)> {
    let kinds: Vec<&str> = records
        .filter(|record| !matches!(record, Record::Hash(_)))
        .map(|record| match record {
            Record::Start(_) => "start",
            Record::Tick(_) => "tick",
            Record::Truncated => "truncated",
            Record::End(_) => "end",
            _ => "other",
        })
        .collect();
    kinds.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
}

#[test]
fn a_blocked_renderer_stops_no_tick_and_then_finds_only_the_newest_frame() {
    let run = start(Clock::Real, Clock::Real, 20);
    run.assert_ends_after(20);
    let numbers: Vec<u64> = run.frames.try_iter().map(|published| published.frame.number).collect();
    assert_eq!(numbers, [20]);
}

#[test]
fn a_blocked_recorder_stops_no_tick_and_loses_nothing_within_the_backlog() {
    let ticks = FITTING;
    let run = start(Clock::Manual, Clock::Real, ticks);
    run.assert_ends_after(ticks);
    assert_eq!(outline(run.records.try_iter()), [("start", 1), ("tick", ticks), ("end", 1)]);
}

#[test]
fn past_the_backlog_the_recording_is_marked_truncated_and_still_ends() {
    let run = start(Clock::Manual, Clock::Real, BACKLOG * 2);
    run.assert_ends_after(BACKLOG * 2);
    assert_eq!(outline(run.records.try_iter()), [("start", 1), ("tick", FITTING), ("truncated", 1), ("end", 1)]);
}

#[test]
fn a_scripted_run_is_recorded_whole_however_long_it_is() {
    let run = start(Clock::Manual, Clock::Manual, BACKLOG * 2);
    let records = std::iter::from_fn(|| run.records.recv_timeout(HUNG).ok());
    assert_eq!(outline(records), [("start", 1), ("tick", BACKLOG * 2), ("end", 1)]);
    run.assert_ends_after(BACKLOG * 2);
}

#[test]
fn a_recorder_that_has_gone_stops_no_tick() {
    let mut run = start(Clock::Manual, Clock::Manual, 1000);
    run.records = never();
    run.assert_ends_after(1000);
}
