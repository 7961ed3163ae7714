//! Named threads that take the game down in order when they fail.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::thread::{Builder, JoinHandle};

use anyhow::{Context, Result, anyhow};
use crossbeam_channel::Sender;
use powderkeg_session::actor::Stamped;
use powderkeg_session::{CloseReason, Command};
use powderkeg_timing::Timeline;

/// Runs the actors. One that fails tells the sim to close. When the sim thread exits, its channels close and the other
/// threads stop.
#[derive(Clone)]
pub struct Threads {
    pub commands: Sender<Stamped>,
    /// Each actor gets a track on it.
    pub timeline: Timeline,
}

pub struct Worker<T>(JoinHandle<Result<T>>);

impl Threads {
    pub fn spawn<T: Send + 'static>(
        &self,
        name: &'static str,
        work: impl FnOnce() -> Result<T> + Send + 'static,
    ) -> Result<Worker<T>> {
        let threads = self.clone();
        let thread = Builder::new().name(name.to_owned()).spawn(move || threads.run_here(name, work));
        thread.map(Worker).with_context(|| format!("cannot start the {name} thread"))
    }

    pub fn run_here<T>(&self, name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.timeline.join(name);
        let result = catch_unwind(AssertUnwindSafe(work))
            .unwrap_or_else(|panic| Err(anyhow!("the {name} thread panicked: {}", panic_message(&*panic))));
        if result.is_err() {
            self.close(CloseReason::ThreadFailed);
        }
        result
    }

    pub fn close(&self, reason: CloseReason) {
        self.send(Command::Close(reason));
    }

    pub fn send(&self, command: Command) {
        // If nobody listens, the sim has closed already.
        let _ = self.commands.send(command.into());
    }
}

impl<T> Worker<T> {
    pub fn join(self) -> Result<T> {
        self.0.join().unwrap_or_else(|panic| Err(anyhow!("a thread panicked: {}", panic_message(&*panic))))
    }
}

fn panic_message(panic: &(dyn Any + Send)) -> &str {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    formatted.or_else(|| panic.downcast_ref::<&str>().copied()).unwrap_or("no message")
}
