//! One bot's mind: it keeps to a route, and thinks again only when the route ends, fails or has grown old, or when an
//! opponent is near enough to trap or be trapped.

mod bombs;
mod errands;
mod tricks;
mod ways;

use super::cart::CartDriver;
use super::fight::Risk;
use super::goals::{AvoidedTiles, Task};
use super::monster_forecast::TASK_TIME;
use super::quest::Errand;
use super::roles::{Role, kicks_backward};
use super::route::{Route, Step};
use super::skill::SkillParams;
use super::trap_search::TrapSearch;
use super::walker::Walker;
use super::{Scratch, endgame, footing, items, rehearsal};
use crate::modes::Mode;
use crate::random::{Purpose, Stream};
use crate::world::{FIRE, Life, Player, World};
use crate::{Direction, Input, Match, Seat, Skill, Ticks, Tile};
use tricks::Trick;

/// How long before a tile burns a bot is off it. This allows for the ticks that rounding and turning cost.
const SLACK: Ticks = Ticks(3);
/// Crossing one edge three times within this time looks like jitter, which no person would do.
const JITTER: Ticks = Ticks(14);
/// How long before a monster may come a bot leaves its tile.
const MONSTER_MARGIN: Ticks = Ticks(70);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// A plain tag is quicker to read than one that is packed into a variant.
#[repr(u8)]
enum Aim {
    /// Getting to a refuge. Only a trap, its own or another's, distracts it from that.
    Escape,
    /// Walking to where a trap begins.
    Trap,
    Task(Task),
    /// Running over the last plates, with no way to cover.
    Sprint,
    Rest,
}

#[derive(Clone, Debug)]
pub(super) struct Bot {
    pub seat: Seat,
    params: SkillParams,
    /// How long it waits after a fire. This differs from round to round, so that equal bots do not always tie a race.
    hesitation: Ticks,
    pub route: Route,
    /// The route that it is considering.
    draft: Route,
    /// A copy of the draft for a rehearsal to use up.
    rehearsed: Route,
    aim: Aim,
    errand: Option<Errand>,
    role: Option<Role>,
    think_at: Ticks,
    trap_check_at: Ticks,
    /// When it notices that its route has become dangerous.
    alarm_at: Option<Ticks>,
    /// The last three tiles that it has been on, the latest first, each with when it got there.
    trail: [(Tile, Ticks); 3],
    /// The tile on which it last looked for something to bomb.
    looked_from: Tile,
    /// Its number of live bombs in the last tick.
    live_bombs: u8,
    /// Its speed in the last tick.
    speed: i32,
    /// When the blocks that its last bomb broke show what they held.
    drops_at: Ticks,
    avoided: AvoidedTiles,
    trick: Trick,
    detonator_check_at: Ticks,
    driver: CartDriver,
    stream: Stream,
}

/// What a bot has to consider in this tick, beyond following its route.
struct Agenda {
    /// The next step of its route.
    step: Step,
    /// Whether it has just noticed that its route may be unsafe.
    is_alarmed: bool,
    is_at_goal: bool,
    must_think: bool,
    checks_traps: bool,
    may_bomb: bool,
}

/// What a bot works with while it thinks in one tick.
struct BotContext<'a> {
    world: &'a World,
    me: &'a Player,
    walker: Walker,
    scratch: &'a mut Scratch,
    /// The risk of its present route, if that is still safe from the bombs but an opponent could trap it there.
    risk_of_route: Option<Risk>,
}

impl BotContext<'_> {
    fn trap_search(&mut self) -> TrapSearch<'_> {
        TrapSearch { world: self.world, forecast: &mut self.scratch.forecast, search: &mut self.scratch.probe }
    }

    fn spare_bombs(&self) -> u8 {
        if self.scratch.looting { 0 } else { self.me.spare_bombs() }
    }
}

