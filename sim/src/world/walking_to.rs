//! Which key takes a player toward a tile. Scripts walk by this.

use std::collections::VecDeque;

use super::{Fixture, Player, World};
use crate::{Direction, Tile};

/// What is left of a walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkTo {
    /// The direction to press, and how many tiles are still to go.
    Press(Direction, u32),
    /// No press would bring them nearer to the tile's middle.
    Arrived,
    NoWay,
}

impl World {
    /// Goes round walls, blocks, crates and bombs, and through warps. It takes no heed of fire, traps or monsters.
    pub fn walk_to(&self, player: &Player, goal: Tile) -> WalkTo {
        if player.tile() != goal {
            let found = self.shortest_way(player, goal);
            return found.map_or(WalkTo::NoWay, |(way, tiles)| WalkTo::Press(player.heading(way), tiles));
        }
        // A press across the lane stops exactly in its middle, so it may do better than one along it.
        let left_after = |way: Direction| self.walked(player, way).distance(goal.centre());
        let best = Direction::ALL.into_iter().min_by_key(|&way| left_after(way));
        let nearer = best.filter(|&way| left_after(way) < player.pos.distance(goal.centre()));
        nearer.map_or(WalkTo::Arrived, |way| WalkTo::Press(player.heading(way), 0))
    }

    /// The first step of the shortest way, and its length.
    fn shortest_way(&self, player: &Player, goal: Tile) -> Option<(Direction, u32)> {
        let mut is_seen = vec![false; self.grid.cells().len()];
        is_seen[self.grid.offset(player.tile())] = true;
        let mut frontier = VecDeque::from([(player.tile(), None, 0)]);
        while let Some((from, first_step, tiles)) = frontier.pop_front() {
            for way in Direction::ALL.into_iter().filter(|&way| self.can_enter(player, from.step(way))) {
                let (entered, first_step) = (from.step(way), first_step.unwrap_or(way));
                let warp = (self.grid[entered].fixture == Fixture::Warp).then(|| self.next_warp(entered)).flatten();
                let reached = warp.filter(|&to| !self.grid[to].has_bomb).unwrap_or(entered);
                if entered == goal || reached == goal {
                    return Some((first_step, tiles + 1));
                }
                if !std::mem::replace(&mut is_seen[self.grid.offset(reached)], true) {
                    frontier.push_back((reached, Some(first_step), tiles + 1));
                }
            }
        }
        None
    }
}
