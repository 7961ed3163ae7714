//! Drawing in art pixels: rectangles, sprites and text, each clipped and scaled by a whole number.

pub(crate) mod colour;
mod damage;
mod fine;
mod layer;
mod lines;
mod proof;
mod sprite;
mod surface;
mod text;

use powderkeg_session::settings::Settings;

pub(crate) use damage::Damage;
pub(crate) use layer::{Layer, Viewport};
pub(crate) use powderkeg_session::ui::{Font, Pen, Rect};
pub use proof::{Painted, Proof};
pub(crate) use sprite::Look;
pub(crate) use surface::Surface;

const OPAQUE: u32 = 256;

/// Draws on a [`Surface`] in art pixels, with a scale, an origin and an opacity.
///
/// Painters are cheap and short-lived: [`Painter::magnified`] and [`Painter::faded`] make one from another. Other
/// modules add the methods for sprites, text and widgets.
pub(crate) struct Painter<'a> {
    surface: &'a mut Surface,
    scale: i32,
    /// Where art pixel (0, 0) is on the surface.
    origin: (i32, i32),
    /// Out of 256.
    opacity: u32,
    pub settings: &'a Settings,
    /// Where [`Painter::hotspot`] records what can be pressed. If None, hotspots are ignored.
    hotspots: Option<&'a mut Hotspots>,
    /// Where to note the parts of the surface that are painted. Only a painter of the screen itself has this.
    damage: Option<&'a mut Damage>,
}

/// What the pointer can press, in the surface's own pixels. Later ones lie on top.
pub(crate) type Hotspots = Vec<(Rect, powderkeg_input::Target)>;

