//! A range of a replay as an animated GIF. It is made a frame at a time, so that its maker can show progress and stop.

use std::io::Write;
use std::ops::RangeInclusive;
use std::sync::Arc;

use gif::EncodingError;
use powderkeg_render::{Canvas, draw};
use powderkeg_session::{Frame, Playhead, Tape};

use super::palette::changed_pixels;

/// A GIF times frames in hundredths of a second, and three ticks are exactly five.
const TICKS_A_FRAME: u32 = 3;
const DELAY_CENTISECONDS: u16 = 5;
/// A step goes no further than this toward the start of the range.
const MOST_TICKS_A_STEP: u32 = 5000;

pub struct GifExport<W: Write> {
    tape: Arc<Tape>,
    ticks: RangeInclusive<u32>,
    next_tick: u32,
    playhead: Playhead,
    canvas: Canvas,
    before: Vec<u32>,
    encoder: gif::Encoder<W>,
}

impl<W: Write> GifExport<W> {
    pub fn new(
        tape: Arc<Tape>,
        ticks: RangeInclusive<u32>,
        scale: usize,
        out: W,
    ) -> Result<GifExport<W>, EncodingError> {
        let canvas = Canvas::at_scale(scale);
        let (width, height) = canvas.size();
        let mut encoder = gif::Encoder::new(out, width as u16, height as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let (playhead, before) = (Playhead::new(&tape), vec![u32::MAX; width * height]);
        Ok(GifExport { tape, next_tick: *ticks.start(), ticks, playhead, canvas, before, encoder })
    }

    pub fn is_done(&self) -> bool {
        self.next_tick > *self.ticks.end()
    }

    pub fn percent(&self) -> u8 {
        let done = self.next_tick - self.ticks.start();
        let all = self.ticks.end() - self.ticks.start() + 1;
        (u64::from(done) * 100 / u64::from(all)).min(100) as u8
    }

    pub fn step(&mut self) -> Result<(), EncodingError> {
        (self.playhead.tick()..self.next_tick)
            .take(MOST_TICKS_A_STEP as usize)
            .for_each(|_| self.playhead.step(&self.tape));
        if self.playhead.tick() < self.next_tick {
            return Ok(());
        }
        draw(&Frame::of(self.playhead.game().clone(), self.next_tick.into()), &mut self.canvas);
        let mut frame = changed_pixels(self.canvas.size(), self.canvas.pixels(), &self.before);
        self.before.copy_from_slice(self.canvas.pixels());
        frame.delay = DELAY_CENTISECONDS;
        frame.dispose = gif::DisposalMethod::Keep;
        self.next_tick += TICKS_A_FRAME;
        self.encoder.write_frame(&frame)
    }

    pub fn finish(self) -> Result<W, EncodingError> {
        let mut out = self.encoder.into_inner()?;
        out.flush()?;
        Ok(out)
    }
}
