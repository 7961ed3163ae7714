//! minifb's keys and letters, in the order that they come. Polling the keys instead loses short taps.

use crossbeam_channel::{Receiver, Sender, unbounded};
use minifb::{InputCallback, Window};
use powderkeg_input::{Key, RawEvent};

struct Callback(Sender<RawEvent>);

/// Installs the callback, whose events arrive during the window's updates. The sender is for other events that must
/// stay in order with them.
pub(super) fn listen(window: &mut Window) -> (Sender<RawEvent>, Receiver<RawEvent>) {
    let (sender, receiver) = unbounded();
    window.set_input_callback(Box::new(Callback(sender.clone())));
    (sender, receiver)
}

pub(super) fn key_event(name: &str, down: bool) -> Option<RawEvent> {
    Key::named(name).map(if down { RawEvent::KeyDown } else { RawEvent::KeyUp })
}

impl InputCallback for Callback {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code) {
            let _ = self.0.send(RawEvent::Letter(letter));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        if let Some(event) = key_event(&format!("{key:?}"), down) {
            let _ = self.0.send(event);
        }
    }
}
