//! "How to play": the keys, and everything that can lie in an arena, to be pointed at. The party rules, the goals
//! and the adventure have sheets of their own, as have a touch screen's controls.

use powderkeg_sim::content::{Curse, Entry, Goal, Pickup, Prop, Terrain, Trap};
use powderkeg_sim::setup::Twist;
use powderkeg_sim::tuning::{MonsterKind, Tuning};

use powderkeg_words::Phrase;

use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, THUMB_REACH, Topic, TouchControl, Widget, colour};

const THUMBS_GIST: [&str; 2] =
    ["Walk with your left thumb, and drop bombs with your right.", "Bombs hurt you too, so run away from them!"];
/// Each touch control's name and help text.
const TOUCH_CONTROLS: [(TouchControl, &str, &str); 4] = [
    (TouchControl::Stick, "Walk", "Put your thumb down on the left, and slide it."),
    (TouchControl::Pause, "Pause", "Tap it at the top to take a break."),
    (TouchControl::Item, "Item", "It shows when you have an item. Tap it to use it."),
    (TouchControl::Bomb, "Bomb", "Tap it to drop a bomb. Then hide round a corner!"),
];
const GIST: [&str; 2] = [
    "Bombs burst in a cross after two seconds. Hide round a corner!",
    "With others, fire traps you in a bubble: friends free you, others pop you.",
];
const PARTY_GIST: [&str; 2] = [
    "Party and Chaos bring more toys, new ground and a way back in.",
    "Choose them, and what wins a round, in Battle's lobby.",
];
const GOALS_GIST: [&str; 2] =
    ["Each round of Battle has a goal, which says how to win it.", "A twist changes one round for everyone."];
const STAGES_GIST: [&str; 2] = [
    "Each stage says how to win. Be quick, and do its extra task, for more stars.",
    "Out? Ride round the edge and throw: your bombs hurt only monsters.",
];
/// Each party rule's picture, name and help text.
const PARTY_RULES: [(&str, &str, &str); 4] = [
    ("stun", "Stun", "A bomb that lands on you stops you for a moment. Then run!"),
    ("spoils", "Spoils", "When someone is knocked out, the things they picked up fall on the floor."),
    (
        "revenge",
        "Revenge cart",
        "When you are out, ride round the edge and throw bombs. Knock someone out, and you are back in.",
    ),
    (
        "falling",
        "Falling bombs",
        "When time is up, or a boss calls them, bombs fall. A red ring shows where each will land.",
    ),
];
/// The room that a sprite needs, for a thing of one tile and for a larger monster.
const SMALL: i32 = 16;
const LARGE: i32 = 36;
/// A row of exhibits across the page. Its width includes the gap after the last one.
const SHELF: Rect = Rect::new(10, 0, 372, 26);
/// The y of the first shelf on a touch screen.
const TOP_FOR_THUMBS: i32 = 41;

#[derive(Debug, Default)]
pub(super) struct Help {
    /// How often the sheet has been turned.
    turns: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Sheet {
    Buttons,
    Basics,
    Party,
    Goals,
    Stages,
}

impl Sheet {
    /// The one that shows after so many turns. The keys are on Basics, so only thumbs get Buttons.
    fn after(turns: usize, page: &Layout<Choice>) -> Sheet {
        let all = [Sheet::Buttons, Sheet::Basics, Sheet::Party, Sheet::Goals, Sheet::Stages];
        let sheets = page.or_for_thumbs(&all[1..], &all);
        sheets[turns % sheets.len()]
    }

    fn name(self) -> &'static str {
        ["Buttons", "Basics", "Party", "Goals", "Stages"][self as usize]
    }

