//! Painting sprites.

use super::colour::{self, Livery};
use super::{OPAQUE, Painter, Pen, Rect};
use crate::art::{self, CLEAR, Image, RGB};

/// How a sprite is painted.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Look {
    pub mirrored: bool,
    /// Quarter turns clockwise; for square sprites.
    pub turns: u8,
    /// What the letters `1`, `2` and `3` are painted in.
    pub livery: Option<Livery>,
    /// A colour laid over every pixel, and its opacity out of 256.
    pub wash: Option<(u32, u32)>,
}

impl Look {
    /// Paints all three of a player's tones in one colour.
    pub fn inked(tone: u32) -> Look {
        Look { livery: Some([tone; 3]), ..Look::default() }
    }

    #[inline(always)]
    fn colour(&self, pixel: u32) -> u32 {
        let own = match (pixel >> 24, &self.livery) {
            (tone @ 1..=3, Some(livery)) => livery[tone as usize - 1],
            _ => pixel & RGB,
        };
        self.wash.map_or(own, |(wash, opacity)| colour::mix(own, wash, opacity))
    }

    /// How to read an image's pixels when it is rotated and mirrored: the index of the painted top left pixel, and the
    /// index's steps for one pixel right and one down.
    fn strides(&self, image: Image<'_>) -> (i32, i32, i32) {
        let (last_x, last_y) = (image.width - 1, image.height - 1);
        let source = |x: i32, y: i32| {
            let (column, row) = match self.turns {
                0 => (x, y),
                1 => (y, last_y - x),
                2 => (last_x - x, last_y - y),
                _ => (last_x - y, x),
            };
            row * image.width + if self.mirrored { last_x - column } else { column }
        };
        (source(0, 0), source(1, 0) - source(0, 0), source(0, 1) - source(0, 0))
    }
}

impl Painter<'_> {
    /// Paints an image with its top left at (x, y).
    pub fn image(&mut self, image: Image<'_>, x: i32, y: i32) {
        // The arena's tiles are most of a frame's work, and a row of a known length is copied in a few instructions.
        const TILE: usize = 16;
        let place = self.claim(Rect::new(x, y, image.width, image.height));
        if self.scale != 1 || self.opacity < OPAQUE || image.width != TILE as i32 || !self.surface.contains(place) {
            return self.image_as(image, x, y, Look::default());
        }
        let stride = self.surface.width as usize;
        let mut start = place.y as usize * stride + place.x as usize;
        for from in image.pixels.as_chunks::<TILE>().0 {
            let row = &mut self.surface.pixels[start..start + TILE];
            if image.solid {
                row.copy_from_slice(from);
            } else {
                row.iter_mut().zip(from).for_each(|(to, &pixel)| *to = if pixel == CLEAR { *to } else { pixel & RGB });
            }
            start += stride;
        }
    }

    pub fn image_as(&mut self, image: Image<'_>, x: i32, y: i32, look: Look) {
        let (width, height) =
            if look.turns % 2 == 1 { (image.height, image.width) } else { (image.width, image.height) };
        let place = self.claim(Rect::new(x, y, width, height));
        let (first, across, down) = look.strides(image);
        let pixels = image.pixels;
        if self.scale == 1 {
            let opacity = self.opacity;
            let is_plain = opacity == OPAQUE && look.wash.is_none();
            let first = first + (-place.x).max(0) * across;
            for (dy, row) in ((-place.y).max(0)..).zip(self.surface.rows_in(place)) {
                let mut from = first + dy * down;
                for to in row {
                    let pixel = pixels[from as usize];
                    if is_plain && pixel <= RGB {
                        *to = pixel;
                    } else if pixel != CLEAR {
                        *to = colour::mix(*to, look.colour(pixel), opacity);
                    }
                    from += across;
                }
            }
            return;
        }
        for dy in 0..height {
            for dx in 0..width {
                let pixel = pixels[(first + dy * down + dx * across) as usize];
                if pixel != CLEAR && self.opacity < OPAQUE {
                    self.dot(x + dx, y + dy, look.colour(pixel));
                } else if pixel != CLEAR {
                    let (left, top) = (place.x + dx * self.scale, place.y + dy * self.scale);
                    self.surface.square(left, top, self.scale, look.colour(pixel));
                }
            }
        }
    }

    pub fn livery(&self, colour: u8) -> Livery {
        let liveries = if self.settings.colour_blind { &colour::COLOUR_BLIND_LIVERIES } else { &colour::LIVERIES };
        liveries[usize::from(colour)]
    }

    /// Draws a seat's number on the player colour `wearing`, centred on x.
    pub fn badge(&mut self, seat: usize, wearing: u8, x: i32, y: i32) {
        self.rounded(Rect::new(x - 4, y - 1, 8, 10), colour::INK);
        self.fill(Rect::new(x - 3, y, 6, 8), self.livery(wearing)[0]);
        self.text(&(seat + 1).to_string(), x - 2, y, Pen::small(colour::INK));
    }

    /// Draws a team's emblem in its colour, 7 pixels square.
    pub fn emblem(&mut self, team: u8, x: i32, y: i32) {
        self.fill(Rect::new(x, y, 7, 7), colour::INK);
        let shape = art::get("emblem", "").frame(team.saturating_sub(1).into());
        self.image_as(shape, x + 1, y + 1, Look::inked(colour::team(team)));
    }

    /// Paints an image with the middle of its bottom edge at `foot`.
    pub fn stand(&mut self, image: Image<'_>, foot: (i32, i32), look: Look) {
        self.image_as(image, foot.0 - image.width / 2, foot.1 - image.height, look);
    }
}
