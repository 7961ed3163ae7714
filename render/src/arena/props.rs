//! A stage's plates, gates, nests, keg and graves.

use powderkeg_sim::content::Prop;
use powderkeg_sim::world::{Event, Ground, KEG_HP, Keg, Life, World};
use powderkeg_sim::{Match, Ticks, Tile};

use super::{ArenaStyle, TILE, corner};
use crate::art::{self, Image};
use crate::paint::colour::{self, LIVERIES, Livery};
use crate::paint::{Look, Painter, Rect};

const GATE_SINKS: Ticks = Ticks(24);
const KEG_REELS: u32 = 24;
/// How long after a death its grave stands.
const GRAVE_RISES: Ticks = Ticks(30);
/// The colour of a plate that opens no gate.
const PLAIN_PLATE: Livery = LIVERIES[2];
/// The colours that plates share with their gates, in turn.
const LINKED: [Livery; 5] = [LIVERIES[1], LIVERIES[6], LIVERIES[4], LIVERIES[0], LIVERIES[7]];

pub(crate) fn prop_image(prop: Prop, frame: u32) -> Image<'static> {
    art::get("prop", prop.entry().slug).frame(frame)
}

/// What ties a plate to its gates: a colour, and a shape for those who cannot tell the colours apart.
#[derive(Clone, Copy)]
pub(crate) struct PlateSign {
    pub livery: Livery,
    shape: Option<u32>,
}

impl PlateSign {
    /// The sign of the plate or the gate on a tile.
    pub fn at(world: &World, tile: Tile) -> PlateSign {
        let number = world.mission.as_ref().and_then(|mission| {
            let &(_, plate) = mission.plates.gates.iter().find(|&&(gate, plate)| tile == gate || tile == plate)?;
            mission.plates.tiles.iter().position(|&other| other == plate)
        });
        let livery = number.map_or(PLAIN_PLATE, |number| LINKED[number % LINKED.len()]);
        PlateSign { livery, shape: number.map(|number| number as u32) }
    }

    /// Draws an image in the sign's colour, with the shape `shape_top` rows down it.
    pub fn draw(self, painter: &mut Painter<'_>, image: Image<'_>, (x, y): (i32, i32), shape_top: Option<i32>) {
        painter.image_as(image, x, y, Look { livery: Some(self.livery), ..Look::default() });
        if let Some((shape, top)) = self.shape.zip(shape_top) {
            let shape = art::get("emblem", "").frame(shape);
            painter.image_as(shape, x + 6, y + top + 1, Look::inked(self.livery[2]));
            painter.image_as(shape, x + 6, y + top, Look::inked(colour::WHITE));
        }
    }
}

/// Each plate, and whether it is held down.
pub(crate) fn plates(world: &World) -> impl Iterator<Item = (Tile, bool)> {
    world.mission.iter().flat_map(|it| it.plates.tiles.iter().copied().zip(it.plates.held.iter().copied()))
}

/// Draws a prop on its tile's floor.
pub(super) fn draw(painter: &mut Painter<'_>, world: &World, tile: Tile, prop: Prop, style: ArenaStyle) {
    match prop {
        Prop::Plate => {
            let is_held = plates(world).any(|plate| plate == (tile, true));
            let image = prop_image(prop, is_held.into());
            PlateSign::at(world, tile).draw(painter, image, corner(tile), Some(if is_held { 6 } else { 4 }));
        }
        Prop::Gate => draw_gate(painter, world, tile),
        Prop::Nest => draw_nest(painter, world, tile, style),
        Prop::Keg => draw_keg(painter, world, tile, style),
        // A crack is drawn with its wall.
        Prop::Crack => {}
    }
}

