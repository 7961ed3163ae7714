//! Joins the actors by their channels, runs them to the end, and gathers what they report.

use std::sync::{Arc, Mutex};

use anyhow::{Context, Result};
use crossbeam_channel::{Receiver, Sender, bounded, never, unbounded};
use powderkeg_desktop::{sound, window};
use powderkeg_evidence::{Findings, Forward, OnDiskError, Recorder, Timing};
use powderkeg_input::Translator;
use powderkeg_net::AgentSeats;
use powderkeg_session::actor::{self, Clock, Cues, Services, Stamped};
use powderkeg_session::agents::Agents;
use powderkeg_session::settings::Settings;
use powderkeg_session::{CloseReason, Command, Ending, Session, WindowSize};
use powderkeg_sim::{Inputs, Match};
use powderkeg_timing::Timeline;
use powderkeg_words::Text;
use tracing::{info, warn};

use crate::agents::{self, AgentFailures, AgentProcesses};
use crate::net::{self, NetConfig};
use crate::store::StoreActor;
use crate::threads::{Threads, Worker};

/// The actors that do not depend on what is played. They start first, so that a missing display is found before anything
/// is written.
pub struct Actors {
    threads: Threads,
    commands: Receiver<Stamped>,
    frontend: Option<Frontend>,
    services: Services,
    /// Passes the records on to the store, which keeps the replays.
    to_store: Option<Forward>,
    workers: Vec<Worker<()>>,
    agent_failures: Receiver<AgentFailures>,
}

/// The window, and the input thread that listens to it.
struct Frontend {
    window: window::RenderActor,
    input: Worker<()>,
}

/// What becomes of the game when an agent fails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnAgentFailure {
    Close,
    /// The player is told, and plays on.
    Notify,
}

#[derive(Debug)]
struct SeatedAgents {
    processes: AgentProcesses,
    on_failure: OnAgentFailure,
    commands: Sender<Stamped>,
    failures: Sender<AgentFailures>,
}

impl Agents for SeatedAgents {
    fn play(&mut self, game: &Match, seats: &AgentSeats, inputs: &mut Inputs) {
        let Err(failure) = self.processes.play(game, seats, inputs) else { return };
        let command = match self.on_failure {
            OnAgentFailure::Close => Command::Close(CloseReason::AgentFailed),
            OnAgentFailure::Notify => {
                warn!("{failure}");
                Command::Notice(failure.to_string().into())
            }
        };
        // Both channels have a receiver for as long as the sim runs.
        let _ = (self.failures.send(failure), self.commands.send(command.into()));
    }
}

pub struct RunPlan {
    pub session: Session,
    pub clock: Clock,
    pub script: Option<Box<dyn Cues>>,
    pub recorders: Vec<Box<dyn Recorder>>,
    pub on_disk_error: OnDiskError,
}

impl RunPlan {
    /// A session in real time, which goes on if a recording fails.
    pub fn live(session: Session, recorders: Vec<Box<dyn Recorder>>) -> RunPlan {
        RunPlan { session, clock: Clock::Real, script: None, recorders, on_disk_error: OnDiskError::Warn }
    }
}

pub struct Finished {
    pub ending: Ending,
    pub findings: Findings,
    pub timing: Option<Timing>,
    /// What went wrong in a thread other than the sim's.
    pub error: Option<anyhow::Error>,
    /// The first failure of any agent.
    pub agent_failure: Option<AgentFailures>,
}

impl Actors {
    pub fn headless(timeline: Timeline) -> Actors {
        let (sender, commands) = unbounded();
        Actors {
            threads: Threads { commands: sender, timeline },
            commands,
            frontend: None,
            services: Services::default(),
            to_store: None,
            workers: Vec::new(),
            agent_failures: never(),
        }
    }

    pub fn with_window(mut self, settings: Arc<Settings>, size: Option<WindowSize>) -> Result<Actors> {
        let (event_sender, events) = unbounded();
        let window = window::RenderActor::open(event_sender, settings, size)?;
        let commands = self.threads.commands.clone();
        let (alive, while_alive) = unbounded::<()>();
        let pad_commands = commands.clone();
        let pads = self.threads.spawn("gamepads", move || {
            powderkeg_input::listen_to_pads(&pad_commands, &while_alive);
            Ok(())
        })?;
        let input = self.threads.spawn("input", move || {
            powderkeg_input::run(Translator::default(), &events, &commands);
            drop(alive);
            pads.join()
        })?;
        self.frontend = Some(Frontend { window, input });
        Ok(self)
    }

    pub fn with_store(mut self, store: StoreActor) -> Result<Actors> {
        let (sender, requests) = unbounded();
        // If the store falls behind, the recorder waits for it, and the sim's limit on waiting records applies.
        let (to_store, records) = bounded(256);
        let threads = self.threads.clone();
        let worker = self.threads.spawn("store", move || {
            store.run(requests, records, move |command| threads.send(command));
            Ok(())
        })?;
        self.services.store = Some(sender);
        self.to_store = Some(Forward(to_store));
        self.workers.push(worker);
        Ok(self)
    }

    pub fn with_network(mut self, network: NetConfig) -> Result<Actors> {
        let (sender, commands) = unbounded();
        let threads = self.threads.clone();
        self.workers.push(self.threads.spawn("net", move || {
            let notify: net::Notify = Arc::new(move |event| threads.send(Command::Network(event)));
            net::run(&network, &commands, &notify);
            Ok(())
        })?);
        self.services.network = Some(sender);
        Ok(self)
    }

