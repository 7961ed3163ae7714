//! Cuts away what does not matter to a proved puzzle.

use powderkeg_sim::content::{Mark, Terrain};
use powderkeg_sim::puzzle::{Kit, Move, Puzzle};
use powderkeg_sim::{Direction, Tile};

use super::proof;

/// A map is not cropped below this width and height, walls included, so that there are still wrong ways to go.
const LEAST_SIZE: (i32, i32) = (7, 7);

/// A cut stays if the solution still wins and nothing simpler has come to.
pub fn cut(mut puzzle: Puzzle) -> Puzzle {
    while let Some(smaller) = Direction::ALL.into_iter().find_map(|side| kept(without_side(&puzzle, side)?)) {
        puzzle = smaller;
    }
    for cut in CUTS {
        let mut simpler = puzzle.clone();
        cut(&mut simpler);
        if simpler != puzzle {
            puzzle = kept(simpler).unwrap_or(puzzle);
        }
    }
    for index in (0..puzzle.lit.len()).rev() {
        let mut simpler = puzzle.clone();
        simpler.lit.remove(index);
        puzzle = kept(simpler).unwrap_or(puzzle);
    }
    puzzle
}

const CUTS: [fn(&mut Puzzle); 11] = [
    |it| {
        it.player.stats.bombs =
            it.solution.iter().filter(|&&what| what == Move::Bomb).count().min(it.player.stats.bombs.into()) as u8
    },
    |it| it.player.stats.range = Kit::BARE.stats.range,
    |it| it.player.stats.kick = false,
    |it| it.player.stats.pierce = false,
    |it| it.player.stats.hand = None,
    |it| it.player.item = None,
    |it| it.lit.iter_mut().for_each(|bomb| bomb.pierces = false),
    |it| replace(it, |mark| matches!(mark, Mark::Trap(_)), Mark::Floor),
    |it| replace(it, |mark| mark == Mark::Terrain(Terrain::Ice), Mark::Floor),
    |it| replace(it, |mark| mark == Mark::Terrain(Terrain::Warp), Mark::Floor),
    |it| replace(it, |mark| mark == Mark::Terrain(Terrain::Crate), Mark::Block),
];

fn replace(puzzle: &mut Puzzle, is_cut: impl Fn(Mark) -> bool, with: Mark) {
    let tiles: Vec<Tile> = puzzle.map.marks().filter(|&(_, mark)| is_cut(mark)).map(|(tile, _)| tile).collect();
    tiles.into_iter().for_each(|tile| puzzle.map.set(tile, with));
}

/// The puzzle without its outermost row or column on one side. None if that would leave too little.
fn without_side(puzzle: &Puzzle, side: Direction) -> Option<Puzzle> {
    let mut from = Tile::new(1, 1);
    let mut to = Tile::new(puzzle.map.width - 2, puzzle.map.height - 2);
    let corner = if matches!(side, Direction::Left | Direction::Up) { &mut from } else { &mut to };
    *corner = corner.step(side.opposite());
    let has_room =
        if side.is_horizontal() { puzzle.map.width > LEAST_SIZE.0 } else { puzzle.map.height > LEAST_SIZE.1 };
    let smaller = has_room.then(|| puzzle.cropped(from, to))?;
    (smaller.map.monsters().count() == puzzle.map.monsters().count()).then_some(smaller)
}

/// The cheap test comes first, since most cuts fail it.
fn kept(simpler: Puzzle) -> Option<Puzzle> {
    let grade = simpler.grade;
    proof::is_playable_by_people(&simpler).then(|| proof::prove(simpler))?.filter(|proved| proved.grade >= grade)
}
