//! When each tile will burn, hold a bomb or be walled up, found by running the real bombs on in a copy of the world.
//! Bombs that someone might place can be added to it, and taken out again.

use crate::content::{Blast, Firepower};
use crate::map::MAX_SIDE;
use crate::world::{Bomb, Event, Explosion, FIRE, FUSE, Fixture, Ground, World};
use crate::{Direction, Ticks, Tile};

/// Time is kept as one bit for each slot of this many ticks. A slot's bit is set if any of its ticks is affected.
const SLOT: u32 = 3;
const LAST_SLOT: u32 = TimeSlots::BITS - 1;
/// How long a forecast is used. The slots that are left then still cover a walk, a fuse and its fire, and the fight for
/// the last tile.
const VALID_FOR: Ticks = Ticks(60);
/// A remote bomb that its owner holds back is assumed to go off this soon, which is after the forecast is next renewed.
const OVERDUE: Ticks = Ticks(VALID_FOR.0 + 15);

pub(super) type TimeSlots = u128;

/// For each slot, the bits of that slot and all later ones. A look-up is cheaper than shifting so wide a number.
static ONWARD: [TimeSlots; TimeSlots::BITS as usize + 1] = {
    let (mut table, mut slot) = ([0; TimeSlots::BITS as usize + 1], 0);
    while slot < TimeSlots::BITS as usize {
        table[slot] = TimeSlots::MAX << slot;
        slot += 1;
    }
    table
};

/// What will happen on one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct TileFuture {
    pub fire: TimeSlots,
    /// The slots in which a bomb keeps walkers out.
    pub shut: TimeSlots,
    /// When a supposed bomb comes. It does not stop those who have begun to walk in by then.
    pub shut_at: Ticks,
    /// When the tile becomes a wall.
    pub wall_at: Ticks,
    /// When the tile stops being a block.
    pub block_until: Ticks,
    /// The firepower of the bomb that lies here.
    bomb: Firepower,
    /// When that bomb goes off, or 0 if there is none.
    explodes_at: Ticks,
}

impl TileFuture {
    /// Whether no fire or bomb is coming to the tile.
    pub fn is_calm(&self) -> bool {
        self.fire | self.shut == 0
    }

    /// A block stops every blast of the tick that breaks it.
    fn ground_at(&self, tick: Ticks) -> Ground {
        match self {
            _ if self.wall_at <= tick => Ground::Wall,
            _ if self.block_until >= tick => Ground::Block,
            _ => Ground::Floor,
        }
    }
}

const FLOOR: TileFuture = TileFuture {
    fire: 0,
    shut: 0,
    shut_at: Ticks(0),
    wall_at: Ticks::NEVER,
    block_until: Ticks(0),
    bomb: Firepower { range: 0, pierces: false },
    explodes_at: Ticks(0),
};
const WALL: TileFuture = TileFuture { wall_at: Ticks(0), ..FLOOR };
const BLOCK: TileFuture = TileFuture { block_until: Ticks::NEVER, ..FLOOR };

#[derive(Clone, Debug)]
pub(super) struct Forecast {
    /// The length of a row of `tiles`, which is one more than the map's width.
    stride: i32,
    /// Row by row. Each row ends in an extra wall, so a step off either side of the map needs no test of its own.
    tiles: Vec<TileFuture>,
    /// The first slot's first tick.
    origin: Ticks,
    valid_until: Ticks,
    /// The end of the forecast, or the landing of the last wall if that is sooner. Whoever lives until then counts as
    /// safe.
    pub end: Ticks,
    /// How many blocks the bombs will break.
    pub doomed_blocks: usize,
    /// The explosions that are burning or will come, without those of supposed bombs.
    pub explosions: Vec<Explosion>,
    /// Whether any tile is a trap or a warp. Searches are much quicker when they need not look for those.
    pub has_traps: bool,
    /// Whether exits count as walls. The next forecast takes this over.
    pub bars_exits: bool,
    /// Blocks that are burning down, and until when.
    rubble: Vec<(Tile, Ticks)>,
    /// The tiles that supposed bombs have overwritten, with their earlier values.
    undo: Vec<(usize, TileFuture)>,
    /// The blocks of each row, and of each column, as bits.
    block_lines: [[u64; MAX_SIDE]; 2],
}

