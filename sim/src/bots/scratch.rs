//! Scratch buffers and forecasts that a squad's bots share, so that no bot allocates.

use super::forecast::Forecast;
use super::middle::DistanceToMiddle;
use super::monster_forecast::MonsterForecast;
use super::quest::Quest;
use super::search::Search;
use super::step_map::StepMap;
use crate::modes::Mode;
use crate::world::World;
use crate::{MAX_SEATS, Match};

#[derive(Clone, Debug)]
pub(super) struct Scratch {
    /// A copy of the world to try things in.
    pub sandbox: World,
    /// What the bombs on the map will do; a whole squad sees the same.
    pub forecast: Forecast,
    /// The forecast with a press that a bot is considering.
    pub what_if: Forecast,
    pub search: Search,
    /// A second search, for side questions while the first one's nodes are still needed.
    pub probe: Search,
    pub middle: DistanceToMiddle,
    /// The distances that a role is measuring.
    pub role_steps: StepMap,
    /// Which seats are bots.
    pub is_bot: [bool; MAX_SEATS],
    /// Which seats' bots have already chosen to bomb in this tick.
    pub bombing: [bool; MAX_SEATS],
    /// What the monsters will do; a whole squad sees the same.
    pub monsters: MonsterForecast,
    /// Whether the fighting is over, and a bomb would only burn the loot.
    pub looting: bool,
    /// What the stage asks for, in a campaign.
    pub quest: Option<Box<Quest>>,
}

impl Scratch {
    pub fn new(game: &Match) -> Scratch {
        let world = game.world();
        let seats = &game.setup().seats;
        let is_bot: [bool; MAX_SEATS] =
            std::array::from_fn(|index| seats.get(index).is_some_and(|seat| seat.bot.is_some()));
        let quest = || Box::new(Quest::new(world, is_bot.map(|is_bot| !is_bot)));
        Scratch {
            sandbox: world.sandbox(),
            forecast: Forecast::new(world),
            what_if: Forecast::new(world),
            probe: Search::new(world),
            middle: DistanceToMiddle::new(world),
            role_steps: StepMap::default(),
            is_bot,
            bombing: [false; MAX_SEATS],
            search: Search::new(world),
            monsters: MonsterForecast::new(world),
            looting: false,
            quest: matches!(game.mode(), Mode::Campaign(_)).then(quest),
        }
    }
}
