//! The render actor. It runs on the main thread, since a window cannot move between threads and macOS accepts no other.

mod events;
mod key_callback;
#[cfg(target_os = "macos")]
mod macos;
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
use powderkeg_render::{Canvas, draw};
use powderkeg_session::actor::Published;
use powderkeg_session::settings::Settings;
use powderkeg_session::timing::{Samples, Spread};
use powderkeg_session::{Frame, WindowSize};
use tracing::{debug, debug_span};

use self::events::WindowEvent;
use self::platform::{Display, Native};
use crate::sound::SoundSink;

/// A window that has kept a new size for this long is no longer being dragged.
const SETTLED: Duration = Duration::from_millis(300);
/// The smallest and the largest side that a window is opened with again.
const REMEMBERED_SIDES: (usize, usize) = (100, 8192);

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("cannot open a window: no display is available ({0}). `powderkeg evidence` runs without one")]
    NoDisplay(String),
    #[error("cannot show a frame: {0}")]
    Present(String),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    pub draw_us: Spread,
    pub key_to_present_us: Spread,
}

pub struct Actor {
    /// Declared first, so that it lets go of the window before that closes.
    native: Native,
    window: Window,
    /// Declared after the window so that it outlives it: on Windows minifb keeps a pointer to the last buffer.
    canvas: Canvas,
    events: Sender<(RawEvent, Instant)>,
    pointer: Option<Pointer>,
    settings: Arc<Settings>,
    /// Its size when it is not full screen, and when that last changed if the session is yet to be told.
    size: ((usize, usize), Option<Instant>),
    /// Whether the window has lost its picture.
    is_exposed: bool,
}

impl Actor {
    /// `remembered` is the size that the window was last dragged to.
    pub fn open(
        events: Sender<(RawEvent, Instant)>,
        settings: Arc<Settings>,
        remembered: Option<WindowSize>,
    ) -> Result<Actor, WindowError> {
        let side = |length: u16| usize::from(length).clamp(REMEMBERED_SIDES.0, REMEMBERED_SIDES.1);
        let remembered =
            remembered.filter(|size| size.scale == settings.scale).map(|size| (side(size.width), side(size.height)));
        let size = remembered.unwrap_or(Canvas::size_at_scale(settings.scale.into()));
        Actor::open_at(events, settings, size)
    }

    fn open_at(
        events: Sender<(RawEvent, Instant)>,
        settings: Arc<Settings>,
        size: (usize, usize),
    ) -> Result<Actor, WindowError> {
        let display = Display::open().map_err(|error| WindowError::NoDisplay(error.to_string()))?;
        let whole_screen = settings.full_screen.then(|| display.screen_size()).flatten();
        let ((width, height), borderless) = (whole_screen.unwrap_or(size), whole_screen.is_some());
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
            .map_err(|error| WindowError::NoDisplay(format!("{error:?}")))?;
        // The sim is the only clock; minifb's own limiter would add frames of lag.
        window.set_target_fps(0);
        if borderless {
            window.set_position(0, 0);
        }
        let native =
            Native::new(display, &mut window, borderless).map_err(|error| WindowError::NoDisplay(error.to_string()))?;
        debug!(width, height, "window open");
        let canvas = Canvas::new(width, height);
        let actor =
            Actor { native, window, canvas, events, pointer: None, settings, size: (size, None), is_exposed: true };
        actor.send(RawEvent::Settings(Arc::clone(&actor.settings)));
        Ok(actor)
    }

    fn send(&self, event: RawEvent) {
        // The input thread goes only when the game is closing.
        let _ = self.events.send((event, Instant::now()));
    }

    /// minifb cannot resize a window, so another size takes a new one.
    fn follow(&mut self, settings: &Arc<Settings>) -> Result<(), WindowError> {
        if *settings == self.settings {
            return Ok(());
        }
        let before = std::mem::replace(&mut self.settings, Arc::clone(settings));
        if settings.scale != before.scale {
            self.size = (Canvas::size_at_scale(settings.scale.into()), None);
        }
        if settings.full_screen != before.full_screen || (settings.scale != before.scale && !settings.full_screen) {
            *self =
                Actor { size: self.size, ..Actor::open_at(self.events.clone(), Arc::clone(settings), self.size.0)? };
            self.send(RawEvent::FocusLost);
        }
        self.send(RawEvent::Settings(Arc::clone(settings)));
        Ok(())
    }

    /// Shows frames until the sim has gone.
    pub fn run(mut self, frames: &Receiver<Published>, mut sound: SoundSink) -> Result<Report, WindowError> {
        let (mut draw_times, mut key_lag) = (Samples::default(), Samples::default());
        let mut shown: Option<Published> = None;
        loop {
            self.pump();
            let next = select! {
                recv(frames) -> next => match next {
                    Ok(next) => next,
                    Err(_) => break,
                },
                recv(self.native.wakes()) -> _ => continue,
                default(platform::LONGEST_WAIT) => continue,
            };
            sound.hear(&next.frame);
            self.follow(&next.frame.settings)?;
            let new_press = next.pressed_at.filter(|&at| shown.as_ref().is_none_or(|old| old.pressed_at != Some(at)));
            let is_stale = self.is_exposed || new_press.is_some() || self.window.get_size() != self.canvas.size();
            if !is_stale && shown.as_ref().is_some_and(|old| next.frame.looks_like(&old.frame)) {
                continue;
            }
            let _span = debug_span!("frame", n = next.frame.number).entered();
            draw_times.add(self.present(&next.frame)?);
            if let Some(at) = new_press {
                key_lag.add(at.elapsed());
                debug!(key_to_present_us = at.elapsed().as_micros() as u64, "press shown");
            }
            shown = Some(next);
        }
        Ok(Report { draw_us: draw_times.spread(), key_to_present_us: key_lag.spread() })
    }

    fn pump(&mut self) {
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
        if size != self.size.0 && size.0.min(size.1) > 0 && !self.settings.full_screen {
            self.size = (size, Some(Instant::now()));
        } else if self.size.1.take_if(|changed_at| changed_at.elapsed() >= SETTLED).is_some() {
            let [width, height] = [self.size.0.0, self.size.0.1].map(|side| side.try_into().unwrap_or(u16::MAX));
            self.send(RawEvent::Resized(width, height));
        }
    }

    /// Returns how long the drawing took.
    fn present(&mut self, frame: &Frame) -> Result<Duration, WindowError> {
        let (width, height) = self.window.get_size();
        self.canvas.resize(width, height);
        let began = Instant::now();
        draw(frame, &mut self.canvas);
        let drawing = began.elapsed();
        let is_exposed = std::mem::take(&mut self.is_exposed);
        let shown = self.native.present(&mut self.window, &self.canvas, is_exposed);
        shown.map(|()| drawing).map_err(|error| WindowError::Present(error.to_string()))
    }
}
