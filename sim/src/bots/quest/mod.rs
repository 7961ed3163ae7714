//! What a campaign's stage asks of a squad. Each objective is turned into one errand for each bot.

mod atlas;
mod belts;
mod crates;
mod errand;
mod guard;
mod plates;
mod stalls;
mod steps;

pub(super) use belts::carried_to;
pub(super) use errand::{Errand, is_clear_beyond};

use super::forecast::in_line;
use super::route::{Leg, Route};
use crate::content::Objective;
use crate::world::{Fixture, Ground, Life, Player, World};
use crate::{Direction, MAX_SEATS, Seat, Ticks, Tile};
use atlas::{Atlas, DIG, STEP};
use plates::PlatePlan;
use steps::Steps;

/// A monster that costs no more than this to get to is fought in the usual way.
const WITHIN_REACH: u32 = 12 * STEP;
/// A bot that is this many steps from a block is taken to be at work on it.
const AT_WORK: i32 = 6;
// These scores are on the scale of `goals.rs`.
const BY_A_NEST: i32 = 30;
const BY_A_STIRRING_NEST: i32 = 150;
const BY_A_DIGGER: i32 = 250;
const IN_A_CRATES_WAY: i32 = 200;

#[derive(Clone, Debug)]
pub(super) struct Quest {
    /// Which seats no bot plays.
    pub is_person: [bool; MAX_SEATS],
    atlas: Atlas,
    /// The steps to the errand that was last given out.
    steps: Steps,
    plates: Option<PlatePlan>,
    /// An exit under a block is marked only while no monster lives, so the squad remembers it.
    marked_exit: Option<Tile>,
    /// The block that each seat is on its way to, and the steps that are left.
    digs: [Option<(Tile, i32)>; MAX_SEATS],
    /// The teammate who is at work on the block that the last errand wanted.
    digger: Option<Seat>,
}

impl Quest {
    pub fn new(world: &World, is_person: [bool; MAX_SEATS]) -> Quest {
        let plates = (world.objective() == Objective::Plates).then(|| PlatePlan::new(world));
        Quest {
            is_person,
            atlas: Atlas::new(world),
            steps: Steps::new(world),
            plates,
            marked_exit: None,
            digs: [None; MAX_SEATS],
            digger: None,
        }
    }

    /// How many steps a tile is from the errand that was last given out.
    pub fn steps_left(&self, world: &World, tile: Tile) -> i32 {
        self.steps.beside(world, tile).unwrap_or(0)
    }

    /// Whether bots must keep off the exit, so as not to end the stage for a person.
    pub fn leaves_the_exit(&self, world: &World) -> bool {
        world.objective() == Objective::Exit
            && world.players.iter().any(|player| player.is_in() && self.is_person[player.seat.index()])
    }

    /// A bot's next errand. With none, it digs, collects and fights as it does in any other mode.
    pub fn errand_for(&mut self, world: &World, me: &Player) -> Option<Errand> {
        self.digs[me.seat.index()] = None;
        self.digger = None;
        if world.players.iter().any(|other| matches!(other.life, Life::Trapped { .. })) {
            return None;
        }
        if let Some(plan) = &mut self.plates {
            plan.update(world, &self.is_person, &mut self.atlas, &mut self.steps);
        }
        self.atlas.survey(world, me, me.tile(), DIG);
        let errand = self.fetch_the_dead(world, me).or_else(|| match world.objective() {
            Objective::Slay => self.hunt(world),
            Objective::Survive => None,
            Objective::Exit => self.find_the_exit(world),
            Objective::Guard => self.guard(world, me),
            Objective::Plates => self.plates.as_ref().map(|plan| plan.errand_for(world, me, &self.atlas)),
        });
        let errand = errand?;
        self.steps.count_to(world, errand.tile());
        let steps = self.steps.beside(world, me.tile()).unwrap_or(0);
        let errand = self.take_turns(world, me, errand, steps);
        self.atlas.stalls.note(me.seat, (steps <= AT_WORK).then_some(errand), world.now);
        Some(errand)
    }

    /// Of the bots who want one block gone, the nearest digs. The others give it room, or it could place no bomb.
    fn take_turns(&mut self, world: &World, me: &Player, errand: Errand, steps: i32) -> Errand {
        let Errand::Dig(block) = errand else { return errand };
        let is_ahead = |other: &&Player| {
            let dig = self.digs[other.seat.index()];
            dig.is_some_and(|(tile, left)| tile == block && (left, other.seat) < (steps, me.seat))
        };
        self.digger = self.living_bots(world).find(is_ahead).map(|other| other.seat);
        if self.digger.is_some() {
            return Errand::Watch(block);
        }
        // The digger keeps its turn while it steps back from its bomb.
        self.digs[me.seat.index()] = Some((block, if me.live_bombs > 0 { 0 } else { steps }));
        errand
    }

