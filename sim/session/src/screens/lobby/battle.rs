//! What Battle's lobby has besides its seats: the arena, the wins and a summary of the rules.

use powderkeg_net::lobby::{ArenaChoice, AutoStart, LobbyView, Member, PlanField, Unrated};
use powderkeg_sim::Setup;
use powderkeg_sim::setup::{BattleRules, SeatSetup};
use powderkeg_sim::tuning::Tuning;

use super::choice::Choice;
use super::in_force::InForce;
use super::seats::{self, LIST};
use crate::ui::{ActionValue, ChatPlace, Font, Item, Layout, Pen, Rect, THUMB, Widget, capitalised, colour};

const EVEN_THE_ODDS: &str = "Even the odds";
const PREVIEW: Rect = Rect::new(256, 20, 124, 108);
/// A longer text is cut before it is wrapped, since three lines hold less than this.
const MOST_LETTERS_WRAPPED: usize = 200;

pub(super) fn layout(
    page: &mut Layout<Choice>,
    lobby: &LobbyView,
    arena: &ArenaChoice,
    rules: &BattleRules,
    buttons: Vec<Item<Choice>>,
) {
    let in_force = InForce::new(arena, rules);
    let place = vec![Item::setting("Arena", arena.name(), Choice::Plan(PlanField::Arena))];
    let wins = Item::setting("Wins", rules.rounds, Choice::Plan(PlanField::Rounds));
    let shuffle =
        Item::setting("Shuffle", if arena.is_shuffle() { "On" } else { "Off" }, Choice::Plan(PlanField::Shuffle));
    let open_rules = Item::button("Rules", Choice::OpenRules);
    add_shortcuts(page);
    if page.is_for_thumbs() {
        page.row(Rect { y: 136, h: THUMB, ..LIST }, place);
        let wide = Rect { y: 165, h: THUMB, w: PREVIEW.right() - LIST.x, ..LIST };
        let value = format!("{}: {}", in_force.preset_name(), in_force.goal_name());
        page.place_row([wins, shuffle, open_rules.showing(value)].into_iter().zip(split(wide)));
        page.fitted_row(Rect { y: 194, ..wide }, buttons);
    } else {
        page.row(Rect { y: 143, h: 12, ..LIST }, place);
        let items = [wins, shuffle, open_rules.showing(format!("{} ...", capitalised(rules.preset.slug())))];
        page.place_row(items.into_iter().zip(split(Rect { y: 158, h: 12, ..LIST })));
        summary(page, lobby, &in_force);
        page.fitted_row(Rect { y: 196, h: 12, ..LIST }, buttons);
        page.keys(&[("Own keys", "move"), ("Bomb key", "choose"), ("Esc", "back")], LIST.middle(), 212);
        seats::focused_class_sheet(page, lobby, Rect::new(PREVIEW.x, 174, PREVIEW.w, 46));
    }
    preview(page, lobby, arena);
    show_whether_rated(page, lobby);
    page.chat(ChatPlace::In(Rect::new(258, 26, 120, 100)));
}

pub(super) fn even_the_odds<A: ActionValue>(lobby: &LobbyView, action: A) -> Item<A> {
    Item::setting(EVEN_THE_ODDS, if lobby.state.roster.evens_odds { "On" } else { "Off" }, action)
}

/// Lets a script's `choose` reach the odds, the time and the drops without opening the rules.
fn add_shortcuts(page: &mut Layout<Choice>) {
    page.shortcut(EVEN_THE_ODDS, Choice::Plan(PlanField::EvenOdds));
    page.shortcut("Time", Choice::Plan(PlanField::Time));
    for pickup in Tuning::current().battle_drops() {
        page.shortcut(pickup.entry().name, Choice::Plan(PlanField::Drop(pickup)));
    }
}

/// Places for the wins and the shuffle, and the rest of the row for the rules.
fn split(row: Rect) -> [Rect; 3] {
    [Rect { w: 54, ..row }, Rect { x: row.x + 57, w: 76, ..row }, Rect { x: row.x + 136, w: row.w - 136, ..row }]
}

