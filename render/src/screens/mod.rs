//! Whole screens: each mode's own, and the ones that they share.

mod classic;
mod pause;
mod stage;
mod timeline;
mod widgets;

use powderkeg_sim::modes::Mode;
use powderkeg_sim::session::{Frame, Screen};

use crate::Canvas;

/// Paints every pixel of the canvas from the frame alone.
pub fn draw(frame: &Frame, canvas: &mut Canvas) {
    match frame.game.mode() {
        Mode::Classic(_) => classic::draw(canvas, frame),
    }
    let page = &mut canvas.page();
    match &frame.screen {
        Screen::Paused(menu) => pause::draw(page, menu),
        Screen::Replay(position) => timeline::draw(page, position),
        Screen::Ready | Screen::Play | Screen::Clip => {}
    }
    if let Some(notice) = &frame.notice {
        page.toast(notice);
    }
}
