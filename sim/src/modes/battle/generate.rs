//! Arenas from a seed. One part is drawn and mirrored into the rest, so that every start sees the same arena.

use crate::content::Mark;
use crate::map::{Map, Theme};
use crate::random::{Purpose, Stream};
use crate::{Seat, Setup, Tile};

struct Plan {
    width: i32,
    /// Whether the arena is also mirrored across its diagonal, which makes eight alike parts of four.
    eightfold: bool,
    /// The first start, then the tiles kept free round it.
    pocket: &'static [(i32, i32)],
    /// Always blocks, so that nobody is attacked before they have dug.
    doors: &'static [(i32, i32)],
}

const HEIGHT: i32 = 13;
const UP_TO_FOUR: Plan = Plan {
    width: 15,
    eightfold: false,
    pocket: &[(1, 1), (2, 1), (3, 1), (3, 2), (1, 2), (1, 3), (2, 3)],
    doors: &[(4, 1), (3, 3), (1, 4)],
};
const UP_TO_EIGHT: Plan =
    Plan { width: 13, eightfold: true, pocket: &[(3, 1), (2, 1), (4, 1), (3, 2)], doors: &[(1, 1), (5, 1), (3, 3)] };

impl Plan {
    /// A tile and its mirror images, ordered so that each pair of seats is opposite.
    fn images(&self, Tile { x, y }: Tile) -> Vec<Tile> {
        let (right, bottom) = (self.width - 1, HEIGHT - 1);
        let mut images =
            vec![Tile::new(x, y), Tile::new(right - x, bottom - y), Tile::new(right - x, y), Tile::new(x, bottom - y)];
        if self.eightfold {
            images.extend(images.clone().into_iter().map(|tile| Tile::new(tile.y, tile.x)));
        }
        images
    }
}

pub(super) fn arena(setup: &Setup, round: u32) -> Map {
    let plan = if setup.seats.len() <= 4 { UP_TO_FOUR } else { UP_TO_EIGHT };
    let mut stream = Stream::new(setup.seed, round, Purpose::Map);
    let mut map = Map::pillared(plan.width, HEIGHT);
    map.keys.theme = stream.pick(&Theme::NAMES).map(|(_, theme)| theme);
    let drawn = |tile: &Tile| tile.x <= plan.width / 2 && tile.y <= HEIGHT / 2 && (!plan.eightfold || tile.y <= tile.x);
    for tile in map.tiles().filter(drawn) {
        let mark = match map.mark(tile) {
            // An inner pillar is sometimes only a block, which opens a square late in the round.
            Mark::Wall if tile.x > 2 && tile.y > 2 && stream.percent(20) => Mark::Block,
            Mark::Wall => Mark::Wall,
            _ if plan.pocket.contains(&(tile.x, tile.y)) => Mark::Floor,
            _ if plan.doors.contains(&(tile.x, tile.y)) => Mark::Block,
            _ if stream.percent(setup.tuning.battle.block_percent.into()) => Mark::Block,
            _ => Mark::Floor,
        };
        plan.images(tile).into_iter().for_each(|image| map.set(image, mark));
    }
    let (x, y) = plan.pocket[0];
    for (seat, start) in Seat::first(setup.seats.len()).zip(plan.images(Tile::new(x, y))) {
        map.set(start, Mark::Start(seat));
    }
    map
}
