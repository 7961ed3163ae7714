//! A bot in a cart: it drives to where a throw would land by an opponent, or catch a monster in a campaign, and throws.

use super::Scratch;
use super::fight::opponents;
use super::party::hits;
use super::quest::Quest;
use crate::content::Firepower;
use crate::world::{CART_RANGE, Cart, Event, FIRE, FUSE, Life, Player, Scope, TICKS_A_TILE, World};
use crate::{Direction, Input, Inputs, Ticks, Tile};

/// The scores of a throw, on a scale where a tile of driving costs 1.
const HIT: i32 = 40;
const TILE_AWAY: i32 = 4;
/// The cost of each other cart near a tile. Carts in a heap cannot be told apart, and their bombs all land together.
const CROWDED: i32 = 30;
const LEAST_TIME_TO_AIM: Ticks = Ticks(20);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct CartDriver {
    target: Option<Tile>,
    aim_at: Ticks,
    /// The latest tiles from which a rehearsed throw missed, and until when it keeps off each.
    misses: [(Tile, Ticks); 4],
}

impl CartDriver {
    pub fn input(&mut self, world: &World, scratch: &mut Scratch, me: &Player, cart: Cart, reaction: Ticks) -> Input {
        let here = cart.pos.tile();
        let rim = Rim::of(world);
        let misses = self.misses;
        let worth = |scratch: &Scratch, from: Tile| match &scratch.quest {
            Some(_) if misses.iter().any(|&(tile, until)| tile == from && until > world.now) => None,
            Some(quest) => worth_on_a_stage(world, scratch, quest, from),
            None => worth(world, me, from),
        };
        let least_worth = if scratch.quest.is_some() { 0 } else { -TILE_AWAY * 3 };
        let mut bomb = false;
        if world.now >= self.aim_at {
            self.aim_at = world.now + reaction.max(LEAST_TIME_TO_AIM);
            // It may be about to take its victim's place, and another bomb could shut it in there.
            let has_victim =
                world.players.iter().any(|other| matches!(other.life, Life::Trapped { by, .. } if by == Some(me.seat)));
            bomb = !has_victim
                && world.is_cart_loaded(me.seat)
                && worth(scratch, here).is_some_and(|worth| worth > least_worth);
            if bomb && scratch.quest.is_some() && !throw_hits(&mut scratch.sandbox, world, me) {
                bomb = false;
                self.misses.rotate_right(1);
                self.misses[0] = (here, world.now + FUSE);
            }
            let cost = |tile: Tile| rim.way_round(here, tile).abs() + CROWDED * carts_by(world, me, tile);
            let scored = |tile: Tile| Some((worth(scratch, tile)? - cost(tile), tile));
            self.target = (0..rim.length())
                .filter_map(|at| scored(rim.tile(at)))
                .max_by_key(|&(score, _)| score)
                .map(|(_, tile)| tile);
        }
        let next = self.target.map(|target| rim.tile(rim.place(here) + rim.way_round(here, target).signum()));
        let way = Direction::ALL.into_iter().find(|&way| Some(here.step(way)) == next);
        Input { bomb, ..Input::walking(way) }
    }
}

fn carts_by(world: &World, me: &Player, tile: Tile) -> i32 {
    let carts = world.players.iter().filter(|other| other.seat != me.seat).filter_map(|other| other.cart);
    carts.filter(|cart| cart.pos.tile().distance(tile) <= 1).count() as i32
}

/// What a throw from a tile is worth. None if it would not land, has nobody to aim at, or would come near a teammate.
fn worth(world: &World, me: &Player, from: Tile) -> Option<i32> {
    let (origin, way) = world.cart_throw(from);
    let lands = world.landing(origin, way)?;
    let is_near = |other: &Player| other.is_in() && other.tile().distance(lands) <= i32::from(CART_RANGE) + 1;
    if world.players.iter().any(|other| other.team == me.team && is_near(other)) {
        return None;
    }
    let power = Firepower { range: CART_RANGE, pierces: false };
    let aimed_at = |tile: Tile| HIT * i32::from(hits(world, lands, power, tile)) - TILE_AWAY * tile.distance(lands);
    opponents(world, me).map(|other| aimed_at(other.tile())).max()
}

/// What a throw is worth in a campaign, where its fire spares the team. None if it would not land, or could shut a
/// teammate in, set off a bomb or burn a crate that is needed.
fn worth_on_a_stage(world: &World, scratch: &Scratch, quest: &Quest, from: Tile) -> Option<i32> {
    let (origin, way) = world.cart_throw(from);
    let lands = world.landing(origin, way)?;
    let blast = world.blast(lands, Firepower { range: CART_RANGE, pierces: false });
    let is_in_the_way = |other: &Player| other.is_in() && other.tile().distance(lands) <= i32::from(CART_RANGE) + 1;
    if world.players.iter().any(is_in_the_way)
        || blast.tiles().any(|tile| world.grid[tile].has_bomb || quest.needs_crate(world, tile))
    {
        return None;
    }
    let goes_off = world.now + FUSE + Ticks(TICKS_A_TILE * origin.distance(lands) as u32);
    let hits = blast.tiles().any(|tile| scratch.monsters.is_expected(tile, goes_off, goes_off + FIRE));
    let monsters = world.monsters.iter().filter(|monster| monster.is_alive());
    let apart = monsters.map(|monster| monster.tile().distance(lands)).min()?;
    Some(if hits { HIT } else { -TILE_AWAY * apart })
}

/// Rehearses a throw. A monster may turn away from the bomb, or be held up by it for ever.
fn throw_hits(sandbox: &mut World, world: &World, me: &Player) -> bool {
    sandbox.copy_visible_from(world);
    let mut inputs = Inputs::default();
    inputs[me.seat.index()] = Input::bombing();
    sandbox.step(&inputs, Scope::Everything);
    let is_burning = |world: &World| world.explosions.iter().any(|fire| fire.owner == Some(me.seat));
    for _ in 0..3 * FUSE.0 {
        sandbox.step(&Inputs::default(), Scope::Everything);
        if is_burning(sandbox) && sandbox.last_events().any(Event::is_monster_hit) {
            return true;
        }
        if sandbox.is_cart_loaded(me.seat) && !is_burning(sandbox) {
            break;
        }
    }
    false
}

/// The map's outermost tiles, counted clockwise from the top left.
#[derive(Clone, Copy)]
struct Rim {
    right: i32,
    bottom: i32,
}

impl Rim {
    fn of(world: &World) -> Rim {
        Rim { right: world.grid.width - 1, bottom: world.grid.height - 1 }
    }

    fn length(self) -> i32 {
        2 * (self.right + self.bottom)
    }

    fn place(self, Tile { x, y }: Tile) -> i32 {
        if y == 0 || x == self.right { x + y } else { self.length() - x - y }
    }

    fn tile(self, place: i32) -> Tile {
        let place = place.rem_euclid(self.length());
        let half = self.right + self.bottom;
        let steps = place % half;
        let (x, y) = (steps.min(self.right), (steps - self.right).max(0));
        if place < half { Tile::new(x, y) } else { Tile::new(self.right - x, self.bottom - y) }
    }

    /// The shorter way from one tile to another; clockwise is positive.
    fn way_round(self, from: Tile, to: Tile) -> i32 {
        let half = self.length() / 2;
        (self.place(to) - self.place(from) + half).rem_euclid(self.length()) - half
    }
}
