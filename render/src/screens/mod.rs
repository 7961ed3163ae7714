//! Whole pictures: each mode's match with its HUD, and the pages that the session lays out.

mod battle;
mod campaign;
mod classic;
mod hud;
mod online;
mod page;
mod stage;
mod timeline;
mod touch;
mod widgets;

use powderkeg_session::ui::{Backdrop, WHOLE_PAGE, Widget};
use powderkeg_session::{Frame, Shown};
use powderkeg_sim::modes::{Mode, Phase};

use crate::Canvas;
use crate::paint::{Painter, Rect, colour};

/// Paints every pixel of the canvas from the frame alone.
pub fn draw(frame: &Frame, canvas: &mut Canvas) {
    canvas.hotspots.clear();
    canvas.colour_blind = frame.settings.colour_blind;
    if frame.shown.page().is_none_or(|page| page.backdrop == Backdrop::Match) {
        the_match(frame, canvas);
    } else {
        canvas.screen.pixels.fill(colour::NIGHT);
    }
    match &frame.shown {
        Shown::Page(page) => page::draw(canvas, frame, page),
        Shown::Replay(position) => timeline::draw(&mut canvas.page(), position),
        Shown::Ready | Shown::Play if !frame.game.is_over() => touch::draw(&mut canvas.page(), frame),
        Shown::Ready | Shown::Play | Shown::Clip => {}
    }
    if let Some(state) = &frame.online {
        online::overlay(&mut canvas.page(), frame, state);
    }
    if let Some(text) = frame.notice.as_deref().or_else(|| online::status(frame)) {
        toast_over_heading(&mut canvas.page(), frame, text);
    }
}

fn toast_over_heading(painter: &mut Painter<'_>, frame: &Frame, text: &str) {
    if has_widget(frame, |widget| matches!(widget, Widget::Heading { .. })) {
        // Half a heading would show round the toast.
        painter.fill(Rect { h: 15, ..WHOLE_PAGE }, colour::PANEL);
    }
    painter.toast(text);
}

fn has_widget(frame: &Frame, test: impl Fn(&Widget) -> bool) -> bool {
    frame.shown.page().is_some_and(|page| page.widgets.iter().any(test))
}

/// Whether a page lies over the match, which its banners and results would clutter. Someone who is writing a line of chat
/// still sees the countdown.
fn is_covered(frame: &Frame) -> bool {
    frame.shown.page().is_some_and(|page| page.typed().is_none() || frame.game.phase() != Phase::Countdown)
}

/// Whether a frame's arena is as large in scale as its text. A large map's is smaller, and so is a lobby's preview.
pub fn is_at_one_scale(frame: &Frame) -> bool {
    let world = frame.game.world();
    let border = 2 * i32::from(!world.bordered);
    let has_preview = has_widget(frame, |widget| matches!(widget, Widget::Preview { .. }));
    world.grid.width + border <= 15 && world.grid.height + border <= 13 && !has_preview
}

fn the_match(frame: &Frame, canvas: &mut Canvas) {
    match frame.game.mode() {
        Mode::Classic(_) => classic::draw(canvas, frame),
        Mode::Battle(battle) => battle::draw(canvas, frame, battle),
        Mode::Campaign(campaign) => campaign::draw(canvas, frame, campaign),
    }
}
