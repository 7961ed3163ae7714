//! Monsters walk from one tile's centre to the next, and choose their way on each.

use arrayvec::ArrayVec;

use super::skills::MonsterAction;
use super::{Ground, World};
use crate::content::KindId;
use crate::tuning::{MOST_SKILLS, Movement};
use crate::{Direction, Position, Ticks, Tile};

/// Two bodies touch when they are less than this far apart on both axes. A larger monster reaches further.
pub(crate) const TOUCH_BOX: i32 = 70;

#[derive(Clone, Copy, Debug)]
pub struct Monster {
    pub kind: KindId,
    /// The position of its top left tile.
    pub pos: Position,
    /// The length of its side, in tiles.
    pub size: u8,
    /// The direction in which it walks, or None while it is shut in.
    pub direction: Option<Direction>,
    pub hp: u8,
    pub hit_at: Option<Ticks>,
    /// Until when nothing hurts it.
    pub safe_until: Ticks,
    /// Which of its kind's phases it is in, from 0.
    pub phase: u8,
    pub action: MonsterAction,
    /// The slug of the skill that it last began, and when. No rule depends on it.
    pub(crate) pose: Option<(&'static str, Ticks)>,
    pub(crate) passes_blocks: bool,
    /// The direction toward a player that its last path search found.
    pub(crate) plan: Option<Direction>,
    /// When each of its phase's skills can next be used.
    pub(crate) ready_at: [Ticks; MOST_SKILLS],
    /// The index of the monster that summoned it.
    pub(crate) summoner: Option<usize>,
}

impl Monster {
    pub(super) fn new(world: &World, id: KindId, tile: Tile) -> Monster {
        let kind = world.tuning.kind(id);
        let mut monster = Monster {
            kind: id,
            pos: tile.centre(),
            size: kind.size,
            direction: None,
            hp: kind.hp,
            hit_at: None,
            safe_until: Ticks(0),
            phase: 0,
            action: MonsterAction::Walking,
            pose: None,
            passes_blocks: kind.passes_blocks,
            plan: None,
            ready_at: [Ticks(0); MOST_SKILLS],
            summoner: None,
        };
        monster.start_cooldowns(&world.tuning, world.now);
        monster.direction = world.first_open(&monster, Direction::ALL);
        monster
    }

    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    /// The direction that it faces, which is that of its charge as soon as it has locked on.
    pub fn facing(&self) -> Option<Direction> {
        if let MonsterAction::Telegraph { way, .. } = self.action { Some(way) } else { self.direction }
    }

    /// Whether a tile lies beyond its front.
    pub(crate) fn faces(&self, tile: Tile) -> bool {
        let is_beyond = |(dx, dy)| self.tiles().all(|own| (tile.x - own.x) * dx + (tile.y - own.y) * dy > 0);
        self.facing().map(Direction::delta).is_some_and(is_beyond)
    }

    pub(super) fn can_cross(&self, ground: Ground) -> bool {
        ground == Ground::Floor || (self.passes_blocks && ground.is_soft())
    }

    /// Its top left tile.
    pub fn tile(&self) -> Tile {
        self.pos.tile()
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = Tile> + use<> {
        self.tile().square(self.size)
    }

    pub(crate) fn covers(&self, tile: Tile) -> bool {
        let own = self.tile();
        let side = 0..i32::from(self.size);
        side.contains(&(tile.x - own.x)) && side.contains(&(tile.y - own.y))
    }

    /// The middle of its body.
    pub fn middle(&self) -> Position {
        Position { x: self.pos.x + self.extra_reach(), y: self.pos.y + self.extra_reach() }
    }

    /// How much further its body reaches from its middle than that of a one-tile monster does.
    fn extra_reach(&self) -> i32 {
        (i32::from(self.size) - 1) * Tile::UNITS / 2
    }

    /// Whether it touches a player who stands at `pos`.
    pub(crate) fn touches(&self, pos: Position) -> bool {
        self.is_alive() && self.middle().within(pos, TOUCH_BOX + self.extra_reach())
    }

    /// The tiles that a step in a direction takes it into.
    pub(super) fn tiles_ahead(&self, way: Direction) -> impl Iterator<Item = Tile> {
        self.tile().step(way).square(self.size).filter(|&tile| !self.covers(tile))
    }
}

impl World {
    /// How fast a monster walks.
    pub fn speed_of(&self, monster: &Monster) -> u8 {
        self.tuning.kind(monster.kind).speed_in(monster.phase)
    }

