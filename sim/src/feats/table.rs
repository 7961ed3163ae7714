//! The feats. Each asks for something to be tried, and none for anything to be done over and over.
//!
//! A trick counts on any map and with any hearts, so that everyone can win it. A feat of skill says what it rules out.

use super::acts::Act;
use super::needs::Need::{self, *};
use super::{Collection, Feat, Task};
use crate::Skill;
use crate::content::Goal;
use crate::setup::Difficulty;

/// The slug, the name and the icon.
type Label = (&'static str, &'static str, &'static str);

const fn play((slug, name, icon): Label, help: &'static str, needs: &'static [Need]) -> Feat {
    Feat { slug, name, icon, help, task: Task::Play(needs) }
}

const fn collect((slug, name, icon): Label, help: &'static str, collection: Collection, count: usize) -> Feat {
    Feat { slug, name, icon, help, task: Task::Collect(collection, count) }
}

#[rustfmt::skip]
pub static FEATS: [Feat; 40] = [
    // Tricks
    play(("oops", "Oops", "skull"), "Get knocked out by your own bomb.", &[Did(Act::OwnBomb, 1)]),
    play(("chain", "Big bang", "flame"), "Have five of your bombs go off at once.", &[AtOnce(Act::Blast, 5)]),
    play(("pop", "Pop!", "needle"), "Pop a rival's bubble by walking into it.", &[Did(Act::Pop, 1)]),
    play(("rescue", "Good friend", "heart"), "Free a teammate from a bubble.", &[Did(Act::Rescue, 1)]),
    play(("needle", "Not today", "needle"), "Get out of your own bubble with a needle.", &[Did(Act::Escape, 1)]),
    play(("kick", "Long shot", "kick"), "Hit a rival with a bomb that you have kicked.", &[Did(Act::KickHit, 1)]),
    play(("throw", "Air mail", "glove"), "Hit a rival with a bomb thrown with the glove.", &[Did(Act::ThrowHit, 1)]),
    play(("ambush", "Peekaboo", "secret"), "Hit a rival while you hide in a bush.", &[Did(Act::Ambush, 1)]),
    play(("double", "Two for one", "bomb"), "Hit two rivals at the same moment.", &[AtOnce(Act::Hit, 2)]),
    collect(("mounts", "Giddy up", "kelp"), "Pick up a pig, a turtle and a spider.", Collection::Mounts, 3),
    // Battle
    play(("champion", "Champion", "trophy"), "Win a Battle.", &[Battle, WonMatch]),
    play(("peace", "Lazybones", "clock"), "Be the last one in without placing a bomb.",
        &[Won, In(Goal::Last), Never(Act::Bomb), Never(Act::Out)]),
    play(("revenge", "Last laugh", "cart"), "Come back from a cart, and win the round.",
        &[Won, Battle, Did(Act::Revenge, 1)]),
    play(("cursed", "Lucky curse", "skull"), "Win a round while you are cursed.", &[Won, Battle, Cursed]),
    play(("expert", "Outsmarted", "star"), "Knock out an expert bot and win a round, with no hearts.",
        &[Won, KnockedOut(Skill::Expert), NoHearts, GamesMap]),
    collect(("classes", "Dress-up box", "shield"), "Win a round or a stage as each of the five classes.",
        Collection::Classes, 5),
    // Goals, twists and cups
    play(("crown", "Iron grip", "crown"), "Win a round of Crown without ever dropping it.",
        &[Won, Did(Act::CrownTaken, 1), Never(Act::CrownDropped)]),
    play(("paint", "Wet paint", "paint"), "Win a round of Paint with 50 tiles of your own.",
        &[Won, In(Goal::Paint), Points(50)]),
    play(("gold", "Treasure", "coin"), "Win a round of Gold rush with 25 coins of your own.",
        &[Won, In(Goal::Gold), Points(25)]),
    play(("potato", "Your turn!", "keg"), "In Hot keg, pass the keg on in its last second.", &[Did(Act::LatePass, 1)]),
    play(("ball", "Hat trick", "boots"), "Score three goals in one round of Ball.", &[Did(Act::Goal, 3)]),
    collect(("goals", "All-rounder", "flag"), "Win a round of each of the six goals.", Collection::Goals, 6),
    collect(("twists", "Topsy-turvy", "detonator"), "Win rounds with six different twists.", Collection::Twists, 6),
    collect(("cup", "Cup winner", "trophy"), "Win a cup.", Collection::Cups, 1),
    play(("underdog", "Underdog", "trophy"), "Win a cup in which you have been last.", &[WonMatch, Ever(Act::LastInCup)]),
    collect(("cups", "Full shelf", "trophy"), "Win three different cups.", Collection::Cups, 3),
    // Campaign
    play(("together", "Side by side", "heart"), "Clear a stage together with a friend.", &[Won, Campaign, People(2)]),
    play(("secret", "Sharp eyes", "secret"), "Open a stage's cracked wall.", &[Did(Act::Secret, 1)]),
    play(("triple", "Three in one", "pierce"), "Defeat three monsters at the same moment.", &[AtOnce(Act::Monster, 3)]),
    play(("stars", "Star pupil", "star"), "Win all three stars of a stage in one go.", &[Won, ThreeStars, GamesMap]),
    collect(("objectives", "Odd jobs", "plate"), "Clear a stage of each of the five kinds.", Collection::Objectives, 5),
    play(("hard_boss", "Fearless", "shield"), "Beat a campaign's boss on Hard.",
        &[Won, On(Difficulty::Hard), Boss, GamesMap]),
    play(("the_end", "The end", "flag"), "Clear the last stage of a campaign.", &[Campaign, WonMatch, GamesMap]),
    // Classic
    play(("way_out", "The way out", "flag"), "Clear a level of Classic.", &[Won, Classic]),
    play(("sweep", "Clean sweep", "bomb"), "Break every block in a level of Classic, and clear it.",
        &[Won, Classic, Did(Act::Block, 1), NoBlocksLeft]),
    play(("giant", "Giant slayer", "skull"), "Clear a level of Classic that has a boss.",
        &[Won, Classic, Boss, GamesMap]),
    play(("unhurt", "Not a scratch", "assist"), "Clear three levels of Classic without being hurt.",
        &[Won, Classic, Level(3), NotEver(Act::Hurt), GamesMap]),
    play(("far", "Far from home", "boots"), "Clear level 10 of Classic.", &[Won, Classic, Level(10), GamesMap]),
    // Learning and making
    collect(("lessons", "Top of the class", "star"), "Finish six lessons.", Collection::Lessons, 6),
    play(("home_made", "Home-made", "line"), "Win on a map that you or a friend has made.", &[Won, PlayersMap]),
];
