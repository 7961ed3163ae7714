//! The pixels that a frame is drawn into.

use std::sync::Arc;

use powderkeg_input::{Pointer, Target};
use powderkeg_session::settings::Settings;
use powderkeg_session::ui::WHOLE_PAGE;
use powderkeg_sim::Tile;

use crate::paint::{Damage, Hotspots, Layer, Painter, Proof, Rect, Surface, Viewport, colour};

/// The size of the largest dialog that is drawn over a match, in art pixels.
pub(crate) const LARGEST_DIALOG: (i32, i32) = (300, 210);

/// The pixels that [`draw`](crate::draw) paints, and the places in them that can be pressed.
///
/// A host calls [`resize`](Self::resize), `draw`, and then shows [`pixels`](Self::pixels), or only the parts in
/// [`damage`](Self::damage). Reuse one canvas for all frames: it repaints only what has changed, and gives the same
/// picture as a new one would.
#[derive(Debug, Default)]
pub struct Canvas {
    pub(crate) screen: Surface,
    /// The HUD, or a page that has no match behind it.
    pub(crate) flat: Layer,
    /// The arena, which is scaled apart from the text.
    pub(crate) arena: Layer,
    pub(crate) hotspots: Hotspots,
    pub(crate) settings: Arc<Settings>,
    /// The parts of the screen that the layers have repainted in this frame.
    pub(crate) damage: Damage,
    /// The parts that have been painted straight on the screen in this frame, over the layers.
    overlaid: Damage,
    /// When the window is too small for a dialog, the match is drawn on this larger canvas and scaled down.
    pub(crate) larger: Option<Box<Canvas>>,
    /// Screen pixels per HUD pixel. The pointer's joystick is measured in HUD pixels.
    pub(crate) hud_scale: f32,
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
        let mut canvas = Canvas { hud_scale: 1.0, ..Canvas::default() };
        canvas.resize(width, height);
        canvas
    }

    pub fn resize(&mut self, width: usize, height: usize) {
        if self.size() != (width.max(1), height.max(1)) {
            self.screen.resize(width.max(1) as i32, height.max(1) as i32);
            self.flat.invalidate();
            self.arena.invalidate();
        }
    }

    pub fn size(&self) -> (usize, usize) {
        (self.screen.width as usize, self.screen.height as usize)
    }

    /// The picture, row by row, as `0x00RRGGBB`.
    pub fn pixels(&self) -> &[u32] {
        &self.screen.pixels
    }

    /// The picture as RGB, three bytes a pixel.
    pub fn rgb(&self) -> Vec<u8> {
        self.pixels().iter().flat_map(|&pixel| [(pixel >> 16) as u8, (pixel >> 8) as u8, pixel as u8]).collect()
    }

    /// Brings a copy of the picture up to date, whose pixels lie in memory as red, green, blue and alpha. It must be
    /// called for every frame drawn. Returns the [`damage`](Self::damage).
    pub fn update_rgba(&self, rgba: &mut Vec<u32>) -> Vec<Rect> {
        let (damage, width) = (self.damage(), self.size().0);
        rgba.resize(self.pixels().len(), 0);
        for rect in &damage {
            for start in (rect.y..rect.bottom()).map(|y| y as usize * width + rect.x as usize) {
                let row = start..start + rect.w as usize;
                colour::to_rgba(&self.pixels()[row.clone()], &mut rgba[row]);
            }
        }
        damage
    }

    /// The rectangles in which the last frame drawn may differ from the one before it.
    pub fn damage(&self) -> Vec<Rect> {
        let mut all = self.damage.clone();
        self.overlaid.rects.iter().for_each(|&rect| all.add(rect));
        all.rects
    }

    /// Starts a frame. Wherever the last one painted over the layers, they are shown again.
    pub(crate) fn begin(&mut self, settings: &Arc<Settings>) {
        self.hotspots.clear();
        self.damage.rects.clear();
        self.settings = Arc::clone(settings);
        self.flat.uncover(&self.overlaid);
        self.arena.uncover(&self.overlaid);
        self.overlaid.rects.clear();
    }

    /// Paints on the flat layer. [`Canvas::show_flat`] must follow before any other painter is taken.
    pub(crate) fn flat(&mut self, scale: i32, origin: (i32, i32)) -> Painter<'_> {
        Painter::new(&mut self.flat.picture, scale, origin, &self.settings).with_hotspots(&mut self.hotspots)
    }

    /// Scales the flat layer onto the screen, and its hotspots with it.
    pub(crate) fn show_flat(&mut self, view: Viewport) {
        self.hotspots.iter_mut().for_each(|(rect, _)| *rect = view.on_screen(*rect));
        self.show(|canvas| &mut canvas.flat, view);
    }

    pub(crate) fn show_arena(&mut self, view: Viewport) {
        self.show(|canvas| &mut canvas.arena, view);
    }

    fn show(&mut self, which: fn(&mut Canvas) -> &mut Layer, view: Viewport) {
        let mut layer = std::mem::take(which(self));
        layer.show(&mut self.screen, view, &mut self.damage);
        self.overlay_at(1, (0, 0)).show_fine(&mut layer.picture, view);
        *which(self) = layer;
    }

    /// Paints over the match, on a page in the middle of the screen.
    pub(crate) fn overlay(&mut self) -> Painter<'_> {
        let scale = self.overlay_scale();
        self.overlay_at(scale, self.overlay_origin(scale))
    }

    /// Where a page in the middle of the screen begins.
    pub(crate) fn overlay_origin(&self, scale: i32) -> (i32, i32) {
        ((self.screen.width - WHOLE_PAGE.w * scale) / 2, (self.screen.height - WHOLE_PAGE.h * scale) / 2)
    }

    pub(crate) fn overlay_scale(&self) -> i32 {
        (self.screen.width / LARGEST_DIALOG.0).min(self.screen.height / LARGEST_DIALOG.1).max(1)
    }

    /// The screen, in the art pixels of [`Canvas::overlay`].
    pub(crate) fn overlay_window(&self) -> Rect {
        WHOLE_PAGE.centred(self.screen.width / self.overlay_scale(), self.screen.height / self.overlay_scale())
    }

    pub(crate) fn overlay_at(&mut self, scale: i32, origin: (i32, i32)) -> Painter<'_> {
        Painter::new(&mut self.screen, scale, origin, &self.settings)
            .with_hotspots(&mut self.hotspots)
            .with_damage(&mut self.overlaid)
    }

    /// Where the arena is in the last frame drawn, if it has one at its full size.
    pub fn arena_place(&self) -> Option<Rect> {
        self.arena.place()
    }

    /// What can be pressed in the last frame drawn. Later ones lie on top.
    pub fn hotspots(&self) -> &[(Rect, Target)] {
        &self.hotspots
    }

    /// Runs `paint`, and lists the words that it has put on the screen, on the flat layer and on the arena.
    pub fn proofs(&mut self, paint: impl FnOnce(&mut Canvas)) -> Vec<Proof> {
        self.surfaces().into_iter().for_each(|surface| surface.proof = Some(Vec::new()));
        paint(self);
        let take = |it: &mut Surface| Some(Proof { bounds: it.bounds(), painted: it.proof.take()? });
        self.surfaces().into_iter().filter_map(take).collect()
    }

    fn surfaces(&mut self) -> [&mut Surface; 3] {
        [&mut self.screen, &mut self.flat.picture, &mut self.arena.picture]
    }

    /// Describes a pointer at a pixel of the last frame drawn, with the target that is under it.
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
            Some((rect, Target::Cell(count))) => {
                Target::Cell(Tile::new((column - rect.x) * count.x / rect.w, (row - rect.y) * count.y / rect.h))
            }
            Some((_, target)) => target.clone(),
            None => Target::Nothing,
        };
        let page_scale =
            (self.screen.width as f32 / WHOLE_PAGE.w as f32).min(self.screen.height as f32 / WHOLE_PAGE.h as f32);
        Pointer {
            at: (x / self.hud_scale, y / self.hud_scale),
            place: (x / page_scale, y / page_scale),
            target,
            down,
            second_down,
        }
    }
}
