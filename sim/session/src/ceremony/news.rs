//! The line that says who knocked out whom, or who scored. It is read from the match, so a recording has it too.

use powderkeg_sim::modes::Mode;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::world::{Cause, World};
use powderkeg_sim::{Match, Seat, Ticks};

/// How long a line is shown.
const SHOWN: Ticks = Ticks(210);
/// How long a line is shown before a waiting one replaces it.
const LEAST_SHOWN: Ticks = Ticks(70);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Out(Seat, Cause),
    /// The player is back in, by a knockout from their cart.
    BackIn(Seat),
    /// A goal, and who touched the ball last.
    Scored(Option<Seat>),
    OwnGoal(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Word {
    Name(Seat),
    Text(&'static str),
}

impl News {
    /// The line to show at this moment. Lines about simultaneous events are shown one after another.
    pub fn of(game: &Match) -> Option<News> {
        let Mode::Battle(battle) = game.mode() else { return None };
        let tallies = || game.world().seats().zip(&battle.tallies);
        let outs =
            tallies().filter_map(|(seat, it)| it.last_out.map(|(round, at, how)| (round, at, News::Out(seat, how))));
        let comebacks =
            tallies().filter_map(|(seat, it)| it.last_comeback.map(|(round, at)| (round, at, News::BackIn(seat))));
        let mut all: Vec<_> = outs.chain(comebacks).filter(|&(round, ..)| round == game.world_number()).collect();
        let goal = game.world().ball.and_then(|ball| ball.last_goal);
        all.extend(goal.map(|goal| (game.world_number(), goal.at, News::of_goal(game.world(), goal.team, goal.by))));
        all.order_by(|&(_, at, _)| at);
        let turns = all.into_iter().scan(Ticks(0), |free_at, (_, at, news)| {
            let from = at.max(*free_at);
            *free_at = from + LEAST_SHOWN;
            Some((from, news))
        });
        let now = game.world().now;
        let (from, news) = turns.take_while(|&(from, _)| from <= now).last()?;
        (now < from + SHOWN && !game.is_over()).then_some(news)
    }

    pub(super) fn of_goal(world: &World, team: u8, by: Option<Seat>) -> News {
        by.filter(|&seat| world.player(seat).team != team).map_or(News::Scored(by), News::OwnGoal)
    }

    /// The name of its icon.
    pub fn icon(self) -> &'static str {
        match self {
            News::BackIn(_) => "heart",
            News::Scored(_) | News::OwnGoal(_) => "ball",
            News::Out(_, Cause::Keg { .. }) => "keg",
            News::Out(..) => "skull",
        }
    }

    pub fn words(self) -> Vec<Word> {
        use Word::{Name, Text};
        match self {
            News::BackIn(seat) => vec![Name(seat), Text("is back in!")],
            News::Scored(Some(seat)) => vec![Name(seat), Text("scores!")],
            News::Scored(None) => vec![Text("A falling bomb scores!")],
            News::OwnGoal(seat) => vec![Text("An own goal by"), Name(seat)],
            News::Out(seat, Cause::Fire { owner: Some(by) }) if by == seat => {
                vec![Name(seat), Text("blew themselves up")]
            }
            News::Out(seat, Cause::Fire { owner: Some(by) }) => vec![Name(by), Text("knocked out"), Name(seat)],
            News::Out(seat, Cause::Fire { owner: None }) => vec![Text("A falling bomb got"), Name(seat)],
            News::Out(seat, Cause::Popped { by }) => vec![Name(by), Text("popped"), Name(seat)],
            News::Out(seat, Cause::Keg { giver: Some(by) }) => vec![Name(by), Text("gave the keg to"), Name(seat)],
            News::Out(seat, Cause::Keg { giver: None }) => vec![Text("The keg blew up on"), Name(seat)],
            News::Out(seat, Cause::Crushed) => vec![Text("A wall crushed"), Name(seat)],
            News::Out(seat, Cause::Monster) => vec![Text("A monster got"), Name(seat)],
        }
    }
}
