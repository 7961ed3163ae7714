//! Arenas from a seed. One part is drawn and mirrored into the rest, so that every start sees the same arena.

use crate::content::{Goal, Mark, Terrain};
use crate::map::{Keys, Map, Theme};
use crate::random::{Purpose, Stream};
use crate::setup::{BattleRules, Switch};
use crate::{MAX_SEATS, Seat, Setup, Tile};

struct Template {
    width: i32,
    /// Whether the arena is also mirrored across its diagonal, which gives eight equal parts instead of four.
    eightfold: bool,
    starts: &'static [(i32, i32)],
    /// The tiles kept free round the starts.
    pockets: &'static [(i32, i32)],
    /// These tiles are always blocks, so that nobody is attacked before they have dug their way out.
    doors: &'static [(i32, i32)],
}

const HEIGHT: i32 = 13;
const UP_TO_FOUR: Template = Template {
    width: 15,
    eightfold: false,
    starts: &[(1, 1)],
    pockets: &[(2, 1), (3, 1), (3, 2), (1, 2), (1, 3), (2, 3)],
    doors: &[(4, 1), (3, 3), (1, 4)],
};
const UP_TO_EIGHT: Template = Template {
    width: 13,
    eightfold: true,
    starts: &[(3, 1)],
    pockets: &[(2, 1), (4, 1), (3, 2)],
    doors: &[(1, 1), (5, 1), (3, 3)],
};
/// A wide arena has no diagonal to mirror, so it has two kinds of start, with pockets of one shape.
const WIDE: Template = Template {
    width: 17,
    eightfold: false,
    starts: &[(5, 1), (1, 3)],
    pockets: &[(4, 1), (6, 1), (5, 2), (1, 2), (1, 4), (2, 3)],
    doors: &[(3, 1), (7, 1), (5, 3), (1, 1), (1, 5), (3, 3)],
};

/// A pitch has a recess for a net at each end. Its pillars and blocks are on the wings, so its starts need no pockets.
const PITCH: Template = Template { width: 17, eightfold: false, starts: &[(6, 4), (3, 5)], pockets: &[], doors: &[] };
/// The last row of a pitch's upper wing.
const WING: i32 = 3;
/// The percentage of a wing's pillars that are left, and of its floor that has blocks.
const WING_PILLARS: u32 = 30;
const WING_BLOCKS: u32 = 16;

/// The percentage of blocks that become crates, and of the floor outside the pockets that grows bushes.
const CRATES: u32 = 18;
const BUSHES: u32 = 40;
/// The pillar that a warp replaces, so that it blocks no lane, and the two tiles that lead to it.
const WARP: Tile = Tile::new(4, 4);
const WARP_DOORS: [Tile; 2] = [Tile::new(5, 4), Tile::new(4, 5)];
/// The top left of the pond of ice, which reaches to the middle.
const POND: Tile = Tile::new(5, 5);

impl Template {
    /// A tile and its mirror images, ordered so that each pair of seats is opposite.
    fn mirror_images(&self, Tile { x, y }: Tile) -> Vec<Tile> {
        let (right, bottom) = (self.width - 1, HEIGHT - 1);
        let mut mirror_images =
            vec![Tile::new(x, y), Tile::new(right - x, bottom - y), Tile::new(right - x, y), Tile::new(x, bottom - y)];
        if self.eightfold {
            mirror_images.extend(mirror_images.clone().into_iter().map(|tile| Tile::new(tile.y, tile.x)));
        }
        mirror_images
    }

    fn draws(&self, tile: Tile) -> bool {
        tile.x <= self.width / 2 && tile.y <= HEIGHT / 2 && (!self.eightfold || tile.y <= tile.x)
    }

    fn keeps_free(&self, tile: Tile) -> bool {
        self.starts.iter().chain(self.pockets).any(|&free| free == (tile.x, tile.y))
    }

    fn has_door(&self, tile: Tile) -> bool {
        self.doors.contains(&(tile.x, tile.y))
    }

    fn set(&self, map: &mut Map, tile: Tile, mark: Mark) {
        self.mirror_images(tile).into_iter().for_each(|image| map.set(image, mark));
    }
}

