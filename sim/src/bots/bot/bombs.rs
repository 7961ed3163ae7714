//! When a bot places a bomb.

use super::{Aim, Bot, BotContext};
use crate::bots::bombing::{self, BombEffect, may_bomb_on};
use crate::bots::escape::find_refuge;
use crate::bots::fight::{self, Risk};
use crate::bots::goals::Task;
use crate::bots::quest::{Errand, carried_to};
use crate::bots::roles::Role;
use crate::bots::route::Leg;
use crate::bots::trap_search::Approach;
use crate::bots::{Scratch, endgame, party};
use crate::content::Item;
use crate::world::Monster;
use crate::{Input, Ticks, Tile};

/// How long a bot avoids a tile on which it could not place a bomb, the first time and after that.
const AVOID_FOR: Ticks = Ticks(200);
const AVOID_AGAIN_FOR: Ticks = Ticks(900);
/// In a chase, a bad place for a bomb soon turns into a good one.
const AVOID_IN_A_CHASE: Ticks = Ticks(50);
/// How far from a bomb's blast a monster may be, and still walk into it.
const MONSTER_IN_REACH: i32 = 5;

impl Bot {
    /// What to press, if it has a trap for an opponent.
    pub(super) fn attack(&mut self, ctx: &mut BotContext<'_>) -> Option<Input> {
        let BotContext { world, me, walker, .. } = *ctx;
        if ctx.spare_bombs() == 0 {
            return None;
        }
        if let Some(input) = endgame::is_time_to_evict(world, me).then(|| self.evict(ctx)).flatten() {
            return Some(input);
        }
        let plain = ctx
            .trap_search()
            .attack(me, walker, &self.params)
            .and_then(|walk| self.start_trap(ctx, &walk, Risk::Close));
        if plain.is_some() || !self.params.knows_shields || me.item != Some(Item::Shield) {
            return plain;
        }
        ctx.walker = walker.shielded(world);
        let shielded = ctx.trap_search().attack_under_shield(me, walker.shielded(world), &self.params);
        let input = shielded.and_then(|walk| self.start_trap(ctx, &walk, Risk::Trapped));
        ctx.walker = walker;
        input.map(|input| Input { item: true, ..input })
    }

    /// Bombs the last tile, to stay on it under a shield or to be the only one back in time.
    fn evict(&mut self, ctx: &mut BotContext<'_>) -> Option<Input> {
        let BotContext { world, me, walker, .. } = *ctx;
        self.trap_check_at = world.now + endgame::EVICTION_CHECK_EVERY;
        let item = me.item == Some(Item::Shield);
        ctx.walker = if item { walker.shielded(world) } else { walker.hesitating(Ticks(0)) };
        // Bots of equal skill get different margins, or the first seat would always get its bomb down first.
        let prompt = ctx.walker;
        let margin = self.params.eviction_lead + self.hesitation - Ticks(self.params.hesitation.0);
        let is_time =
            if item { endgame::shield_outlasts(world) } else { ctx.trap_search().is_last_chance(me, prompt, margin) };
        let evicts = is_time && fight::rivals(world, me).next().is_some() && self.place_bomb(ctx, Risk::Trapped, true);
        ctx.walker = walker;
        evicts.then(|| Input { bomb: true, item, ..self.walk(ctx) })
    }

    /// Places a trap's first bomb, or sets out for its place.
    fn start_trap(&mut self, ctx: &mut BotContext<'_>, approach: &Approach, too_risky: Risk) -> Option<Input> {
        let bomb = approach.is_empty();
        let has_begun = if bomb { self.place_bomb(ctx, too_risky, true) } else { self.walk_to_trap(ctx, approach) };
        if has_begun && bomb {
            // The trap may have a second bomb.
            self.trap_check_at = ctx.world.now;
        }
        has_begun.then(|| Input { bomb, ..self.walk(ctx) })
    }

    fn walk_to_trap(&mut self, ctx: &mut BotContext<'_>, approach: &Approach) -> bool {
        let Scratch { forecast, probe, monsters, .. } = &mut *ctx.scratch;
        let Some(last) = approach.last().filter(|_| approach.iter().all(|stay| monsters.lets_pass(&ctx.walker, stay)))
        else {
            return false;
        };
        self.draft.branch_from(&self.route, ctx.me.tile());
        approach.iter().for_each(|stay| self.draft.push(Leg::of(forecast, &ctx.walker, stay)));
        self.draft.mark_goal();
        let Some(refuge) = find_refuge(probe, ctx.world, forecast, &ctx.walker, *last) else { return false };
        probe.trace(forecast, &ctx.walker, refuge, &mut self.draft);
        let is_sound =
            self.rehearse_draft(ctx, false).is_some() && self.risk_of(ctx, &self.draft, Risk::Slight) == Risk::None;
        if is_sound {
            self.commit(Aim::Trap, ctx.world.now + self.params.replan_after);
        }
        is_sound
    }

