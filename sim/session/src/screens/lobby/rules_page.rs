//! A Battle's rules, on a page behind its lobby. The leader changes them, and everyone can read them.

use powderkeg_net::lobby::{LobbyOp, Plan, PlanField};
use powderkeg_sim::setup::Switch;

use super::drops_page::DropsPage;
use super::in_force::{InForce, preset_help, switch_help, switch_name};
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{ChatPlace, EDGE_ARROW, Font, GAP, Item, Layout, Pen, Rect, Widget, capitalised, colour, thumb_row};

const FIRST_ROW: Rect = Rect::new(6, 20, 372, 31);

#[derive(Debug)]
pub(super) struct RulesPage;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Choice {
    Change(PlanField),
    Drops,
    Done,
}

struct Rule {
    field: PlanField,
    name: &'static str,
    value: String,
    tone: u32,
    /// Where the value comes from, or empty if that is not worth showing.
    note: &'static str,
    help: powderkeg_words::Text,
}

impl Screen for RulesPage {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "rules"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let lobby = context.lobby(LobbyMode::Battle);
        let Plan::Battle { arena, rules } = &lobby.plan else { return };
        let (in_force, leads) = (InForce::new(arena, rules), lobby.leads());
        let hint = match (leads, arena.is_shuffle()) {
            (false, _) => "Only whoever starts the match can change them".to_owned(),
            _ if in_force.is_cup() => "The cup gives each round its goal and its twist".to_owned(),
            _ if let Some(twist) = in_force.twist() => format!("Twist: {}", twist.name),
            (true, true) => "A shuffled arena may bring rules of its own".to_owned(),
            (true, false) => format!("Arena: {}", arena.name()),
        };
        page.heading("RULES", &hint);
        page.chat(ChatPlace::Hidden);
        let switches = Switch::ALL.map(|it| switch(it, &in_force));
        let all: Vec<Rule> =
            [preset(&in_force), goal(&in_force), time(&in_force)].into_iter().chain(switches).collect();
        for (row, pair) in (0..).zip(all.chunks(2)) {
            let line =
                page.or_for_thumbs(Rect { y: FIRST_ROW.y + row * (FIRST_ROW.h + GAP), ..FIRST_ROW }, thumb_row(row));
            let places = (0..).zip(pair).map(|(column, rule)| (rule, line.column(column, 2, GAP)));
            let item = |rule: &Rule| Item::setting(rule.name, &rule.value, Choice::Change(rule.field)).blank();
            page.place_row(places.clone().filter(|_| leads).map(|(rule, rect)| (item(rule), rect)));
            for (rule, rect) in places {
                if !leads {
                    page.add(Widget::Fill { rect, colour: colour::PANEL });
                }
                let margin = if leads { page.or_for_thumbs(0, EDGE_ARROW - 2) } else { 0 };
                describe(page, rule, Rect { x: rect.x + margin, w: rect.w - 2 * margin, ..rect });
            }
        }
        let drops = match in_force.drops_off() {
            0 => Item::button("Drops", Choice::Drops),
            count => Item::button("Drops", Choice::Drops).showing(format!("{count} off")),
        };
        let odds = super::battle::even_the_odds(&lobby, Choice::Change(PlanField::EvenOdds));
        let buttons = page.or_for_thumbs(Rect { y: 192, h: 14, ..FIRST_ROW }, thumb_row(5));
        // The lobby's summary tells a guest whether the odds are evened, and the twist.
        let twist = in_force.twist().map_or("None".to_owned(), |twist| capitalised(&twist.slug.replace('-', " ")));
        let twist = Item::setting("Twist", twist, Choice::Change(PlanField::Twist));
        let items = [
            leads.then_some((odds, 5)),
            (leads && !in_force.is_cup()).then_some((twist, 5)),
            Some((drops, 3)),
            Some((Item::button("Done", Choice::Done), 2)),
        ];
        let (shares, mut taken) = (items.iter().flatten().map(|(_, share)| share).sum(), 0);
        page.place_row(items.into_iter().flatten().map(|(item, share)| {
            let (first, last) = (buttons.column(taken, shares, GAP), buttons.column(taken + share - 1, shares, GAP));
            taken += share;
            (item, Rect { w: last.right() - first.x, ..first })
        }));
        page.menu_keys();
    }

    fn is_still(&self) -> bool {
        true
    }

    fn press(&mut self, choice: Choice, press: Press, _: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Change(field) => Effect::ChangeLobby(LobbyMode::Battle, LobbyOp::ChangePlan(field, press.step)),
            Choice::Drops => Effect::open(DropsPage),
            Choice::Done => Effect::Back,
        }]
    }
}

