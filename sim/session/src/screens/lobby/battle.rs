//! What Battle's lobby has besides its seats: the arena or the cup, the wins and a summary of the rules.

use powderkeg_net::lobby::{ArenaChoice, AutoStart, LobbyView, Member, PlanField, Unrated};
use powderkeg_sim::content::Goal;
use powderkeg_sim::setup::{BattleRules, Rules, SeatSetup};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Match, Setup};
use powderkeg_words::{Phrase, Text, text};

use super::choice::Choice;
use super::class_sheet::focused_class_sheet;
use super::cup;
use super::in_force::InForce;
use super::seats::{self, LIST};
use crate::ui::{ActionValue, ChatPlace, Font, GAP, Item, Layout, Pen, Rect, Widget, colour, on_or_off, thumb_row};

const EVEN_THE_ODDS: Phrase = Phrase("battle-even-odds");
const PREVIEW: Rect = Rect::new(256, 20, 124, 108);
const LEAST_CUPS_WIDTH: i32 = 40;
/// A longer text is cut before it is wrapped, since three lines hold less than this.
const MOST_LETTERS_WRAPPED: usize = 200;

pub(super) fn layout(
    page: &mut Layout<Choice>,
    lobby: &LobbyView,
    arena: &ArenaChoice,
    rules: &BattleRules,
    mut buttons: Vec<Item<Choice>>,
) {
    let in_force = InForce::new(arena, rules);
    let switch_cup = |label: Phrase| Item::button(label, Choice::Plan(PlanField::CupOrNot)).irreversible();
    let offers_cup = lobby.leads() && arena.cup().is_none();
    let start_cup = offers_cup.then(|| Item::button(Phrase("battle-start-cup"), Choice::StartCup));
    let is_for_thumbs = page.is_for_thumbs();
    let [mut place_row, rules_row, buttons_row] = page.or_for_thumbs(
        [141, 155, 186].map(|y| Rect { y, h: 12, ..LIST }),
        [seats::list_row_for_thumbs(3), seats::list_row_for_thumbs(4), thumb_row(5)],
    );
    let open_rules = Item::button(Phrase("battle-rules"), Choice::OpenRules).showing(match is_for_thumbs {
        true if arena.cup().is_some() => in_force.preset_name(),
        true => text!("battle-preset-goal", preset = in_force.preset_name(), goal = in_force.goal_name()),
        false => text!("battle-preset-more", preset = rules.preset.name()),
    });
    let [wins_place, shuffle_place, rules_place] = split(rules_row, page.or_for_thumbs(54, 70));
    if let Some(cup) = arena.cup() {
        page.row(place_row, vec![Item::setting(Phrase("battle-cup"), cup.name(), Choice::Plan(PlanField::Cup))]);
        let both = Rect { w: shuffle_place.right() - wins_place.x, ..wins_place };
        page.place_row([(switch_cup(Phrase("battle-no-cup")), both), (open_rules, rules_place)]);
    } else {
        let cups = (offers_cup && is_for_thumbs).then(|| {
            let width = LEAST_CUPS_WIDTH.max(Font::Plain.width(&page.say(Phrase("battle-cups"))) + 8);
            place_row.w -= width + GAP;
            (switch_cup(Phrase("battle-cups")), Rect { x: place_row.right() + GAP, w: width, ..place_row })
        });
        page.row(place_row, vec![Item::setting(Phrase("battle-arena"), arena.name(), Choice::Plan(PlanField::Arena))]);
        page.place_row(cups);
        let wins = Item::setting(Phrase("battle-wins"), rules.rounds, Choice::Plan(PlanField::Rounds));
        let shuffle =
            Item::setting(Phrase("battle-shuffle"), on_or_off(arena.is_shuffle()), Choice::Plan(PlanField::Shuffle));
        page.place_row([(wins, wins_place), (shuffle, shuffle_place), (open_rules, rules_place)]);
    }
    add_shortcuts(page);
    if is_for_thumbs {
        let after_start = buttons.iter().position(|button| button.label == text!("start")).map_or(0, |index| index + 1);
        buttons.splice(after_start..after_start, start_cup);
        page.fitted_row(buttons_row, buttons);
    } else {
        summary(page, lobby, &in_force);
        page.fitted_row(buttons_row, buttons);
        let for_cups = start_cup.into_iter().chain(offers_cup.then(|| switch_cup(Phrase("battle-choose-cup"))));
        page.row(Rect { y: 200, ..buttons_row }, for_cups.collect());
        page.keys(seats::KEYS, LIST.middle(), 213);
        focused_class_sheet(page, lobby, Rect::new(PREVIEW.x, 174, PREVIEW.w, 46));
    }
    preview(page, lobby, &in_force);
    show_whether_rated(page, lobby);
    page.chat(ChatPlace::In(page.at_the_right(Rect::new(258, 26, 120, 100))));
}

