//! The render actor. It runs on the main thread, since a window cannot move between threads and macOS accepts no other.

mod buttons;
#[cfg(not(any(windows, target_os = "macos")))]
mod patches;
mod screen;

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use crossbeam_channel::{Receiver, Sender, TryRecvError};
use minifb::{InputCallback, MouseMode, ScaleMode, Window, WindowOptions};
use powderkeg_input::{Key, Pointer, RawEvent};
use powderkeg_session::actor::Published;
use powderkeg_session::settings::Settings;
use powderkeg_session::timing::{Samples, Spread};
use powderkeg_session::{Frame, Shown};
use tracing::{debug, debug_span};

use self::buttons::Buttons;
use crate::sound::SoundSink;
use powderkeg_render::{Canvas, draw, is_at_one_scale};

/// How often the window's events are read. The sim is the only clock; minifb's own limiter would add frames of lag.
const PUMP: Duration = Duration::from_millis(2);
/// The whole picture is shown this often, or a window that was covered would stay black.
const REFRESH: Duration = Duration::from_millis(400);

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

/// Forwards every key change as it is read. Polling the keys instead loses short taps.
struct Forwarder(Sender<(RawEvent, Instant)>);

impl Forwarder {
    fn send(&self, event: RawEvent) {
        // The input thread goes only when the game is closing.
        let _ = self.0.send((event, Instant::now()));
    }
}

