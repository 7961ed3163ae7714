//! Where to go next: every tile in reach is scored, and distance counts against it.

use super::Workshop;
use super::bombing::{self, may_bomb_on};
use super::escape::RESPITE;
use super::forecast::Forecast;
use super::menace::{IN_AND_OUT, Menace};
use super::search::{Verdict, Visit};
use crate::content::{Mount, Pickup};
use crate::world::{FIRE, FUSE, Ground, Life, Player, World};
use crate::{Direction, Ticks, Tile};

const STEP_COST: i32 = 10;
const BLOCK: i32 = 22;
const STRIKE: i32 = 55;
const HUNT: i32 = 70;
const AMBUSH: i32 = 250;
const BUBBLE: i32 = 300;
const CORNERED: i32 = 120;
const EXIT: i32 = 500;
/// What keeps a bot from dithering between two goals that are about as good.
const LOYALTY: i32 = 15;
/// With a goal in hand, the search looks this many steps beyond it for a better one.
const LOOK_FURTHER: u16 = 4;
/// How long before the walls close a bot begins to favour the middle.
const HEAD_INWARD: Ticks = Ticks::seconds(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Errand {
    /// Just be there.
    Visit,
    Bomb,
}

pub(super) struct Outlook<'a> {
    pub world: &'a World,
    pub forecast: &'a Forecast,
    pub me: &'a Player,
    /// Tiles that turned out to be no place for a bomb.
    pub shunned: &'a [(Tile, Ticks)],
    pub present_goal: Tile,
    pub ambush: Option<Tile>,
}

