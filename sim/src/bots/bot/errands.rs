//! What a bot does about its errand, besides walking there.

use super::{Aim, Bot, BotContext, MONSTER_MARGIN};
use crate::bots::escape::{REST_TIME, find_refuge};
use crate::bots::fight::Risk;
use crate::bots::goals::Task;
use crate::bots::quest::{Errand, is_clear_beyond};
use crate::bots::search::Node;
use crate::bots::{Scratch, party, sprint};
use crate::world::{FUSE, Fixture, Monster, Player, World};
use crate::{Direction, Input, Ticks};

/// How often a bot on a plate asks whether it can stay.
const HOLD_FOR: Ticks = Ticks(8);
/// A sprint begins only with no monster within this many tiles.
const CLEAR_OF_MONSTERS: i32 = 4;

impl Bot {
    /// Takes its next errand. Returns true if that is to stay on its plate, which it does until a monster or a fire is near.
    #[inline(never)]
    pub(super) fn take_errand(&mut self, ctx: &mut BotContext<'_>) -> bool {
        let BotContext { world, me, .. } = *ctx;
        let Scratch { quest, forecast, probe, monsters, looting, .. } = &mut *ctx.scratch;
        self.errand = quest.as_mut().filter(|_| !*looting).and_then(|quest| quest.errand_for(world, me));
        let late = ctx.walker.late_by(HOLD_FOR + HOLD_FOR);
        let holds = matches!(self.errand, Some(Errand::Hold(plate) | Errand::Dash(plate)) if plate == me.tile())
            && monsters.is_clear(me.tile(), world.now, world.now + MONSTER_MARGIN)
            && find_refuge(probe, world, forecast, &late, late.start(forecast, world.now)).is_some();
        if holds {
            self.rest(me.tile(), world.now + HOLD_FOR);
        }
        holds
    }

    /// Leaves a bomb on its plate, and thinks again at once so that it runs to the next and not to cover.
    pub(super) fn weigh_plate(&mut self, ctx: &mut BotContext<'_>) -> bool {
        let is_placed = self.errand == Some(Errand::Weigh(ctx.me.tile())) && self.place_bomb(ctx, Risk::Slight, true);
        if is_placed {
            self.aim = Aim::Task(Task::Stand);
            self.errand = Some(Errand::Dash(ctx.me.tile()));
        }
        is_placed
    }

    /// Begins a run over all the plates that are left, if it is on the first and the run is sure to win.
    pub(super) fn start_sprint(&mut self, ctx: &mut BotContext<'_>) -> Option<Input> {
        let BotContext { world, me, .. } = *ctx;
        let is_near = |monster: &Monster| monster.is_alive() && monster.tile().distance(me.tile()) <= CLEAR_OF_MONSTERS;
        if self.errand != Some(Errand::Weigh(me.tile())) || world.monsters.iter().any(is_near) {
            return None;
        }
        self.draft.branch_from(&self.route, me.tile());
        let is_drafted = ctx.scratch.quest.as_mut()?.draft_sprint(world, me, &mut self.draft);
        self.rehearsed.copy_from(&self.draft);
        if !(is_drafted && sprint::wins(&mut ctx.scratch.sandbox, world, me, &mut self.rehearsed)) {
            return None;
        }
        std::mem::swap(&mut self.route, &mut self.draft);
        self.aim = Aim::Sprint;
        sprint::input(world, me, &mut self.route)
    }

    /// Runs on, unless the run no longer wins.
    #[cold]
    pub(super) fn sprint(&mut self, world: &World, scratch: &mut Scratch, me: &Player) -> Option<Input> {
        self.rehearsed.copy_from(&self.route);
        if sprint::wins(&mut scratch.sandbox, world, me, &mut self.rehearsed) {
            return sprint::input(world, me, &mut self.route);
        }
        self.aim = Aim::Escape;
        self.rethink_now(world.now);
        None
    }

    /// Makes for a warp in the last search, unless `refuge` is out of the monsters' reach.
    pub(super) fn flees_by_warp(&mut self, ctx: &mut BotContext<'_>, refuge: usize) -> bool {
        let BotContext { world, me, ref walker, .. } = *ctx;
        let Scratch { forecast, search, monsters, .. } = &*ctx.scratch;
        let refuge = &search.nodes[refuge].stay;
        if !forecast.has_traps
            || (monsters.lets_stay(walker, refuge, REST_TIME) && !monsters.corners(world, refuge.tile))
        {
            return false;
        }
        let way_out = |(node, Node { stay, .. }): (usize, &Node)| {
            let is_way_out = |&way: &Direction| {
                world.grid[stay.tile.step(way)].fixture == Fixture::Warp
                    && party::may_walk_into(world, forecast, me, stay.tile, way)
                    && is_clear_beyond(world, monsters, stay, way)
            };
            Some((node, Direction::ALL.into_iter().find(is_way_out)?))
        };
        let Some((node, way)) = search.nodes.iter().enumerate().find_map(way_out) else { return false };
        self.draft.branch_from(&self.route, me.tile());
        search.trace(forecast, walker, node, &mut self.draft);
        self.commit(Aim::Task(Task::WalkInto(way)), world.now + FUSE);
        true
    }

    /// Whether the press in `what_if` would burn a crate that is needed.
    pub(super) fn burns_a_needed_crate(&self, ctx: &BotContext<'_>) -> bool {
        let Scratch { quest: Some(quest), forecast, what_if, .. } = &*ctx.scratch else { return false };
        let is_doomed = |tile| what_if.at(tile).block_until < forecast.at(tile).block_until;
        ctx.world.grid.iter().any(|(tile, _)| quest.spares(ctx.world, self.errand, tile) && is_doomed(tile))
    }
}