fn draw_gate(painter: &mut Painter<'_>, world: &World, tile: Tile) {
    let sign = PlateSign::at(world, tile);
    let (x, y) = corner(tile);
    let opened = world.events.since(world.now - GATE_SINKS).find(|&(_, event)| event == Event::GateOpened { tile });
    let sunk = match opened {
        _ if world.grid[tile].ground == Ground::Wall => 0,
        Some((at, _)) => ((world.now - at).0 * TILE as u32 / GATE_SINKS.0) as i32,
        None => TILE,
    };
    if sunk > 0 {
        sign.draw(painter, prop_image(Prop::Gate, 1), (x, y), None);
    }
    let bars = prop_image(Prop::Gate, 0).rows(0, (TILE - sunk) as usize);
    sign.draw(painter, bars, (x, y + sunk), (sunk < TILE / 2).then_some(1));
}

fn draw_nest(painter: &mut Painter<'_>, world: &World, tile: Tile, style: ArenaStyle) {
    let (x, y) = corner(tile);
    if world.mission.as_ref().and_then(|it| it.nests.stirring).is_none_or(|(stirring, _)| stirring != tile) {
        return painter.image(prop_image(Prop::Nest, 0), x, y);
    }
    painter.tint(Rect::new(x, y, TILE, TILE), colour::RED, style.blink(world.now, [110, 200]));
    painter.image(prop_image(Prop::Nest, 1), x + tremble(world.now), y);
}

fn draw_keg(painter: &mut Painter<'_>, world: &World, tile: Tile, style: ArenaStyle) {
    let (x, y) = corner(tile);
    let image = prop_image(Prop::Keg, world.now.0 / if style.reduced_flashing { 30 } else { 10 });
    let keg = world.keg().filter(|keg| keg.tile == tile);
    if keg.is_some_and(|keg| keg.hp == 0) {
        let stump = Look { wash: Some((colour::INK, 130)), ..Look::default() };
        return painter.image_as(image.rows(10, 6), x, y + 10, stump);
    }
    let since_hit = keg.and_then(|keg| keg.hit_at).map(|at| (world.now - at).0).filter(|&age| age < KEG_REELS);
    let flash = if style.reduced_flashing { colour::INK } else { colour::WHITE };
    let wash = since_hit.map(|age| (flash, (KEG_REELS - age) * 8));
    painter.image_as(image, x + since_hit.map_or(0, |_| tremble(world.now)), y, Look { wash, ..Look::default() });
}

fn tremble(now: Ticks) -> i32 {
    [0, 1, 0, -1][now.0 as usize / 2 % 4]
}

/// Draws what must show over the crates: the frames round held plates, the keg's points, and the graves.
pub(super) fn draw_marks(painter: &mut Painter<'_>, game: &Match) {
    let world = game.world();
    for (tile, _) in plates(world).filter(|&(_, is_held)| is_held) {
        let (x, y) = corner(tile);
        let square = Rect::new(x, y, TILE, TILE);
        for (outer, tone) in [(square.inset(-1), PlateSign::at(world, tile).livery[1]), (square, colour::WHITE)] {
            painter.outline(outer, 1, tone);
        }
    }
    if let Some(keg) = world.keg() {
        draw_points(painter, keg);
    }
    for player in world.players.iter().filter(|_| world.has_graves()) {
        if matches!(player.life, Life::Dead { since } if world.now >= since + GRAVE_RISES) {
            let (x, y) = corner(player.tile());
            let look = painter.seat_look(&game.setup().seats[player.seat.index()]);
            painter.image_as(art::get("prop", "grave").frame(0), x, y, look);
            painter.image(art::get("icon", "heart").frame(0), x + 4, y - 7 - (world.now.0 / 20 % 2) as i32);
        }
    }
}

fn draw_points(painter: &mut Painter<'_>, keg: Keg) {
    let (x, y) = corner(keg.tile);
    painter.fill(Rect::new(x, y + TILE - 2, TILE, 4), colour::INK);
    for point in 0..KEG_HP {
        let tone = if point < keg.hp { colour::GREEN } else { colour::STONE };
        painter.fill(Rect::new(x + 1 + 3 * i32::from(point), y + TILE - 1, 2, 2), tone);
    }
}
