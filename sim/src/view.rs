//! What a seat can see, for bots written outside this crate.

use crate::world::{Ground, Life, World};
use crate::{Direction, Match, Position, Seat, Ticks, Tile};

/// A match as one seat sees it. It does not tell what blocks and bushes hide.
#[derive(Clone, Copy, Debug)]
pub struct View<'a> {
    world: &'a World,
    seat: Seat,
}

/// A player who is alive or in a bubble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeenPlayer {
    /// Whose body it is.
    pub seat: Seat,
    /// From 1.
    pub team: u8,
    /// Where it is.
    pub position: Position,
    /// Whether it is in a bubble.
    pub trapped: bool,
    /// How many more bombs it can place now.
    pub spare_bombs: u8,
    /// How many tiles its bombs reach.
    pub range: u8,
}

/// A bomb on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SeenBomb {
    /// Where it is.
    pub tile: Tile,
    /// The time until it goes off by itself.
    pub fuse: Ticks,
    /// How many tiles it reaches.
    pub range: u8,
}

impl Match {
    /// What a seat sees.
    pub fn view(&self, seat: Seat) -> View<'_> {
        View { world: self.world(), seat }
    }
}

impl View<'_> {
    /// The seat's own player, unless they are out.
    pub fn me(&self) -> Option<SeenPlayer> {
        self.players().find(|player| player.seat == self.seat)
    }

    /// A seat that the match does not have is on no team.
    fn team(&self) -> u8 {
        self.world.players.get(self.seat.index()).map_or(0, |player| player.team)
    }

    /// Everyone who is still in and not hidden, by seat.
    pub fn players(&self) -> impl Iterator<Item = SeenPlayer> {
        let seen =
            self.world.players.iter().filter(|player| player.is_in() && self.world.sees_player(self.team(), player));
        seen.map(|player| SeenPlayer {
            seat: player.seat,
            team: player.team,
            position: player.pos,
            trapped: player.life != Life::Alive,
            spare_bombs: player.spare_bombs(),
            range: player.stats.range,
        })
    }

    /// The bombs on the ground that are not hidden, oldest first.
    pub fn bombs(&self) -> impl Iterator<Item = SeenBomb> {
        let seen = |bomb: &crate::world::Bomb| SeenBomb {
            tile: bomb.tile(),
            fuse: bomb.explodes_at - self.world.now,
            range: bomb.range,
        };
        self.world.bombs.iter().filter(|bomb| self.world.sees_bomb(self.team(), bomb)).map(seen)
    }

    /// What lies on a tile, in the letters that maps are drawn in. A block is always `+`; beyond the edge is `#`.
    pub fn letter(&self, tile: Tile) -> char {
        let cell = &self.world.grid[tile];
        if cell.ground == Ground::Block { '+' } else { cell.letter(self.world.now) }
    }

    /// Whether a tile has no wall, block or bomb to be seen.
    pub fn is_open(&self, tile: Tile) -> bool {
        let cell = &self.world.grid[tile];
        cell.is_open() || (cell.ground == Ground::Floor && self.bombs().all(|bomb| bomb.tile != tile))
    }

    /// Whether a tile is burning.
    pub fn is_burning(&self, tile: Tile) -> bool {
        self.world.grid[tile].is_burning(self.world.now)
    }

    /// The tiles that a bomb would burn if it went off now.
    pub fn blast(&self, centre: Tile, range: u8) -> impl Iterator<Item = Tile> {
        let arm =
            move |way: Direction| (1..=self.world.ray(centre, way, range).into()).map(move |n| centre.steps(way, n));
        std::iter::once(centre).chain(Direction::ALL.into_iter().flat_map(arm))
    }
}
