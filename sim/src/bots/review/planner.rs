//! Asks the bots' search for ways to a refuge, in the world as one player sees it.

use super::escaper::Opening;
use super::past::Past;
use crate::bots::escape::{find_monster_refuge, find_refuge, is_refuge, longest_lasting};
use crate::bots::forecast::Forecast;
use crate::bots::monster_forecast::MonsterForecast;
use crate::bots::route::Route;
use crate::bots::search::{Node, NodeAction, Search};
use crate::bots::walker::Walker;
use crate::content::Item;
use crate::world::{Bomb, FUSE, Ground, Life, Monster, World};
use crate::{Direction, Seat, Ticks, Tile};

/// Monsters that are more steps away than this are left out of a forecast. The real step still moves them.
const MONSTERS_WITHIN: i32 = 8;
/// A plan ends at a fence this many tiles from the player, so that it is no slower on a large map.
const FENCE: i32 = 10;
/// A monster this near is a reason to plan again.
const NEAR: i32 = 3;
/// A refuge is looked for within so many steps.
const MOST_STEPS: u16 = 16;

#[derive(Debug)]
pub(super) struct Planner {
    seat: Seat,
    seen: World,
    sandbox: World,
    forecast: Forecast,
    /// A forecast takes over from an earlier one, and here there is none.
    blank: Forecast,
    monsters: MonsterForecast,
    search: Search,
    /// How many times it has looked ahead.
    pub plans: u32,
}

impl Planner {
    /// About how many ticks could be stepped in the time of one plan.
    pub const EFFORT: u32 = 50;

    pub fn new(world: &World, seat: Seat) -> Planner {
        Planner {
            seat,
            seen: world.sandbox(),
            sandbox: world.sandbox(),
            forecast: Forecast::new(world),
            blank: Forecast::new(world),
            monsters: MonsterForecast::new(world),
            search: Search::new(world),
            plans: 0,
        }
    }

    /// Forecasts from what the player sees of `real`, and what they had seen by a moment of the past.
    fn look(&mut self, real: &World, past: &Past, moment: usize) {
        let me = real.player(self.seat);
        self.plans += 1;
        self.seen.copy_visible_from(real);
        self.seen.hide_from(me.team, |bomb| past.had_seen(bomb, moment));
        leave_out_the_distance(&mut self.seen, me.tile());
        self.sandbox.copy_visible_from(&self.seen);
        self.forecast.update(&self.blank, &mut self.sandbox);
        self.monsters.update(&self.seen, &mut self.sandbox);
    }

    /// The ways in which an escape could begin at a moment, the plainest last, and whether the search sees a refuge.
    pub fn openings(&mut self, real: &World, past: &Past, moment: usize) -> (Vec<Opening>, bool) {
        self.look(real, past, moment);
        let me = real.player(self.seat);
        let careful = Walker::careful(real, me, Ticks(0));
        let start = careful.start(&self.forecast, real.now);
        let looks_open = find_refuge(&mut self.search, &self.seen, &self.forecast, &careful, start).is_some();
        let mut routes = self.routes_to_refuges(&careful, past);
        if !looks_open {
            // The careful walker rounds against the player, who may still just make it.
            routes = self.routes_to_refuges(&Walker::best_case(real, me), past);
        }
        if routes.is_empty() || self.monsters.any {
            routes.push(self.route_to_safety());
        }
        let mut openings: Vec<Opening> = routes.into_iter().map(Opening::Walk).collect();
        openings.extend(Direction::ALL.into_iter().filter(|&way| real.can_kick(me, way)).map(Opening::Kick));
        openings.extend(Direction::ALL.into_iter().filter(|&way| real.can_shove(me, way)).map(Opening::Push));
        openings.extend((me.item == Some(Item::Shield)).then_some(Opening::Shield));
        openings.reverse();
        (openings, looks_open)
    }

    /// For each first step, the way to the nearest refuge. One that the fatal fire was to burn is passed over.
    fn routes_to_refuges(&mut self, walker: &Walker, past: &Past) -> Vec<Route> {
        let Planner { seen, forecast, monsters, search, .. } = self;
        let end = past.end().world();
        let mut nearest = Vec::new();
        let mut is_found = [false; Direction::ALL.len() + 1];
        search.run(seen, forecast, walker, walker.start(forecast, seen.now), |node, index| {
            let Node { stay, steps, first_step, .. } = node;
            if *steps > MOST_STEPS || (index > 0 && !monsters.lets_pass(walker, stay)) {
                return NodeAction::Skip;
            }
            let is_safe = is_refuge(seen, forecast, stay) && !end.grid[stay.tile].is_burning(end.now);
            if is_safe && !std::mem::replace(&mut is_found[first_step.map_or(0, |way| 1 + way as usize)], true) {
                nearest.push(index);
            }
            NodeAction::Expand
        });
        nearest.into_iter().map(|node| self.route_to(walker, node)).collect()
    }

    /// Where a bot would flee to from a state that a trial has reached.
    pub fn flee(&mut self, real: &World, past: &Past, moment: usize) -> Route {
        let here = real.player(self.seat).tile();
        let is_near =
            |monster: &Monster| monster.is_alive() && monster.tile().distance(here) <= NEAR + i32::from(monster.size);
        let is_in_reach = |bomb: &Bomb| bomb.tile().x == here.x || bomb.tile().y == here.y || bomb.moving.is_some();
        let is_calm = real.closing.as_ref().is_none_or(|walls| walls.begins_at > real.now + FUSE)
            && real.flights.is_empty()
            && real.bosses().next().is_none()
            && real.grid[here].push_direction().is_none()
            && !real.bombs.iter().any(is_in_reach)
            && !real.monsters.iter().any(is_near);
        if is_calm {
            return staying_on(here);
        }
        self.look(real, past, moment);
        self.route_to_safety()
    }

    fn route_to_safety(&mut self) -> Route {
        let Planner { seat, seen, forecast, monsters, search, .. } = self;
        let walker = Walker::careful(seen, seen.player(*seat), Ticks(0));
        let node = match monsters.any {
            true => find_monster_refuge(search, seen, forecast, monsters, &walker),
            false => find_refuge(search, seen, forecast, &walker, walker.start(forecast, seen.now))
                .unwrap_or_else(|| longest_lasting(search, seen, |stay| stay.until)),
        };
        self.route_to(&walker, node)
    }

    fn route_to(&self, walker: &Walker, node: usize) -> Route {
        let mut route = staying_on(walker.pos.tile());
        self.search.trace(&self.forecast, walker, node, &mut route);
        route
    }
}

fn staying_on(tile: Tile) -> Route {
    let mut route = Route::default();
    route.stay(tile);
    route
}

fn leave_out_the_distance(world: &mut World, here: Tile) {
    world.monsters.retain(|monster| monster.tile().distance(here) <= MONSTERS_WITHIN);
    let is_outside = |tile: Tile| (tile.x - here.x).abs().max((tile.y - here.y).abs()) >= FENCE;
    // Chasers search outward from every player who is in.
    for player in world.players.iter_mut().filter(|player| is_outside(player.tile())) {
        player.life = Life::Dead { since: Ticks(0) };
    }
    for (side, along) in Direction::ALL.into_iter().flat_map(|side| (-FENCE..FENCE).map(move |along| (side, along))) {
        let tile = here.steps(side, FENCE).steps(side.clockwise(), along);
        if world.grid.contains(tile) {
            world.grid[tile].ground = Ground::Wall;
        }
    }
}