fn describe(page: &mut Layout<Choice>, rule: &Rule, rect: Rect) {
    // Coloured text is unreadable on the highlight under the cursor.
    let is_lit = page.focused().first() == Some(&Choice::Change(rule.field));
    let (tone, note_tone) = if is_lit { (colour::WHITE, colour::CREAM) } else { (rule.tone, colour::SKY) };
    page.text(rule.name, rect.x + 4, rect.y + 2, Pen::plain(colour::WHITE));
    page.text(&rule.value, rect.right() - 4, rect.y + 2, Pen::plain(tone).right());
    if !rule.note.is_empty() {
        let x = rect.right() - 9 - Font::Plain.width(&rule.value);
        page.text(rule.note, x, rect.y + 3, Pen::small(note_tone).right());
    }
    for (line, text) in (0..2).zip(Font::Small.wrap(&page.say(&rule.help), rect.w - 8)) {
        page.text(text, rect.x + 4, rect.y + 13 + line * 8, Pen::small(colour::CREAM));
    }
}

fn preset(in_force: &InForce<'_>) -> Rule {
    let (value, help) = (in_force.preset_name(), preset_help(in_force.rules.preset));
    Rule { field: PlanField::Preset, name: "Preset", value, tone: colour::GOLD, note: "", help: help.into() }
}

fn goal(in_force: &InForce<'_>) -> Rule {
    if in_force.is_cup() {
        let (value, help) = ("The cup's".to_owned(), "Each round of a cup has a goal of its own.");
        return Rule { field: PlanField::Goal, name: "Goal", value, tone: colour::MUTED, note: "", help: help.into() };
    }
    Rule {
        field: PlanField::Goal,
        name: "Goal",
        value: in_force.goal().map_or("Each arena's".to_owned(), |goal| goal.name().to_string()),
        tone: colour::GOLD,
        note: if in_force.is_goal_the_arenas() { "the arena's" } else { "" },
        help: in_force
            .goal()
            .map_or("Be the last team in, unless the round's arena has a goal of its own.".into(), |goal| {
                goal.help().into()
            }),
    }
}

fn time(in_force: &InForce<'_>) -> Rule {
    let seconds = in_force.seconds();
    Rule {
        field: PlanField::Time,
        name: "Time",
        value: seconds.map_or(if in_force.is_cup() { "Each round's" } else { "Each arena's" }.to_owned(), |seconds| {
            format!("{seconds} s")
        }),
        tone: colour::GOLD,
        note: if in_force.rules.seconds.is_none() && seconds.is_some() { "as usual" } else { "" },
        help: if in_force.is_for_points() { "Until the most points win." } else { "Until the walls close in." }.into(),
    }
}

fn switch(switch: Switch, in_force: &InForce<'_>) -> Rule {
    let why_unused = in_force.why_unused(switch);
    let (value, tone) = if in_force.is_on(switch) { ("On", colour::GREEN) } else { ("Off", colour::MUTED) };
    Rule {
        field: PlanField::Switch(switch),
        name: switch_name(switch),
        value: value.to_owned(),
        tone: if why_unused.is_some() { colour::MUTED } else { tone },
        note: match (in_force.is_chosen(switch), in_force.differs_from_preset(switch)) {
            _ if why_unused.is_some() => "unused",
            (true, true) => "changed",
            (true, false) => "chosen",
            (false, true) => "the arena's",
            (false, false) => "",
        },
        help: why_unused.unwrap_or(switch_help(switch)).into(),
    }
}