impl Bot {
    pub fn new(game: &Match, seat: Seat, skill: Skill, follows_a_draw: bool) -> Bot {
        let params = skill.params().for_goal(game.world().goal());
        let params = if follows_a_draw { params.after_a_draw() } else { params };
        let seed = if let Mode::Puzzle(_) = game.mode() { crate::puzzle::SEED } else { game.setup().seed };
        let mut stream = Stream::new(seed, game.world_number(), Purpose::Bot(seat));
        Bot {
            seat,
            params,
            hesitation: Ticks(params.hesitation.0 + stream.below(params.hesitation.1 - params.hesitation.0 + 1)),
            route: Route::with_room(),
            draft: Route::with_room(),
            rehearsed: Route::with_room(),
            aim: Aim::Rest,
            errand: None,
            role: None,
            think_at: Ticks(stream.below(params.reaction.0)),
            trap_check_at: Ticks(0),
            alarm_at: None,
            trail: Default::default(),
            looked_from: Tile::default(),
            live_bombs: 0,
            speed: 0,
            drops_at: Ticks::NEVER,
            avoided: Default::default(),
            trick: Trick::Done(0),
            detonator_check_at: Ticks(0),
            driver: CartDriver::default(),
            stream,
        }
    }

    /// Warns the bot that its route has become dangerous. It reacts at once to its own doing, and after a delay to
    /// others'.
    pub fn raise_alarm(&mut self, now: Ticks, by_others: bool) {
        if by_others || self.aim != Aim::Escape {
            let slowness = u32::from(by_others) * (1 + u32::from(self.stream.percent(self.params.lapse_percent)));
            let reaction = Ticks(self.params.reaction.0 * slowness);
            self.alarm_at = Some(self.alarm_at.unwrap_or(Ticks::NEVER).min(now + reaction));
        }
    }

    /// Makes the bot think again with no delay, as it does for monsters, which are always in plain view.
    pub fn rethink_now(&mut self, now: Ticks) {
        self.alarm_at = Some(now);
    }

    /// How long the end of its route has to stay clear of monsters.
    pub fn planned_stay(&self) -> Ticks {
        if matches!(self.aim, Aim::Task(_)) { TASK_TIME } else { MONSTER_MARGIN }
    }

    pub fn input(&mut self, world: &World, scratch: &mut Scratch) -> Input {
        let me = world.player(self.seat);
        if self.aim == Aim::Sprint
            && let Some(input) = self.sprint(world, scratch, me)
        {
            return input;
        }
        let mut input = match me.life {
            _ if world.has_party_rules() => self.act_with_party_rules(world, scratch, me),
            Life::Alive => self.act(world, scratch, me),
            _ => Input::default(),
        };
        input.item |= me.item.is_some_and(|item| items::wants_to_use(item, world, &scratch.forecast, me));
        input
    }

    /// Adds carts, stuns, tricks, ice and curses to `act`. Worlds without party rules skip this, for speed.
    #[inline(never)]
    fn act_with_party_rules(&mut self, world: &World, scratch: &mut Scratch, me: &Player) -> Input {
        if let Some(cart) = me.cart {
            return self.driver.input(world, scratch, me, cart, self.params.reaction);
        }
        if me.life != Life::Alive || me.is_stunned(world.now + Ticks(1)) {
            // It thinks afresh when it can move again.
            self.rethink_now(world.now);
            return Input::default();
        }
        let input = self.trick(world, scratch, me).unwrap_or_else(|| self.act(world, scratch, me));
        let item = input.item || (!input.bomb && self.detonates(world, scratch, me));
        // It lets the ball roll by, unless it has a fire to get away from.
        let is_calm = || !input.bomb && !self.route.tiles(me).any(|tile| scratch.forecast.threatens(tile, world.now));
        let way = input.direction.filter(|&way| !(kicks_backward(world, me, way) && is_calm()));
        Input { direction: footing::key_for(world, me, way), item, ..input }
    }

