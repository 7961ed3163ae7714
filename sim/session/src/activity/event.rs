//! What an activity reports to the session.

use powderkeg_net::{MatchStart, Reward};

use crate::network::{NetCommand, NetError};

#[derive(Debug)]
pub(crate) enum ActivityEvent {
    Send(NetCommand),
    /// The port is open, and there is an invitation to show.
    Hosting,
    /// A host or a server has let this guest in.
    Admitted,
    Started(MatchStart),
    /// A reward for the profile with this name.
    Earned {
        name: String,
        reward: Reward,
    },
    ControllerPressed,
    /// A room for one match has seen it out.
    Finished,
    Failed(NetError),
}
