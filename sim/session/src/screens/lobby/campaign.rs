//! What Campaign's lobby has besides its seats: where the party goes, and how far the player has got there.

use powderkeg_net::lobby::{ListedCampaign, LobbyView, PlanField};
use powderkeg_sim::Setup;

use super::choice::Choice;
use super::seats::{self, LIST};
use crate::profile::account::Account;
use crate::profile::{Profile, Progress};
use crate::screen::Context;
use crate::ui::{ChatPlace, Font, Item, Layout, Pen, Rect, THUMB, Widget, colour};

const STAGES: Rect = Rect::new(6, 84, 244, 75);
const PREVIEW: Rect = Rect::new(256, 84, 124, 108);
const STAGES_FOR_THUMBS: Rect = Rect::new(6, 80, 244, 52);
const STAGE_ROW: i32 = 13;

/// `chosen` is the campaign, and how many of its stages are skipped.
pub(super) fn layout(
    page: &mut Layout<Choice>,
    lobby: &LobbyView,
    chosen: Option<(&ListedCampaign, usize)>,
    context: &Context<'_>,
    buttons: Vec<Item<Choice>>,
) {
    seats::focused_class_sheet(page, lobby, Rect::new(PREVIEW.x, 22, PREVIEW.w, 46));
    let name = chosen.map_or("Random", |(campaign, _)| &campaign.source.name);
    let cleared = chosen.map_or_else(Vec::new, |(campaign, _)| cleared_stages(lobby, context, campaign));
    let reached = cleared.iter().rposition(|&is_cleared| is_cleared).map_or(0, |index| index + 1);
    let mut items = vec![Item::setting("Campaign", name, Choice::Plan(PlanField::Campaign))];
    if let Some((_, skipped)) = chosen.filter(|&(_, skipped)| reached > 0 || skipped > 0) {
        let field = PlanField::Stage { reached: reached.try_into().unwrap_or(u8::MAX) };
        items.push(Item::setting("Begin at stage", skipped.saturating_add(1), Choice::Plan(field)));
    }
    let (list, first_y, last_y, h) = page.or_for_thumbs((STAGES, 163, 196, 13), (STAGES_FOR_THUMBS, 136, 194, THUMB));
    page.column(Rect { y: first_y, h, ..LIST }, items);
    page.fitted_row(Rect { y: last_y, h, w: 372, ..LIST }, buttons);
    page.keys(&[("Own keys", "move"), ("Bomb key", "choose"), ("Esc", "back")], 192, 212);
    page.card(list, colour::SLATE);
    page.card(PREVIEW, colour::SLATE);
    page.chat(ChatPlace::In(Rect::new(258, 90, 120, 100)));
    match chosen.zip(lobby.plan.rules()) {
        Some(((campaign, skipped), rules)) => {
            stages(page, list, campaign, skipped, &cleared);
            let setup = Box::new(Setup::new(lobby.state.seed, rules, lobby.state.roster.seats()));
            page.add(Widget::Preview { setup, rect: PREVIEW.inset(2) });
        }
        None => {
            page.text(
                "Fate picks the road.",
                list.middle(),
                list.y + list.h / 2 - 5,
                Pen::plain(colour::MUTED).centred(),
            );
            page.add(Widget::Headline { text: "?".to_owned(), at: (PREVIEW.middle(), PREVIEW.y + 30), times: 3 });
        }
    }
}

/// For each stage, whether anyone who plays at this machine has cleared it.
fn cleared_stages(lobby: &LobbyView, context: &Context<'_>, campaign: &ListedCampaign) -> Vec<bool> {
    let players: Vec<Profile> = if lobby.state.signed_in.contains(&lobby.me) {
        context.account().map(Account::profile).into_iter().collect()
    } else {
        let seated = context.data.people_in(lobby).into_iter().map(|(_, profile)| profile);
        seated.chain([context.data.profiles.chosen()]).collect()
    };
    let ids = campaign.source.ids();
    let progress: Vec<&Progress> = players.iter().filter_map(|player| player.campaigns.get(&ids.campaign)).collect();
    (0..ids.stages.len()).map(|index| progress.iter().any(|it| it.has_cleared(&ids, index))).collect()
}

/// The list scrolls to keep the first stage in view.
fn stages(page: &mut Layout<Choice>, list: Rect, campaign: &ListedCampaign, skipped: usize, cleared: &[bool]) {
    let (count, shown) = (campaign.stage_names.len(), ((list.h - 10) / STAGE_ROW) as usize);
    let top = skipped.saturating_sub(1).min(count.saturating_sub(shown));
    for (row, (index, name)) in (0..shown).zip(campaign.stage_names.iter().enumerate().skip(top)) {
        let (y, is_cleared) = (list.y + 7 + row as i32 * STAGE_ROW, cleared.get(index) == Some(&true));
        let line = match count - index {
            more @ 2.. if row == shown - 1 => format!("and {more} more"),
            _ => format!("{}  {}", index + 1, name.as_deref().unwrap_or("Unnamed")),
        };
        if index == skipped {
            page.add(Widget::Fill { rect: Rect::new(list.x + 3, y - 2, list.w - 6, STAGE_ROW), colour: colour::SLATE });
        }
        let (icon, tone) = if is_cleared { ("trophy", colour::GOLD) } else { ("skull", colour::CREAM) };
        page.add(Widget::Icon { name: icon, at: (list.x + 7, y) });
        page.text(Font::Plain.fit(&line, list.w - 30), list.x + 21, y, Pen::plain(tone));
    }
}
