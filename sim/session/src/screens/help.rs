//! "How to play": the keys, and everything that can lie in an arena, to be pointed at.

use powderkeg_sim::content::{Entry, Pickup, Trap};
use powderkeg_sim::tuning::{MonsterKind, Movement, Tuning};

use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Font, Item, Layout, Pen, Rect, THUMB, Topic, Widget, colour};

const GIST: [&str; 2] = [
    "Bombs burst in a cross after two seconds. Hide round a corner!",
    "With others, fire traps you in a bubble: friends free you, foes pop you.",
];
/// The room that a sprite needs, for a thing of one tile and for a larger monster.
const SMALL: i32 = 16;
const LARGE: i32 = 36;

#[derive(Debug)]
pub(super) struct Help;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Choice {
    Look(Topic),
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
        Exhibit { topic, name: entry.name.to_owned(), help: entry.help.to_owned(), width: SMALL }
    }

    fn of_monster(kind: &MonsterKind) -> Exhibit {
        let gait = match kind.movement {
            Movement::Wander => "Wanders",
            Movement::PatrolReverse => "Marches back and forth",
            Movement::PatrolRotate => "Patrols round corners",
            Movement::Chase => "Hunts you",
        };
        let skills: String = kind.skill_verbs().map(|verb| format!(", {verb}")).collect();
        let hits = if kind.hp == 1 { "hit" } else { "hits" };
        Exhibit {
            topic: Topic::Monster(kind.slug.clone()),
            name: kind.name.clone(),
            help: format!("{gait} at speed {}{skills}. Takes {} {hits}. Its touch kills.", kind.speed, kind.hp),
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
        page.heading("HOW TO PLAY", page.or_for_thumbs("", "Tap a thing to read about it"));
        for (line, text) in (0..).zip(GIST) {
            page.text(text, 192, 19 + line * 10, Pen::small(colour::CREAM).centred());
        }
        let mut exhibits: Vec<Exhibit> =
            Pickup::ALL.iter().map(|&it| Exhibit::of(Topic::Pickup(it), it.entry())).collect();
        let pickups = exhibits.len();
        exhibits.extend(Trap::KINDS.map(|it| Exhibit::of(Topic::Trap(it), it.entry())));
        exhibits.extend(Tuning::current().monsters.iter().map(Exhibit::of_monster));

        let card = page.or_for_thumbs(Rect::new(8, 168, 368, 36), Rect::new(8, 176, 312, 44));
        if page.is_for_thumbs() {
            shelves_for_thumbs(page, &exhibits);
            page.row(Rect { x: card.right() + 4, w: 52, ..card }.inset(1), vec![Item::button("Back", Choice::Back)]);
        } else {
            keys(page, context);
            shelf(page, &exhibits[..pickups], 86, 26);
            shelf(page, &exhibits[pickups..], 116, 46);
        }
        page.card(card, colour::BRONZE);
        if let Some(chosen) = exhibits.iter().find(|it| page.focused().contains(&Choice::Look(it.topic.clone()))) {
            page.text(&chosen.name, card.middle(), card.y + 6, Pen::plain(colour::GOLD).centred());
            for (line, text) in (0..).zip(Font::Small.wrap(&chosen.help, card.w - 6)) {
                page.text(text, card.middle(), card.y + 20 + line * 10, Pen::small(colour::WHITE).centred());
            }
        }
    }

    fn act(&mut self, choice: Choice, _: Press, _: &Context<'_>) -> Vec<Effect> {
        (choice == Choice::Back).then_some(Effect::Back).into_iter().collect()
    }
}

fn keys(page: &mut Layout<Choice>, context: &Context<'_>) {
    let settings = &context.options.settings;
    for (set, x, y) in [(0, 8, 43), (1, 198, 43), (2, 8, 56), (3, 198, 56)] {
        let [.., bomb, item] = settings.keys[set].map(|key| key.unwrap_or("none"));
        page.text(format!("P{}", set + 1), x, y + 1, Pen::small(colour::GOLD));
        page.keys(&[(&settings.move_keys(set), "move"), (bomb, "bomb"), (item, "item")], x + 95, y);
    }
    page.keys(
        &[("P", "pause"), ("R", "restart"), ("Tab", "menu"), ("F5", "save replay"), ("F11", "full screen")],
        192,
        70,
    );
    page.keys(&[("Arrows", "look round"), ("Esc", "back")], 192, 210);
}

/// The small things in rows as even as may be, and the large ones in a last row.
fn shelves_for_thumbs(page: &mut Layout<Choice>, exhibits: &[Exhibit]) {
    const MOST_IN_A_ROW: usize = (372 / (THUMB + 4)) as usize;
    let (small, large) = exhibits.split_at(exhibits.iter().position(|it| it.width == LARGE).unwrap_or(exhibits.len()));
    let mut y = 42;
    for row in small.chunks(small.len().div_ceil(small.len().div_ceil(MOST_IN_A_ROW))) {
        shelf(page, row, y, THUMB);
        y += THUMB + 4;
    }
    shelf(page, large, y, LARGE + 4);
}

fn shelf(page: &mut Layout<Choice>, exhibits: &[Exhibit], y: i32, height: i32) {
    let padding = (372 - exhibits.iter().map(|exhibit| exhibit.width).sum::<i32>()) / exhibits.len() as i32;
    let places = exhibits.iter().scan(10, |x, exhibit| {
        let left = std::mem::replace(x, *x + exhibit.width + padding);
        Some((exhibit, Rect::new(left, y, exhibit.width + padding - 4, height)))
    });
    let button = |it: &Exhibit| Item::button(&it.name, Choice::Look(it.topic.clone())).blank();
    page.place_row(places.clone().map(|(exhibit, rect)| (button(exhibit), rect)));
    places.for_each(|(exhibit, rect)| page.add(Widget::Sprite { of: exhibit.topic.clone(), rect, faded: false }));
}
