//! The changes that the editor makes to a player's own cup, and the words for a cup's rounds.

use powderkeg_net::{cycled, next_of, next_twist};
use powderkeg_sim::content::Goal;
use powderkeg_sim::map::Map;
use powderkeg_sim::names;
use powderkeg_sim::setup::cups::{CUP_LENGTHS, ListedArena, ListedRound, MOST_LISTED_ROUNDS};
use powderkeg_sim::setup::{CupSource, Twist, arenas};
use powderkeg_words::{Text, text};

use crate::own_files::{OwnFiles, name_in};

/// One change to a cup. A round is given by its index, and a step is which way to go through the options.
#[derive(Clone, Debug, PartialEq)]
pub enum CupEdit {
    /// Changes nothing, but gives a new cup its file.
    Keep,
    Rename(String),
    Length(i32),
    AddRound,
    Round(usize, RoundField, i32),
    MoveEarlier(usize),
    Remove(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoundField {
    Goal,
    Twist,
    Arena,
}

impl CupEdit {
    /// A change to a round that has gone meanwhile changes nothing.
    pub fn applied_to(&self, mut cup: CupSource, files: &OwnFiles) -> CupSource {
        let rounds = &mut cup.rounds;
        match *self {
            CupEdit::Rename(ref name) => cup.name.clone_from(name),
            CupEdit::Length(step) => {
                let least = *CUP_LENGTHS.start();
                cup.length = least + cycled(usize::from(cup.length - least), step, CUP_LENGTHS.len()) as u8;
            }
            CupEdit::AddRound if rounds.len() < MOST_LISTED_ROUNDS => rounds.push(fresh_round(rounds.len())),
            CupEdit::Round(index, field, step) if index < rounds.len() => {
                change(&mut rounds[index], field, step, files)
            }
            CupEdit::MoveEarlier(index) if (1..rounds.len()).contains(&index) => rounds.swap(index - 1, index),
            CupEdit::Remove(index) if index < rounds.len() => _ = rounds.remove(index),
            CupEdit::Keep | CupEdit::AddRound | CupEdit::Round(..) | CupEdit::MoveEarlier(_) | CupEdit::Remove(_) => {}
        }
        cup
    }
}

/// The round that the editor offers at an index. The goals take turns.
pub(crate) fn fresh_round(index: usize) -> ListedRound {
    ListedRound { arena: ListedArena::Random, goal: Goal::NAMES[index % Goal::NAMES.len()].1, twist: None }
}

fn change(round: &mut ListedRound, field: RoundField, step: i32, files: &OwnFiles) {
    let twist = round.twist.as_deref();
    match field {
        RoundField::Goal => {
            round.goal = next_of(&Goal::NAMES.map(|(_, goal)| goal), &round.goal, step);
            round.twist.take_if(|slug| Twist::named(slug).is_ok_and(|twist| !twist.suits(round.goal)));
        }
        RoundField::Twist => round.twist = next_twist(twist, Some(round.goal), step).map(|twist| twist.slug.clone()),
        RoundField::Arena => {
            let named = arenas::ARENAS.iter().map(|&(name, _)| ListedArena::Named(name.to_owned()));
            let own = files.playable_maps().into_iter().filter(|map| Map::starts_in(&map.text) >= Some(2));
            let mut options = vec![ListedArena::Random, ListedArena::Generated];
            for arena in named.chain(own.map(|map| ListedArena::Drawn(map.text))) {
                // Two copies of one map would be a loop that stepping never leaves.
                if !options.contains(&arena) {
                    options.push(arena);
                }
            }
            round.arena = next_of(&options, &round.arena, step);
        }
    }
}

/// The text of a round's map, unless that is left to chance.
pub(crate) fn map_text(arena: &ListedArena) -> Option<&str> {
    match arena {
        ListedArena::Generated | ListedArena::Random => None,
        ListedArena::Named(name) => arenas::ARENAS.iter().find(|(other, _)| other == name).map(|&(_, text)| text),
        ListedArena::Drawn(text) => Some(text),
    }
}

pub(crate) fn arena_name(arena: &ListedArena) -> Text {
    match arena {
        ListedArena::Generated => text!("rounds-generated"),
        ListedArena::Random => text!("rounds-any"),
        _ => map_text(arena).and_then(name_in).map_or(text!("shelf-unnamed"), |name| names::map(&name)),
    }
}

pub(crate) fn twist_name(round: &ListedRound) -> Text {
    round.twist.as_deref().and_then(|slug| Twist::named(slug).ok()).map_or(text!("rounds-no-twist"), Twist::name)
}
