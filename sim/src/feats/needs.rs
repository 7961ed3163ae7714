//! What a feat can ask for.

use super::acts::{ACTS, Act};
use crate::content::Goal;
use crate::modes::{Achievement, Mode, Phase};
use crate::setup::Difficulty;
use crate::{Match, Seat, Skill};

/// "The round" is a round, a stage or a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Classic,
    Battle,
    Campaign,
    /// They have just won the round.
    Won,
    /// They have just won a Battle, or cleared a campaign's last stage.
    WonMatch,
    /// They have done it this many times in the round.
    Did(Act, u32),
    /// They have done it this many times in this tick.
    AtOnce(Act, u32),
    /// They have not done it in the round.
    Never(Act),
    /// They have done it at some time in the match.
    Ever(Act),
    /// They have never done it in the match.
    NotEver(Act),
    /// A Battle's round with this goal.
    In(Goal),
    /// A Campaign on this difficulty.
    On(Difficulty),
    /// They have at least this many of the goal's points.
    Points(u32),
    /// This level or a later one.
    Level(u32),
    /// At least so many seats are people's.
    People(usize),
    /// They have knocked out a bot of at least this skill in the match.
    KnockedOut(Skill),
    /// The round has had a boss, and it is dead.
    Boss,
    Cursed,
    ThreeStars,
    NoBlocksLeft,
    /// Their seat has no assist.
    NoHearts,
    /// All of the match's maps are the game's own.
    GamesMap,
    PlayersMap,
}

/// One seat's place in a tick in which something has happened.
pub(super) struct Moment<'a> {
    pub game: &'a Match,
    pub seat: Seat,
    /// How often they have done each act.
    pub in_match: &'a [u32; ACTS],
    pub in_round: &'a [u32; ACTS],
    pub in_tick: &'a [u32; ACTS],
    /// The most skilled bot that they have knocked out.
    pub best_bot_out: Option<u8>,
    pub has_won: bool,
}

impl Need {
    pub(super) fn is_met(self, moment: &Moment<'_>) -> bool {
        let Moment { game, seat, in_match, in_round, in_tick, best_bot_out, has_won } = *moment;
        let (world, setup, mode) = (game.world(), game.setup(), game.mode());
        match self {
            Need::Classic => matches!(mode, Mode::Classic(_)),
            Need::Battle => matches!(mode, Mode::Battle(_)),
            Need::Campaign => matches!(mode, Mode::Campaign(_)),
            Need::Won => has_won,
            Need::WonMatch => match mode {
                Mode::Classic(_) | Mode::Daily(_) | Mode::Puzzle(_) => false,
                Mode::Battle(_) => {
                    matches!(game.earnings(seat).achievement, Some(Achievement::Battle { won: true, .. }))
                        && game.has_played_most(seat)
                }
                Mode::Campaign(_) => game.phase() == Phase::Won,
            },
            Need::Did(act, times) => in_round[act as usize] >= times,
            Need::AtOnce(act, times) => in_tick[act as usize] >= times,
            Need::Never(act) => in_round[act as usize] == 0,
            Need::Ever(act) => in_match[act as usize] > 0,
            Need::NotEver(act) => in_match[act as usize] == 0,
            Need::In(goal) => matches!(mode, Mode::Battle(_)) && world.goal() == goal,
            Need::On(difficulty) => matches!(mode, Mode::Campaign(campaign) if campaign.difficulty == difficulty),
            Need::Points(points) => world.player(seat).points >= points,
            Need::Level(level) => game.standing().level >= level,
            Need::People(people) => setup.people() >= people,
            Need::KnockedOut(skill) => best_bot_out >= Some(skill as u8),
            Need::Boss => world.bosses().next().is_some() && !world.bosses().any(|boss| boss.is_alive()),
            Need::Cursed => world.player(seat).curse.is_some(),
            Need::ThreeStars => {
                matches!(mode, Mode::Campaign(it) if it.stars[game.standing().level as usize - 1].count() == 3)
            }
            Need::NoBlocksLeft => world.grid.blocks_left() == 0,
            Need::NoHearts => world.player(seat).assist == 0,
            Need::GamesMap => setup.is_on_the_games_maps(),
            Need::PlayersMap => !setup.is_on_the_games_maps(),
        }
    }
}