    pub fn with_agents(mut self, processes: AgentProcesses, on_failure: OnAgentFailure) -> Actors {
        let ((failures, agent_failures), commands) = (unbounded(), self.threads.commands.clone());
        self.agent_failures = agent_failures;
        self.services.agents = Some(Box::new(SeatedAgents { processes, on_failure, commands, failures }));
        self
    }

    /// Makes Ctrl-C and SIGTERM close the game in order.
    pub fn with_signals(self) -> Result<Actors> {
        // A program has one handler, and a folder of scripts has one run after another.
        static RUNNING: Mutex<Option<Threads>> = Mutex::new(None);
        let close = || {
            let Ok(running) = RUNNING.lock() else { return };
            running.iter().for_each(|threads| threads.close(CloseReason::Signal));
            agents::interrupt();
        };
        if RUNNING.lock().is_ok_and(|mut running| running.replace(self.threads.clone()).is_none()) {
            ctrlc::set_handler(close).context("cannot listen for signals")?;
        }
        if AgentProcesses::is_interrupted() {
            self.threads.close(CloseReason::Signal);
        }
        Ok(self)
    }

    pub fn notify(&self, text: Text) {
        self.threads.send(Command::Notice(text));
    }

    pub fn run(self, run: RunPlan) -> Result<Finished> {
        let Actors { threads, commands, frontend, services, to_store, workers, agent_failures } = self;
        let RunPlan { session, clock, script, mut recorders, on_disk_error } = run;
        recorders.extend(to_store.map(|to_store| Box::new(to_store) as Box<dyn Recorder>));
        let (records, record_receiver) = actor::record_channel(clock);
        let (frame_slot, frames) = actor::frame_channel();
        let sim = actor::Actor {
            session,
            clock,
            script,
            commands,
            frames: frontend.is_some().then_some(frame_slot),
            records,
            services,
        };
        let notifier = threads.clone();
        let recorder = threads.spawn("recorder", move || {
            let notify = |text: Text| notifier.send(Command::Notice(text));
            Ok(powderkeg_evidence::run(recorders, &record_receiver, (clock, on_disk_error), &notify)?)
        })?;
        let sim = threads.spawn("sim", move || Ok(sim.run()))?;

        let shown = frontend.map(|Frontend { window, input }| {
            let shown = threads.run_here("render", || Ok(window.run(&frames, start_sound(&threads)?)?));
            input.join().and(shown)
        });
        let (report, findings) = (sim.join(), recorder.join());
        let stored = workers.into_iter().map(Worker::join).fold(Ok(()), Result::and);
        let report = report?;
        let mut error: Option<anyhow::Error> = None;
        let mut note = |failure: anyhow::Error| {
            error.get_or_insert(failure);
        };
        stored.unwrap_or_else(&mut note);
        let findings = findings.map_err(&mut note).unwrap_or_default();
        let frames = shown.and_then(|shown| shown.map_err(&mut note).ok());
        let timing = Timing::new(&report.times, &frames.clone().unwrap_or_default());
        info!("closed ({}) after {} ticks; {timing}", report.ending.reason.slug(), report.ending.counts.ticks);
        let timing = frames.map(|_| timing);
        Ok(Finished { ending: report.ending, findings, timing, error, agent_failure: agent_failures.try_recv().ok() })
    }
}

/// The thread is never joined, so that a sound server that hangs cannot hold up the exit.
fn start_sound(threads: &Threads) -> Result<sound::SoundSink> {
    let (sink, speaker) = sound::channel();
    threads.spawn("sound", move || {
        speaker.run();
        Ok(())
    })?;
    Ok(sink)
}

#[cfg(test)]
mod tests {
    use powderkeg_evidence::DiskError;
    use powderkeg_session::{Config, Record, SavedData};
    use powderkeg_sim::Setup;

    use super::*;

    /// A game that would never close by itself.
    fn endless(recorders: Vec<Box<dyn Recorder>>) -> RunPlan {
        let session =
            Session::new(Config::default(), SavedData::default()).playing(Match::new(Setup::classic(1)).unwrap());
        RunPlan { session, clock: Clock::Real, script: None, recorders, on_disk_error: OnDiskError::Fail }
    }

    #[test]
    fn a_panic_in_the_recorder_closes_the_sim_and_is_reported() {
        struct Panicking;
        impl Recorder for Panicking {
            fn record(&mut self, _: &Record) -> Result<(), DiskError> {
                panic!("out of ink")
            }
        }
        let finished = Actors::headless(Timeline::default()).run(endless(vec![Box::new(Panicking)])).unwrap();
        assert_eq!(finished.ending.reason, CloseReason::ThreadFailed);
        assert_eq!(finished.error.unwrap().to_string(), "the recorder thread panicked: out of ink");
    }

    #[test]
    fn a_panic_on_the_main_thread_closes_the_sim() {
        let actors = Actors::headless(Timeline::default());
        let result: Result<()> = actors.threads.run_here("render", || panic!("no paint"));
        assert!(result.unwrap_err().to_string().contains("no paint"));
        assert_eq!(actors.run(endless(Vec::new())).unwrap().ending.reason, CloseReason::ThreadFailed);
    }
}
