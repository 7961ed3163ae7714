//! The SQLite database. One thread writes it and another reads it, so that nothing else ever waits for the disk, and
//! reads go on while a write cannot.

pub mod accounts;
pub mod backup;
pub mod daily;
pub mod matches;
mod owed;
mod progress;
pub mod replays;
pub mod rivals;
mod schema;
pub mod wallet;
mod worker;
mod write_result;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::Result;
use crossbeam_channel::{Sender, unbounded};
use powderkeg_timing::{Timeline, track};
use powderkeg_words::text;
use prometheus_client::metrics::gauge::Gauge;
use rusqlite::{Connection, Transaction};
use tokio::sync::oneshot;
use tokio::time::timeout;

pub use self::replays::Retention;
pub use self::schema::open;
pub use self::worker::PendingWrite;
use self::worker::{DatabaseWorker, Job};
pub use self::write_result::WriteResult;
use crate::refusal::Refusal;

/// With more jobs waiting than this, an HTTP request is refused. A room's writes are always accepted.
const MOST_WAITING: usize = 2048;
/// How long a read waits for the rooms' writes that came before it, so that whoever sees a match end finds its result.
const CATCH_UP_TIMEOUT: Duration = Duration::from_millis(500);

type Read = Box<dyn FnOnce(&Connection) + Send>;

/// A handle to the database's threads; clones share them. Routes await [`Database::read`] and [`Database::write`]. Rooms,
/// which must never wait, use [`Database::save`].
#[derive(Clone)]
pub struct Database {
    writes: Sender<Job>,
    /// None stops the thread.
    reads: Sender<Option<Read>>,
    shared: Arc<Shared>,
}

struct Shared {
    path: PathBuf,
    /// How many of the rooms' writes the writing thread has not come to yet.
    queued_saves: AtomicUsize,
    /// Once a job has found damage, only a restart clears this.
    is_damaged: AtomicBool,
}

fn too_busy() -> Refusal {
    Refusal::busy(text!("refusal-disk-slow"))
}

impl Database {
    /// The thread ends with an error if anything is lost when it is stopped.
    pub fn start(
        path: &Path,
        retention: Retention,
        unsaved: Gauge,
        timeline: &Timeline,
    ) -> Result<(Database, JoinHandle<Result<()>>)> {
        let worker = DatabaseWorker::new(schema::open_checked(path)?, path, retention, unsaved)?;
        let reader = Connection::open(path)?;
        reader.pragma_update(None, "query_only", true)?;
        reader.set_prepared_statement_cache_capacity(32);
        let ((writes, jobs), (reads, queries)) = (unbounded(), unbounded::<Option<Read>>());
        let thread = |name: &str| std::thread::Builder::new().name(name.to_owned());
        let (for_reads, for_writes) = (timeline.clone(), timeline.clone());
        let reading = thread("database reads").spawn(move || {
            for_reads.join("database reads");
            queries.iter().map_while(|it| it).for_each(|job| track::span("read", || job(&reader)));
        })?;
        // The writer's connection closes last, since that folds the log into the file.
        let writing = thread("database").spawn(move || {
            for_writes.join("database");
            worker.run(&jobs, reading)
        })?;
        let shared =
            Shared { path: path.to_owned(), queued_saves: AtomicUsize::new(0), is_damaged: AtomicBool::new(false) };
        Ok((Database { writes, reads, shared: shared.into() }, writing))
    }

    /// The job sees the database as it is at one moment.
    pub async fn read<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Connection) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        if self.reads.len() > MOST_WAITING {
            return Err(too_busy());
        }
        if self.shared.queued_saves.load(Ordering::Acquire) > 0 {
            let _ = timeout(CATCH_UP_TIMEOUT, self.run_job(|_| Ok(()))).await;
        }
        let (sender, answer) = oneshot::channel();
        let at_one_moment = move |db: &Connection| {
            let snapshot = db.unchecked_transaction()?;
            job(&snapshot)
        };
        let _ = self.reads.send(Some(Box::new(move |db| _ = sender.send(at_one_moment(db)))));
        self.result_of(answer).await
    }

    /// Runs a job in one transaction. When this returns, it is either on the disk or has changed nothing.
    pub async fn write<T: Send + 'static>(
        &self,
        job: impl FnOnce(&Transaction<'_>) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        self.run_job(|worker| worker.write(job)).await
    }

    /// What is wrong with the database, or None if it is healthy.
    pub async fn trouble(&self) -> Option<String> {
        // SQLite would go on from its cache and its log.
        if !self.shared.path.metadata().is_ok_and(|found| found.len() > 0) {
            self.note_damage("its file is empty or gone");
        }
        let _ = self.read(matches::leaderboard).await;
        if self.shared.is_damaged.load(Ordering::Relaxed) {
            return Some(Refusal::damaged().to_string());
        }
        self.run_job(|worker| Ok(worker.write_error.clone())).await.unwrap_or_else(|refusal| Some(refusal.to_string()))
    }

    /// Saves a reward or a match, at once or as soon as the disk allows, and calls `on_result` with the outcome. Never
    /// blocks.
    pub fn save(&self, pending: PendingWrite, on_result: impl Fn(WriteResult) + Send + 'static) {
        let shared = Arc::clone(&self.shared);
        shared.queued_saves.fetch_add(1, Ordering::Release);
        let _ = self.writes.send(Job::Run(Box::new(move |worker| {
            worker.enqueue(pending, Box::new(on_result));
            shared.queued_saves.fetch_sub(1, Ordering::Release);
        })));
    }

    /// Stops the threads, after the jobs that are already queued.
    pub fn stop(&self) {
        let _ = self.reads.send(None);
        let _ = self.writes.send(Job::Stop);
    }

    async fn run_job<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut DatabaseWorker) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        if self.writes.len() > MOST_WAITING {
            return Err(too_busy());
        }
        let (sender, answer) = oneshot::channel();
        let _ = self.writes.send(Job::Run(Box::new(|worker| _ = sender.send(job(worker)))));
        self.result_of(answer).await
    }

    async fn result_of<T>(&self, answer: oneshot::Receiver<Result<T, Refusal>>) -> Result<T, Refusal> {
        let result = answer.await.map_err(|_| Refusal::busy(text!("refusal-stopped")))?;
        if result.as_ref().is_err_and(Refusal::is_damage) {
            self.note_damage("SQLite cannot read some of it");
        }
        result
    }

    fn note_damage(&self, cause: &str) {
        if !self.shared.is_damaged.swap(true, Ordering::Relaxed) {
            tracing::error!("{} is damaged: {cause}. Stop the server and restore a backup", self.shared.path.display());
        }
    }
}
