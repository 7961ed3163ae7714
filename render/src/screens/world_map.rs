//! Paints the world map: islands in their themes' colours, the road over them, and its stops.

use powderkeg_session::ui::{LandScene, StopScene, WorldScene};
use powderkeg_sim::map::Theme;
use powderkeg_sim::modes::campaign::Stars;
use powderkeg_sim::sorting::OrderBy;

use crate::paint::{Font, Look, Painter, Pen, Rect, colour};
use crate::{arena, art};

type Point = (i32, i32);

const SEA: u32 = 0x27509f;
const SHALLOWS: u32 = 0x3a7fd0;
const FOAM: u32 = 0xb0e8ff;
const ROAD: u32 = 0xa8845a;
const VERGE: u32 = 0x4a2826;
const PLANKS: [u32; 2] = [0xd6984a, 0x78432a];
/// How high an island stands out of the water.
const CLIFF: i32 = 4;
/// The most trees, rocks and houses on an island.
const MOST_SCENERY: usize = 9;

/// The colours of an island's ground, of the patches on that, and of its cliffs.
fn tones(theme: Theme) -> [u32; 3] {
    match theme {
        Theme::Meadow => [0x62b254, 0x50a24b, 0x78432a],
        Theme::Keep => [0xbda079, 0xad8f6c, 0x5d6381],
        Theme::Forge => [0x66505a, 0x57434a, 0x721a34],
        Theme::Snow => [0xf0f6fc, 0xd0e4f4, 0x6f9fd0],
        Theme::Cove => [0xf6dc9c, 0xecc880, 0xaa6930],
        Theme::Crypt => [0x75689f, 0x665a90, 0x40345e],
    }
}

/// A number that looks random, and is always the same for a point.
fn scatter((x, y): Point) -> u32 {
    let mixed = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca77);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16
}

/// The top of an island, as a strip one pixel wide for each x: a rounded oblong with a wavy coast.
fn island(land: Rect) -> Vec<Rect> {
    let room = Rect::new(land.x + 3, land.y + 5, land.w - 6, land.h - 5 - CLIFF);
    let strip = |x: i32| {
        let across = (2 * (x - room.x) + 1 - room.w) as f32 / room.w as f32;
        let half = room.h as f32 / 2.0 * (1.0 - across.powi(6)).cbrt();
        let bay = |phase: f32| 1.6 + (x as f32 / 9.0 + phase).sin() + 0.6 * (x as f32 / 3.7 + 2.0 * phase).sin();
        let middle = room.y as f32 + room.h as f32 / 2.0;
        let (top, bottom) = (middle - half + 1.5 * bay(land.y as f32), middle + half - 0.6 * bay(land.y as f32 + 2.0));
        Rect::new(x, top as i32, 1, (bottom - top) as i32)
    };
    (room.x..room.right()).map(strip).collect()
}

/// The points of a road, which leaves each stop sideways and bends to the next.
fn road((from, to): (Point, Point)) -> impl Iterator<Item = Point> {
    let steps = (to.0 - from.0).abs() + (to.1 - from.1).abs() + 1;
    (0..=steps).map(move |step| {
        let along = step as f32 / steps as f32;
        let eased = along * along * (3.0 - 2.0 * along);
        (from.0 + ((to.0 - from.0) as f32 * along) as i32, from.1 + ((to.1 - from.1) as f32 * eased) as i32)
    })
}

/// The points of all the roads, each with whether the party has been there.
fn roads(scene: &WorldScene) -> Vec<(Point, bool)> {
    let mut points = Vec::new();
    let mut last: Option<&StopScene> = None;
    for land in &scene.lands {
        last = last.filter(|_| land.is_joined);
        for stop in &land.stops {
            if let Some(from) = last.replace(stop) {
                let is_trodden = from.stars.has(Stars::CLEAR) && stop.is_open;
                points.extend(road((from.at, stop.at)).map(|point| (point, is_trodden)));
            }
        }
    }
    points
}

