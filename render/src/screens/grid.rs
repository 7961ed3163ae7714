//! Draws a map in the editor. Each letter is drawn on its own, with no match behind it, so a map with faults can be
//! shown.

use powderkeg_input::Target;
use powderkeg_sim::content::{Mark, Prop, Trap};
use powderkeg_sim::map::{Map, Sheet, Theme};
use powderkeg_sim::tuning::Tuning;
use powderkeg_sim::{Direction, Tile};

use crate::arena::{self, TILE};
use crate::art;
use crate::paint::{Look, Painter, Pen, Rect, Surface, colour};

/// How many tiles wide and high a mark is.
fn size_of(mark: Option<Mark>) -> i32 {
    if let Some(Mark::Monster(kind)) = mark { Tuning::current().kind(kind).size.into() } else { 1 }
}

impl Painter<'_> {
    /// Each kind of tile is drawn and scaled once, and then only copied, so the largest map costs little more than a
    /// small one.
    pub(super) fn grid(&mut self, sheet: &Sheet, rect: Rect, first: Tile, side: i32) {
        let theme = sheet.theme();
        let count = Tile::new(rect.w / side, rect.h / side);
        self.hotspot(rect, Target::Cell(count));
        let mut stamps: Vec<((char, bool), i32, Surface)> = Vec::new();
        let mut large: Vec<(usize, Rect)> = Vec::new();
        for (x, y) in (0..count.y).flat_map(|y| (0..count.x).map(move |x| (x, y))) {
            let tile = Tile::new(first.x + x, first.y + y);
            let Some(kind) = sheet.letter(tile).map(|letter| (letter, (tile.x + tile.y) % 2 == 1)) else { continue };
            let index = stamps.iter().position(|(known, ..)| *known == kind).unwrap_or_else(|| {
                let mark = sheet.mark_of(kind.0);
                stamps.push((kind, size_of(mark), self.picture_of(mark, theme, kind.1, side * size_of(mark))));
                stamps.len() - 1
            });
            let (_, size, stamp) = &stamps[index];
            match Rect::new(rect.x + x * side, rect.y + y * side, side * size, side * size).overlap(rect) {
                Some(place) if *size > 1 => large.push((index, place)),
                Some(place) => self.stamp(stamp, place),
                None => {}
            }
        }
        large.into_iter().for_each(|(index, place)| self.stamp(&stamps[index].2, place));
    }

    /// A whole map, as large as fits in the middle of a rectangle. Its starts are left out.
    pub(super) fn small_map(&mut self, map: &Map, room: Rect) {
        let side = (room.w / map.width).min(room.h / map.height).max(1);
        let whole = room.centred(side * map.width, side * map.height);
        let mut stamps: Vec<(Mark, Surface)> = Vec::new();
        for (tile, mark) in map.marks() {
            let mark = match mark {
                Mark::Start(_) | Mark::Monster(_) => Mark::Floor,
                Mark::MaybeBlock => Mark::Block,
                _ => mark,
            };
            let index = stamps.iter().position(|(known, _)| *known == mark).unwrap_or_else(|| {
                stamps.push((mark, self.picture_of(Some(mark), map.keys.theme.unwrap_or_default(), false, side)));
                stamps.len() - 1
            });
            self.stamp(&stamps[index].1, Rect::new(whole.x + tile.x * side, whole.y + tile.y * side, side, side));
        }
    }

    pub(super) fn mark(&mut self, mark: Mark, theme: Theme, rect: Rect) {
        self.stamp(&self.picture_of(Some(mark), theme, false, TILE), rect.centred(TILE, TILE));
    }

    /// The scaled picture of a mark, `side` art pixels square. A mark of None is an unknown letter.
    fn picture_of(&self, mark: Option<Mark>, theme: Theme, is_odd: bool, side: i32) -> Surface {
        let mut art = Surface::default();
        let mut scaled = Surface::default();
        let size = size_of(mark);
        art.resize(size * TILE, size * TILE);
        Painter::new(&mut art, 1, (0, 0), self.settings).tile(mark, theme, is_odd, size);
        let side_on_surface = self.on_surface(Rect::new(0, 0, side, side)).w;
        scaled.resize(side_on_surface, side_on_surface);
        Painter::new(&mut scaled, 1, (0, 0), self.settings)
            .picture(art, Rect::new(0, 0, side_on_surface, side_on_surface));
        scaled
    }

    fn tile(&mut self, mark: Option<Mark>, theme: Theme, is_odd: bool, size: i32) {
        let scenery = |name| art::get(theme.slug(), name);
        let whole = Rect::new(0, 0, TILE, TILE);
        for (x, y) in (0..size).flat_map(|y| (0..size).map(move |x| (x, y))) {
            self.image(scenery("floor").frame((x + y + i32::from(is_odd)) as u32 % 2), x * TILE, y * TILE);
        }
        let Some(mark) = mark else {
            self.fill(whole, colour::INK);
            self.text("?", whole.middle(), 1, Pen::title(colour::RED).centred());
            return;
        };
        match mark {
            Mark::Floor => {}
            Mark::Wall => self.image(scenery("wall").frame(0), 0, 0),
            Mark::Block => self.image(scenery("block").frame(0), 0, 0),
            Mark::MaybeBlock => {
                self.faded(130).image(scenery("block").frame(0), 0, 0);
                self.text("?", whole.middle(), 3, Pen::plain(colour::WHITE).centred());
            }
            Mark::Exit => self.image(art::get("exit", "").frame(1), 0, 0),
            Mark::HiddenExit => {
                [scenery("block"), art::get("marker", "")].into_iter().for_each(|it| self.image(it.frame(0), 0, 0))
            }
            Mark::Start(seat) => {
                self.rounded(whole.inset(1), colour::INK);
                self.rounded(whole.inset(2), self.livery(seat.0)[0]);
                self.text(&(seat.0 + 1).to_string(), whole.middle(), 3, Pen::plain(colour::INK).centred());
            }
            Mark::Monster(kind) => {
                let slug = Tuning::current().kind(kind).slug.clone();
                self.stand(
                    arena::monster_sprite(&slug, "down").frame(0),
                    (size * TILE / 2, size * TILE),
                    Look::default(),
                );
            }
            Mark::Pickup(pickup) => self.image(art::get("pickup", pickup.slug()).frame(0), 0, 0),
            Mark::Trap(trap) => {
                let way = if let Trap::Push(way) | Trap::DirectionalFire(way) = trap { way } else { Direction::Right };
                self.image_as(arena::trap_sprite(trap).frame(0), 0, 0, Look { turns: way as u8, ..Look::default() });
            }
            Mark::Prop(Prop::Crack) => {
                [scenery("wall"), art::get("prop", "crack")].into_iter().for_each(|it| self.image(it.frame(0), 0, 0))
            }
            Mark::Prop(prop) => self.image(arena::prop_image(prop, 0), 0, 0),
            Mark::Terrain(terrain) => self.image(arena::terrain_sprite(terrain, theme).frame(0), 0, 0),
        }
    }
}
