//! Turns a map, a seed and the players into a world at tick 0.

use std::sync::Arc;

use super::{
    Cell, ClosingWalls, Crown, Events, Fixture, Grid, Ground, Item, Laws, MAX_BOMBS, Mission, Monster, Player, Potato,
    Stats, World,
};
use crate::content::{Goal, Mark, Terrain};
use crate::map::Map;
use crate::random::{Purpose, Stream};
use crate::setup::{Assist, Falling, Shower};
use crate::tuning::{MonsterSkill, Tuning};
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
    pub assist: Assist,
}

/// What one level, round or stage is built from.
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
        // Classic and Campaign carry these upgrades on to maps that do not have them.
        let is_equipped = |player: &Player| {
            player.stats.hand.is_some() || player.stats.pierce || player.item == Some(Item::Detonator)
        };
        let has_party_rules = laws.has_party_rules()
            || map.marks().any(|(_, mark)| is_party(mark, tuning))
            || players.iter().any(is_equipped);
        let mut world = World {
            now: Ticks(0),
            number,
            grid: Grid::new(map.width, map.height, cells),
            players,
            bombs: Vec::with_capacity(most_bombs),
            flights: Vec::with_capacity(most_bombs),
            explosions: Vec::with_capacity(most_bombs),
            monsters: Vec::new(),
            slams: Vec::new(),
            closing: None,
            crown: None,
            potato: None,
            ball: None,
            showers: Default::default(),
            mission: Mission::of(map, laws.objective),
            reach: None,
            events: Events::new(),
            has_party_rules,
            guesser: None,
            only_curse: map.keys.curse,
            theme: map.keys.theme.unwrap_or_default(),
            bordered: map.marks().all(|(tile, mark)| mark == Mark::Wall || !map.is_rim(tile)),
            tuning: Arc::clone(tuning),
            drop_percent: map.keys.drop_percent.unwrap_or(laws.drop_percent),
            laws: Arc::new(laws),
            drop_stream: Stream::new(seed, number, Purpose::Drops),
            monster_stream: Stream::new(seed, number, Purpose::Monsters),
            bombs_placed: 0,
            chase_maps: Default::default(),
            wounds: Vec::with_capacity(most_bombs),
        };
        world.monsters = map.monsters().map(|(tile, kind)| Monster::new(&world, kind, tile)).collect();
        world.survey_reach();
        world.set_out_goal();
        world
    }

    fn set_out_goal(&mut self) {
        match self.goal() {
            Goal::Last | Goal::Paint => {}
            Goal::Crown => self.crown = self.middle_floor().map(|tile| Crown { tile, holder: None }),
            Goal::Gold => {
                let every_ticks = Ticks(self.tuning.goals.gold.fall_ticks.0 / self.players.len() as u32);
                self.showers.push(Shower { falls: Falling::Gold, every_ticks });
            }
            Goal::Potato => self.potato = Some(Potato::unlit(&self.tuning.goals.potato)),
            Goal::Ball => self.lay_out_pitch(),
        }
    }

    /// Sets when the walls begin to close, and whether they stop to let bombs fall.
    pub(crate) fn schedule_sudden_death(&mut self, begins_at: Ticks, has_rain: bool) {
        let walls = ClosingWalls::spiral(&self.grid, begins_at, self.tuning.battle.closing_ticks);
        self.closing = Some(if has_rain { walls.with_rain(&self.grid, &self.tuning.party.rain) } else { walls });
        self.has_party_rules |= has_rain;
    }
}

fn is_party(mark: Mark, tuning: &Tuning) -> bool {
    match mark {
        Mark::Terrain(_) => true,
        Mark::Pickup(pickup) => pickup.is_party(),
        Mark::Monster(kind) => tuning.kind(kind).all_skills().any(|skill| matches!(skill, MonsterSkill::Barrage(_))),
        _ => false,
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
        Mark::Terrain(Terrain::Crate) => cell.ground = Ground::Crate,
        Mark::Terrain(Terrain::Bush) => cell.fixture = Fixture::Bush,
        Mark::Terrain(Terrain::Ice) => cell.fixture = Fixture::Ice,
        Mark::Terrain(Terrain::Warp) => cell.fixture = Fixture::Warp,
        Mark::Prop(prop) => (cell.ground, cell.fixture) = (prop.ground(), Fixture::Prop(prop)),
        Mark::Pickup(pickup) => cell.pickup = Some(pickup),
        Mark::Floor | Mark::MaybeBlock | Mark::Start(_) | Mark::Monster(_) => {}
    }
    cell
}
