//! "How to play": the keys, and everything that can lie in an arena, to be pointed at.

use powderkeg_sim::content::{Entry, Pickup, Trap};
use powderkeg_sim::tuning::{MonsterKind, Movement, Tuning};

use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout, Pen, Rect, Topic, Widget, colour};

const GIST: [&str; 2] = [
    "Bombs burst in a cross after two seconds. Hide round a corner!",
    "With others, fire traps you in a bubble: friends free you, foes pop you.",
];
/// The room that a sprite needs, for a thing of one tile and for a larger monster.
const SMALL: i32 = 16;
const LARGE: i32 = 36;

#[derive(Debug)]
pub(super) struct Help;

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
    type Action = Topic;

    fn slug(&self) -> &'static str {
        "help"
    }

    fn layout(&self, page: &mut Layout<Topic>, context: &Context<'_>) {
        page.heading("HOW TO PLAY", "");
        for (line, text) in (0..).zip(GIST) {
            page.text(text, 192, 19 + line * 10, Pen::small(colour::CREAM).centred());
        }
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

        let pickups: Vec<Exhibit> = Pickup::ALL.iter().map(|&it| Exhibit::of(Topic::Pickup(it), it.entry())).collect();
        let mut dangers: Vec<Exhibit> = Trap::KINDS.map(|it| Exhibit::of(Topic::Trap(it), it.entry())).into();
        dangers.extend(Tuning::current().monsters.iter().map(Exhibit::of_monster));
        shelf(page, &pickups, 86, 26);
        shelf(page, &dangers, 116, 46);

        let card = Rect::new(8, 168, 368, 36);
        page.card(card, colour::BRONZE);
        if let Some(chosen) = pickups.iter().chain(&dangers).find(|it| page.focused().contains(&it.topic)) {
            page.text(&chosen.name, card.middle(), card.y + 6, Pen::plain(colour::GOLD).centred());
            page.text(&chosen.help, card.middle(), card.y + 20, Pen::small(colour::WHITE).centred());
        }
        page.keys(&[("Arrows", "look round"), ("Esc", "back")], 192, 210);
    }

    fn act(&mut self, _: Topic, _: Press, _: &Context<'_>) -> Vec<Effect> {
        Vec::new()
    }
}

fn shelf(page: &mut Layout<Topic>, exhibits: &[Exhibit], y: i32, height: i32) {
    let padding = (372 - exhibits.iter().map(|exhibit| exhibit.width).sum::<i32>()) / exhibits.len() as i32;
    let places = exhibits.iter().scan(10, |x, exhibit| {
        let left = std::mem::replace(x, *x + exhibit.width + padding);
        Some((exhibit, Rect::new(left, y, exhibit.width + padding - 4, height)))
    });
    page.place_row(places.clone().map(|(it, rect)| (Item::button(&it.name, it.topic.clone()).blank(), rect)));
    places.for_each(|(exhibit, rect)| page.add(Widget::Sprite { of: exhibit.topic.clone(), rect, faded: false }));
}
