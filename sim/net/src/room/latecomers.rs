//! Someone who comes in the middle of a cup takes a bot's seat between two rounds.

use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Match, Seat};

use super::guests::Guest;
use super::{Room, RoomEvent};
use crate::hook::TickHook;
use crate::message::Notice;

/// The seat that a latecomer would get at the next round, if there is one. It is that of the bot in the lowest place, so
/// that nobody is handed the lead.
pub fn seat_for_latecomer(game: &Match) -> Option<Seat> {
    let cup = game.cup()?;
    let bots = game.world().seats().filter(|seat| game.setup().seats[seat.index()].bot.is_some());
    bots.max_by_key(|&seat| cup.place(seat)).filter(|_| game.world_number() < cup.rules.length.into())
}

impl Room {
    /// While the next round is being picked, seats those who wait for the next match, the longest here first.
    pub(super) fn seat_latecomers(&mut self, hook: &mut dyn TickHook) {
        if self.current().and_then(|hosted| hosted.game().cup()?.pick).is_none() {
            return;
        }
        // A name cannot be changed in a match, so a phone is given time to get one.
        let is_ready = |guest: &Guest| guest.is_here(self.now) && self.now >= guest.naming_until;
        for person in self.guests.by_arrival(is_ready) {
            let named = self.lobby.roster().seats_of(person).find(|member| member.seat.name.is_some());
            let Some(member) = named.filter(|_| !self.plays(person)) else { continue };
            let Some(hosted) = &mut self.hosted else { return };
            let Some(seat) = seat_for_latecomer(hosted.game()) else { return };
            let latecomer = Latecomer {
                seat,
                name: member.seat.name.clone(),
                outfit: member.seat.outfit.clone(),
                missed_rounds: hosted.game().world_number() as u8,
            };
            hosted.hand_over(&latecomer, member);
            hook.hand_over(&latecomer);
            // Everyone is told of the match again, with its seats as they are now.
            self.connections.by_peer.values_mut().for_each(|connection| connection.sent.epoch = None);
            self.connections.events.push(RoomEvent::HandedOver(seat));
            self.connections.announce(Notice::TookSeat { name: self.name_of(person) });
        }
    }
}
