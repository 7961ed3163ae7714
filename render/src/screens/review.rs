//! A review's HUD, and the buttons that lead to a review or a try.

use powderkeg_input::Target;
use powderkeg_session::ui::{Hotkey, THUMB_REACH, WHOLE_PAGE};
use powderkeg_session::{Gesture, PadKey, ReviewView, Shown};
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_words::{Phrase, Text, text};

use super::hud_layout::{BAR_HEIGHT, Cards, HudLayout, HudNeeds};
use super::key_hints::first_key;
use super::page;
use crate::match_frame::MatchFrame;
use crate::paint::{Font, Painter, Pen, Rect, colour};

/// The heights of a review's headline and of its reason.
fn rows(frame: &MatchFrame<'_>) -> (i32, i32) {
    if frame.settings.large_text { (Font::Large.pitch(), 2 * Font::Large.pitch()) } else { (12, 12) }
}

/// A review has no cards. Its words have a tall bar and are as large as the window allows, and its controls have the
/// strip of a replay's timeline.
pub(super) fn needs(frame: &MatchFrame<'_>, usual: HudNeeds) -> HudNeeds {
    let cards = Cards { counts: [0, 0], sizes: [(0, 0); 4] };
    let (headline, reason) = rows(frame);
    HudNeeds { cards, bar_height: headline + reason + 4, thumbs: true, touch: false, timeline: true, ..usual }
}

pub(super) fn hud(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, view: &ReviewView) {
    let (headline, reason) = rows(frame);
    for (y, h, words, tone) in
        [(2, headline, &view.headline, colour::WHITE), (2 + headline, reason, &view.reason, colour::GOLD)]
    {
        let room = Rect { y, h, ..layout.whole.inset(2) };
        painter.passage(&frame.say(words), room, Pen::new(frame.settings.font(Font::Plain), tone));
    }
    if let (Some(strip), Some(controls)) = (layout.timeline, frame.shown.page()) {
        painter.fill(Rect { y: strip.y, ..painter.bounds() }, colour::INK);
        page::paint(&mut painter.moved((strip.middle() - WHOLE_PAGE.middle(), strip.y)), frame, controls);
    }
}

pub(super) fn status(frame: &MatchFrame<'_>) -> Option<Text> {
    frame.offers.is_waiting.then_some(text!("try-waiting"))
}

/// A button at one end of the top bar, where no thumb is during a fight.
struct Offer {
    words: Phrase,
    /// The key and the pad's button that press it too.
    key: Option<&'static str>,
    pad: PadKey,
    target: Target,
}

/// Call it after any result, which blocks the pointer from what lies under it. Returns the part of the screen
/// that is between the buttons.
pub(super) fn draw_offers(painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout) -> Rect {
    let (to_try, why) = match &frame.shown {
        Shown::Replay(timeline) => {
            let key = frame.settings.key_for(0, Gesture::Item);
            let take_over = Offer {
                words: Phrase("offer-take-over"),
                key,
                pad: PadKey::RightShoulder,
                target: Target::Button(Gesture::Item),
            };
            let is_at_a_knockout = timeline.outline.knockouts.iter().any(|it| it.is_shown_at(timeline.tick));
            (timeline.paused.then_some(take_over), is_at_a_knockout.then(|| Offer::why(Phrase("offer-why"))))
        }
        _ => (
            frame.offers.try_again.then(|| Offer::by_key(Phrase("offer-try-again"), "R", PadKey::RightShoulder)),
            frame.offers.why.then(|| Offer::why(Phrase("offer-why-me"))),
        ),
    };
    // The daily challenge has its clock at the right.
    let is_right = to_try.is_some() || frame.game.daily().is_none();
    let (mut left, mut right) = (layout.whole.x, layout.whole.right());
    for (offer, is_right) in to_try.map(|it| (it, false)).into_iter().chain(why.map(|it| (it, is_right))) {
        let face = offer.draw(painter, frame, layout, is_right);
        if is_right { right = face.x } else { left = face.right() }
    }
    Rect { x: left, w: right - left, ..layout.whole }
}

