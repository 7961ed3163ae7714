//! What minifb does not offer on Windows. Its window procedure is subclassed, to see the messages that it drops or only
//! keeps the last of.
#![allow(unsafe_code)]

use std::cell::{Cell, RefCell};
use std::time::Duration;

use crossbeam_channel::{Receiver, Sender, never};
use minifb::Window;
use powderkeg_input::RawEvent;
use powderkeg_render::Canvas;
use powderkeg_session::settings::KeyLabels;
use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    MAPVK_VK_TO_CHAR, MAPVK_VSC_TO_VK, MapVirtualKeyW, ReleaseCapture, SetCapture, VK_F4, VK_MENU,
};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, RemoveWindowSubclass, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    GetSystemMetrics, SM_CXSCREEN, SM_CYSCREEN, WM_CAPTURECHANGED, WM_INPUTLANGCHANGE, WM_KEYDOWN, WM_KEYUP,
    WM_KILLFOCUS, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MOUSEMOVE, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SIZE, WM_SYSCHAR,
    WM_SYSKEYDOWN, WM_SYSKEYUP,
};

use super::events::{PlatformError, WindowEvent};
use super::key_callback;

/// How long the actor may sleep between polls. Nothing wakes it for a message.
pub(super) const LONGEST_WAIT: Duration = Duration::from_millis(4);

pub(super) struct Display;

impl Display {
    pub fn open() -> Result<Display, PlatformError> {
        Ok(Display)
    }

    /// In the logical pixels that the window is measured in: the program leaves scaling to Windows.
    pub fn screen_size(&self) -> Option<(usize, usize)> {
        // SAFETY: it takes and returns plain numbers.
        let [width, height] = [SM_CXSCREEN, SM_CYSCREEN].map(|metric| unsafe { GetSystemMetrics(metric) });
        (width > 0 && height > 0).then_some((width as usize, height as usize))
    }
}

fn labels() -> RawEvent {
    RawEvent::Keyboard(KeyLabels::read(|scan_code| {
        // SAFETY: it takes and returns plain numbers.
        let character = unsafe { MapVirtualKeyW(MapVirtualKeyW(scan_code.into(), MAPVK_VSC_TO_VK), MAPVK_VK_TO_CHAR) };
        // The top bit marks a dead key.
        char::from_u32(character & 0xffff)
    }))
}

/// What the window procedure writes to. The procedure is re-entrant, so it only ever has a shared reference.
struct MessageSink {
    /// Shared with minifb's callback, so that Alt keeps its order with the other keys.
    keys: Sender<RawEvent>,
    events: RefCell<Vec<WindowEvent>>,
    pointer: Cell<((f32, f32), [bool; 2])>,
}

pub(super) struct NativeWindow {
    window: HWND,
    sink: Box<MessageSink>,
    keys: Receiver<RawEvent>,
    wakes: Receiver<()>,
}

impl NativeWindow {
    pub fn new(_: Display, window: &mut Window, _full_screen: bool) -> Result<NativeWindow, PlatformError> {
        let (sender, keys) = key_callback::listen(window);
        sender.send(labels())?;
        let sink = Box::new(MessageSink { keys: sender, events: RefCell::default(), pointer: Cell::default() });
        let native = NativeWindow { window: window.get_window_handle(), sink, keys, wakes: never() };
        // SAFETY: the handle is that of an open window of this thread, and `drop` removes the subclass before the boxed
        // sink is freed.
        let is_set =
            unsafe { SetWindowSubclass(native.window, Some(procedure), 0, (&raw const *native.sink) as usize) };
        if is_set == 0 { Err("cannot listen to the window's messages".into()) } else { Ok(native) }
    }

    pub fn wakes(&self) -> &Receiver<()> {
        &self.wakes
    }

    pub fn poll(&mut self, window: &mut Window) -> Vec<WindowEvent> {
        window.update();
        self.keys.try_iter().map(WindowEvent::Raw).chain(self.sink.events.take()).collect()
    }

    pub fn present(&mut self, window: &mut Window, canvas: &Canvas, _is_exposed: bool) -> Result<(), PlatformError> {
        Ok(window.update_with_buffer(canvas.pixels(), canvas.size().0, canvas.size().1)?)
    }
}

impl Drop for NativeWindow {
    fn drop(&mut self) {
        // SAFETY: the subclass was set with the same three arguments, and a handle that has gone only makes the call fail.
        unsafe { RemoveWindowSubclass(self.window, Some(procedure), 0) };
    }
}

impl MessageSink {
    fn push_pointer(&self, at: (f32, f32), down: [bool; 2]) {
        self.pointer.set((at, down));
        self.events.borrow_mut().push(WindowEvent::Pointer { at, down });
    }

    fn push_raw(&self, event: Option<RawEvent>) {
        let _ = event.map(|event| self.keys.send(event));
    }
}

unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    wparam: WPARAM,
    lparam: LPARAM,
    _: usize,
    data: usize,
) -> LRESULT {
    const IS_EXTENDED_KEY: LPARAM = 1 << 24;
    // SAFETY: `data` is the address of the sink, which lives as long as this procedure is set.
    let sink = unsafe { &*(data as *const MessageSink) };
    match message {
        WM_MOUSEMOVE | WM_LBUTTONDOWN | WM_LBUTTONUP | WM_RBUTTONDOWN | WM_RBUTTONUP => {
            let down = [wparam & 1 != 0, wparam & 2 != 0];
            sink.push_pointer((f32::from(lparam as i16), f32::from((lparam >> 16) as i16)), down);
            // With the mouse captured, a release outside the window is reported too.
            match message {
                // SAFETY: the handle is that of the window whose message this is.
                WM_LBUTTONDOWN | WM_RBUTTONDOWN => _ = unsafe { SetCapture(window) },
                // SAFETY: it takes nothing.
                WM_LBUTTONUP | WM_RBUTTONUP if down == [false; 2] => _ = unsafe { ReleaseCapture() },
                _ => {}
            }
        }
        WM_CAPTURECHANGED => sink.push_pointer(sink.pointer.get().0, [false; 2]),
        WM_KEYDOWN | WM_SYSKEYDOWN | WM_KEYUP | WM_SYSKEYUP if wparam == usize::from(VK_MENU) => {
            let name = if lparam & IS_EXTENDED_KEY != 0 { "RightAlt" } else { "LeftAlt" };
            sink.push_raw(key_callback::key_event(name, matches!(message, WM_KEYDOWN | WM_SYSKEYDOWN)));
        }
        // minifb swallows Alt+F4, which Windows would otherwise answer by closing the window.
        WM_SYSKEYDOWN if wparam == usize::from(VK_F4) => sink.push_raw(Some(RawEvent::WindowClosed)),
        // Windows would beep at any key that is pressed while a player holds Alt.
        WM_SYSCHAR => return 0,
        WM_INPUTLANGCHANGE => sink.push_raw(Some(labels())),
        WM_KILLFOCUS => sink.push_raw(Some(RawEvent::FocusLost)),
        WM_SIZE => sink.events.borrow_mut().push(WindowEvent::Exposed),
        _ => {}
    }
    // SAFETY: the message is passed on as it came, from a subclass procedure.
    unsafe { DefSubclassProc(window, message, wparam, lparam) }
}
