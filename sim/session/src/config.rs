//! What a session runs in, and what it may do. None of it changes while the session lasts.

use powderkeg_net::MatchId;
use powderkeg_words::Language;

use crate::device::Device;
use crate::server::KnownServer;
use crate::today::Today;
use crate::zone::Zone;

/// The default is for a script: it allows nothing, and gives the same session on every run.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub platform: Platform,
    /// Whether seats are played with keys, pads and the pointer. If not, they are a script's `p1`, `p2` and so on.
    pub reads_devices: bool,
    /// Whether changes to profiles, settings and lobbies go to the store.
    pub saves: bool,
    /// Whether people play as their profiles, and earn for them.
    pub pays: bool,
    /// Whether hosting, joining and calls to a server reach the network.
    pub opens_sockets: bool,
    /// Whether someone is there to say that they are ready, read a result or try again. If not, a guest is always ready,
    /// and the end of their match or a network failure closes the session.
    pub waits_for_person: bool,
    /// Whether a round may be fast-forwarded, or played at another speed. A script's waits count on one tick a frame.
    pub fast_forwards: bool,
    /// Whether each new match gets the next seed. If not, every match has the same one.
    pub varies_seed: bool,
    /// The seed from which the first match's is derived.
    pub seed: u64,
    /// It must be random wherever anything is earned, since a match is paid only once for each id.
    pub first_match_id: MatchId,
    /// How many programs outside the game play. They have the first match's last seats that are not bots'.
    pub agents: usize,
    /// The server of the command line's link or of the page. Its token counts in place of a saved one, and is not saved.
    pub server: Option<KnownServer>,
    pub today: Today,
    pub zone: Zone,
    /// The system's or the browser's language, which is read unless another is chosen.
    pub system_language: Language,
    /// The language that the command line or the page's address names. It counts in place of a saved choice until the
    /// player makes a new one, and is not saved.
    pub language: Option<Language>,
    /// Whether this is a phone that can vibrate.
    pub can_buzz: bool,
    /// In a browser, the page's address, with which a daily run's link begins.
    pub site: Option<String>,
}

impl Config {
    /// For a person at a window or in a browser. It allows everything but varying the seed.
    pub fn for_person(platform: Platform) -> Config {
        Config {
            platform,
            reads_devices: true,
            saves: true,
            pays: true,
            opens_sockets: true,
            waits_for_person: true,
            fast_forwards: true,
            ..Config::default()
        }
    }

    /// The device that plays a seat when no lobby has handed them out.
    pub(crate) fn device_for(&self, seat: u8) -> Device {
        if self.reads_devices { Device::Keys(seat) } else { Device::Script(seat) }
    }

    /// The device that Enter and the other shared keys count as.
    pub(crate) fn lead_device(&self) -> Device {
        self.device_for(0)
    }

    /// The device for the seat of someone who has pressed with this one. The pointer needs no seat, since it always plays
    /// the first player's, and its user will want a keyboard that works too.
    pub(crate) fn seat_device(&self, device: Device) -> Device {
        if device == Device::Pointer { self.lead_device() } else { device }
    }
}

/// What the game runs in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Platform {
    #[default]
    Desktop,
    /// A browser cannot host, quit or resize its window.
    Browser,
    /// A browser that is worked with thumbs: its controls are large, and it names no keys.
    Phone,
}

/// How a host with no window behaves.
#[derive(Clone, Copy, Debug)]
pub struct Service {
    /// A match starts once this many seats have a person or an agent.
    pub people: usize,
    pub keep_serving: bool,
}

/// How a guest takes part in a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Play,
    /// A bot plays their seat.
    Autoplay,
    Watch,
}
