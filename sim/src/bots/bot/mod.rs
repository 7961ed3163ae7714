//! One bot's mind: it keeps to a route, and thinks again only when the route ends, fails or has grown old, or when an
//! opponent is near enough to trap or be trapped.

mod bombs;
mod tricks;
mod ways;

use super::cart::Driver;
use super::fight::Risk;
use super::goals::Task;
use super::menace::IN_AND_OUT;
use super::route::{Route, Step};
use super::skill::SkillParams;
use super::traps::Hunt;
use super::walker::Walker;
use super::{Workshop, endgame, footing, items, rehearsal};
use crate::random::{Purpose, Stream};
use crate::world::{FIRE, Life, Player, World};
use crate::{Direction, Input, Match, Seat, Skill, Ticks, Tile};
use tricks::Trick;

/// How long before its fire a bot is off a tile, for the ticks that rounding and turning cost.
const SLACK: Ticks = Ticks(3);
/// Crossing one edge three times within this is no way that a person moves.
const JITTER: Ticks = Ticks(14);
/// How long before a monster may come a bot leaves its tile.
const WARINESS: Ticks = Ticks(70);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// A plain tag is quicker to read than one that is packed into a variant.
#[repr(u8)]
enum Aim {
    /// Getting to a refuge. Only a trap, its own or another's, distracts it from that.
    Escape,
    /// Walking to where a trap begins.
    Trap,
    Task(Task),
    Rest,
}

#[derive(Clone, Debug)]
pub(super) struct Bot {
    pub seat: Seat,
    params: SkillParams,
    /// It differs from round to round, so that equal bots do not always tie a race.
    hesitation: Ticks,
    pub route: Route,
    /// A route under consideration, and room to rehearse it in.
    draft: Route,
    rehearsed: Route,
    aim: Aim,
    think_at: Ticks,
    glance_at: Ticks,
    /// When it notices that its route has become dangerous.
    alarm_at: Option<Ticks>,
    /// The last three tiles that it has been on, the latest first, each with when it got there.
    trail: [(Tile, Ticks); 3],
    /// The tile on which it last looked for something to bomb.
    looked_from: Tile,
    /// As of the last tick.
    live_bombs: u8,
    speed: i32,
    /// When the blocks that its last bomb broke show what they held.
    drops_at: Ticks,
    shunned: [(Tile, Ticks); 16],
    trick: Trick,
    detonator_glance_at: Ticks,
    driver: Driver,
    stream: Stream,
}

/// What a bot has to consider in this tick, beyond following its route.
struct Agenda {
    /// The next step of its route.
    step: Step,
    /// Whether it has just noticed that its route may be unsafe.
    startled: bool,
    is_at_goal: bool,
    must_think: bool,
    must_glance: bool,
    may_bomb: bool,
}

/// What a bot has before it in one tick.
struct Turn<'a> {
    world: &'a World,
    me: &'a Player,
    walker: Walker,
    shop: &'a mut Workshop,
    /// Set if its route still holds, but an opponent could punish it.
    risk_of_route: Option<Risk>,
}

impl Turn<'_> {
    fn hunt(&mut self) -> Hunt<'_> {
        Hunt { world: self.world, forecast: &mut self.shop.forecast, search: &mut self.shop.probe }
    }

    fn spare_bombs(&self) -> u8 {
        if self.shop.looting { 0 } else { self.me.spare_bombs() }
    }
}

impl Bot {
    pub fn new(game: &Match, seat: Seat, skill: Skill, follows_a_draw: bool) -> Bot {
        let params = if follows_a_draw { skill.params().after_a_draw() } else { skill.params() };
        let mut stream = Stream::new(game.setup().seed, game.scene(), Purpose::Bot(seat));
        Bot {
            seat,
            params,
            hesitation: Ticks(params.hesitation.0 + stream.below(params.hesitation.1 - params.hesitation.0 + 1)),
            route: Route::with_room(),
            draft: Route::with_room(),
            rehearsed: Route::with_room(),
            aim: Aim::Rest,
            think_at: Ticks(stream.below(params.reaction.0)),
            glance_at: Ticks(0),
            alarm_at: None,
            trail: Default::default(),
            looked_from: Tile::default(),
            live_bombs: 0,
            speed: 0,
            drops_at: Ticks::NEVER,
            shunned: Default::default(),
            trick: Trick::Done(0),
            detonator_glance_at: Ticks(0),
            driver: Driver::default(),
            stream,
        }
    }

    /// What a bot has done itself takes no time to notice.
    pub fn alarm(&mut self, now: Ticks, by_others: bool) {
        if by_others || self.aim != Aim::Escape {
            let slowness = u32::from(by_others) * (1 + u32::from(self.stream.percent(self.params.lapses)));
            let reaction = Ticks(self.params.reaction.0 * slowness);
            self.alarm_at = Some(self.alarm_at.unwrap_or(Ticks::NEVER).min(now + reaction));
        }
    }

