//! What a session is told at its start.

use std::sync::Arc;

use powderkeg_net::MatchId;
use powderkeg_sim::setup::{CampaignSource, MapSource};

use crate::device::Device;
use crate::memory::Memory;
use crate::own_files::OwnFiles;
use crate::profile::Profiles;
use crate::server::KnownServer;
use crate::settings::Settings;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// Hold the first match until a player moves or bombs.
    pub wait_for_player: bool,
    /// Give each new match a new seed. Without it, every match has the first one's.
    pub vary_seed: bool,
    /// The first match's people are at this machine's devices, and earn. Otherwise they are a script's `p1`, `p2` and so on.
    pub at_a_window: bool,
    /// How many of the first match's seats programs play: the last of those that are not bots'.
    pub agents: usize,
    pub platform: Platform,
    /// It must be random wherever anything is earned, since a match is paid only once for each id.
    pub next_match_id: MatchId,
    /// The player's own maps, listed after the game's.
    pub maps: Vec<MapSource>,
    pub campaigns: Vec<CampaignSource>,
    /// Where those two come from, with all that cannot be played too.
    pub own_files: Arc<OwnFiles>,
    pub profiles: Profiles,
    pub settings: Arc<Settings>,
    pub memory: Memory,
    /// The server of the command line's link or of the page. Its token counts in place of a remembered one, and is not saved.
    pub server: Option<KnownServer>,
}

impl Options {
    pub fn set_own_files(&mut self, files: Arc<OwnFiles>) {
        self.maps = files.playable_maps();
        self.campaigns = files.playable_campaigns().into_iter().map(|(_, campaign)| campaign).collect();
        self.own_files = files;
    }

    /// The device for the seat of someone who has pressed with this one. The pointer needs no seat, since it always plays
    /// the first player's, and its user will want a keyboard that works too.
    pub(crate) fn seat_device(&self, device: Device) -> Device {
        if device == Device::Pointer { self.lead_device() } else { device }
    }

    /// The device that Enter and the other shared keys count as.
    pub(crate) fn lead_device(&self) -> Device {
        Device::for_seat(0, self.at_a_window)
    }
}

/// What the game runs in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    #[default]
    Desktop,
    /// A browser cannot host, quit or resize its window.
    Browser,
    /// A browser that is worked with thumbs: large controls, and no word of keys.
    Phone,
}

/// How a host with no window behaves.
#[derive(Clone, Copy, Debug)]
pub struct Service {
    /// A match starts once this many people have joined.
    pub people: usize,
    pub keep_serving: bool,
}

/// What a guest has come to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Play,
    /// A bot plays their seat.
    Autoplay,
    Watch,
}
