//! This machine's own lobbies, which keep their party and their choices from one match to the next.

use powderkeg_net::lobby::{LobbyOp, Plan};
use powderkeg_net::{Lobby, Owner, PersonId};
use powderkeg_sim::setup::{Preset, Rules};

use crate::device::Device;
use crate::memory::Memory;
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
            Plan::Campaign { .. } => LobbyMode::Campaign,
        }
    }
}

#[derive(Debug)]
pub(crate) struct Lobbies([Lobby; 2]);

impl Lobbies {
    /// `first` are the rules of the match that the game opens on.
    pub fn new(options: &Options, first: &Rules) -> Lobbies {
        let Memory { battle, campaign, .. } = &options.memory;
        let fresh = [(Lobby::battle(&options.maps), battle), (Lobby::campaign(&options.campaigns), campaign)];
        let mut lobbies = Lobbies(fresh.map(|(lobby, saved)| saved.iter().fold(lobby, Lobby::restored)));
        // A script gives the same in every version, so its lobby has the command line's preset and not the usual one.
        if !options.at_a_window {
            let preset = if let Rules::Battle(rules) = first { rules.preset } else { Preset::Standard };
            _ = lobbies.get_mut(LobbyMode::Battle).apply(PersonId::HOST, LobbyOp::SetPreset(preset));
        }
        lobbies.refresh_outfits(&options.profiles);
        lobbies
    }

    /// Only a lobby that someone has sat in is worth remembering.
    pub fn save_into(&self, memory: &mut Memory) {
        let saved = self.0.each_ref().map(|lobby| (!lobby.roster().members.is_empty()).then(|| lobby.save()));
        [memory.battle, memory.campaign] = saved;
    }

    pub fn offer(&mut self, options: &Options) {
        self.0 = self.0.each_ref().map(|lobby| lobby.offering(&options.maps, &options.campaigns));
    }

    pub fn get(&self, mode: LobbyMode) -> &Lobby {
        &self.0[mode as usize]
    }

    pub fn get_mut(&mut self, mode: LobbyMode) -> &mut Lobby {
        &mut self.0[mode as usize]
    }

    /// Whoever was playing as one profile now plays as another, unless that one is taken, or as nobody.
    pub fn rename(&mut self, from: &str, to: Option<&Profile>) {
        self.dress(|name| (name == from).then_some(to));
    }

    /// Puts everyone in what their profile wears now.
    pub fn refresh_outfits(&mut self, profiles: &Profiles) {
        self.dress(|name| profiles.get(name).map(Some));
    }

    fn dress<'a>(&mut self, change_for: impl Fn(&str) -> Option<Option<&'a Profile>>) {
        for lobby in &mut self.0 {
            for member in lobby.roster().members.clone() {
                if let Some((owner, profile)) = member.owner.zip(member.seat.name.as_deref().and_then(&change_for)) {
                    let _ = lobby.apply(PersonId::HOST, dress_as(owner, profile));
                }
            }
        }
    }
}

pub(crate) fn dress_as(owner: Owner, profile: Option<&Profile>) -> LobbyOp {
    let (name, outfit) = profile.map(|profile| (profile.name.clone(), profile.outfit.clone())).unzip();
    LobbyOp::Dress { owner, name, outfit: outfit.unwrap_or_default() }
}

/// Whoever opens a lobby that has nobody in it sits down as the chosen profile. Someone who is alone in it has changed to
/// the device that they opened it with.
pub(crate) fn seat_opener(lobby: &mut Lobby, device: Device, options: &Options) {
    let owner = Owner { person: PersonId::HOST, slot: options.seat_device(device).slot() };
    let people: Vec<Owner> = lobby.roster().members.iter().filter_map(|member| member.owner).collect();
    let ops = match people[..] {
        [] => vec![LobbyOp::Sit(owner.slot), dress_as(owner, Some(&options.profiles.chosen()))],
        [alone] if device != Device::Pointer => vec![LobbyOp::SwitchDevice(alone, owner.slot)],
        _ => Vec::new(),
    };
    for op in ops {
        // A lobby with no room shows as much.
        let _ = lobby.apply(PersonId::HOST, op);
    }
}