/// When an explosion happens, and the slots in which it burns.
struct FireTiming {
    at: Ticks,
    fire: TimeSlots,
    /// The explosion's first slot and all later ones.
    onward: TimeSlots,
}

/// A forecast as it was before some bombs were supposed.
#[derive(Clone, Copy)]
pub(super) struct Checkpoint {
    edits: usize,
    doomed_blocks: usize,
}

impl Forecast {
    pub fn new(world: &World) -> Forecast {
        Forecast {
            stride: world.grid.width + 1,
            tiles: vec![WALL; Forecast::len_for(world)],
            origin: Ticks(0),
            valid_until: Ticks(0),
            end: Ticks(0),
            doomed_blocks: 0,
            explosions: Vec::with_capacity(2 * world.explosions.capacity()),
            has_traps: false,
            bars_exits: false,
            rubble: Vec::with_capacity(256),
            undo: Vec::with_capacity(2048),
            block_lines: [[0; MAX_SIDE]; 2],
        }
    }

    /// How many values [`Forecast::index`] has in a world.
    pub fn len_for(world: &World) -> usize {
        ((world.grid.width + 1) * world.grid.height) as usize
    }

    /// Forecasts from `sandbox`, a copy of the present world, and leaves that run on to its last explosion.
    pub fn update(&mut self, earlier: &Forecast, sandbox: &mut World) {
        self.origin = Ticks(sandbox.now.0 / SLOT * SLOT);
        self.simulate(earlier, sandbox);
    }

    /// Counts a block that has just broken as a block until it has burnt down and shows what it held.
    pub fn add_rubble(&mut self, tile: Tile, until: Ticks) {
        let index = self.index(tile);
        self.tiles[index].block_until = until;
        self.rubble.push((tile, until));
    }

    /// Like [`Forecast::update`], but with the slots of another forecast, so that the two can be compared.
    pub fn update_aligned(&mut self, other: &Forecast, sandbox: &mut World) {
        self.origin = other.origin;
        self.simulate(other, sandbox);
    }

    fn simulate(&mut self, earlier: &Forecast, sandbox: &mut World) {
        let now = sandbox.now;
        self.lay_ground(sandbox);
        self.valid_until = (self.origin + VALID_FOR).min(sandbox.guess_detonations(OVERDUE));
        sandbox.bombs.iter().for_each(|bomb| self.lay_bomb(bomb, now));
        self.explosions.clear();
        // Fire that has already begun has broken its blocks and set off its bombs, so it does neither again.
        sandbox.explosions.iter().for_each(|explosion| self.lay_explosion(explosion, Ticks::NEVER));
        loop {
            // A rolling bomb may be stopped on any tile of its way.
            for bomb in sandbox.bombs.iter().filter(|bomb| bomb.moving.is_some()) {
                let index = self.index(bomb.tile());
                self.tiles[index].shut |= self.span(now, bomb.explodes_at);
                self.tiles[index].fire |= self.span(bomb.explodes_at, bomb.explodes_at + FIRE);
            }
            let has_flights = !sandbox.flights.is_empty();
            if !sandbox.step_to_next_bomb() {
                break;
            }
            if has_flights {
                self.note_landings(sandbox);
            }
            for explosion in sandbox.explosions.iter().filter(|explosion| explosion.ends_at == sandbox.now + FIRE) {
                self.lay_explosion(explosion, sandbox.now);
            }
        }
        self.rubble.clear();
        for &(tile, until) in earlier.rubble.iter().filter(|&&(_, until)| until > now) {
            self.add_rubble(tile, until);
        }
        self.bars_exits = earlier.bars_exits;
        if self.bars_exits {
            self.bar_exits(sandbox);
        }
    }

    #[cold]
    fn bar_exits(&mut self, world: &World) {
        for (tile, _) in world.grid.iter().filter(|(_, cell)| cell.fixture == Fixture::Exit) {
            let index = self.index(tile);
            // One under a block can still be dug out.
            if self.tiles[index].block_until != Ticks::NEVER {
                self.tiles[index].wall_at = self.tiles[index].block_until;
            }
        }
    }

