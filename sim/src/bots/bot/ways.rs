//! Where a bot goes next.

use super::{Aim, Bot, BotContext, MONSTER_MARGIN};
use crate::bots::escape::{self, find_refuge, is_refuge};
use crate::bots::fight::{self, Risk};
use crate::bots::goals::{Candidate, GoalScorer, Task};
use crate::bots::monster_forecast::TASK_TIME;
use crate::bots::quest::Errand;
use crate::bots::route::{Route, Step};
use crate::bots::{Scratch, endgame, rehearsal};
use crate::{Direction, Ticks, Tile};

/// How long a bot rests among monsters before it looks again.
const REST_AMONG_MONSTERS: Ticks = Ticks(12);
/// After this long on one tile, a bot is willing to walk through a curse.
const STUCK: Ticks = Ticks(300);

impl Bot {
    /// Picks a new route. Returns a direction if kicking a bomb or pushing a crate is the only way out.
    pub(super) fn think(&mut self, ctx: &mut BotContext<'_>, step: Step, is_alarmed: bool) -> Option<Direction> {
        let world = ctx.world;
        let now = world.now;
        let tile = ctx.me.tile();
        if ctx.scratch.quest.is_some() && self.take_errand(ctx) {
            return None;
        }
        let monsters = &ctx.scratch.monsters;
        let is_safe = is_refuge(world, &ctx.scratch.forecast, &ctx.walker.start(&ctx.scratch.forecast, now));
        let is_racing = self.errand.is_some_and(Errand::is_urgent);
        let is_chased = !monsters.is_clear(tile, now, now + TASK_TIME)
            || (monsters.any && !is_safe && !is_racing && !world.bombs.is_empty());
        let is_calm = is_safe && monsters.is_clear(tile, now, now + MONSTER_MARGIN);
        if step == Step::Arrived && self.aim != Aim::Rest && self.params.pause > Ticks(0) && is_calm && !is_racing {
            self.rest(tile, now + self.params.pause);
        } else if is_chased || !self.choose_goal(ctx, is_calm) {
            // A way to safety that nothing has cut is still good, though a new one would not have its slack.
            let still_holds = !is_alarmed && !is_chased && step != Step::Lost && !self.route.ahead().is_empty();
            if still_holds {
                self.aim = Aim::Escape;
            } else {
                return self.flee(ctx);
            }
        }
        None
    }

    fn flee(&mut self, ctx: &mut BotContext<'_>) -> Option<Direction> {
        let BotContext { world, me, .. } = *ctx;
        let Scratch { forecast, search, monsters, .. } = &mut *ctx.scratch;
        let monster_refuge =
            monsters.any.then(|| escape::find_monster_refuge(search, world, forecast, monsters, &ctx.walker));
        if let Some(node) = monster_refuge.filter(|_| ctx.scratch.quest.is_some())
            && self.flees_by_warp(ctx, node)
        {
            return None;
        }
        let Scratch { forecast, search, .. } = &mut *ctx.scratch;
        let mut walker = ctx.walker;
        let refuge = monster_refuge.or_else(|| {
            [walker, walker.hurried()].into_iter().find_map(|tried| {
                walker = tried;
                find_refuge(search, world, forecast, &walker, walker.start(forecast, world.now))
            })
        });
        self.draft.branch_from(&self.route, me.tile());
        let last_stand = endgame::last_stand(world).filter(|_| self.params.knows_shields);
        let node = refuge.unwrap_or_else(|| {
            escape::longest_lasting(search, world, |stay| {
                if Some(stay.tile) == last_stand { forecast.end } else { stay.until }
            })
        });
        search.trace(forecast, &walker, node, &mut self.draft);
        self.commit(if refuge.is_some_and(|node| node > 0) { Aim::Escape } else { Aim::Rest }, world.now + Ticks(3));
        let kick = if refuge.is_none() { rehearsal::break_free(ctx.scratch, world, me) } else { None };
        if kick.is_some() {
            self.rest(me.tile(), world.now);
        }
        kick
    }

