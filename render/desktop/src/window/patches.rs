//! Shows only what has changed since the last frame. minifb always sends the whole picture, which under X11 costs more
//! than all the rest of the game; little of it differs from one frame to the next.

use std::error::Error;
use std::ops::Range;

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, CreateGCAux, ImageFormat, ImageOrder};
use x11rb::rust_connection::RustConnection;

use powderkeg_render::Canvas;

/// The canvas is compared in cells of this many pixels.
const CELL: (usize, usize) = (32, 8);

pub(super) struct Patches {
    connection: RustConnection,
    window: u32,
    pen: u32,
    depth: u8,
    /// The canvas that the window shows, its size, and how much it is enlarged.
    shown: Vec<u32>,
    size: (usize, usize),
    zoom: usize,
    bytes: Vec<u8>,
}

impl Patches {
    pub fn of(window: &minifb::Window) -> Result<Patches, Box<dyn Error>> {
        let (connection, _) = x11rb::connect(None)?;
        let (window, pen) = (window.get_window_handle() as u32, connection.generate_id()?);
        let (depth, setup) = (connection.get_geometry(window)?.reply()?.depth, connection.setup());
        let is_a_word = setup.pixmap_formats.iter().any(|format| format.depth == depth && format.bits_per_pixel == 32);
        if depth != 24 || !is_a_word || setup.image_byte_order != ImageOrder::LSB_FIRST {
            return Err("the server's pixels are not laid out like the canvas's".into());
        }
        connection.create_gc(pen, window, &CreateGCAux::new())?.check()?;
        Ok(Patches { connection, window, pen, depth, shown: Vec::new(), size: (0, 0), zoom: 1, bytes: Vec::new() })
    }

    /// Notes that the whole canvas has been shown.
    pub fn reset(&mut self, canvas: &Canvas, zoom: usize) {
        canvas.pixels().clone_into(&mut self.shown);
        (self.size, self.zoom) = (canvas.size(), zoom);
    }

    /// False if the whole canvas has to be shown instead.
    pub fn show(&mut self, canvas: &Canvas, zoom: usize) -> bool {
        (canvas.size(), zoom) == (self.size, self.zoom) && self.send_changes(canvas.pixels()).is_ok()
    }

    fn send_changes(&mut self, pixels: &[u32]) -> Result<(), Box<dyn Error>> {
        let (width, height) = self.size;
        let spans =
            |length: usize, cell: usize| (0..length).step_by(cell).map(move |from| from..(from + cell).min(length));
        for rows in spans(height, CELL.1) {
            for columns in spans(width, CELL.0) {
                let line = |y: usize| y * width + columns.start..y * width + columns.end;
                if rows.clone().any(|y| pixels[line(y)] != self.shown[line(y)]) {
                    self.send(pixels, &columns, &rows)?;
                }
            }
        }
        // Once the server has answered, no whole picture from minifb's connection can overtake these.
        self.connection.get_input_focus()?.reply()?;
        while self.connection.poll_for_event()?.is_some() {}
        Ok(())
    }

    fn send(&mut self, pixels: &[u32], columns: &Range<usize>, rows: &Range<usize>) -> Result<(), Box<dyn Error>> {
        self.bytes.clear();
        for start in rows.clone().map(|y| y * self.size.0) {
            let line = start + columns.start..start + columns.end;
            self.shown[line.clone()].copy_from_slice(&pixels[line.clone()]);
            let first = self.bytes.len();
            for pixel in &pixels[line] {
                (0..self.zoom).for_each(|_| self.bytes.extend_from_slice(&pixel.to_le_bytes()));
            }
            let enlarged = first..self.bytes.len();
            (1..self.zoom).for_each(|_| self.bytes.extend_from_within(enlarged.clone()));
        }
        let [width, height, x, y] =
            [columns.len(), rows.len(), columns.start, rows.start].map(|n| (n * self.zoom) as u16);
        let (x, y) = (x as i16, y as i16);
        self.connection.put_image(
            ImageFormat::Z_PIXMAP,
            self.window,
            self.pen,
            width,
            height,
            x,
            y,
            0,
            self.depth,
            &self.bytes,
        )?;
        Ok(())
    }
}
