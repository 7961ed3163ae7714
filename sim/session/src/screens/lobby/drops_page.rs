//! Which pickups blocks drop, on a page of its own for thumbs.

use powderkeg_net::lobby::{LobbyOp, Plan, PlanField};
use powderkeg_sim::content::Pickup;
use powderkeg_sim::tuning::Tuning;

use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout, Pen, Rect, THUMB, Topic, Widget, colour};

const PER_ROW: usize = 4;
const FIRST_ROW: Rect = Rect::new(8, 24, 368, 46);

#[derive(Debug)]
pub(super) struct DropsPage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Switch(Pickup),
    Done,
}

impl Screen for DropsPage {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "drops"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        page.heading("DROPS", "What blocks may leave behind");
        page.focus_first(Choice::Done);
        let Plan::Battle { rules, .. } = context.lobby(LobbyMode::Battle).plan else { return };
        let drops: Vec<Pickup> = Tuning::current().battle_drops().collect();
        for (row, drops) in (0..).zip(drops.chunks(PER_ROW)) {
            let line = Rect { y: FIRST_ROW.y + row * (FIRST_ROW.h + 4), ..FIRST_ROW };
            let places = (0..).zip(drops).map(|(column, &pickup)| (pickup, line.column(column, PER_ROW as i32, 4)));
            page.place_row(
                places.clone().map(|(it, rect)| (Item::button(it.entry().name, Choice::Switch(it)).blank(), rect)),
            );
            for (pickup, rect) in places {
                let is_off = rules.banned.contains(&pickup);
                let (state, tone) = if is_off { ("off", colour::RED) } else { ("on", colour::GREEN) };
                page.add(Widget::Sprite { of: Topic::Pickup(pickup), rect: Rect { h: 24, ..rect }, faded: is_off });
                page.text(pickup.entry().name, rect.middle(), rect.y + 24, Pen::small(colour::WHITE).centred());
                page.text(state, rect.middle(), rect.y + 34, Pen::small(tone).centred());
            }
        }
        page.row(Rect::new(132, 192, 120, THUMB), vec![Item::button("Done", Choice::Done)]);
    }

    fn act(&mut self, choice: Choice, _: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Switch(it) => Effect::ChangeLobby(LobbyMode::Battle, LobbyOp::ChangePlan(PlanField::Drop(it), 1)),
            Choice::Done => Effect::Back,
        }]
    }
}
