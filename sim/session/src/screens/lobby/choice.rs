//! What can be chosen in a lobby.

use powderkeg_net::lobby::{PlanField, SeatField, SeatId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Seat(SeatId, SeatChoice),
    Plan(PlanField),
    Start,
    Ready,
    AddBot,
    Shop,
    Invitation,
    Chat,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SeatChoice {
    Profile,
    Field(SeatField),
    Remove,
}
