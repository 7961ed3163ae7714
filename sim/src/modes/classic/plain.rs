//! Classic's plain levels, from the seed and the level's number.

use super::pocket::{self, ENEMY_DISTANCE, START};
use crate::content::{KindId, Mark};
use crate::map::{Map, Theme};
use crate::random::{Purpose, Stream};
use crate::tuning::Tuning;
use crate::{Direction, Seat, Setup, Tile};

pub(super) fn level(setup: &Setup, level: u32) -> Map {
    let mut stream = Stream::new(setup.seed, level, Purpose::Map);
    let mut map = Map::pillared(15, 13);
    map.keys.theme = Some(Theme::NAMES[(level as usize - 1) / 2 % 4].1);
    map.set(START, Mark::Start(Seat(0)));
    let mut kept_free = pocket::cut(&mut map);

    let mut far: Vec<Tile> =
        map.tiles().filter(|&tile| map.mark(tile) == Mark::Floor && tile.distance(START) >= ENEMY_DISTANCE).collect();
    if let Some(tile) = stream.take(&mut far) {
        map.set(tile, Mark::HiddenExit);
    }
    for kind in enemies(&setup.tuning, level, &mut stream) {
        let Some(tile) = stream.take(&mut far) else { break };
        map.set(tile, Mark::Monster(kind));
        // Its neighbours stay free, so that every enemy can move from the start.
        kept_free.extend(Direction::ALL.map(|way| tile.step(way)));
    }

    for tile in map.tiles() {
        let free = map.mark(tile) == Mark::Floor && !kept_free.contains(&tile);
        if free && stream.percent(setup.tuning.classic.block_percent.into()) {
            map.set(tile, Mark::Block);
        }
    }
    map
}

/// A level's enemies: one of the newest kind, so that each is met in its first level, and the rest picked from all the
/// kinds so far.
fn enemies(tuning: &Tuning, level: u32, stream: &mut Stream) -> Vec<KindId> {
    let table = &tuning.classic;
    let known: Vec<KindId> = (table.roster.iter())
        .filter(|&&(_, first_level)| u32::from(first_level) <= level)
        .filter_map(|(slug, _)| tuning.find_kind(|kind| kind.slug == *slug))
        .collect();
    let count = (u32::from(table.first_enemies) + level - 1).min(table.most_enemies.into());
    known.last().copied().into_iter().chain((1..count).filter_map(|_| stream.pick(&known))).collect()
}

#[cfg(test)]
mod tests;
