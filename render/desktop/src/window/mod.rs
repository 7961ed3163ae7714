//! The render actor. It runs on the main thread, since a window cannot move between threads and macOS accepts no other.

mod events;
mod key_callback;
#[cfg(target_os = "macos")]
mod macos;
mod screen_saver;
#[cfg(windows)]
mod windows;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;

cfg_select! {
    windows => { use self::windows as platform; }
    target_os = "macos" => { use self::macos as platform; }
    _ => { use self::x11 as platform; }
}

use std::sync::Arc;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, select};
use minifb::{ScaleMode, Window, WindowOptions};
use powderkeg_input::{Pointer, RawEvent};
use powderkeg_render::{Canvas, draw, draw_timings};
use powderkeg_session::WindowSize;
use powderkeg_session::actor::{FrameTimer, FrameTimes, Published};
use powderkeg_session::settings::Settings;
use powderkeg_timing::{History, track};
use tracing::debug;

use self::events::{PlatformError, WindowEvent};
use self::platform::{Display, NativeWindow};
use self::screen_saver::{Inhibitor, Presence};
use crate::sound::SoundSink;

/// A resize is reported once the window has kept its new size for this long.
const RESIZE_SETTLES_AFTER: Duration = Duration::from_millis(300);
/// The limits on a remembered width or height when the window is opened.
const REMEMBERED_SIDES: (usize, usize) = (100, 8192);

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("cannot open a window: no display is available ({0}). `powderkeg evidence` runs without one")]
    NoDisplay(PlatformError),
    #[error("cannot show a frame: {0}")]
    Present(PlatformError),
}

/// Owns the window: it draws the frames that the sim publishes, and forwards keys and the mouse to the input thread.
/// Call [`RenderActor::open`] and then [`RenderActor::run`], both on the main thread.
pub struct RenderActor {
    /// Declared first, so that it lets go of the window before that closes.
    native: NativeWindow,
    window: Window,
    /// Declared after the window so that it outlives it: on Windows minifb keeps a pointer to the last buffer.
    canvas: Canvas,
    events: Sender<(RawEvent, Instant)>,
    pointer: Option<Pointer>,
    settings: Arc<Settings>,
    /// The window's size when it is not full screen.
    windowed_size: (usize, usize),
    /// When that size last changed, if the session has not yet been notified.
    resized_at: Option<Instant>,
    /// Whether the window has lost its picture.
    is_exposed: bool,
}

impl RenderActor {
    /// `remembered` is the size that the window was last dragged to.
    pub fn open(
        events: Sender<(RawEvent, Instant)>,
        settings: Arc<Settings>,
        remembered: Option<WindowSize>,
    ) -> Result<RenderActor, WindowError> {
        let side = |length: u16| usize::from(length).clamp(REMEMBERED_SIDES.0, REMEMBERED_SIDES.1);
        let remembered =
            remembered.filter(|size| size.scale == settings.scale).map(|size| (side(size.width), side(size.height)));
        let size = remembered.unwrap_or(Canvas::size_at_scale(settings.scale.into()));
        RenderActor::open_at(events, settings, size)
    }

