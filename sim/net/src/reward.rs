//! Paying what is earned as soon as it is earned, and only once.
//!
//! A reward holds a seat's total for the match so far, and a receipt holds the total that has been paid. So a reward may
//! be repeated, overtaken or lost without harm: whichever comes next pays the difference.

use powderkeg_sim::feats::MatchRecord;
use powderkeg_sim::modes::{Achievement, Earnings, Phase};
use powderkeg_sim::setup::{LONGEST_NAME, MOST_STAGES};
use powderkeg_sim::{MAX_SEATS, Match, Seat};
use serde::{Deserialize, Serialize};

use crate::text;

/// How many receipts are stored. It is far more than the rewards that a room sends again to someone who comes back.
const RECEIPTS_KEPT: usize = 256;

/// Counted on from a random number, so that no two matches share one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MatchId(pub u64);

impl MatchId {
    /// Returns this id, and moves on to the next.
    pub fn take(&mut self) -> MatchId {
        std::mem::replace(self, MatchId(self.0.wrapping_add(1)))
    }
}

/// All that a seat has earned in a match so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reward {
    #[serde(rename = "match")]
    pub match_id: MatchId,
    pub seat: Seat,
    pub earnings: Earnings,
    #[serde(default, skip_serializing_if = "is_empty")]
    pub record: Box<MatchRecord>,
}

fn is_empty(record: &MatchRecord) -> bool {
    *record == MatchRecord::default()
}

impl Reward {
    /// A reward that adds nothing to a career.
    pub fn new(match_id: MatchId, seat: Seat, earnings: Earnings) -> Reward {
        Reward { match_id, seat, earnings, record: Box::default() }
    }

    pub(crate) fn so_far(match_id: MatchId, game: &Match, seat: Seat) -> Reward {
        Reward { match_id, seat, earnings: game.earnings(seat), record: game.record(seat).into() }
    }

    /// Checks a reward that came over the network. No room plays Classic. A campaign's name is kept in the profile, so
    /// it is shortened just as the rules shorten it.
    pub(crate) fn checked(mut self) -> Option<Reward> {
        match &mut self.earnings.achievement {
            Some(Achievement::Classic { .. }) => return None,
            Some(Achievement::Campaign { ids: Some(ids), .. }) if !ids.are_within_limits() => return None,
            Some(Achievement::Campaign { stars, .. }) if stars.len() > MOST_STAGES => return None,
            Some(Achievement::Campaign { name, .. }) => *name = name.chars().take(LONGEST_NAME).collect(),
            Some(Achievement::Battle { .. }) | None => {}
        }
        self.record.cup.iter_mut().for_each(|cup| text::make_name_plain(&mut cup.name));
        self.record.is_within_limits().then_some(self)
    }

    pub(crate) fn is_for_same_seat(&self, other: &Reward) -> bool {
        (self.match_id, self.seat) == (other.match_id, other.seat)
    }
}

/// Tells when one match's seats have earned something new.
#[derive(Clone, Debug)]
pub(crate) struct Payroll {
    match_id: MatchId,
    phase: Phase,
    /// The last reward of each seat.
    issued: [Reward; MAX_SEATS],
}

impl Payroll {
    pub fn new(match_id: MatchId) -> Payroll {
        let issued = std::array::from_fn(|seat| Reward::new(match_id, Seat(seat as u8), Earnings::default()));
        Payroll { match_id, phase: Phase::Playing, issued }
    }

    pub fn match_id(&self) -> MatchId {
        self.match_id
    }

    /// Call it after every tick. It has rewards in the tick that ends a round, stage or level.
    pub fn after_tick(&mut self, game: &Match) -> Vec<Reward> {
        let phase = game.phase();
        let has_ended = std::mem::replace(&mut self.phase, phase).is_live() && !phase.is_live();
        if has_ended { self.outstanding(game) } else { Vec::new() }
    }

    /// The rewards of the seats that have earned more since their last. Call it when a match is left.
    pub fn outstanding(&mut self, game: &Match) -> Vec<Reward> {
        let reward = |seat: Seat| {
            let reward = Reward::so_far(self.match_id, game, seat);
            (std::mem::replace(&mut self.issued[seat.index()], reward.clone()) != reward).then_some(reward)
        };
        game.world().seats().filter_map(reward).collect()
    }

