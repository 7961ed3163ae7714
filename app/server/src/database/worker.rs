//! The thread that writes the database. While the disk is failing or another program has the lock, rewards and matches are queued here and retried.

use std::collections::VecDeque;
use std::path::Path;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use axum::http::StatusCode;
use crossbeam_channel::{Receiver, RecvTimeoutError};
use powderkeg_net::{AccountId, Reward};
use powderkeg_timing::track;
use prometheus_client::metrics::gauge::Gauge;
use rusqlite::{Connection, Transaction};
use serde::{Deserialize, Serialize};
use tracing::{error, info};

use super::matches::{self, Circumstances, FinishedMatch};
use super::owed::OwedFile;
use super::replays::{self, Retention};
use super::write_result::WriteResult;
use super::{accounts, daily, schema, wallet};
use crate::refusal::Refusal;

const RETRY_EVERY: Duration = Duration::from_secs(1);
/// How long a write waits for another program's lock. After one has waited in vain, the next ones do not wait at all.
const LOCK_TIMEOUT: Duration = Duration::from_secs(2);
const EXPIRE_EVERY: Duration = Duration::from_secs(600);
/// Once the queued replays take this much memory, further matches are queued without theirs.
const MOST_UNSAVED_REPLAY_BYTES: usize = 32 << 20;
/// The most writes in each queue. Further ones are lost.
const MOST_UNSAVED: usize = 50_000;
/// The indices of the two queues in `unsaved`.
const REWARDS: usize = 0;
const MATCHES: usize = 1;

pub(super) enum Job {
    Run(Box<dyn FnOnce(&mut DatabaseWorker) + Send>),
    Stop,
}

/// Something from a room that must be saved, however long the disk takes.
#[derive(Serialize, Deserialize)]
pub enum PendingWrite {
    /// The account to pay, its reward, and the account in each of the match's seats.
    Reward(AccountId, Reward, Vec<Option<AccountId>>),
    Match(Box<FinishedMatch>, Circumstances),
}

impl PendingWrite {
    fn save(&self, db: &Transaction<'_>, retention: Retention) -> Result<Vec<WriteResult>, Refusal> {
        match self {
            PendingWrite::Reward(account, reward, seated) => wallet::pay(db, *account, reward, seated),
            PendingWrite::Match(finished, circumstances) => matches::record(db, finished, circumstances, retention),
        }
    }

    fn replay_bytes(&self) -> usize {
        if let PendingWrite::Match(finished, _) = self { finished.replay.len() } else { 0 }
    }

    fn drop_replay(&mut self) {
        if let PendingWrite::Match(finished, _) = self {
            finished.replay = Vec::new();
        }
    }
}

type ResultCallback = Box<dyn Fn(WriteResult) + Send>;

pub(super) struct DatabaseWorker {
    connection: Connection,
    owed: OwedFile,
    /// Why the last write failed.
    pub write_error: Option<String>,
    retention: Retention,
    /// The queues of rewards and of matches. They are separate, since a disk with no room for a replay may have room
    /// for gold.
    unsaved: [VecDeque<(PendingWrite, ResultCallback)>; 2],
    unsaved_gauge: Gauge,
}

impl DatabaseWorker {
    /// Saves what the last run still owed, and deletes what has expired.
    pub fn new(
        connection: Connection,
        path: &Path,
        retention: Retention,
        unsaved_gauge: Gauge,
    ) -> Result<DatabaseWorker> {
        let owed = OwedFile::beside(path);
        let writes: Vec<PendingWrite> = owed.read()?;
        let mut worker = DatabaseWorker {
            connection,
            owed,
            write_error: None,
            retention,
            unsaved: Default::default(),
            unsaved_gauge,
        };
        for pending in writes {
            worker.enqueue(pending, Box::new(drop));
        }
        if worker.count_unsaved() == 0 {
            worker.owed.remove();
        }
        worker.delete_expired();
        worker.owed.reserve_room();
        Ok(worker)
    }

