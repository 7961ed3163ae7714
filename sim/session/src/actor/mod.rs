//! The sim thread: the one place in this crate that knows clocks and channels.

mod outbox;

use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, TryRecvError, bounded};
use powderkeg_net::{FRAME, MOST_CATCH_UP};
use tracing::{debug, debug_span, trace, warn};

pub use self::outbox::{BACKLOG, ChannelOutbox, Services, record_channel};
pub use crate::timing::Clock;
use crate::timing::{Samples, Spread};
use crate::{CloseReason, Command, Ending, Frame, Outbox, Record, Session};

/// The tracing target of the event that every tick emits.
pub const TICK_TARGET: &str = "powderkeg::tick";

/// A command, and when the key that caused it went down.
#[derive(Clone, Debug)]
pub struct Stamped {
    pub command: Command,
    pub at: Instant,
}

impl From<Command> for Stamped {
    fn from(command: Command) -> Stamped {
        Stamped { command, at: Instant::now() }
    }
}

/// A frame, and the last press that it shows the effect of.
#[derive(Clone, Debug)]
pub struct Published {
    pub frame: Frame,
    pub pressed_at: Option<Instant>,
}

/// One step of a script.
#[derive(Clone, Debug)]
pub enum Cue {
    Do(Command),
    /// Lets frames pass.
    Wait(u32),
    /// Sends the present frame to the recorder.
    Snapshot,
}

/// The sending end of a channel that holds only the newest frame.
#[derive(Debug)]
pub struct FrameSlot {
    sender: Sender<Published>,
    stale: Receiver<Published>,
}

pub fn frame_channel() -> (FrameSlot, Receiver<Published>) {
    let (sender, receiver) = bounded(1);
    (FrameSlot { sender, stale: receiver.clone() }, receiver)
}

#[derive(Debug)]
pub struct Actor {
    pub session: Session,
    pub clock: Clock,
    /// With a script, presses are ignored and only closing commands are taken from `commands`.
    pub script: Option<Vec<Cue>>,
    pub commands: Receiver<Stamped>,
    pub frames: Option<FrameSlot>,
    pub records: ChannelOutbox,
    pub services: Services,
}

#[derive(Debug)]
pub struct Report {
    pub ending: Ending,
    pub tick_late_us: Spread,
    pub step_us: Spread,
}

impl Actor {
    pub fn run(mut self) -> Report {
        let mut script = self.script.take().map(|cues| Playback { cues: cues.into_iter(), waiting: 0 });
        let (mut lateness, mut step_times) = (Samples::default(), Samples::default());
        let mut pressed_at: Option<Instant> = None;
        let mut deadline = Instant::now();
        self.records.services = std::mem::take(&mut self.services);
        self.session.open(&mut self.records);
        let ending = loop {
            let late = self.await_deadline(&mut deadline);
            pressed_at = self.handle_commands(script.is_some()).or(pressed_at);
            if let Some(script) = &mut script {
                script.cue(&mut self.session, &mut self.records);
            }
            if let Some(ending) = self.session.ending() {
                break ending;
            }
            if let Some(step) = self.run_frame(late) {
                lateness.add(late);
                step_times.add(step);
            }
            self.publish(pressed_at);
        };
        self.session.finish(&mut self.records);
        debug!(reason = ending.reason.slug(), ticks = ending.counts.ticks, "closing");
        self.records.send(Record::End(Box::new(ending.clone())));
        Report { ending, tick_late_us: lateness.spread(), step_us: step_times.spread() }
    }

    /// Sleeps to an absolute deadline, since a channel's timed receive wakes far too late on a busy machine.
    fn await_deadline(&self, deadline: &mut Instant) -> Duration {
        if self.clock == Clock::Manual {
            return Duration::ZERO;
        }
        thread::sleep(deadline.saturating_duration_since(Instant::now()));
        let late = deadline.elapsed();
        *deadline += FRAME + late.saturating_sub(MOST_CATCH_UP);
        late
    }

    /// Handles what has arrived, and returns when the first press among it was made.
    fn handle_commands(&mut self, scripted: bool) -> Option<Instant> {
        let mut first_press: Option<Instant> = None;
        loop {
            let Stamped { mut command, at } = match self.commands.try_recv() {
                Ok(stamped) => stamped,
                Err(TryRecvError::Empty | TryRecvError::Disconnected) => return first_press,
            };
            if scripted {
                command = match command {
                    Command::Escape | Command::Key("Escape", _) => Command::Close(CloseReason::Escape),
                    Command::Close(_) => command,
                    _ => continue,
                };
            }
            if command.is_press() {
                // It may be a password.
                if self.session.is_typing() {
                    debug!(command = "in a text field", "press");
                } else {
                    debug!(?command, "press");
                }
                first_press.get_or_insert(at);
            }
            self.session.handle(command, &mut self.records);
        }
    }

    /// Returns how long the tick took, if the frame had one.
    fn run_frame(&mut self, late: Duration) -> Option<Duration> {
        let tick = self.session.counts().ticks + 1;
        let _span = debug_span!("tick", n = tick).entered();
        let began = Instant::now();
        let ticked = self.session.advance(&mut self.records);
        let step = began.elapsed();
        let (late_us, step_us) = (late.as_micros() as u64, step.as_micros() as u64);
        if self.clock == Clock::Real && late + step > FRAME {
            warn!(late_us, step_us, "overrun: the frame ended after the next was due");
        }
        if ticked {
            trace!(target: TICK_TARGET, tick, late_us, step_us);
        }
        ticked.then_some(step)
    }

    fn publish(&self, pressed_at: Option<Instant>) {
        if let Some(slot) = &self.frames {
            // This is the only sender, so once the stale frame is out there is room.
            let _ = slot.stale.try_recv();
            let _ = slot.sender.try_send(Published { frame: self.session.frame(), pressed_at });
        }
    }
}

struct Playback {
    cues: std::vec::IntoIter<Cue>,
    waiting: u32,
}

impl Playback {
    /// Runs the script up to the next frame that it waits for.
    fn cue(&mut self, session: &mut Session, records: &mut ChannelOutbox) {
        while self.waiting == 0 {
            match self.cues.next().unwrap_or(Cue::Do(Command::Close(CloseReason::ScriptEnd))) {
                Cue::Do(command) => session.handle(command, records),
                Cue::Wait(frames) => self.waiting = frames,
                Cue::Snapshot => records.record(Record::Snapshot(Box::new(session.frame()))),
            }
            if session.ending().is_some() {
                return;
            }
        }
        self.waiting -= 1;
    }
}
