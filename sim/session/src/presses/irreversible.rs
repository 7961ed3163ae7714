//! Which effects spend or destroy something, and so need a press of their own.
//!
//! A screen has already changed itself when its effects are refused. If that would matter, it marks the control with
//! `Item::irreversible`, and then never hears of the press.

use powderkeg_net::lobby::LobbyOp;

use crate::activity::RoomAction;
use crate::profile::Change;
use crate::request::{FileRequest, ReplayRequest, Request, StoreRequest};
use crate::screen::Effect;
use crate::server::Call;

impl Effect {
    pub(super) fn is_irreversible(&self) -> bool {
        match self {
            Effect::Close(_) | Effect::EndMatch | Effect::GoOffline | Effect::Rematch(_) => true,
            Effect::ChangeLobby(_, op) => matches!(op, LobbyOp::Remove(_)),
            Effect::InRoom(action) => matches!(action, RoomAction::Remove(_) | RoomAction::ReturnToLobby),
            Effect::ChangeProfile(_, change) => matches!(change, Change::Buy(_) | Change::Delete | Change::Erase),
            Effect::Call(call) => {
                matches!(call, Call::Buy(_) | Call::SignOut | Call::SignOutEverywhere | Call::DeleteAccount { .. })
            }
            // A draft is dropped after a save too, so the controls that throw one away are marked instead.
            Effect::Request(request) => matches!(
                request,
                Request::Store(
                    StoreRequest::Files(FileRequest::Delete(_) | FileRequest::DeleteDraft(_) | FileRequest::Erase(_))
                        | StoreRequest::Replays(ReplayRequest::Delete(_))
                )
            ),
            Effect::Open(_)
            | Effect::MainMenu
            | Effect::PauseMenu
            | Effect::FriendsMenu
            | Effect::OpenLobby(..)
            | Effect::Back
            | Effect::Resume
            | Effect::ResetCursor
            | Effect::Notify(_)
            | Effect::StartDaily(..)
            | Effect::StartClassic(_)
            | Effect::StartLesson(..)
            | Effect::StartPuzzle(..)
            | Effect::InPuzzle(_)
            | Effect::StartEasyBattle(_)
            | Effect::FirstScreen
            | Effect::LeaveFirstScreen
            | Effect::Edit(_)
            | Effect::TryOut(..)
            | Effect::TakeOver(..)
            | Effect::StopTrying
            | Effect::NextLevel
            | Effect::OpenShop(_)
            | Effect::FastForward(_)
            | Effect::SkipSlowMotion
            | Effect::SaveReplay
            | Effect::SeatProfile(..)
            | Effect::GoToNextStage(_)
            | Effect::Host(..)
            | Effect::Join(..)
            | Effect::ChooseServer(_)
            | Effect::ChooseLanguage(_)
            | Effect::ChangeSettings(_) => false,
        }
    }
}
