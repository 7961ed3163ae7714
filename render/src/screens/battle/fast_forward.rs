//! The prompt to fast-forward a round in which only bots are left. It goes in the top bar, where it cannot cover a
//! cart.

use powderkeg_input::Target;
use powderkeg_session::ceremony::FastForwardPrompt;
use powderkeg_session::ui::THUMB_REACH;
use powderkeg_session::{Frame, Gesture};
use powderkeg_words::Phrase;

use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) fn draw(painter: &mut Painter<'_>, frame: &Frame, prompt: FastForwardPrompt, room: Rect) {
    let ([long, short], tone) = match prompt {
        FastForwardPrompt::Offered => ([Phrase("hurry-offer"), Phrase("hurry-offer-short")], colour::GOLD),
        FastForwardPrompt::On => ([Phrase("hurry-on"), Phrase("hurry-on-short")], colour::GREEN),
    };
    painter.rounded(room.inset(1), tone);
    let text =
        Some(frame.say(long)).filter(|long| Font::Plain.width(long) + 8 <= room.w).unwrap_or_else(|| frame.say(short));
    painter.text_within(&text, room.w - 2, room.middle(), room.y + 3, Pen::plain(colour::INK).centred());
    painter.hotspot(
        if frame.is_for_thumbs() { Rect { h: THUMB_REACH, ..room } } else { room },
        Target::Button(Gesture::Item),
    );
}
