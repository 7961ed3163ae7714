//! Sends only what has changed since the last frame. minifb always sends the whole picture, which under X11 costs more
//! than all the rest of the game.

use powderkeg_render::Canvas;
use powderkeg_session::ui::Rect;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, ImageFormat, ImageOrder};
use x11rb::rust_connection::RustConnection;

use crate::window::events::PlatformError;

/// A large damaged part is compared and sent in bands of this many rows.
const BAND: i32 = 24;

pub(super) struct Patches {
    window: u32,
    graphics_context: u32,
    depth: u8,
    /// What the window shows.
    shown: Vec<u32>,
    size: (usize, usize),
    bytes: Vec<u8>,
}

impl Patches {
    /// None if the server's pixels are not laid out like the canvas's.
    pub fn new(connection: &RustConnection, window: u32) -> Result<Option<Patches>, PlatformError> {
        let depth = connection.get_geometry(window)?.reply()?.depth;
        let setup = connection.setup();
        let has_32_bit_pixels =
            setup.pixmap_formats.iter().any(|format| format.depth == depth && format.bits_per_pixel == 32);
        if depth != 24 || !has_32_bit_pixels || setup.image_byte_order != ImageOrder::LSB_FIRST {
            return Ok(None);
        }
        let graphics_context = connection.generate_id()?;
        connection.create_gc(graphics_context, window, &CreateGCAux::new())?.check()?;
        Ok(Some(Patches { window, graphics_context, depth, shown: Vec::new(), size: (0, 0), bytes: Vec::new() }))
    }

    /// Every frame that is drawn must be shown, since its damage is counted from the one before.
    pub fn show(
        &mut self,
        connection: &RustConnection,
        canvas: &Canvas,
        is_exposed: bool,
    ) -> Result<(), PlatformError> {
        let (width, height) = canvas.size();
        let whole = Rect::new(0, 0, width as i32, height as i32);
        let is_new = std::mem::replace(&mut self.size, (width, height)) != (width, height) || is_exposed;
        if is_new {
            // No real pixel has this value, so every pixel counts as changed.
            self.shown.clear();
            self.shown.resize(width * height, u32::MAX);
        }
        for damaged in if is_new { vec![whole] } else { canvas.damage() } {
            for y in (damaged.y..damaged.bottom()).step_by(BAND as usize) {
                if let Some(changed) =
                    self.changed_in(Rect { y, h: BAND.min(damaged.bottom() - y), ..damaged }, canvas.pixels())
                {
                    self.send(connection, changed, canvas.pixels())?;
                }
            }
        }
        // Waiting for an answer keeps a slow server from falling frames behind.
        connection.get_input_focus()?.reply()?;
        Ok(())
    }

    /// The smallest rectangle round the pixels that differ.
    fn changed_in(&self, rect: Rect, pixels: &[u32]) -> Option<Rect> {
        let mut left = rect.w as usize;
        let mut right = 0;
        let mut rows = None;
        for y in rect.y..rect.bottom() {
            let start = y as usize * self.size.0 + rect.x as usize;
            let (now, before) = (&pixels[start..][..rect.w as usize], &self.shown[start..][..rect.w as usize]);
            if now != before {
                let differs = |x: &usize| now[*x] != before[*x];
                left = (0..left).find(differs).unwrap_or(left);
                right = (right..now.len()).rfind(differs).map_or(right, |x| x + 1);
                rows = Some((rows.map_or(y, |(top, _)| top), y + 1));
            }
        }
        rows.map(|(top, bottom)| Rect::new(rect.x + left as i32, top, (right - left) as i32, bottom - top))
    }

    fn send(&mut self, connection: &RustConnection, rect: Rect, pixels: &[u32]) -> Result<(), PlatformError> {
        self.bytes.clear();
        for start in (rect.y..rect.bottom()).map(|y| y as usize * self.size.0 + rect.x as usize) {
            let row = &pixels[start..][..rect.w as usize];
            self.shown[start..][..row.len()].copy_from_slice(row);
            self.bytes.extend(row.iter().flat_map(|pixel| pixel.to_le_bytes()));
        }
        let (size, at) = ((rect.w as u16, rect.h as u16), (rect.x as i16, rect.y as i16));
        connection.put_image(
            ImageFormat::Z_PIXMAP,
            self.window,
            self.graphics_context,
            size.0,
            size.1,
            at.0,
            at.1,
            0,
            self.depth,
            &self.bytes,
        )?;
        Ok(())
    }
}
