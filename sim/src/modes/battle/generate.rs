//! Arenas from a seed. One part is drawn and mirrored into the rest, so that every start sees the same arena.

use crate::content::{Goal, Mark, Terrain};
use crate::map::{Keys, Map, Theme};
use crate::random::{Purpose, Stream};
use crate::setup::{BattleRules, Switch};
use crate::{Seat, Setup, Tile};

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

/// An open pitch for the ball, with a recess for a net at each end. It has only a few blocks, so no start needs a door.
const PITCH: Template = Template {
    width: 19,
    eightfold: false,
    starts: &[(6, 4), (3, 5)],
    pockets: &[(5, 4), (7, 4), (6, 3), (6, 5), (2, 5), (4, 5), (3, 4), (3, 6), (2, 4), (2, 6), (9, 6), (8, 6), (9, 5)],
    doors: &[],
};
/// The first row of the recess, and the percentages of the pitch's pillars that are left and of its floor that has blocks.
const NET_TOP: i32 = 4;
const PITCH_PILLARS: u32 = 25;
const PITCH_BLOCKS: u32 = 14;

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

    fn set(&self, map: &mut Map, tile: Tile, mark: Mark) {
        self.mirror_images(tile).into_iter().for_each(|image| map.set(image, mark));
    }
}

pub(super) fn arena(setup: &Setup, rules: &BattleRules, round: u32) -> Map {
    let has_terrain = rules.is_on(Switch::PartyGround, &Keys::default());
    let is_pitch = rules.goal == Some(Goal::Ball);
    // The keg's carrier has to be able to reach the others from the start.
    let is_chase = rules.goal == Some(Goal::Potato);
    let block_percent = match rules.goal {
        Some(Goal::Ball) => PITCH_BLOCKS,
        Some(Goal::Potato) => setup.tuning.goals.potato.block_percent.into(),
        _ => setup.tuning.battle.block_percent.into(),
    };
    let template = match setup.seats.len() {
        _ if is_pitch => PITCH,
        ..=4 => UP_TO_FOUR,
        _ if has_terrain => WIDE,
        _ => UP_TO_EIGHT,
    };
    let mut stream = Stream::new(setup.seed, round, Purpose::Map);
    let mut map = Map::pillared(template.width, HEIGHT);
    map.keys.theme = stream.pick(&[Theme::Meadow, Theme::Keep, Theme::Crypt, Theme::Forge]);
    for tile in map.tiles().filter(|&tile| template.draws(tile)) {
        let mark = match map.mark(tile) {
            _ if is_pitch && tile.x == 1 => {
                if tile.y < NET_TOP {
                    Mark::Wall
                } else {
                    Mark::Floor
                }
            }
            Mark::Wall if is_pitch && !map.is_rim(tile) => {
                let stays = tile.x > 2 && !template.keeps_free(tile) && stream.percent(PITCH_PILLARS);
                if stays { Mark::Wall } else { Mark::Floor }
            }
            // An inner pillar is sometimes only a block, which opens a square late in the round.
            Mark::Wall if tile.x > 2 && tile.y > 2 && stream.percent(20) => Mark::Block,
            Mark::Wall => Mark::Wall,
            _ if template.keeps_free(tile) => Mark::Floor,
            _ if template.doors.contains(&(tile.x, tile.y)) => {
                if is_chase {
                    Mark::Floor
                } else {
                    Mark::Block
                }
            }
            _ if stream.percent(block_percent) => Mark::Block,
            _ => Mark::Floor,
        };
        template.set(&mut map, tile, mark);
    }
    if has_terrain && !is_pitch {
        add_terrain(&mut map, &template, &mut stream);
    }
    if rules.goal == Some(Goal::Crown) {
        map.set(Tile::new(template.width / 2, HEIGHT / 2), Mark::Floor);
    }
    let starts = template.starts.iter().flat_map(|&(x, y)| template.mirror_images(Tile::new(x, y)));
    for (seat, start) in Seat::first(setup.seats.len()).zip(starts) {
        map.set(start, Mark::Start(seat));
    }
    map
}

/// Adds crates and bushes, and either a pond of ice or four warps.
fn add_terrain(map: &mut Map, template: &Template, stream: &mut Stream) {
    let has_pond = stream.percent(50);
    let is_left_alone = |tile: Tile| template.keeps_free(tile) || template.doors.contains(&(tile.x, tile.y));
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
