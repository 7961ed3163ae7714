//! A phone as a controller: a guest that has no copy of the match. It sends presses, and is told how its player fares.

use powderkeg_sim::content::{Goal, Hand, Stats};
use powderkeg_sim::modes::battle::Round;
use powderkeg_sim::modes::{Mode, Phase, Winner};
use powderkeg_sim::world::Life;
use powderkeg_sim::{Direction, Input, Match, Seat, Ticks};
use powderkeg_words::{Text, text};
use serde::{Deserialize, Serialize};

use crate::fast_forward::can_fast_forward;
use crate::lobby::SeatId;
use crate::steering::steer;

/// The most presses of one button that may be queued. Each gets a tick of its own.
const MOST_QUEUED_PRESSES: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Press {
    /// Where the stick points. It is repeated several times a second, which also shows that the phone is there.
    Stick(Option<Direction>),
    Bomb,
    Item,
}

/// All that a controller shows. Its page puts each [`Text`] in the phone's language.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ControllerView {
    pub name: Text,
    pub status: Status,
    /// None while the controller waits for a seat.
    pub seat: Option<SeatView>,
    /// None unless it plays in a match.
    pub gear: Option<Gear>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    /// The seat's id in the lobby, or None during a match.
    pub id: Option<SeatId>,
    /// The seat's number, counted from 1.
    pub number: usize,
    pub colour: u8,
    pub class: Text,
    /// The hearts that the seat begins with.
    pub hearts: u8,
    /// Whether those were picked to even the odds.
    pub is_evened: bool,
    pub can_change_hearts: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    NoSeat,
    /// Waiting to take a bot's seat in a cup.
    NextRound,
    NotReady,
    Ready,
    Paused,
    Countdown,
    Playing,
    Trapped,
    Out,
    RoundWon,
    RoundLost,
    Draw,
    StageClear,
    Won,
    Lost,
    /// Out, and in a revenge cart.
    Riding,
    /// Out, and soon back in.
    Returning,
    Stunned,
    /// Between the rounds of a cup.
    Standings,
    /// Last in a cup, and so picking its next round.
    Picking,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear {
    pub hearts: u8,
    pub bombs: u8,
    pub range: u8,
    pub speed: i32,
    pub item: Option<String>,
    /// Whether the item button would fast-forward the round, or stop that.
    pub can_fast_forward: bool,
    pub is_mounted: bool,
    /// The rounds won, or None outside a Battle.
    pub wins: Option<u8>,
    /// The seat's points and place, in a cup.
    pub cup: Option<(u32, usize)>,
    pub gold: u32,
    /// The names of the glove or the line, pierce and the kick, if they have them.
    pub tricks: Vec<Text>,
    /// The curse's name, and what it does.
    pub curse: Option<(Text, Text)>,
    /// The team's points, if the round is won on points.
    pub points: Option<Points>,
    /// The seconds until the keg goes off, while they carry it.
    pub keg_seconds: Option<u32>,
    /// During a Battle's countdown, the goal's line and any twist's name.
    pub briefing: Vec<Text>,
    /// While they pick a cup's next round: the left one and the right one, each with whether it is marked.
    pub choices: Vec<(Text, bool)>,
}

fn briefing(game: &Match) -> Vec<Text> {
    let is_due = game.phase() == Phase::Countdown && matches!(game.mode(), Mode::Battle(_));
    let lines = [game.world().goal().help().into()].into_iter().chain(game.twist().map(|twist| twist.name()));
    lines.filter(|_| is_due).collect()
}

