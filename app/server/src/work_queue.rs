//! Costly work for requests, done one piece at a time and off the network's thread. So it never takes more than one core,
//! and holds no room up. Addresses take turns, so one with much waiting holds no other up.

use std::net::IpAddr;

use powderkeg_web::Permits;
use powderkeg_words::Phrase;

use crate::refusal::Refusal;
use crate::turns::Turns;

pub struct WorkQueue {
    waiting: Permits,
    turns: Turns,
    when_full: Phrase,
}

impl WorkQueue {
    /// `waiting` limits how many pieces may wait, and `when_full` is the refusal beyond that.
    pub fn new(waiting: Permits, when_full: Phrase) -> WorkQueue {
        WorkQueue { waiting: waiting.with_reserve(), turns: Turns::new(1), when_full }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        from: IpAddr,
        work: impl FnOnce() -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let _permit = self.waiting.take(Some(from)).ok_or_else(|| Refusal::busy(self.when_full))?;
        // The turn moves into the task, which keeps running even if the caller disconnects.
        let turn = self.turns.take(from).await;
        tokio::task::spawn_blocking(move || (work(), turn).0).await.map_err(Refusal::internal)?
    }
}