    /// Takes the best goal whose first step an opponent cannot punish, or else the least risky. False if there is none.
    fn choose_goal(&mut self, ctx: &mut BotContext<'_>, may_stay: bool) -> bool {
        let BotContext { world, me, .. } = *ctx;
        let now = world.now;
        let can_bomb = ctx.spare_bombs() > 0;
        let Scratch { forecast, search, monsters, middle, looting, quest, role_steps, is_bot, .. } = &mut *ctx.scratch;
        let present_goal = self.route.goal().filter(|_| matches!(self.aim, Aim::Task(_))).unwrap_or(me.tile());
        let params = &self.params;
        let is_curious = world.has_party_rules() && may_stay && self.stream.percent(params.curiosity_percent);
        let minds_curses = world.has_party_rules() && !is_curious && !(may_stay && now >= self.trail[0].1 + STUCK);
        let walker = ctx.walker.risking_curses(!minds_curses);
        let scorer = GoalScorer {
            world,
            forecast,
            monsters,
            middle,
            me,
            walker,
            params,
            avoided: &self.avoided,
            present_goal,
            can_bomb,
            is_looting: *looting,
            minds_curses,
            is_curious,
            quest: quest.as_deref(),
            errand: self.errand,
        };
        let for_role = scorer.role_goals(search, role_steps, is_bot);
        self.role = for_role.map(|(role, _)| role);
        let goals = match (for_role, scorer.quest, self.errand) {
            (Some((_, goals)), ..) => goals,
            (_, Some(quest), Some(errand)) => scorer.errand_goals(quest, errand, search),
            _ => scorer.goals(search),
        };
        // A long search is paid for with a longer time before the next.
        let effort = Ticks(search.nodes.len() as u32 / params.steps_a_tick);
        match self.least_risky(ctx, goals.into_iter().flatten()) {
            // The new goal is no safer than its present route, and changing its mind would cost time.
            Some((risk, _)) if ctx.risk_of_route.is_some_and(|present| present <= risk) => self.aim = Aim::Escape,
            Some((_, Candidate { node: 0, task: Task::Stand, .. })) | None if may_stay => {
                // Monsters and errands soon change what is worth doing.
                let patience = if ctx.scratch.monsters.any || ctx.scratch.quest.is_some() {
                    REST_AMONG_MONSTERS
                } else {
                    Ticks(self.params.replan_after.0 / 3).max(effort)
                };
                let until = now + patience + Ticks(self.stream.below(8));
                self.rest(me.tile(), until);
            }
            Some((_, Candidate { node: 0, task: Task::Stand, .. })) | None => return false,
            Some((risk, goal)) => {
                if risk > Risk::None {
                    self.draft_way_to(ctx, goal);
                }
                let think_at = now + self.params.replan_after.max(effort) + Ticks(self.stream.below(16));
                self.commit(Aim::Task(goal.task), think_at);
            }
        }
        true
    }

    /// The first goal that is safe to set out for, with its way left in the draft. Failing that, the least risky goal.
    fn least_risky(
        &mut self,
        ctx: &mut BotContext<'_>,
        goals: impl Iterator<Item = Candidate>,
    ) -> Option<(Risk, Candidate)> {
        let BotContext { world, me, .. } = *ctx;
        let first_leg = |route: &Route| route.ahead().first().map(|leg| (leg.tile, leg.not_before > world.now));
        let mut chosen: Option<((Risk, i32), Candidate)> = None;
        let mut tried = [false; 5];
        for goal in goals {
            let way = ctx.scratch.search.nodes[goal.node].first_step;
            let is_tried = &mut tried[way.map_or(4, |way| way as usize)];
            if *is_tried || !self.draft_way_to(ctx, goal) {
                continue;
            }
            *is_tried = true;
            let known = ctx.risk_of_route.filter(|_| first_leg(&self.draft) == first_leg(&self.route));
            let risk = known.unwrap_or_else(|| self.risk_of(ctx, &self.draft, Risk::Trapped));
            if risk == Risk::None {
                return Some((risk, goal));
            }
            // Of two steps that are as risky, the one with more room is the likelier to go unpunished.
            let step = way.map_or(me.pos, |way| me.tile().step(way).centre());
            let exits = Direction::ALL.into_iter().filter(|&way| world.grid[step.tile().step(way)].is_open()).count();
            let apart = fight::rivals(world, me).map(|rival| rival.pos.distance(step)).min().unwrap_or(0);
            let rank = (risk, -(exits as i32 * Tile::UNITS + apart));
            if chosen.is_none_or(|(least, _)| rank < least) {
                chosen = Some((rank, goal));
            }
        }
        chosen.map(|((risk, _), goal)| (risk, goal))
    }

    /// Drafts the way to a goal, and on to a refuge if the goal is not one. Returns false if there is no such way.
    fn draft_way_to(&mut self, ctx: &mut BotContext<'_>, goal: Candidate) -> bool {
        let world = ctx.world;
        let Scratch { forecast, search, probe, .. } = &mut *ctx.scratch;
        let stay = search.nodes[goal.node].stay;
        self.draft.branch_from(&self.route, ctx.me.tile());
        search.trace(forecast, &ctx.walker, goal.node, &mut self.draft);
        self.draft.mark_goal();
        let Some(refuge) = find_refuge(probe, world, forecast, &ctx.walker, stay) else { return false };
        probe.trace(forecast, &ctx.walker, refuge, &mut self.draft);
        self.rehearse_draft(ctx, false).is_some()
    }
}
