//! Which part of a map shows, and how large.

use std::sync::Arc;

use powderkeg_net::cycled;
use powderkeg_sim::Tile;
use powderkeg_sim::map::Sheet;

use crate::ui::{Rect, THUMB_REACH, Widget};

/// The zoom levels, as a tile's side in art pixels. One more level fits the whole map.
const SIDES: [i32; 3] = [8, 16, 26];

#[derive(Debug)]
pub(super) struct Camera {
    pub cursor: Tile,
    /// The top left tile.
    pub first: Tile,
    /// A tile's side in art pixels, or None to fit the whole map.
    side: Option<i32>,
}

/// Where a pinch began.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    /// The tile that stays between the fingers.
    tile: Tile,
    /// That tile's middle on the page.
    at: (i32, i32),
    side: i32,
}

impl Default for Camera {
    fn default() -> Camera {
        Camera { cursor: Tile::new(1, 1), first: Tile::new(0, 0), side: None }
    }
}

/// Where the tiles that show lie on the page.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placed {
    pub rect: Rect,
    first: Tile,
    side: i32,
}

impl Placed {
    pub fn widget(self, sheet: &Arc<Sheet>) -> Widget {
        Widget::Grid { sheet: Arc::clone(sheet), rect: self.rect, first: self.first, side: self.side }
    }

    /// The visible part of the box of tiles between two corners.
    pub fn span(self, one: Tile, other: Tile) -> Option<Rect> {
        let (x, y) = (one.x.min(other.x) - self.first.x, one.y.min(other.y) - self.first.y);
        let tiles = Rect::new(x, y, (one.x - other.x).abs() + 1, (one.y - other.y).abs() + 1).scaled(self.side);
        Rect { x: self.rect.x + tiles.x, y: self.rect.y + tiles.y, ..tiles }.overlap(self.rect)
    }

    pub fn tile(self, tile: Tile) -> Option<Rect> {
        self.span(tile, tile)
    }

    fn size(self) -> (i32, i32) {
        (self.rect.w / self.side, self.rect.h / self.side)
    }
}

fn fitting_side(sheet: &Sheet, room: Rect) -> i32 {
    (room.w / sheet.width()).min(room.h / sheet.height()).clamp(1, SIDES[SIDES.len() - 1])
}

impl Camera {
    pub fn place(&self, sheet: &Sheet, room: Rect) -> Placed {
        let side = self.side.unwrap_or(0).max(fitting_side(sheet, room));
        let (columns, rows) = (sheet.width().min(room.w / side), sheet.height().min(room.h / side));
        Placed { rect: room.centred(columns * side, rows * side), first: self.first, side }
    }

    /// Zooms in or out, around the cursor.
    pub fn zoom(&mut self, step: i32, sheet: &Sheet, room: Rect) {
        let larger = SIDES.into_iter().filter(|&side| side > fitting_side(sheet, room)).map(Some);
        let sides: Vec<Option<i32>> = [None].into_iter().chain(larger).collect();
        self.side = sides[cycled(sides.iter().rposition(|&side| side <= self.side).unwrap_or(0), step, sides.len())];
        let (columns, rows) = self.place(sheet, room).size();
        self.first = Tile::new(self.cursor.x - columns / 2, self.cursor.y - rows / 2);
    }

    /// `cell` is counted from the first tile that shows.
    pub fn grip(&self, cell: Tile, sheet: &Sheet, room: Rect) -> Grip {
        let Placed { rect, first, side } = self.place(sheet, room);
        let at = (rect.x + cell.x * side + side / 2, rect.y + cell.y * side + side / 2);
        Grip { tile: Tile::new(first.x + cell.x, first.y + cell.y), at, side }
    }

    /// Zooms to a percentage of the gripped size, until a tile is as large as a button, and moves the gripped tile
    /// along with the fingers.
    pub fn pinch(&mut self, grip: Grip, percent: i32, moved: (i32, i32), sheet: &Sheet, room: Rect) {
        let side = (grip.side.saturating_mul(percent).saturating_add(50) / 100).min(THUMB_REACH);
        self.side = (side > fitting_side(sheet, room)).then_some(side);
        let Placed { rect, side, .. } = self.place(sheet, room);
        let (x, y) = (grip.at.0 + moved.0 - rect.x, grip.at.1 + moved.1 - rect.y);
        self.first = Tile::new(grip.tile.x - x.div_euclid(side), grip.tile.y - y.div_euclid(side));
    }

    /// Scrolls until the cursor shows, with a tile beyond it.
    pub fn follow_cursor(&mut self, sheet: &Sheet, room: Rect) {
        let (columns, rows) = self.place(sheet, room).size();
        let within = |first: i32, cursor: i32, count: i32| first.min(cursor - 1).max(cursor + 2 - count);
        self.first = Tile::new(within(self.first.x, self.cursor.x, columns), within(self.first.y, self.cursor.y, rows));
    }

    pub fn keep_within(&mut self, sheet: &Sheet, room: Rect) {
        let (columns, rows) = self.place(sheet, room).size();
        self.first =
            Tile::new(self.first.x.clamp(0, sheet.width() - columns), self.first.y.clamp(0, sheet.height() - rows));
        self.cursor = Tile::new(self.cursor.x.clamp(0, sheet.width() - 1), self.cursor.y.clamp(0, sheet.height() - 1));
    }
}
