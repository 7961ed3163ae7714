//! Two opponents that use only the crate's public interface, for one against one on generated 15×13 arenas.
//!
//! This file holds what both do with a forecast: pick a task, and walk to it without burning.

mod board;
mod dodger;
mod searcher;

use powderkeg_sim::{Direction, Input, Match, Seat, Tile};

use board::{Bits, Board, Body, FUSE, Forecast};
pub use dodger::Dodger;
pub use searcher::Searcher;

/// Plays a seat for one round.
pub trait Partner {
    /// Called once before each step, from the round's first.
    fn input(&mut self, game: &Match, seat: Seat) -> Input;
}

/// Ticks to keep in hand before fire, from comfortable to none.
const SLACKS: [i32; 5] = [12, 8, 4, 2, 0];

/// The tiles to head for, out of the body's own and those beside it, from which it can survive with slack in hand.
fn safe_steps(forecast: &Forecast, body: &Body, slack: i32) -> Bits {
    let (here, now) = (body.tile(), body.time);
    let havens = forecast.havens(body, slack);
    let survives = |&to: &Tile| {
        let arrival = body.arrival(to);
        let haven = havens[((arrival - now) as usize).min(havens.len() - 1)];
        haven.has(to) && (to == here || forecast.lets_pass(body, to, slack))
    };
    Bits::of(here).grown().tiles().filter(survives).collect()
}

/// The safe steps with the most slack that any has.
fn safest_steps(forecast: &Forecast, body: &Body) -> Bits {
    SLACKS.into_iter().map(|slack| safe_steps(forecast, body, slack)).find(|steps| steps.any()).unwrap_or_default()
}

/// With no sure way out, runs for the nearest cover: the forecast is a little careful, so it may still be enough.
fn last_hope(forecast: &Forecast, body: &Body) -> Tile {
    let open = forecast.open(body.time) & !forecast.deadly(body.time + 2, body, 0);
    let (mut cover, beside) = (open & forecast.calm(), Bits::of(body.tile()).grown());
    for _ in 0..8 {
        if let Some(step) = (cover & beside).tiles().next() {
            return step;
        }
        cover = cover.grown() & open;
    }
    body.tile()
}

/// The key that leads to the middle of the body's own tile, or to a tile beside it.
fn steer(body: &Body, to: Tile) -> Option<Direction> {
    let here = body.tile();
    if to != here {
        return Direction::ALL.into_iter().find(|&way| here.step(way) == to);
    }
    let (dx, dy) = (to.centre().x - body.at.x, to.centre().y - body.at.y);
    Direction::ALL.into_iter().find(|way| 2 * (way.delta().0 * dx + way.delta().1 * dy) > body.speed)
}

/// The tiles in rings by their cost from a goal, where a block costs as much as a detour.
struct Route(Vec<Bits>);

impl Route {
    const BLOCK: usize = 6;

    fn to(goal: Tile, board: &Board) -> Route {
        let mut rings = vec![Bits::of(goal)];
        let mut seen = rings[0];
        let hard = board.blocks | board.shunned;
        while rings.len() < 120 && (board.floor & !seen).any() {
            let walked = rings[rings.len() - 1].grown() & !hard;
            let dug = rings.len().checked_sub(Self::BLOCK).map_or(Bits::default(), |ring| rings[ring].grown());
            let ring = (walked | dug) & board.floor & !seen;
            seen = seen | ring;
            rings.push(ring);
        }
        Route(rings)
    }

    fn cost(&self, tile: Tile) -> usize {
        self.0.iter().position(|ring| ring.has(tile)).unwrap_or(self.0.len())
    }

    /// Whether the way on from a tile is through a block.
    fn digs_at(&self, tile: Tile, blocks: Bits) -> bool {
        let next = (Bits::of(tile).grown() & !Bits::of(tile)).tiles().filter(|&next| self.cost(next) < self.cost(tile));
        next.min_by_key(|&next| self.cost(next)).is_some_and(|next| blocks.has(next))
    }
}

/// How many blocks a bomb breaks that no other will, or none if it burns a pickup.
fn harvest(board: &Board, forecast: &Forecast, spot: Tile, range: u8) -> i32 {
    let fire = board.cross(spot, range, board.blocks);
    if (fire & board.pickups).any() { 0 } else { (fire & board.blocks & !forecast.burnt).count() }
}

/// The best pickup or place to dig within so many steps.
fn task(board: &Board, forecast: &Forecast, body: &Body, steps: i32, digs: bool) -> Option<Tile> {
    let open = forecast.open(body.time) & !board.shunned;
    let has_cover = |spot: Tile| {
        let near = (0..4).fold(Bits::of(spot), |near, _| near.grown() & open);
        (near & !board.cross(spot, body.range, board.blocks)).any()
    };
    let (mut ring, mut seen) = (Bits::of(body.tile()), Bits::of(body.tile()));
    let mut best = (i32::MIN, None);
    for distance in 0..=steps {
        for tile in ring.tiles() {
            let worth = if board.pickups.has(tile) {
                24
            } else if digs && open.has(tile) && !forecast.burnt.has(tile) {
                4 * harvest(board, forecast, tile, body.range)
            } else {
                0
            };
            if worth > 0 && worth - 3 * distance > best.0 && (board.pickups.has(tile) || has_cover(tile)) {
                best = (worth - 3 * distance, Some(tile));
            }
        }
        ring = ring.grown() & open & !seen;
        seen = seen | ring;
    }
    best.1
}

/// The forecast if the body bombs its tile now, unless it cannot.
fn with_bomb(board: &Board, forecast: &Forecast, body: &Body) -> Option<Forecast> {
    (body.spare > 0 && forecast.open(body.time).has(body.tile())).then(|| {
        let mut bombs = board.bombs.clone();
        bombs.push(board.bomb(body.tile(), body.range, body.time + FUSE));
        Forecast::new(board, &bombs, body.time)
    })
}