    fn open_at(
        events: Sender<(RawEvent, Instant)>,
        settings: Arc<Settings>,
        size: (usize, usize),
    ) -> Result<RenderActor, WindowError> {
        let display = Display::open().map_err(WindowError::NoDisplay)?;
        let whole_screen = settings.full_screen.then(|| display.screen_size()).flatten();
        let (width, height) = whole_screen.unwrap_or(size);
        let borderless = whole_screen.is_some();
        let options = WindowOptions {
            resize: true,
            borderless,
            title: !borderless,
            // Windows keeps a title bar on any window that is not a bare pop-up.
            none: borderless && cfg!(windows),
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window = Window::new("Powderkeg", width, height, options)
            .map_err(|error| WindowError::NoDisplay(format!("{error:?}").into()))?;
        // The sim is the only clock; minifb's own limiter would add frames of lag.
        window.set_target_fps(0);
        if borderless {
            window.set_position(0, 0);
        }
        let native = NativeWindow::new(display, &mut window, borderless).map_err(WindowError::NoDisplay)?;
        debug!(width, height, "window open");
        let canvas = Canvas::new(width, height);
        let actor = RenderActor {
            native,
            window,
            canvas,
            events,
            pointer: None,
            settings,
            windowed_size: size,
            resized_at: None,
            is_exposed: true,
        };
        actor.send(RawEvent::Settings(Arc::clone(&actor.settings)));
        Ok(actor)
    }

    fn send(&self, event: RawEvent) {
        // Sending fails only when the game is closing.
        let _ = self.events.send((event, Instant::now()));
    }

    /// Applies changed settings. minifb cannot resize a window, so another scale or full screen opens a new one.
    fn apply_settings(&mut self, settings: &Arc<Settings>) -> Result<(), WindowError> {
        if *settings == self.settings {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.settings, Arc::clone(settings));
        if settings.scale != before.scale {
            self.windowed_size = Canvas::size_at_scale(settings.scale.into());
            self.resized_at = None;
        }
        if settings.full_screen != before.full_screen || (settings.scale != before.scale && !settings.full_screen) {
            let reopened = RenderActor::open_at(self.events.clone(), Arc::clone(settings), self.windowed_size)?;
            *self = RenderActor { resized_at: self.resized_at, ..reopened };
            self.send(RawEvent::FocusLost);
        }
        self.send(RawEvent::Settings(Arc::clone(settings)));
        Ok(())
    }

    /// Shows frames until the sim has gone.
    pub fn run(mut self, frames: &Receiver<Published>, mut sound: SoundSink) -> Result<FrameTimes, WindowError> {
        let mut timer = FrameTimer::default();
        let mut shown: Option<Published> = None;
        let (mut presence, inhibitor) = (Presence::default(), Inhibitor::start());
        loop {
            self.forward_events();
            let next = select! {
                recv(frames) -> next => match next {
                    Ok(next) => next,
                    Err(_) => break,
                },
                recv(self.native.wakes()) -> _ => continue,
                default(platform::LONGEST_WAIT) => continue,
            };
            track::span("listen", || sound.handle_frame(&next.frame));
            if presence.is_reminder_due(&next, Instant::now()) {
                inhibitor.remind();
                #[cfg(not(any(windows, target_os = "macos")))]
                self.native.reset_screen_saver();
            }
            self.apply_settings(&next.frame.settings)?;
            let new_press = next.pressed_at.filter(|&at| shown.as_ref().is_none_or(|old| old.pressed_at != Some(at)));
            let is_stale = self.is_exposed || new_press.is_some() || self.window.get_size() != self.canvas.size();
            if !is_stale && shown.as_ref().is_some_and(|old| next.frame.looks_like(&old.frame)) {
                continue;
            }
            self.show(&next, new_press, &mut timer)?;
            shown = Some(next);
        }
        Ok(timer.times())
    }

    fn forward_events(&mut self) {
        for event in self.native.poll(&mut self.window) {
            match event {
                WindowEvent::Raw(event) => self.send(event),
                WindowEvent::Exposed => self.is_exposed = true,
                WindowEvent::Pointer { at, down: [down, second_down] } => {
                    let pointer = self.canvas.pointer(at, down, second_down);
                    if self.pointer.replace(pointer.clone()).as_ref() != Some(&pointer) {
                        self.send(RawEvent::Pointer(pointer));
                    }
                }
            }
        }
        if !self.window.is_open() {
            self.send(RawEvent::WindowClosed);
        }
        // A window that is minimised has no size.
        let size = self.window.get_size();
        if size != self.windowed_size && size.0.min(size.1) > 0 && !self.settings.full_screen {
            self.windowed_size = size;
            self.resized_at = Some(Instant::now());
        } else if self.resized_at.take_if(|changed_at| changed_at.elapsed() >= RESIZE_SETTLES_AFTER).is_some() {
            let [width, height] =
                [self.windowed_size.0, self.windowed_size.1].map(|side| side.try_into().unwrap_or(u16::MAX));
            self.send(RawEvent::Resized(width, height));
        }
    }

    fn show(
        &mut self,
        next: &Published,
        new_press: Option<Instant>,
        timer: &mut FrameTimer,
    ) -> Result<(), WindowError> {
        let RenderActor { native, window, canvas, is_exposed, .. } = self;
        let (width, height) = window.get_size();
        let paint = move |frames: &History| {
            canvas.resize(width, height);
            draw(&next.frame, canvas);
            next.ticks.iter().for_each(|ticks| draw_timings(canvas, ticks, frames));
            canvas
        };
        let present = |canvas: &mut Canvas| native.present(window, canvas, std::mem::take(is_exposed));
        timer.time((next.frame.number, new_press), paint, present).map_err(WindowError::Present)
    }
}
