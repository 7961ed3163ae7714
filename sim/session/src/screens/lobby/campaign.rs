//! What Campaign's lobby has besides its seats: where the party goes, and how far the player has got there.

use powderkeg_net::lobby::{ListedCampaign, LobbyView, PlanField};
use powderkeg_sim::{Setup, names};
use powderkeg_words::text;

use super::choice::Choice;
use super::class_sheet::focused_class_sheet;
use super::seats::{self, LIST};
use crate::party_progress::{self, PartyProgress};
use crate::profile::StageRecord;
use crate::screen::Context;
use crate::ui::{ChatPlace, Font, Item, Layout, Pen, Rect, Widget, colour, thumb_row};

/// Where the parts of the page are.
struct Places {
    world_map: Rect,
    preview: Rect,
    stages: Rect,
    first_setting: Rect,
    buttons: Rect,
}

const PLACES: Places = Places {
    world_map: Rect::new(256, 71, 124, 13),
    preview: Rect::new(256, 87, 124, 105),
    stages: Rect::new(6, 84, 244, 59),
    first_setting: Rect { y: 147, h: 13, ..LIST },
    buttons: Rect { y: 196, w: 372, h: 13, ..LIST },
};
const PLACES_FOR_THUMBS: Places = Places {
    world_map: Rect { x: 206, w: 90, ..thumb_row(2) },
    preview: Rect::new(300, 76, 124, 110),
    stages: Rect { w: 241, ..thumb_row(2) },
    first_setting: seats::list_row_for_thumbs(3),
    buttons: thumb_row(5),
};
const STAGE_ROW: i32 = 13;
/// The room before and after a stage's name.
const ICON_WIDTH: i32 = 12;
const STARS_WIDTH: i32 = 21;

/// `chosen` is the campaign, and how many of its stages are skipped.
pub(super) fn layout(
    page: &mut Layout<Choice>,
    lobby: &LobbyView,
    chosen: Option<(&ListedCampaign, usize)>,
    context: &Context<'_>,
    buttons: Vec<Item<Choice>>,
) {
    let Places { world_map, preview, stages: list, first_setting, buttons: buttons_row } =
        page.or_for_thumbs(PLACES, PLACES_FOR_THUMBS);
    focused_class_sheet(page, lobby, Rect::new(preview.x, 22, preview.w, 46));
    let name = chosen.map_or(text!("party-random"), |(campaign, _)| campaign.source.name());
    let progress = PartyProgress::in_lobby(lobby, context);
    let records = chosen.map_or_else(Vec::new, |(campaign, _)| progress.records(&campaign.source.ids()));
    let reached = party_progress::reached(&records);
    let difficulty = lobby.plan.difficulty().unwrap_or_default().name();
    let mut items = vec![
        Item::setting(text!("party-difficulty"), difficulty, Choice::Plan(PlanField::Difficulty)),
        Item::setting(text!("mode-campaign"), name, Choice::Plan(PlanField::Campaign)),
    ];
    if let Some((_, skipped)) = chosen.filter(|&(_, skipped)| reached > 0 || skipped > 0) {
        let field = PlanField::Stage { reached: reached.try_into().unwrap_or(u8::MAX) };
        items.push(Item::setting(text!("party-first-stage"), skipped.saturating_add(1), Choice::Plan(field)));
    }
    page.row(world_map, vec![Item::button(text!("party-world-map"), Choice::OpenWorldMap)]);
    page.rows_above(first_setting, buttons_row.y, items.into_iter().map(|item| vec![item]));
    page.fitted_row(buttons_row, buttons);
    page.keys(seats::KEYS, 192, 212);
    page.card(list, colour::SLATE);
    page.card(preview, colour::SLATE);
    page.chat(ChatPlace::In(preview.inset(2)));
    match chosen.zip(lobby.plan.rules()) {
        Some(((campaign, skipped), rules)) => {
            stages(page, list, campaign, skipped, &records);
            let setup = Box::new(Setup::new(lobby.state.seed, rules, lobby.state.roster.seats()));
            page.add(Widget::Preview { setup, rect: preview.inset(2) });
        }
        None => {
            let pen = Pen::plain(colour::MUTED).centred();
            page.text(text!("party-random-help"), list.middle(), list.y + list.h / 2 - 5, pen);
            page.add(Widget::Headline { text: "?".to_owned(), at: (preview.middle(), preview.y + 25), times: 3 });
        }
    }
}

/// Lists as many stages as fit, with the one that the party begins at among them.
fn stages(
    page: &mut Layout<Choice>,
    list: Rect,
    campaign: &ListedCampaign,
    skipped: usize,
    records: &[Option<StageRecord>],
) {
    let rows = page.or_for_thumbs(4, 1);
    let room = list.centred(list.w - 6, rows * STAGE_ROW);
    let name = |name: &Option<String>| page.say(name.as_deref().map_or(text!("stage-unnamed"), names::map));
    let lines: Vec<String> =
        (1..).zip(&campaign.stage_names).map(|(number, it)| format!("{number} {}", name(it))).collect();
    let widest = Font::Small.widest(&lines);
    // Long names take the icons' room, and failing that the second column's.
    let (columns, indent) = [(2, ICON_WIDTH), (2, 2)]
        .into_iter()
        .find(|&(columns, indent)| rows > 1 && indent + widest + STARS_WIDTH <= room.column(0, columns, 2).w)
        .unwrap_or((1, ICON_WIDTH));
    let shown = (rows * columns) as usize;
    let lines = lines.iter().enumerate().skip(skipped - skipped % shown);
    for (place, (index, line)) in (0..rows * columns).zip(lines) {
        let row = Rect { y: room.y + place % rows * STAGE_ROW, h: STAGE_ROW, ..room.column(place / rows, columns, 2) };
        if index == skipped {
            page.add(Widget::Fill { rect: row, colour: colour::SLATE });
        }
        let record = records.get(index).copied().flatten();
        let (icon, tone) = if record.is_some() { ("trophy", colour::GOLD) } else { ("skull", colour::CREAM) };
        if indent == ICON_WIDTH {
            page.add(Widget::Icon { name: icon, at: (row.x + 1, row.y + 2) });
        }
        page.text(Font::Small.fit(line, row.w - indent - STARS_WIDTH), row.x + indent, row.y + 3, Pen::small(tone));
        page.add(Widget::Stars {
            stars: record.map(|it| it.stars).unwrap_or_default(),
            at: (row.right() - 20, row.y + 3),
        });
    }
}