    fn lay_explosion(&mut self, explosion: &Explosion, breaks_at: Ticks) {
        let mut timing = FireTiming { at: breaks_at, ..self.timing(explosion.ends_at - FIRE) };
        if explosion.spares_players {
            timing.fire = 0;
        }
        explosion.blast().tiles().for_each(|tile| self.burn(self.index(tile), &timing));
        self.explosions.push(*explosion);
    }

    fn lay_bomb(&mut self, bomb: &Bomb, from: Ticks) {
        let index = self.index(bomb.tile());
        self.tiles[index].shut |= self.span(from, bomb.explodes_at);
        self.tiles[index].bomb = bomb.firepower();
        self.tiles[index].explodes_at = bomb.explodes_at;
    }

    /// Adds the bombs that have just landed. A landing counts as a moment of fire, since a stun beside a bomb is as
    /// deadly.
    #[cold]
    fn note_landings(&mut self, sandbox: &World) {
        for event in sandbox.last_events() {
            let Event::Landed { bomb: number, tile } = event else { continue };
            let index = self.index(tile);
            self.tiles[index].fire |= self.span(sandbox.now, sandbox.now + Ticks(1));
            if let Some(bomb) = sandbox.bombs.iter().find(|bomb| bomb.number == number) {
                self.lay_bomb(bomb, sandbox.now);
            }
        }
    }

    fn lay_ground(&mut self, world: &World) {
        self.end = self.tick_of(LAST_SLOT) + Ticks(1);
        self.doomed_blocks = 0;
        self.has_traps = false;
        let width = world.grid.width as usize;
        let [rows, columns] = &mut self.block_lines;
        columns[..width].fill(0);
        for (y, (futures, cells)) in self.tiles.chunks_mut(width + 1).zip(world.grid.cells().chunks(width)).enumerate()
        {
            rows[y] = 0;
            for (x, (future, cell)) in futures.iter_mut().zip(cells).enumerate() {
                match cell.ground {
                    Ground::Wall => *future = WALL,
                    Ground::Floor => {
                        *future = FLOOR;
                        if matches!(cell.fixture, Fixture::Trap(_) | Fixture::Warp) {
                            self.has_traps = true;
                        }
                    }
                    Ground::Block | Ground::Crate => {
                        *future = BLOCK;
                        rows[y] |= 1 << x;
                        columns[x] |= 1 << y;
                    }
                }
            }
        }
        let Some(closing) = &world.closing else { return };
        for (tile, lands_at) in closing.coming() {
            if lands_at >= self.end {
                return;
            }
            let index = self.index(tile);
            self.tiles[index].wall_at = lands_at;
        }
        self.end = closing.last().map_or(self.end, |(_, lands_at)| lands_at);
    }

    fn timing(&self, at: Ticks) -> FireTiming {
        FireTiming { at, fire: self.span(at, at + FIRE), onward: self.onward(at) }
    }

    #[inline]
    fn burn(&mut self, index: usize, &FireTiming { at, fire, onward }: &FireTiming) {
        let future = &mut self.tiles[index];
        future.fire |= fire;
        if future.block_until > at {
            self.doomed_blocks += usize::from(future.block_until == Ticks::NEVER);
            future.block_until = at;
        }
        if future.explodes_at > at {
            future.shut &= !onward;
            future.explodes_at = at;
        }
    }

    /// Whether a block lies within a range of a tile, in its row or column.
    pub fn has_blocks_in_line(&self, Tile { x, y }: Tile, range: u8) -> bool {
        let is_near =
            |line: u64, at: i32| (line >> at).trailing_zeros().min((line << (63 - at)).leading_zeros()) <= range.into();
        is_near(self.block_lines[0][y as usize], x) || is_near(self.block_lines[1][x as usize], y)
    }

    pub fn checkpoint(&self) -> Checkpoint {
        Checkpoint { edits: self.undo.len(), doomed_blocks: self.doomed_blocks }
    }

