//! Tells the people at this machine what a match has paid them, and leads from its result to the shop.

use powderkeg_net::Reward;
use powderkeg_net::message::gold_news;
use powderkeg_sim::modes::{Achievement, Phase};
use powderkeg_sim::{Match, Seat};
use powderkeg_words::text;

use super::Session;
use crate::device::Device;
use crate::outbox::Outbox;
use crate::profile::ProfileRef;
use crate::purse::Purse;
use crate::screens::{Customer, Shop};
use crate::server::Query;

impl Session {
    /// The match, while it shows a result.
    fn result(&self) -> Option<&Match> {
        let has_result = |game: &&Match| game.is_over() || game.phase() == Phase::StageClear;
        self.activity
            .recorded_game()
            .filter(|game| has_result(game) && !self.activity.in_lobby() && !self.activity.is_a_try())
    }

    /// The seats of a result whose gold this machine keeps or knows of, and who gets it.
    fn customers(&self) -> Vec<(Seat, Customer)> {
        let Some(game) = self.result() else { return Vec::new() };
        let earners = self.earners();
        let is_signed_in = self.activity.guest().is_some_and(|guest| guest.is_signed_in);
        let seated = self.data.profiles_in(&self.activity.slots());
        let customer = |seat: Seat| match earners.of_seat(seat) {
            Some(_) if is_signed_in && game.setup().seats[seat.index()].name.is_some() => Some(Customer::Account),
            Some(earner) => Some(Customer::Profile(earner.clone())),
            // A script pays nobody, but its pictures are those that a player would see.
            None if !self.config.pays => seated.get(seat.index())?.as_ref().map(|it| Customer::Profile(it.to_ref())),
            None => None,
        };
        game.world().seats().filter_map(|seat| Some((seat, customer(seat)?))).collect()
    }

    pub(super) fn purses(&self) -> Vec<Purse> {
        let Some(game) = self.result() else { return Vec::new() };
        let purse = |(seat, customer): (Seat, Customer)| match customer {
            Customer::Profile(who) => {
                let (earned, mut profile) = (game.earnings(seat).gold, self.data.profile(&who));
                profile.gold += if self.config.pays { 0 } else { earned.into() };
                Some(Purse { seat, earned, prospect: profile.prospect() })
            }
            // Only the server knows whether the match pays the account, and it says so once it has.
            Customer::Account => {
                let earned = self.activity.guest()?.account_gold?;
                let account = self.servers.current().and_then(|server| server.account.as_ref());
                Some(Purse { seat, earned, prospect: account.and_then(|account| account.profile().prospect()) })
            }
        };
        self.customers().into_iter().filter_map(purse).collect()
    }

    /// Opens the shop on a result, for whoever has pressed. The others at this machine can take their turns in it.
    pub(super) fn open_shop(&mut self, by: Device) {
        let mut customers = self.customers();
        let seat = self.activity.seating().seat_of(by);
        let first = customers.iter().position(|&(own, _)| Some(own) == seat).unwrap_or(0);
        customers.rotate_left(first);
        let customers = customers.into_iter().map(|(_, customer)| customer).collect();
        if let Some(shop) = self.with_menus(|_, context| Shop::after_match(customers, context)) {
            self.menus.stack.open(Box::new(shop));
        }
    }

    /// Keeps the account up to date while a result on a server tells what its gold buys.
    pub(super) fn follow_account(&mut self, outbox: &mut dyn Outbox) {
        let is_signed_in = self.activity.guest().is_some_and(|guest| guest.is_signed_in);
        if is_signed_in && self.config.waits_for_person && self.result().is_some() {
            self.servers.refresh(&[Query::Account], self.frames, outbox);
        }
    }

    /// A controller shows no result, so it gets a line in its chat as a Battle is decided or a stage ends.
    pub(super) fn notify_controller(&mut self, earner: &ProfileRef, reward: &Reward) {
        let is_decided = matches!(reward.earnings.achievement, Some(Achievement::Battle { .. }));
        if is_decided || self.result().is_some() {
            let profile = self.data.profile(earner);
            let gold = gold_news(reward.earnings.gold, profile.gold);
            let news = match profile.prospect() {
                Some(prospect) => text!("notice-two", first = gold, second = prospect.words()),
                None => gold,
            };
            if let Some(room) = self.activity.room_mut() {
                room.inform_seat(reward.seat, news);
            }
        }
    }
}
