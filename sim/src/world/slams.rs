//! Slams: a monster marks tiles, and after a warning they burn.

use arrayvec::ArrayVec;

use super::{Event, Explosion, FIRE, Ground, Monster, MonsterAction, World};
use crate::tuning::{Shape, Slam};
use crate::{Direction, MAX_SEATS, Ticks, Tile};

/// Slams stop at this many marked tiles, however many bosses there are.
const MOST_MARKS: usize = 256;
/// A slam leaves each player an unmarked tile within this many steps.
const STEPS_TO_SAFETY: u32 = 2;

impl World {
    /// The tiles that announced slams will burn, each with the tick in which it catches fire.
    pub fn warnings(&self) -> impl Iterator<Item = (Tile, Ticks)> {
        self.slams.iter().copied()
    }

    /// The monster stands still until the fire is out.
    pub(super) fn mark_slam(&mut self, index: usize, slam: &Slam) {
        let monster = self.monsters[index];
        let strikes_at = self.now + slam.telegraph_ticks;
        let mut players: ArrayVec<Tile, MAX_SEATS> =
            self.players.iter().filter(|player| player.is_in()).map(|player| player.tile()).collect();
        players.sort_by_key(|player| player.distance(monster.tile()));
        for offset in 0..self.grid.cells().len() {
            let tile = self.grid.tile_at(offset);
            if self.grid[tile].ground == Ground::Floor
                && is_in_shape(slam, tile, &monster, &players)
                && self.is_in_reach(tile)
                && !self.is_marked(tile)
                && self.slams.len() < MOST_MARKS
            {
                self.slams.push((tile, strikes_at));
            }
        }
        for player in players {
            if !self.leads_to_safety(player, STEPS_TO_SAFETY) {
                self.slams.retain(|&mark| mark != (player, strikes_at));
            }
        }
        self.monsters[index].action = MonsterAction::Resting { until: strikes_at + FIRE };
        self.announce(Event::SlamMarked { monster: index as u16 });
    }

    fn is_marked(&self, tile: Tile) -> bool {
        self.slams.iter().any(|&(marked, _)| marked == tile)
    }

    /// Whether an unmarked tile is within so many steps, by a way that keeps clear of monsters.
    fn leads_to_safety(&self, from: Tile, steps: u32) -> bool {
        let is_free = |tile: &Tile| {
            self.grid[*tile].is_open() && !self.monsters.iter().any(|monster| monster.touches(tile.centre()))
        };
        let mut neighbours = Direction::ALL.into_iter().map(|way| from.step(way)).filter(is_free);
        !self.is_marked(from) || (steps > 0 && neighbours.any(|next| self.leads_to_safety(next, steps - 1)))
    }

    /// Turns each mark that is due into an explosion of one tile, which has no owner.
    #[cold]
    pub(super) fn strike_slams(&mut self) {
        let now = self.now;
        let mut struck = None;
        for &(centre, _) in self.slams.iter().filter(|&&(tile, at)| at <= now && self.grid[tile].ground != Ground::Wall)
        {
            self.bombs_placed += 1;
            self.explosions.push(Explosion {
                number: self.bombs_placed,
                owner: None,
                centre,
                arms: [0; 4],
                ends_at: now + FIRE,
                spares_players: false,
                placed_at: Ticks(0),
            });
            struck = Some(centre);
        }
        self.slams.retain(|&(_, at)| at > now);
        if let Some(tile) = struck {
            self.announce(Event::Slammed { tile });
        }
    }
}

/// `players` has the nearest to the monster first.
fn is_in_shape(slam: &Slam, tile: Tile, monster: &Monster, players: &[Tile]) -> bool {
    let is_near = |middle: &Tile| (tile.x - middle.x).abs().max((tile.y - middle.y).abs()) <= slam.range.into();
    let mut near_players = players.iter().filter(|player| is_near(player));
    match slam.shape {
        Shape::Ring => !monster.covers(tile) && monster.tiles().any(|own| is_near(&own)),
        Shape::Patch => near_players.next().is_some(),
        Shape::Row => near_players.any(|player| player.y == tile.y),
        Shape::Column => near_players.any(|player| player.x == tile.x),
        Shape::Cross => near_players.any(|player| player.x == tile.x || player.y == tile.y),
        Shape::Checker => players.first().is_some_and(|player| is_near(player) && player.distance(tile) % 2 == 0),
    }
}
