//! The prompt to fast-forward a round in which only bots are left. It goes in the top bar, where it cannot cover a
//! cart.

use powderkeg_input::Target;
use powderkeg_session::ceremony::FastForwardPrompt;
use powderkeg_session::ui::THUMB_REACH;
use powderkeg_session::{Frame, Gesture};

use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) fn draw(painter: &mut Painter<'_>, frame: &Frame, prompt: FastForwardPrompt, room: Rect) {
    let ([long, short], tone) = match prompt {
        FastForwardPrompt::Offered => (["Only bots left: item button to hurry", "Item button: hurry >>"], colour::GOLD),
        FastForwardPrompt::On => ([">> Hurrying: item button to stop", ">> Item button: stop"], colour::GREEN),
    };
    painter.rounded(room.inset(1), tone);
    let text = if Font::Plain.width(long) + 8 <= room.w { long } else { short };
    painter.text(text, room.middle(), room.y + 3, Pen::plain(colour::INK).centred());
    painter.hotspot(
        if frame.is_for_thumbs() { Rect { h: THUMB_REACH, ..room } } else { room },
        Target::Button(Gesture::Item),
    );
}
