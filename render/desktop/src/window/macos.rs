//! What minifb gets wrong on macOS, asked of AppKit itself.
#![allow(unsafe_code)]

use std::time::Duration;

use crossbeam_channel::{Receiver, never};
use minifb::{MouseButton, Window};
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::{NSScreen, NSWindow};
use powderkeg_input::RawEvent;
use powderkeg_render::Canvas;

use super::events::{PlatformError, WindowEvent};
use super::key_callback;

/// How long the actor may sleep between polls. Nothing wakes it for an event, and a click between two polls is missed.
pub(super) const LONGEST_WAIT: Duration = Duration::from_millis(2);

pub(super) struct Display;

impl Display {
    pub fn open() -> Result<Display, PlatformError> {
        Ok(Display)
    }

    pub fn screen_size(&self) -> Option<(usize, usize)> {
        let size = NSScreen::screens(MainThreadMarker::new()?).firstObject()?.frame().size;
        Some((size.width as usize, size.height as usize))
    }
}

pub(super) struct NativeWindow {
    window: Retained<NSWindow>,
    keys: Receiver<RawEvent>,
    wakes: Receiver<()>,
    has_focus: bool,
    is_dragging: bool,
}

impl NativeWindow {
    pub fn new(_: Display, window: &mut Window, _full_screen: bool) -> Result<NativeWindow, PlatformError> {
        // SAFETY: minifb's handle is its open window, which is of a subclass of NSWindow, and this is the main thread.
        let handle = unsafe { Retained::retain(window.get_window_handle().cast::<NSWindow>()) };
        let keys = key_callback::listen(window).1;
        Ok(NativeWindow {
            window: handle.ok_or("the window has no handle")?,
            keys,
            wakes: never(),
            has_focus: false,
            is_dragging: false,
        })
    }

    pub fn wakes(&self) -> &Receiver<()> {
        &self.wakes
    }

    pub fn poll(&mut self, window: &mut Window) -> Vec<WindowEvent> {
        window.update();
        let mut events: Vec<WindowEvent> = self.keys.try_iter().map(WindowEvent::Raw).collect();
        // minifb's `is_active` is inverted, and does not change when another program comes to the front.
        let has_focus = self.window.isKeyWindow();
        if std::mem::replace(&mut self.has_focus, has_focus) != has_focus {
            events.push(if has_focus { WindowEvent::Exposed } else { WindowEvent::Raw(RawEvent::FocusLost) });
        }
        // The position comes from AppKit, since minifb subtracts a title bar's height even in a window that has none.
        let (width, height) = window.get_size();
        let from_the_bottom = self.window.mouseLocationOutsideOfEventStream();
        let at = (from_the_bottom.x as f32, height as f32 - from_the_bottom.y as f32);
        let down = [MouseButton::Left, MouseButton::Right].map(|button| window.get_mouse_down(button));
        // Outside the window, the pointer is reported only during a drag.
        if self.is_dragging || ((0.0..width as f32).contains(&at.0) && (0.0..height as f32).contains(&at.1)) {
            self.is_dragging = down[0];
            events.push(WindowEvent::Pointer { at, down });
        }
        events
    }

    pub fn present(&mut self, window: &mut Window, canvas: &Canvas, _is_exposed: bool) -> Result<(), PlatformError> {
        Ok(window.update_with_buffer(canvas.pixels(), canvas.size().0, canvas.size().1)?)
    }
}
