//! The database's thread. What a room sends waits here while the disk refuses it.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use axum::http::StatusCode;
use crossbeam_channel::{Receiver, RecvTimeoutError};
use powderkeg_net::{AccountId, Reward};
use prometheus_client::metrics::gauge::Gauge;
use rusqlite::{Connection, Transaction};
use tracing::{error, info};

use super::matches::{self, FinishedMatch, Retention};
use super::{accounts, schema, wallet};
use crate::refusal::Refusal;

const RETRY_EVERY: Duration = Duration::from_secs(1);
const TIDY_EVERY: Duration = Duration::from_secs(600);
/// Past the first of these a match waits without its replay, and past the second nothing more does.
const MOST_UNSAVED_REPLAY_BYTES: usize = 32 << 20;
const MOST_UNSAVED: usize = 50_000;
const REWARDS: usize = 0;
const MATCHES: usize = 1;

pub(super) enum Job {
    Run(Box<dyn FnOnce(&mut Worker) + Send>),
    Stop,
}

pub enum PendingWrite {
    Reward(AccountId, Reward),
    Match(Box<FinishedMatch>),
}

impl PendingWrite {
    fn save(&self, db: &Transaction<'_>, retention: Retention) -> Result<Vec<WriteResult>, Refusal> {
        match self {
            PendingWrite::Reward(account, reward) => Ok(wallet::pay(db, *account, reward)?.into_iter().collect()),
            PendingWrite::Match(finished) => matches::record(db, finished, retention),
        }
    }

    fn replay_bytes(&self) -> usize {
        if let PendingWrite::Match(finished) = self { finished.replay.len() } else { 0 }
    }

    fn drop_replay(&mut self) {
        if let PendingWrite::Match(finished) = self {
            finished.replay = Vec::new();
        }
    }
}

/// What has come of an entry.
pub enum WriteResult {
    /// The gold that is new, and all that the account has now.
    Paid { gold: u32, total: u64 },
    /// An account's new rating, and by how much it has moved.
    Rated { account: AccountId, rating: i64, change: i64 },
    /// It waits for the disk, and is reported again when it has been saved.
    Delayed,
}

type Report = Box<dyn Fn(WriteResult) + Send>;

pub(super) struct Worker {
    pub connection: Connection,
    /// Why the last write failed.
    pub trouble: Option<String>,
    retention: Retention,
    /// Rewards, and matches. They wait apart, since a disk that has no room for a replay may have some for gold.
    unsaved: [VecDeque<(PendingWrite, Report)>; 2],
    unsaved_gauge: Gauge,
}

impl Worker {
    pub fn new(connection: Connection, retention: Retention, unsaved_gauge: Gauge) -> Worker {
        Worker { connection, trouble: None, retention, unsaved: Default::default(), unsaved_gauge }
    }

    pub fn run(mut self, jobs: &Receiver<Job>) -> Result<()> {
        let (mut retry_at, mut tidy_at) = (Instant::now(), Instant::now());
        loop {
            if Instant::now() >= tidy_at {
                tidy_at = Instant::now() + TIDY_EVERY;
                self.tidy();
            }
            if Instant::now() >= retry_at {
                retry_at = Instant::now() + RETRY_EVERY;
                self.retry();
            }
            match jobs.recv_deadline(retry_at) {
                Ok(Job::Run(job)) => job(&mut self),
                Err(RecvTimeoutError::Timeout) => {}
                Ok(Job::Stop) | Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        self.save_waiting();
        self.unsaved[MATCHES].iter_mut().for_each(|(entry, _)| entry.drop_replay());
        self.save_waiting();
        let (lost, cause) = (self.count_unsaved(), self.trouble.unwrap_or_default());
        ensure!(lost == 0, "{lost} rewards and matches are lost. {cause}");
        Ok(())
    }

    pub fn write<T>(&mut self, job: impl FnOnce(&Transaction<'_>) -> Result<T, Refusal>) -> Result<T, Refusal> {
        let result = self.connection.transaction().map_err(Refusal::from).and_then(|transaction| {
            let answer = job(&transaction)?;
            transaction.commit()?;
            Ok(answer)
        });
        if let Some(refusal) = result.as_ref().err().filter(|refusal| refusal.is_from_disk())
            && self.trouble.replace(refusal.to_string()).is_none()
        {
            error!("{refusal}");
        }
        result
    }

    pub fn keep(&mut self, mut entry: PendingWrite, report: Report) {
        let queue = if matches!(entry, PendingWrite::Match(_)) { MATCHES } else { REWARDS };
        if self.unsaved[queue].len() >= MOST_UNSAVED {
            return error!("a reward or a match is lost, since too many wait for the disk");
        }
        if self.unsaved[MATCHES].iter().map(|(entry, _)| entry.replay_bytes()).sum::<usize>()
            > MOST_UNSAVED_REPLAY_BYTES
        {
            entry.drop_replay();
        }
        self.unsaved[queue].push_back((entry, report));
        self.save_waiting();
        if let Some((_, report)) = self.unsaved[queue].back() {
            report(WriteResult::Delayed);
        }
    }

    fn count_unsaved(&self) -> usize {
        self.unsaved.iter().map(VecDeque::len).sum()
    }

    /// In order, as far as the disk allows.
    fn save_waiting(&mut self) {
        for queue in [REWARDS, MATCHES] {
            while let Some((entry, report)) = self.unsaved[queue].pop_front() {
                let retention = self.retention;
                match self.write(|db| entry.save(db, retention)) {
                    Ok(news) => news.into_iter().for_each(report),
                    // A fault of our own has been logged, and would only come again.
                    Err(refusal) if refusal.status == StatusCode::INTERNAL_SERVER_ERROR => {}
                    Err(_) => {
                        self.unsaved[queue].push_front((entry, report));
                        break;
                    }
                }
            }
        }
        self.unsaved_gauge.set(self.count_unsaved() as i64);
    }

    fn retry(&mut self) {
        self.save_waiting();
        if self.trouble.is_some() && self.count_unsaved() == 0 && self.write(|db| Ok(schema::stamp(db)?)).is_ok() {
            info!("the database can be written again");
            self.trouble = None;
        }
    }

    /// A failure here is met again by the next write that matters.
    fn tidy(&mut self) {
        let retention = self.retention;
        let _ = self.write(|db| {
            matches::drop_old_replays(db, retention)?;
            wallet::drop_old_receipts(db)?;
            accounts::drop_old_sessions(db)
        });
    }
}
