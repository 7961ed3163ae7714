//! A bot that is last in a cup picks the next round.

use crate::random::{Purpose, Stream};
use crate::{Direction, Input, Match, Seat, Skill, Ticks};

/// How long after the two rounds are shown a bot marks one, and takes it. People need that long to read them.
const MARKS_AFTER: Ticks = Ticks(90);
const TAKES_AFTER: Ticks = Ticks(150);

/// A bot's input between two rounds. It leaves the pick to any person on its team. `skills` tells which seats are played here.
pub(super) fn input(game: &Match, seat: Seat, skills: &[Option<Skill>]) -> Input {
    let Some((cup, pick)) = game.cup().and_then(|cup| Some((cup, cup.pick?))) else { return Input::default() };
    let is_person = |it: Seat| skills[it.index()].or(game.setup().seats[it.index()].bot).is_none();
    let waited = game.world().now - pick.opens_at;
    if !cup.is_picker(seat) || waited < MARKS_AFTER || game.world().seats().any(|it| cup.is_picker(it) && is_person(it))
    {
        return Input::default();
    }
    if pick.marked.is_some() {
        return Input { bomb: waited >= TAKES_AFTER, ..Input::default() };
    }
    let mut dice = Stream::new(game.setup().seed, game.world_number() + 1, Purpose::Cup);
    Input::walking(dice.pick(&[Direction::Left, Direction::Right]))
}
