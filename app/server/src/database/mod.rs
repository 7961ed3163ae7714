//! The SQLite database. One thread owns it, so that nothing else ever waits for the disk, and takes its jobs in order.

pub mod accounts;
pub mod backup;
pub mod matches;
mod schema;
pub mod wallet;
mod worker;

use std::path::Path;
use std::thread::JoinHandle;

use anyhow::Result;
use crossbeam_channel::{Sender, unbounded};
use prometheus_client::metrics::gauge::Gauge;
use rusqlite::{Connection, Transaction};
use tokio::sync::oneshot;

pub use self::matches::Retention;
pub use self::schema::open;
use self::worker::{Job, Worker};
pub use self::worker::{PendingWrite, WriteResult};
use crate::refusal::Refusal;

/// With more jobs waiting than this, a request is refused. What the rooms send never is.
const MOST_WAITING: usize = 2048;

#[derive(Clone)]
pub struct Database(Sender<Job>);

impl Database {
    /// The thread ends with an error if anything is still unsaved when it is stopped.
    pub fn start(path: &Path, retention: Retention, unsaved: Gauge) -> Result<(Database, JoinHandle<Result<()>>)> {
        let (worker, (sender, jobs)) = (Worker::new(open(path)?, retention, unsaved), unbounded());
        Ok((
            Database(sender),
            std::thread::Builder::new().name("database".to_owned()).spawn(move || worker.run(&jobs))?,
        ))
    }

    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.ask(|worker| job(&worker.connection)).await
    }

    /// In one transaction, which is on the disk when this returns, or has changed nothing.
    pub async fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Transaction<'_>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.ask(|worker| worker.write(job)).await
    }

    /// Why it cannot be written, if it cannot.
    pub async fn trouble(&self) -> Option<String> {
        self.ask(|worker| Ok(worker.trouble.clone())).await.unwrap_or_else(|refusal| Some(refusal.to_string()))
    }

    /// Saves what a room has decided, now or as soon as the disk allows. It never waits.
    pub fn keep(&self, entry: PendingWrite, report: impl Fn(WriteResult) + Send + 'static) {
        let _ = self.0.send(Job::Run(Box::new(|worker| worker.keep(entry, Box::new(report)))));
    }

    /// After the jobs that are waiting.
    pub fn stop(&self) {
        let _ = self.0.send(Job::Stop);
    }

    async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Worker) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        if self.0.len() > MOST_WAITING {
            return Err(Refusal::busy("The server's disk is slow; try again in a moment"));
        }
        let (sender, answer) = oneshot::channel();
        let _ = self.0.send(Job::Run(Box::new(|worker| _ = sender.send(job(worker)))));
        answer.await.map_err(|_| Refusal::busy("The server's database has stopped"))?
    }
}