impl Painter<'_> {
    /// `time` is in frames.
    pub(super) fn world_map(&mut self, scene: &WorldScene, time: u32) {
        let islands: Vec<Vec<Rect>> = scene.lands.iter().map(|land| island(land.rect)).collect();
        let roads = roads(scene);
        self.sea(scene.sea, &islands, time);
        for (land, strips) in scene.lands.iter().zip(&islands) {
            self.ground(land.theme, strips);
        }
        self.roads(&roads, &islands);
        for (land, strips) in scene.lands.iter().zip(&islands) {
            self.scenery(land, strips, &roads);
            land.stops.iter().for_each(|stop| self.stop(stop, time));
            self.land_name(land);
        }
        let (ref seat, (x, y)) = scene.hero;
        self.hero(seat, "down", 0, (x, y + 4 - (time / 20 % 2) as i32));
        if let Some((x, y)) = scene.next {
            self.stand(art::get("world", "flag").frame(time / 16), (x + 10, y - 2), Look::default());
        }
    }

    /// The sea reaches the window's sides, however wide that is.
    fn sea(&mut self, sea: Rect, islands: &[Vec<Rect>], time: u32) {
        let sea = Rect { y: sea.y, h: sea.h, ..self.bounds() };
        self.fill(sea, SEA);
        for (x, y) in
            (sea.y..sea.bottom() - 5).step_by(6).flat_map(|y| (sea.x / 16..=sea.right() / 16).map(move |x| (x * 16, y)))
        {
            let luck = scatter((x, y));
            let length = [0, 2, 4, 5, 4, 2, 0, 0][((time / 20 + luck) % 8) as usize];
            self.fill(
                Rect::new(x + (luck / 8 % 12) as i32 - length / 2, y + (luck / 96 % 5) as i32, length, 1),
                SHALLOWS,
            );
        }
        for (reach, tone) in [(3 + (time / 40 % 2) as i32, SHALLOWS), (1, FOAM)] {
            for strip in islands.iter().flatten() {
                let wash = Rect { h: strip.h + CLIFF, ..*strip }.inset(-reach);
                wash.overlap(sea).into_iter().for_each(|wash| self.rounded(wash, tone));
            }
        }
    }

    fn ground(&mut self, theme: Theme, strips: &[Rect]) {
        let [ground, patch, cliff] = tones(theme);
        for &strip in strips {
            let shade = if scatter((strip.x / 2, 0)).is_multiple_of(3) { 70 } else { 0 };
            self.fill(Rect { h: strip.h + CLIFF, ..strip }, colour::mix(cliff, colour::INK, shade));
            self.dot(strip.x, strip.bottom() + CLIFF - 1, colour::mix(cliff, colour::INK, 150));
            self.fill(strip, ground);
            for y in (strip.y..strip.bottom()).filter(|&y| scatter(((strip.x + y % 2 * 2) / 4, y)).is_multiple_of(7)) {
                self.dot(strip.x, y, patch);
            }
            self.dot(strip.x, strip.y, colour::mix(ground, colour::WHITE, 90));
            self.dot(strip.x, strip.bottom() - 1, patch);
        }
    }

    /// Over water a road is a bridge of planks. Where the party has been, it is bright.
    fn roads(&mut self, points: &[(Point, bool)], islands: &[Vec<Rect>]) {
        for &((x, y), _) in points {
            self.rounded(Rect::new(x - 2, y - 2, 4, 4), VERGE);
        }
        for &((x, y), is_trodden) in points {
            let is_ashore = islands.iter().any(|strips| covers(strips, (x, y)));
            let tone = match (is_ashore, is_trodden) {
                (false, _) => PLANKS[(x + y).rem_euclid(2) as usize],
                (true, true) => colour::CREAM,
                (true, false) => ROAD,
            };
            self.fill(Rect::new(x - 1, y - 1, 2, 2), tone);
        }
    }

    /// Puts things wherever the road, the stops and each other leave room.
    fn scenery(&mut self, land: &LandScene, strips: &[Rect], roads: &[(Point, bool)]) {
        let sprite = art::get("world", land.theme.slug());
        let near = |(x, y): Point| Rect::new(x - 1, y - 1, 2, 2);
        let mut taken: Vec<Rect> =
            roads.iter().map(|it| near(it.0)).filter(|it| it.overlap(land.rect).is_some()).collect();
        taken.push(name_plate(land));
        for &StopScene { at: (x, y), ref boss, .. } in &land.stops {
            taken.push(Rect::new(x - 8, y - 5, 16, 16));
            taken.extend(boss.as_ref().map(|_| Rect::new(x - 14, y - 34, 28, 30)));
        }
        let mut feet: Vec<Point> = Vec::new();
        for attempt in 0..400 {
            let luck =
                |salt: i32, range: i32| (scatter((attempt, land.rect.x + land.rect.y + salt)) % range as u32) as i32;
            let (x, y) = (land.rect.x + luck(0, land.rect.w), land.rect.y + luck(1, land.rect.h));
            let place = Rect::new(x - 4, y - 8, 8, 8);
            let is_ashore = [(x - 5, y + 1), (x + 5, y + 1), (x, y - 7)].into_iter().all(|it| covers(strips, it));
            if is_ashore && feet.len() < MOST_SCENERY && taken.iter().all(|other| other.overlap(place).is_none()) {
                taken.push(place);
                feet.push((x, y));
            }
        }
        feet.order_by(|&(_, y)| y);
        for (number, foot) in (0..).zip(feet) {
            self.stand(sprite.frame([0, 1, 0, 2][number % 4]), foot, Look::default());
        }
    }

    fn stop(&mut self, stop: &StopScene, time: u32) {
        let (x, y) = stop.at;
        let is_cleared = stop.stars.has(Stars::CLEAR);
        if let Some(boss) = &stop.boss {
            // A boss that has been beaten stands as a statue.
            let (frame, wash) = if is_cleared { (0, Some((colour::STONE, 175))) } else { (time / 15, None) };
            self.stand(arena::monster_sprite(boss, "down").frame(frame), (x, y - 3), Look { wash, ..Look::default() });
        }
        let (face, number) = match (is_cleared, stop.is_open) {
            (true, _) => (colour::GOLD, colour::INK),
            (false, true) => (colour::WHITE, colour::INK),
            (false, false) => (colour::SLATE, colour::MUTED),
        };
        self.pill((x, y), 7, 0, colour::INK, 256);
        self.disc((x, y), 6, colour::mix(face, colour::INK, 80), 256);
        self.disc((x, y - 1), 5, face, 256);
        self.text(&stop.number.to_string(), x, y - 4, Pen::small(number).centred());
        if stop.is_open {
            self.small_stars(stop.stars, (x - 9, y + 5));
        }
        if stop.stars.has(Stars::SECRET) {
            self.image(art::get("world", "secret").frame(0), x - 10, y - 8);
        }
    }

    fn land_name(&mut self, land: &LandScene) {
        let plate = name_plate(land);
        self.rounded(plate, colour::INK);
        self.fill(plate.inset(1), colour::mix(tones(land.theme)[2], colour::INK, 70));
        self.text(&land.name, plate.middle(), plate.y + 1, Pen::small(colour::WHITE).centred());
    }

    pub(super) fn small_stars(&mut self, stars: Stars, (x, y): Point) {
        for (place, star) in (0..).zip(Stars::THREE) {
            // A star that has only been won with hearts has their colour.
            let wash = stars.needed_assist(star).then_some((colour::PINK, 200));
            let image = art::get("world", "star").frame(stars.has(star).into());
            self.image_as(image, x + 6 * place, y, Look { wash, ..Look::default() });
        }
    }
}

fn name_plate(land: &LandScene) -> Rect {
    Rect { y: land.rect.y + 1, ..land.rect.centred(Font::Small.width(&land.name) + 8, 11) }
}

/// Whether a point is on top of the island with these strips.
fn covers(strips: &[Rect], (x, y): Point) -> bool {
    let strip = strips.first().and_then(|first| strips.get(usize::try_from(x - first.x).ok()?));
    strip.is_some_and(|strip| (strip.y..strip.bottom()).contains(&y))
}