impl Outlook<'_> {
    /// The best goal, as a visit of the workshop's search.
    pub fn choose(&self, shop: &mut Workshop) -> (usize, Errand) {
        let (world, me) = (self.world, self.me);
        let quarry = self.nearest_opponent();
        let (menace, can_bomb) = (&shop.menace, me.live_bombs < me.stats.bombs && !shop.looting);
        let prey = if quarry.is_none() { self.nearest_monster() } else { None };
        let closing = world.closing.as_ref().is_some_and(|closing| closing.begins_at < world.now + HEAD_INWARD);
        let bubbles = world.players.iter().any(|other| matches!(other.life, Life::Trapped { .. }));
        let mut best = (i32::MIN, 0, Errand::Visit);
        let mut horizon = if can_bomb || bubbles || closing || shop.looting { u16::MAX } else { 2 * LOOK_FURTHER };
        shop.search.run(world, me, |visit, index| {
            if visit.steps > horizon {
                return Verdict::Found;
            }
            if self.forecast.threatens(visit.tile, world.now)
                || self.is_unwanted(visit.tile)
                || (visit.steps > 0 && !menace.lets_pass(visit))
            {
                return Verdict::Shut;
            }
            let prize = self.prize(visit, bubbles);
            let damage = if can_bomb && prize == 0 { self.damage(visit, quarry, menace) } else { 0 };
            if !menace.lets_stay(visit, if prize + damage > 0 { IN_AND_OUT } else { RESPITE }) {
                return Verdict::Open;
            }
            let errand = if damage > 0 { Errand::Bomb } else { Errand::Visit };
            let mut score = prize + damage + self.position(visit, prize + damage > 0, quarry, closing);
            score -= prey.map_or(0, |at| at.distance(visit.tile).max(3) * STEP_COST);
            score -= if menace.corners(world, visit.tile) { CORNERED } else { 0 };
            score += if visit.tile == self.present_goal { LOYALTY } else { 0 };
            if score > best.0 && (prize + damage > 0 || world.grid[visit.tile].push().is_none()) {
                best = (score, index, errand);
                if prize + damage > 0 && !bubbles {
                    horizon = visit.steps + LOOK_FURTHER;
                }
            }
            Verdict::Open
        });
        (best.1, best.2)
    }

    pub fn nearest_opponent(&self) -> Option<Tile> {
        let opponents =
            self.world.players.iter().filter(|other| other.team != self.me.team && other.life == Life::Alive);
        opponents.map(Player::tile).min_by_key(|tile| tile.distance(self.me.tile()))
    }

    fn nearest_monster(&self) -> Option<Tile> {
        let alive = self.world.monsters.iter().filter(|monster| monster.is_alive());
        alive.map(|monster| monster.tile()).min_by_key(|tile| tile.distance(self.me.tile()))
    }

    /// A mount that would be a step down, lying in the way.
    fn is_unwanted(&self, tile: Tile) -> bool {
        let lying = self.world.grid[tile].visible_pickup(self.world.now);
        matches!(lying, Some(Pickup::Turtle | Pickup::Spider))
            && self.me.live_bombs > 0
            && self.me.mount != Some(Mount::Spider)
    }

    /// What standing on a tile wins.
    fn prize(&self, visit: &Visit, bubbles: bool) -> i32 {
        let (world, tile) = (self.world, visit.tile);
        let bubble_here = |other: &Player| matches!(other.life, Life::Trapped { .. }) && other.tile() == tile;
        if bubbles && world.players.iter().any(bubble_here) {
            return BUBBLE;
        }
        if world.shows_exit(tile) && world.monsters_left() == 0 {
            return EXIT;
        }
        world.grid[tile].visible_pickup(world.now).map_or(0, |pickup| self.appetite(pickup))
    }

    fn appetite(&self, pickup: Pickup) -> i32 {
        let Player { stats, most, mount, item, .. } = self.me;
        let (wanted, worth) = match pickup {
            Pickup::Bomb => (stats.bombs < most.bombs, 90),
            Pickup::Flame => (stats.range < most.range, 85),
            Pickup::Boots => (stats.speed < most.speed, 85),
            Pickup::Coin | Pickup::Sack => (true, 40 + 2 * pickup.gold() as i32),
            Pickup::Kick => (!stats.kick, 80),
            Pickup::Pig => (mount.is_none() || *mount == Some(Mount::Turtle), 90),
            Pickup::Turtle => (mount.is_none(), 50),
            Pickup::Spider => (mount.is_none(), 60),
            Pickup::Kelp => (item.is_none(), if *mount == Some(Mount::Turtle) { 120 } else { 20 }),
            Pickup::Needle | Pickup::Shield => (item.is_none_or(|held| held == crate::content::Item::Kelp), 80),
        };
        if wanted && *mount != Some(Mount::Spider) { worth } else { 0 }
    }

    /// Roughly what a bomb on a tile would do. It is worked out in full before it is placed.
    fn damage(&self, visit: &Visit, quarry: Option<Tile>, menace: &Menace) -> i32 {
        let (world, now, tile) = (self.world, self.world.now, visit.tile);
        if self.ambush == Some(tile) {
            return AMBUSH;
        }
        if !may_bomb_on(world, self.forecast, tile) {
            return 0;
        }
        let mut damage = 0;
        for way in Direction::ALL {
            let reach = world.ray(tile, way, self.me.stats.range).into();
            let end = tile.steps(way, reach);
            if world.grid[end].ground == Ground::Block && !self.forecast.threatens(end, now) {
                damage += if world.shows_exit(end) { EXIT } else { BLOCK };
            }
            if quarry.is_some_and(|at| at.distance(tile) + at.distance(end) == reach && at.distance(tile) <= 3) {
                damage += STRIKE;
            }
            let catches = |steps| menace.is_expected(tile.steps(way, steps), visit.at + FUSE, visit.at + FUSE + FIRE);
            if menace.any && (1..=reach).any(catches) {
                damage += HUNT;
            }
        }
        if damage == 0 || self.shunned.iter().any(|&(shunned, until)| shunned == tile && until > now) {
            return 0;
        }
        if world.grid[tile].push().is_some() { 1 } else { damage + 2 * BLOCK }
    }

    /// What the walk costs, and what it gains in closing on an opponent or on the middle.
    fn position(&self, visit: &Visit, has_purpose: bool, quarry: Option<Tile>, closing: bool) -> i32 {
        let (grid, tile, steps) = (&self.world.grid, visit.tile, i32::from(visit.steps));
        let depth = tile.x.min(grid.width - 1 - tile.x).min(tile.y).min(grid.height - 1 - tile.y);
        let inward = if closing { depth * 3 * STEP_COST } else { 0 };
        let apart = quarry.map_or(0, |at| at.distance(tile).max(2));
        // Any errand beats idling, however long the walk to it. An idle bot drifts toward its quarry.
        inward + if has_purpose { 1000 - steps * STEP_COST - apart * 3 } else { -steps * 2 - apart * 5 }
    }

    /// A tile within `steps` from which a bomb would leave an opponent no way out.
    pub fn find_ambush(&self, shop: &mut Workshop, steps: u16) -> Option<Tile> {
        const MOST_SPOTS: usize = 3;
        let (world, me) = (self.world, self.me);
        let quarry = self.nearest_opponent().filter(|at| at.distance(me.tile()) <= i32::from(steps) + 3)?;
        let mut spots: arrayvec::ArrayVec<Tile, MOST_SPOTS> = arrayvec::ArrayVec::new();
        shop.search.run(world, me, |visit, _| {
            if visit.steps > steps || spots.is_full() {
                return Verdict::Found;
            }
            if self.forecast.threatens(visit.tile, world.now) {
                return Verdict::Shut;
            }
            if visit.steps > 0 && visit.tile.distance(quarry) <= 2 {
                spots.push(visit.tile);
            }
            Verdict::Open
        });
        spots.into_iter().find(|&tile| {
            let there = Player { pos: tile.centre(), ..*me };
            bombing::consider(shop, world, self.forecast, &there).is_some_and(|prospect| prospect.traps)
        })
    }
}