pub(super) fn arena(setup: &Setup, rules: &BattleRules, round: u32) -> Map {
    let has_terrain = rules.is_on(Switch::PartyGround, &Keys::default());
    let template = match setup.seats.len() {
        _ if rules.goal == Some(Goal::Ball) => PITCH,
        ..=4 => UP_TO_FOUR,
        _ if has_terrain => WIDE,
        _ => UP_TO_EIGHT,
    };
    let mut stream = Stream::new(setup.seed, round, Purpose::Map);
    let mut map = Map::pillared(template.width, HEIGHT);
    map.keys.theme = stream.pick(&[Theme::Meadow, Theme::Keep, Theme::Crypt, Theme::Forge]);
    for tile in map.tiles().filter(|&tile| template.draws(tile)) {
        let is_pillar = map.mark(tile) == Mark::Wall;
        let mark = match rules.goal {
            _ if map.is_rim(tile) => Mark::Wall,
            Some(Goal::Ball) => pitch_mark(tile, is_pillar, &mut stream),
            // An inner pillar is sometimes only a block, which opens a square late in the round.
            _ if is_pillar && tile.x > 2 && tile.y > 2 && stream.percent(20) => Mark::Block,
            _ if is_pillar => Mark::Wall,
            _ if template.keeps_free(tile) => Mark::Floor,
            // The keg's carrier has to be able to reach the others from the start.
            Some(Goal::Potato) if template.has_door(tile) => Mark::Floor,
            Some(Goal::Potato) => block_or_floor(setup.tuning.goals.potato.block_percent.into(), &mut stream),
            _ if template.has_door(tile) => Mark::Block,
            _ => block_or_floor(setup.tuning.battle.block_percent.into(), &mut stream),
        };
        template.set(&mut map, tile, mark);
    }
    if has_terrain && rules.goal != Some(Goal::Ball) {
        add_terrain(&mut map, &template, &mut stream);
    }
    if rules.goal == Some(Goal::Crown) {
        map.set(Tile::new(template.width / 2, HEIGHT / 2), Mark::Floor);
    }
    let starts = template.starts.iter().flat_map(|&(x, y)| template.mirror_images(Tile::new(x, y)));
    // Sides of any size find their starts in their own half of a pitch.
    let count = if rules.goal == Some(Goal::Ball) { MAX_SEATS } else { setup.seats.len() };
    for (seat, start) in Seat::first(count).zip(starts) {
        map.set(start, Mark::Start(seat));
    }
    map
}

fn block_or_floor(percent: u32, stream: &mut Stream) -> Mark {
    if stream.percent(percent) { Mark::Block } else { Mark::Floor }
}

fn pitch_mark(tile: Tile, is_pillar: bool, stream: &mut Stream) -> Mark {
    match tile {
        _ if tile.y > WING => Mark::Floor,
        Tile { x: 1, .. } => Mark::Wall,
        _ if is_pillar && tile.x > 2 && stream.percent(WING_PILLARS) => Mark::Wall,
        _ => block_or_floor(WING_BLOCKS, stream),
    }
}

/// Adds crates and bushes, and either a pond of ice or four warps.
fn add_terrain(map: &mut Map, template: &Template, stream: &mut Stream) {
    let has_pond = stream.percent(50);
    let is_left_alone = |tile: Tile| template.keeps_free(tile) || template.has_door(tile);
    for tile in map.tiles().filter(|&tile| template.draws(tile) && !is_left_alone(tile)) {
        let mark = match map.mark(tile) {
            _ if !has_pond && tile == WARP => Mark::Terrain(Terrain::Warp),
            _ if !has_pond && WARP_DOORS.contains(&tile) => Mark::Floor,
            Mark::Wall => Mark::Wall,
            _ if has_pond && tile.x >= POND.x && tile.y >= POND.y => Mark::Terrain(Terrain::Ice),
            Mark::Block if stream.percent(CRATES) => Mark::Terrain(Terrain::Crate),
            Mark::Floor if stream.percent(BUSHES) => Mark::Terrain(Terrain::Bush),
            mark => mark,
        };
        template.set(map, tile, mark);
    }
}
