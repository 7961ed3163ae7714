//! Whole pictures: each mode's match with its HUD, and the pages that the session lays out.

mod battle;
mod camera;
mod campaign;
mod classic;
mod grid;
mod hud;
mod hud_layout;
mod in_match;
mod online;
mod page;
mod seat_note;
mod timeline;
mod touch;
mod widgets;

use powderkeg_session::Frame;
use powderkeg_session::ui::Backdrop;

use crate::Canvas;
use crate::canvas::LARGEST_DIALOG;
use crate::paint::Viewport;

/// Paints the canvas from the frame alone.
pub fn draw(frame: &Frame, canvas: &mut Canvas) {
    canvas.begin(&frame.settings);
    let (width, height) = (canvas.screen.width, canvas.screen.height);
    match frame.shown.page() {
        Some(page) if page.backdrop == Backdrop::Plain => page::draw_alone(canvas, frame, page),
        _ if width < LARGEST_DIALOG.0 || height < LARGEST_DIALOG.1 => draw_shrunk(frame, canvas),
        _ => in_match::draw(canvas, frame),
    }
}

fn draw_shrunk(frame: &Frame, canvas: &mut Canvas) {
    let (width, height) = (canvas.screen.width, canvas.screen.height);
    let is_narrower = width * LARGEST_DIALOG.1 < height * LARGEST_DIALOG.0;
    let ratio = if is_narrower { (width, LARGEST_DIALOG.0) } else { (height, LARGEST_DIALOG.1) };
    let mut larger = canvas.larger.take().unwrap_or_default();
    let [width, height] = [width, height].map(|length| page::unscaled(length, ratio) as usize);
    larger.resize(width, height);
    draw(frame, &mut larger);
    canvas.flat.picture.clone_from(&larger.screen);
    canvas.hotspots.append(&mut larger.hotspots);
    canvas.hud_scale = larger.hud_scale * ratio.0 as f32 / ratio.1 as f32;
    canvas.arena.invalidate();
    canvas.show_flat(Viewport::filling(&canvas.screen, ratio));
    canvas.larger = Some(larger);
}
