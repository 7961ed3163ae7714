//! Whole pictures: each mode's match with its HUD, and the pages that the session lays out.

mod battle;
mod camera;
mod campaign;
mod caption;
mod classic;
mod classic_news;
mod controls;
mod daily;
mod emotes;
mod feat_card;
mod first_screen;
mod grid;
mod hotkeys;
mod hud;
mod hud_layout;
mod in_match;
mod key_hints;
mod lesson;
mod online;
mod overlays;
mod page;
mod purses;
mod puzzle;
mod result_actions;
mod review;
mod seat_card;
mod seat_note;
mod solo_hud;
mod timeline;
mod timings;
mod toast;
mod touch;
mod widgets;
mod world_map;

use powderkeg_session::Frame;
use powderkeg_session::ui::{Backdrop, Page};

pub use self::classic::hud_figures;
pub use self::timings::draw_timings;
use crate::Canvas;
use crate::canvas::LARGEST_DIALOG;
use crate::match_frame::MatchFrame;
use crate::paint::{Layer, Viewport};

/// Paints a frame on the canvas. The picture depends only on the frame and the canvas's size.
pub fn draw(frame: &Frame, canvas: &mut Canvas) {
    canvas.begin(&frame.settings);
    let is_too_small = canvas.screen.width < LARGEST_DIALOG.0 || canvas.screen.height < LARGEST_DIALOG.1;
    // After a very narrow window, the larger canvas and the flat layer may hold tens of megabytes, so they are freed.
    if !is_too_small && canvas.larger.take().is_some() {
        canvas.flat = Layer::default();
    }
    match (frame.shown.page(), MatchFrame::of(frame)) {
        (Some(page), _) if page.backdrop == Backdrop::Plain => page::draw_alone(canvas, frame, page),
        (page, None) => page::draw_alone(canvas, frame, page.unwrap_or(&Page::default())),
        _ if is_too_small => draw_shrunk(frame, canvas),
        (_, Some(frame)) => in_match::draw(canvas, &frame),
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

#[cfg(test)]
mod tests {
    use powderkeg_session::Shown;
    use powderkeg_session::ui::{WHOLE_PAGE, Widget};
    use powderkeg_sim::{Match, Setup};

    use super::*;

    #[test]
    fn a_page_with_a_map_needs_no_picture_but_the_screen_and_leaves_nothing_on_it() {
        let playing = Frame::of(Match::new(Setup::classic(1)).unwrap(), 0);
        let mut page = Page::default();
        page.widgets.push(Widget::Preview { setup: Setup::classic(1).into(), rect: WHOLE_PAGE });
        let (mut kept, mut new) = (Canvas::at_scale(3), Canvas::at_scale(3));
        draw(&playing, &mut new);
        draw(&playing, &mut kept);
        draw(&Frame { shown: Shown::Page(page.into()), ..playing.clone() }, &mut kept);
        assert!(kept.pixels() != new.pixels() && kept.flat.picture.pixels.len() < kept.pixels().len() / 2);
        draw(&playing, &mut kept);
        assert!(kept.pixels() == new.pixels());
    }

    #[test]
    fn a_window_that_was_a_sliver_gives_its_memory_back() {
        let frame = Frame::of(Match::new(Setup::classic(1)).unwrap(), 0);
        let (mut kept, mut new) = (Canvas::new(1300, 20), Canvas::new(768, 448));
        draw(&frame, &mut kept);
        kept.resize(768, 448);
        draw(&frame, &mut kept);
        draw(&frame, &mut new);
        assert!(kept.pixels() == new.pixels() && kept.larger.is_none());
        assert_eq!(kept.flat.picture.pixels.capacity(), new.flat.picture.pixels.capacity());
    }
}
