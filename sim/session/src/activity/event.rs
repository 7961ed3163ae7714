//! What an activity reports to the session.

use std::sync::Arc;

use powderkeg_net::{MatchStart, Reward};
use powderkeg_sim::StateHash;
use powderkeg_sim::feats::Feat;

use crate::lesson::Lesson;
use crate::network::{NetCommand, NetError};
use crate::profile::{DailyRun, ProfileRef, Seated};
use crate::puzzle::PuzzleSource;
use crate::run::{LoadedRun, Run};

#[derive(Debug)]
pub(crate) enum ActivityEvent {
    Send(NetCommand),
    /// The port is open, and there is an invitation to show.
    Hosting,
    /// This guest has begun to connect to a room.
    Dialling,
    /// A host or a server has let this guest in.
    Admitted,
    Started(MatchStart),
    /// A latecomer has taken a bot's seat in the room's match, and may earn at this machine.
    HandedOver,
    Earned(ProfileRef, Reward, Seated),
    /// A reward for a seat of the room's match that is played at this machine.
    EarnedInRoom(Reward),
    /// A server has added gold to this guest's account.
    AccountPaid,
    /// A server has saved a feat for this guest's account.
    AccountWon(&'static Feat),
    /// The match that has just started is the editor's map, or a puzzle.
    TryingOut,
    /// A match goes on from where it was left. This comes in place of `Started`.
    Continued(Arc<LoadedRun>),
    /// What continuing the match would need now, or None if it cannot be continued.
    RunChanged(Option<Run>),
    /// A reward for the profile with a controller's name.
    ControllerEarned {
        name: String,
        reward: Reward,
    },
    /// A profile has played today's challenge to its end.
    DailyDone(ProfileRef, DailyRun),
    ControllerPressed,
    LessonDone(ProfileRef, &'static Lesson),
    /// A puzzle has gone back to an earlier position. The hash is that of the position which it left.
    WentBackFrom(StateHash),
    PuzzleSolved(PuzzleSource),
    /// The room was opened for one match, which has now ended.
    Finished,
    Failed(NetError),
}
