//! Whole screens: each mode's own, and the ones that they share.

mod classic;
mod pause;
mod stage;
mod widgets;

use powderkeg_sim::modes::Mode;
use powderkeg_sim::session::{Frame, Screen};

use crate::Canvas;

/// Paints every pixel of the canvas from the frame alone.
pub fn draw(frame: &Frame, canvas: &mut Canvas) {
    match frame.game.mode() {
        Mode::Classic(_) => classic::draw(canvas, frame),
    }
    if let Screen::Paused(menu) = &frame.screen {
        pause::draw(&mut canvas.page(), menu);
    }
}
