//! A lobby's seat that a person at this machine has.

use powderkeg_net::Owner;

use crate::lobbies::LobbyMode;
use crate::profile::Profile;
use crate::screen::Context;

#[derive(Clone, Copy, Debug)]
pub(super) struct OwnSeat(pub LobbyMode, pub Owner);

impl OwnSeat {
    /// None if the seat has gone.
    pub fn profile(self, context: &Context<'_>) -> Option<Profile> {
        let people = context.data.people_in(&context.lobby(self.0));
        people.into_iter().find(|(owner, _)| *owner == self.1).map(|(_, profile)| profile)
    }

    /// Whether someone in another seat has this name.
    pub fn is_taken(self, name: &str, context: &Context<'_>) -> bool {
        let roster = context.lobby(self.0).state.roster;
        roster.is_name_taken(name, roster.find(self.1).map(|member| member.id))
    }
}