    pub fn run(mut self, jobs: &Receiver<Job>, reading: JoinHandle<()>) -> Result<()> {
        let (mut retry_at, mut expiry_at) = (Instant::now(), Instant::now() + EXPIRE_EVERY);
        loop {
            if Instant::now() >= expiry_at {
                expiry_at = Instant::now() + EXPIRE_EVERY;
                self.delete_expired();
            }
            if Instant::now() >= retry_at {
                retry_at = Instant::now() + RETRY_EVERY;
                self.retry();
            }
            match jobs.recv_deadline(retry_at) {
                Ok(Job::Run(job)) => track::span("write", || job(&mut self)),
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Job::Stop) | Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.save_waiting();
        self.unsaved[MATCHES].iter_mut().for_each(|(pending, _)| pending.drop_replay());
        self.save_waiting();
        let _ = reading.join();
        let count = self.count_unsaved();
        let writes = self.unsaved.iter().flatten().map(|(pending, _)| pending).collect();
        self.owed.write(writes).with_context(|| format!("{count} rewards and matches are not saved"))?;
        if count > 0 {
            info!("{count} rewards and matches will be saved at the next start");
        }
        Ok(())
    }

    pub fn write<T>(&mut self, job: impl FnOnce(&Transaction<'_>) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let result = self.connection.transaction().map_err(Refusal::from).and_then(|transaction| {
            let answer = job(&transaction)?;
            transaction.commit()?;
            Ok(answer)
        });
        let is_locked = result.as_ref().is_err_and(|refusal| refusal.status == StatusCode::SERVICE_UNAVAILABLE);
        let _ = self.connection.busy_timeout(if is_locked { Duration::ZERO } else { LOCK_TIMEOUT });
        if let Some(refusal) = result.as_ref().err().filter(|refusal| is_locked || refusal.is_from_disk())
            && self.write_error.replace(refusal.to_string()).is_none()
        {
            error!("{refusal}");
        }
        result
    }

    pub fn enqueue(&mut self, mut pending: PendingWrite, on_result: ResultCallback) {
        let queue = if matches!(pending, PendingWrite::Match(..)) { MATCHES } else { REWARDS };
        if self.unsaved[queue].len() >= MOST_UNSAVED {
            return error!("a reward or a match is lost, since too many wait for the disk");
        }
        if self.unsaved[MATCHES].iter().map(|(pending, _)| pending.replay_bytes()).sum::<usize>()
            > MOST_UNSAVED_REPLAY_BYTES
        {
            pending.drop_replay();
        }
        self.unsaved[queue].push_back((pending, on_result));
        self.save_waiting();
        if let Some((_, on_result)) = self.unsaved[queue].back() {
            on_result(WriteResult::Delayed);
        }
    }

    fn count_unsaved(&self) -> usize {
        self.unsaved.iter().map(VecDeque::len).sum()
    }

    /// Saves the queued writes in order, until one fails.
    fn save_waiting(&mut self) {
        for queue in [REWARDS, MATCHES] {
            while let Some((pending, on_result)) = self.unsaved[queue].pop_front() {
                let retention = self.retention;
                match self.write(|db| pending.save(db, retention)) {
                    Ok(results) => results.into_iter().for_each(on_result),
                    // An internal error has already been logged, and retrying would only repeat it, so the write is
                    // dropped.
                    Err(refusal) if refusal.status == StatusCode::INTERNAL_SERVER_ERROR => {}
                    Err(_) => {
                        self.unsaved[queue].push_front((pending, on_result));
                        break;
                    }
                }
            }
        }
        self.unsaved_gauge.set(self.count_unsaved() as i64);
    }

    fn retry(&mut self) {
        self.save_waiting();
        if self.write_error.is_some()
            && self.count_unsaved() == 0
            && self.write(|db| Ok(schema::write_version(db)?)).is_ok()
        {
            info!("the database can be written again");
            self.write_error = None;
            self.owed.remove();
        }
    }

    /// Deletes expired replays, boards, receipts and sessions. A failure is ignored, since the next real write will report it.
    fn delete_expired(&mut self) {
        let retention = self.retention;
        let _ = self.write(|db| {
            replays::drop_surplus(db, retention)?;
            matches::drop_old_meetings(db)?;
            daily::drop_old_boards(db)?;
            wallet::drop_old_receipts(db)?;
            accounts::drop_old_sessions(db)
        });
    }
}
