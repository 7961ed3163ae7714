//! The sim thread: the one place in this crate that knows clocks and channels.

mod channels;
mod outbox;
mod playback;
mod timers;

use std::thread;
use std::time::Duration;

use crossbeam_channel::Receiver;
use powderkeg_net::{FRAME, MOST_CATCH_UP};
pub use powderkeg_timing::Clock;
use powderkeg_timing::track::{self, Arrow};
use powderkeg_timing::{Instant, Part, Stopwatch};
use tracing::{Level, debug, debug_span, enabled};

pub use self::channels::{FrameSlot, Published, Stamped, frame_channel};
pub use self::outbox::{BACKLOG, ChannelOutbox, Services, record_channel};
use self::playback::Playback;
pub use self::playback::{Cue, Cues};
pub use self::timers::{FrameTimer, FrameTimes, SlowActorWarning, TICK_TARGET, TickTimes};
use self::timers::{Lateness, TickTimer};
use crate::{CloseReason, Command, Ending, Record, Session};

#[derive(Debug)]
pub struct Actor {
    pub session: Session,
    pub clock: Clock,
    /// With a script, presses are ignored and only closing commands are taken from `commands`.
    pub script: Option<Box<dyn Cues>>,
    pub commands: Receiver<Stamped>,
    pub frames: Option<FrameSlot>,
    pub records: ChannelOutbox,
    pub services: Services,
}

#[derive(Debug)]
pub struct Report {
    pub ending: Ending,
    pub times: TickTimes,
}

impl Actor {
    pub fn run(mut self) -> Report {
        let mut script = self.script.take().map(Playback::new);
        let mut timer = TickTimer::default();
        let mut pressed_at: Option<Instant> = None;
        let mut deadline = Instant::now();
        // A run with no window is timed only if something will show the times.
        let is_logged = enabled!(Level::INFO) || enabled!(target: TICK_TARGET, Level::TRACE);
        let is_timed = self.clock == Clock::Real || track::is_on() || is_logged;
        self.records.stopwatch = is_timed.then(|| Stopwatch::new(Part::Session));
        self.records.services = std::mem::take(&mut self.services);
        self.session.open(&mut self.records);
        while !self.session.is_closed() {
            let late = self.await_deadline(&mut deadline);
            self.start_lap();
            self.timed(Part::Commands, |actor| {
                pressed_at = actor.handle_commands(script.is_some()).or(pressed_at);
                script.iter_mut().for_each(|script| script.cue(&mut actor.session, &mut actor.records));
            });
            let tick = self.session.counts().ticks + 1;
            let _span = debug_span!("tick", n = tick).entered();
            let has_ticked = !self.session.is_closed() && self.run_frame(pressed_at);
            if let Some(stopwatch) = &mut self.records.stopwatch {
                let lap = stopwatch.stop(if has_ticked { "tick" } else { "idle" }, tick);
                timer.add(has_ticked.then_some(tick), &lap, late, self.clock);
            }
        }
        let ending = self.session.ending().expect("the session has closed");
        self.session.finish(&mut self.records);
        debug!(reason = ending.reason.slug(), ticks = ending.counts.ticks, "closing");
        self.records.send(Record::End(Box::new(ending.clone())));
        Report { ending, times: timer.times() }
    }

    /// Sleeps to an absolute deadline, since a channel's timed receive wakes far too late on a busy machine.
    fn await_deadline(&self, deadline: &mut Instant) -> Lateness {
        if self.clock == Clock::Manual {
            return Lateness::default();
        }
        let wait = deadline.saturating_duration_since(Instant::now());
        thread::sleep(wait);
        let late = deadline.elapsed();
        *deadline += FRAME + late.saturating_sub(MOST_CATCH_UP);
        Lateness { by: late, is_inherited: wait == Duration::ZERO }
    }

    fn start_lap(&mut self) {
        let Some(stopwatch) = &mut self.records.stopwatch else { return };
        stopwatch.start();
        if track::is_on() {
            track::count("commands", self.commands.len());
            self.records.count_waiting();
        }
    }

    fn timed(&mut self, part: Part, work: impl FnOnce(&mut Actor)) {
        self.records.stopwatch.iter_mut().for_each(|stopwatch| stopwatch.enter(part));
        work(self);
        self.records.stopwatch.iter_mut().for_each(Stopwatch::leave);
    }

    /// Handles what has arrived, and returns when the first press among it was made.
    fn handle_commands(&mut self, scripted: bool) -> Option<Instant> {
        let mut first_press: Option<Instant> = None;
        while let Ok(Stamped { mut command, at }) = self.commands.try_recv() {
            if scripted {
                command = match command {
                    Command::Escape | Command::Key("Escape", _) => Command::Close(CloseReason::Escape),
                    Command::Key(_, Some(ref meaning)) if matches!(**meaning, Command::ToggleTimings) => command,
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
                track::arrow(Arrow::Handled, at);
                first_press.get_or_insert(at);
            }
            self.session.handle(command, &mut self.records);
        }
        first_press
    }

    /// Returns whether the match ticked.
    fn run_frame(&mut self, pressed_at: Option<Instant>) -> bool {
        let has_ticked = self.session.advance(&mut self.records);
        if self.frames.is_some() {
            self.timed(Part::Publish, |actor| actor.publish(pressed_at));
        }
        has_ticked
    }

    fn publish(&self, pressed_at: Option<Instant>) {
        let frame = self.session.frame();
        let stopwatch = self.records.stopwatch.as_ref().filter(|_| frame.shows_timings);
        let ticks = stopwatch.map(|stopwatch| stopwatch.history().clone());
        if let Some(slot) = &self.frames {
            slot.replace(Published { frame, pressed_at, ticks });
        }
    }
}
