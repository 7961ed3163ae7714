//! A breadth-first search through moves. It knows no rule: every move is played with the real step, against the real rival.

use std::collections::{BTreeSet, VecDeque};

use super::{Attempt, Move, PLAYER};
use crate::content::{Item, Mount};
use crate::hash::Hasher;
use crate::world::World;

/// The most positions that wait to be tried. This bounds the memory, to some tens of megabytes.
const MOST_WAITING: usize = 3000;
/// Positions whose clocks differ by less than this many ticks count as one.
const GRAIN: u32 = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Progress {
    Searching,
    /// After these moves, waiting wins. No solution has fewer.
    Solved(Vec<Move>),
    /// Every position has been tried.
    NoSolution,
    /// There are too many positions to try them all.
    GaveUp,
}

#[derive(Clone, Debug)]
struct Node {
    attempt: Attempt,
    moves: Vec<Move>,
}

/// Searches from any position of a puzzle, a slice at a time.
#[derive(Clone, Debug)]
pub struct Solver {
    waiting: VecDeque<Node>,
    /// How many of the moves have been tried in the first waiting position.
    tried: usize,
    seen: BTreeSet<u64>,
    has_dropped_some: bool,
    ticks_played: u32,
    most_ticks: u32,
}

impl Solver {
    /// How many ticks a search plays in all before it gives up, unless it is told otherwise.
    pub const MOST_TICKS: u32 = 3_000_000;

    pub fn new(from: &Attempt) -> Solver {
        Solver::limited(from, Solver::MOST_TICKS)
    }

    pub fn limited(from: &Attempt, most_ticks: u32) -> Solver {
        Solver {
            waiting: VecDeque::from([Node { attempt: from.clone(), moves: Vec::new() }]),
            tried: 0,
            seen: BTreeSet::new(),
            has_dropped_some: false,
            ticks_played: 0,
            most_ticks,
        }
    }

    /// Searches on for about so many ticks of play; it may overrun by a move and a fuse. After a solution, another call
    /// looks for the next.
    pub fn run(&mut self, ticks: u32) -> Progress {
        let until = self.ticks_played.saturating_add(ticks);
        while self.ticks_played < until {
            let Some(node) = self.waiting.front() else {
                return if self.has_dropped_some { Progress::GaveUp } else { Progress::NoSolution };
            };
            if self.ticks_played >= self.most_ticks {
                return Progress::GaveUp;
            }
            let is_first_look = self.seen.is_empty();
            // Waiting comes first, so that a solution does not step to and fro to pass the time.
            let next = match Move::NAMES.iter().nth_back(self.tried) {
                _ if is_first_look => node.clone(),
                None => {
                    self.waiting.pop_front();
                    self.tried = 0;
                    continue;
                }
                Some(&(_, what)) => {
                    self.tried += 1;
                    if !does_anything(what, node.attempt.game.world()) {
                        continue;
                    }
                    let mut next = node.clone();
                    next.attempt.play(what);
                    next.moves.push(what);
                    self.ticks_played += (next.attempt.game.tick() - node.attempt.game.tick()).0 + 1;
                    next
                }
            };
            if let Some(moves) = self.judge(next) {
                return Progress::Solved(moves);
            }
        }
        Progress::Searching
    }

    /// How much searching it has done.
    pub fn ticks_played(&self) -> u32 {
        self.ticks_played
    }

    /// Returns a new position's moves if waiting wins from there, and otherwise keeps it for later.
    fn judge(&mut self, node: Node) -> Option<Vec<Move>> {
        let game = &node.attempt.game;
        if !self.seen.insert(position_key(game.world())) {
            return None;
        }
        if game.is_over() {
            return node.attempt.is_won().then_some(node.moves);
        }
        // Waiting on after a wait has been tried from the position before.
        if node.moves.last() != Some(&Move::Wait) && !game.world().is_quiet() {
            let mut ending = node.attempt.clone();
            ending.wait_out();
            self.ticks_played += (ending.game.tick() - game.tick()).0;
            if ending.is_won() {
                return Some(node.moves);
            }
        }
        if self.waiting.len() >= MOST_WAITING {
            self.has_dropped_some = true;
        } else if !node.moves.is_empty() {
            self.waiting.push_back(node);
        }
        None
    }
}

/// Whether a move would do more than let a tick pass.
pub fn does_anything(what: Move, world: &World) -> bool {
    let player = world.player(PLAYER);
    let has_hand = player.stats.hand.is_some();
    match what {
        Move::Step(way) => world.can_walk(player, way) || (has_hand && player.facing != way),
        Move::Bomb if world.grid[player.tile()].has_bomb => has_hand,
        Move::Bomb => player.spare_bombs() > 0,
        Move::Item => match player.item {
            Some(Item::Detonator) => player.live_bombs > 0,
            Some(Item::Kelp) => player.mount == Some(Mount::Turtle),
            item => item == Some(Item::Shield),
        },
        Move::Wait => true,
    }
}

/// A number that two positions share if they are so alike that searching one is enough.
fn position_key(world: &World) -> u64 {
    let mut hasher = Hasher::new();
    let left = |until: crate::Ticks| (until - world.now).0.div_ceil(GRAIN);
    for cell in world.grid.cells() {
        hasher.bytes(&[cell.ground as u8, cell.pickup.is_some().into(), left(cell.fire_until) as u8]);
    }
    for player in &world.players {
        let way = player.stats.hand.is_some() || world.grid[player.tile()].fixture == crate::world::Fixture::Ice;
        hasher.position(player.pos);
        hasher.direction(way.then_some(player.facing));
        hasher.words(&[player.spare_bombs().into(), player.is_in().into(), left(player.fireproof_until)]);
    }
    for bomb in world.all_bombs() {
        hasher.position(bomb.pos);
        hasher.direction(bomb.moving);
        hasher.words(&[left(bomb.explodes_at)]);
    }
    hasher.words(&[world.flights.len() as u32]);
    for monster in world.monsters.iter().filter(|monster| monster.is_alive()) {
        hasher.position(monster.pos);
        hasher.direction(monster.direction);
        hasher.words(&[monster.hp.into()]);
    }
    hasher.finish().0
}
