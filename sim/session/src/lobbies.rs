//! This machine's own lobbies, which keep their party and their choices from one match to the next.

use powderkeg_net::lobby::{LobbyOp, Plan, SavedLobby};
use powderkeg_net::{Lobby, Owner, PersonId};
use powderkeg_sim::setup::Rules;

use crate::config::{Config, Platform};
use crate::device::Device;
use crate::memory::Memory;
use crate::own_files::OwnFiles;
use crate::party::Party;
use crate::profile::Profiles;

/// The modes whose matches are arranged in a lobby.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LobbyMode {
    Battle,
    Campaign,
}

impl LobbyMode {
    pub fn of_rules(rules: &Rules) -> Option<LobbyMode> {
        match rules {
            Rules::Classic { .. } | Rules::Daily(_) | Rules::Puzzle { .. } => None,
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
pub(crate) struct Lobbies([KeptLobby; 2]);

#[derive(Debug)]
struct KeptLobby {
    lobby: Lobby,
    /// The lobby as it was in the memory when this copy of the game last read or saved it.
    remembered: Option<SavedLobby>,
    /// The lobby as it stood here at that time. It differs from `remembered` if, say, its map has been deleted.
    unchanged: SavedLobby,
}

impl KeptLobby {
    fn restored(mode: LobbyMode, memory: &Memory, files: &OwnFiles) -> KeptLobby {
        let (fresh, remembered) = match mode {
            LobbyMode::Battle => {
                (Lobby::battle(&files.playable_maps()).with_cups(&files.playable_cups()), memory.battle.clone())
            }
            LobbyMode::Campaign => (Lobby::campaign(&files.playable_campaigns()), memory.campaign.clone()),
        };
        let lobby = remembered.iter().fold(fresh, Lobby::restored);
        KeptLobby { unchanged: lobby.save(), lobby, remembered }
    }
}

impl Lobbies {
    pub fn new(memory: &Memory, files: &OwnFiles) -> Lobbies {
        Lobbies([LobbyMode::Battle, LobbyMode::Campaign].map(|mode| KeptLobby::restored(mode, memory, files)))
    }

    /// Takes the lobby as another running copy has left it, if one has changed it.
    pub fn catch_up(&mut self, mode: LobbyMode, memory: &Memory, files: &OwnFiles) {
        if self.0[mode as usize].remembered != *[&memory.battle, &memory.campaign][mode as usize] {
            self.0[mode as usize] = KeptLobby::restored(mode, memory, files);
        }
    }

    /// Seats whoever opens a lobby with this device.
    pub fn open(&mut self, mode: LobbyMode, by: Device, config: &Config) {
        let lobby = self.get_mut(mode);
        // Nobody else can join a phone's Battle, so a new lobby begins with bots.
        let needs_bots =
            config.platform == Platform::Phone && mode == LobbyMode::Battle && lobby.roster().members.is_empty();
        seat_opener(lobby, by, config);
        for _ in 0..if needs_bots { 3 } else { 0 } {
            _ = lobby.apply(PersonId::HOST, LobbyOp::AddBot);
        }
    }

    /// Notes the lobbies that have been changed here, and leaves the others as the memory has them.
    pub fn save_into(&mut self, memory: &mut Memory) {
        for (kept, remembered) in self.0.iter_mut().zip([&mut memory.battle, &mut memory.campaign]) {
            let now = kept.lobby.save();
            if now != kept.unchanged {
                *remembered = (!kept.lobby.roster().members.is_empty()).then(|| now.clone());
                kept.remembered.clone_from(remembered);
                kept.unchanged = now;
            }
        }
    }

    /// Lists the player's maps, campaigns and cups as they are now.
    pub fn relist(&mut self, files: &OwnFiles) {
        let (maps, campaigns) = (files.playable_maps(), files.playable_campaigns());
        for kept in &mut self.0 {
            kept.lobby = kept.lobby.relisted(&maps, &campaigns, &files.playable_cups());
            kept.unchanged = kept.lobby.save();
        }
    }

    pub fn get(&self, mode: LobbyMode) -> &Lobby {
        &self.0[mode as usize].lobby
    }

    pub fn get_mut(&mut self, mode: LobbyMode) -> &mut Lobby {
        &mut self.0[mode as usize].lobby
    }

    /// Gives everyone their profile's name, outfit and strength, as those are now.
    pub fn dress(&mut self, party: &Party, profiles: &Profiles) {
        for KeptLobby { lobby, .. } in &mut self.0 {
            let view = lobby.view(0);
            for op in party.dress_lobby(&view, profiles).into_iter().chain(party.strengths_for(&view, profiles)) {
                _ = lobby.apply(PersonId::HOST, op);
            }
        }
    }
}

/// Whoever opens a lobby that has nobody in it sits down. Someone who is alone in it switches to the device that they
/// opened it with.
pub(crate) fn seat_opener(lobby: &mut Lobby, device: Device, config: &Config) {
    let slot = config.seat_device(device).slot();
    let people: Vec<Owner> =
        lobby.roster().members.iter().filter_map(|member| member.owner).filter(|it| !it.is_agent()).collect();
    // A full lobby refuses, which the player can see for themselves.
    _ = match people[..] {
        [] => lobby.apply(PersonId::HOST, LobbyOp::Sit(slot)),
        [alone] if device != Device::Pointer => lobby.apply(PersonId::HOST, LobbyOp::SwitchDevice(alone, slot)),
        _ => Ok(()),
    };
}
