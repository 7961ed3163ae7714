//! One bot's mind: it keeps to a route, and thinks again only when the route ends, fails or has grown old.

use super::bombing::{self, Prospect};
use super::escape::{self, is_cover};
use super::forecast::Forecast;
use super::goals::{Errand, Outlook};
use super::menace::IN_AND_OUT;
use super::route::{Route, Step};
use super::{Skill, Workshop};
use crate::content::{Item, Mount};
use crate::random::{Purpose, Stream};
use crate::world::{BUBBLE, Life, Monster, Player, World};
use crate::{Direction, Input, Match, Seat, Ticks, Tile};

/// How long a walk goes on before the bot looks for something better.
const SECOND_THOUGHTS: Ticks = Ticks(36);
/// How long a bot with nothing to do waits before it looks again.
const PATIENCE: Ticks = Ticks(12);
const SHUNNED_FOR: Ticks = Ticks(200);
/// Among monsters a bad place for a bomb soon turns into a good one.
const SHUNNED_AMONG_MONSTERS: Ticks = Ticks(50);
/// How long before a monster may come a bot leaves its tile.
const WARINESS: Ticks = Ticks(70);
/// How far from a bomb's blast a monster may be, and still walk into it.
const MONSTER_IN_REACH: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Aim {
    /// Getting to cover. Nothing distracts it from that.
    Escape,
    Errand(Errand),
    Rest,
}

#[derive(Clone, Debug)]
pub(super) struct Bot {
    pub seat: Seat,
    pub skill: Skill,
    pub route: Route,
    /// A route under consideration.
    draft: Route,
    aim: Aim,
    think_at: Ticks,
    /// When it notices that its route has become dangerous.
    alarm_at: Option<Ticks>,
    /// The tile on which it last looked for a chance to attack.
    looked_from: Tile,
    shunned: [(Tile, Ticks); 8],
    stream: Stream,
}

impl Bot {
    pub fn new(game: &Match, seat: Seat, skill: Skill) -> Bot {
        Bot {
            seat,
            skill,
            route: Route::with_room(),
            draft: Route::with_room(),
            aim: Aim::Rest,
            think_at: Ticks(0),
            alarm_at: None,
            looked_from: Tile::default(),
            shunned: Default::default(),
            stream: Stream::new(game.setup().seed, game.scene(), Purpose::Bot(seat)),
        }
    }

    /// What a bot has done itself takes no time to notice, and neither does anything while its own bombs are down.
    pub fn alarm(&mut self, now: Ticks, by_others: bool) {
        if by_others || self.aim != Aim::Escape {
            let reaction = if by_others { self.skill.params().reaction } else { Ticks(0) };
            self.alarm_at = Some(self.alarm_at.unwrap_or(Ticks(u32::MAX)).min(now + reaction));
        }
    }

    /// Monsters are in plain view all the time, so they take no time to notice.
    pub fn startle(&mut self, now: Ticks) {
        self.alarm_at = Some(now);
    }

    /// How long the end of its route has to stay clear of monsters.
    pub fn means_to_stay(&self) -> Ticks {
        if matches!(self.aim, Aim::Errand(_)) { IN_AND_OUT } else { WARINESS }
    }

    pub fn input(&mut self, world: &World, forecast: &Forecast, shop: &mut Workshop) -> Input {
        let me = world.player(self.seat);
        let mut input = if me.life == Life::Alive { self.act(world, forecast, shop, me) } else { Input::default() };
        input.item = me.item.is_some_and(|item| wants_to_use(item, world, forecast, me));
        input
    }