    /// Follows the route, which is all that most ticks need, and finds out whether there is more to decide.
    fn act(&mut self, world: &World, scratch: &mut Scratch, me: &Player) -> Input {
        let now = world.now;
        let tile = me.tile();
        let speed = me.speed(world.now);
        let mut step = self.route.follow(world, me);
        let has_slowed = std::mem::replace(&mut self.speed, speed) > speed;
        let is_alarmed = self.alarm_at.take_if(|&mut at| at <= now || has_slowed).is_some() || has_slowed;
        let is_new_tile = self.trail[0].0 != tile;
        let is_carried = scratch.forecast.has_traps && world.grid[tile].push_direction().is_some();
        if is_new_tile {
            self.trail = [(tile, now), self.trail[0], self.trail[1]];
            if self.waits_before_turning_back(world, scratch, me) {
                step = self.route.follow(world, me);
            }
        }
        if std::mem::replace(&mut self.live_bombs, me.live_bombs) > me.live_bombs && self.params.wastes_no_time {
            self.think_at = now;
            self.drops_at = now + FIRE;
        }
        if now == self.drops_at {
            self.think_at = now;
        }
        if self.alarm_at.is_some() && !(step == Step::Lost && is_carried) {
            return safe_input(step, &self.route, world, scratch, me);
        }
        // Changing its mind only on a tile's centre is what keeps a bot from jittering across an edge.
        let on_centre = me.pos.distance(tile.centre()) < speed + 3;
        let is_at_goal = self.route.goal().is_none() && matches!(self.aim, Aim::Task(_) | Aim::Trap);
        let must_think = match step {
            _ if is_alarmed => true,
            Step::Lost => true,
            Step::Arrived => self.aim != Aim::Rest || now >= self.think_at || is_carried,
            // If the goal is no refuge, the route goes on from it, and the bot would leave before it reached the
            // centre.
            _ if is_at_goal && !self.route.ahead().is_empty() => true,
            Step::Walk(_) | Step::Wait => self.aim != Aim::Escape && on_centre && now >= self.think_at,
        };
        let is_parting =
            self.aim == Aim::Trap && matches!(step, Step::Walk(way) if me.pos.moved(way, speed).tile() != tile);
        let checks_traps = now >= self.trap_check_at
            || is_parting
            || (is_new_tile && (self.aim == Aim::Trap || self.params.plans_ahead))
            || (must_think && self.params.wastes_no_time);
        let has_won_race = is_new_tile && endgame::can_shut_out(world, me);
        let may_bomb = must_think || has_won_race || (on_centre && self.looked_from != tile);
        if !(checks_traps || may_bomb) {
            return safe_input(step, &self.route, world, scratch, me);
        }
        self.decide(world, scratch, me, Agenda { step, is_alarmed, is_at_goal, must_think, checks_traps, may_bomb })
    }

    /// The slow part of a bot's tick: it attacks, bombs or picks a new route, as the agenda says.
    #[inline(never)]
    fn decide(&mut self, world: &World, scratch: &mut Scratch, me: &Player, agenda: Agenda) -> Input {
        let Agenda { step, is_alarmed, is_at_goal, must_think, checks_traps, may_bomb } = agenda;
        if endgame::is_evicting(world, me) {
            // It has timed this bomb itself, so it need not hesitate after the fire.
            self.hesitation = Ticks(0);
        }
        let walker = self.walker(world, scratch, me);
        let ctx = &mut BotContext { world, me, walker, scratch, risk_of_route: None };
        self.shuffle_ways(ctx.scratch);
        if checks_traps {
            self.trap_check_at = world.now + self.params.trap_check_every;
            if self.role.is_none()
                && let Some(input) = self.attack(ctx)
            {
                return input;
            }
        }
        if self.errand.is_some()
            && let Some(input) = self.start_sprint(ctx)
        {
            return input;
        }
        if may_bomb && self.try_bomb(ctx, must_think && is_at_goal && self.aim == Aim::Task(Task::Bomb)) {
            return Input { bomb: true, ..self.walk(ctx) };
        }
        let holds = !is_alarmed && step != Step::Lost && !self.route.ahead().is_empty();
        let risk = if checks_traps && (holds || !must_think) {
            self.risk_of(ctx, &self.route, Risk::Trapped)
        } else {
            Risk::None
        };
        ctx.risk_of_route = Some(risk).filter(|&risk| holds && risk > Risk::None);
        let kick = if must_think || risk > Risk::None { self.think(ctx, step, is_alarmed) } else { None };
        kick.map_or_else(|| self.walk(ctx), |way| Input::walking(Some(way)))
    }

