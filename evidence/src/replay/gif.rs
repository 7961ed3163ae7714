//! A range of a replay as an animated GIF.

use std::io::Write;
use std::ops::RangeInclusive;

use powderkeg_render::{Canvas, draw};
use powderkeg_session::{Frame, Playhead, Tape};

pub type GifError = gif::EncodingError;

/// A GIF times frames in hundredths of a second, and three ticks are exactly five.
const TICKS_A_FRAME: usize = 3;
const DELAY_CENTISECONDS: u16 = 5;

/// Calls `progress` with each tick that it has drawn.
pub fn export_gif(
    tape: &Tape,
    ticks: RangeInclusive<u32>,
    scale: usize,
    out: impl Write,
    mut progress: impl FnMut(u32),
) -> Result<(), GifError> {
    let mut canvas = Canvas::at_scale(scale);
    let (width, height) = canvas.size();
    let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut playhead = Playhead::new(tape);
    let mut before: Vec<u32> = vec![u32::MAX; width * height];
    for tick in ticks.step_by(TICKS_A_FRAME) {
        while playhead.tick() < tick {
            playhead.step(tape);
        }
        draw(&Frame::of(playhead.game().clone(), tick.into()), &mut canvas);
        let mut changes = changed_pixels(canvas.pixels(), &before);
        before.copy_from_slice(canvas.pixels());
        let mut frame = gif::Frame::from_rgba_speed(width as u16, height as u16, &mut changes, 10);
        (frame.delay, frame.dispose) = (DELAY_CENTISECONDS, gif::DisposalMethod::Keep);
        encoder.write_frame(&frame)?;
        progress(tick);
    }
    Ok(encoder.into_inner()?.flush()?)
}

/// RGBA in which all that stayed the same is transparent, and so takes almost no room.
fn changed_pixels(now: &[u32], before: &[u32]) -> Vec<u8> {
    let rgba = |(&now, &before): (&u32, &u32)| if now == before { [0; 4] } else { (now << 8 | 0xff).to_be_bytes() };
    now.iter().zip(before).flat_map(rgba).collect()
}
