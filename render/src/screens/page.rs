//! Paints a page's widgets, and notes what the pointer can press. It knows no page by name.

use powderkeg_input::Target;
use powderkeg_session::Frame;
use powderkeg_session::ui::{Control, Face, Page, Topic, Widget};

use crate::arena::{self, Dressing};
use crate::paint::{Font, Look, Painter, Pen, Rect, colour};
use crate::{Canvas, art};

pub(super) fn draw(canvas: &mut Canvas, frame: &Frame, page: &Page) {
    for widget in &page.widgets {
        paint(canvas, frame, widget);
    }
}

fn paint(canvas: &mut Canvas, frame: &Frame, widget: &Widget) {
    let mut painter = canvas.page();
    match *widget {
        Widget::Control(ref control) => painter.control(control),
        Widget::Heading { ref title, ref hint } => painter.heading(title, hint),
        Widget::Text { ref text, at: (x, y), pen } => _ = painter.text(text, x, y, pen),
        Widget::LiveryText { ref text, at: (x, y), colour } => {
            painter.text(text, x, y, Pen::small(painter.livery(colour)[0]).centred());
        }
        Widget::Headline { ref text, at, times } => painter.headline(text, at, times, colour::GOLD),
        Widget::TextField { rect, ref text } => painter.text_field(rect, text),
        Widget::Keys { ref hints, at: (middle, y), pressable } => {
            let hints: Vec<(&str, &str)> = hints.iter().map(|(key, meaning)| (key.as_str(), *meaning)).collect();
            if pressable { painter.key_row(&hints, middle, y) } else { _ = painter.key_legend(&hints, middle, y) }
        }
        Widget::Card { rect, rim } => painter.card(rect, rim),
        Widget::Fill { rect, colour } => painter.fill(rect, colour),
        Widget::Tint { rect, colour, opacity } => painter.tint(rect, colour, opacity),
        Widget::Dialog { ref title, width, body_height } => {
            painter.dim();
            painter.dialog(title, colour::GOLD, width, body_height);
        }
        Widget::Icon { name, at: (x, y) } => painter.icon(name, x, y),
        Widget::Logo { foot } => {
            painter.stand(art::get("logo", "").frame(frame.number as u32 / 12), foot, Look::default())
        }
        Widget::Sprite { ref of, rect, faded } => painter.sprite(of, rect, faded),
        Widget::Bomb { skin, foot } => {
            painter.stand(art::get("bomb", skin).frame(1), foot, Look::default());
            painter.stand(art::get("fuse", "").frame(0), foot, Look::default());
        }
        Widget::Hero { ref seat, foot, times } => painter.magnified(foot, times).hero(seat, "down", 0, (0, 0)),
        Widget::Portrait { index, ref seat, at: (x, y) } => {
            painter.badge(index, seat.colour, x + 3, y + 2);
            painter.portrait(seat, x + 9, y - 1, None);
        }
        Widget::Preview { ref setup, rect } => arena::preview(canvas, rect, setup),
        Widget::Arena { ref game, rect } => {
            let room = painter.on_surface(rect);
            arena::draw(
                canvas,
                room,
                &game.0,
                Dressing { steady: frame.settings.reduced_flashing, ..Dressing::default() },
            );
        }
    }
}

impl Painter<'_> {
    fn control(&mut self, control: &Control) {
        self.plate(control);
        let (rect, y) = (control.rect, control.rect.y + (control.rect.h - 9) / 2);
        match (control.face, &control.value) {
            (Face::Blank, _) => {}
            (Face::Labelled, None) => {
                self.text(
                    &Font::Plain.fit(&control.label, rect.w - 2),
                    rect.middle(),
                    y,
                    Pen::plain(colour::WHITE).centred(),
                );
            }
            (Face::Labelled, Some(value)) => {
                let label_end = self.text(&control.label, rect.x + 4, y, Pen::plain(colour::CREAM));
                let mut value =
                    Font::Plain.fit(value, rect.right() - label_end - if control.has_arrows { 26 } else { 8 });
                if control.has_arrows {
                    value = format!("< {value} >");
                    let width = Font::Plain.width(&value);
                    let left_arrow = Rect { x: rect.right() - width - 14, w: width / 2 + 10, ..rect };
                    self.hotspot(left_arrow, Target::Control(control.action.clone(), -1));
                }
                self.text(&value, rect.right() - 4, y, Pen::plain(colour::WHITE).right());
            }
        }
    }

    fn plate(&mut self, &Control { rect, lit, rim, ref action, .. }: &Control) {
        let rim = rim.map_or(if lit { colour::CREAM } else { colour::INK }, |wearer| self.livery(wearer)[0]);
        self.hotspot(rect.inset(-1), Target::Control(action.clone(), 1));
        self.rounded(rect.inset(-1), rim);
        self.rounded(rect, if lit { colour::BRONZE } else { colour::SLATE });
        self.tint(Rect::new(rect.x + 1, rect.y, rect.w - 2, 1), colour::WHITE, 50);
    }

    fn text_field(&mut self, field: Rect, text: &str) {
        self.card(field, colour::GOLD);
        // The end of a long text is the part that is being worked on.
        let mut tails = text.char_indices().map(|(start, _)| &text[start..]);
        let shown = tails.find(|tail| Font::Plain.width(tail) <= field.w - 20).unwrap_or_default();
        let end = self.text(shown, field.x + 7, field.y + 5, Pen::plain(colour::WHITE));
        self.fill(Rect::new(end, field.y + 4, 1, 12), colour::GOLD);
    }

    fn sprite(&mut self, topic: &Topic, rect: Rect, faded: bool) {
        let sprite = match topic {
            Topic::Pickup(pickup) => art::get("pickup", pickup.slug()),
            Topic::Trap(trap) => arena::trap_sprite(*trap),
            Topic::Monster(slug) => arena::monster_sprite(slug, "down"),
        };
        let (image, wash) = (sprite.frame(0), faded.then_some((colour::PANEL, 190)));
        self.stand(image, (rect.middle(), rect.y + (rect.h + image.height) / 2), Look { wash, ..Look::default() });
    }
}