    fn gist(self) -> [&'static str; 2] {
        [THUMBS_GIST, GIST, PARTY_GIST, GOALS_GIST, STAGES_GIST][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Look(Topic),
    TurnSheet,
    Back,
}

struct Exhibit {
    topic: Topic,
    name: String,
    help: String,
    width: i32,
}

impl Exhibit {
    fn of(topic: Topic, entry: Entry) -> Exhibit {
        Exhibit::small(topic, entry.name, entry.help)
    }

    fn small(topic: Topic, name: impl ToString, help: impl ToString) -> Exhibit {
        Exhibit { topic, name: name.to_string(), help: help.to_string(), width: SMALL }
    }

    fn of_monster(kind: &MonsterKind) -> Exhibit {
        let hits = if kind.hp == 1 { "hit" } else { "hits" };
        Exhibit {
            topic: Topic::Monster(kind.slug.clone()),
            name: kind.name.clone(),
            help: format!("{} Speed {}, {} {hits}.", kind.help, kind.speed, kind.hp),
            width: if kind.size > 1 { LARGE } else { SMALL },
        }
    }
}

impl Screen for Help {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "help"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let sheet = Sheet::after(self.turns, page);
        let has_exhibits = sheet != Sheet::Buttons;
        page.heading(
            "HOW TO PLAY",
            if page.is_for_thumbs() && has_exhibits { "Tap a thing to read about it" } else { "" },
        );
        for (line, text) in (0..).zip(sheet.gist()) {
            page.text(text, 192, 19 + line * 10, Pen::small(colour::CREAM).centred());
        }
        let exhibits = match sheet {
            Sheet::Buttons => buttons_sheet(page),
            Sheet::Basics => basic_sheet(page, context),
            Sheet::Party => party_sheet(page),
            Sheet::Goals => goals_sheet(page),
            Sheet::Stages => stages_sheet(page),
        };
        let turn = vec![Item::button(Sheet::after(self.turns + 1, page).name(), Choice::TurnSheet)];
        let card = page.or_for_thumbs(Rect::new(8, 168, 312, 38), Rect::new(-38, 185, 346, 38));
        let beside = Rect { x: card.right() + 4, w: page.or_for_thumbs(52, 54), ..card }.inset(1);
        if page.is_for_thumbs() {
            page.row(beside, turn);
            page.row(Rect { x: beside.right() + 4, ..beside }, vec![Item::button("Back", Choice::Back)]);
        } else {
            page.row(beside, turn);
            page.keys(&[("Arrows", Phrase("hint-look-round")), ("Esc", Phrase("hint-back"))], 192, 210);
        }
        if !has_exhibits {
            return;
        }
        page.card(card, colour::BRONZE);
        if let Some(chosen) = exhibits.iter().find(|it| page.focused().contains(&Choice::Look(it.topic.clone()))) {
            page.text(&chosen.name, card.middle(), card.y + 4, Pen::plain(colour::GOLD).centred());
            for (line, text) in (0..).zip(Font::Small.wrap(&chosen.help, card.w - 6)) {
                page.text(text, card.middle(), card.y + 16 + line * 9, Pen::small(colour::WHITE).centred());
            }
        } else {
            let hint = Pen::small(colour::MUTED).centred();
            page.text("Choose a picture to read about it.", card.middle(), card.y + card.h / 2 - 4, hint);
        }
    }

    fn press(&mut self, choice: Choice, _: Press, _: &Context<'_>) -> Vec<Effect> {
        if choice == Choice::TurnSheet {
            self.turns += 1;
        }
        (choice == Choice::Back).then_some(Effect::Back).into_iter().collect()
    }
}

fn pickups(of_the_party: bool) -> Vec<Exhibit> {
    let pickups = Pickup::ALL.iter().filter(|it| it.is_party() == of_the_party);
    pickups.map(|&it| Exhibit::of(Topic::Pickup(it), it.entry())).collect()
}

/// Each control has its words under it, so this sheet has nothing to choose.
fn buttons_sheet(page: &mut Layout<Choice>) -> Vec<Exhibit> {
    for (column, (control, name, help)) in (0..).zip(TOUCH_CONTROLS) {
        let card = Rect::new(-38, 42, 460, 139).column(column, TOUCH_CONTROLS.len() as i32, 3);
        page.card(card, colour::SLATE);
        page.add(Widget::TouchControl { control, middle: (card.middle(), card.y + 34) });
        page.text(name, card.middle(), card.y + 63, Pen::plain(colour::GOLD).centred());
        for (line, text) in (0..).zip(Font::Plain.wrap(help, card.w - 8)) {
            page.text(text, card.middle(), card.y + 78 + line * 12, Pen::plain(colour::WHITE).centred());
        }
    }
    Vec::new()
}

fn basic_sheet(page: &mut Layout<Choice>, context: &Context<'_>) -> Vec<Exhibit> {
    let mut exhibits = pickups(false);
    let pickups = exhibits.len();
    exhibits.extend(Trap::KINDS.map(|it| Exhibit::of(Topic::Trap(it), it.entry())));
    exhibits.extend(monsters(|kind| kind.letter.is_some()));
    if page.is_for_thumbs() {
        shelves_for_thumbs(page, &exhibits);
    } else {
        keys(page, context);
        shelf(page, &exhibits[..pickups], Rect { y: 86, ..SHELF });
        shelf(page, &exhibits[pickups..], Rect { y: 116, h: 46, ..SHELF });
    }
    exhibits
}

fn monsters(is_shown: fn(&MonsterKind) -> bool) -> Vec<Exhibit> {
    Tuning::current().monsters.iter().filter(|kind| is_shown(kind)).map(Exhibit::of_monster).collect()
}

/// What the first sheet has no room for.
fn stages_sheet(page: &mut Layout<Choice>) -> Vec<Exhibit> {
    let props: Vec<Exhibit> = Prop::ALL.map(|it| Exhibit::of(Topic::Prop(it), it.entry())).into();
    let ordinary = monsters(|kind| kind.letter.is_none() && !kind.boss);
    let bosses = monsters(|kind| kind.letter.is_none() && kind.boss);
    let (low, _) = shelf_height(page);
    let shelves = [("Things", props, 50, low), ("Monsters", ordinary, 86, low), ("Bosses", bosses, 122, LARGE + 4)];
    for (label, exhibits, y, height) in &shelves {
        page.text(*label, 64, y + height / 2 - 5, Pen::plain(colour::GOLD).right());
        shelf(page, exhibits, Rect::new(71, *y, (height + 12) * exhibits.len() as i32, *height));
    }
    shelves.into_iter().flat_map(|(_, exhibits, ..)| exhibits).collect()
}

fn party_sheet(page: &mut Layout<Choice>) -> Vec<Exhibit> {
    let curses = Curse::ALL.map(|it| Exhibit::small(Topic::Curse(it), it.name(), it.help()));
    let ground = Terrain::ALL.map(|it| Exhibit::of(Topic::Terrain(it), it.entry()));
    let rules = PARTY_RULES.map(|(slug, name, help)| Exhibit::small(Topic::Rule(slug), name, help));
    let shelves: [(&str, Vec<Exhibit>); 4] =
        [("Pickups", pickups(true)), ("Curses", curses.into()), ("Ground", ground.into()), ("Rules", rules.into())];
    let (height, stride) = shelf_height(page);
    for (row, (label, exhibits)) in (0..).zip(&shelves) {
        let y = 43 + row * stride;
        page.text(*label, 64, y + height / 2 - 5, Pen::plain(colour::GOLD).right());
        shelf(page, exhibits, Rect::new(71, y, 42 * exhibits.len() as i32, height));
    }
    shelves.into_iter().flat_map(|(_, exhibits)| exhibits).collect()
}

fn goals_sheet(page: &mut Layout<Choice>) -> Vec<Exhibit> {
    const IN_A_ROW: usize = 8;
    let (height, stride) = shelf_height(page);
    let goals = Goal::NAMES.map(|(_, it)| Exhibit::small(Topic::Goal(it), &format!("Goal: {}", it.name()), it.help()));
    let twist = |it: &Twist| {
        Exhibit::small(Topic::Twist(it.slug.clone()), &it.name, "A twist: it is the same for all, for one round.")
    };
    let twists: Vec<Exhibit> = Twist::all().iter().map(twist).collect();
    for (label, exhibits, top) in [("Goals", &goals[..], 44), ("Twists", &twists, 80)] {
        page.text(label, 64, top + height / 2 - 5, Pen::plain(colour::GOLD).right());
        for (row, exhibits) in (0..).zip(exhibits.chunks(IN_A_ROW)) {
            shelf(page, exhibits, Rect::new(71, top + row * stride, (height + 5) * exhibits.len() as i32, height));
        }
    }
    goals.into_iter().chain(twists).collect()
}

fn keys(page: &mut Layout<Choice>, context: &Context<'_>) {
    let settings = &context.data.settings;
    for (set, x, y) in [(0, 8, 43), (1, 198, 43), (2, 8, 56), (3, 198, 56)] {
        let [.., bomb, item] = settings.keys[set].map(|key| key.unwrap_or("none"));
        page.text(format!("P{}", set + 1), x, y + 1, Pen::small(colour::GOLD));
        page.keys(
            &[
                (&page.say(settings.move_keys(set)), Phrase("hint-move")),
                (bomb, Phrase("hint-bomb")),
                (item, Phrase("hint-item")),
            ],
            x + 95,
            y,
        );
    }
    page.keys(
        &[
            ("P", Phrase("hint-pause")),
            ("R", Phrase("hint-restart")),
            ("Tab", Phrase("hint-menu")),
            ("F5", Phrase("hint-save-replay")),
            ("F11", Phrase("hint-full-screen")),
        ],
        192,
        70,
    );
}

/// Lays the small exhibits out in even rows, and the large ones in a last row.
fn shelves_for_thumbs(page: &mut Layout<Choice>, exhibits: &[Exhibit]) {
    let across = page.widened(SHELF);
    let most_in_a_row = (across.w / (THUMB + 4)) as usize;
    let (small, large) = exhibits.split_at(exhibits.iter().position(|it| it.width == LARGE).unwrap_or(exhibits.len()));
    let mut y = TOP_FOR_THUMBS;
    for row in small.chunks(small.len().div_ceil(small.len().div_ceil(most_in_a_row))) {
        shelf(page, row, Rect { y, h: THUMB, ..across });
        y += THUMB_REACH;
    }
    shelf(page, large, Rect { y, h: LARGE + 4, ..across });
}

/// The height of a shelf of small exhibits, and the distance from one such shelf to the next.
fn shelf_height(page: &Layout<Choice>) -> (i32, i32) {
    page.or_for_thumbs((SHELF.h, SHELF.h + 4), (THUMB, THUMB_REACH))
}

fn shelf(page: &mut Layout<Choice>, exhibits: &[Exhibit], place: Rect) {
    let padding = (place.w - exhibits.iter().map(|exhibit| exhibit.width).sum::<i32>()) / exhibits.len() as i32;
    let places = exhibits.iter().scan(place.x, |x, exhibit| {
        let left = std::mem::replace(x, *x + exhibit.width + padding);
        Some((exhibit, Rect { x: left, w: exhibit.width + padding - 4, ..place }))
    });
    let button = |it: &Exhibit| Item::button(&it.name, Choice::Look(it.topic.clone())).blank();
    page.place_row(places.clone().map(|(exhibit, rect)| (button(exhibit), rect)));
    places.for_each(|(exhibit, rect)| page.add(Widget::Sprite { of: exhibit.topic.clone(), rect, faded: false }));
}