    #[inline(always)]
    fn walker(&self, world: &World, scratch: &Scratch, me: &Player) -> Walker {
        // With monsters about, a bot cannot afford to hesitate.
        let hesitation = if scratch.monsters.any { Ticks(0) } else { self.hesitation };
        let way_back = |(back, until): (Tile, Ticks)| {
            Some((Direction::ALL.into_iter().find(|&way| me.tile().step(way) == back)?, until))
        };
        Walker::careful(world, me, SLACK).hesitating(hesitation).held_back(self.no_way_back().and_then(way_back))
    }

    /// The tile that it must not step back to yet, and until when. This keeps it from crossing one edge a third time at
    /// once.
    fn no_way_back(&self) -> Option<(Tile, Ticks)> {
        let [(here, _), (last, since), (before_last, _)] = self.trail;
        (here == before_last).then_some((last, since + JITTER))
    }

    /// Makes its present route wait before such a step back, if the whole route is still safe when walked late.
    fn waits_before_turning_back(&mut self, world: &World, scratch: &Scratch, me: &Player) -> bool {
        let Some((back, until)) = self.no_way_back() else { return false };
        let stride = (Tile::UNITS / me.speed(world.now)) as u32 + SLACK.0;
        let is_in_time = |(legs, tile)| scratch.forecast.deadly_at(tile, world.now) > until + Ticks(stride * legs);
        let can_wait =
            !scratch.monsters.any && !scratch.forecast.has_traps && (1..).zip(self.route.tiles(me)).all(is_in_time);
        if can_wait {
            self.route.hold_back(back, until);
        }
        can_wait
    }

    /// Shuffles the order in which searches try directions, so that no corner of a symmetric arena is favoured.
    fn shuffle_ways(&mut self, scratch: &mut Scratch) {
        let mut ways = Direction::ALL;
        let roll = self.stream.below(8) as usize;
        ways.rotate_left(roll % 4);
        if roll >= 4 {
            ways.reverse();
        }
        (scratch.search.ways, scratch.probe.ways) = (ways, ways);
    }

    fn walk(&mut self, ctx: &BotContext<'_>) -> Input {
        let step = self.route.follow(ctx.world, ctx.me);
        safe_input(step, &self.route, ctx.world, ctx.scratch, ctx.me)
    }

    fn risk_of(&self, ctx: &mut BotContext<'_>, route: &Route, enough: Risk) -> Risk {
        let BotContext { me, walker, .. } = *ctx;
        ctx.trap_search().risk_of(me, walker, route, &self.params, enough)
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
    fn rehearse_draft(&mut self, ctx: &mut BotContext<'_>, bomb_first: bool) -> Option<usize> {
        let BotContext { world, me, .. } = *ctx;
        let at_risk = ctx.scratch.forecast.has_traps
            && (bomb_first || world.all_bombs().next().is_some() || !world.explosions.is_empty());
        let pushed = at_risk && self.draft.tiles(me).any(|tile| world.grid[tile].push_direction().is_some());
        if pushed || (bomb_first && ctx.scratch.monsters.any) {
            self.rehearsed.copy_from(&self.draft);
            return rehearsal::rehearse(&mut ctx.scratch.sandbox, world, me, &mut self.rehearsed, bomb_first);
        }
        Some(0)
    }
}

/// The input for a step of the route. However slowly a bot reacts, it stops short of a tile that is burning or about
/// to.
#[inline(always)]
fn safe_input(step: Step, route: &Route, world: &World, scratch: &Scratch, me: &Player) -> Input {
    let Step::Walk(way) = step else { return Input::default() };
    let is_deadly = |tile: Tile| scratch.forecast.deadly_at(tile, world.now) <= world.now + Ticks(1);
    let crosses = !route.ahead().is_empty() && me.pos.moved(way, me.speed(world.now)).tile() != route.here;
    let into_fire =
        crosses && is_deadly(me.tile().step(way)) && !is_deadly(me.tile()) && me.unburnable_until() <= world.now;
    Input::walking((!into_fire).then_some(way))
}
