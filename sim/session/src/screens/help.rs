//! "How to play": the keys, and everything that can lie in an arena, to be pointed at. The party rules, the goals
//! and the adventure have sheets of their own, as have a touch screen's controls.

use powderkeg_sim::content::{Curse, Entry, Goal, Pickup, Prop, Terrain, Trap};
use powderkeg_sim::setup::Twist;
use powderkeg_sim::tuning::{MonsterKind, Tuning};
use powderkeg_words::{Phrase, Text, text};

use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{
    Font, HINT_GAP, Item, Layout, Pen, Rect, THUMB, THUMB_REACH, Topic, TouchControl, WHOLE_PAGE, Widget, colour,
    hint_stride,
};

const THUMBS_GIST: [Phrase; 2] = [Phrase("help-buttons-1"), Phrase("help-buttons-2")];
/// Each touch control's name and help text.
const TOUCH_CONTROLS: [(TouchControl, Phrase, Phrase); 4] = [
    (TouchControl::Stick, Phrase("help-touch-stick"), Phrase("help-touch-how-stick")),
    (TouchControl::Pause, Phrase("help-touch-pause"), Phrase("help-touch-how-pause")),
    (TouchControl::Item, Phrase("help-touch-item"), Phrase("help-touch-how-item")),
    (TouchControl::Bomb, Phrase("help-touch-bomb"), Phrase("help-touch-how-bomb")),
];
const GIST: [Phrase; 2] = [Phrase("help-basics-1"), Phrase("help-basics-2")];
const PARTY_GIST: [Phrase; 2] = [Phrase("help-party-1"), Phrase("help-party-2")];
const GOALS_GIST: [Phrase; 2] = [Phrase("help-goals-1"), Phrase("help-goals-2")];
const STAGES_GIST: [Phrase; 2] = [Phrase("help-stages-1"), Phrase("help-stages-2")];
/// Each party rule's picture, name and help text.
const PARTY_RULES: [(&str, Phrase, Phrase); 4] = [
    ("stun", Phrase("help-rule-stun"), Phrase("help-rule-how-stun")),
    ("spoils", Phrase("help-rule-spoils"), Phrase("help-rule-how-spoils")),
    ("revenge", Phrase("help-rule-revenge"), Phrase("help-rule-how-revenge")),
    ("falling", Phrase("help-rule-falling"), Phrase("help-rule-how-falling")),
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
enum HelpPage {
    Buttons,
    Basics,
    Party,
    Goals,
    Stages,
}

impl HelpPage {
    /// The one that shows after so many turns. The keys are on Basics, so only thumbs get Buttons.
    fn after(turns: usize, page: &Layout<Choice>) -> HelpPage {
        let all = [HelpPage::Buttons, HelpPage::Basics, HelpPage::Party, HelpPage::Goals, HelpPage::Stages];
        let sheets = page.or_for_thumbs(&all[1..], &all);
        sheets[turns % sheets.len()]
    }

    fn name(self) -> Phrase {
        [
            Phrase("help-sheet-buttons"),
            Phrase("help-sheet-basics"),
            Phrase("help-sheet-party"),
            Phrase("help-sheet-goals"),
            Phrase("help-sheet-stages"),
        ][self as usize]
    }

    fn gist(self) -> [Phrase; 2] {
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
    name: Text,
    help: Text,
    width: i32,
}

impl Exhibit {
    fn of(topic: Topic, entry: Entry) -> Exhibit {
        Exhibit::small(topic, entry.name, entry.help)
    }

    fn small(topic: Topic, name: impl Into<Text>, help: impl Into<Text>) -> Exhibit {
        Exhibit { topic, name: name.into(), help: help.into(), width: SMALL }
    }

    fn of_monster(kind: &MonsterKind) -> Exhibit {
        Exhibit {
            topic: Topic::Monster(kind.slug.clone()),
            name: kind.name(),
            help: kind.help().then(text!("help-monster", speed = kind.speed, count = kind.hp)),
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
        let sheet = HelpPage::after(self.turns, page);
        let has_exhibits = sheet != HelpPage::Buttons;
        let exhibits = match sheet {
            HelpPage::Buttons => buttons_sheet(page),
            HelpPage::Basics => basic_sheet(page, context),
            HelpPage::Party => party_sheet(page),
            HelpPage::Goals => goals_sheet(page),
            HelpPage::Stages => stages_sheet(page),
        };
        let chosen = exhibits.iter().find(|it| page.focused().contains(&Choice::Look(it.topic.clone())));
        let is_large = context.data.settings.large_text;
        let hint = match chosen {
            // Large words need the whole of the card.
            Some(chosen) if is_large => chosen.name.clone(),
            _ if page.is_for_thumbs() && has_exhibits => text!("help-tap"),
            _ => Text::default(),
        };
        page.heading(text!("help-title"), hint);
        let gist = sheet.gist().map(|line| page.say(line));
        let has_room = gist.iter().all(|line| Font::Plain.width(line) < page.widened(WHOLE_PAGE).w - 4);
        let pen = if is_large && has_room { Pen::plain(colour::CREAM) } else { Pen::small(colour::CREAM) };
        page.lines(&gist, (192, 19), 10, pen.centred());
        let turn = vec![Item::button(HelpPage::after(self.turns + 1, page).name(), Choice::TurnSheet)];
        let card = page.or_for_thumbs(Rect::new(8, 168, 312, 38), Rect::new(-38, 185, 346, 38));
        let beside = Rect { x: card.right() + 4, w: page.or_for_thumbs(52, 54), ..card }.inset(1);
        if page.is_for_thumbs() {
            page.row(beside, turn);
            page.row(Rect { x: beside.right() + 4, ..beside }, vec![Item::button(text!("back"), Choice::Back)]);
        } else {
            page.row(beside, turn);
            page.keys(&[("Arrows", Phrase("hint-look-round")), ("Esc", Phrase("hint-back"))], 192, 210);
        }
        if !has_exhibits {
            return;
        }
        page.card(card, colour::BRONZE);
        if let Some(chosen) = chosen.filter(|_| is_large) {
            let (help, room) = (page.say(&chosen.help), card.w - 8);
            let font = Font::Large.fitting(&help, room, card.h - 4);
            let lines = font.wrap_anywhere(&help, room);
            let top = card.y + (card.h + 1 - font.pitch() * lines.len() as i32) / 2;
            page.lines(&lines, (card.middle(), top), font.pitch(), Pen::new(font, colour::WHITE).centred());
        } else if let Some(chosen) = chosen {
            page.text(&chosen.name, card.middle(), card.y + 4, Pen::plain(colour::GOLD).centred());
            let lines = Font::Small.wrap(&page.say(&chosen.help), card.w - 6);
            page.lines(&lines, (card.middle(), card.y + 16), 9, Pen::small(colour::WHITE).centred());
        } else {
            let hint = Pen::small(colour::MUTED).centred();
            page.text(text!("help-choose"), card.middle(), card.y + card.h / 2 - 4, hint);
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
        let lines = Font::Plain.wrap(&page.say(help), card.w - 8);
        page.lines(&lines, (card.middle(), card.y + 78), 12, Pen::plain(colour::WHITE).centred());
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

/// The props, monsters and bosses that only stages have.
fn stages_sheet(page: &mut Layout<Choice>) -> Vec<Exhibit> {
    let props: Vec<Exhibit> = Prop::ALL.map(|it| Exhibit::of(Topic::Prop(it), it.entry())).into();
    let ordinary = monsters(|kind| kind.letter.is_none() && !kind.boss);
    let bosses = monsters(|kind| kind.letter.is_none() && kind.boss);
    let (low, _) = shelf_height(page);
    let shelves = [
        (Phrase("help-row-things"), props, 50, low),
        (Phrase("help-row-monsters"), ordinary, 86, low),
        (Phrase("help-row-bosses"), bosses, 122, LARGE + 4),
    ];
    for (label, exhibits, y, height) in &shelves {
        shelf_label(page, *label, y + height / 2);
        shelf(page, exhibits, Rect::new(71, *y, (height + 12) * exhibits.len() as i32, *height));
    }
    shelves.into_iter().flat_map(|(_, exhibits, ..)| exhibits).collect()
}

fn party_sheet(page: &mut Layout<Choice>) -> Vec<Exhibit> {
    let curses = Curse::ALL.map(|it| Exhibit::small(Topic::Curse(it), it.name(), it.help()));
    let ground = Terrain::ALL.map(|it| Exhibit::of(Topic::Terrain(it), it.entry()));
    let rules = PARTY_RULES.map(|(slug, name, help)| Exhibit::small(Topic::Rule(slug), name, help));
    let shelves: [(Phrase, Vec<Exhibit>); 4] = [
        (Phrase("help-row-pickups"), pickups(true)),
        (Phrase("help-row-curses"), curses.into()),
        (Phrase("help-row-ground"), ground.into()),
        (Phrase("help-row-rules"), rules.into()),
    ];
    let (height, stride) = shelf_height(page);
    for (row, (label, exhibits)) in (0..).zip(&shelves) {
        let y = 43 + row * stride;
        shelf_label(page, *label, y + height / 2);
        shelf(page, exhibits, Rect::new(71, y, 42 * exhibits.len() as i32, height));
    }
    shelves.into_iter().flat_map(|(_, exhibits)| exhibits).collect()
}

fn goals_sheet(page: &mut Layout<Choice>) -> Vec<Exhibit> {
    const IN_A_ROW: usize = 8;
    let (height, stride) = shelf_height(page);
    let goals =
        Goal::NAMES.map(|(_, it)| Exhibit::small(Topic::Goal(it), text!("help-goal", goal = it.name()), it.help()));
    let twist = |it: &Twist| Exhibit::small(Topic::Twist(it.slug.clone()), it.name(), text!("help-twist"));
    let twists: Vec<Exhibit> = Twist::all().iter().map(twist).collect();
    for (label, exhibits, top) in [(Phrase("help-row-goals"), &goals[..], 44), (Phrase("help-row-twists"), &twists, 80)]
    {
        shelf_label(page, label, top + height / 2);
        for (row, exhibits) in (0..).zip(exhibits.chunks(IN_A_ROW)) {
            shelf(page, exhibits, Rect::new(71, top + row * stride, (height + 5) * exhibits.len() as i32, height));
        }
    }
    goals.into_iter().chain(twists).collect()
}

fn keys(page: &mut Layout<Choice>, context: &Context<'_>) {
    let settings = &context.data.settings;
    let none = page.say(settings.label(None));
    for (sets, y) in [([0, 1], 43), ([2, 3], 56)] {
        // Long words push what follows them to the right.
        let mut end = 0;
        for (set, usual) in sets.into_iter().zip([8, 198]) {
            let [.., bomb, item] = settings.keys[set].map(|key| key.unwrap_or(&none));
            let (player, moves) = (page.say(text!("help-player", number = set + 1)), page.say(settings.move_keys(set)));
            let hints = [(&*moves, Phrase("hint-walk")), (bomb, Phrase("hint-bomb")), (item, Phrase("hint-item"))];
            let strides =
                hints.map(|(key, meaning)| hint_stride(&page.say(settings.labels.of(key)), &page.say(meaning)));
            let (x, width) = (usual.max(end + 5), strides.iter().sum::<i32>() - HINT_GAP);
            let middle = (usual + 95).max(x + Font::Small.width(&player) + 2 + width / 2);
            page.text(player, x, y + 1, Pen::small(colour::GOLD));
            page.keys(&hints, middle, y);
            end = middle + width / 2;
        }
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

/// Names a shelf, in the margin at its left.
fn shelf_label(page: &mut Layout<Choice>, label: Phrase, middle_y: i32) {
    const RIGHT: i32 = 64;
    let label = page.say(label);
    let pen = if Font::Plain.width(&label) < RIGHT { Pen::plain } else { Pen::small };
    page.text(label, RIGHT, middle_y - 5, pen(colour::GOLD).right());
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
