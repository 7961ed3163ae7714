//! Which pickups a bot wants, and when it uses its quick item.

use super::forecast::Forecast;
use crate::Ticks;
use crate::content::{Item, Mount, Pickup};
use crate::world::{BUBBLE, Life, Player, World};

/// What a pickup is worth, where a step costs 10.
pub(super) fn pickup_worth(me: &Player, pickup: Pickup) -> i32 {
    let Player { stats, most, mount, item, .. } = me;
    let (wanted, worth) = match pickup {
        Pickup::Bomb => (stats.bombs < most.bombs, 190),
        Pickup::Flame => (stats.range < most.range, 120),
        Pickup::Boots => (stats.speed < most.speed, 300),
        Pickup::Coin | Pickup::Sack => (true, 40 + 2 * pickup.gold() as i32),
        Pickup::Kick => (!stats.kick, 200),
        Pickup::Pig => (mount.is_none() || *mount == Some(Mount::Turtle), 120),
        Pickup::Turtle => (mount.is_none(), 50),
        Pickup::Spider => (mount.is_none(), if stats.bombs > 1 { 300 } else { 200 }),
        Pickup::Kelp => (item.is_none(), if *mount == Some(Mount::Turtle) { 120 } else { 20 }),
        Pickup::Needle => (item.is_none_or(|held| held == Item::Kelp), 180),
        Pickup::Shield => (*item != Some(Item::Shield), 300),
        Pickup::Detonator => (item.is_none_or(|held| held == Item::Kelp), 150),
        Pickup::Pierce => (!stats.pierce, 150),
        Pickup::Glove | Pickup::Line => (stats.hand.is_none(), 170),
        Pickup::Curse => (false, 0),
    };
    if wanted && *mount != Some(Mount::Spider) { worth } else { 0 }
}

pub(super) fn wants_to_use(item: Item, world: &World, forecast: &Forecast, me: &Player) -> bool {
    let now = world.now;
    let tile = me.tile();
    match (item, me.life) {
        (Item::Kelp, _) => me.mount == Some(Mount::Turtle),
        (Item::Shield, _) => forecast.deadly_at(tile, now) <= now + Ticks(1) && me.fireproof_until <= now + Ticks(1),
        // A bubble is safe from fire, so the needle waits for the fire to pass, unless an opponent comes first.
        (Item::Needle, Life::Trapped { since, .. }) => {
            let hunted = world
                .players
                .iter()
                .any(|other| other.team != me.team && other.life == Life::Alive && other.pos.within(me.pos, 110));
            !forecast.threatens(tile, now) || hunted || now + Ticks(2) >= since + BUBBLE
        }
        (Item::Needle | Item::Detonator, _) => false,
    }
}