    fn act(&mut self, world: &World, forecast: &Forecast, shop: &mut Workshop, me: &Player) -> Input {
        if let Some(bomb) = super::endgame::race(&mut shop.search, world, forecast, me, &mut self.route) {
            (self.aim, self.alarm_at) = (Aim::Rest, Some(world.now));
            return Input { bomb, ..self.walk(world, forecast, me) };
        }
        let (now, tile) = (world.now, me.tile());
        let step = self.route.follow(world, me);
        let startled = self.alarm_at.take_if(|&mut at| at <= now).is_some();
        let unaware = self.alarm_at.is_some();
        // Changing its mind only on a tile's centre is what keeps a bot from jittering across an edge.
        let on_centre = me.pos.distance(tile.centre()) < me.speed(now) + 3;
        let must_think = match step {
            _ if startled => true,
            Step::Lost => !unaware || world.grid[tile].push().is_some(),
            Step::Arrived if self.aim != Aim::Rest => !unaware,
            Step::Arrived => !unaware && (now >= self.think_at || world.grid[tile].push().is_some()),
            Step::Walk(_) => !unaware && self.aim != Aim::Escape && on_centre && now >= self.think_at,
        };
        let may_attack = !unaware && self.aim != Aim::Escape && on_centre && (must_think || self.looked_from != tile);
        let came_to_bomb = must_think && self.aim == Aim::Errand(Errand::Bomb) && self.route.end() == tile;
        if (may_attack || came_to_bomb) && self.try_bomb(world, forecast, shop, me, came_to_bomb) {
            return Input { bomb: true, ..self.walk(world, forecast, me) };
        }
        if must_think {
            if let Some(kick) = self.think(world, forecast, shop, me, matches!(step, Step::Arrived)) {
                return Input::walking(Some(kick));
            }
            return self.walk(world, forecast, me);
        }
        self.heed(step, world, forecast, me)
    }

    fn walk(&mut self, world: &World, forecast: &Forecast, me: &Player) -> Input {
        let step = self.route.follow(world, me);
        self.heed(step, world, forecast, me)
    }

    /// However slow it is, a bot stops short of a tile that is burning or about to.
    fn heed(&self, step: Step, world: &World, forecast: &Forecast, me: &Player) -> Input {
        let Step::Walk(way) = step else { return Input::default() };
        let deadly =
            |tile: Tile| forecast.threatens(tile, world.now) && forecast.hazard(tile).from <= world.now + Ticks(2);
        let into_fire = self.route.ahead.last().is_some_and(|&next| deadly(next)) && !deadly(me.tile());
        Input::walking((!into_fire).then_some(way))
    }

    /// Places a bomb only with the whole way to cover in hand.
    fn try_bomb(
        &mut self,
        world: &World,
        forecast: &Forecast,
        shop: &mut Workshop,
        me: &Player,
        came_to: bool,
    ) -> bool {
        let (tile, params) = (me.tile(), self.skill.params());
        self.looked_from = tile;
        let in_reach =
            |other: &Player| other.team != me.team && other.life == Life::Alive && other.tile().distance(tile) <= 4;
        let is_prey = |monster: &Monster| {
            monster.is_alive() && monster.tile().distance(tile) <= i32::from(me.stats.range) + MONSTER_IN_REACH
        };
        let (alert, hunting) = (params.ambush_steps.is_some(), world.monsters.iter().any(is_prey));
        if !(came_to || (alert && (hunting || world.players.iter().any(in_reach)))) {
            return false;
        }
        let in_the_mood = self.stream.percent(params.pressure);
        let worthwhile = |prospect: &Prospect| {
            (prospect.traps && alert) || (came_to && prospect.breaks_blocks) || (prospect.threatens && in_the_mood)
        };
        if let Some(prospect) = bombing::consider(shop, world, forecast, me)
            && (hunting || worthwhile(&prospect))
            && self.try_out(prospect.cover, shop, world, me, true).is_some_and(|hits| hits > 0 || worthwhile(&prospect))
        {
            shop.search.trace(prospect.cover, &mut self.route);
            self.aim = Aim::Escape;
            return true;
        }
        if came_to {
            self.shun(tile, world.now + if hunting { SHUNNED_AMONG_MONSTERS } else { SHUNNED_FOR });
        }
        false
    }

    fn shun(&mut self, tile: Tile, until: Ticks) {
        self.shunned.rotate_right(1);
        self.shunned[0] = (tile, until);
    }

    /// Rehearses the way to a visit of the last search, if push traps or monsters may spoil it. Returns the hits on
    /// monsters, or none if it goes wrong.
    fn try_out(
        &mut self,
        visit: usize,
        shop: &mut Workshop,
        world: &World,
        me: &Player,
        bomb_first: bool,
    ) -> Option<usize> {
        self.draft.copy_from(&self.route);
        shop.search.trace(visit, &mut self.draft);
        let at_risk = world.has_traps() && (bomb_first || !world.bombs.is_empty() || !world.explosions.is_empty());
        let pushed = at_risk && self.draft.tiles(me).any(|tile| world.grid[tile].push().is_some());
        if pushed || (bomb_first && shop.menace.any) {
            return escape::rehearse(&mut shop.sandbox, world, me, &mut self.draft, bomb_first);
        }
        Some(0)
    }