    /// Drafts a run from the plate that a bot is on over the others. False unless the stage hangs on that run alone.
    pub fn draft_sprint(&mut self, world: &World, me: &Player, route: &mut Route) -> bool {
        let Some(plates) = self.plates.as_ref().and_then(|plan| plan.only_run(world)) else { return false };
        let mut tile = me.tile();
        for &plate in &plates[1..] {
            self.steps.count_to(world, plate);
            while tile != plate {
                let Some(next) = self.steps.next(world, tile) else { return false };
                route.push(Leg { tile: next, not_before: Ticks(0) });
                tile = next;
            }
        }
        me.tile() == plates[0]
    }

    fn living_bots<'a>(&self, world: &'a World) -> impl Iterator<Item = &'a Player> + Clone + use<'a> {
        let is_person = self.is_person;
        world.players.iter().filter(move |player| player.life == Life::Alive && !is_person[player.seat.index()])
    }

    /// The nearest bot goes to each grave.
    fn fetch_the_dead(&self, world: &World, me: &Player) -> Option<Errand> {
        let graves = world.players.iter().filter(|other| world.has_graves() && other.cart.is_some()).map(Player::tile);
        let is_mine = |grave: &Tile| {
            self.living_bots(world).min_by_key(|bot| bot.tile().distance(*grave)).is_some_and(|bot| bot.seat == me.seat)
        };
        self.atlas.toward(world, Errand::Reach(self.atlas.nearest(world, graves.filter(is_mine))?))
    }

    /// Heads for the nearest monster, until it is within reach.
    fn hunt(&self, world: &World) -> Option<Errand> {
        let monsters = world.monsters.iter().filter(|monster| monster.is_alive()).map(|monster| monster.tile());
        let prey = self.atlas.nearest(world, monsters)?;
        let errand = self.atlas.toward(world, Errand::Watch(prey))?;
        let is_cut_off = matches!(errand, Errand::Reach(_) | Errand::WalkInto(..));
        (is_cut_off || self.atlas.cost(world, prey)? > WITHIN_REACH).then_some(errand)
    }

    fn find_the_exit(&mut self, world: &World) -> Option<Errand> {
        let tiles = || world.grid.iter().map(|(tile, _)| tile);
        let exits = tiles().filter(|&tile| world.grid[tile].fixture == Fixture::Exit && world.shows_exit(tile));
        self.marked_exit = self.atlas.nearest(world, exits).or(self.marked_exit);
        match self.marked_exit {
            Some(exit) if self.leaves_the_exit(world) => self.atlas.toward(world, Errand::Watch(exit)),
            Some(exit) => self.atlas.toward(world, Errand::Reach(exit)),
            // The usual digging finds it, once a block is in reach.
            None => dig_anywhere(world, &self.atlas).filter(|errand| !matches!(errand, Errand::Dig(_))),
        }
    }

    /// Whether a tile has a crate that holds a plate down, or is going to.
    pub fn needs_crate(&self, world: &World, tile: Tile) -> bool {
        world.grid[tile].ground == Ground::Crate && self.plates.as_ref().is_some_and(|plan| plan.needs(world, tile))
    }

    /// Whether a bot on an errand must not burn what is on a tile. A run may, since it ends the stage first.
    pub fn spares(&self, world: &World, errand: Option<Errand>, tile: Tile) -> bool {
        self.needs_crate(world, tile)
            && !errand.is_some_and(|errand| match errand {
                Errand::Dig(block) => block == tile || self.atlas.stalls.is_last_resort(block, world.now),
                _ => errand.is_urgent(),
            })
    }

    /// How much a bot would rather not stop on a tile.
    pub fn stopping_penalty(&self, world: &World, tile: Tile) -> i32 {
        let is_by = |seat: Seat| {
            let (digger, dig) = (world.player(seat), self.digs[seat.index()]);
            let is_in_reach = |way| dig.is_some_and(|(block, _)| in_line(block.step(way), tile, digger.stats.range));
            Direction::ALL.into_iter().any(is_in_reach) || digger.tile() == tile
        };
        let by_a_digger = BY_A_DIGGER * i32::from(self.digger.is_some_and(is_by));
        let Some(nests) = world.mission.as_ref().map(|mission| &mission.nests) else { return by_a_digger };
        let is_by_a_nest = !nests.is_spent() && nests.tiles.iter().any(|nest| nest.distance(tile) <= 1);
        let is_by_a_stirring_nest = nests.stirring.is_some_and(|(nest, _)| nest.distance(tile) <= 2);
        by_a_digger
            + BY_A_NEST * i32::from(is_by_a_nest)
            + BY_A_STIRRING_NEST * i32::from(is_by_a_stirring_nest)
            + IN_A_CRATES_WAY * i32::from(self.plates.as_ref().is_some_and(|plan| plan.pushes_onto(tile)))
    }
}

/// Heads for the nearest block.
fn dig_anywhere(world: &World, atlas: &Atlas) -> Option<Errand> {
    let blocks = world.grid.iter().filter(|(_, cell)| cell.ground == Ground::Block).map(|(tile, _)| tile);
    atlas.first_obstacle(world, atlas.nearest(world, blocks)?)
}
