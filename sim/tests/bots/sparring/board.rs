//! The arena as bitboards, and the fire and walls to come. Every time is a tick of the round.

use std::ops::{BitAnd, BitOr, Not};
use std::rc::Rc;

use powderkeg_sim::{Direction, Position, SeenPlayer, Tile, View};

pub const FUSE: i32 = 120;
pub const FIRE: i32 = 30;
pub const CLOSING: i32 = 7200;
const WALL_EVERY: i32 = 10;
const WIDTH: i32 = 15;
const HEIGHT: i32 = 13;
/// How far ahead the closing walls count.
const WALL_SIGHT: i32 = 200;

/// A set of tiles. The bottom wall is left out, so that the rest fits three words.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Bits([u64; 3]);

impl Bits {
    pub fn of(tile: Tile) -> Bits {
        let index = (tile.y * WIDTH + tile.x) as usize;
        Bits(std::array::from_fn(|word| u64::from(index / 64 == word) << (index % 64)))
    }

    pub fn has(self, tile: Tile) -> bool {
        let index = (tile.y * WIDTH + tile.x) as usize;
        self.0.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
    }

    pub fn any(self) -> bool {
        self.0[0] | self.0[1] | self.0[2] != 0
    }

    pub fn count(self) -> i32 {
        self.0.iter().map(|word| word.count_ones() as i32).sum()
    }

    /// These tiles and those beside them. The outer wall keeps rows from wrapping.
    pub fn grown(self) -> Bits {
        let [a, b, c] = self.0;
        let on = |n: i32| Bits([a << n, b << n | a >> (64 - n), c << n | b >> (64 - n)]);
        let back = |n: i32| Bits([a >> n | b << (64 - n), b >> n | c << (64 - n), c >> n]);
        self | on(1) | back(1) | on(WIDTH) | back(WIDTH)
    }

    pub fn tiles(mut self) -> impl Iterator<Item = Tile> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let index = word as i32 * 64 + self.0[word].trailing_zeros() as i32;
            self.0[word] &= self.0[word] - 1;
            Some(Tile::new(index % WIDTH, index / WIDTH))
        })
    }
}

impl BitAnd for Bits {
    type Output = Bits;
    fn bitand(self, other: Bits) -> Bits {
        Bits([self.0[0] & other.0[0], self.0[1] & other.0[1], self.0[2] & other.0[2]])
    }
}

impl BitOr for Bits {
    type Output = Bits;
    fn bitor(self, other: Bits) -> Bits {
        Bits([self.0[0] | other.0[0], self.0[1] | other.0[1], self.0[2] | other.0[2]])
    }
}

impl Not for Bits {
    type Output = Bits;
    fn not(self) -> Bits {
        Bits([!self.0[0], !self.0[1], !self.0[2]])
    }
}

impl FromIterator<Tile> for Bits {
    fn from_iter<T: IntoIterator<Item = Tile>>(tiles: T) -> Bits {
        tiles.into_iter().fold(Bits::default(), |bits, tile| bits | Bits::of(tile))
    }
}

/// The tiles that are shut once so many walls have landed. The last wall is left out: whoever meets it has not lost.
fn spiral(floor: Bits) -> Rc<[Bits]> {
    let mut shut = vec![Bits::default()];
    let (mut tile, mut way, mut legs) = (Tile::new(0, 1), Direction::Right, (WIDTH - 2, HEIGHT - 3));
    while legs.0 > 0 {
        for _ in 0..legs.0 {
            tile = tile.step(way);
            if floor.has(tile) {
                shut.push(shut[shut.len() - 1] | Bits::of(tile));
            }
        }
        (way, legs) = (way.clockwise(), (legs.1, legs.0 - 1));
    }
    shut[..shut.len() - 1].into()
}

/// A player at a moment, seen or imagined.
#[derive(Clone, Copy, Default)]
pub struct Body {
    pub at: Position,
    pub time: i32,
    pub speed: i32,
    pub spare: u8,
    pub range: u8,
    /// Fire does no harm before this.
    pub proof_until: i32,
    pub stride: i32,
}