impl<'a> Painter<'a> {
    pub fn new(surface: &'a mut Surface, scale: i32, origin: (i32, i32), settings: &'a Settings) -> Painter<'a> {
        Painter { surface, scale, origin, opacity: OPAQUE, settings, hotspots: None, damage: None }
    }

    pub fn with_hotspots(self, hotspots: &'a mut Hotspots) -> Painter<'a> {
        Painter { hotspots: Some(hotspots), ..self }
    }

    pub fn with_damage(self, damage: &'a mut Damage) -> Painter<'a> {
        Painter { damage: Some(damage), ..self }
    }
}

impl Painter<'_> {
    /// A painter that draws `times` as large, with its origin at (x, y) of this one.
    pub fn magnified(&mut self, (x, y): (i32, i32), times: i32) -> Painter<'_> {
        let place = self.on_surface(Rect::new(x, y, 0, 0));
        Painter {
            surface: self.surface,
            scale: self.scale * times,
            origin: (place.x, place.y),
            opacity: self.opacity,
            settings: self.settings,
            hotspots: None,
            damage: self.damage.as_deref_mut(),
        }
    }

    /// A painter with its origin at (x, y) of this one. What it draws can be pressed too.
    pub fn moved(&mut self, (x, y): (i32, i32)) -> Painter<'_> {
        let place = self.on_surface(Rect::new(x, y, 0, 0));
        Painter {
            surface: self.surface,
            scale: self.scale,
            origin: (place.x, place.y),
            opacity: self.opacity,
            settings: self.settings,
            hotspots: self.hotspots.as_deref_mut(),
            damage: self.damage.as_deref_mut(),
        }
    }

    /// A translucent painter, with `opacity` out of 256.
    pub fn faded(&mut self, opacity: u32) -> Painter<'_> {
        Painter { opacity: self.opacity * opacity / OPAQUE, ..self.magnified((0, 0), 1) }
    }

    /// Converts a rectangle from art pixels to the surface's own.
    pub fn on_surface(&self, rect: Rect) -> Rect {
        let scale = self.scale;
        let (x, y) = self.origin;
        Rect::new(x + rect.x * scale, y + rect.y * scale, rect.w * scale, rect.h * scale)
    }

    /// Like [`Painter::on_surface`], and notes the damage. Whatever writes pixels must get their place from it.
    #[inline]
    fn claim(&mut self, rect: Rect) -> Rect {
        let place = self.on_surface(rect);
        if let Some(damage) = &mut self.damage {
            place.overlap(self.surface.bounds()).into_iter().for_each(|seen| damage.add(seen));
        }
        place
    }

    /// All of the surface, in art pixels, rounded outward.
    pub fn bounds(&self) -> Rect {
        let (x, y) = ((-self.origin.0).div_euclid(self.scale), (-self.origin.1).div_euclid(self.scale));
        Rect::new(x, y, self.surface.width / self.scale + 2, self.surface.height / self.scale + 2)
    }

    pub fn hotspot(&mut self, rect: Rect, target: powderkeg_input::Target) {
        let rect = self.on_surface(rect);
        if let Some(hotspots) = &mut self.hotspots {
            hotspots.push((rect, target));
        }
    }

    pub fn fill(&mut self, rect: Rect, colour: u32) {
        if self.opacity < OPAQUE {
            return self.tint(rect, colour, OPAQUE);
        }
        let place = self.claim(rect);
        self.surface.fill(place, colour);
        self.note_cover(rect);
        self.surface.fine.iter_mut().for_each(|fine| fine.cover(place));
    }

    /// Lays a colour over what is there, `opacity` out of 256.
    pub fn tint(&mut self, rect: Rect, colour: u32, opacity: u32) {
        let opacity = opacity * self.opacity / OPAQUE;
        let place = self.claim(rect);
        for row in self.surface.rows_in(place) {
            row.iter_mut().for_each(|pixel| *pixel = colour::mix(*pixel, colour, opacity));
        }
        self.surface.fine.iter_mut().for_each(|fine| fine.tint(place, colour, opacity));
    }

    /// Shows a whole picture as large as it fits in a rectangle.
    pub fn picture(&mut self, picture: Surface, room: Rect) {
        let view = Viewport::fitting(&picture, self.claim(room));
        let mut layer = Layer::default();
        layer.picture = picture;
        if self.surface.contains(view.place) {
            layer.show(self.surface, view, &mut Damage::default());
            self.show_fine(&mut layer.picture, view);
        }
    }

    /// Copies a picture into a rectangle, one pixel to each of the surface's, cropped at the right and the bottom.
    pub fn stamp(&mut self, picture: &Surface, rect: Rect) {
        let place = self.claim(rect);
        if self.surface.contains(place) {
            for (row, from) in self.surface.rows_in(place).zip(picture.pixels.chunks(picture.width as usize)) {
                row.copy_from_slice(&from[..row.len()]);
            }
        }
    }

    /// A filled rectangle without its corner pixels.
    pub fn rounded(&mut self, rect: Rect, colour: u32) {
        self.note(rect, Painted::Plate);
        self.fill(Rect::new(rect.x + 1, rect.y, rect.w - 2, rect.h), colour);
        self.fill(Rect::new(rect.x, rect.y + 1, 1, rect.h - 2), colour);
        self.fill(Rect::new(rect.right() - 1, rect.y + 1, 1, rect.h - 2), colour);
    }

    /// A line round the inside of a rectangle.
    pub fn outline(&mut self, rect: Rect, width: i32, colour: u32) {
        rect.around(rect.inset(width)).for_each(|side| self.fill(side, colour));
    }

    pub fn disc(&mut self, middle: (i32, i32), radius: i32, tone: u32, opacity: u32) {
        self.stretched_disc(middle, radius, radius, tone, opacity);
    }

    /// A round control, which is stretched sideways if it must be to hold a width.
    pub fn pill(&mut self, (x, y): (i32, i32), radius: i32, width: i32, tone: u32, opacity: u32) {
        let reach = radius.max((width + 1) / 2);
        self.note(Rect::new(x - reach, y - radius, 2 * reach, 2 * radius), Painted::Plate);
        self.stretched_disc((x, y), radius, reach, tone, opacity);
    }

    fn stretched_disc(&mut self, (x, y): (i32, i32), radius: i32, reach: i32, tone: u32, opacity: u32) {
        for dy in -radius..radius {
            let half = reach - radius + (4 * radius * radius - (2 * dy + 1).pow(2)).isqrt() / 2;
            self.tint(Rect::new(x - half, y + dy, 2 * half, 1), tone, opacity);
        }
    }

    pub fn dot(&mut self, x: i32, y: i32, colour: u32) {
        self.fill(Rect::new(x, y, 1, 1), colour);
    }
}
