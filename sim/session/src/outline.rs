//! What a recording holds: who played, where, how it ended, and when things happened.

use powderkeg_sim::map::Sheet;
use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::setup::Rules;
use powderkeg_sim::{Match, Seat};
use powderkeg_words::{Phrase, Text, text};

use crate::knockouts::Knockout;
use crate::ui::seat_name;
use crate::zone::date;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    /// The players, the arena and the result are the last match's, if there are several.
    pub players: Text,
    pub arena: Text,
    pub result: Text,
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

fn names(game: &Match, is_named: impl Fn(Seat) -> bool) -> Text {
    let seats = game.world().seats().filter(|&seat| is_named(seat));
    Text::series(seats.map(|seat| seat_name(&game.setup().seats[seat.index()], seat.index())))
}

fn arena(game: &Match) -> Text {
    let (mode, map) = match &game.setup().rules {
        Rules::Campaign(rules) => return rules.campaign.name(),
        Rules::Daily(rules) => return text!("hud-daily", day = date(rules.day)),
        Rules::Battle(rules) if rules.map.is_none() && !rules.shuffled.is_empty() => {
            return text!("outline-shuffled");
        }
        Rules::Battle(rules) if rules.map.is_none() => return text!("outline-generated"),
        Rules::Battle(rules) => (Phrase("outline-unnamed"), rules.map.as_ref()),
        Rules::Classic { map, .. } => (Phrase("mode-classic"), map.as_ref()),
        Rules::Puzzle { .. } => return puzzle_name(game).unwrap_or(text!("puzzle")),
    };
    let sheet = map.and_then(|map| Sheet::read(&map.text).ok());
    sheet.as_ref().and_then(|sheet| sheet.key("name")).map_or(mode.into(), powderkeg_sim::names::map)
}

fn puzzle_name(game: &Match) -> Option<Text> {
    if let Mode::Puzzle(mode) = game.mode() { mode.puzzle.name() } else { None }
}

fn result(game: &Match) -> Text {
    let level = game.standing().level;
    match (game.mode(), game.phase()) {
        (Mode::Classic(_) | Mode::Daily(_), _) => text!("outline-level", level = level, points = game.standing().score),
        (Mode::Battle(_), Phase::MatchOver) => {
            let is_winner = |seat| game.is_won_by(seat);
            let count = game.world().seats().filter(|&seat| is_winner(seat)).count();
            text!("outline-winners", names = names(game, is_winner), count = count)
        }
        (Mode::Battle(_), _) => text!("outline-left-round", round = level),
        (Mode::Campaign(_), Phase::Won) => text!("outline-won"),
        (Mode::Campaign(_), Phase::GameOver) => text!("outline-lost", stage = level),
        (Mode::Campaign(_), _) => text!("outline-left-stage", stage = level),
        (Mode::Puzzle(_), Phase::Won) => text!("puzzles-done"),
        (Mode::Puzzle(_), _) => text!("outline-unsolved"),
    }
}
