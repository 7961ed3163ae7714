//! "How to play".

use powderkeg_sim::session::{Action, Cursor, Topic, View};
use powderkeg_sim::settings::Settings;
use powderkeg_sim::tuning::Tuning;

use super::settings::key_label;
use crate::paint::{Look, Painter, Pen, Rect, colour};
use crate::{arena, art};

const GIST: [&str; 2] = [
    "Bombs burst in a cross after two seconds. Hide round a corner!",
    "With others, fire traps you in a bubble: friends free you, foes pop you.",
];

pub(super) fn draw(page: &mut Painter<'_>, view: &View, settings: &Settings) {
    page.heading("HOW TO PLAY", "");
    for (line, text) in (0..).zip(GIST) {
        page.text(text, 192, 19 + line * 10, Pen::small(colour::CREAM).centred());
    }
    for (set, keys) in (0..2).zip(&settings.keys) {
        let [up, left, down, right, bomb, item] = keys.map(key_label);
        let moves = if [up, left, down, right] == ["Up", "Left", "Down", "Right"] {
            "Arrows".to_owned()
        } else {
            [up, left, down, right].join(" ")
        };
        page.text(&format!("Player {}", set + 1), 40, 44 + set * 13, Pen::small(colour::GOLD));
        page.key_legend(&[(&moves, "move"), (bomb, "bomb"), (item, "item")], 215, 43 + set * 13);
    }
    page.key_legend(&[("P", "pause"), ("R", "restart"), ("Tab", "menu"), ("F5", "save replay")], 192, 69);

    let tuning = Tuning::current();
    for (row, (y, height)) in [(86, 26), (116, 46)].into_iter().enumerate() {
        let picture = |topic: Topic| match topic {
            Topic::Pickup(pickup) => art::get("pickup", pickup.slug()),
            Topic::Trap(trap) => arena::trap_sprite(trap),
            Topic::Monster(kind) => arena::monster_sprite(&tuning.kind(kind).slug, "down"),
        };
        let topics = view.rows[row]
            .iter()
            .filter_map(|control| if let Action::About(topic) = control.action { Some(topic) } else { None });
        let images: Vec<_> = topics.map(|topic| picture(topic).frame(0)).collect();
        let padding = (372 - images.iter().map(|image| image.width).sum::<i32>()) / images.len() as i32;
        let mut x = 10;
        for (column, image) in images.into_iter().enumerate() {
            let plate = Rect::new(x, y, image.width + padding - 4, height);
            page.plate(view, Cursor { row, column }, plate);
            page.stand(image, (plate.middle(), y + (height + image.height) / 2), Look::default());
            x += image.width + padding;
        }
    }
    let (card, chosen) = (Rect::new(8, 168, 368, 36), &view.rows[view.cursor.row][view.cursor.column]);
    page.card(card, colour::BRONZE);
    page.text(&chosen.label, card.middle(), card.y + 6, Pen::plain(colour::GOLD).centred());
    page.text(
        chosen.value.as_deref().unwrap_or_default(),
        card.middle(),
        card.y + 20,
        Pen::small(colour::WHITE).centred(),
    );
    page.key_row(&[("Arrows", "look round"), ("Esc", "back")], 192, 210);
}
