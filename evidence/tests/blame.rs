//! Plants a sleep in one part of the game at a time, and sees that the timeline and the warnings blame that part.
//!
//! A busy machine can stall any other part too, so these look at medians and at whether some warning is right.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use crossbeam_channel::never;
use powderkeg_evidence::{DiskError, OnDiskError, Recorder};
use powderkeg_session::actor::{Actor, Cue, FrameTimer, Services, SlowActorWarning, frame_channel, record_channel};
use powderkeg_session::agents::Agents;
use powderkeg_session::{Config, Record, Session};
use powderkeg_sim::{Bots, Inputs, MAX_SEATS, Match, Seat, Setup, Skill, Watch};
use powderkeg_timing::{Clock, Part, Stopwatch, Timeline};
use serde_json::{Value, json};
use tempfile::TempDir;
use tracing::{Dispatch, dispatcher};

const PLANTED: Duration = Duration::from_millis(100);
const TICKS: u32 = 9;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slow {
    Agent,
    Recorder,
    Draw,
}

/// Stands in for a part of the game, and sleeps if that is the slow one.
#[derive(Debug)]
struct StandIn {
    name: &'static str,
    is_slow: bool,
}

impl StandIn {
    fn work(&self) {
        if self.is_slow {
            thread::sleep(PLANTED);
        }
    }
}

impl Agents for StandIn {
    fn play(&mut self, _: &Match, _: &[Option<Seat>; MAX_SEATS], _: &mut Inputs) {
        self.work();
    }
}

impl Recorder for StandIn {
    fn name(&self) -> &'static str {
        self.name
    }

    fn record(&mut self, _: &Record) -> Result<(), DiskError> {
        self.work();
        Ok(())
    }
}

/// Puts threads on one timeline and one log.
struct Tracer {
    timeline: Timeline,
    log: Dispatch,
}

impl Tracer {
    fn run<T>(&self, track: &str, work: impl FnOnce() -> T) -> T {
        self.timeline.join(track);
        dispatcher::with_default(&self.log, work)
    }
}

struct Traced {
    events: Vec<Value>,
    /// The fields of each line of the log.
    log: Vec<Value>,
}

impl Traced {
    fn of(work: impl FnOnce(&Tracer)) -> Traced {
        let folder = TempDir::new().unwrap();
        let [timeline_path, log_path] = ["timeline.json", "log"].map(|name| folder.path().join(name));
        let (timeline, waiting) = Timeline::open(&timeline_path, Clock::Real).unwrap();
        let writer = waiting.begin().unwrap();
        let log = tracing_subscriber::fmt().json().with_max_level(tracing::Level::TRACE);
        work(&Tracer { timeline, log: log.with_writer(Arc::new(File::create(&log_path).unwrap())).into() });
        drop(writer);
        let fields = |line| serde_json::from_str::<Value>(line).unwrap()["fields"].take();
        let log = fs::read_to_string(log_path).unwrap();
        let events = serde_json::from_slice(&fs::read(timeline_path).unwrap()).unwrap();
        Traced { events, log: log.lines().map(fields).collect() }
    }

    /// The names, in order, of the spans that mostly last as long as the planted sleep.
    fn slow_spans(&self) -> Vec<&str> {
        let mut lengths: BTreeMap<&str, Vec<u128>> = BTreeMap::new();
        for span in self.events.iter().filter(|event| event["ph"] == "X") {
            lengths.entry(span["name"].as_str().unwrap()).or_default().push(span["dur"].as_f64().unwrap() as u128);
        }
        lengths.retain(|_, lengths| {
            lengths.sort_unstable();
            lengths.len() > 1 && lengths[lengths.len() / 2] >= PLANTED.as_micros()
        });
        lengths.into_keys().collect()
    }

    #[track_caller]
    fn assert_warned_of(&self, part: &str, detail: Option<&str>) {
        let blames = |line: &Value| {
            line["message"].as_str().is_some_and(|message| message.starts_with("overrun"))
                && json!([line["part"], line["detail"]]) == json!([part, detail])
                && line["part_us"].as_u64() >= Some(PLANTED.as_micros() as u64)
        };
        assert!(self.log.iter().any(blames), "{:#?}", self.log);
    }
}

