//! Paints a page's buttons and settings.

use powderkeg_input::Target;
use powderkeg_session::ui::{Control, EDGE_ARROW, Face, THUMB};

use crate::paint::{Font, Painter, Pen, Rect, colour};

/// Whether a setting has no room for its label, its value and two whole buttons side by side.
fn is_narrow(control: &Control) -> bool {
    !control.has_arrows || control.rect.w < 5 * THUMB
}

impl Painter<'_> {
    pub(super) fn control(&mut self, control: &Control, is_for_thumbs: bool) {
        if is_for_thumbs && control.is_setting && is_narrow(control) {
            return self.narrow_setting(control);
        }
        match control.face {
            Face::Unseen => self.hotspot(control.rect, Target::Control(control.action.clone(), 1)),
            Face::Blank | Face::Labelled | Face::Main => self.plate(control),
        }
        let rect = self.hotkeys(&control.hotkeys, control.rect);
        let y = control.rect.y + (control.rect.h - 9) / 2;
        match (control.face, &control.value) {
            (Face::Blank | Face::Unseen, _) => {}
            (Face::Main, _) => {
                // The label stays in the middle of the whole plate if the hotkeys leave room.
                let width = Font::Title.width(&control.label).min(rect.w - 8);
                let middle = control.rect.middle().min(rect.right() - width / 2 - 4);
                self.text_within(&control.label, width, middle, y - 3, Pen::title(colour::WHITE).centred());
            }
            (Face::Labelled, None) if !control.hotkeys.is_empty() => {
                self.label(&control.label, Rect { x: rect.x + 4, w: rect.w - 5, ..rect }, Pen::plain(colour::WHITE));
            }
            (Face::Labelled, None) => {
                let room = Rect { x: rect.x + 1, w: rect.w - 2, ..rect };
                self.label(&control.label, room, Pen::plain(colour::WHITE).centred());
            }
            (Face::Labelled, Some(value)) => self.label_and_value(control, value, rect),
        }
    }

    /// Paints a control's label half way up its room. A long one goes on two lines, or into the small font.
    fn label(&mut self, text: &str, room: Rect, pen: Pen) {
        let x = room.x + room.w * pen.halves_left / 2;
        if pen.font.width(text) > room.w {
            let font = pen.font.fitting(text, room.w, room.h);
            let lines = font.wrap_in((room.h / font.pitch()).max(1) as usize, text, room.w);
            if lines.len() > 1 {
                let top = room.y + (room.h - lines.len() as i32 * font.pitch() + 1) / 2;
                return self.lines(&lines, (x, top), font.pitch(), Pen { font, ..pen });
            }
        }
        self.text_within(text, room.w, x, room.y + (room.h - 9) / 2, pen);
    }

    /// The label is at the left and the value at the right. Both get the small font before the value is shortened.
    fn label_and_value(&mut self, control: &Control, value: &str, rect: Rect) {
        let y = rect.y + (rect.h - 9) / 2;
        let has_buttons = control.has_arrows && rect.h >= THUMB;
        let room = rect.w
            - if has_buttons {
                2 * THUMB + 11
            } else if control.has_arrows {
                31
            } else {
                13
            };
        let (spare, least) = (room - Font::Small.width(value), Font::Small.width(&control.label).min(room));
        let beside_value = if spare >= least { spare } else { least.max(room / 2) };
        let label_end = self.text_within(&control.label, beside_value, rect.x + 4, y, Pen::plain(colour::CREAM));
        if has_buttons {
            return self.thumb_arrows(control, label_end);
        }
        let room = rect.right() - label_end - if control.has_arrows { 26 } else { 8 };
        let (font, y) = if Font::Plain.width(value) <= room { (Font::Plain, y) } else { (Font::Small, y + 1) };
        let mut value = font.fit(value, room);
        if control.has_arrows {
            value = format!("< {value} >");
            let width = font.width(&value);
            let left_arrow = Rect { x: rect.right() - width - 14, w: width / 2 + 10, ..rect };
            self.hotspot(left_arrow, Target::Control(control.action.clone(), -1));
        }
        self.text(&value, rect.right() - 4, y, Pen::new(font, colour::WHITE).right());
    }

    /// A setting's value between two buttons that step it.
    fn thumb_arrows(&mut self, Control { rect, value, action, .. }: &Control, label_end: i32) {
        let y = rect.y + (rect.h - 9) / 2;
        let room = (rect.right() - label_end - 4).min(2 * THUMB + 100);
        let (back, on) =
            (Rect { x: rect.right() - room, w: THUMB, ..*rect }, Rect { x: rect.right() - THUMB, w: THUMB, ..*rect });
        for (button, arrow) in [(back, "<"), (on, ">")] {
            self.tint(button, colour::INK, 90);
            self.text(arrow, button.middle(), y, Pen::plain(colour::GOLD).centred());
        }
        let between = Rect { x: back.right() + 1, w: room - 2 * THUMB - 2, ..*rect };
        self.label(value.as_deref().unwrap_or_default(), between, Pen::plain(colour::WHITE).centred());
        self.hotspot(back.inset(-1), Target::Control(action.clone(), -1));
    }

    /// A setting for thumbs with an arrow at each end, and its label over its value.
    fn narrow_setting(&mut self, control: &Control) {
        let rect = control.rect;
        self.plate(control);
        for (x, arrow) in [(rect.x, "<"), (rect.right() - EDGE_ARROW, ">")] {
            let edge = Rect { x, w: EDGE_ARROW, ..rect };
            self.tint(edge, colour::INK, 90);
            self.text(arrow, edge.middle(), rect.y + (rect.h - 9) / 2, Pen::plain(colour::GOLD).centred());
        }
        // A thumb is wider than the arrow.
        self.hotspot(Rect { w: THUMB, ..rect }.inset(-1), Target::Control(control.action.clone(), -1));
        if let (Face::Labelled, Some(value)) = (control.face, &control.value) {
            let (room, middle) = (rect.w - 2 * EDGE_ARROW - 2, rect.y + rect.h / 2);
            self.text(
                &Font::Small.fit(&control.label, room),
                rect.middle(),
                middle - 10,
                Pen::small(colour::CREAM).centred(),
            );
            self.text_within(value, room, rect.middle(), middle, Pen::plain(colour::WHITE).centred());
        }
    }

    fn plate(&mut self, &Control { rect, face, lit, rim, ref action, .. }: &Control) {
        let rim = rim.map_or(if lit { colour::CREAM } else { colour::INK }, |wearer| self.livery(wearer)[0]);
        self.hotspot(rect.inset(-1), Target::Control(action.clone(), 1));
        self.rounded(rect.inset(-1), rim);
        let unlit = if face == Face::Main { colour::MOSS } else { colour::SLATE };
        self.rounded(rect, if lit { colour::BRONZE } else { unlit });
        self.tint(Rect::new(rect.x + 1, rect.y, rect.w - 2, 1), colour::WHITE, 50);
    }
}
