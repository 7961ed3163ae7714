//! "How to play": everything that can lie in an arena, to be pointed at.

use super::Action;
use crate::content::{KindId, Pickup, Trap};
use crate::session::menu::{Control, Rows};
use crate::tuning::{MonsterKind, MonsterSkill, Movement, Tuning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Pickup(Pickup),
    Trap(Trap),
    Monster(KindId),
}

pub(super) fn rows() -> Rows {
    let entry = |name: &str, text: &str, topic: Topic| Control::setting(name, text, Action::About(topic));
    let tuning = Tuning::current();
    let monsters =
        (0..).zip(&tuning.monsters).map(|(row, kind)| entry(&kind.name, &describe(kind), Topic::Monster(KindId(row))));
    vec![
        Pickup::ALL.iter().map(|&it| entry(it.entry().name, it.entry().help, Topic::Pickup(it))).collect(),
        Trap::KINDS
            .iter()
            .map(|&it| entry(it.entry().name, it.entry().help, Topic::Trap(it)))
            .chain(monsters)
            .collect(),
    ]
}

fn describe(kind: &MonsterKind) -> String {
    let gait = match kind.movement {
        Movement::Wander => "Wanders",
        Movement::PatrolReverse => "Marches back and forth",
        Movement::PatrolRotate => "Patrols round corners",
        Movement::Chase => "Hunts you",
    };
    let skills = kind.skills.iter().map(|skill| match skill {
        MonsterSkill::Charge(_) => ", charges",
        MonsterSkill::Summon(_) => ", summons",
    });
    let (skills, hits) = (skills.collect::<String>(), if kind.hp == 1 { "hit" } else { "hits" });
    format!("{gait} at speed {}{skills}. Takes {} {hits}. Its touch kills.", kind.speed, kind.hp)
}
