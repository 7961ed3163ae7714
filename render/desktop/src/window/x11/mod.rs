//! What minifb does not offer under X11, over a connection of our own: keys by their position, every button press,
//! sleeping until an event comes, and partial updates of the picture.

mod keys;
mod patches;

use std::collections::VecDeque;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, bounded, unbounded};
use minifb::Window;
use powderkeg_input::RawEvent;
use powderkeg_render::Canvas;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xinput::{ConnectionExt as _, Device, EventMask as DeviceMask, XIEventMask};
use x11rb::protocol::xkb::{BoolCtrl, ConnectionExt as _, EventType, ID, MapPart, PerClientFlag, SelectEventsAux};
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt as _, EventMask, NotifyDetail, ScreenSaver,
};
use x11rb::rust_connection::RustConnection;

use self::keys::Keymap;
use self::patches::Patches;
use super::events::{PlatformError, WindowEvent};
use super::key_callback;

/// How long the actor may sleep between polls. Only the close button needs polling; any other event wakes it.
pub(super) const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// Our own connection to the X server, and its screen's number. minifb has a separate connection.
pub(super) struct Display(RustConnection, usize);

impl Display {
    pub fn open() -> Result<Display, PlatformError> {
        let (connection, screen) = x11rb::connect(None)?;
        Ok(Display(connection, screen))
    }

    pub fn screen_size(&self) -> Option<(usize, usize)> {
        let root = self.0.setup().roots.get(self.1)?;
        Some((root.width_in_pixels.into(), root.height_in_pixels.into()))
    }
}

pub(super) struct NativeWindow {
    connection: Arc<RustConnection>,
    events: Receiver<Event>,
    wakes: Receiver<()>,
    keymap: Keymap,
    has_sent_labels: bool,
    /// minifb's key and letter events. Only its letters are used, because it composes accents.
    from_minifb: Receiver<RawEvent>,
    /// Letters from minifb that wait to be paired with the key presses that typed them.
    letters: VecDeque<char>,
    down: [bool; 2],
    updated_at: Instant,
    patches: Option<Patches>,
}

impl NativeWindow {
    pub fn new(
        Display(connection, screen): Display,
        window: &mut Window,
        full_screen: bool,
    ) -> Result<NativeWindow, PlatformError> {
        let id = window.get_window_handle() as u32;
        select_events(&connection, id)?;
        if full_screen {
            ask_for_full_screen(&connection, connection.setup().roots[screen].root, id)?;
        }
        let connection = Arc::new(connection);
        let (sender, events) = unbounded();
        let (waker, wakes) = bounded(1);
        let reading = Arc::clone(&connection);
        thread::Builder::new().name("x11".to_owned()).spawn(move || {
            // The thread ends when the window is destroyed.
            while reading
                .wait_for_event()
                .is_ok_and(|event| !matches!(event, Event::DestroyNotify(_)) && sender.send(event).is_ok())
            {
                let _ = waker.try_send(());
            }
        })?;
        Ok(NativeWindow {
            keymap: Keymap::read(&*connection)?,
            has_sent_labels: false,
            patches: Patches::new(&connection, id)?,
            connection,
            events,
            wakes,
            from_minifb: key_callback::listen(window).1,
            letters: VecDeque::new(),
            down: [false; 2],
            updated_at: Instant::now(),
        })
    }

    /// Ready when there is something to poll for.
    pub fn wakes(&self) -> &Receiver<()> {
        &self.wakes
    }

    pub fn poll(&mut self, window: &mut Window) -> Vec<WindowEvent> {
        let events: Vec<Event> = self.events.try_iter().collect();
        let mut out: Vec<WindowEvent> = Vec::new();
        let is_due = self.updated_at.elapsed() >= LONGEST_WAIT;
        if is_due && events.is_empty() {
            // Letters are left over when one press has typed several.
            out.extend(self.letters.drain(..).map(RawEvent::Letter).map(WindowEvent::Raw));
        }
        // An update makes a round trip to the server, so after it minifb has also received all of these events.
        if is_due || events.iter().any(|event| matches!(event, Event::KeyPress(_) | Event::ConfigureNotify(_))) {
            window.update();
            self.updated_at = Instant::now();
            let letters = self
                .from_minifb
                .try_iter()
                .filter_map(|it| if let RawEvent::Letter(letter) = it { Some(letter) } else { None });
            self.letters.extend(letters.filter(|letter| !letter.is_control()));
        }
        for event in events {
            self.translate(event, &mut out);
        }
        if !std::mem::replace(&mut self.has_sent_labels, true) {
            out.insert(0, WindowEvent::Raw(RawEvent::Keyboard(self.keymap.labels())));
        }
        out
    }

