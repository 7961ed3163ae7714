//! Limits on how many of something are held, and how often something is done, from one address.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::{IpAddr, Ipv6Addr};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use governor::clock::Clock;
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

/// One home or club has a whole /64 of IPv6 addresses, so those count as one.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// So many places in all, and so many of them for one address.
#[derive(Clone, Debug)]
pub struct Places {
    pub most: usize,
    pub most_for_one: usize,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Debug, Default)]
struct Taken {
    count: usize,
    by_network: HashMap<Option<IpAddr>, usize>,
}

/// It is free again when this is dropped.
#[derive(Debug)]
pub struct Place(Places, Option<IpAddr>);

impl Places {
    pub fn new(most: usize, most_for_one: usize) -> Places {
        Places { most, most_for_one, taken: Arc::default() }
    }

    fn lock(&self) -> MutexGuard<'_, Taken> {
        self.taken.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn taken(&self) -> usize {
        self.lock().count
    }

    pub fn is_full(&self) -> bool {
        self.taken() >= self.most
    }

    /// With no address, as for a proxy that speaks for many, only the total counts.
    pub fn take(&self, address: Option<IpAddr>) -> Option<Place> {
        let (mut taken, network) = (self.lock(), address.map(network_of));
        let held = taken.by_network.get(&network).copied().unwrap_or(0);
        if taken.count >= self.most || (network.is_some() && held >= self.most_for_one) {
            return None;
        }
        taken.count += 1;
        taken.by_network.insert(network, held + 1);
        Some(Place(self.clone(), network))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut taken = self.0.lock();
        taken.count -= 1;
        if let Some(held @ 2..) = taken.by_network.remove(&self.1) {
            taken.by_network.insert(self.1, held - 1);
        }
    }
}

/// A burst, and after it one more in each period, for each key.
pub struct RateLimit<K: Hash + Eq + Clone> {
    limiter: DefaultKeyedRateLimiter<K>,
    checks: AtomicU32,
}

impl<K: Hash + Eq + Clone> RateLimit<K> {
    pub fn new(burst: u32, period: Duration) -> RateLimit<K> {
        let quota = Quota::with_period(period).zip(NonZeroU32::new(burst)).expect("a limit allows something");
        RateLimit { limiter: RateLimiter::keyed(quota.0.allow_burst(quota.1)), checks: AtomicU32::new(0) }
    }

    /// Counts one, or says how long it is until one is allowed.
    pub fn check(&self, key: &K) -> Result<(), Duration> {
        const FORGET_EVERY: u32 = 1024;
        if self.checks.fetch_add(1, Ordering::Relaxed).is_multiple_of(FORGET_EVERY) {
            self.limiter.retain_recent();
        }
        self.limiter.check_key(key).map_err(|until| until.wait_time_from(self.limiter.clock().now()))
    }
}

/// The same for each address.
pub struct AddressLimit(RateLimit<IpAddr>);

impl AddressLimit {
    pub fn new(burst: u32, period: Duration) -> AddressLimit {
        AddressLimit(RateLimit::new(burst, period))
    }

    pub fn check(&self, address: IpAddr) -> Result<(), Duration> {
        self.0.check(&network_of(address))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_network_has_its_share_of_the_places_until_it_gives_one_back() {
        let places = Places::new(4, 2);
        let take = |address: &str| places.take(address.parse().ok());
        let (first, _second) = (take("2001:db8::1").unwrap(), take("2001:db8::2").unwrap());
        assert!(take("2001:db8::3").is_none());
        drop(first);
        let rest = [take("2001:db8::3"), take("2001:db8:0:1::1"), take("a proxy")];
        assert!(rest.iter().all(Option::is_some));
        assert!(take("10.0.0.1").is_none());
    }
}
