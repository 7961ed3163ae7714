//! How to play has a place for everything in the rules' tables.

use powderkeg_session::ui::{Topic, Widget};
use powderkeg_sim::content::{Curse, Goal, Pickup, Prop, Terrain, Trap};
use powderkeg_sim::setup::Twist;
use powderkeg_sim::tuning::Tuning;

use super::desk::{Desk, Hand};

fn topics(desk: &Desk) -> Vec<Topic> {
    let topic = |widget: &Widget| if let Widget::Sprite { of, .. } = widget { Some(of.clone()) } else { None };
    desk.page().widgets.iter().filter_map(topic).collect()
}

#[test]
fn its_sheets_show_each_thing_once_with_any_device() {
    let mut all: Vec<Topic> = Pickup::ALL.iter().copied().map(Topic::Pickup).collect();
    all.extend(Trap::KINDS.map(Topic::Trap));
    all.extend(Terrain::ALL.map(Topic::Terrain));
    all.extend(Prop::ALL.map(Topic::Prop));
    all.extend(Curse::ALL.map(Topic::Curse));
    all.extend(Goal::NAMES.map(|(_, goal)| Topic::Goal(goal)));
    all.extend(Twist::all().iter().map(|twist| Topic::Twist(twist.slug.clone())));
    all.extend(["stun", "spoils", "revenge", "falling"].map(Topic::Rule));
    all.extend(Tuning::current().monsters.iter().map(|kind| Topic::Monster(kind.slug.clone())));
    for hand in [Hand::Keys, Hand::Pad, Hand::Pointer] {
        let mut desk = Desk::new();
        hand.press(&mut desk, "Tab");
        hand.choose(&mut desk, "How to play");
        let basics = topics(&desk);
        hand.choose(&mut desk, "Party");
        desk.shot("help_party");
        let party = topics(&desk);
        hand.choose(&mut desk, "Goals");
        desk.shot("help_goals");
        let goals = topics(&desk);
        hand.choose(&mut desk, "Stages");
        desk.shot("help_stages");
        let shown = [basics.clone(), party, goals, topics(&desk)].concat();
        assert_eq!(all.iter().find(|topic| !shown.contains(topic)), None);
        assert_eq!(shown.len(), all.len());
        hand.choose(&mut desk, "Basics");
        assert_eq!(topics(&desk), basics);
    }
}
