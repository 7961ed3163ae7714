//! Who has forfeited a server's match, and the end of one that is decided by that.

use powderkeg_sim::Seat;
use powderkeg_words::text;

use super::Room;
use crate::forfeit::SeatOutcome;
use crate::message::Notice;
use crate::person::{PersonId, SeatMask};
use crate::stock_names::person_name;

impl Room {
    /// How a seat has done in the match that is on or, in the lobby, in the last one.
    pub fn outcome(&self, seat: Seat) -> Option<SeatOutcome> {
        self.hosted.as_ref().map(|hosted| hosted.runner.outcome(seat))
    }

    /// Whether that match is rated.
    pub fn is_rated(&self) -> bool {
        self.hosted.as_ref().is_some_and(|hosted| hosted.is_rated)
    }

    /// Whether that match has been decided by a forfeit, and so is not played to its end.
    pub fn is_decided_by_forfeit(&self) -> bool {
        self.hosted.as_ref().is_some_and(|hosted| hosted.runner.forfeits().overrules(hosted.game()))
    }

    /// Someone leaves on purpose. They keep what they have earned so far, and concede a match that is rated.
    pub(super) fn walk_out(&mut self, person: PersonId) {
        let is_on = !self.in_lobby && self.config.kind.is_on_server();
        let Some(hosted) = self.hosted.as_mut().filter(|it| is_on && it.runner.forfeits().winners().is_none()) else {
            return;
        };
        let seats = hosted.seats_of(person);
        let rewards = hosted.runner.rewards_of(seats);
        if hosted.is_rated && seats.first().is_some() {
            hosted.conceded.push(person);
        }
        self.pay(rewards);
    }

    /// Any match on a server is forfeited by whoever has left it and not come back. A rated one is also forfeited by
    /// whoever has conceded it, or has been away for most of it.
    pub(super) fn note_forfeits(&mut self) {
        let Some(hosted) = self.hosted.as_mut().filter(|_| self.config.kind.is_on_server()) else { return };
        let has_left = |person: PersonId| self.guests.by_id.get(&person).is_some_and(|guest| guest.has_left);
        let seats = SeatMask::of(|seat| {
            hosted.person_in(seat).is_some_and(|person| {
                has_left(person)
                    || hosted.conceded.contains(&person)
                    || (hosted.is_rated && hosted.was_mostly_away(seat))
            })
        });
        hosted.runner.set_forfeited(seats);
    }

    /// Ends a match once all but one team have conceded. It also ends one that a stand-in has just won for someone who
    /// has forfeited, before any screen shows that as the result.
    pub(super) fn end_if_forfeited(&mut self) {
        let Some(hosted) = self.hosted.as_mut().filter(|_| !self.in_lobby) else { return };
        if !hosted.conceded.is_empty() && hosted.runner.forfeits().winners().is_none() {
            let stays = |seat: &Seat| hosted.person_in(*seat).is_none_or(|person| !hosted.conceded.contains(&person));
            let team = |seat: Seat| hosted.game().setup().seats[seat.index()].team;
            let teams: Vec<u8> = hosted.game().world().seats().filter(stays).map(team).collect();
            if teams.iter().all(|&team| team == teams[0]) {
                let rewards = hosted.runner.decide_by_forfeit(&mut self.lobby);
                self.pay(rewards);
            }
        }
        let Some(hosted) = self.current().filter(|_| self.is_decided_by_forfeit()) else { return };
        let winners = hosted.game().world().seats().filter(|&seat| hosted.runner.outcome(seat).has_won);
        let seats = &hosted.game().setup().seats;
        let names: Vec<Option<&str>> = winners.map(|seat| seats[seat.index()].name.as_deref()).collect();
        let text = match names[..] {
            [] => text!("notice-forfeit-nobody"),
            [Some(name)] => text!("notice-forfeit", name = person_name(name)),
            [None] => text!("notice-forfeit-other"),
            [Some(name), ..] => text!("notice-forfeit-team", name = person_name(name)),
            [None, ..] => text!("notice-forfeit-other-team"),
        };
        self.pause_between_matches();
        self.return_to_lobby();
        self.connections.announce(Notice::Info { text });
    }
}
