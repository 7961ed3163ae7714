//! Battle's lobby.

use powderkeg_sim::session::{Action, ArenaView, BattleAction, Cursor, View};
use powderkeg_sim::settings::Settings;
use powderkeg_sim::setup::SeatSetup;

use crate::paint::{Font, Look, Painter, Pen, Rect, colour};
use crate::screens::seats::SEAT_ROW;
use crate::screens::settings::key_label;
use crate::{Canvas, arena, art};

const LIST: Rect = Rect::new(6, 20, 244, 0);
const PREVIEW: Rect = Rect::new(256, 20, 124, 108);

pub(in crate::screens) fn draw(
    canvas: &mut Canvas,
    view: &View,
    seats: &[SeatSetup],
    arena: &ArenaView,
    settings: &Settings,
) {
    let page = &mut canvas.page();
    let [first, second] = [0, 1].map(|set| key_label(settings.keys[set][4]));
    page.heading("BATTLE", &format!("Join with your bomb key: {first}, {second} or a pad's"));
    for (row, seat) in seats.iter().enumerate() {
        page.seat_row(view, row, seat, Rect { y: LIST.y + row as i32 * SEAT_ROW, ..LIST });
    }
    let last = view.rows.len() - 1;
    for (row, y) in [(last - 3, 143), (last - 2, 158)] {
        page.control_row(view, row, Rect { y, h: 12, ..LIST });
    }
    drops(page, view, last - 1);
    buttons(page, view, last);
    page.key_row(&[("Own keys", "move"), ("Bomb key", "choose"), ("Esc", "back")], LIST.middle(), 212);

    let (fits, tone) = match seats.len() > arena.starts {
        true => (format!("Room for only {} players", arena.starts), colour::RED),
        false => (format!("Up to {} players", arena.starts), colour::GREEN),
    };
    page.text(&fits, PREVIEW.x + 2, PREVIEW.bottom() + 3, Pen::small(tone));
    for (line, text) in (0..3).zip(Font::Small.wrap(&arena.idea, PREVIEW.w - 2)) {
        page.text(&text, PREVIEW.x + 2, PREVIEW.bottom() + 13 + line * 9, Pen::small(colour::MUTED));
    }
    page.class_sheet(view, seats, Rect::new(PREVIEW.x, 174, PREVIEW.w, 46));

    page.card(PREVIEW, colour::SLATE);
    arena::preview(canvas, PREVIEW.inset(2), &arena.preview);
}

/// Each is as wide as its label needs, since a host's five do not fit in equal shares.
fn buttons(page: &mut Painter<'_>, view: &View, row: usize) {
    const GAP: i32 = 3;
    let widths: Vec<i32> = view.rows[row].iter().map(|control| Font::Plain.width(&control.label)).collect();
    let spare = (LIST.w + GAP - widths.iter().sum::<i32>()) / widths.len() as i32;
    let mut x = LIST.x;
    for (column, width) in widths.into_iter().enumerate() {
        page.control(view, Cursor { row, column }, Rect::new(x, 196, width + spare - GAP, 12));
        x += width + spare;
    }
}

fn drops(page: &mut Painter<'_>, view: &View, row: usize) {
    page.text("Drops", LIST.x + 2, 178, Pen::plain(colour::CREAM));
    for (column, control) in view.rows[row].iter().enumerate() {
        let Action::Battle(BattleAction::Drop(pickup)) = control.action else { continue };
        let plate = Rect::new(LIST.x + 37 + column as i32 * 21, 174, 18, 18);
        page.plate(view, Cursor { row, column }, plate);
        let off = control.value.as_deref() == Some("off");
        let look = Look { wash: off.then_some((colour::PANEL, 190)), ..Look::default() };
        page.image_as(art::get("pickup", pickup.slug()).frame(0), plate.x + 1, plate.y + 1, look);
        if off {
            page.text("off", plate.middle(), plate.y + 5, Pen::small(colour::RED).centred());
        }
    }
}
