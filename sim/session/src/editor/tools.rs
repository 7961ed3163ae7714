//! The editor's drawing tools: which tiles each covers, and how symmetry mirrors them.

use powderkeg_sim::content::{Mark, Trap};
use powderkeg_sim::map::Sheet;
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Direction, Seat, Tile};
use powderkeg_words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Pen,
    /// Fills from one corner to the other.
    Box,
    Fill,
    /// Sets the brush to the mark on a tile.
    Pick,
    /// Drags the view.
    Move,
    /// Lights a bomb in a puzzle, or opens the page of one.
    Bomb,
}

impl Tool {
    pub fn all(is_puzzle: bool) -> &'static [Tool] {
        &[Tool::Pen, Tool::Box, Tool::Fill, Tool::Pick, Tool::Move, Tool::Bomb][..if is_puzzle { 6 } else { 5 }]
    }

    pub fn name(self) -> Phrase {
        [
            Phrase("tool-pen"),
            Phrase("tool-box"),
            Phrase("tool-fill"),
            Phrase("tool-pick"),
            Phrase("tool-move"),
            Phrase("tool-bomb"),
        ][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Symmetry {
    Off,
    /// Mirrors left and right.
    Across,
    Down,
    Both,
    HalfTurn,
}

/// Whether a mirror image is flipped horizontally, and vertically.
type Flip = (bool, bool);

impl Symmetry {
    pub const ALL: [Symmetry; 5] =
        [Symmetry::Off, Symmetry::Across, Symmetry::Down, Symmetry::Both, Symmetry::HalfTurn];

    pub fn name(self) -> Phrase {
        [
            Phrase("mirror-off"),
            Phrase("mirror-across"),
            Phrase("mirror-down"),
            Phrase("mirror-both"),
            Phrase("mirror-turn"),
        ][self as usize]
    }

    /// The flip of each image. The original comes first and the diagonally opposite image second, which is how the
    /// built-in arenas order their starts.
    fn flips(self) -> &'static [Flip] {
        match self {
            Symmetry::Off => &[(false, false)],
            Symmetry::Across => &[(false, false), (true, false)],
            Symmetry::Down => &[(false, false), (false, true)],
            Symmetry::Both => &[(false, false), (true, true), (true, false), (false, true)],
            Symmetry::HalfTurn => &[(false, false), (true, true)],
        }
    }

    /// A mark and its mirror images, each on a different tile. A mirrored trap points the mirrored way, and a mirrored
    /// start belongs to another seat.
    pub fn images(self, sheet: &Sheet, tile: Tile, mark: Mark) -> Vec<(Tile, Mark)> {
        let size = if let Mark::Monster(kind) = mark { i32::from(Tuning::current().kind(kind).size) } else { 1 };
        let mut images: Vec<(Tile, Mark)> = Vec::new();
        for &(across, down) in self.flips() {
            let flipped = |is_flipped: bool, at: i32, length: i32| if is_flipped { length - size - at } else { at };
            let image = Tile::new(flipped(across, tile.x, sheet.width()), flipped(down, tile.y, sheet.height()));
            let turned =
                |way: Direction| if [down, across][usize::from(way.is_horizontal())] { way.opposite() } else { way };
            let mark = match mark {
                Mark::Trap(Trap::Push(way)) => Mark::Trap(Trap::Push(turned(way))),
                Mark::Trap(Trap::DirectionalFire(way)) => Mark::Trap(Trap::DirectionalFire(turned(way))),
                Mark::Start(seat) => Mark::Start(Seat(seat.0 ^ images.len() as u8)),
                mark => mark,
            };
            if images.iter().all(|&(earlier, _)| earlier != image) {
                images.push((image, mark));
            }
        }
        images
    }
}

/// Paints a mark on some tiles and their mirror images. A start must be unique, so it goes only on the last tile, and
/// its old tile becomes floor.
pub(crate) fn paint(sheet: &mut Sheet, tiles: &[Tile], mark: Mark, symmetry: Symmetry) {
    let is_start = matches!(mark, Mark::Start(_));
    let tiles = &tiles[if is_start { tiles.len().saturating_sub(1) } else { 0 }..];
    let images: Vec<Vec<(Tile, Mark)>> = tiles.iter().map(|&tile| symmetry.images(sheet, tile, mark)).collect();
    let moved: Vec<char> =
        images.iter().filter(|_| is_start).flatten().filter_map(|(_, start)| start.letter()).collect();
    let vacated: Vec<Tile> =
        sheet.tiles().filter(|&tile| sheet.letter(tile).is_some_and(|it| moved.contains(&it))).collect();
    // The original tiles are set last, so that they win where they overlap a mirror image.
    let changes = images.iter().flat_map(|all| &all[1..]).chain(images.iter().map(|all| &all[0])).copied();
    sheet.set(vacated.into_iter().map(|tile| (tile, Mark::Floor)).chain(changes));
}

/// The tiles on a straight line between two tiles, so that a quick drag leaves no gap.
pub(crate) fn line(from: Tile, to: Tile) -> Vec<Tile> {
    let steps = (to.x - from.x).abs().max((to.y - from.y).abs()).max(1);
    let between = |from: i32, to: i32, step: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
    (0..=steps).map(|step| Tile::new(between(from.x, to.x, step), between(from.y, to.y, step))).collect()
}

/// The tiles of the rectangle between two corners. `to` is repeated at the end, so that a start lands there.
pub(crate) fn rectangle(from: Tile, to: Tile) -> Vec<Tile> {
    let span = |a: i32, b: i32| a.min(b)..=a.max(b);
    span(from.y, to.y).flat_map(|y| span(from.x, to.x).map(move |x| Tile::new(x, y))).chain([to]).collect()
}

/// Flood-fills from a tile. With symmetry, each mirror image of the tile is filled separately, since a mirrored area
/// could cover unrelated tiles.
pub(crate) fn fill(sheet: &mut Sheet, from: Tile, mark: Mark, symmetry: Symmetry) {
    if let Mark::Start(_) = mark {
        return paint(sheet, &[from], mark, symmetry);
    }
    let letter = sheet.letter(from);
    for (image, mark) in symmetry.images(sheet, from, mark) {
        if sheet.letter(image) == letter {
            paint(sheet, &flooded(sheet, image), mark, Symmetry::Off);
        }
    }
}

/// The tiles with the same letter that join this one side to side.
fn flooded(sheet: &Sheet, from: Tile) -> Vec<Tile> {
    let mut found = Vec::new();
    let mut is_found = vec![false; (sheet.width() * sheet.height()) as usize];
    let mut waiting = vec![from];
    while let Some(tile) = waiting.pop() {
        let is_alike = sheet.letter(tile).is_some_and(|letter| Some(letter) == sheet.letter(from));
        if is_alike && !std::mem::replace(&mut is_found[(tile.y * sheet.width() + tile.x) as usize], true) {
            found.push(tile);
            waiting.extend(Direction::ALL.map(|way| tile.step(way)));
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    fn painted(map: &str, tiles: impl Fn(&Sheet) -> Vec<Tile>, letter: char, symmetry: Symmetry) -> String {
        let mut sheet = Sheet::read(&map.replace(' ', "\n")).unwrap();
        let tiles = tiles(&sheet);
        paint(&mut sheet, &tiles, Mark::of(letter).unwrap(), symmetry);
        sheet.to_string().replace('\n', " ")
    }

    #[test]
    fn symmetry_turns_traps_round_and_deals_out_the_starts() {
        let at = |x: i32, y: i32, letter: char, symmetry| {
            painted("..... .1... .....", |_| vec![Tile::new(x, y)], letter, symmetry)
        };
        assert_eq!(at(0, 0, '>', Symmetry::Both), ">...< .1... >...<");
        assert_eq!(at(0, 0, 'd', Symmetry::HalfTurn), "d.... .1... ....u");
        assert_eq!(at(2, 0, '>', Symmetry::Across), "..>.. .1... .....");
        assert_eq!(at(0, 0, '1', Symmetry::Both), "1...3 ..... 4...2");
        assert_eq!(at(0, 1, '6', Symmetry::Both), "..... 61..5 .....");
        assert_eq!(at(0, 0, 'w', Symmetry::HalfTurn), "w.... .1.w. .....");
    }

    #[test]
    fn a_fill_stops_at_other_letters_and_a_start_is_never_doubled() {
        let filled = |letter: char, symmetry| {
            let mut sheet = Sheet::read("..#..\n.#...\n#...1").unwrap();
            fill(&mut sheet, Tile::new(1, 0), Mark::of(letter).unwrap(), symmetry);
            sheet.to_string().replace('\n', " ")
        };
        assert_eq!(filled('+', Symmetry::Off), "++#.. +#... #...1");
        assert_eq!(filled('1', Symmetry::Off), ".1#.. .#... #....");
        assert_eq!(filled('+', Symmetry::Both), "++#++ +#+++ #+++1");
    }

    #[test]
    fn a_line_has_no_gap_and_a_box_is_full() {
        let (from, to) = (Tile::new(4, 0), Tile::new(0, 2));
        assert_eq!(painted("..... ..... .....", |_| line(from, to), '#', Symmetry::Off), "....# ..##. ##...");
        assert_eq!(
            painted("..... ..... .....", |_| rectangle(Tile::new(2, 1), from), '#', Symmetry::Off),
            "..### ..### ....."
        );
    }
}
