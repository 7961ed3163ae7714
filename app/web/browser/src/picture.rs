//! The painter's canvas, in the bytes that a browser's canvas takes.

use powderkeg_input::Target;
use powderkeg_render::{Canvas, draw, draw_timings};
use powderkeg_session::ui::Rect;
use powderkeg_session::{Frame, PuzzleButton};
use powderkeg_timing::{History, Part, Stopwatch};
use serde_json::{Value, json};

pub struct Picture {
    pub canvas: Canvas,
    /// The pixels, whose bytes lie in memory as red, green, blue and alpha.
    pub rgba: Vec<u32>,
    /// Whether the next frame must be drawn even if it looks like the last.
    pub is_stale: bool,
    shown: Option<Frame>,
    stopwatch: Stopwatch,
}

impl Default for Picture {
    fn default() -> Picture {
        Picture {
            canvas: Canvas::default(),
            rgba: Vec::new(),
            is_stale: false,
            shown: None,
            stopwatch: Stopwatch::new(Part::Present),
        }
    }
}

impl Picture {
    /// Returns the rectangles that have changed. With `ticks`, it adds the graph of timings.
    pub fn draw(&mut self, frame: Frame, size: (usize, usize), ticks: Option<&History>) -> Vec<Rect> {
        let is_stale = std::mem::take(&mut self.is_stale);
        if !is_stale && size == self.canvas.size() && self.shown.as_ref().is_some_and(|old| frame.looks_like(old)) {
            return Vec::new();
        }
        let number = frame.number;
        self.stopwatch.start();
        self.stopwatch.time(Part::Draw, |stopwatch| {
            self.canvas.resize(size.0, size.1);
            draw(self.shown.insert(frame), &mut self.canvas);
            ticks.into_iter().for_each(|ticks| draw_timings(&mut self.canvas, ticks, stopwatch.history()));
        });
        let changed = self.canvas.update_rgba(&mut self.rgba);
        self.stopwatch.stop("frame", number);
        changed
    }

    pub fn screen(&self) -> &'static str {
        self.shown.as_ref().map_or("", |frame| frame.shown.slug())
    }

    /// The text that is being entered, and where.
    pub fn text_field(&self) -> Option<Value> {
        let page = self.shown.as_ref()?.shown.page()?;
        let (rect, _) = self.canvas.hotspots().iter().find(|(_, target)| *target == Target::TextField)?;
        let mut field = describe(page.typed()?, *rect);
        field["isSecret"] = page.asks_for_secret().into();
        Some(field)
    }

    /// All that can be pressed now, each with its English label or its key. A page's control also has the label that shows.
    pub fn controls(&self) -> Vec<Value> {
        let hotspots = self.canvas.hotspots();
        let page = self.shown.as_ref().and_then(|frame| frame.shown.page());
        let covered =
            hotspots.iter().rposition(|(rect, it)| *it == Target::Nothing && rect.w as usize >= self.canvas.size().0);
        let control = |target: &Target| match target {
            Target::Control(action, _) => page?.controls().find(|control| control.action == *action),
            _ => None,
        };
        let label = |target: &Target| match target {
            Target::Control(action, _) if let Some(button) = PuzzleButton::of_action(action) => {
                Some(button.label().to_string())
            }
            Target::Control(_, step) => {
                let label = &control(target)?.unsaid.0;
                Some(if *step < 0 { format!("{label} <") } else { label.to_string() })
            }
            Target::Key(key) => Some(key.name().to_owned()),
            Target::Button(gesture) => Some(format!("{gesture:?}")),
            Target::JoystickBand => Some("Stick".to_owned()),
            Target::EmoteTray => Some("Emotes".to_owned()),
            Target::Emote(emote) => Some(emote.words().to_string()),
            Target::Timeline(_) => Some("Timeline".to_owned()),
            Target::Cell(count) => Some(format!("Grid {}x{}", count.x, count.y)),
            Target::TextField => Some("Text".to_owned()),
            Target::Nothing => None,
        };
        hotspots[covered.unwrap_or(0)..]
            .iter()
            .filter_map(|(rect, target)| {
                let mut place = describe(&label(target)?, *rect);
                if let Some(control) = control(target) {
                    place["shown"] = control.label.as_str().into();
                }
                Some(place)
            })
            .collect()
    }
}

fn describe(text: &str, Rect { x, y, w, h }: Rect) -> Value {
    json!({ "text": text, "x": x, "y": y, "width": w, "height": h })
}