    /// Picks a new route. Returns a direction if kicking a bomb is the only way out.
    fn think(
        &mut self,
        world: &World,
        forecast: &Forecast,
        shop: &mut Workshop,
        me: &Player,
        arrived: bool,
    ) -> Option<Direction> {
        let (now, tile) = (world.now, me.tile());
        let hounded = !shop.menace.is_clear(tile, now, now + IN_AND_OUT);
        if hounded || forecast.threatens(tile, now) || (!is_cover(world, forecast, tile) && !world.bombs.is_empty()) {
            return self.flee(world, forecast, shop, me);
        }
        let pause = self.skill.params().pause;
        if arrived
            && self.aim != Aim::Rest
            && pause > Ticks(0)
            && is_cover(world, forecast, tile)
            && shop.menace.is_clear(tile, now, now + WARINESS)
        {
            self.rest(tile, now + pause);
        } else {
            self.set_out(world, forecast, shop, me);
        }
        None
    }

    fn rest(&mut self, tile: Tile, until: Ticks) {
        self.route.stay(tile);
        (self.aim, self.think_at) = (Aim::Rest, until);
    }

    fn flee(&mut self, world: &World, forecast: &Forecast, shop: &mut Workshop, me: &Player) -> Option<Direction> {
        if shop.menace.any {
            let haven = escape::find_haven(&mut shop.search, world, forecast, &shop.menace, me);
            shop.search.trace(haven, &mut self.route);
            (self.aim, self.think_at) = (if haven > 0 { Aim::Escape } else { Aim::Rest }, world.now + Ticks(3));
            return None;
        }
        let cover = escape::find_cover(&mut shop.search, world, forecast, me, Ticks(0));
        shop.search.trace(cover.unwrap_or_else(|| escape::last_refuge(&shop.search, world, forecast)), &mut self.route);
        (self.aim, self.think_at) = (if cover.is_some() { Aim::Escape } else { Aim::Rest }, world.now + Ticks(3));
        let kick = if cover.is_none() && me.stats.kick { escape::kick_free(shop, world, me) } else { None };
        if kick.is_some() {
            self.rest(me.tile(), world.now);
        }
        kick
    }

    fn set_out(&mut self, world: &World, forecast: &Forecast, shop: &mut Workshop, me: &Player) {
        let (now, tile) = (world.now, me.tile());
        let present_goal = if matches!(self.aim, Aim::Errand(_)) { self.route.end() } else { tile };
        let mut outlook = Outlook { world, forecast, me, shunned: &self.shunned, present_goal, ambush: None };
        if let Some(steps @ 1..) = self.skill.params().ambush_steps.filter(|_| me.live_bombs < me.stats.bombs) {
            outlook.ambush = outlook.find_ambush(shop, steps);
        }
        let (visit, errand) = outlook.choose(shop);
        let goal = shop.search.visits[visit].tile;
        // Nobody can stop on a push trap, so it is no goal while there is fire to be carried into.
        let drifts = world.grid[goal].push().is_some() && !(world.bombs.is_empty() && world.explosions.is_empty());
        if (visit == 0 && errand == Errand::Visit) || drifts || self.try_out(visit, shop, world, me, false).is_none() {
            let until = now + PATIENCE + Ticks(self.stream.below(8));
            self.rest(tile, until);
            if world.grid[tile].push().is_some() || !shop.menace.is_clear(tile, now, now + WARINESS) {
                self.flee(world, forecast, shop, me);
            }
        } else {
            shop.search.trace(visit, &mut self.route);
            (self.aim, self.think_at) = (Aim::Errand(errand), now + SECOND_THOUGHTS + Ticks(self.stream.below(16)));
        }
    }
}

fn wants_to_use(item: Item, world: &World, forecast: &Forecast, me: &Player) -> bool {
    let (now, tile) = (world.now, me.tile());
    match (item, me.life) {
        (Item::Kelp, _) => me.mount == Some(Mount::Turtle),
        (Item::Shield, _) => {
            forecast.threatens(tile, now)
                && forecast.hazard(tile).from <= now + Ticks(1)
                && me.fireproof_until <= now + Ticks(1)
        }
        // A bubble is safe from fire, so the needle waits for the fire to pass, unless an opponent comes first.
        (Item::Needle, Life::Trapped { since, .. }) => {
            let hunted = world
                .players
                .iter()
                .any(|other| other.team != me.team && other.life == Life::Alive && other.pos.within(me.pos, 110));
            !forecast.threatens(tile, now) || hunted || now + Ticks(2) >= since + BUBBLE
        }
        (Item::Needle, _) => false,
    }
}
