//! The pixels that a frame is drawn into.

use powderkeg_input::{Pointer, Target};
use powderkeg_session::ui::WHOLE_PAGE;

use crate::paint::{Hotspots, Painter, Rect, Surface};

#[derive(Debug, Default)]
pub struct Canvas {
    pub(crate) screen: Surface,
    /// The arena at one pixel for each art pixel. It is scaled apart from the text, since a large map needs less.
    pub(crate) arena: Surface,
    pub(crate) hotspots: Hotspots,
    pub(crate) colour_blind: bool,
}

impl Canvas {
    /// Fits a 1366×768 screen with its title bar.
    pub const DEFAULT_SCALE: usize = 3;

    /// A canvas of one page, with `scale` pixels for each art pixel.
    pub fn at_scale(scale: usize) -> Canvas {
        let (width, height) = Canvas::size_at_scale(scale);
        Canvas::new(width, height)
    }

    pub fn size_at_scale(scale: usize) -> (usize, usize) {
        (WHOLE_PAGE.w as usize * scale, WHOLE_PAGE.h as usize * scale)
    }

    pub fn new(width: usize, height: usize) -> Canvas {
        let mut canvas = Canvas::default();
        canvas.resize(width, height);
        canvas
    }

    pub fn resize(&mut self, width: usize, height: usize) {
        self.screen.resize(width.max(1) as i32, height.max(1) as i32);
    }

    pub fn size(&self) -> (usize, usize) {
        (self.screen.width as usize, self.screen.height as usize)
    }

    /// Row by row, as `0x00RRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.screen.pixels
    }

    /// Becomes a copy of another, with `zoom` pixels each way for each of that one's.
    pub fn enlarge(&mut self, small: &Canvas, zoom: usize) {
        self.resize(small.size().0 * zoom, small.size().1 * zoom);
        self.screen.show(&small.screen, Rect::new(0, 0, self.screen.width, self.screen.height), zoom as i32);
    }

    /// Three bytes a pixel.
    pub fn rgb(&self) -> Vec<u8> {
        self.pixels().iter().flat_map(|&pixel| [(pixel >> 16) as u8, (pixel >> 8) as u8, pixel as u8]).collect()
    }

    /// The largest whole scale at which a page fits.
    pub(crate) fn scale(&self) -> i32 {
        Canvas::scale_for(self.size().0, self.size().1) as i32
    }

    pub fn scale_for(width: usize, height: usize) -> usize {
        (width / WHOLE_PAGE.w as usize).min(height / WHOLE_PAGE.h as usize).max(1)
    }

    /// Where the page's top left is; it is centred on the canvas.
    fn origin(&self) -> (i32, i32) {
        ((self.screen.width - WHOLE_PAGE.w * self.scale()) / 2, (self.screen.height - WHOLE_PAGE.h * self.scale()) / 2)
    }

    pub(crate) fn page(&mut self) -> Painter<'_> {
        let (scale, origin) = (self.scale(), self.origin());
        Painter::new(&mut self.screen, scale, origin).noting(&mut self.hotspots, self.colour_blind)
    }

    /// A pointer at a pixel of the last frame drawn.
    pub fn pointer(&self, (x, y): (f32, f32), down: bool, second_down: bool) -> Pointer {
        let (column, row) = (x as i32, y as i32);
        let under = self
            .hotspots
            .iter()
            .rfind(|(rect, _)| (rect.x..rect.right()).contains(&column) && (rect.y..rect.bottom()).contains(&row));
        let target = match under {
            Some((rect, Target::Timeline(_))) => {
                Target::Timeline(((column - rect.x) * 1000 / (rect.w - 1).max(1)) as u32)
            }
            Some((_, target)) => target.clone(),
            None => Target::Nothing,
        };
        let (scale, origin) = (self.scale() as f32, self.origin());
        Pointer { at: ((x - origin.0 as f32) / scale, (y - origin.1 as f32) / scale), target, down, second_down }
    }
}