/// Runs the sim, the recorder and a painter on the real clock, with an agent in the seat.
fn play_with(slow: Slow) -> Traced {
    let stand_in = |name, part| StandIn { name, is_slow: slow == part };
    let (slot, frames) = frame_channel();
    let (records, recorded) = record_channel(Clock::Real);
    let config = Config { agents: 1, ..Config::default() };
    let actor = Actor {
        session: Session::new(config, Default::default()).playing(Match::new(Setup::classic(1)).unwrap()),
        clock: Clock::Real,
        script: Some(Box::new(vec![Cue::Wait(TICKS)].into_iter())),
        commands: never(),
        frames: Some(slot),
        records,
        services: Services { agents: Some(Box::new(stand_in("agent", Slow::Agent))), ..Services::default() },
    };
    let recorders: Vec<Box<dyn Recorder>> =
        vec![Box::new(StandIn { name: "replay", is_slow: false }), Box::new(stand_in("disk", Slow::Recorder))];
    let record = || powderkeg_evidence::run(recorders, &recorded, (Clock::Real, OnDiskError::Fail), &|_| {}).unwrap();
    let paint = || {
        let (mut timer, painter) = (FrameTimer::default(), stand_in("painter", Slow::Draw));
        // The sim may end while one frame is drawn, so the count of frames does not depend on it.
        let mut number = 0;
        for _ in 0..TICKS {
            number = frames.recv().map_or(number, |published| published.frame.number);
            timer.time((number, None), |_| painter.work(), |()| {});
        }
    };
    Traced::of(|tracer| {
        thread::scope(|scope| {
            scope.spawn(|| tracer.run("sim", || actor.run()));
            scope.spawn(|| tracer.run("recorder", record));
            scope.spawn(|| tracer.run("render", paint));
        });
    })
}

#[test]
fn a_slow_agent_is_blamed() {
    let traced = play_with(Slow::Agent);
    assert_eq!(traced.slow_spans(), ["agents", "tick"]);
    traced.assert_warned_of("agents", None);
    assert!(traced.log.iter().any(|line| line["tick"].is_u64() && line["part"] == "agents"), "{:#?}", traced.log);
}

#[test]
fn a_slow_recorder_is_blamed_and_the_ticks_are_not() {
    let traced = play_with(Slow::Recorder);
    assert_eq!(traced.slow_spans(), ["disk", "write"]);
    traced.assert_warned_of("recorder", Some("disk"));
}

#[test]
fn a_slow_draw_is_blamed_and_the_ticks_are_not() {
    let traced = play_with(Slow::Draw);
    assert_eq!(traced.slow_spans(), ["draw", "frame"]);
    traced.assert_warned_of("draw", None);
}

/// Sleeps at the end of the third bot's turn.
struct SlowBot<'a>(&'a mut Stopwatch);

impl Watch for SlowBot<'_> {
    fn begin(&mut self) {
        self.0.begin();
    }

    fn end(&mut self, name: &'static str) {
        StandIn { name, is_slow: name == "bot 3" }.work();
        self.0.end(name);
    }
}

#[test]
fn a_slow_bot_is_blamed_by_its_seat() {
    let setup = (0..4).fold(Setup::battle(1, 4, 1), |setup, seat| setup.with_bot(Seat(seat), Skill::Normal));
    let mut game = Match::new(setup).unwrap();
    while !game.phase().is_live() {
        game.step(&Inputs::default());
    }
    let (mut bots, mut stopwatch) = (Bots::new(&game), Stopwatch::new(Part::Session));
    let play = || {
        for tick in 1..=TICKS {
            let mut inputs = Inputs::default();
            stopwatch.start();
            stopwatch.time(Part::Bots, |watch| bots.play_watched(&game, &mut inputs, &mut SlowBot(watch)));
            stopwatch.time(Part::Rules, |watch| game.step_watched(&inputs, watch));
            SlowActorWarning::default().check(&stopwatch.stop("tick", tick.into()));
        }
    };
    let traced = Traced::of(|tracer| tracer.run("sim", play));
    assert_eq!(traced.slow_spans(), ["bot 3", "bots", "tick"]);
    traced.assert_warned_of("bots", Some("bot 3"));
}
