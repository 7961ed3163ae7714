//! The line that says who knocked out whom, or who scored. It is read from the match, so a recording has it too.

use powderkeg_sim::modes::Mode;
use powderkeg_sim::sorting::OrderBy;
use powderkeg_sim::world::{Cause, World};
use powderkeg_sim::{Match, Seat, Ticks};
use powderkeg_words::{Language, Text, text};

/// How long a line is shown.
const SHOWN: Ticks = Ticks(210);
/// How long a line is shown before a waiting one replaces it.
const LEAST_SHOWN: Ticks = Ticks(70);

/// While a line is said, a seat's number stands in for its name, with this on both sides. No language has that letter.
const NAME_MARK: char = '\u{1}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Out(Seat, Cause),
    /// The player is back in, by a knockout from their cart.
    BackIn(Seat),
    /// A goal, and who touched the ball last.
    Scored(Option<Seat>),
    OwnGoal(Seat),
}

/// A part of a line that has been said. The names are apart, since each is shown in its player's colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Word {
    Name(Seat),
    /// With any spaces that set it off from the names.
    Text(String),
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

    pub fn words(self, language: Language) -> Vec<Word> {
        let said = self.line(|seat| format!("{NAME_MARK}{}{NAME_MARK}", seat.0)).say(language);
        let word = |(index, part): (usize, &str)| match part.parse() {
            Ok(seat) if index % 2 == 1 => Word::Name(Seat(seat)),
            _ => Word::Text(part.to_owned()),
        };
        said.split(NAME_MARK).enumerate().filter(|(_, part)| !part.is_empty()).map(word).collect()
    }

    fn line(self, name: fn(Seat) -> String) -> Text {
        match self {
            News::BackIn(seat) => text!("news-back", name = name(seat)),
            News::Scored(Some(seat)) => text!("news-scores", name = name(seat)),
            News::Scored(None) => text!("news-bomb-scores"),
            News::OwnGoal(seat) => text!("news-own-goal", name = name(seat)),
            News::Out(seat, Cause::Fire { owner: Some(by) }) if by == seat => text!("news-self", name = name(seat)),
            News::Out(seat, Cause::Fire { owner: Some(by) }) => {
                text!("news-knockout", by = name(by), name = name(seat))
            }
            News::Out(seat, Cause::Fire { owner: None }) => text!("news-falling", name = name(seat)),
            News::Out(seat, Cause::Popped { by }) => text!("news-popped", by = name(by), name = name(seat)),
            News::Out(seat, Cause::Keg { giver: Some(by) }) => {
                text!("news-keg-given", by = name(by), name = name(seat))
            }
            News::Out(seat, Cause::Keg { giver: None }) => text!("news-keg", name = name(seat)),
            News::Out(seat, Cause::Crushed) => text!("news-crushed", name = name(seat)),
            News::Out(seat, Cause::Monster) => text!("news-monster", name = name(seat)),
        }
    }
}