impl Body {
    /// The view tells no speed, but two equal strides in a row do.
    pub fn watch(&mut self, seen: SeenPlayer, time: i32) {
        let stride = (seen.position.x - self.at.x).abs() + (seen.position.y - self.at.y).abs();
        if time == 0 {
            self.speed = 5;
        } else if (3..=10).contains(&stride) && (stride == self.stride || stride > self.speed) {
            self.speed = stride;
        }
        *self = Body { at: seen.position, time, spare: seen.spare_bombs, range: seen.range, stride, ..*self };
    }

    pub fn tile(&self) -> Tile {
        self.at.tile()
    }

    /// The other tile that it overlaps, or else its own.
    fn leaning(&self) -> Tile {
        let (here, centre) = (self.tile(), self.tile().centre());
        Tile::new(here.x + (self.at.x - centre.x).signum(), here.y + (self.at.y - centre.y).signum())
    }

    /// The body after some ticks on its way to the middle of a tile, by the middle of its own if it has to turn.
    pub fn toward(&self, to: Tile, ticks: i32) -> Body {
        let (mut at, mut units) = (self.at, ticks * self.speed);
        let (x, y) = ((&mut at.x, to.centre().x), (&mut at.y, to.centre().y));
        for (axis, goal) in if to.x == self.tile().x { [x, y] } else { [y, x] } {
            let moved = (goal - *axis).clamp(-units, units);
            (*axis, units) = (*axis + moved, units - moved.abs());
        }
        Body { at, time: self.time + ticks, ..*self }
    }

    fn units_to(&self, to: Tile) -> i32 {
        (to.centre().x - self.at.x).abs() + (to.centre().y - self.at.y).abs()
    }

    /// When it can be on the middle of a tile nearby; for its own, no sooner than the next tick.
    pub fn arrival(&self, to: Tile) -> i32 {
        self.time + ((self.units_to(to) + self.speed / 2) / self.speed).max(1)
    }

