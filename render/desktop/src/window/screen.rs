//! What minifb does not offer for a borderless full screen: the screen's size, and the window manager's consent.

#[cfg(not(any(windows, target_os = "macos")))]
pub(super) use x11::{cover, size};

#[cfg(any(windows, target_os = "macos"))]
pub(super) fn size() -> Option<(usize, usize)> {
    let primary = display_info::DisplayInfo::all().ok()?.into_iter().find(|display| display.is_primary)?;
    Some((primary.width as usize, primary.height as usize))
}

#[cfg(any(windows, target_os = "macos"))]
pub(super) fn cover(window: &mut minifb::Window) {
    window.set_position(0, 0);
}

#[cfg(not(any(windows, target_os = "macos")))]
mod x11 {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask};

    pub fn size() -> Option<(usize, usize)> {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let root = &connection.setup().roots[screen];
        Some((root.width_in_pixels.into(), root.height_in_pixels.into()))
    }

    /// Asks the window manager to lay the window over its panels, on one monitor.
    pub fn cover(window: &mut minifb::Window) {
        window.set_position(0, 0);
        if let Err(error) = ask_for_full_screen(window.get_window_handle() as u32) {
            tracing::warn!("cannot ask for a full screen: {error}");
        }
    }

    fn ask_for_full_screen(window: u32) -> Result<(), Box<dyn std::error::Error>> {
        const ADD: u32 = 1;
        let (connection, screen) = x11rb::connect(None)?;
        let state = connection.intern_atom(false, b"_NET_WM_STATE")?.reply()?.atom;
        let full_screen = connection.intern_atom(false, b"_NET_WM_STATE_FULLSCREEN")?.reply()?.atom;
        let message = ClientMessageEvent::new(32, window, state, [ADD, full_screen, 0, 1, 0]);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(connection.send_event(false, connection.setup().roots[screen].root, to_the_manager, message)?.check()?)
    }
}
