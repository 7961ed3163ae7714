//! The pointer's controls over a match: the joystick in the left band, and the buttons in the right.

use powderkeg_input::{Key, Target};
use powderkeg_session::{Frame, Gesture, Joystick};

use crate::paint::{Painter, Pen, Rect, colour};
use powderkeg_session::ui::WHOLE_PAGE;

const BAND: i32 = 72;

/// They answer to the pointer at all times, and are drawn once it has been used.
pub(super) fn draw(page: &mut Painter<'_>, frame: &Frame) {
    let all = page.everything();
    let (right, top) = (WHOLE_PAGE.w - BAND, 16);
    page.hotspot(Rect::new(all.x, top, BAND - all.x, all.h), Target::JoystickBand);
    page.hotspot(Rect::new(right, top, all.w, 130), Target::Button(Gesture::Item));
    page.hotspot(Rect::new(right, top + 130, all.w, all.h), Target::Button(Gesture::Bomb));
    let pause = Rect::new(WHOLE_PAGE.middle() + 62, all.y + 2, 18, 12);
    if let Some(key) = Key::named("Pause") {
        page.hotspot(pause.inset(-3), Target::Key(key));
    }
    if !frame.pointer_in_use {
        return;
    }
    page.rounded(pause, colour::STONE);
    for x in [6, 10] {
        page.fill(Rect::new(pause.x + x, pause.y + 3, 2, 6), colour::WHITE);
    }
    for (label, y, radius, tone) in [("ITEM", 132, 14, colour::SKY), ("BOMB", 184, 24, colour::RED)] {
        // A seat's card may lie under it, whose text must not show through the label.
        page.disc((right + BAND / 2, y), radius, colour::INK, 235);
        page.disc((right + BAND / 2, y), radius, tone, 130);
        page.text(label, right + BAND / 2, y - 4, Pen::small(colour::WHITE).centred());
    }
    let resting = (BAND / 2, 184);
    let Joystick { base, knob } = frame.joystick.unwrap_or(Joystick { base: resting, knob: resting });
    let opacity = if frame.joystick.is_some() { 110 } else { 50 };
    page.disc(base, Joystick::THROW + 8, colour::MUTED, opacity);
    page.disc(knob, 9, colour::WHITE, opacity * 2);
}

impl Painter<'_> {
    fn disc(&mut self, (x, y): (i32, i32), radius: i32, tone: u32, opacity: u32) {
        for dy in -radius..radius {
            let half = (4 * radius * radius - (2 * dy + 1).pow(2)).isqrt() / 2;
            self.tint(Rect::new(x - half, y + dy, 2 * half, 1), tone, opacity);
        }
    }
}