fn summary(page: &mut Layout<Choice>, lobby: &LobbyView, in_force: &InForce<'_>) {
    page.text(in_force.summary(), LIST.x + 2, 174, Pen::small(colour::CREAM));
    let mut room = LIST.w - 4;
    if lobby.state.roster.evens_odds {
        const ODDS: &str = "Hearts even the odds";
        page.text(ODDS, LIST.right() - 2, 184, Pen::small(colour::PINK).right());
        room -= Font::Small.width(ODDS) + 6;
    }
    page.text(Font::Small.fit(&in_force.changes(), room), LIST.x + 2, 184, Pen::small(colour::SKY));
    if seats::has_tally(lobby) {
        const LEGEND: &str = "wins tonight";
        page.add(Widget::Icon { name: "star", at: (LIST.right() - Font::Small.width(LEGEND) - 13, 173) });
        page.text(LEGEND, LIST.right() - 2, 174, Pen::small(colour::GOLD).right());
    }
}

fn preview(page: &mut Layout<Choice>, lobby: &LobbyView, arena: &ArenaChoice) {
    let (mut seats, starts) = (lobby.state.roster.seats(), lobby.plan.starts());
    let (fits, tone) = match seats.len() > starts {
        true => (format!("Room for only {starts} players"), colour::RED),
        false => (format!("Up to {starts} players"), colour::GREEN),
    };
    page.text(fits, PREVIEW.x + 2, PREVIEW.bottom() + 3, Pen::small(tone));
    let (idea, shown) = match arena {
        ArenaChoice::One(arena) => (arena.source.comment(), starts),
        ArenaChoice::Shuffle(_) => ("A different one of these each round.", 0),
        ArenaChoice::Generated => ("A new, fair arena every round.", seats.len().max(2)),
    };
    for (line, text) in (0..page.or_for_thumbs(3, 2))
        .zip(Font::Small.wrap(&idea.chars().take(MOST_LETTERS_WRAPPED).collect::<String>(), PREVIEW.w - 2))
    {
        page.text(text, PREVIEW.x + 2, PREVIEW.bottom() + 13 + line * 9, Pen::small(colour::MUTED));
    }
    page.card(PREVIEW, colour::SLATE);
    if arena.is_shuffle() {
        return list_shuffled(page, &arena.shuffled_names(seats.len()));
    }
    // The preview fills every start, and puts each player on a team of their own.
    seats.truncate(shown);
    seats.extend((seats.len()..shown).map(SeatSetup::numbered));
    (1..).zip(&mut seats).for_each(|(team, seat)| seat.team = team);
    if let Some(rules) = lobby.plan.rules() {
        page.add(Widget::Preview {
            setup: Box::new(Setup::new(lobby.state.seed, rules, seats)),
            rect: PREVIEW.inset(2),
        });
    }
}

/// In a public room, says across the top of the preview whether the match is rated.
fn show_whether_rated(page: &mut Layout<Choice>, lobby: &LobbyView) {
    let (words, tone) = match lobby.state.unrated {
        Some(Unrated::NotPublic | Unrated::Campaign) => return,
        Some(Unrated::Assist) => ("Not rated: hearts are on", colour::MUTED),
        Some(Unrated::Bots) => ("Not rated: bots play", colour::MUTED),
        Some(Unrated::NoAccount) => ("Not rated: not all signed in", colour::MUTED),
        Some(Unrated::UploadedMap) => ("Not rated: an uploaded map", colour::MUTED),
        None if lobby.state.roster.members.iter().filter_map(Member::person).count() < 2 => {
            ("Not rated: you are alone", colour::MUTED)
        }
        None if matches!(lobby.state.auto_start, Some(AutoStart::WithBotsInSeconds(_))) => {
            ("Rated if all choose Ready", colour::GREEN)
        }
        None => ("Rated", colour::GREEN),
    };
    let strip = Rect { h: 12, ..PREVIEW.inset(1) };
    page.add(Widget::Fill { rect: strip, colour: colour::INK });
    page.text(words, strip.middle(), strip.y + 2, Pen::small(tone).centred());
}

/// Lists the shuffle's arenas in two columns, in place of the preview.
fn list_shuffled(page: &mut Layout<Choice>, names: &[&str]) {
    const ROWS: i32 = 9;
    let room = PREVIEW.inset(5);
    page.text(format!("{} arenas", names.len()), room.middle(), room.y, Pen::plain(colour::GOLD).centred());
    for (index, &name) in (0..2 * ROWS).zip(names) {
        let (column, is_cut) = (room.column(index % 2, 2, 2), index == 2 * ROWS - 1 && names.len() as i32 > 2 * ROWS);
        let text = Font::Small.fit(if is_cut { "and more" } else { name }, column.w);
        page.text(text, column.x, room.y + 14 + index / 2 * 9, Pen::small(colour::CREAM));
    }
}
