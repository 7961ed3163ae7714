//! What each platform's part of the window reports.

use powderkeg_input::RawEvent;

pub(super) enum WindowEvent {
    Raw(RawEvent),
    /// In the window's pixels, with whether the first and the second button are down.
    Pointer {
        at: (f32, f32),
        down: [bool; 2],
    },
    /// The window needs its whole picture again.
    Exposed,
}

pub(super) type Fault = Box<dyn std::error::Error>;
