//! What each platform's part of the window reports.

use powderkeg_input::RawEvent;

pub(super) enum WindowEvent {
    Raw(RawEvent),
    /// The mouse's position in the window's pixels, and whether its left and right buttons are down.
    Pointer {
        at: (f32, f32),
        down: [bool; 2],
    },
    /// The window has lost its picture, and must be repainted in full.
    Exposed,
}

/// An error from minifb or from the system's own windowing library.
pub type PlatformError = Box<dyn std::error::Error + Send + Sync>;