    /// Adds a bomb that stays where it is placed, and all that it sets off. The later fire that those bombs would have
    /// made by themselves stays in, so this is only an estimate for searches. A bot checks with the real rules before
    /// it bombs.
    pub fn suppose_bomb(&mut self, tile: Tile, power: Firepower, placed_at: Ticks) {
        let index = self.index(tile);
        let at = self.first(self.tiles[index].fire, placed_at).min(placed_at + FUSE - Ticks(1));
        self.undo.push((index, self.tiles[index]));
        let shut = self.tiles[index].shut | self.span(placed_at, at);
        self.tiles[index] = TileFuture { shut, shut_at: placed_at, bomb: power, explodes_at: at, ..self.tiles[index] };
        self.suppose_explosion(tile, power, &self.timing(at));
    }

    fn suppose_explosion(&mut self, centre: Tile, power: Firepower, timing: &FireTiming) {
        if self.at(centre).wall_at <= timing.at {
            return;
        }
        self.suppose_fire(self.index(centre), timing);
        let blast = Blast::new(centre, power, |tile| self.at(tile).ground_at(timing.at));
        for way in Direction::ALL {
            for tile in blast.arm(way) {
                let index = self.index(tile);
                let TileFuture { block_until, bomb, explodes_at, .. } = self.tiles[index];
                self.suppose_fire(index, timing);
                if explodes_at > timing.at && block_until < timing.at {
                    self.suppose_explosion(tile, bomb, timing);
                }
            }
        }
    }

    #[inline]
    fn suppose_fire(&mut self, index: usize, timing: &FireTiming) {
        self.undo.push((index, self.tiles[index]));
        self.burn(index, timing);
    }

    pub fn restore(&mut self, checkpoint: Checkpoint) {
        for (index, future) in self.undo.drain(checkpoint.edits..).rev() {
            self.tiles[index] = future;
        }
        self.doomed_blocks = checkpoint.doomed_blocks;
    }

    /// A tile's place in the table. Each direction's neighbour is always the same distance from it.
    pub fn index(&self, tile: Tile) -> usize {
        (tile.y * self.stride + tile.x) as usize
    }

    /// The tile must be on the map, or beside it.
    pub fn at(&self, tile: Tile) -> &TileFuture {
        debug_assert!((-1..self.stride).contains(&tile.x));
        self.at_index(self.index(tile))
    }

    pub fn at_index(&self, index: usize) -> &TileFuture {
        self.tiles.get(index).unwrap_or(&WALL)
    }

    /// Whatever lies beyond the last slot counts as in it.
    fn slot_of(&self, tick: Ticks) -> u32 {
        ((tick - self.origin).0 / SLOT).min(LAST_SLOT)
    }

    fn tick_of(&self, slot: u32) -> Ticks {
        self.origin + Ticks(slot * SLOT)
    }

    /// The slots of the ticks in `from..until`.
    pub fn span(&self, from: Ticks, until: Ticks) -> TimeSlots {
        if from >= until {
            return 0;
        }
        self.onward(from) & !ONWARD[self.slot_of(until - Ticks(1)) as usize + 1]
    }

    /// The slots of a tick and all after it.
    pub fn onward(&self, from: Ticks) -> TimeSlots {
        ONWARD[self.slot_of(from) as usize]
    }

    /// Extends each fire by some ticks.
    pub fn extended(&self, fire: TimeSlots, by: Ticks) -> TimeSlots {
        if by.0 < SLOT { fire } else { fire | fire << (by.min(FIRE).0 / SLOT) }
    }

    /// The first tick at or after `from` that is in one of the slots.
    pub fn first(&self, slots: TimeSlots, from: Ticks) -> Ticks {
        match slots & self.onward(from) {
            0 => Ticks::NEVER,
            later => self.tick_of(later.trailing_zeros()).max(from),
        }
    }

    /// When the last of the slots that come before a tick ends.
    pub fn clear_since(&self, slots: TimeSlots, before: Ticks) -> Ticks {
        self.tick_of(TimeSlots::BITS - (slots & !self.onward(before)).leading_zeros())
    }

    /// When a tile is next deadly, after `now`.
    pub fn deadly_at(&self, tile: Tile, now: Ticks) -> Ticks {
        let future = self.at(tile);
        self.first(future.fire, now + Ticks(1)).min(future.wall_at)
    }