pub(super) fn even_the_odds<A: ActionValue>(lobby: &LobbyView, action: A) -> Item<A> {
    Item::setting(EVEN_THE_ODDS, on_or_off(lobby.state.roster.evens_odds), action)
}

/// Lets a script's `choose` reach the odds, the twist, the time and the drops without opening the rules.
fn add_shortcuts(page: &mut Layout<Choice>) {
    page.shortcut(EVEN_THE_ODDS, Choice::Plan(PlanField::EvenOdds));
    page.shortcut(Phrase("rules-twist"), Choice::Plan(PlanField::Twist));
    page.shortcut(Phrase("rules-time"), Choice::Plan(PlanField::Time));
    for pickup in Tuning::current().battle_drops() {
        page.shortcut(pickup.entry().name, Choice::Plan(PlanField::Drop(pickup)));
    }
}

/// Places for the wins and the shuffle, and the rest of the row for the rules.
fn split(row: Rect, wins_width: i32) -> [Rect; 3] {
    let shuffle = Rect { x: row.x + wins_width + GAP, w: 76, ..row };
    let rules_x = shuffle.right() + GAP;
    [Rect { w: wins_width, ..row }, shuffle, Rect { x: rules_x, w: row.right() - rules_x, ..row }]
}

fn summary(page: &mut Layout<Choice>, lobby: &LobbyView, in_force: &InForce<'_>) {
    let legend = page.say(text!("battle-tally"));
    let has_tally = seats::has_tally(lobby);
    let room = LIST.w - 4 - if has_tally { Font::Small.width(&legend) + 14 } else { 0 };
    page.text(Font::Small.fit(&page.say(in_force.summary()), room), LIST.x + 2, 168, Pen::small(colour::CREAM));
    let mut room = LIST.w - 4;
    if lobby.state.roster.evens_odds {
        let odds = page.say(text!("battle-odds-evened"));
        page.text(&odds, LIST.right() - 2, 176, Pen::small(colour::PINK).right());
        room -= Font::Small.width(&odds) + 6;
    }
    page.text(Font::Small.fit(&page.say(in_force.changes()), room), LIST.x + 2, 176, Pen::small(colour::SKY));
    if has_tally {
        page.add(Widget::Icon { name: "star", at: (LIST.right() - Font::Small.width(&legend) - 13, 167) });
        page.text(legend, LIST.right() - 2, 168, Pen::small(colour::GOLD).right());
    }
}

fn preview(page: &mut Layout<Choice>, lobby: &LobbyView, in_force: &InForce<'_>) {
    let arena = in_force.arena;
    let card = page.at_the_right(PREVIEW);
    let (mut seats, starts) = (lobby.state.roster.seats(), lobby.plan.starts());
    let (fits, tone) = match seats.len() > starts {
        true => (text!("battle-too-many", count = starts), colour::RED),
        false => (text!("battle-up-to", count = starts), colour::GREEN),
    };
    page.text(fits, card.x + 2, card.bottom() + 3, Pen::small(tone));
    let (idea, shown) = match arena {
        ArenaChoice::One(arena) => (arena.source.idea(), starts),
        ArenaChoice::Cup(cup) => (cup.about(), 0),
        ArenaChoice::Shuffle(_) => (text!("battle-shuffle-idea"), 0),
        ArenaChoice::Generated => (text!("battle-generated-idea"), seats.len().max(2)),
    };
    let sides = (in_force.goal() == Some(Goal::Ball)).then(|| sides_in_ball(&seats)).flatten();
    let (idea, tone) = sides.map_or((idea, colour::MUTED), |sides| (sides, colour::GOLD));
    let lines =
        Font::Small.wrap_in(3, &page.say(idea).chars().take(MOST_LETTERS_WRAPPED).collect::<String>(), card.w - 2);
    page.lines(&lines, (card.x + 2, card.bottom() + 13), 9, Pen::small(tone));
    page.card(card, colour::SLATE);
    if let Some(cup) = arena.cup() {
        return cup::list_rounds(page, lobby, cup, card.inset(5));
    }
    if arena.is_shuffle() {
        return list_shuffled(page, &arena.shuffled_names(seats.len()));
    }
    // The preview fills every start, and puts each player on a team of their own.
    seats.truncate(shown);
    seats.extend((seats.len()..shown).map(SeatSetup::numbered));
    (1..).zip(&mut seats).for_each(|(team, seat)| seat.team = team);
    if let Some(rules) = lobby.plan.rules() {
        page.add(Widget::Preview { setup: Box::new(Setup::new(lobby.state.seed, rules, seats)), rect: card.inset(2) });
    }
}

