//! Space, time and seats, as types that cannot be mixed up.

use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

/// The most players that a match holds.
pub const MAX_SEATS: usize = 8;

/// A player's place in a match, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    /// The seat as an index into a list of players.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The first `count` seats, in order.
    pub fn first(count: usize) -> impl Iterator<Item = Seat> {
        (0..count.min(MAX_SEATS) as u8).map(Seat)
    }
}

/// A moment or a span of game time. Subtraction stops at zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    /// How many ticks make a second.
    pub const PER_SECOND: u32 = 60;

    /// A moment that never comes.
    pub(crate) const NEVER: Ticks = Ticks(u32::MAX);

    /// A span given in seconds.
    pub const fn seconds(seconds: u32) -> Ticks {
        Ticks(seconds * Self::PER_SECOND)
    }
}

impl Add for Ticks {
    type Output = Ticks;
    fn add(self, other: Ticks) -> Ticks {
        Ticks(self.0 + other.0)
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Ticks) {
        self.0 += other.0;
    }
}

impl Sub for Ticks {
    type Output = Ticks;
    fn sub(self, other: Ticks) -> Ticks {
        Ticks(self.0.saturating_sub(other.0))
    }
}

/// One of the four ways to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    /// Toward greater x.
    Right,
    /// Toward greater y.
    Down,
    /// Toward smaller x.
    Left,
    /// Toward smaller y.
    Up,
}

impl Direction {
    /// Clockwise from right: the order in which the rules break ties.
    pub const ALL: [Direction; 4] = [Direction::Right, Direction::Down, Direction::Left, Direction::Up];

    /// The way back.
    pub const fn opposite(self) -> Direction {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// A quarter turn to the right.
    pub const fn clockwise(self) -> Direction {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// Whether this is left or right.
    pub const fn is_horizontal(self) -> bool {
        matches!(self, Direction::Right | Direction::Left)
    }

    /// The change in x and y of one unit this way.
    pub const fn delta(self) -> (i32, i32) {
        [(1, 0), (0, 1), (-1, 0), (0, -1)][self as usize]
    }
}

/// A square of the map; (0, 0) is top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    /// The column.
    pub x: i32,
    /// The row.
    pub y: i32,
}

impl Tile {
    /// A tile's side, in the units of [`Position`].
    pub const UNITS: i32 = 100;

    /// The tile at a column and row.
    pub const fn new(x: i32, y: i32) -> Tile {
        Tile { x, y }
    }

    /// The neighbour in a direction.
    pub const fn step(self, direction: Direction) -> Tile {
        self.steps(direction, 1)
    }

    /// The tile `count` steps away in a direction.
    pub const fn steps(self, direction: Direction, count: i32) -> Tile {
        let (dx, dy) = direction.delta();
        Tile::new(self.x + dx * count, self.y + dy * count)
    }

    /// Where a body centred on this tile is.
    pub const fn centre(self) -> Position {
        Position { x: self.x * Self::UNITS, y: self.y * Self::UNITS }
    }

    /// The tiles of the square that has this one at its top left.
    pub(crate) fn square(self, side: u8) -> impl Iterator<Item = Tile> + use<> {
        let side = i32::from(side);
        (0..side * side).map(move |n| Tile::new(self.x + n % side, self.y + n / side))
    }

    /// The Manhattan distance, in tiles.
    pub const fn distance(self, other: Tile) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }
}

/// Where a body is, in hundredths of a tile. Only a thrown bomb's can be negative, as it wraps at -50.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// Units from the centre of column 0.
    pub x: i32,
    /// Units from the centre of row 0.
    pub y: i32,
}

impl Position {
    /// The tile that holds the body's centre.
    pub const fn tile(self) -> Tile {
        const fn nearest(units: i32) -> i32 {
            ((units + Tile::UNITS / 2) as u32 / Tile::UNITS as u32) as i32
        }
        Tile::new(nearest(self.x), nearest(self.y))
    }

    pub(crate) const fn moved(self, direction: Direction, units: i32) -> Position {
        let (dx, dy) = direction.delta();
        Position { x: self.x + dx * units, y: self.y + dy * units }
    }

    /// How far the body is past its tile's centre in a direction; negative when short of it.
    pub(crate) const fn past_centre(self, direction: Direction) -> i32 {
        let centre = self.tile().centre();
        let (dx, dy) = direction.delta();
        (self.x - centre.x) * dx + (self.y - centre.y) * dy
    }

    /// How far the body can go in a direction before it reaches into a further tile.
    pub(crate) const fn gap(self, direction: Direction) -> i32 {
        const SIDE: u32 = Tile::UNITS as u32;
        let along = if direction.is_horizontal() { self.x } else { self.y } as u32;
        let gap = match direction {
            Direction::Right | Direction::Down => SIDE - 1 - (along + SIDE - 1) % SIDE,
            Direction::Left | Direction::Up => along % SIDE,
        };
        gap as i32
    }

    /// Whether the body is in the middle of the lane that runs along `lane`.
    pub(crate) const fn is_in_lane(self, lane: Direction) -> bool {
        let across = if lane.is_horizontal() { self.y } else { self.x };
        (across as u32).is_multiple_of(Tile::UNITS as u32)
    }

    /// Whether the body is on a tile's centre.
    pub(crate) const fn is_centred(self) -> bool {
        self.is_in_lane(Direction::Right) && self.is_in_lane(Direction::Down)
    }

    /// The position after a move of at most `units` toward the middle of the lane that runs along `lane`.
    pub(crate) fn toward_lane(self, lane: Direction, units: i32) -> Position {
        let side = lane.clockwise();
        self.moved(side, (-self.past_centre(side)).clamp(-units, units))
    }

    /// The Manhattan distance. Not supported: it serves the game's own crates, and may change.
    pub const fn distance(self, other: Position) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// Whether the other position is less than `reach` away on both axes.
    pub(crate) const fn within(self, other: Position, reach: i32) -> bool {
        (self.x - other.x).abs() < reach && (self.y - other.y).abs() < reach
    }
}
