//! The pointer's two buttons. minifb tells only whether they are down now, which loses a tap that is over between two
//! looks, as a touchpad's is. Under X11 the presses themselves are read, over a connection of their own.

use minifb::{MouseButton, Window};

/// Whether the first and the second button are down.
pub(super) type Down = [bool; 2];

pub(super) struct Buttons {
    down: Down,
    #[cfg(not(any(windows, target_os = "macos")))]
    presses: Option<x11::Presses>,
}

impl Buttons {
    pub fn of(window: &Window) -> Buttons {
        Buttons {
            down: poll(window),
            #[cfg(not(any(windows, target_os = "macos")))]
            presses: x11::Presses::of(window).inspect_err(|error| tracing::debug!("polling the buttons: {error}")).ok(),
        }
    }

    /// Each state that the buttons have been in since the last call, the present one last.
    pub fn states(&mut self, window: &Window) -> Vec<Down> {
        let mut states: Vec<Down> = Vec::new();
        #[cfg(not(any(windows, target_os = "macos")))]
        if let Some(presses) = &self.presses {
            while let Some((button, down)) = presses.next() {
                self.down[button] = down;
                states.push(self.down);
            }
            states.push(self.down);
            return states;
        }
        self.down = poll(window);
        states.push(self.down);
        states
    }
}

fn poll(window: &Window) -> Down {
    [MouseButton::Left, MouseButton::Right].map(|button| window.get_mouse_down(button))
}

#[cfg(not(any(windows, target_os = "macos")))]
mod x11 {
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xinput::{ConnectionExt, Device, EventMask, XIEventMask};
    use x11rb::rust_connection::RustConnection;

    pub struct Presses(RustConnection);

    impl Presses {
        pub fn of(window: &minifb::Window) -> Result<Presses, Box<dyn std::error::Error>> {
            let (connection, _) = x11rb::connect(None)?;
            connection.xinput_xi_query_version(2, 0)?.reply()?;
            let mask = vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE];
            let wanted = [EventMask { deviceid: Device::ALL_MASTER.into(), mask }];
            connection.xinput_xi_select_events(window.get_window_handle() as u32, &wanted)?.check()?;
            Ok(Presses(connection))
        }

        /// The next change: which button, and whether it went down.
        pub fn next(&self) -> Option<(usize, bool)> {
            loop {
                match self.0.poll_for_event().ok()?? {
                    Event::XinputButtonPress(press) if matches!(press.detail, 1 | 3) => {
                        return Some((press.detail as usize / 2, true));
                    }
                    Event::XinputButtonRelease(release) if matches!(release.detail, 1 | 3) => {
                        return Some((release.detail as usize / 2, false));
                    }
                    _ => {}
                }
            }
        }
    }
}