    /// Monsters are in plain view all the time, so they take no time to notice.
    pub fn startle(&mut self, now: Ticks) {
        self.alarm_at = Some(now);
    }

    /// How long the end of its route has to stay clear of monsters.
    pub fn means_to_stay(&self) -> Ticks {
        if matches!(self.aim, Aim::Task(_)) { IN_AND_OUT } else { WARINESS }
    }

    pub fn input(&mut self, world: &World, shop: &mut Workshop) -> Input {
        let me = world.player(self.seat);
        let mut input = match me.life {
            _ if world.has_party_rules() => self.act_at_party(world, shop, me),
            Life::Alive => self.act(world, shop, me),
            _ => Input::default(),
        };
        input.item |= me.item.is_some_and(|item| items::wants_to_use(item, world, &shop.forecast, me));
        input
    }

    #[inline(never)]
    fn act_at_party(&mut self, world: &World, shop: &mut Workshop, me: &Player) -> Input {
        if let Some(cart) = me.cart {
            return self.driver.input(world, me, cart, self.params.reaction);
        }
        if me.life != Life::Alive || me.is_stunned(world.now + Ticks(1)) {
            // It thinks afresh when it can move again.
            self.startle(world.now);
            return Input::default();
        }
        let input = self.trick(world, shop, me).unwrap_or_else(|| self.act(world, shop, me));
        let item = input.item || (!input.bomb && self.detonates(world, shop, me));
        Input { direction: footing::key_for(world, me, input.direction), item, ..input }
    }

    fn act(&mut self, world: &World, shop: &mut Workshop, me: &Player) -> Input {
        let (now, tile, speed) = (world.now, me.tile(), me.speed(world.now));
        let mut step = self.route.follow(world, me);
        let has_slowed = std::mem::replace(&mut self.speed, speed) > speed;
        let startled = self.alarm_at.take_if(|&mut at| at <= now || has_slowed).is_some() || has_slowed;
        let is_new_tile = self.trail[0].0 != tile;
        let is_carried = shop.forecast.has_traps && world.grid[tile].push().is_some();
        if is_new_tile {
            self.trail = [(tile, now), self.trail[0], self.trail[1]];
            if self.waits_before_turning_back(world, shop, me) {
                step = self.route.follow(world, me);
            }
        }
        if std::mem::replace(&mut self.live_bombs, me.live_bombs) > me.live_bombs && self.params.is_brisk {
            (self.think_at, self.drops_at) = (now, now + FIRE);
        }
        if now == self.drops_at {
            self.think_at = now;
        }
        if self.alarm_at.is_some() && !(step == Step::Lost && is_carried) {
            return heed(step, &self.route, world, shop, me);
        }
        // Changing its mind only on a tile's centre is what keeps a bot from jittering across an edge.
        let on_centre = me.pos.distance(tile.centre()) < speed + 3;
        let is_at_goal = self.route.goal().is_none() && matches!(self.aim, Aim::Task(_) | Aim::Trap);
        let must_think = match step {
            _ if startled => true,
            Step::Lost => true,
            Step::Arrived => self.aim != Aim::Rest || now >= self.think_at || is_carried,
            // A goal that is no refuge has a way on, which it would take before it got to the centre.
            _ if is_at_goal && !self.route.ahead().is_empty() => true,
            Step::Walk(_) | Step::Wait => self.aim != Aim::Escape && on_centre && now >= self.think_at,
        };
        let is_parting =
            self.aim == Aim::Trap && matches!(step, Step::Walk(way) if me.pos.moved(way, speed).tile() != tile);
        let must_glance = now >= self.glance_at
            || is_parting
            || (is_new_tile && (self.aim == Aim::Trap || self.params.is_keen))
            || (must_think && self.params.is_brisk);
        let has_won_race = is_new_tile && endgame::can_shut_out(world, me);
        let may_bomb = must_think || has_won_race || (on_centre && self.looked_from != tile);
        if !(must_glance || may_bomb) {
            return heed(step, &self.route, world, shop, me);
        }
        self.decide(world, shop, me, Agenda { step, startled, is_at_goal, must_think, must_glance, may_bomb })
    }

    /// The slow part of a bot's tick: it attacks, bombs or picks a new route, as the agenda says.
    #[inline(never)]
    fn decide(&mut self, world: &World, shop: &mut Workshop, me: &Player, agenda: Agenda) -> Input {
        let Agenda { step, startled, is_at_goal, must_think, must_glance, may_bomb } = agenda;
        if endgame::is_evicting(world, me) {
            // It has counted this fuse itself.
            self.hesitation = Ticks(0);
        }
        let walker = self.walker(world, shop, me);
        let turn = &mut Turn { world, me, walker, shop, risk_of_route: None };
        self.shuffle_ways(turn.shop);
        if must_glance {
            self.glance_at = world.now + self.params.glance_every;
            if let Some(input) = self.attack(turn) {
                return input;
            }
        }
        if may_bomb && self.try_bomb(turn, must_think && is_at_goal && self.aim == Aim::Task(Task::Bomb)) {
            return Input { bomb: true, ..self.walk(turn) };
        }
        let holds = !startled && step != Step::Lost && !self.route.ahead().is_empty();
        let risk = if must_glance && (holds || !must_think) {
            self.risk_of(turn, &self.route, Risk::Trapped)
        } else {
            Risk::None
        };
        turn.risk_of_route = Some(risk).filter(|&risk| holds && risk > Risk::None);
        let kick = if must_think || risk > Risk::None { self.think(turn, step, startled) } else { None };
        kick.map_or_else(|| self.walk(turn), |way| Input::walking(Some(way)))
    }

