//! The prompt to hurry a round that only bots are left in. It is in the top bar, since a cart may be anywhere else.

use powderkeg_input::Target;
use powderkeg_session::ceremony::HurryPrompt;
use powderkeg_session::ui::THUMB;
use powderkeg_session::{Frame, Gesture};

use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) fn draw(page: &mut Painter<'_>, frame: &Frame, prompt: HurryPrompt, room: Rect) {
    let ([long, short], tone) = match prompt {
        HurryPrompt::Offered => (["Only bots left: item button to hurry", "Item button: hurry >>"], colour::GOLD),
        HurryPrompt::Hurrying => ([">> Hurrying: item button to stop", ">> Item button: stop"], colour::GREEN),
    };
    page.rounded(room.inset(1), tone);
    let text = if Font::Plain.width(long) + 8 <= room.w { long } else { short };
    page.text(text, room.middle(), room.y + 3, Pen::plain(colour::INK).centred());
    page.hotspot(
        if frame.is_for_thumbs() { Rect { h: THUMB + 2, ..room } } else { room },
        Target::Button(Gesture::Item),
    );
}