    /// The body as it crosses into a tile beside its own.
    pub fn entering(&self, to: Tile) -> Body {
        let (here, centre) = (self.tile(), to.centre());
        let at = Position { x: centre.x + 49 * (here.x - to.x), y: centre.y + 49 * (here.y - to.y) };
        Body { at, time: self.time + (self.units_to(to) - 50) / self.speed + 1, ..*self }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Bomb {
    pub tile: Tile,
    range: u8,
    placed: i32,
    due: i32,
    fire: Bits,
}

/// What a seat has seen up to a tick.
#[derive(Clone, Default)]
pub struct Board {
    /// Every tile that is not a wall.
    pub floor: Bits,
    pub blocks: Bits,
    pub pickups: Bits,
    pub shields: Bits,
    pub needles: Bits,
    /// Pickups that do more harm than good.
    pub shunned: Bits,
    pub bombs: Vec<Bomb>,
    /// Fire that burns now, by when it began.
    fires: Vec<(i32, Bits)>,
    spiral: Rc<[Bits]>,
}

impl Board {
    pub fn watch(&mut self, view: &View<'_>, now: i32) {
        let mut next = Board { spiral: self.spiral.clone(), ..Board::default() };
        let mut burning = Bits::default();
        for tile in (1..HEIGHT - 1).flat_map(|y| (1..WIDTH - 1).map(move |x| Tile::new(x, y))) {
            let add = |bits: &mut Bits| *bits = *bits | Bits::of(tile);
            let letter = view.letter(tile);
            match letter {
                '#' => continue,
                '+' => add(&mut next.blocks),
                'b' | 'f' | 'z' | 'p' | 'n' | 'h' => add(&mut next.pickups),
                'o' | 'a' | 'i' => add(&mut next.shunned),
                _ => {}
            }
            match letter {
                'h' => add(&mut next.shields),
                'n' => add(&mut next.needles),
                _ if view.is_burning(tile) => add(&mut burning),
                _ => {}
            }
            add(&mut next.floor);
        }
        if now == 0 {
            next.spiral = spiral(next.floor);
        }
        next.bombs = view.bombs().map(|bomb| next.bomb(bomb.tile, bomb.range, now + bomb.fuse.0 as i32)).collect();
        next.fires = std::mem::take(&mut self.fires);
        next.fires.retain(|&(since, _)| since + FIRE > now);
        // New fire over old shows only as a bomb that has gone.
        let unexplained = next.fires.iter().fold(burning, |rest, &(_, fire)| rest & !fire);
        let gone = self.bombs.iter().filter(|bomb| burning.has(bomb.tile));
        let fresh = gone.fold(unexplained, |fresh, bomb| fresh | bomb.fire & burning);
        if fresh.any() {
            next.fires.push((now, fresh));
        }
        *self = next;
    }

    /// The last tile that the closing walls reach.
    pub fn middle(&self) -> Tile {
        (self.floor & !self.spiral[self.spiral.len() - 1]).tiles().next().unwrap_or_default()
    }

    /// When only that tile is left.
    pub fn end(&self) -> i32 {
        CLOSING + WALL_EVERY * (self.spiral.len() as i32 - 1)
    }

    pub fn bomb(&self, tile: Tile, range: u8, due: i32) -> Bomb {
        Bomb { tile, range, placed: due - FUSE + 1, due, fire: self.cross(tile, range, self.blocks) }
    }

    pub fn cross(&self, centre: Tile, range: u8, blocks: Bits) -> Bits {
        let mut fire = Bits::of(centre);
        for way in Direction::ALL {
            for tile in (1..=range.into()).map(|n| centre.steps(way, n)).take_while(|&tile| self.floor.has(tile)) {
                fire = fire | Bits::of(tile);
                if blocks.has(tile) {
                    break;
                }
            }
        }
        fire
    }
}

/// Every explosion to come, with chains resolved.
pub struct Forecast {
    /// In the order that they go off, each with its true time and fire.
    blasts: Vec<Bomb>,
    floor: Bits,
    blocks: Bits,
    /// Every tile that burns now or will.
    pub burnt: Bits,
    /// Nothing after this counts.
    horizon: i32,
    spiral: Rc<[Bits]>,
}

impl Forecast {
    pub fn new(board: &Board, bombs: &[Bomb], now: i32) -> Forecast {
        let mut blasts = Vec::with_capacity(board.fires.len() + bombs.len());
        let burning = |&(due, fire)| Bomb { tile: Tile::default(), range: 0, placed: due, due, fire };
        blasts.extend(board.fires.iter().map(burning));
        blasts.extend_from_slice(bombs);
        let (mut burnt, mut broken, mut last) = (Bits::default(), Bits::default(), i32::MIN);
        for index in 0..blasts.len() {
            let soonest = (index..blasts.len()).min_by_key(|&other| blasts[other].due).unwrap_or(index);
            blasts.swap(index, soonest);
            let mut blast = blasts[index];
            // Blocks stop every ray of the tick that breaks them.
            if blast.due > last {
                (broken, last) = (burnt & board.blocks, blast.due);
            }
            if (blast.fire & broken).any() {
                blast.fire = board.cross(blast.tile, blast.range, board.blocks & !broken);
            }
            for other in &mut blasts[index + 1..] {
                if blast.fire.has(other.tile) && other.placed < blast.due + FIRE {
                    other.due = other.due.min(blast.due.max(other.placed));
                }
            }
            (blasts[index], burnt) = (blast, burnt | blast.fire);
        }
        let mut horizon = (last + FIRE + 2).max(now + 1);
        if now + WALL_SIGHT > CLOSING {
            horizon = horizon.max(now + WALL_SIGHT).min(board.end() + 1).max(now + 1);
        }
        Forecast { blasts, floor: board.floor, blocks: board.blocks, burnt, horizon, spiral: board.spiral.clone() }
    }

    fn shut(&self, time: i32) -> Bits {
        self.spiral[(((time - CLOSING).max(0) / WALL_EVERY) as usize).min(self.spiral.len() - 1)]
    }

    /// The tiles that nothing threatens.
    pub fn calm(&self) -> Bits {
        !(self.burnt | self.shut(self.horizon + WALL_EVERY))
    }

    /// How many bombs go back to their owners by a time.
    pub fn returns(&self, until: i32) -> u8 {
        self.blasts.iter().filter(|blast| blast.range > 0 && blast.due <= until).count() as u8
    }

    /// The tiles that a body can step into.
    pub fn open(&self, time: i32) -> Bits {
        let (mut blocks, mut bombs) = (self.blocks, Bits::default());
        for blast in &self.blasts {
            if blast.due <= time {
                blocks = blocks & !blast.fire;
            } else if blast.placed <= time {
                bombs = bombs | Bits::of(blast.tile);
            }
        }
        self.floor & !(blocks | bombs)
    }

    /// The tiles that harm a body, if fire and walls come `slack` ticks early, and fire leaves a little late.
    pub fn deadly(&self, time: i32, body: &Body, slack: i32) -> Bits {
        let mut deadly = self.shut(time + slack);
        if time + slack >= body.proof_until {
            for blast in self.blasts.iter().take_while(|blast| blast.due - slack <= time) {
                if time < blast.due + FIRE + slack.min(2) {
                    deadly = deadly | blast.fire;
                }
            }
        }
        deadly
    }

    /// Whether a body that sets out now gets into a tile beside its own unharmed.
    pub fn lets_pass(&self, body: &Body, to: Tile, slack: i32) -> bool {
        let crossing = body.entering(to).time;
        // A bomb does not stop a body that overlaps its tile already.
        (self.open(body.time).has(to) || body.leaning() == to)
            && (crossing == body.time + 1 || !self.deadly(crossing - 1, body, slack).has(body.tile()))
            && !self.deadly(crossing, body, slack).has(to)
    }

    /// For each tick from the body's on, the tiles from whose middle it can still survive, waiting allowed.
    pub fn havens(&self, body: &Body, slack: i32) -> Vec<Bits> {
        let last = (self.horizon - body.time).max(1) as usize;
        let (half, whole) = ((50 / body.speed + 1) as usize, ((99 + body.speed) / body.speed) as usize);
        // A turn costs a tick more when strides do not end on the middle of a tile.
        let whole = whole + usize::from(100 % body.speed != 0 && slack > 0);
        let clear: Vec<Bits> = (0..=last).map(|tick| !self.deadly(body.time + tick as i32, body, slack)).collect();
        let mut open = self.open(self.horizon);
        let mut havens = vec![self.floor & clear[last]; last + 1];
        for tick in (0..last).rev() {
            let time = body.time + tick as i32;
            if self.blasts.iter().any(|blast| blast.due == time + 1 || blast.placed == time + 1) {
                open = self.open(time);
            }
            // Fire outlasts half a step, so it cannot come and go between the moments looked at.
            let crossing = clear[(tick + half).min(last)];
            let onward = if tick + half <= last { havens[(tick + whole).min(last)] } else { Bits::default() };
            havens[tick] = clear[tick] & (havens[tick + 1] | crossing & (onward & crossing & open).grown());
        }
        havens
    }

    /// Whether a body has any way to survive. It goes forward by half steps, and so can stop at the first cover.
    pub fn spares(&self, body: &Body, slack: i32) -> bool {
        let (here, leaning) = (body.tile(), body.leaning());
        self.spares_from(here, body, slack)
            || (here.distance(leaning) == 1
                && self.lets_pass(body, leaning, slack)
                && self.spares_from(leaning, body, slack))
    }

    fn spares_from(&self, tile: Tile, body: &Body, slack: i32) -> bool {
        let (start, calm) = (body.arrival(tile), self.calm());
        let (mut standing, mut leaving, mut entering) = (Bits::of(tile), Bits::default(), Bits::default());
        let mut before = start;
        for half in 0.. {
            let time = (start + half * 50 / body.speed).min(self.horizon);
            let clear = !self.deadly(time, body, slack);
            standing = (standing | entering) & clear;
            entering = (leaving & clear).grown() & clear & self.open(before);
            (leaving, before) = (standing, time);
            let alive = standing | entering;
            if !alive.any() || (alive & calm).any() || time == self.horizon {
                return alive.any();
            }
        }
        false
    }
}