    #[inline(always)]
    fn walker(&self, world: &World, shop: &Workshop, me: &Player) -> Walker {
        // Nobody dawdles with monsters about.
        let hesitation = if shop.menace.any { Ticks(0) } else { self.hesitation };
        let way_back = |(back, until): (Tile, Ticks)| {
            Some((Direction::ALL.into_iter().find(|&way| me.tile().step(way) == back)?, until))
        };
        Walker::careful(world, me, SLACK).hesitating(hesitation).held_back(self.no_way_back().and_then(way_back))
    }

    /// Having just turned back over an edge, it does not cross that a third time at once: the tile, and until when.
    fn no_way_back(&self) -> Option<(Tile, Ticks)> {
        let [(here, _), (last, since), (before_last, _)] = self.trail;
        (here == before_last).then_some((last, since + JITTER))
    }

    /// The same for a route that it already has, if all of that can be walked late.
    fn waits_before_turning_back(&mut self, world: &World, shop: &Workshop, me: &Player) -> bool {
        let Some((back, until)) = self.no_way_back() else { return false };
        let stride = (Tile::UNITS / me.speed(world.now)) as u32 + SLACK.0;
        let is_in_time = |(legs, tile)| shop.forecast.deadly_at(tile, world.now) > until + Ticks(stride * legs);
        let can_wait = !shop.menace.any && !shop.forecast.has_traps && (1..).zip(self.route.tiles(me)).all(is_in_time);
        if can_wait {
            self.route.hold_back(back, until);
        }
        can_wait
    }

    /// So that no corner of a symmetric arena is favoured.
    fn shuffle_ways(&mut self, shop: &mut Workshop) {
        let (mut ways, roll) = (Direction::ALL, self.stream.below(8) as usize);
        ways.rotate_left(roll % 4);
        if roll >= 4 {
            ways.reverse();
        }
        (shop.search.ways, shop.probe.ways) = (ways, ways);
    }

    fn walk(&mut self, turn: &Turn<'_>) -> Input {
        let step = self.route.follow(turn.world, turn.me);
        heed(step, &self.route, turn.world, turn.shop, turn.me)
    }

    fn risk_of(&self, turn: &mut Turn<'_>, route: &Route, enough: Risk) -> Risk {
        let (me, walker) = (turn.me, turn.walker);
        turn.hunt().risk_of(me, walker, route, &self.params, enough)
    }

    /// Makes the draft its route.
    fn commit(&mut self, aim: Aim, think_at: Ticks) {
        std::mem::swap(&mut self.route, &mut self.draft);
        if let Some((tile, until)) = self.no_way_back() {
            self.route.hold_back(tile, until);
        }
        (self.aim, self.think_at) = (aim, think_at);
    }

    fn rest(&mut self, tile: Tile, until: Ticks) {
        self.route.stay(tile);
        (self.aim, self.think_at) = (Aim::Rest, until);
    }

    /// Rehearses the draft, if push traps or monsters may spoil it. Returns the hits on monsters, or none if it goes wrong.
    fn try_out(&mut self, turn: &mut Turn<'_>, bomb_first: bool) -> Option<usize> {
        let (world, me) = (turn.world, turn.me);
        let at_risk = turn.shop.forecast.has_traps
            && (bomb_first || world.all_bombs().next().is_some() || !world.explosions.is_empty());
        let pushed = at_risk && self.draft.tiles(me).any(|tile| world.grid[tile].push().is_some());
        if pushed || (bomb_first && turn.shop.menace.any) {
            self.rehearsed.copy_from(&self.draft);
            return rehearsal::rehearse(&mut turn.shop.sandbox, world, me, &mut self.rehearsed, bomb_first);
        }
        Some(0)
    }
}

/// However slow it is, a bot stops short of a tile that is burning or about to.
#[inline(always)]
fn heed(step: Step, route: &Route, world: &World, shop: &Workshop, me: &Player) -> Input {
    let Step::Walk(way) = step else { return Input::default() };
    let is_deadly = |tile: Tile| shop.forecast.deadly_at(tile, world.now) <= world.now + Ticks(1);
    let crosses = !route.ahead().is_empty() && me.pos.moved(way, me.speed(world.now)).tile() != route.here;
    let into_fire =
        crosses && is_deadly(me.tile().step(way)) && !is_deadly(me.tile()) && me.unburnable_until() <= world.now;
    Input::walking((!into_fire).then_some(way))
}
