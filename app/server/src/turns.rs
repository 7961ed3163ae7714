//! Shares costly work fairly: addresses take turns, however much each of them has waiting.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use powderkeg_web::network_of;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

pub struct Turns {
    /// Each address has one place in the queue for this, which serves them in the order that they came.
    shared: Arc<Semaphore>,
    by_network: Mutex<HashMap<IpAddr, Weak<Semaphore>>>,
}

/// The right to work, until it is dropped.
pub struct Turn {
    _permits: [OwnedSemaphorePermit; 2],
}

impl Turns {
    /// `at_once` is how many addresses may work at the same time.
    pub fn new(at_once: usize) -> Turns {
        Turns { shared: Arc::new(Semaphore::new(at_once)), by_network: Mutex::default() }
    }

    pub async fn take(&self, from: IpAddr) -> Turn {
        const OPEN: &str = "the semaphores are never closed";
        let own = self.queue_of(network_of(from)).acquire_owned().await.expect(OPEN);
        Turn { _permits: [Arc::clone(&self.shared).acquire_owned().await.expect(OPEN), own] }
    }

    fn queue_of(&self, network: IpAddr) -> Arc<Semaphore> {
        let mut queues = self.by_network.lock().unwrap_or_else(PoisonError::into_inner);
        queues.get(&network).and_then(Weak::upgrade).unwrap_or_else(|| {
            queues.retain(|_, queue| queue.strong_count() > 0);
            let queue = Arc::new(Semaphore::new(1));
            queues.insert(network, Arc::downgrade(&queue));
            queue
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test]
    async fn an_address_that_comes_late_waits_for_one_turn_of_an_address_with_many() {
        let (turns, order) = (Arc::new(Turns::new(1)), Arc::new(Mutex::new(Vec::new())));
        let work = [1, 1, 1, 1, 2].map(|last: u8| {
            let (turns, order) = (Arc::clone(&turns), Arc::clone(&order));
            tokio::spawn(async move {
                let _turn = turns.take([10, 0, 0, last].into()).await;
                tokio::task::yield_now().await;
                order.lock().unwrap().push(last);
            })
        });
        for task in work {
            task.await.unwrap();
        }
        assert_eq!(*order.lock().unwrap(), [1, 2, 1, 1, 1]);
    }
}