    /// The rewards of the seats that have won a feat since their last, or come nearer to one. A feat shows as soon as it
    /// is won, but these rewards have no new gold, which waits for the round's end.
    pub fn new_feats(&mut self, game: &Match) -> Vec<Reward> {
        let reward = |seat: Seat| {
            let issued = &mut self.issued[seat.index()];
            (game.count_discoveries(seat) > issued.record.feats.len() + issued.record.collected.len()).then(|| {
                *issued.record = game.record(seat);
                issued.clone()
            })
        };
        game.world().seats().filter_map(reward).collect()
    }
}

/// The part of a reward that has not been paid before.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Payment {
    pub gold: u32,
    pub achievement: Option<Achievement>,
    /// What the same match put on record earlier, which `achievement` betters.
    pub replaces: Option<Achievement>,
    pub record: MatchRecord,
}

impl Payment {
    /// Raises a receipt to what has been earned, and returns the difference.
    pub fn settle(receipt: &mut Reward, reward: &Reward) -> Payment {
        let (paid, Earnings { gold, achievement }) = (&mut receipt.earnings, &reward.earnings);
        let record = receipt.record.raise_to(&reward.record);
        let mut payment = Payment { gold: gold.saturating_sub(paid.gold), record, ..Payment::default() };
        paid.gold += payment.gold;
        if achievement.as_ref().map(progress) > paid.achievement.as_ref().map(progress) {
            payment.achievement.clone_from(achievement);
            payment.replaces = std::mem::replace(&mut paid.achievement, achievement.clone());
        }
        payment
    }
}

/// What has been paid for the latest matches, oldest first. It must be stored together with what it has paid for.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipts(Vec<Reward>);

impl Receipts {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Notes that a reward was paid, in case its receipt has been dropped since. A receipt that is still there counts.
    pub fn restore(&mut self, paid: &Reward) {
        if !self.0.iter().any(|receipt| receipt.is_for_same_seat(paid)) {
            self.redeem(paid);
        }
    }

    /// Notes what has been paid elsewhere, so that it is not paid here too.
    pub fn merge(&mut self, other: &Receipts) {
        other.0.iter().for_each(|receipt| _ = self.redeem(receipt));
    }

    /// The match that was paid for last.
    pub fn last_match(&self) -> Option<MatchId> {
        self.0.last().map(|receipt| receipt.match_id)
    }

    pub fn redeem(&mut self, reward: &Reward) -> Payment {
        let earlier = self.0.iter().position(|receipt| receipt.is_for_same_seat(reward));
        let blank = || Reward::new(reward.match_id, reward.seat, Earnings::default());
        let mut receipt = earlier.map_or_else(blank, |index| self.0.remove(index));
        let payment = Payment::settle(&mut receipt, reward);
        self.0.drain(..self.0.len().saturating_sub(RECEIPTS_KEPT - 1));
        self.0.push(receipt);
        payment
    }
}

/// Orders the achievements of one match.
fn progress(achievement: &Achievement) -> (u32, u32) {
    match *achievement {
        Achievement::Classic { score, level, .. } => (score, level),
        Achievement::Campaign { cleared, .. } => (cleared, 0),
        Achievement::Battle { .. } => (0, 0),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn reward(match_id: u64, gold: u32, won: Option<bool>) -> Reward {
        let earnings = Earnings { gold, achievement: won.map(|won| Achievement::Battle { won, strength_step: 0 }) };
        Reward::new(MatchId(match_id), Seat(0), earnings)
    }

    #[test]
    fn rewards_that_repeat_or_come_out_of_order_pay_their_total_once() {
        let mut receipts = Receipts::default();
        let rewards = [reward(1, 20, None), reward(1, 10, None), reward(1, 50, Some(true)), reward(1, 50, Some(true))];
        let payments = rewards.map(|reward| receipts.redeem(&reward));
        assert_eq!(payments.each_ref().map(|payment| payment.gold), [20, 0, 30, 0]);
        assert_eq!(payments.map(|payment| payment.achievement.is_some()), [false, false, true, false]);
    }

    #[test]
    fn another_match_or_seat_is_paid_for_itself() {
        let mut receipts = Receipts::default();
        let rewards = [reward(1, 10, None), reward(2, 10, None), Reward { seat: Seat(1), ..reward(1, 10, None) }];
        assert_eq!(rewards.map(|reward| receipts.redeem(&reward).gold), [10; 3]);
    }

    #[test]
    fn only_the_latest_receipts_are_kept() {
        let mut receipts = Receipts::default();
        for id in 0..1000 {
            receipts.redeem(&reward(id, 10, None));
        }
        assert_eq!(receipts.0.len(), RECEIPTS_KEPT);
        assert_eq!(receipts.redeem(&reward(1000 - RECEIPTS_KEPT as u64, 10, None)), Payment::default());
    }
}
