//! "How to play": everything that can lie in an arena, to be pointed at.

use super::Action;
use crate::Direction;
use crate::session::menu::{Control, Rows};
use crate::tuning::{KindId, MonsterKind, Movement, Skill, Tuning};
use crate::world::{Pickup, Trap};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Pickup(Pickup),
    Trap(Trap),
    Monster(KindId),
}

const PICKUPS: [(Pickup, &str, &str); 12] = [
    (Pickup::Bomb, "Bomb", "One more bomb at a time."),
    (Pickup::Flame, "Flame", "Your blasts reach one tile further."),
    (Pickup::Boots, "Boots", "Faster for good; in Classic, much faster for ten seconds."),
    (Pickup::Kick, "Kick", "Walk into a bomb to send it sliding."),
    (Pickup::Pig, "Pig", "A steady mount. Fire takes a mount instead of you."),
    (Pickup::Turtle, "Turtle", "A slow mount, but one in five is raging fast."),
    (Pickup::Spider, "Spider", "A fast mount that crosses blocks and bombs, and collects nothing."),
    (Pickup::Kelp, "Kelp", "Item: sends the turtle that you ride into a rage."),
    (Pickup::Needle, "Needle", "Item: frees you from your own bubble."),
    (Pickup::Shield, "Shield", "Item: three seconds safe from fire."),
    (Pickup::Coin, "Coin", "5 gold, to spend in the shop."),
    (Pickup::Sack, "Sack", "25 gold, to spend in the shop."),
];

const TRAPS: [(Trap, &str, &str); 3] = [
    (Trap::Fire, "Fire trap", "Safe to walk on. A bomb on it explodes at once."),
    (Trap::Push(Direction::Right), "Push trap", "Carries players and bombs the way that it points."),
    (Trap::DirectionalFire(Direction::Right), "Directional fire", "Explodes only a bomb that is moving its way."),
];

pub(super) fn rows() -> Rows {
    let entry = |name: &str, text: &str, topic: Topic| Control::setting(name, text, Action::About(topic));
    let tuning = Tuning::current();
    let monsters =
        (0..).zip(&tuning.monsters).map(|(row, kind)| entry(&kind.name, &describe(kind), Topic::Monster(KindId(row))));
    vec![
        PICKUPS.iter().map(|&(pickup, name, text)| entry(name, text, Topic::Pickup(pickup))).collect(),
        TRAPS.iter().map(|&(trap, name, text)| entry(name, text, Topic::Trap(trap))).chain(monsters).collect(),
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
        Skill::Charge(_) => ", charges",
        Skill::Summon(_) => ", summons",
    });
    let (skills, hits) = (skills.collect::<String>(), if kind.hp == 1 { "hit" } else { "hits" });
    format!("{gait} at speed {}{skills}. Takes {} {hits}. Its touch kills.", kind.speed, kind.hp)
}
