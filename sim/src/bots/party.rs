//! What the party rules add to the worth of a tile: the crown, coins, paint, bushes to search, throws, warps and crates.

use super::fight::{NEARBY, opponents};
use super::forecast::{Forecast, in_line};
use crate::content::{Firepower, Goal, Hand, Pickup};
use crate::world::{Bomb, Crown, Fixture, Ground, Player, World};
use crate::{Direction, Ticks, Tile};

// These scores are on the scale of `goals.rs`, where a step costs 10.
const CROWN: i32 = 600;
const COIN: i32 = 150;
const BARE_FLOOR: i32 = 9;
const OPPONENTS_PAINT: i32 = 14;
const BUSH_TO_SEARCH: i32 = 30;
const CURSE_TO_BURN: i32 = 15;
const TRICK: i32 = 50;
const SHOVE: i32 = 12;
const TILE_SAVED_BY_A_WARP: i32 = 12;
/// A tile that is worth this much gets a bomb even from a bot that is only passing.
pub(super) const WORTH_IN_PASSING: i32 = 45;

/// The least time after one warp before a bot takes another as a short cut, and before it takes one just to explore.
const BETWEEN_WARPS: Ticks = Ticks(180);
const BETWEEN_IDLE_WARPS: Ticks = Ticks(600);

pub(super) fn has_crown(world: &World, me: &Player) -> bool {
    world.crown.is_some_and(|crown| crown.holder == Some(me.seat))
}

/// Where the crown is, unless the bot's team has it.
pub(super) fn crown_to_win(world: &World, me: &Player) -> Option<Crown> {
    world.crown.filter(|crown| crown.holder.is_none_or(|holder| world.player(holder).team != me.team))
}

pub(super) fn prize(world: &World, tile: Tile) -> i32 {
    match world.goal() {
        Goal::Gold => world.grid[tile].visible_pickup(world.now).map_or(0, |pickup| COIN * pickup.coins() as i32),
        _ => CROWN * i32::from(world.crown.is_some_and(|crown| crown.holder.is_none() && crown.tile == tile)),
    }
}

/// What a bomb on a tile is worth, besides the blocks and bodies in its blast.
pub(super) fn bomb_worth(world: &World, forecast: &Forecast, me: &Player, centre: Tile) -> i32 {
    let is_searching = world.monsters.is_empty() && opponents(world, me).next().is_none();
    let worth = |tile: Tile| {
        let cell = &world.grid[tile];
        let paint = match cell.paint {
            _ if world.goal() != Goal::Paint => 0,
            None => BARE_FLOOR,
            Some(seat) => OPPONENTS_PAINT * i32::from(world.player(seat).team != me.team),
        };
        paint
            + BUSH_TO_SEARCH * i32::from(is_searching && cell.fixture == Fixture::Bush)
            + CURSE_TO_BURN * i32::from(tile != centre && cell.visible_pickup(world.now) == Some(Pickup::Curse))
    };
    let blast = world.blast(centre, me.stats.firepower());
    let on_the_floor: i32 = blast.tiles().filter(|&tile| !forecast.threatens(tile, world.now)).map(worth).sum();
    on_the_floor
        + TRICK * i32::from(trick_way(world, me, centre, me.spare_bombs().saturating_sub(1), Direction::ALL).is_some())
}

/// The direction in which a throw or a line from a tile would reach an opponent or a monster. The direction that the
/// bot faces is tried first, and then `ways`.
pub(super) fn trick_way(
    world: &World,
    me: &Player,
    from: Tile,
    spare_bombs: u8,
    ways: [Direction; 4],
) -> Option<Direction> {
    let hand = me.stats.hand?;
    let monsters = || world.monsters.iter().filter(|monster| monster.is_alive()).map(|monster| monster.tile());
    let targets = || opponents(world, me).map(Player::tile).chain(monsters());
    // The target can run from the far end of a long blast, so only the nearest tiles count.
    let within = |range: u8| Firepower { range: me.stats.range.min(range), ..me.stats.firepower() };
    let reaches = |&way: &Direction| match hand {
        Hand::Glove => world.landing(from, way).is_some_and(|lands| {
            let is_hit = |at: Tile| at.distance(lands) < at.distance(from) && hits(world, lands, within(2), at);
            !world.grid[lands].is_burning(world.now) && targets().any(is_hit)
        }),
        Hand::Line => {
            let is_free = |tile: &Tile| world.grid[*tile].is_open() && targets().all(|at| at != *tile);
            let mut row = (1..=spare_bombs.into()).map(|steps| from.steps(way, steps)).take_while(is_free);
            row.any(|bomb| targets().any(|at| hits(world, bomb, within(3), at)))
        }
    };
    [me.facing].into_iter().chain(ways).find(reaches)
}

/// Whether someone else's remote bomb is near. It can go off at any time, so a bot must not stand and wait on a bomb
/// there.
pub(super) fn is_near_a_remote_bomb(world: &World, me: &Player) -> bool {
    let is_near = |bomb: &Bomb| bomb.tile().distance(me.tile()) <= i32::from(bomb.range) + NEARBY;
    world.bombs.iter().any(|bomb| bomb.is_remote() && bomb.owner != Some(me.seat) && is_near(bomb))
}

/// Whether a bomb's fire would reach a tile.
pub(super) fn hits(world: &World, bomb: Tile, power: Firepower, tile: Tile) -> bool {
    in_line(bomb, tile, power.range) && world.blast(bomb, power).covers(tile)
}

/// Whether walking on from a tile would take a bot through a warp, move a crate or kick the ball, with no fire coming at either end.
pub(super) fn may_walk_into(world: &World, forecast: &Forecast, me: &Player, from: Tile, way: Direction) -> bool {
    let ahead = from.step(way);
    let is_calm = |tile: Tile| !forecast.threatens(tile, world.now);
    let beyond = match world.grid[ahead].fixture {
        _ if world.ball.is_some_and(|ball| ball.is_in_play(world.now) && ball.tile() == ahead) => Some(ahead),
        Fixture::Warp if me.live_bombs == 0 => world.next_warp(ahead),
        _ if world.grid[ahead].ground != Ground::Crate => None,
        _ => world.can_shove(&Player { pos: from.centre(), ..*me }, way).then(|| ahead.step(way)),
    };
    beyond.is_some_and(|beyond| [from, ahead, beyond].into_iter().all(is_calm))
}

/// The best warp or crate beside a tile, and what it is worth. `wanted` is where the bot wants to get to.
pub(super) fn best_warp_or_crate(
    world: &World,
    forecast: &Forecast,
    me: &Player,
    from: Tile,
    wanted: Option<Tile>,
) -> Option<(i32, Direction)> {
    let worth = |way: Direction| {
        let ahead = from.step(way);
        if world.grid[ahead].fixture != Fixture::Warp {
            return (world.grid[ahead].ground == Ground::Crate).then_some(SHOVE);
        }
        let out = world.next_warp(ahead)?;
        let since = world.now - me.warped_at;
        match wanted.map_or(0, |at| at.distance(from) - at.distance(out)) {
            saved @ 3.. if since >= BETWEEN_WARPS => Some(saved * TILE_SAVED_BY_A_WARP),
            _ => (since >= BETWEEN_IDLE_WARPS).then_some(1),
        }
    };
    let ways = Direction::ALL.into_iter().filter(|&way| may_walk_into(world, forecast, me, from, way));
    ways.filter_map(|way| Some((worth(way)?, way))).max_by_key(|&(worth, _)| worth)
}