/// How far right of the bar's middle the button for a review begins, in a match that offers one.
pub(super) fn room_before_why(painter: &Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout) -> Option<i32> {
    let face = || Offer::why(Phrase("offer-why-me")).lay_out(painter, frame, layout, true).0;
    frame.offers.why.then(|| face().x - layout.whole.middle())
}

impl Offer {
    const LEAST_WIDTH: i32 = 76;
    /// The room of the words at the bar's right end, which it hides altogether.
    const COVERED: i32 = 86;
    /// How far the pause button reaches to the right of the bar's middle.
    const PAUSE_REACH: i32 = 98;

    fn by_key(words: Phrase, key: &'static str, pad: PadKey) -> Offer {
        Offer { words, key: Some(key), pad, target: first_key(key) }
    }

    fn why(words: Phrase) -> Offer {
        Offer::by_key(words, "Backspace", PadKey::LeftShoulder)
    }

    /// Its face, the bar that it stands in, the key that it shows, and the pen for its words.
    fn lay_out(
        &self,
        painter: &Painter<'_>,
        frame: &MatchFrame<'_>,
        layout: &HudLayout,
        is_right: bool,
    ) -> (Rect, Rect, Option<Hotkey>, Pen) {
        let hotkey = match self.key {
            _ if frame.offers.is_on_a_pad => Some(Hotkey::Pad(self.pad)),
            key => key.filter(|_| !frame.pointer_in_use).map(Hotkey::Key),
        };
        let words = frame.say(self.words);
        let cap_room = hotkey.map_or(0, |hotkey| painter.hotkey_width(hotkey) + 3);
        // The clock in the middle of the bar stays in view.
        let fits = Font::Plain.width(&words) + cap_room + 8 <= layout.whole.w / 2 - 26;
        let pen = if fits { Pen::plain } else { Pen::small }(colour::INK).centred();
        let width = (pen.font.width(&words) + cap_room + 8).max(Offer::LEAST_WIDTH);
        // A result's dialog reaches into the bar on a phone.
        let has_dialog = frame.game.is_over() || frame.game.phase() == Phase::Standings;
        let bar = if frame.is_for_thumbs() && has_dialog { layout.whole } else { layout.bar };
        let right_x = (bar.right() - width).max(bar.middle() + Offer::PAUSE_REACH).min(layout.whole.right() - width);
        // The tallest dialog's title begins just above the bar's lower edge.
        let height = BAR_HEIGHT - if has_dialog { 3 } else { 1 };
        let face = Rect::new(if is_right { right_x } else { bar.x }, 0, width, height);
        (face, bar, hotkey, pen)
    }

    fn draw(&self, painter: &mut Painter<'_>, frame: &MatchFrame<'_>, layout: &HudLayout, is_right: bool) -> Rect {
        let (face, bar, hotkey, pen) = self.lay_out(painter, frame, layout, is_right);
        let covered = Rect { x: bar.right() - Offer::COVERED, w: Offer::COVERED, ..face };
        // A Battle's news reach from the left to the clock, and half of a line would read as nonsense.
        let has_news = matches!(frame.game.mode(), Mode::Battle(_));
        let news = Rect { w: if has_news { bar.w / 2 - 23 } else { 0 }.max(face.w), ..face };
        painter.fill(if is_right { face.union(covered) } else { news }, colour::PANEL);
        painter.rounded(face, if is_right { colour::GOLD } else { colour::SKY });
        let room = painter.hotkeys(hotkey.as_slice(), face);
        painter.line(self.words, room.middle(), (face.h - 9) / 2, pen);
        painter
            .hotspot(Rect { h: if frame.is_for_thumbs() { THUMB_REACH } else { face.h }, ..face }, self.target.clone());
        face
    }
}
