//! Paints only what is new, since a whole page takes as long as reading a hundred inputs.

use std::collections::VecDeque;
use std::sync::Arc;

use powderkeg_render::Canvas;
use powderkeg_session::ui::{Page, Widget};
use powderkeg_session::{Frame, Shown};

/// Enough for the parts of one page that never change.
const WIDGETS_KEPT: usize = 200;

/// A canvas, and what has been painted on it lately.
pub struct Easel {
    canvas: Canvas,
    /// The one that has been seen last is first.
    widgets: VecDeque<Widget>,
    notice: Option<Arc<str>>,
}

impl Default for Easel {
    fn default() -> Easel {
        Easel { canvas: Canvas::at_scale(1), widgets: VecDeque::new(), notice: None }
    }
}

impl Easel {
    /// Paints a frame without the widgets that it has painted before.
    pub fn paint(&mut self, mut frame: Frame) {
        if let Shown::Page(page) = &mut frame.shown {
            let Page { widgets, .. } = Arc::make_mut(page);
            widgets.retain(|widget| self.is_new(widget));
            if widgets.is_empty() && frame.notice == self.notice {
                return;
            }
        }
        powderkeg_render::draw(&frame, &mut self.canvas);
        self.notice = frame.notice;
    }

    fn is_new(&mut self, widget: &Widget) -> bool {
        let known = self.widgets.iter().position(|old| old == widget).and_then(|index| self.widgets.remove(index));
        let is_new = known.is_none();
        self.widgets.push_front(known.unwrap_or_else(|| widget.clone()));
        self.widgets.truncate(WIDGETS_KEPT);
        is_new
    }
}
