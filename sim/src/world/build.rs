//! Turns a map, a seed and the players into a world at tick 0.

use std::sync::Arc;

use super::{Cell, Events, Fixture, Grid, Ground, Item, Laws, MAX_BOMBS, Monster, Player, Stats, World};
use crate::content::Mark;
use crate::map::Map;
use crate::random::{Purpose, Stream};
use crate::tuning::Tuning;
use crate::{Seat, Ticks, Tile};

/// A player about to enter a world.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Entrant {
    pub team: u8,
    pub start: Tile,
    pub stats: Stats,
    pub most: Stats,
    pub item: Option<Item>,
    pub gold: u32,
}

/// One level, round or stage of a match.
pub(crate) struct Scene<'a> {
    pub map: &'a Map,
    pub seed: u64,
    pub number: u32,
    pub tuning: &'a Arc<Tuning>,
    pub laws: Laws,
}

impl World {
    pub(crate) fn new(scene: Scene<'_>, entrants: impl IntoIterator<Item = Entrant>) -> World {
        let Scene { map, seed, number, tuning, laws } = scene;
        let mut map_stream = Stream::new(seed, number, Purpose::Map);
        let cells = map.marks().map(|(_, mark)| cell_for(mark, &mut map_stream)).collect();
        let players: arrayvec::ArrayVec<Player, _> =
            (0..).map(Seat).zip(entrants).map(|(seat, entrant)| Player::new(seat, entrant)).collect();
        let most_bombs = players.len() * usize::from(MAX_BOMBS);
        let mut world = World {
            now: Ticks(0),
            number,
            grid: Grid::new(map.width, map.height, cells),
            players,
            bombs: Vec::with_capacity(most_bombs),
            explosions: Vec::with_capacity(most_bombs),
            monsters: Vec::new(),
            closing: None,
            events: Events::new(),
            has_traps: map.marks().any(|(_, mark)| matches!(mark, Mark::Trap(_))),
            theme: map.keys.theme.unwrap_or_default(),
            bordered: map.marks().all(|(tile, mark)| mark == Mark::Wall || !map.is_rim(tile)),
            tuning: Arc::clone(tuning),
            laws: Arc::new(laws),
            drop_percent: map.keys.drop_percent.unwrap_or(tuning.drop_percent),
            drop_stream: Stream::new(seed, number, Purpose::Drops),
            monster_stream: Stream::new(seed, number, Purpose::Monsters),
            bombs_placed: 0,
            scents: Default::default(),
            wounds: Vec::with_capacity(most_bombs),
        };
        world.monsters = map.monsters().map(|(tile, kind)| Monster::new(&world, kind, tile)).collect();
        world
    }
}

fn cell_for(mark: Mark, stream: &mut Stream) -> Cell {
    let mut cell = Cell::of(Ground::Floor);
    match mark {
        Mark::Wall => cell.ground = Ground::Wall,
        Mark::Block => cell.ground = Ground::Block,
        Mark::MaybeBlock if stream.percent(75) => cell.ground = Ground::Block,
        Mark::Exit => cell.fixture = Fixture::Exit,
        Mark::HiddenExit => (cell.ground, cell.fixture) = (Ground::Block, Fixture::Exit),
        Mark::Trap(trap) => cell.fixture = Fixture::Trap(trap),
        Mark::Pickup(pickup) => cell.pickup = Some(pickup),
        Mark::Floor | Mark::MaybeBlock | Mark::Start(_) | Mark::Monster(_) => {}
    }
    cell
}
