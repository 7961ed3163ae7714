//! Limits on how many of something are held, in all and from one address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// As many permits as one household needs.
const FEW: usize = 16;

/// One home or club has a whole /64 of IPv6 addresses, so those count as one.
pub fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// A pool of permits, with a limit on the total and on how many one address holds. [`Permits::take`] gives one out.
#[derive(Clone, Debug)]
pub struct Permits {
    pub most: usize,
    pub most_for_one: usize,
    /// How many of the last permits only an address that holds few may take.
    reserve: usize,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Debug, Default)]
struct Taken {
    count: usize,
    by_network: HashMap<Option<IpAddr>, usize>,
}

/// One permit from [`Permits`]. Dropping it gives it back.
#[derive(Debug)]
pub struct Permit(Permits, Option<IpAddr>);

impl Permits {
    pub fn new(most: usize, most_for_one: usize) -> Permits {
        Permits { most, most_for_one, reserve: 0, taken: Arc::default() }
    }

    /// Keeps the last quarter for addresses that hold few, so that a handful of others cannot shut everyone out.
    #[must_use]
    pub fn with_reserve(self) -> Permits {
        Permits { reserve: self.most / 4, ..self }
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

    /// Takes a permit, unless a limit has been reached. With no address, as for a proxy, only the total limit applies.
    pub fn take(&self, address: Option<IpAddr>) -> Option<Permit> {
        let mut taken = self.lock();
        let network = address.map(network_of);
        let held = taken.by_network.get(&network).copied().unwrap_or(0);
        let share =
            if taken.count + self.reserve >= self.most { self.most_for_one.min(FEW) } else { self.most_for_one };
        if taken.count >= self.most || (network.is_some() && held >= share) {
            return None;
        }
        taken.count += 1;
        taken.by_network.insert(network, held + 1);
        Some(Permit(self.clone(), network))
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut taken = self.0.lock();
        taken.count -= 1;
        if let Some(held @ 2..) = taken.by_network.remove(&self.1) {
            taken.by_network.insert(self.1, held - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn those_who_hold_the_most_leave_a_reserve_for_the_others() {
        let permits = Permits::new(400, 200).with_reserve();
        let take_all =
            |last: u8| std::iter::from_fn(|| permits.take(Some([10, 0, 0, last].into()))).collect::<Vec<_>>();
        let held = [1, 2, 3, 4].map(take_all);
        assert_eq!(held.each_ref().map(Vec::len), [200, 100, FEW, FEW]);
    }

    #[test]
    fn a_network_has_its_share_of_the_places_until_it_gives_one_back() {
        let permits = Permits::new(4, 2);
        let take = |address: &str| permits.take(address.parse().ok());
        let (first, _second) = (take("2001:db8::1").unwrap(), take("2001:db8::2").unwrap());
        assert!(take("2001:db8::3").is_none());
        drop(first);
        let rest = [take("2001:db8::3"), take("2001:db8:0:1::1"), take("a proxy")];
        assert!(rest.iter().all(Option::is_some));
        assert!(take("10.0.0.1").is_none());
    }
}
