//! This machine's own lobbies, which keep their party and their choices from one match to the next.

use powderkeg_net::lobby::{LobbyOp, Plan};
use powderkeg_net::{Lobby, Owner, PersonId};
use powderkeg_sim::setup::Rules;

use crate::config::{Config, Platform};
use crate::device::Device;
use crate::memory::Memory;
use crate::own_files::OwnFiles;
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
    pub fn new(memory: &Memory, files: &OwnFiles) -> Lobbies {
        let battle = memory.battle.iter().fold(Lobby::battle(&files.playable_maps()), Lobby::restored);
        let campaign = memory.campaign.iter().fold(Lobby::campaign(&files.playable_campaigns()), Lobby::restored);
        Lobbies([battle, campaign])
    }

    /// Seats whoever opens a lobby with this device.
    pub fn open(&mut self, mode: LobbyMode, by: Device, config: &Config, profiles: &Profiles) {
        let lobby = self.get_mut(mode);
        // Nobody else can join a phone's Battle, so its first has bots.
        let needs_bots =
            config.platform == Platform::Phone && mode == LobbyMode::Battle && lobby.roster().members.is_empty();
        seat_opener(lobby, by, config, profiles);
        for _ in 0..if needs_bots { 3 } else { 0 } {
            _ = lobby.apply(PersonId::HOST, LobbyOp::AddBot);
        }
    }

    /// Only a lobby that someone has sat in is worth remembering.
    pub fn save_into(&self, memory: &mut Memory) {
        let saved = self.0.each_ref().map(|lobby| (!lobby.roster().members.is_empty()).then(|| lobby.save()));
        [memory.battle, memory.campaign] = saved;
    }

    /// Lists the player's maps and campaigns as they are now.
    pub fn relist(&mut self, files: &OwnFiles) {
        let (maps, campaigns) = (files.playable_maps(), files.playable_campaigns());
        self.0 = self.0.each_ref().map(|lobby| lobby.relisted(&maps, &campaigns));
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
pub(crate) fn seat_opener(lobby: &mut Lobby, device: Device, config: &Config, profiles: &Profiles) {
    let owner = Owner { person: PersonId::HOST, slot: config.seat_device(device).slot() };
    let people: Vec<Owner> =
        lobby.roster().members.iter().filter_map(|member| member.owner).filter(|it| !it.is_agent()).collect();
    let ops = match people[..] {
        [] => vec![LobbyOp::Sit(owner.slot), dress_as(owner, Some(&profiles.chosen()))],
        [alone] if device != Device::Pointer => vec![LobbyOp::SwitchDevice(alone, owner.slot)],
        _ => Vec::new(),
    };
    for op in ops {
        // A lobby with no room shows as much.
        let _ = lobby.apply(PersonId::HOST, op);
    }
}
