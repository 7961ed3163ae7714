//! Limits on how often something is done.

use std::hash::Hash;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::network_of;

/// A rate limit for each key: it allows a burst, and then one more in each period.
pub struct RateLimit<K: Hash + Eq + Clone> {
    limiter: DefaultKeyedRateLimiter<K>,
    checks: AtomicU32,
}

impl<K: Hash + Eq + Clone> RateLimit<K> {
    pub fn new(burst: u32, period: Duration) -> RateLimit<K> {
        let quota = Quota::with_period(period).zip(NonZeroU32::new(burst)).expect("a limit allows something");
        RateLimit { limiter: RateLimiter::keyed(quota.0.allow_burst(quota.1)), checks: AtomicU32::new(0) }
    }

    /// Counts one use, or returns how long it is until one is allowed.
    pub fn check(&self, key: &K) -> Result<(), Duration> {
        const FORGET_EVERY: u32 = 1024;
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(FORGET_EVERY) {
            self.limiter.retain_recent();
        }
        self.limiter.check_key(key).map_err(|until| until.wait_time_from(self.limiter.clock().now()))
    }
}

/// A [`RateLimit`] for each address, in which an IPv6 network counts as one.
pub struct AddressLimit(RateLimit<IpAddr>);

impl AddressLimit {
    pub fn new(burst: u32, period: Duration) -> AddressLimit {
        AddressLimit(RateLimit::new(burst, period))
    }

    pub fn check(&self, address: IpAddr) -> Result<(), Duration> {
        self.0.check(&network_of(address))
    }
}
