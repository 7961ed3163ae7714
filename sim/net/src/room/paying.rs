//! Sends each reward to whoever keeps its gold.

use super::{Room, RoomEvent};
use crate::message::ToGuest;
use crate::person::PersonId;
use crate::reward::Reward;

impl Room {
    /// Pays all that the match has earned so far.
    pub fn pay_outstanding(&mut self) {
        let rewards = self.hosted.as_mut().map(|hosted| hosted.runner.poll_outstanding());
        self.pay(rewards.unwrap_or_default());
    }

    /// Only a seat with a name earns: a guest's other seats are nobody's profile.
    pub(super) fn pay(&mut self, rewards: Vec<Reward>) {
        let Some(hosted) = &self.hosted else { return };
        for reward in rewards {
            let name = hosted.game().setup().seats[reward.seat.index()].name.clone();
            let Some((person, name)) = hosted.person_in(reward.seat).zip(name) else { continue };
            if person == PersonId::HOST {
                self.connections.events.push(RoomEvent::Earned { name, reward });
            } else if let Some(account) = self.account_of(person) {
                self.connections.events.push(RoomEvent::AccountEarned(account, reward));
            } else if let Some(guest) = self.guests.by_id.get_mut(&person) {
                if let Some(peer) = guest.peer {
                    self.connections.send(peer, &ToGuest::Reward(reward.clone()));
                }
                guest.remember(reward);
            }
        }
    }
}