    pub fn threatens(&self, tile: Tile, now: Ticks) -> bool {
        self.deadly_at(tile, now) < self.end
    }

    pub fn is_stale(&self, now: Ticks) -> bool {
        now >= self.valid_until
    }

    /// Whether a tile has more fire, bombs or walls coming than it had in an earlier forecast.
    pub fn is_worse(&self, before: &Forecast, tile: Tile, now: Ticks) -> bool {
        let (old, new) = (before.at(tile), self.at(tile));
        let passed = (self.origin - before.origin).0 / SLOT;
        let added = |old: TimeSlots, new: TimeSlots| new & !old.checked_shr(passed).unwrap_or(0);
        let added = added(old.fire, new.fire) | added(old.shut | old.fire, new.shut);
        added & self.onward(now + Ticks(1)) != 0 || new.wall_at < old.wall_at
    }
}

/// Whether two tiles share a row or a column, and lie within a range of each other.
pub(super) fn in_line(one: Tile, other: Tile, range: u8) -> bool {
    (one.x == other.x || one.y == other.y) && one.distance(other) <= range.into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::{Purpose, Stream};
    use crate::setup::{BattleRules, MapSource, Rules};
    use crate::{Input, Inputs, Match, Seat, Setup};

    /// Two players who have walked about and bombed at random, for less than a fuse.
    fn littered(seed: u64, grid: &str) -> Match {
        let text = format!("bombs: 6\nrange: 3\nspeed: 10\ndrops: 0\n{grid}");
        let mut setup = Setup::battle(seed, 2, 1);
        setup.rules = Rules::Battle(BattleRules {
            map: Some(MapSource { origin: "test".to_owned(), text }),
            ..Default::default()
        });
        let mut game = Match::new(setup).unwrap();
        let mut dice = Stream::new(seed, 0, Purpose::Map);
        for _ in 0..10 {
            let mut inputs = Inputs::default();
            for input in &mut inputs[..2] {
                *input = Input { bomb: dice.percent(30), ..Input::walking(dice.pick(&Direction::ALL)) };
            }
            (0..10).for_each(|_| game.step(&inputs));
        }
        game
    }

    fn forecast_of(world: &World, with_bomb_on: Option<Tile>) -> Forecast {
        let mut forecast = Forecast::new(world);
        let mut sandbox = world.sandbox();
        with_bomb_on.into_iter().for_each(|tile| sandbox.suppose_press(Seat(0), tile, Input::bombing()));
        forecast.update(&Forecast::new(world), &mut sandbox);
        forecast
    }

    #[test]
    fn a_supposed_bomb_burns_each_tile_as_soon_as_a_real_one_and_can_be_taken_out_again() {
        assert_supposed_bombs_match_real_ones("1....\n.#.#.\n.....\n.#.#.\n....2");
    }

    #[test]
    fn a_supposed_bomb_pierces_and_so_do_the_piercing_bombs_that_it_sets_off() {
        assert_supposed_bombs_match_real_ones("1/...++\n/#.#.##\n.....++\n.#.#/##\n.../2++\n+#+#+##\n+#+#+##");
    }

    fn assert_supposed_bombs_match_real_ones(grid: &str) {
        let mut chains = 0;
        for game in (0..100).map(|seed| littered(seed, grid)) {
            let world = game.world();
            let me = game.world().player(Seat(0));
            let burn_times = |forecast: &Forecast| -> Vec<Ticks> {
                world.grid.iter().map(|(tile, _)| forecast.deadly_at(tile, world.now)).collect()
            };
            let mut guess = forecast_of(world, None);
            let before = burn_times(&guess);
            let checkpoint = guess.checkpoint();
            for (tile, _) in world.grid.iter().filter(|(_, cell)| cell.is_open() && me.live_bombs < me.stats.bombs) {
                chains += usize::from(guess.threatens(tile, world.now));
                guess.suppose_bomb(tile, me.stats.firepower(), world.now + Ticks(1));
                assert_eq!(burn_times(&guess), burn_times(&forecast_of(world, Some(tile))), "{tile:?}");
                guess.restore(checkpoint);
                assert_eq!(burn_times(&guess), before);
            }
        }
        assert!(chains > 500);
    }
}
