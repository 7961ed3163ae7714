//! What an activity reports to the session.

use powderkeg_net::{MatchStart, Reward};

use crate::network::{NetCommand, NetError};
use crate::profile::ProfileRef;

#[derive(Debug)]
pub(crate) enum ActivityEvent {
    Send(NetCommand),
    /// The port is open, and there is an invitation to show.
    Hosting,
    /// A host or a server has let this guest in.
    Admitted,
    Started(MatchStart),
    Earned(ProfileRef, Reward),
    /// A reward for a seat of the room's match that is played at this machine.
    EarnedInRoom(Reward),
    /// A reward for the profile with a controller's name.
    ControllerEarned {
        name: String,
        reward: Reward,
    },
    ControllerPressed,
    /// A room for one match has seen it out.
    Finished,
    Failed(NetError),
}
