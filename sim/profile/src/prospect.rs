//! What a profile's gold can buy next.

use powderkeg_words::{Text, text};

use crate::profile::Profile;
use crate::shop::{WARES, Ware, WareKind};

/// A ware to show to someone who has just earned gold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub ware: &'static Ware,
    /// How much more gold it takes, or 0 if it can be bought now.
    pub short: u64,
}

impl Profile {
    /// The dearest ware that the gold buys, or else the cheapest that it does not. Someone who owns nothing yet is shown
    /// a hat. None if all that is for sale is owned.
    pub fn prospect(&self) -> Option<Prospect> {
        let is_wanted = |ware: &&Ware| !self.owns(ware) && (ware.kind == WareKind::Hat || !self.owned.is_empty());
        let wanted = || WARES.iter().filter_map(|ware| Some((ware, ware.price()?))).filter(|(ware, _)| is_wanted(ware));
        let dearest = wanted().filter(|&(_, price)| price <= self.gold).max_by_key(|&(_, price)| price);
        let (ware, price) = dearest.or_else(|| wanted().min_by_key(|&(_, price)| price))?;
        Some(Prospect { ware, short: price.saturating_sub(self.gold) })
    }
}

impl Prospect {
    pub fn words(self) -> Text {
        match self.short {
            0 => text!("prospect-can-buy", ware = self.ware.name()),
            short => text!("prospect-short", count = short, ware = self.ware.name()),
        }
    }
}

#[cfg(test)]
mod tests {
    use powderkeg_sim::wages::LEAST_WAGE;

    use super::*;

    fn told(gold: u64, owned: &[&str]) -> Option<String> {
        let owned = owned.iter().map(|&slug| slug.to_owned()).collect();
        Profile { gold, owned, ..Profile::default() }.prospect().map(|prospect| prospect.words().to_string())
    }

    #[test]
    fn the_least_wage_buys_a_hat_and_a_first_ware_is_always_one() {
        for gold in [LEAST_WAGE.into(), 149] {
            assert_eq!(told(gold, &[]).unwrap(), "You can buy the Feather cap!");
        }
    }

    #[test]
    fn the_dearest_ware_in_reach_is_named_or_else_the_nearest() {
        assert_eq!(told(38, &["feather"]).unwrap(), "12 more for the Lime dye");
        assert_eq!(told(99, &["feather"]).unwrap(), "You can buy the Powder keg!");
        assert_eq!(told(9999, &WARES.each_ref().map(|ware| ware.slug)), None);
    }
}