fn choices(game: &Match, seat: Seat) -> Vec<(Text, bool)> {
    let Some(cup) = game.cup().filter(|_| game.view(seat).cup_choices().is_some()) else { return Vec::new() };
    let choice = |(side, round): (usize, &Round)| {
        let goal = Text::from(round.goal().name());
        let name = match round.twist() {
            Some(twist) => text!("pad-choice", goal = goal, twist = twist.name()),
            None => goal,
        };
        (name, cup.pick.is_some_and(|pick| pick.marked == Some(side)))
    };
    cup.choices().into_iter().enumerate().map(choice).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Points {
    CrownSeconds(u32),
    PaintedTiles(u32),
    Coins(u32),
    Goals { scored: u32, conceded: u32, attacks_right: bool },
}

impl Points {
    fn of(game: &Match, team: u8) -> Option<Points> {
        let world = game.world();
        let points = world.team_points(team);
        match world.goal() {
            // A cup has its own points, and the round's are over with.
            _ if game.cup().is_some() && matches!(game.phase(), Phase::Standings | Phase::MatchOver) => None,
            Goal::Last | Goal::Potato => None,
            Goal::Crown => Some(Points::CrownSeconds(points / Ticks::PER_SECOND)),
            Goal::Paint => Some(Points::PaintedTiles(points)),
            Goal::Gold => Some(Points::Coins(points)),
            // Once the match is over, the players are no longer on the ball's two sides.
            Goal::Ball => world.ball.filter(|_| !game.is_over()).map(|ball| Points::Goals {
                scored: points,
                conceded: world.team_points(ball.target_of(team).team),
                attacks_right: ball.forward_for(team) == Direction::Right,
            }),
        }
    }
}

impl Status {
    pub(crate) fn of(game: &Match, seat: Seat) -> Status {
        let (player, winner) = (game.world().player(seat), game.standing().winner);
        let has_won = winner == Some(Winner::Team(player.team));
        match (game.phase(), player.life) {
            (Phase::Countdown, _) => Status::Countdown,
            (Phase::Playing | Phase::Loot, _) if player.is_stunned(game.world().now) => Status::Stunned,
            (Phase::Playing | Phase::Loot, Life::Alive) => Status::Playing,
            (Phase::Playing | Phase::Loot, Life::Trapped { .. }) => Status::Trapped,
            (Phase::Playing, _) if player.cart.is_some() => Status::Riding,
            (Phase::Playing, _) if game.world().goal().is_for_points() => Status::Returning,
            (Phase::Playing | Phase::Loot, Life::Dying { .. } | Life::Dead { .. }) => Status::Out,
            (Phase::StageClear, _) => Status::StageClear,
            (Phase::Standings, _) if game.view(seat).cup_choices().is_some() => Status::Picking,
            (Phase::Standings, _) => Status::Standings,
            (Phase::RoundOver, _) if has_won => Status::RoundWon,
            (Phase::RoundOver, _) if winner == Some(Winner::Draw) => Status::Draw,
            (Phase::RoundOver, _) => Status::RoundLost,
            (Phase::MatchOver, _) if has_won => Status::Won,
            (Phase::Won, _) => Status::Won,
            (Phase::MatchOver | Phase::GameOver, _) => Status::Lost,
        }
    }
}

impl Gear {
    pub(crate) fn of(game: &Match, seat: Seat) -> Gear {
        let player = game.world().player(seat);
        let keg = game.view(seat).potato().filter(|&(carrier, _)| carrier == seat && game.phase() == Phase::Playing);
        let Stats { hand, pierce, kick, .. } = player.stats;
        let tricks = [hand.map(Hand::slug), pierce.then_some("pierce"), kick.then_some("kick")];
        Gear {
            hearts: player.hearts,
            bombs: player.stats.bombs,
            range: player.stats.range,
            speed: player.speed(game.world().now),
            item: player.item.map(|item| item.slug().to_owned()),
            can_fast_forward: can_fast_forward(game),
            is_mounted: player.mount.is_some(),
            wins: if let Mode::Battle(battle) = game.mode() { Some(battle.tallies[seat.index()].wins) } else { None },
            cup: game.view(seat).cup_standing(seat),
            gold: player.gold,
            tricks: tricks.into_iter().flatten().map(|slug| Text::member("pickup", slug)).collect(),
            curse: player.curse.map(|(curse, _)| (curse.name().into(), curse.help().into())),
            points: Points::of(game, player.team),
            keg_seconds: keg.map(|(_, left)| left.0.div_ceil(Ticks::PER_SECOND)),
            briefing: briefing(game),
            choices: choices(game, seat),
        }
    }
}

/// What a controller holds, and the presses that no tick has seen yet.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Controller {
    stick: Option<Direction>,
    /// The last push of the stick that no tick has seen. It gets a tick, however short it was.
    unplayed_push: Option<Direction>,
    bombs: u8,
    items: u8,
}

impl Controller {
    pub fn press(&mut self, press: Press) {
        match press {
            Press::Stick(way) => {
                self.stick = way;
                self.unplayed_push = way.or(self.unplayed_push);
            }
            Press::Bomb => self.bombs = (self.bombs + 1).min(MOST_QUEUED_PRESSES),
            Press::Item => self.items = (self.items + 1).min(MOST_QUEUED_PRESSES),
        }
    }

    /// Drops the queued presses. The stick stays where it is.
    pub fn forget_presses(&mut self) {
        *self = Controller { stick: self.stick, ..Controller::default() };
    }

    pub fn next_input(&mut self, game: &Match, seat: Seat) -> Input {
        let take = |count: &mut u8| std::mem::replace(count, count.saturating_sub(1)) > 0;
        let mut input =
            Input::walking(steer(game.world(), seat, self.unplayed_push.take().or(self.stick).into_iter(), true));
        input.bomb = take(&mut self.bombs);
        input.item = take(&mut self.items);
        input
    }
}