impl InputCallback for Forwarder {
    fn add_char(&mut self, code: u32) {
        if let Some(letter) = char::from_u32(code) {
            self.send(RawEvent::Letter(letter));
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        if let Some(key) = Key::named(&format!("{key:?}")) {
            self.send(if down { RawEvent::KeyDown(key) } else { RawEvent::KeyUp(key) });
        }
    }
}

pub struct Actor {
    window: Window,
    /// Declared after the window so that it outlives it: on Windows minifb keeps a pointer to the last buffer.
    whole: Canvas,
    canvas: Canvas,
    /// The window's pixels for each of the canvas's.
    zoom: usize,
    events: Forwarder,
    focused: bool,
    buttons: Buttons,
    #[cfg(not(any(windows, target_os = "macos")))]
    patches: Option<patches::Patches>,
    /// When the whole picture was last shown.
    whole_at: Option<Instant>,
    pointer: Option<Pointer>,
    settings: Arc<Settings>,
}

fn open_window(settings: &Settings, events: &Forwarder) -> Result<Window, WindowError> {
    let whole_screen = if settings.full_screen { screen::size() } else { None };
    let (width, height) = whole_screen.unwrap_or(Canvas::size_at_scale(settings.scale.into()));
    let borderless = whole_screen.is_some();
    let options = WindowOptions {
        resize: true,
        borderless,
        title: !borderless,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window = Window::new("Powderkeg", width, height, options)
        .map_err(|error| WindowError::NoDisplay(format!("{error:?}")))?;
    if borderless {
        screen::cover(&mut window);
    }
    window.set_target_fps(0);
    window.set_input_callback(Box::new(Forwarder(events.0.clone())));
    debug!(width, height, "window open");
    Ok(window)
}

impl Actor {
    pub fn open(events: Sender<(RawEvent, Instant)>, settings: Arc<Settings>) -> Result<Actor, WindowError> {
        let events = Forwarder(events);
        events.send(RawEvent::Settings(Arc::clone(&settings)));
        let window = open_window(&settings, &events)?;
        Ok(Actor {
            buttons: Buttons::of(&window),
            #[cfg(not(any(windows, target_os = "macos")))]
            patches: patches::Patches::of(&window).ok(),
            whole_at: None,
            window,
            whole: Canvas::default(),
            canvas: Canvas::default(),
            zoom: 1,
            events,
            focused: false,
            pointer: None,
            settings,
        })
    }

    /// minifb cannot resize a window, so another size takes a new one.
    fn follow(&mut self, settings: &Arc<Settings>) -> Result<(), WindowError> {
        if *settings == self.settings {
            return Ok(());
        }
        let shape = |settings: &Settings| (!settings.full_screen).then_some(settings.scale);
        if shape(settings) != shape(&self.settings) {
            let (pointer, reopened) = (self.pointer.take(), Actor::open(self.events.0.clone(), Arc::clone(settings))?);
            *self = Actor { pointer, ..reopened };
            self.events.send(RawEvent::FocusLost);
        }
        self.settings = Arc::clone(settings);
        self.events.send(RawEvent::Settings(Arc::clone(settings)));
        Ok(())
    }

    /// Shows frames until the sim has gone.
    pub fn run(mut self, frames: &Receiver<Published>, mut sink: SoundSink) -> Result<Report, WindowError> {
        let (mut draw_times, mut key_lag) = (Samples::default(), Samples::default());
        let mut shown: Option<(Published, Instant)> = None;
        loop {
            self.pump();
            let next = match frames.try_recv() {
                Ok(next) => next,
                Err(TryRecvError::Disconnected) => break,
                Err(TryRecvError::Empty) => {
                    thread::sleep(PUMP);
                    continue;
                }
            };
            sink.hear(&next.frame);
            self.follow(&next.frame.settings)?;
            let new_press =
                next.pressed_at.filter(|&at| shown.as_ref().is_none_or(|(old, _)| old.pressed_at != Some(at)));
            let unchanged =
                |(old, at): &(Published, Instant)| looks_the_same(&old.frame, &next.frame) && at.elapsed() < REFRESH;
            if new_press.is_none()
                && self.window.get_size() == self.shown_size()
                && shown.as_ref().is_some_and(unchanged)
            {
                continue;
            }
            let _span = debug_span!("frame", n = next.frame.number).entered();
            draw_times.add(self.present(&next.frame)?);
            if let Some(at) = new_press {
                key_lag.add(at.elapsed());
                debug!(key_to_present_us = at.elapsed().as_micros() as u64, "press shown");
            }
            shown = Some((next, Instant::now()));
        }
        Ok(Report { draw_us: draw_times.spread(), key_to_present_us: key_lag.spread() })
    }

    fn pump(&mut self) {
        // Read before the update, so that the position which goes with them is no older than they are.
        let states = self.buttons.states(&self.window);
        self.window.update();
        if !self.window.is_open() {
            self.events.send(RawEvent::WindowClosed);
        }
        for [down, second_down] in states {
            // A drag may leave the window; a pointer that is merely elsewhere is none of the game's business.
            let dragging = self.pointer.as_ref().is_some_and(|pointer| pointer.down);
            let at = self.window.get_unscaled_mouse_pos(if dragging { MouseMode::Pass } else { MouseMode::Discard });
            if let Some(pointer) =
                at.map(|(x, y)| self.canvas.pointer((x / self.zoom as f32, y / self.zoom as f32), down, second_down))
                && self.pointer.as_ref() != Some(&pointer)
            {
                self.pointer = Some(pointer.clone());
                self.events.send(RawEvent::Pointer(pointer));
            }
        }
        // Only the loss counts: with no window manager the window is never active, yet gets keys.
        let focused = self.window.is_active();
        if std::mem::replace(&mut self.focused, focused) && !focused {
            self.events.send(RawEvent::FocusLost);
        }
    }

    fn shown_size(&self) -> (usize, usize) {
        (self.canvas.size().0 * self.zoom, self.canvas.size().1 * self.zoom)
    }

    /// Returns how long the drawing took.
    fn present(&mut self, frame: &Frame) -> Result<Duration, WindowError> {
        let (width, height) = self.window.get_size();
        // A picture with no detail finer than the art's is drawn small and enlarged: a ninth of the work at scale 3.
        let scale = Canvas::scale_for(width, height);
        let divides = width.is_multiple_of(scale) && height.is_multiple_of(scale);
        self.zoom = if divides && is_at_one_scale(frame) { scale } else { 1 };
        self.canvas.resize(width / self.zoom, height / self.zoom);
        let began = Instant::now();
        draw(frame, &mut self.canvas);
        let drawing = began.elapsed();
        #[cfg(not(any(windows, target_os = "macos")))]
        if let Some(patches) = &mut self.patches {
            if self.whole_at.is_some_and(|at| at.elapsed() < REFRESH) && patches.show(&self.canvas, self.zoom) {
                return Ok(drawing);
            }
            patches.reset(&self.canvas, self.zoom);
        }
        self.whole_at = Some(Instant::now());
        let (width, height) = self.shown_size();
        self.whole.enlarge(&self.canvas, self.zoom);
        let presented = self.window.update_with_buffer(self.whole.pixels(), width, height);
        presented.map(|()| drawing).map_err(|error| WindowError::Present(error.to_string()))
    }
}

fn looks_the_same(old: &Frame, new: &Frame) -> bool {
    old.shown == new.shown
        && old.notice == new.notice
        && old.online == new.online
        && !new.online.as_ref().is_some_and(|online| online.running)
        && old.settings == new.settings
        && old.pointer_in_use == new.pointer_in_use
        && new.shown != Shown::Play
}
