//! What Campaign's lobby has besides its seats: where the party goes, and how far the player has got there.

use powderkeg_net::lobby::{ListedCampaign, LobbyView, PlanField};
use powderkeg_sim::Setup;

use super::choice::Choice;
use super::seats::{self, LIST};
use crate::profile::Profile;
use crate::ui::{ChatPlace, Font, Item, Layout, Pen, Rect, Widget, colour};

const STAGES: Rect = Rect::new(6, 86, 244, 86);
const PREVIEW: Rect = Rect::new(256, 86, 124, 108);
const STAGES_SHOWN: usize = 6;

pub(super) fn layout(
    page: &mut Layout<Choice>,
    lobby: &LobbyView,
    campaign: Option<&ListedCampaign>,
    profile: &Profile,
    buttons: Vec<Item<Choice>>,
) {
    seats::list(page, lobby, false);
    seats::class_sheet(page, lobby, Rect::new(PREVIEW.x, 22, PREVIEW.w, 46));
    let name = campaign.map_or("Random", |campaign| &campaign.source.name);
    page.row(Rect { y: 178, h: 13, ..LIST }, vec![Item::setting("Campaign", name, Choice::Plan(PlanField::Campaign))]);
    page.row(Rect { y: 196, h: 13, w: 372, ..LIST }, buttons);
    page.keys(&[("Own keys", "move"), ("Bomb key", "choose"), ("Esc", "back")], 192, 212);
    page.card(STAGES, colour::SLATE);
    page.card(PREVIEW, colour::SLATE);
    page.chat(ChatPlace::In(Rect::new(258, 92, 120, 100)));
    match campaign.zip(lobby.plan.rules()) {
        Some((campaign, rules)) => {
            stages(page, campaign, profile.campaigns.get(name).map_or(0, |progress| progress.cleared));
            let setup = Box::new(Setup::new(lobby.state.seed, rules, lobby.state.roster.seats()));
            page.add(Widget::Preview { setup, rect: PREVIEW.inset(2) });
        }
        None => {
            page.text("Fate picks the road.", STAGES.middle(), STAGES.y + 38, Pen::plain(colour::MUTED).centred());
            page.add(Widget::Headline { text: "?".to_owned(), at: (PREVIEW.middle(), PREVIEW.y + 30), times: 3 });
        }
    }
}

fn stages(page: &mut Layout<Choice>, campaign: &ListedCampaign, cleared: u32) {
    for (index, name) in campaign.stage_names.iter().enumerate().take(STAGES_SHOWN) {
        let (y, is_cleared) = (STAGES.y + 6 + index as i32 * 13, (index as u32) < cleared);
        let line = match campaign.stage_names.len() - index {
            more @ 2.. if index == STAGES_SHOWN - 1 => format!("and {more} more"),
            _ => format!("{}  {}", index + 1, name.as_deref().unwrap_or("Unnamed")),
        };
        let (icon, tone) = if is_cleared { ("trophy", colour::GOLD) } else { ("skull", colour::CREAM) };
        page.add(Widget::Icon { name: icon, at: (STAGES.x + 7, y) });
        page.text(Font::Plain.fit(&line, STAGES.w - 30), STAGES.x + 21, y, Pen::plain(tone));
    }
}
