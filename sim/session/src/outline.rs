//! What a recording holds: who played, where, how it ended, and when things happened.

use powderkeg_sim::map::Sheet;
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::setup::Rules;
use powderkeg_sim::{Match, Seat};

use crate::knockouts::Knockout;
use crate::ui::seat_name;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The players, the arena and the result are the last match's, if there are several.
    pub players: String,
    pub arena: String,
    pub result: String,
    pub length: u32,
    /// The marks on the timeline, in order, each with its tick.
    pub moments: Vec<(u32, Moment)>,
    pub knockouts: Vec<Knockout>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    /// A round, level, stage or match begins.
    Round,
    /// The player with this colour is knocked out.
    Knockout(u8),
}

impl Outline {
    /// `game` is the recording's last match, in its last state.
    pub(crate) fn new(game: &Match, length: u32, moments: Vec<(u32, Moment)>, knockouts: Vec<Knockout>) -> Outline {
        Outline { players: names(game, |_| true), arena: arena(game), result: result(game), length, moments, knockouts }
    }
}

pub(crate) fn names(game: &Match, is_named: impl Fn(Seat) -> bool) -> String {
    let seats = game.world().seats().filter(|&seat| is_named(seat));
    seats
        .map(|seat| seat_name(&game.setup().seats[seat.index()], seat.index()).to_string())
        .collect::<Vec<String>>()
        .join(", ")
}

fn arena(game: &Match) -> String {
    let (mode, map) = match &game.setup().rules {
        Rules::Campaign(rules) => return rules.campaign.name.clone(),
        Rules::Daily(rules) => return format!("Daily {}", rules.day),
        Rules::Battle(rules) if rules.map.is_none() && !rules.shuffled.is_empty() => {
            return "Shuffled arenas".to_owned();
        }
        Rules::Battle(rules) if rules.map.is_none() => return "Generated arenas".to_owned(),
        Rules::Battle(rules) => ("Unnamed arena", rules.map.as_ref()),
        Rules::Classic { map, .. } => ("Classic", map.as_ref()),
        Rules::Puzzle { puzzle } => ("Puzzle", Some(puzzle)),
    };
    let sheet = map.and_then(|map| Sheet::read(&map.text).ok());
    sheet.as_ref().and_then(|sheet| sheet.key("name")).unwrap_or(mode).to_owned()
}

fn result(game: &Match) -> String {
    let level = game.standing().level;
    match (game.mode(), game.phase()) {
        (Mode::Classic(_) | Mode::Daily(_), _) => format!("Level {level}, {} points", game.standing().score),
        (Mode::Battle(_), Phase::MatchOver) => format!("{} won", names(game, |seat| game.is_won_by(seat))),
        (Mode::Battle(_), _) => format!("Left in round {level}"),
        (Mode::Campaign(_), Phase::Won) => "Won".to_owned(),
        (Mode::Campaign(_), Phase::GameOver) => format!("Lost in stage {level}"),
        (Mode::Campaign(_), _) => format!("Left in stage {level}"),
        (Mode::Puzzle(_), Phase::Won) => "Solved".to_owned(),
        (Mode::Puzzle(_), _) => "Not solved".to_owned(),
    }
}