    pub(super) fn move_monsters(&mut self) {
        // One that is summoned in this tick first moves in the next.
        (0..self.monsters.len()).for_each(|index| self.move_monster(index));
    }

    #[inline(never)]
    pub(super) fn move_monster(&mut self, index: usize) {
        if !self.monsters[index].is_alive() {
            return;
        }
        self.use_skills(index);
        let mut monster = self.monsters[index];
        match monster.action {
            MonsterAction::Walking => self.walk_monster(index, &mut monster),
            MonsterAction::Telegraph { .. } | MonsterAction::WindingUp { .. } | MonsterAction::Resting { .. } => {}
            MonsterAction::Charging { way, speed } => self.charge(&mut monster, way, speed),
        }
        self.monsters[index] = monster;
    }

    /// Walks a monster for one tick. Any stride that is left at a tile's centre is spent beyond it, so every speed is
    /// exact.
    fn walk_monster(&mut self, index: usize, monster: &mut Monster) {
        let mut stride = i32::from(self.speed_of(monster));
        let movement = self.movement_of(monster);
        if movement == Movement::Chase {
            self.search_when_due(index, monster);
        }
        while stride > 0 {
            let on_centre = monster.pos == monster.tile().centre();
            if on_centre && self.eat_bomb(monster) {
                return;
            }
            monster.direction = if on_centre { self.choose_way(monster, movement) } else { self.keep_going(monster) };
            let Some(way) = monster.direction.filter(|&way| !on_centre || self.is_open_for(monster, way)) else {
                return;
            };
            let units = stride.min(if on_centre { Tile::UNITS } else { monster.pos.gap(way) });
            monster.pos = monster.pos.moved(way, units);
            stride -= units;
        }
    }

    /// Between two centres a monster turns round if the tile that it is entering has been shut, or its plan is to
    /// leave its tile another way.
    #[inline(always)]
    pub(super) fn keep_going(&self, monster: &Monster) -> Option<Direction> {
        let way = monster.direction?;
        let astray = || monster.plan.is_some_and(|plan| plan != way && self.is_open_for(monster, plan));
        let turns = monster.pos.past_centre(way) > 0 && (!self.is_open_for(monster, way) || astray());
        Some(if turns { way.opposite() } else { way })
    }

    fn choose_way(&mut self, monster: &mut Monster, movement: Movement) -> Option<Direction> {
        let urged = if movement == Movement::Chase { self.chasing_way(monster) } else { self.way_for_bombs(monster) };
        if urged.is_some() {
            return urged;
        }
        let Some(ahead) = monster.direction else { return self.first_open(monster, Direction::ALL) };
        let (right, back) = (ahead.clockwise(), ahead.opposite());
        match movement {
            Movement::PatrolReverse => self.first_open(monster, [ahead, back]),
            Movement::PatrolRotate | Movement::Chase => {
                self.first_open(monster, [ahead, right, right.opposite(), back])
            }
            Movement::Wander => {
                let onward = [ahead, right, right.opposite()].into_iter();
                let open: ArrayVec<Direction, 3> = onward.filter(|&way| self.is_open_for(monster, way)).collect();
                match open[..] {
                    [] => self.first_open(monster, [back]),
                    [only] => Some(only),
                    _ => self.monster_stream.pick(&open),
                }
            }
        }
    }

    fn first_open<const N: usize>(&self, monster: &Monster, ways: [Direction; N]) -> Option<Direction> {
        ways.into_iter().find(|&way| self.is_open_for(monster, way))
    }

    #[inline(always)]
    pub(crate) fn is_open_for(&self, monster: &Monster, way: Direction) -> bool {
        match monster.size {
            1 if !monster.passes_blocks => self.grid[monster.tile().step(way)].is_open(),
            _ => self.is_open_for_unusual(monster, way),
        }
    }

    #[cold]
    fn is_open_for_unusual(&self, monster: &Monster, way: Direction) -> bool {
        monster.tiles_ahead(way).all(|tile| monster.can_cross(self.grid[tile].ground) && !self.grid[tile].has_bomb)
    }
}
