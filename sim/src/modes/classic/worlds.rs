//! A level of one of the worlds, from its row and the seed.

use super::course::Place;
use super::pocket::{self, ENEMY_DISTANCE, START};
use crate::content::{KindId, Mark, Prop, Terrain, Trap};
use crate::flood::flood;
use crate::map::Map;
use crate::random::Stream;
use crate::{Direction, Seat, Tile};

/// Laps add monsters to a level only up to this many.
const MOST_MONSTERS: usize = 20;
/// Nests send so many waves, of so many monsters.
const WAVES: (usize, usize) = (2, 3);
/// Monsters start further off than in a plain level, since some pass blocks or break them.
const MONSTER_DISTANCE: i32 = ENEMY_DISTANCE + 2;

pub(crate) fn level(place: Place<'_>, block_percent: u8, stream: &mut Stream) -> Map {
    let mut map = unfold(&place.row().quarter_marks());
    map.keys.theme = Some(place.world().theme);
    map.keys.drop_percent = Some(place.later.drop_percent);
    let (bosses, mut monsters): (Vec<KindId>, Vec<KindId>) =
        place.monsters_of(place.row()).partition(|&kind| place.tuning.kind(kind).boss);
    if map.marks().any(|(_, mark)| mark == Mark::Prop(Prop::Nest)) {
        let wave = |_| (0..WAVES.1).filter_map(|_| stream.pick(&monsters)).collect();
        map.keys.stage.waves = Some((0..WAVES.0).map(wave).collect());
    }
    let met = place.monsters_met();
    let extra = place.lap as usize * usize::from(place.later.lap.monsters);
    // A boss's arena has no pocket to keep them from the start.
    let room = if bosses.is_empty() { MOST_MONSTERS.saturating_sub(monsters.len()) } else { 0 };
    monsters.extend((0..extra.min(room)).filter_map(|_| stream.pick(&met)));

    map.set(START, Mark::Start(Seat(0)));
    let mut kept_free = match bosses.first() {
        Some(&boss) => stage_boss(&mut map, boss),
        None => pocket::cut(&mut map),
    };
    let mut free = free_tiles(&map);
    free.retain(|tile| !kept_free.contains(tile));
    let mut put = |map: &mut Map, mark: Mark, steps: std::ops::Range<i32>| {
        let fitting: Vec<Tile> = free.iter().copied().filter(|tile| steps.contains(&tile.distance(START))).collect();
        let tile = stream.pick(&fitting)?;
        free.retain(|&other| other != tile);
        map.set(tile, mark);
        Some(tile)
    };
    if bosses.is_empty() {
        put(&mut map, Mark::HiddenExit, ENEMY_DISTANCE..i32::MAX);
    }
    for &gift in &place.row().gifts {
        put(&mut map, Mark::Pickup(gift), if bosses.is_empty() { 5..9 } else { 2..6 });
    }
    for kind in monsters {
        // Its neighbours stay free, so that it can move from the start.
        let tile = put(&mut map, Mark::Monster(kind), MONSTER_DISTANCE..i32::MAX);
        kept_free.extend(tile.into_iter().flat_map(|tile| Direction::ALL.map(|way| tile.step(way))));
    }

    for tile in map.tiles() {
        if map.mark(tile) == Mark::MaybeBlock {
            let is_block = !kept_free.contains(&tile) && stream.percent(block_percent.into());
            map.set(tile, if is_block { Mark::Block } else { Mark::Floor });
        }
    }
    map
}

/// Mirrors a quarter about its last column and row, inside a wall.
fn unfold(quarter: &[Vec<Mark>]) -> Map {
    let middle = Tile::new(quarter[0].len() as i32, quarter.len() as i32);
    let mut map = Map::pillared(2 * middle.x + 1, 2 * middle.y + 1);
    for tile in map.tiles() {
        if map.is_rim(tile) {
            continue;
        }
        let (x, y) = (middle.x - (tile.x - middle.x).abs(), middle.y - (tile.y - middle.y).abs());
        let mirrored = |way: Direction| {
            let is_beyond = if way.is_horizontal() { tile.x > middle.x } else { tile.y > middle.y };
            if is_beyond { way.opposite() } else { way }
        };
        let mark = match quarter[y as usize - 1][x as usize - 1] {
            Mark::Trap(Trap::Push(way)) => Mark::Trap(Trap::Push(mirrored(way))),
            Mark::Trap(Trap::DirectionalFire(way)) => Mark::Trap(Trap::DirectionalFire(mirrored(way))),
            mark => mark,
        };
        map.set(tile, mark);
    }
    map
}

/// Puts a boss in the middle and the exit, in plain sight, above it. Returns the tiles that the boss covers.
fn stage_boss(map: &mut Map, boss: KindId) -> Vec<Tile> {
    let middle = Tile::new(map.width / 2, map.height / 2);
    middle.square(2).for_each(|tile| map.set(tile, Mark::Floor));
    map.set(middle, Mark::Monster(boss));
    map.set(Tile::new(middle.x, 3), Mark::Exit);
    middle.square(2).collect()
}

/// The floor that can be dug to from the start with no warp, gate or cracked wall. What lies behind those is a bonus.
fn free_tiles(map: &Map) -> Vec<Tile> {
    let is_shut = |mark: Mark| {
        matches!(mark, Mark::Wall | Mark::Terrain(Terrain::Warp) | Mark::Prop(Prop::Gate | Prop::Crack | Prop::Keg))
    };
    let mut found = flood((map.width, map.height), [START].into_iter(), u32::MAX, &[], |tile| !is_shut(map.mark(tile)));
    found.retain(|&tile| matches!(map.mark(tile), Mark::Floor | Mark::MaybeBlock));
    found
}
