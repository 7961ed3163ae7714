//! Where to go next: every tile in reach is scored, and distance counts against it.

use super::bombing::{burns_pickup, may_bomb_on};
use super::escape::{REST_TIME, is_refuge};
use super::fight::{NEARBY, is_outmatched, opponents};
use super::forecast::{Forecast, in_line};
use super::middle::DistanceToMiddle;
use super::monster_forecast::{MonsterForecast, TASK_TIME, at_centre};
use super::quest::{Errand, Quest, carried_to};
use super::search::{Node, NodeAction, Search};
use super::skill::SkillParams;
use super::walker::{Stay, Walker};
use super::{endgame, items, party};
use crate::content::{Firepower, Pickup};
use crate::world::{FIRE, FUSE, Life, Player, World};
use crate::{Direction, Ticks, Tile};

pub(super) const STEP_COST: i32 = 10;
const BLOCK: i32 = 22;
const HIT_OPPONENT: i32 = 55;
const HIT_MONSTER: i32 = 70;
const BUBBLE: i32 = 400;
pub(super) const CORNERED: i32 = 120;
const UNKNOWN_CURSE: i32 = 90;
const EXIT: i32 = 500;
/// The worth of being beside a block that will break, or show its drop, within `ABOUT_TO_DROP`.
const BESIDE_A_DROP: i32 = 100;
const ABOUT_TO_DROP: Ticks = Ticks(50);
/// The worth of each tile of distance from a rival who has the upper hand.
const DISTANCE: i32 = 25;
/// Any task beats idling, however long the walk to it, until the walls begin to close.
const ANY_TASK: i32 = 1000;
/// A bonus for the present goal, which keeps a bot from dithering between two that are about as good.
pub(super) const SAME_GOAL: i32 = 15;
/// How many steps further a bot looks among monsters. They move on, so a distant goal is seldom still better on
/// arrival.
const LOOK_AMONG_MONSTERS: u16 = 2;
/// How long before the walls close a bot begins to favour the middle.
const HEAD_INWARD: Ticks = Ticks::seconds(8);
/// How long a tile that is going to burn must be safe for, to be worth a task.
pub(super) const QUICK_VISIT: Ticks = Ticks(50);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Task {
    /// Only stand there, as for a pickup or a bubble.
    Stand,
    Bomb,
    /// Walk on from there in this direction, into a warp or the ball, or against a crate.
    WalkInto(Direction),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub score: i32,
    /// The tile's node in the search.
    pub node: usize,
    pub task: Task,
}

/// The best goal that is a refuge and the best that is not, for each of the four first steps and for staying or
/// waiting.
pub(super) type Candidates = [Option<Candidate>; 10];

/// Keeps a candidate if it is the best of its kind.
#[inline(always)]
pub(super) fn keep(goals: &mut Candidates, first_step: Option<Direction>, is_refuge: bool, candidate: Candidate) {
    let kept = &mut goals[2 * first_step.map_or(4, |way| way as usize) + usize::from(is_refuge)];
    if kept.is_none_or(|kept| candidate.score > kept.score) {
        *kept = Some(candidate);
    }
}

#[inline(always)]
pub(super) fn best_first(mut goals: Candidates) -> Candidates {
    goals.sort_unstable_by_key(|goal| goal.map_or((i32::MAX, 0), |goal| (-goal.score, goal.node)));
    goals
}

/// Tiles that turned out to be bad places for a bomb, the latest first, and until when a bot avoids each.
pub(super) type AvoidedTiles = [(Tile, Ticks); 16];

pub(super) struct GoalScorer<'a> {
    pub world: &'a World,
    pub forecast: &'a Forecast,
    pub monsters: &'a MonsterForecast,
    pub middle: &'a DistanceToMiddle,
    pub me: &'a Player,
    pub walker: Walker,
    pub params: &'a SkillParams,
    pub avoided: &'a AvoidedTiles,
    pub present_goal: Tile,
    pub can_bomb: bool,
    pub is_looting: bool,
    /// Whether the bot keeps off curses.
    pub minds_curses: bool,
    /// Whether the bot would go out of its way for a curse.
    pub is_curious: bool,
    pub quest: Option<&'a Quest>,
    pub errand: Option<Errand>,
}

