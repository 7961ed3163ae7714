//! A Battle's rules, on a page behind its lobby. The leader changes them, and everyone can read them.

use powderkeg_net::lobby::{LobbyOp, Plan, PlanField};
use powderkeg_sim::setup::Switch;
use powderkeg_words::{Phrase, Text, text};

use super::drops_page::DropsPage;
use super::in_force::{InForce, preset_help, switch_help, switch_name};
use crate::lobbies::LobbyMode;
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{ChatPlace, EDGE_ARROW, Font, GAP, Item, Layout, Pen, Rect, Widget, colour, thumb_row};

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
    name: Phrase,
    value: Text,
    tone: u32,
    /// Where the value comes from, if that is worth showing.
    note: Option<Phrase>,
    help: Text,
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
            (false, _) => text!("rules-not-yours"),
            _ if in_force.is_cup() => text!("rules-of-cup"),
            _ if let Some(twist) = in_force.twist() => text!("rules-with-twist", twist = twist.name()),
            (true, true) => text!("rules-of-shuffle"),
            (true, false) => text!("rules-of-arena", arena = arena.name()),
        };
        page.heading(text!("rules-title"), hint);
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
            0 => Item::button(text!("rules-drops"), Choice::Drops),
            count => Item::button(text!("rules-drops"), Choice::Drops).showing(text!("rules-drops-off", count = count)),
        };
        let odds = super::battle::even_the_odds(&lobby, Choice::Change(PlanField::EvenOdds));
        let buttons = page.or_for_thumbs(Rect { y: 192, h: 14, ..FIRST_ROW }, thumb_row(5));
        // The lobby's summary tells a guest whether the odds are evened, and the twist.
        let twist = in_force.twist().map_or(text!("rules-no-twist"), |twist| twist.tag());
        let twist = Item::setting(text!("rules-twist"), twist, Choice::Change(PlanField::Twist));
        let items = [
            leads.then_some((odds, 5)),
            (leads && !in_force.is_cup()).then_some((twist, 5)),
            Some((drops, 3)),
            Some((Item::button(text!("done"), Choice::Done), 2)),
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
    let (name, value) = (page.say(rule.name), page.say(&rule.value));
    let note = rule.note.map(|note| page.say(note));
    let taken =
        Font::Plain.width(&name) + Font::Plain.width(&value) + note.as_ref().map_or(0, |it| Font::Small.width(it) + 5);
    let (pen, y): (fn(u32) -> Pen, i32) =
        if taken < rect.w - 8 { (Pen::plain, rect.y + 2) } else { (Pen::small, rect.y + 3) };
    page.text(name, rect.x + 4, y, pen(colour::WHITE));
    page.text(&value, rect.right() - 4, y, pen(tone).right());
    if let Some(note) = note {
        page.text(note, rect.right() - 9 - pen(tone).font.width(&value), rect.y + 3, Pen::small(note_tone).right());
    }
    let lines = Font::Small.wrap_in(2, &page.say(&rule.help), rect.w - 8);
    page.lines(&lines, (rect.x + 4, rect.y + 13), 8, Pen::small(colour::CREAM));
}

fn preset(in_force: &InForce<'_>) -> Rule {
    let (value, help) = (in_force.preset_name(), preset_help(in_force.rules.preset).into());
    Rule { field: PlanField::Preset, name: Phrase("rules-preset"), value, tone: colour::GOLD, note: None, help }
}

fn goal(in_force: &InForce<'_>) -> Rule {
    if in_force.is_cup() {
        let (value, help) = (text!("rules-goal-of-cup"), text!("rules-goal-of-cup-help"));
        return Rule {
            field: PlanField::Goal,
            name: Phrase("rules-goal"),
            value,
            tone: colour::MUTED,
            note: None,
            help,
        };
    }
    Rule {
        field: PlanField::Goal,
        name: Phrase("rules-goal"),
        value: in_force.goal().map_or(text!("rules-goal-of-each"), |goal| goal.name().into()),
        tone: colour::GOLD,
        note: in_force.is_goal_the_arenas().then_some(Phrase("rules-note-arena")),
        help: in_force.goal().map_or(text!("rules-goal-of-each-help"), |goal| goal.help().into()),
    }
}

fn time(in_force: &InForce<'_>) -> Rule {
    let seconds = in_force.seconds();
    Rule {
        field: PlanField::Time,
        name: Phrase("rules-time"),
        value: match seconds {
            Some(seconds) => text!("rules-seconds", seconds = seconds),
            None if in_force.is_cup() => text!("rules-time-of-round"),
            None => text!("rules-time-of-arena"),
        },
        tone: colour::GOLD,
        note: (in_force.rules.seconds.is_none() && seconds.is_some()).then_some(Phrase("rules-note-usual")),
        help: if in_force.is_for_points() { text!("rules-time-points-help") } else { text!("rules-time-walls-help") },
    }
}

fn switch(switch: Switch, in_force: &InForce<'_>) -> Rule {
    let why_unused = in_force.why_unused(switch);
    let (value, tone) =
        if in_force.is_on(switch) { (text!("on"), colour::GREEN) } else { (text!("off"), colour::MUTED) };
    Rule {
        field: PlanField::Switch(switch),
        name: switch_name(switch),
        value,
        tone: if why_unused.is_some() { colour::MUTED } else { tone },
        note: match (in_force.is_chosen(switch), in_force.differs_from_preset(switch)) {
            _ if why_unused.is_some() => Some(Phrase("rules-note-unused")),
            (true, true) => Some(Phrase("rules-note-changed")),
            (true, false) => Some(Phrase("rules-note-chosen")),
            (false, true) => Some(Phrase("rules-note-arena")),
            (false, false) => None,
        },
        help: why_unused.unwrap_or(switch_help(switch)).into(),
    }
}
