//! A frame as a PNG, through the same `draw` as the window.

use std::io;

use powderkeg_render::{Canvas, draw};
use powderkeg_session::Frame;

pub(crate) fn png(frame: &Frame, canvas: &mut Canvas) -> io::Result<Vec<u8>> {
    draw(frame, canvas);
    let (width, height) = canvas.size();
    let mut bytes: Vec<u8> = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::Balanced);
    // Scaled pixel art repeats each row, which this filter turns into zeros.
    encoder.set_filter(png::Filter::Up);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&canvas.rgb())?;
    writer.finish()?;
    Ok(bytes)
}
