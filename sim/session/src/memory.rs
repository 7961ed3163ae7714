//! What the game remembers from one run to the next without being asked. It is no loss if it is lost.

use powderkeg_net::lobby::SavedLobby;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Memory {
    pub window: Option<WindowSize>,
    pub battle: Option<SavedLobby>,
    pub campaign: Option<SavedLobby>,
}

/// The size that the window was dragged to. It holds until another scale is chosen in the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
    pub scale: u8,
}
