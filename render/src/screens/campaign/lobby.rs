//! Campaign's lobby.

use powderkeg_sim::session::{CampaignView, View};
use powderkeg_sim::setup::SeatSetup;

use crate::paint::{Font, Pen, Rect, colour};
use crate::screens::seats::SEAT_ROW;
use crate::{Canvas, arena};

const LIST: Rect = Rect::new(6, 20, 244, 0);
const JOURNEY: Rect = Rect::new(6, 86, 244, 86);
const PREVIEW: Rect = Rect::new(256, 86, 124, 108);

pub(in crate::screens) fn draw(canvas: &mut Canvas, view: &View, seats: &[SeatSetup], campaign: &CampaignView) {
    const STAGES_SHOWN: usize = 6;
    let page = &mut canvas.page();
    page.heading("CAMPAIGN", "Friends join with their bomb key");
    for (row, seat) in seats.iter().enumerate() {
        page.seat_row(view, row, seat, Rect { y: LIST.y + row as i32 * SEAT_ROW, ..LIST });
    }
    page.class_sheet(view, seats, Rect::new(PREVIEW.x, 22, PREVIEW.w, 46));
    page.control_row(view, seats.len(), Rect { y: 178, h: 13, ..LIST });
    page.control_row(view, seats.len() + 1, Rect { y: 196, h: 13, w: 372, ..LIST });
    page.key_row(&[("Own keys", "move"), ("Bomb key", "choose"), ("Esc", "back")], 192, 212);

    page.card(JOURNEY, colour::SLATE);
    page.card(PREVIEW, colour::SLATE);
    for (index, name) in (0..).zip(campaign.stages.iter().take(STAGES_SHOWN)) {
        let (y, cleared) = (JOURNEY.y + 6 + index * 13, (index as u32) < campaign.cleared);
        let more = campaign.stages.len() - index as usize;
        let line = if index as usize == STAGES_SHOWN - 1 && more > 1 {
            format!("and {more} more")
        } else {
            format!("{}  {name}", index + 1)
        };
        page.icon(if cleared { "trophy" } else { "skull" }, JOURNEY.x + 7, y);
        page.text(
            &Font::Plain.fit(&line, JOURNEY.w - 30),
            JOURNEY.x + 21,
            y,
            Pen::plain(if cleared { colour::GOLD } else { colour::CREAM }),
        );
    }
    match &campaign.preview {
        Some(setup) => arena::preview(canvas, PREVIEW.inset(2), setup),
        None => {
            page.text("Fate picks the road.", JOURNEY.middle(), JOURNEY.y + 38, Pen::plain(colour::MUTED).centred());
            page.headline("?", (PREVIEW.middle(), PREVIEW.y + 30), 3, colour::GOLD);
        }
    }
}