    /// Places a bomb if that would break blocks, hit a monster, keep an opponent on the run, or win the last tile.
    /// `came_to` says that the bot walked here in order to bomb.
    pub(super) fn try_bomb(&mut self, ctx: &mut BotContext<'_>, came_to: bool) -> bool {
        let BotContext { world, me, .. } = *ctx;
        let tile = me.tile();
        self.looked_from = tile;
        if ctx.spare_bombs() == 0 || self.role.is_some_and(Role::holds_fire) {
            return false;
        }
        if self.errand.is_some_and(Errand::is_urgent) {
            return self.weigh_plate(ctx);
        }
        if endgame::can_shut_out(world, me) {
            return self.place_bomb(ctx, Risk::Trapped, true);
        }
        let is_prey = |monster: &Monster| {
            monster.is_alive() && monster.tile().distance(tile) <= i32::from(me.stats.range) + MONSTER_IN_REACH
        };
        let hunting = world.monsters.iter().any(is_prey);
        let is_alert = self.params.attack.is_some() && (self.aim != Aim::Escape || hunting);
        let is_carried = world.grid[tile].push_direction().is_some();
        let digs = came_to
            || (self.params.wastes_no_time
                && ctx.spare_bombs() > 1
                && self.errand.is_none()
                && !ctx.scratch.monsters.any
                && !is_carried);
        let party_worth =
            if world.has_party_rules() { party::bomb_worth(world, &ctx.scratch.forecast, me, tile) } else { 0 };
        let pays = party_worth > 0 && (came_to || (is_alert && party_worth >= party::WORTH_IN_PASSING));
        if !(digs || pays || (is_alert && (hunting || fight::rivals(world, me).next().is_some()))) {
            return false;
        }
        let goes_off_on = if ctx.scratch.quest.is_some() { carried_to(world, tile) } else { tile };
        let BombEffect { breaks_blocks, threatens } = bombing::guess(&mut ctx.scratch.forecast, world, me, goes_off_on);
        let is_wasteful = self.params.spares_pickups
            && !came_to
            && bombing::burns_pickup(&ctx.scratch.forecast, world, me, world.blast(tile, me.stats.firepower()));
        let presses = threatens
            && (came_to || is_alert)
            && !endgame::is_near(world)
            && self.stream.percent(self.params.pressure_percent);
        let is_worthwhile = (((digs && breaks_blocks) || pays) && !is_wasteful) || presses;
        if (is_worthwhile || (hunting && (came_to || is_alert))) && self.place_bomb(ctx, Risk::Slight, is_worthwhile) {
            return true;
        }
        if came_to {
            self.avoid(tile, world.now, hunting || threatens);
        }
        false
    }

    fn avoid(&mut self, tile: Tile, now: Ticks, is_in_a_chase: bool) {
        let avoided_for =
            match (is_in_a_chase, self.avoided.iter().any(|&(avoided, until)| avoided == tile && until > Ticks(0))) {
                (true, _) => AVOID_IN_A_CHASE,
                (false, false) => AVOID_FOR,
                (false, true) => AVOID_AGAIN_FOR,
            };
        self.avoided.rotate_right(1);
        self.avoided[0] = (tile, now + avoided_for);
    }

    pub(super) fn place_bomb(&mut self, ctx: &mut BotContext<'_>, too_risky: Risk, is_worthwhile: bool) -> bool {
        may_bomb_on(ctx.world, ctx.me.tile()) && self.press_bomb(ctx, too_risky, is_worthwhile)
    }

    /// Plans a press of the bomb button, and returns true only if there is a whole way to a refuge. A press that is not
    /// worthwhile by itself must hit a monster.
    pub(super) fn press_bomb(&mut self, ctx: &mut BotContext<'_>, too_risky: Risk, is_worthwhile: bool) -> bool {
        let BotContext { world, me, .. } = *ctx;
        let Some(refuge) = bombing::refuge_after(ctx.scratch, world, me, &ctx.walker, Input::bombing()) else {
            return false;
        };
        if ctx.scratch.quest.is_some() && self.burns_a_needed_crate(ctx) {
            return false;
        }
        let Scratch { forecast, what_if, search, .. } = &mut *ctx.scratch;
        self.draft.branch_from(&self.route, me.tile());
        search.trace(what_if, &ctx.walker, refuge, &mut self.draft);
        let waits = self.draft.ahead().first().is_none_or(|leg| ctx.walker.waits_for(leg.tile, leg.not_before));
        if waits && party::is_near_a_remote_bomb(world, me) {
            return false;
        }
        // The forecasts are swapped so that the risk is judged with the new bomb in the world.
        std::mem::swap(forecast, what_if);
        let is_safe = self.risk_of(ctx, &self.draft, too_risky) < too_risky;
        std::mem::swap(&mut ctx.scratch.forecast, &mut ctx.scratch.what_if);
        let is_sound = is_safe && self.rehearse_draft(ctx, true).is_some_and(|hits| hits > 0 || is_worthwhile);
        if is_sound {
            // A bot that is on a task thinks again when it sees its bomb, and so may leave toward its next task.
            let is_free = self.params.plans_ahead && !ctx.scratch.monsters.any;
            self.commit(if is_free { Aim::Task(Task::Stand) } else { Aim::Escape }, world.now);
        }
        is_sound
    }
}
