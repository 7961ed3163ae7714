//! What Battle's lobby has besides its seats: the arena and the rules.

use powderkeg_net::lobby::{Arena, LobbyView, PlanField};
use powderkeg_sim::Setup;
use powderkeg_sim::setup::{BattleRules, SeatSetup};
use powderkeg_sim::tuning::Tuning;

use super::choice::Choice;
use super::seats::{self, LIST};
use crate::ui::{ChatPlace, Font, Item, Layout, Pen, Rect, THUMB, Topic, Widget, colour};

const PREVIEW: Rect = Rect::new(256, 20, 124, 108);
/// More than its three lines hold.
const LONGEST_IDEA: usize = 200;

pub(super) fn layout(
    page: &mut Layout<Choice>,
    lobby: &LobbyView,
    arena: Option<&Arena>,
    rules: &BattleRules,
    buttons: Vec<Item<Choice>>,
) {
    let time = rules.seconds.map_or("As the map".to_owned(), |seconds| format!("{seconds} s"));
    let place =
        vec![Item::setting("Arena", arena.map_or("Generated", |arena| &arena.name), Choice::Plan(PlanField::Arena))];
    let mut length = vec![
        Item::setting("Wins", rules.rounds, Choice::Plan(PlanField::Rounds)),
        Item::setting("Time", time, Choice::Plan(PlanField::Time)),
    ];
    if page.is_for_thumbs() {
        length.push(Item::button("Drops", Choice::OpenDrops));
        page.row(Rect { y: 136, h: THUMB, ..LIST }, place);
        let wide = Rect { y: 165, h: THUMB, w: PREVIEW.right() - LIST.x, ..LIST };
        page.row(wide, length);
        page.fitted_row(Rect { y: 194, ..wide }, buttons);
    } else {
        page.rows(Rect { y: 143, h: 12, ..LIST }, [place, length]);
        drops(page, rules);
        page.fitted_row(Rect { y: 196, h: 12, ..LIST }, buttons);
        page.keys(&[("Own keys", "move"), ("Bomb key", "choose"), ("Esc", "back")], LIST.middle(), 212);
        seats::focused_class_sheet(page, lobby, Rect::new(PREVIEW.x, 174, PREVIEW.w, 46));
    }
    preview(page, lobby, arena);
    page.chat(ChatPlace::In(Rect::new(258, 26, 120, 100)));
}

fn drops(page: &mut Layout<Choice>, rules: &BattleRules) {
    page.text("Drops", LIST.x + 2, 178, Pen::plain(colour::CREAM));
    let tuning = Tuning::current();
    let place = |column: i32| Rect::new(LIST.x + 37 + column * 21, 174, 18, 18);
    let drops = || (0..).map(place).zip(tuning.battle_drops()).map(|(rect, it)| (rect, it, rules.banned.contains(&it)));
    page.place_row(drops().map(|(rect, pickup, is_off)| {
        let value = if is_off { "off" } else { "on" };
        (Item::setting(pickup.entry().name, value, Choice::Plan(PlanField::Drop(pickup))).blank(), rect)
    }));
    for (rect, pickup, is_off) in drops() {
        page.add(Widget::Sprite { of: Topic::Pickup(pickup), rect, faded: is_off });
        if is_off {
            page.text("off", rect.middle(), rect.y + 5, Pen::small(colour::RED).centred());
        }
    }
}

fn preview(page: &mut Layout<Choice>, lobby: &LobbyView, arena: Option<&Arena>) {
    let (mut seats, starts) = (lobby.state.roster.seats(), lobby.plan.starts());
    let (fits, tone) = match seats.len() > starts {
        true => (format!("Room for only {starts} players"), colour::RED),
        false => (format!("Up to {starts} players"), colour::GREEN),
    };
    page.text(fits, PREVIEW.x + 2, PREVIEW.bottom() + 3, Pen::small(tone));
    let (idea, shown) = match arena {
        Some(arena) => (arena.source.comment(), starts),
        None => ("A new symmetric arena every round.", seats.len().max(2)),
    };
    for (line, text) in (0..page.or_for_thumbs(3, 2))
        .zip(Font::Small.wrap(&idea.chars().take(LONGEST_IDEA).collect::<String>(), PREVIEW.w - 2))
    {
        page.text(text, PREVIEW.x + 2, PREVIEW.bottom() + 13 + line * 9, Pen::small(colour::MUTED));
    }
    // Every start is taken, by someone who is on nobody's team.
    seats.truncate(shown);
    seats.extend((seats.len()..shown).map(SeatSetup::numbered));
    (1..).zip(&mut seats).for_each(|(team, seat)| seat.team = team);
    page.card(PREVIEW, colour::SLATE);
    if let Some(rules) = lobby.plan.rules() {
        page.add(Widget::Preview {
            setup: Box::new(Setup::new(lobby.state.seed, rules, seats)),
            rect: PREVIEW.inset(2),
        });
    }
}
