//! The keys and the pad's buttons that are shown on a control.

use powderkeg_session::PadKey;
use powderkeg_session::ui::Hotkey;
use powderkeg_session::ui::cap_width;

use crate::paint::{Painter, Rect, colour};

const HEIGHT: i32 = 11;

/// How a hotkey is pictured.
enum Cap {
    Named(String),
    /// One of a pad's four buttons, by where it lies among them. Pads differ in what is printed on those.
    Face((i32, i32)),
}

impl Painter<'_> {
    /// Draws hotkeys at the right end of a control, and returns what is left of it.
    pub(super) fn hotkeys(&mut self, hotkeys: &[Hotkey], control: Rect) -> Rect {
        let (mut right, y) = (control.right(), control.y + (control.h - HEIGHT + 1) / 2);
        for &hotkey in hotkeys.iter().rev() {
            let cap = self.cap_of(hotkey);
            right -= self.hotkey_width(hotkey) + 3;
            match cap {
                Cap::Named(label) if matches!(hotkey, Hotkey::Key(_)) => self.cap(&label, (right, y), colour::STONE),
                Cap::Named(label) => self.cap(&label, (right, y), colour::NIGHT),
                Cap::Face(pressed) => self.face_buttons(pressed, Rect::new(right, y, HEIGHT, HEIGHT)),
            }
        }
        Rect { w: right - control.x, ..control }
    }

    pub(super) fn hotkey_width(&self, hotkey: Hotkey) -> i32 {
        if let Cap::Named(label) = self.cap_of(hotkey) { cap_width(&label) } else { HEIGHT }
    }

    /// Draws one hotkey alone, centred on `middle`.
    pub(super) fn hotkey(&mut self, hotkey: Hotkey, middle: i32, y: i32) {
        let width = self.hotkey_width(hotkey);
        self.hotkeys(&[hotkey], Rect::new(middle - width / 2, y, width + 3, HEIGHT));
    }

    fn cap_of(&self, hotkey: Hotkey) -> Cap {
        Cap::Named(match hotkey {
            Hotkey::PadBomb => return Cap::Face((0, 1)),
            Hotkey::PadItem => return Cap::Face((1, 0)),
            Hotkey::Key(key) => self.say(self.settings.labels.of(key)),
            Hotkey::Pad(PadKey::Start) => self.say(self.settings.labels.of("Start")),
            Hotkey::Pad(PadKey::Select) => self.say(self.settings.labels.of("Select")),
            Hotkey::Pad(PadKey::LeftShoulder) => "L".to_owned(),
            Hotkey::Pad(PadKey::RightShoulder) => "R".to_owned(),
            Hotkey::Pad(PadKey::StickPress) => "L3".to_owned(),
        })
    }

    fn face_buttons(&mut self, pressed: (i32, i32), rect: Rect) {
        self.rounded(rect, colour::INK);
        let middle = rect.centred(3, 3);
        for place @ (dx, dy) in [(0, -1), (-1, 0), (1, 0), (0, 1)] {
            let button = Rect { x: middle.x + 3 * dx, y: middle.y + 3 * dy, ..middle };
            if place == pressed { self.fill(button, colour::WHITE) } else { self.rounded(button, colour::STONE) }
        }
    }
}