    fn translate(&mut self, event: Event, out: &mut Vec<WindowEvent>) {
        let is_press = matches!(event, Event::KeyPress(_) | Event::XinputButtonPress(_));
        match event {
            Event::KeyPress(key) | Event::KeyRelease(key) => {
                let change = self.keymap.name(key.detail).and_then(|name| key_callback::key_event(&name, is_press));
                let letter = self.letters.pop_front_if(|_| is_press && self.keymap.is_printing_key(key.detail));
                out.extend(change.into_iter().chain(letter.map(RawEvent::Letter)).map(WindowEvent::Raw));
            }
            Event::XinputButtonPress(it) | Event::XinputButtonRelease(it) | Event::XinputMotion(it) => {
                if matches!(it.detail, 1 | 3) {
                    self.down[it.detail as usize / 2] = is_press;
                }
                out.push(WindowEvent::Pointer {
                    at: ((it.event_x >> 16) as f32, (it.event_y >> 16) as f32),
                    down: self.down,
                });
            }
            Event::Expose(_) => out.push(WindowEvent::Exposed),
            // With no window manager, a window under the pointer gets this event as it gains the focus.
            Event::FocusOut(it) if it.detail == NotifyDetail::POINTER => {}
            Event::FocusOut(_) => out.push(WindowEvent::Raw(RawEvent::FocusLost)),
            Event::MappingNotify(_) | Event::XkbMapNotify(_) | Event::XkbNewKeyboardNotify(_) => {
                if let Ok(keymap) = Keymap::read(&*self.connection) {
                    self.keymap = keymap;
                    self.has_sent_labels = false;
                }
            }
            _ => {}
        }
    }

    /// Restarts the X server's own idle timer, which is all that a desktop with no session bus has. It awaits no reply.
    pub fn reset_screen_saver(&self) {
        // A connection that has broken shows in the next frame.
        let _ = self.connection.force_screen_saver(ScreenSaver::RESET).map(|request| request.ignore_error());
        let _ = self.connection.flush();
    }

    pub fn present(&mut self, window: &mut Window, canvas: &Canvas, is_exposed: bool) -> Result<(), PlatformError> {
        match &mut self.patches {
            Some(patches) => patches.show(&self.connection, canvas, is_exposed),
            None => Ok(window.update_with_buffer(canvas.pixels(), canvas.size().0, canvas.size().1)?),
        }
    }
}

fn select_events(connection: &RustConnection, window: u32) -> Result<(), PlatformError> {
    let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    let wanted = ChangeWindowAttributesAux::new().event_mask(keys | EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY);
    connection.change_window_attributes(window, &wanted)?.check()?;

    // Only one client can select a window's core button presses, and minifb does. So these come through XInput.
    connection.xinput_xi_query_version(2, 0)?.reply()?;
    let mask = vec![XIEventMask::BUTTON_PRESS | XIEventMask::BUTTON_RELEASE | XIEventMask::MOTION];
    connection.xinput_xi_select_events(window, &[DeviceMask { deviceid: Device::ALL_MASTER.into(), mask }])?.check()?;

    // Makes a held key repeat its press without a release in between.
    let keyboard = ID::USE_CORE_KBD.into();
    let repeat = PerClientFlag::DETECTABLE_AUTO_REPEAT;
    let none = BoolCtrl::default();
    connection.xkb_use_extension(1, 0)?.reply()?;
    connection.xkb_per_client_flags(keyboard, repeat, repeat, none, none, none)?.reply()?;
    let layouts = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
    let parts = MapPart::KEY_SYMS;
    Ok(connection
        .xkb_select_events(keyboard, EventType::default(), layouts, parts, parts, &SelectEventsAux::new())?
        .check()?)
}

/// Asks the window manager to lay the window over its panels, on one monitor.
fn ask_for_full_screen(connection: &RustConnection, root: u32, window: u32) -> Result<(), PlatformError> {
    const ADD: u32 = 1;
    let state = connection.intern_atom(false, b"_NET_WM_STATE")?.reply()?.atom;
    let full_screen = connection.intern_atom(false, b"_NET_WM_STATE_FULLSCREEN")?.reply()?.atom;
    let message = ClientMessageEvent::new(32, window, state, [ADD, full_screen, 0, 1, 0]);
    let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
    Ok(connection.send_event(false, root, to_the_manager, message)?.check()?)
}
