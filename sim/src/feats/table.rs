//! The feats. Each asks for something to be tried, and none for anything to be done over and over.
//!
//! A trick counts on any map and with any hearts, so that everyone can win it. A feat of skill says what it rules out.

use super::acts::Act;
use super::needs::Need::{self, *};
use super::{Collection, Feat, Task};
use crate::Skill;
use crate::content::Goal;
use crate::setup::Difficulty;

const fn play(slug: &'static str, icon: &'static str, needs: &'static [Need]) -> Feat {
    Feat { slug, icon, task: Task::Play(needs) }
}

const fn collect(slug: &'static str, icon: &'static str, collection: Collection, count: usize) -> Feat {
    Feat { slug, icon, task: Task::Collect(collection, count) }
}

pub static FEATS: [Feat; 40] = [
    // Tricks
    play("oops", "skull", &[Did(Act::OwnBomb, 1)]),
    play("chain", "flame", &[AtOnce(Act::Blast, 5)]),
    play("pop", "needle", &[Did(Act::Pop, 1)]),
    play("rescue", "heart", &[Did(Act::Rescue, 1)]),
    play("needle", "needle", &[Did(Act::Escape, 1)]),
    play("kick", "kick", &[Did(Act::KickHit, 1)]),
    play("throw", "glove", &[Did(Act::ThrowHit, 1)]),
    play("ambush", "secret", &[Did(Act::Ambush, 1)]),
    play("double", "bomb", &[AtOnce(Act::Hit, 2)]),
    collect("mounts", "kelp", Collection::Mounts, 3),
    // Battle
    play("champion", "trophy", &[Battle, WonMatch]),
    play("peace", "clock", &[Won, In(Goal::Last), Never(Act::Bomb), Never(Act::Out)]),
    play("revenge", "cart", &[Won, Battle, Did(Act::Revenge, 1)]),
    play("cursed", "skull", &[Won, Battle, Cursed]),
    play("expert", "star", &[Won, KnockedOut(Skill::Expert), NoHearts, GamesMap]),
    collect("classes", "shield", Collection::Classes, 5),
    // Goals, twists and cups
    play("crown", "crown", &[Won, Did(Act::CrownTaken, 1), Never(Act::CrownDropped)]),
    play("paint", "paint", &[Won, In(Goal::Paint), Points(50)]),
    play("gold", "coin", &[Won, In(Goal::Gold), Points(25)]),
    play("potato", "keg", &[Did(Act::LatePass, 1)]),
    play("ball", "boots", &[Did(Act::Goal, 3)]),
    collect("goals", "flag", Collection::Goals, 6),
    collect("twists", "detonator", Collection::Twists, 6),
    collect("cup", "trophy", Collection::Cups, 1),
    play("underdog", "trophy", &[WonMatch, Ever(Act::LastInCup)]),
    collect("cups", "trophy", Collection::Cups, 3),
    // Campaign
    play("together", "heart", &[Won, Campaign, People(2)]),
    play("secret", "secret", &[Did(Act::Secret, 1)]),
    play("triple", "pierce", &[AtOnce(Act::Monster, 3)]),
    play("stars", "star", &[Won, ThreeStars, GamesMap]),
    collect("objectives", "plate", Collection::Objectives, 5),
    play("hard_boss", "shield", &[Won, On(Difficulty::Hard), Boss, GamesMap]),
    play("the_end", "flag", &[Campaign, WonMatch, GamesMap]),
    // Classic
    play("way_out", "flag", &[Won, Classic]),
    play("sweep", "bomb", &[Won, Classic, Did(Act::Block, 1), NoBlocksLeft]),
    play("giant", "skull", &[Won, Classic, Boss, GamesMap]),
    play("unhurt", "assist", &[Won, Classic, Level(3), NotEver(Act::Hurt), GamesMap]),
    play("far", "boots", &[Won, Classic, Level(10), GamesMap]),
    // Learning and making
    collect("lessons", "star", Collection::Lessons, 6),
    play("home_made", "line", &[Won, PlayersMap]),
];
