//! The prompt to hurry a round that only bots are left in. It is in the top bar, since a cart may be anywhere else.

use powderkeg_input::Target;
use powderkeg_session::Gesture;
use powderkeg_session::ceremony::HurryPrompt;

use crate::paint::{Font, Painter, Pen, Rect, colour};

pub(super) fn draw(page: &mut Painter<'_>, prompt: HurryPrompt, room: Rect) {
    let ([long, short], tone) = match prompt {
        HurryPrompt::Offered => (["Only bots left: item button to hurry", "Item button: hurry >>"], colour::GOLD),
        HurryPrompt::Hurrying => ([">> Hurrying: item button to stop", ">> Item button: stop"], colour::GREEN),
    };
    page.rounded(room.inset(1), tone);
    let text = if Font::Plain.width(long) + 8 <= room.w { long } else { short };
    page.text(text, room.middle(), room.y + 3, Pen::plain(colour::INK).centred());
    page.hotspot(room, Target::Button(Gesture::Item));
}
