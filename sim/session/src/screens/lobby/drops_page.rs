//! Which pickups blocks drop, on a page behind the rules.

use powderkeg_net::lobby::{LobbyOp, Plan, PlanField};
use powderkeg_sim::content::Pickup;
use powderkeg_sim::tuning::Tuning;
use powderkeg_words::{Phrase, text};

use super::in_force::InForce;
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{ChatPlace, Font, Item, Layout, Pen, Rect, THUMB, Topic, WHOLE_PAGE, Widget, colour, thumb_row};

const PER_ROW: usize = 5;
const FIRST_ROW: Rect = Rect::new(8, 22, 368, 46);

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
        let lobby = context.lobby(LobbyMode::Battle);
        let Plan::Battle { arena, rules } = &lobby.plan else { return };
        let in_force = InForce::new(arena, rules);
        page.heading(text!("drops-title"), text!("drops-hint"));
        page.chat(ChatPlace::Hidden);
        page.focus_first(Choice::Done);
        let drops: Vec<Pickup> = Tuning::current().battle_drops().collect();
        for (row, drops) in (0..).zip(drops.chunks(PER_ROW)) {
            let line = Rect { y: FIRST_ROW.y + row * (FIRST_ROW.h + 4), ..page.widened(FIRST_ROW) };
            let places = (0..).zip(drops).map(|(column, &it)| (it, line.column(column, PER_ROW as i32, 4)));
            let item =
                |it: Pickup| Item::button(it.entry().name, Choice::Switch(it)).showing(state(it, &in_force).0).blank();
            page.place_row(places.clone().map(|(it, rect)| (item(it), rect)));
            for (pickup, rect) in places {
                let (state, tone) = state(pickup, &in_force);
                let is_lit = page.focused().first() == Some(&Choice::Switch(pickup));
                let tone = if is_lit { colour::WHITE } else { tone };
                let faded = !in_force.can_drop(pickup) || rules.banned.contains(&pickup);
                page.add(Widget::Sprite { of: Topic::Pickup(pickup), rect: Rect { h: 24, ..rect }, faded });
                page.text(pickup.entry().name, rect.middle(), rect.y + 24, Pen::small(colour::WHITE).centred());
                page.text(state, rect.middle(), rect.y + 34, Pen::small(tone).centred());
            }
        }
        if let Some(&Choice::Switch(pickup)) = page.focused().first() {
            let help = if in_force.can_drop(pickup) { pickup.entry().help.into() } else { text!("drops-needs-party") };
            let lines = Font::Small.wrap_in(2, &page.say(help), FIRST_ROW.w);
            let top = if lines.len() > 1 { 170 } else { 176 };
            page.lines(&lines, (WHOLE_PAGE.middle(), top), 9, Pen::small(colour::CREAM).centred());
        }
        let done = page.or_for_thumbs(Rect::new(132, 192, 120, 14), thumb_row(5).centred(120, THUMB));
        page.row(done, vec![Item::button(text!("done"), Choice::Done)]);
        page.menu_keys();
    }

    fn press(&mut self, choice: Choice, _: Press, context: &Context<'_>) -> Vec<Effect> {
        let lobby = context.lobby(LobbyMode::Battle);
        let (Choice::Switch(pickup), Plan::Battle { arena, rules }) = (choice, &lobby.plan) else {
            return vec![Effect::Back];
        };
        if !lobby.leads() {
            vec![Effect::Notify(text!("drops-not-yours"))]
        } else if InForce::new(arena, rules).can_drop(pickup) {
            vec![Effect::ChangeLobby(LobbyMode::Battle, LobbyOp::ChangePlan(PlanField::Drop(pickup), 1))]
        } else {
            Vec::new()
        }
    }
}

fn state(pickup: Pickup, in_force: &InForce<'_>) -> (Phrase, u32) {
    match (in_force.can_drop(pickup), in_force.rules.banned.contains(&pickup)) {
        (false, _) => (Phrase("drops-party-only"), colour::MUTED),
        (true, true) => (Phrase("drops-off"), colour::RED),
        (true, false) => (Phrase("drops-on"), colour::GREEN),
    }
}
