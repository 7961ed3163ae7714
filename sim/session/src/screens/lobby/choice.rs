//! What can be chosen in a lobby, and what choosing something about a seat does.

use powderkeg_net::PersonId;
use powderkeg_net::lobby::{LobbyOp, PlanField, SeatField, SeatId};

use crate::activity::RoomAction;
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect};
use crate::screens::name_prompt::{NamePrompt, Purpose};
use crate::screens::who_plays::WhoPlays;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Seat(SeatId, SeatChoice),
    /// For thumbs, a seat has a page of its own.
    OpenSeat(SeatId),
    OpenRules,
    OpenWorldMap,
    Plan(PlanField),
    Start,
    StartCup,
    Ready,
    AddBot,
    Shop,
    Invite,
    People,
    TakeSeat,
    Chat,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SeatChoice {
    Profile,
    Field(SeatField),
    Remove,
}

impl SeatChoice {
    pub fn effect(self, mode: LobbyMode, id: SeatId, step: i32, context: &Context<'_>) -> Option<Effect> {
        let lobby = context.lobby(mode);
        let member = lobby.state.roster.members.iter().find(|member| member.id == id)?;
        let (owner, is_host) = (member.owner, lobby.me == PersonId::HOST);
        Some(match (self, member.person().filter(|&person| person != PersonId::HOST)) {
            (SeatChoice::Profile, None) if is_host && !member.is_agent() => Effect::open(WhoPlays(mode, owner?)),
            (SeatChoice::Profile, Some(guest)) if lobby.state.signed_in.contains(&guest) => return None,
            (SeatChoice::Profile, Some(guest)) if guest == lobby.me && member.seat.name.is_some() => {
                Effect::open(NamePrompt::new(Purpose::InRoom))
            }
            (SeatChoice::Profile, _) => return None,
            (SeatChoice::Field(field), _) => Effect::ChangeLobby(mode, LobbyOp::ChangeSeat(id, field, step)),
            // Removing the seat that has a guest's name removes the guest from the room.
            (SeatChoice::Remove, Some(guest)) if lobby.leads() && guest != lobby.me && member.seat.name.is_some() => {
                Effect::InRoom(RoomAction::Remove(guest))
            }
            (SeatChoice::Remove, _) => Effect::ChangeLobby(mode, LobbyOp::Remove(id)),
        })
    }
}
