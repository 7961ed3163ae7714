//! A review's HUD, and the buttons that lead to a review or a try.

use powderkeg_input::Target;
use powderkeg_session::ui::{THUMB_REACH, WHOLE_PAGE};
use powderkeg_session::{Gesture, ReviewView, Shown, Timeline};

use super::hud_layout::{BAR_HEIGHT, Cards, HudLayout, HudNeeds};
use super::page;
use super::widgets::{cap_width, first_key};
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

/// The height of each of a review's two lines.
const LINE: i32 = 12;

/// A review has no cards. Its words have a tall bar, and its controls the strip of a replay's timeline.
pub(super) fn needs(usual: HudNeeds) -> HudNeeds {
    let cards = Cards { counts: [0, 0], sizes: [(0, 0); 4] };
    HudNeeds { cards, bar_height: 2 * LINE + 4, thumbs: usual.thumbs, touch: false, timeline: true, ..usual }
}

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, view: &ReviewView) {
    let room = layout.whole.w - 4;
    for (y, words, tone) in [(2, &view.headline, colour::WHITE), (2 + LINE, &view.reason, colour::GOLD)] {
        let pen = super::lesson::largest_pen(words, room, tone);
        painter.text(&pen.font.fit(words, room), layout.whole.middle(), y, pen);
    }
    if let (Some(strip), Some(controls)) = (layout.timeline, frame.shown.page()) {
        painter.fill(Rect { y: strip.y, ..painter.bounds() }, colour::INK);
        page::paint(&mut painter.moved((strip.middle() - WHOLE_PAGE.middle(), strip.y)), frame, controls);
    }
}

pub(super) fn status(frame: &MatchFrame<'_>) -> Option<&'static str> {
    frame.offers.is_waiting.then_some("Move to begin. Nothing is earned; pause to go back")
}

/// A button at one end of the top bar, where no thumb is during a fight.
struct Offer<'a> {
    words: &'a str,
    /// The key or the pad's button that presses it too.
    cap: Option<&'a str>,
    target: Target,
    tone: u32,
}

/// Call it after any result, which blocks the pointer from what lies under it.
pub(super) fn draw_offers(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout) {
    let offers = frame.offers;
    let caps = |key: &'static str, on_pad: &'static str| Some(if offers.is_on_a_pad { on_pad } else { key });
    let why = |words| Offer { words, cap: caps("Backspace", "L1"), target: first_key("Backspace"), tone: colour::GOLD };
    let (left, right) = match &frame.shown {
        Shown::Replay(timeline) => {
            let item_key = frame.settings.key_for(0, Gesture::Item).map(|key| frame.settings.labels.of(key));
            let cap = if offers.is_on_a_pad { Some("R1") } else { item_key.as_deref() };
            let take_over = Offer { words: "Take over", cap, target: Target::Button(Gesture::Item), tone: colour::SKY };
            if timeline.paused {
                draw_offer(painter, frame, layout, &take_over, true);
            }
            (is_at_a_knockout(timeline).then(|| why("Why?")), None)
        }
        _ => {
            let again = Offer { words: "Try again", cap: caps("R", "R1"), target: first_key("R"), tone: colour::SKY };
            (offers.why.then(|| why("Why did I die?")), offers.try_again.then_some(again))
        }
    };
    left.iter().for_each(|offer| draw_offer(painter, frame, layout, offer, false));
    right.iter().for_each(|offer| draw_offer(painter, frame, layout, offer, true));
}

/// From where a jump to a knockout lands, until a little after that.
fn is_at_a_knockout(timeline: &Timeline) -> bool {
    timeline.outline.knockouts.iter().any(|knockout| knockout.is_shown_at(timeline.tick))
}

fn draw_offer(
    painter: &mut Painter<'_>,
    frame: &MatchFrame<'_>,
    layout: &HudLayout,
    offer: &Offer<'_>,
    is_right: bool,
) {
    let cap = offer.cap.filter(|_| !frame.is_for_thumbs() || frame.offers.is_on_a_pad);
    let cap_room = cap.map_or(0, |cap| cap_width(cap) + 3);
    // The clock in the middle of the bar stays in view.
    let fits = Font::Plain.width(offer.words) + cap_room + 8 <= layout.bar.w / 2 - 26;
    let pen = if fits { Pen::plain } else { Pen::small }(colour::INK);
    let width = pen.font.width(offer.words) + cap_room + 8;
    let height = if frame.is_for_thumbs() { THUMB_REACH } else { BAR_HEIGHT };
    let place =
        Rect::new(if is_right { layout.bar.right() - width } else { layout.bar.x }, layout.bar.y, width, height);
    let face = Rect { h: BAR_HEIGHT - 1, ..place };
    painter.fill(face, colour::PANEL);
    painter.rounded(face, offer.tone);
    cap.iter().for_each(|cap| painter.cap(cap, (face.x + 3, face.y + 2), colour::STONE));
    painter.text(offer.words, face.x + 4 + cap_room, face.y + 3, pen);
    painter.hotspot(place, offer.target.clone());
}
