//! The SQLite database. One thread owns it, so that nothing else ever waits for the disk, and takes its jobs in order.

pub mod accounts;
pub mod backup;
pub mod matches;
mod schema;
pub mod wallet;
mod worker;
mod write_result;

use std::path::Path;
use std::thread::JoinHandle;

use anyhow::Result;
use crossbeam_channel::{Sender, unbounded};
use prometheus_client::metrics::gauge::Gauge;
use rusqlite::{Connection, Transaction};
use tokio::sync::oneshot;

pub use self::matches::Retention;
pub use self::schema::open;
pub use self::worker::PendingWrite;
use self::worker::{DatabaseWorker, Job};
pub use self::write_result::WriteResult;
use crate::refusal::Refusal;

/// With more jobs waiting than this, an HTTP request is refused. A room's writes are always accepted.
const MOST_WAITING: usize = 2048;

/// A handle to the database's thread; clones share it. Routes await [`Database::read`] and [`Database::write`]. Rooms,
/// which must never wait, use [`Database::save`].
#[derive(Clone)]
pub struct Database(Sender<Job>);

impl Database {
    /// The thread ends with an error if anything is still unsaved when it is stopped.
    pub fn start(path: &Path, retention: Retention, unsaved: Gauge) -> Result<(Database, JoinHandle<Result<()>>)> {
        let worker = DatabaseWorker::new(open(path)?, retention, unsaved);
        let (sender, jobs) = unbounded();
        Ok((
            Database(sender),
            std::thread::Builder::new().name("database".to_owned()).spawn(move || worker.run(&jobs))?,
        ))
    }

    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.run_job(|worker| job(&worker.connection)).await
    }

    /// Runs a job in one transaction. When this returns, it is either on the disk or has changed nothing.
    pub async fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Transaction<'_>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.run_job(|worker| worker.write(job)).await
    }

    /// Why the database cannot be written, or None if it is healthy.
    pub async fn write_error(&self) -> Option<String> {
        self.run_job(|worker| Ok(worker.write_error.clone())).await.unwrap_or_else(|refusal| Some(refusal.to_string()))
    }

    /// Saves a reward or a match, at once or as soon as the disk allows, and calls `on_result` with the outcome. Never
    /// blocks.
    pub fn save(&self, pending: PendingWrite, on_result: impl Fn(WriteResult) + Send + 'static) {
        let _ = self.0.send(Job::Run(Box::new(|worker| worker.enqueue(pending, Box::new(on_result)))));
    }

    /// Stops the thread, after the jobs that are already queued.
    pub fn stop(&self) {
        let _ = self.0.send(Job::Stop);
    }

    async fn run_job<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut DatabaseWorker) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        if self.0.len() > MOST_WAITING {
            return Err(Refusal::busy("The server's disk is slow; try again in a moment"));
        }
        let (sender, answer) = oneshot::channel();
        let _ = self.0.send(Job::Run(Box::new(|worker| _ = sender.send(job(worker)))));
        answer.await.map_err(|_| Refusal::busy("The server's database has stopped"))?
    }
}
