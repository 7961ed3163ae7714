//! This machine's own lobbies, which keep their party and their choices from one match to the next.

use powderkeg_net::lobby::{LobbyOp, Plan};
use powderkeg_net::{Lobby, Owner, PersonId};
use powderkeg_sim::setup::Rules;

use crate::device::Device;
use crate::options::Options;
use crate::profile::{Profile, Profiles};

/// The modes whose matches are arranged in a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LobbyMode {
    Battle,
    Campaign,
}

impl LobbyMode {
    pub fn of_rules(rules: &Rules) -> Option<LobbyMode> {
        match rules {
            Rules::Classic { .. } => None,
            Rules::Battle(_) => Some(LobbyMode::Battle),
            Rules::Campaign(_) => Some(LobbyMode::Campaign),
        }
    }

    pub fn of_plan(plan: &Plan) -> LobbyMode {
        match plan {
            Plan::Battle { .. } => LobbyMode::Battle,
            Plan::Campaign(_) => LobbyMode::Campaign,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Lobbies([Lobby; 2]);

impl Lobbies {
    pub fn new(options: &Options) -> Lobbies {
        Lobbies([Lobby::battle(&options.maps), Lobby::campaign(&options.campaigns)])
    }

    pub fn get(&self, mode: LobbyMode) -> &Lobby {
        &self.0[mode as usize]
    }

    pub fn get_mut(&mut self, mode: LobbyMode) -> &mut Lobby {
        &mut self.0[mode as usize]
    }

    /// Whoever was playing as one profile now plays as another, unless that one is taken.
    pub fn rename(&mut self, from: &str, to: &Profile) {
        self.dress(|name| (name == from).then_some(to));
    }

    /// Puts everyone in what their profile wears now.
    pub fn refresh_outfits(&mut self, profiles: &Profiles) {
        self.dress(|name| profiles.get(name));
    }

    fn dress<'a>(&mut self, profile_for: impl Fn(&str) -> Option<&'a Profile>) {
        for lobby in &mut self.0 {
            for member in lobby.roster().members.clone() {
                if let Some((owner, profile)) = member.owner.zip(member.seat.name.as_deref().and_then(&profile_for)) {
                    let _ = lobby.apply(PersonId::HOST, dress_as(owner, Some(profile)));
                }
            }
        }
    }
}

pub(crate) fn dress_as(owner: Owner, profile: Option<&Profile>) -> LobbyOp {
    let (name, outfit) = profile.map(|profile| (profile.name.clone(), profile.outfit.clone())).unzip();
    LobbyOp::Dress { owner, name, outfit: outfit.unwrap_or_default() }
}

/// Seats whoever has opened a lobby, as the chosen profile.
pub(crate) fn seat_opener(lobby: &mut Lobby, device: Device, profiles: &Profiles) {
    let owner = Owner { person: PersonId::HOST, slot: device.slot() };
    for op in [LobbyOp::Sit(owner.slot), dress_as(owner, Some(&profiles.chosen()))] {
        // A lobby with no room shows as much.
        let _ = lobby.apply(PersonId::HOST, op);
    }
}
