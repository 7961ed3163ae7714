//! Sends each reward to whoever keeps its gold.

use powderkeg_sim::Seat;
use powderkeg_words::Text;

use super::{Room, RoomEvent};
use crate::message::{Notice, ToGuest};
use crate::person::PersonId;
use crate::reward::Reward;

impl Room {
    /// Pays all that the match has earned so far.
    pub fn pay_outstanding(&mut self) {
        let rewards = self.hosted.as_mut().map(|hosted| hosted.runner.poll_outstanding());
        self.pay(rewards.unwrap_or_default());
    }

    /// Adds a line to the chat of the guest who plays a seat.
    pub fn inform_seat(&mut self, seat: Seat, text: Text) {
        let person = self.hosted.as_ref().and_then(|hosted| hosted.person_in(seat));
        if let Some(peer) = person.and_then(|person| self.guests.by_id.get(&person)?.peer) {
            self.connections.send(peer, &ToGuest::Notice(Notice::Info { text }));
        }
    }

    /// An account earns in the seat that has its name. Every other seat earns for a profile on the machine where it is
    /// played, and a controller's for one at the host.
    pub(super) fn pay(&mut self, rewards: Vec<Reward>) {
        let Some(hosted) = &self.hosted else { return };
        for reward in rewards {
            let Some(person) = hosted.person_in(reward.seat) else { continue };
            let name = hosted.game().setup().seats[reward.seat.index()].name.clone();
            if person == PersonId::HOST {
                self.connections.events.push(RoomEvent::Earned(reward));
            } else if let Some(account) = self.account_of(person).filter(|_| name.is_some()) {
                self.connections.events.push(RoomEvent::AccountEarned(account, reward));
            } else if let Some(guest) = self.guests.by_id.get_mut(&person) {
                if guest.controller.is_some() {
                    self.connections.events.extend(name.map(|name| RoomEvent::ControllerEarned { name, reward }));
                    continue;
                }
                if let Some(peer) = guest.peer {
                    self.connections.send(peer, &ToGuest::Reward(reward.clone()));
                }
                guest.remember(reward);
            }
        }
    }
}