impl GoalScorer<'_> {
    /// Scores every tile in reach, and returns the candidates with the best first.
    pub fn goals(&self, search: &mut Search) -> Candidates {
        let GoalScorer { world, forecast, monsters, can_bomb, me, ref walker, .. } = *self;
        let crown = party::crown_to_win(world, me);
        let nearest = opponents(world, me).min_by_key(|other| other.pos.distance(me.pos)).map(Player::tile);
        let target = crown.filter(|crown| crown.holder.is_some()).map(|crown| crown.tile).or(nearest);
        let prize_tile = crown.map(|crown| crown.tile).or(world.ball.map(|ball| ball.tile()));
        let prey = prize_tile.or_else(|| target.map_or_else(|| self.nearest_monster(), |_| None));
        let is_closing = world.closing.as_ref().is_some_and(|closing| closing.begins_at < world.now + HEAD_INWARD);
        let holds_the_middle = endgame::is_near(world);
        let is_party = world.has_party_rules();
        let keeps_away =
            party::has_crown(world, me) || (self.params.knows_shields && !is_closing && is_outmatched(world, me));
        let bubbles = world.players.iter().any(|other| matches!(other.life, Life::Trapped { .. }));
        let looks_far = bubbles || crown.is_some();
        let mut goals: Candidates = [None; 10];
        let mut best = i32::MIN;
        let look_further = if monsters.any { LOOK_AMONG_MONSTERS } else { self.params.look_further };
        let mut horizon =
            if can_bomb || looks_far || is_closing || self.is_looting { u16::MAX } else { look_further + 2 };
        let judge = |&Node { ref stay, steps, first_step, .. }: &Node, node| {
            if steps > horizon && best > i32::MIN {
                return NodeAction::Stop;
            }
            if steps > 0 && !self.may_pass(stay) {
                return NodeAction::Skip;
            }
            let is_refuge = is_refuge(world, forecast, stay);
            if !is_refuge && stay.until < stay.enter + QUICK_VISIT {
                return NodeAction::Expand;
            }
            let mut prize = self.prize(stay.tile, bubbles, holds_the_middle);
            // A bot that wastes no time waits for its bomb on the tile where the next one is to go.
            let is_site = (can_bomb || (self.params.wastes_no_time && is_refuge))
                && prize == 0
                && !stay.has_waited
                && !holds_the_middle;
            let damage = if is_site { self.damage(stay, target.filter(|_| !keeps_away)) } else { 0 };
            let mut task = if damage > 0 && can_bomb { Task::Bomb } else { Task::Stand };
            if is_party {
                prize += party::prize(world, stay.tile);
                if prize + damage == 0
                    && is_refuge
                    && !is_closing
                    && !monsters.any
                    && (self.present_goal == me.tile() || self.present_goal == stay.tile)
                    && let Some((worth, way)) =
                        party::best_warp_or_crate(world, forecast, me, stay.tile, prey.or(target))
                {
                    prize = worth;
                    task = Task::WalkInto(way);
                }
            }
            let has_purpose = prize + damage > 0;
            if !(has_purpose || is_refuge)
                || !monsters.lets_stay(walker, stay, if has_purpose { TASK_TIME } else { REST_TIME })
            {
                return NodeAction::Expand;
            }
            let walk = self.steps_to(stay, steps);
            let apart = target.map_or(0, |at| at.distance(stay.tile).max(2));
            let mut score = prize + damage;
            // An idle bot drifts toward its target.
            score += match has_purpose {
                true => (if is_closing { 0 } else { ANY_TASK }) - walk * STEP_COST - apart * 3,
                false => -walk * 2 - apart * 5,
            };
            score -= if is_closing { 3 * STEP_COST * self.middle.steps_from(world, stay.tile) } else { 0 };
            score += if keeps_away { DISTANCE * apart.min(NEARBY + 1) } else { 0 };
            score -= prey.map_or(0, |at| at.distance(stay.tile).max(3) * STEP_COST);
            score -= if monsters.corners(world, stay.tile) { CORNERED } else { 0 };
            score += if stay.tile == self.present_goal { SAME_GOAL } else { 0 };
            score -= self.quest.map_or(0, |quest| quest.stopping_penalty(world, stay.tile));
            keep(&mut goals, first_step, is_refuge, Candidate { score, node, task });
            if is_refuge && score > best {
                best = score;
                horizon = if !looks_far && (has_purpose || is_closing) {
                    steps + look_further + u16::from(is_closing)
                } else {
                    horizon
                };
            }
            NodeAction::Expand
        };
        search.run(world, forecast, walker, walker.start(forecast, world.now), judge);
        best_first(goals)
    }

    /// Whether the way to a task may lead over a tile.
    #[inline(always)]
    pub fn may_pass(&self, stay: &Stay) -> bool {
        let GoalScorer { world, forecast, monsters, .. } = *self;
        // A monster may hold a walker up, so among them no task leads through a bomb's lane.
        monsters.lets_pass(&self.walker, stay)
            && !(monsters.any && stay.until < forecast.end)
            && !(self.minds_curses && world.grid[stay.tile].visible_pickup(world.now) == Some(Pickup::Curse))
    }

    /// Time spent waiting counts as steps walked.
    #[inline(always)]
    pub fn steps_to(&self, stay: &Stay, steps: u16) -> i32 {
        ((stay.enter - self.world.now).0 / (2 * self.walker.half_stride.0)).max(steps.into()) as i32
    }

    fn nearest_monster(&self) -> Option<Tile> {
        let alive = self.world.monsters.iter().filter(|monster| monster.is_alive());
        alive.map(|monster| monster.tile()).min_by_key(|tile| tile.distance(self.me.tile()))
    }

    /// What a bot gains by standing on a tile.
    #[inline(always)]
    pub fn prize(&self, tile: Tile, bubbles: bool, holds_the_middle: bool) -> i32 {
        let world = self.world;
        let bubble_here = |other: &Player| matches!(other.life, Life::Trapped { .. }) && other.tile() == tile;
        if bubbles && world.players.iter().any(bubble_here) {
            return BUBBLE;
        }
        if world.shows_exit(tile) && world.monsters_left() == 0 {
            return EXIT;
        }
        let is_about_to_drop = |way: Direction| {
            (world.now + Ticks(1)..world.now + ABOUT_TO_DROP).contains(&self.forecast.at(tile.step(way)).block_until)
        };
        match world.grid[tile].visible_pickup(world.now) {
            _ if holds_the_middle => 0,
            Some(Pickup::Curse) if self.is_curious && self.me.curse.is_none() => UNKNOWN_CURSE,
            Some(pickup) => items::pickup_worth(self.me, pickup),
            None if self.params.wastes_no_time
                && !self.monsters.any
                && Direction::ALL.into_iter().any(is_about_to_drop) =>
            {
                BESIDE_A_DROP
            }
            None => 0,
        }
    }

    /// Roughly what a bomb on a tile is worth. It is forecast in full before it is placed.
    #[inline(always)]
    pub fn damage(&self, stay: &Stay, target: Option<Tile>) -> i32 {
        let GoalScorer { world, monsters, .. } = *self;
        let tile = if self.quest.is_some() { carried_to(world, stay.tile) } else { stay.tile };
        let power = self.me.stats.firepower();
        let target = target.filter(|&at| in_line(at, tile, power.range.min(3)));
        let mut damage =
            if world.has_party_rules() { party::bomb_worth(world, self.forecast, self.me, tile) } else { 0 };
        if (damage == 0 && target.is_none() && !monsters.any && !self.forecast.has_blocks_in_line(tile, power.range))
            || !may_bomb_on(world, stay.tile)
        {
            return 0;
        }
        let goes_off = at_centre(&self.walker, stay) + FUSE;
        let blast = world.blast(tile, power);
        for way in Direction::ALL {
            for block in blast.arm(way).filter(|&tile| self.forecast.at(tile).block_until == Ticks::NEVER) {
                damage += match (self.quest, self.errand) {
                    (Some(quest), Some(errand)) => quest.block_worth(world, errand, block),
                    _ if world.shows_exit(block) => EXIT,
                    _ => BLOCK,
                };
            }
            if target.is_some_and(|at| at == tile || blast.arm(way).any(|burnt| burnt == at)) {
                damage += HIT_OPPONENT;
            }
            if monsters.any && blast.arm(way).any(|burnt| monsters.is_expected(burnt, goes_off, goes_off + FIRE)) {
                damage += HIT_MONSTER;
            }
        }
        if damage <= 0 || self.avoided.iter().any(|&(avoided, until)| until > world.now && avoided == stay.tile) {
            return 0;
        }
        let wastes = |blast| self.params.spares_pickups && burns_pickup(self.forecast, world, self.me, blast);
        match world.grid[stay.tile].push_direction() {
            // The only way to a pickup behind a block may be to break that block, so piercing on to it is a last resort.
            _ if wastes(blast) => {
                i32::from(power.pierces && !wastes(world.blast(tile, Firepower { pierces: false, ..power })))
            }
            Some(_) if self.quest.is_some() => damage,
            Some(_) => 1,
            None => damage + 2 * BLOCK,
        }
    }
}