/// Who plays with whom in the first round of ball, as the rules deal them. None if these seats make no match.
fn sides_in_ball(seats: &[SeatSetup]) -> Option<Text> {
    let rules = BattleRules { goal: Some(Goal::Ball), ..BattleRules::default() };
    let game = Match::new(Setup::new(0, Rules::Battle(rules), seats.to_vec())).ok()?;
    let players = &game.world().players;
    let [first, second] = [true, false].map(|is_first| {
        let side = players.iter().filter(|player| (player.team == players[0].team) == is_first);
        side.map(|player| (player.seat.0 + 1).to_string()).collect::<Vec<String>>().join("+")
    });
    let are_dealt = players.iter().zip(seats).any(|(player, seat)| player.team != seat.team);
    let sides = text!("battle-sides", first = first, second = second);
    Some(if are_dealt { sides.then(text!("battle-sides-mixed")) } else { sides })
}

/// In a public room, says across the top of the preview whether the match is rated.
fn show_whether_rated(page: &mut Layout<Choice>, lobby: &LobbyView) {
    let (words, tone) = match lobby.state.unrated {
        Some(Unrated::NotPublic | Unrated::Campaign) => return,
        Some(Unrated::Assist) => (Phrase("rated-not-hearts"), colour::MUTED),
        Some(Unrated::Bots) => (Phrase("rated-not-bots"), colour::MUTED),
        Some(Unrated::NoAccount) => (Phrase("rated-not-accounts"), colour::MUTED),
        Some(Unrated::UploadedMap) => (Phrase("rated-not-map"), colour::MUTED),
        None if lobby.state.roster.members.iter().filter_map(Member::person).count() < 2 => {
            (Phrase("rated-not-alone"), colour::MUTED)
        }
        None if matches!(lobby.state.auto_start, Some(AutoStart::WithBotsInSeconds(_))) => {
            (Phrase("rated-if-ready"), colour::GREEN)
        }
        None => (Phrase("rated"), colour::GREEN),
    };
    let strip = Rect { h: 12, ..page.at_the_right(PREVIEW).inset(1) };
    page.add(Widget::Fill { rect: strip, colour: colour::INK });
    page.text(words, strip.middle(), strip.y + 2, Pen::small(tone).centred());
}

/// Lists the shuffle's arenas in two columns, in place of the preview.
fn list_shuffled(page: &mut Layout<Choice>, names: &[Text]) {
    const ROWS: i32 = 9;
    let room = page.at_the_right(PREVIEW).inset(5);
    page.text(text!("battle-arenas", count = names.len()), room.middle(), room.y, Pen::plain(colour::GOLD).centred());
    let mut cell = 0;
    for (index, name) in names.iter().map(|name| page.say(name)).enumerate().collect::<Vec<_>>() {
        // A long name has a whole row.
        let is_long = Font::Small.width(&name) > room.column(0, 2, 2).w;
        let (first, cells) = if is_long { (cell + cell % 2, 2) } else { (cell, 1) };
        let is_cut = first + cells + i32::from(index + 1 < names.len()) > 2 * ROWS;
        let (first, text) = if is_cut { (cell, page.say(text!("battle-and-more"))) } else { (first, name) };
        let x = room.column(first % 2, 2, 2).x;
        page.text(Font::Small.fit(&text, room.right() - x), x, room.y + 14 + first / 2 * 9, Pen::small(colour::CREAM));
        if is_cut {
            break;
        }
        cell = first + cells;
    }
}
