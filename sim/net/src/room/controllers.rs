//! Takes presses from phones that are controllers, and sends them their views.

use powderkeg_sim::{Seat, names};

use super::connection::Peer;
use super::{Room, RoomEvent, seat_for_latecomer};
use crate::controller::{ControllerView, Gear, Press, SeatView, Status};
use crate::lobby::{LobbyOp, SeatField};
use crate::message::ToGuest;
use crate::person::{PersonId, SeatMask};
use crate::runner::MatchRunner;
use crate::stock_names::person_name;

impl Room {
    /// The seats of the match that controllers play.
    pub fn controller_seats(&self) -> SeatMask {
        let phones = || self.guests.by_id.iter().filter(|(_, guest)| guest.controller.is_some());
        let seats = || phones().filter_map(|(&person, _)| self.current()?.first_seat_of(person));
        SeatMask::of(|seat| seats().any(|played| played == seat))
    }

    pub fn is_controller(&self, person: PersonId) -> bool {
        self.guests.by_id.get(&person).is_some_and(|guest| guest.controller.is_some())
    }

    pub(super) fn handle_press(&mut self, person: PersonId, press: Press) {
        let Some(controller) = self.guests.by_id.get_mut(&person).and_then(|guest| guest.controller.as_mut()) else {
            return;
        };
        controller.press(press);
        if matches!(press, Press::Bomb | Press::Item) {
            self.connections.events.push(RoomEvent::ControllerPressed);
        }
        if press == Press::Item {
            self.fast_forward_for(person, !self.runner().is_some_and(MatchRunner::is_fast_forwarding));
        }
    }

    /// Sends each controller its view, if that has changed.
    pub(super) fn send_controller_views(&mut self) {
        let controllers = self.connections.by_peer.iter().filter(|(_, connection)| connection.is_controller);
        let views: Vec<(Peer, ControllerView)> = controllers
            .filter_map(|(&peer, connection)| Some((peer, connection, self.controller_view(connection.person()?))))
            .filter(|(_, connection, view)| connection.sent.view.as_ref() != Some(view))
            .map(|(peer, _, view)| (peer, view))
            .collect();
        for (peer, view) in views {
            self.connections.send(peer, &ToGuest::Controller(view.clone()));
            self.connections.by_peer.entry(peer).and_modify(|connection| connection.sent.view = Some(view));
        }
    }

    fn controller_view(&self, person: PersonId) -> ControllerView {
        let name = person_name(&self.name_of(person));
        let mut view = ControllerView { name, status: Status::NoSeat, seat: None, gear: None };
        let roster = self.lobby.roster();
        if self.current().is_some_and(|hosted| roster.has_seat(person) && seat_for_latecomer(hosted.game()).is_some()) {
            view.status = Status::NextRound;
        }
        let place = match self.current() {
            Some(hosted) => hosted.first_seat_of(person).map(|seat: Seat| {
                view.status = if hosted.paused { Status::Paused } else { Status::of(hosted.game(), seat) };
                view.gear = Some(Gear::of(hosted.game(), seat));
                (None, seat.index(), &hosted.game().setup().seats[seat.index()])
            }),
            None => roster.members.iter().position(|member| member.person() == Some(person)).map(|index| {
                view.status = if roster.ready.contains(&person) { Status::Ready } else { Status::NotReady };
                (Some(roster.members[index].id), index, &roster.members[index].seat)
            }),
        };
        view.seat = place.map(|(id, index, seat)| SeatView {
            id,
            number: index + 1,
            colour: seat.colour,
            class: names::class(&seat.class),
            hearts: seat.assist.level,
            is_evened: roster.is_evened(seat),
            can_change_hearts: id
                .is_some_and(|id| self.config.kind.allows(&LobbyOp::ChangeSeat(id, SeatField::Assist, 1))),
        });
        view
    }
}
