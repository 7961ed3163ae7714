//! Where a bot goes next.

use super::{Aim, Bot, Turn, WARINESS};
use crate::bots::escape::{self, find_refuge, is_refuge};
use crate::bots::fight::{self, Risk};
use crate::bots::goals::{Goal, Outlook, Task};
use crate::bots::menace::IN_AND_OUT;
use crate::bots::route::{Route, Step};
use crate::bots::{Workshop, endgame, rehearsal};
use crate::{Direction, Ticks, Tile};

/// How long a bot rests among monsters before it looks again.
const WATCHFUL: Ticks = Ticks(12);
/// After this long on one tile, a bot would sooner walk through a curse.
const STUCK: Ticks = Ticks(300);

impl Bot {
    /// Picks a new route. Returns a direction if kicking a bomb or pushing a crate is the only way out.
    pub(super) fn think(&mut self, turn: &mut Turn<'_>, step: Step, startled: bool) -> Option<Direction> {
        let (world, now, tile, menace) = (turn.world, turn.world.now, turn.me.tile(), &turn.shop.menace);
        let is_safe = is_refuge(world, &turn.shop.forecast, &turn.walker.start(&turn.shop.forecast, now));
        let is_hounded =
            !menace.is_clear(tile, now, now + IN_AND_OUT) || (menace.any && !is_safe && !world.bombs.is_empty());
        let is_calm = is_safe && menace.is_clear(tile, now, now + WARINESS);
        if step == Step::Arrived && self.aim != Aim::Rest && self.params.pause > Ticks(0) && is_calm {
            self.rest(tile, now + self.params.pause);
        } else if is_hounded || !self.set_out(turn, is_calm) {
            // A way to safety that nothing has cut is still good, though a new one would not have its slack.
            let still_holds = !startled && !is_hounded && step != Step::Lost && !self.route.ahead().is_empty();
            if still_holds {
                self.aim = Aim::Escape;
            } else {
                return self.flee(turn);
            }
        }
        None
    }

    fn flee(&mut self, turn: &mut Turn<'_>) -> Option<Direction> {
        let (world, me) = (turn.world, turn.me);
        let Workshop { forecast, search, menace, .. } = &mut *turn.shop;
        let haven = menace.any.then(|| escape::find_haven(search, world, forecast, menace, &turn.walker));
        let mut walker = turn.walker;
        let refuge = haven.or_else(|| {
            [walker, walker.hurried()].into_iter().find_map(|tried| {
                walker = tried;
                find_refuge(search, world, forecast, &walker, walker.start(forecast, world.now))
            })
        });
        self.draft.branch_from(&self.route, me.tile());
        let last_stand = endgame::last_stand(world).filter(|_| self.params.is_cunning);
        let visit = refuge.unwrap_or_else(|| {
            escape::longest_lasting(search, world, |stay| {
                if Some(stay.tile) == last_stand { forecast.end } else { stay.until }
            })
        });
        search.trace(forecast, &walker, visit, &mut self.draft);
        self.commit(if refuge.is_some_and(|visit| visit > 0) { Aim::Escape } else { Aim::Rest }, world.now + Ticks(3));
        let kick = if refuge.is_none() { rehearsal::break_free(turn.shop, world, me) } else { None };
        if kick.is_some() {
            self.rest(me.tile(), world.now);
        }
        kick
    }

    /// Takes the best goal whose first step an opponent cannot punish, or else the least risky. False if there is none.
    fn set_out(&mut self, turn: &mut Turn<'_>, may_stay: bool) -> bool {
        let (world, me, now, can_bomb) = (turn.world, turn.me, turn.world.now, turn.spare_bombs() > 0);
        let Workshop { forecast, search, menace, middle, looting, .. } = &mut *turn.shop;
        let present_goal = self.route.goal().filter(|_| matches!(self.aim, Aim::Task(_))).unwrap_or(me.tile());
        let (params, shunned, is_looting) = (&self.params, &self.shunned[..], *looting);
        let is_curious = world.has_party_rules() && may_stay && self.stream.percent(params.curiosity);
        let minds_curses = world.has_party_rules() && !is_curious && !(may_stay && now >= self.trail[0].1 + STUCK);
        let walker = turn.walker.risking_curses(!minds_curses);
        let outlook = Outlook {
            world,
            forecast,
            menace,
            middle,
            me,
            walker,
            params,
            shunned,
            present_goal,
            can_bomb,
            is_looting,
            minds_curses,
            is_curious,
        };
        let goals = outlook.goals(search);
        // A long search is paid for with a longer time before the next.
        let effort = Ticks(search.visits.len() as u32 / params.steps_a_tick);
        match self.least_risky(turn, goals.into_iter().flatten()) {
            // Changing its mind would waste what time it has.
            Some((risk, _)) if turn.risk_of_route.is_some_and(|present| present <= risk) => self.aim = Aim::Escape,
            Some((_, Goal { visit: 0, task: Task::Visit, .. })) | None if may_stay => {
                // Monsters soon change what is worth doing.
                let patience =
                    if turn.shop.menace.any { WATCHFUL } else { Ticks(self.params.second_thoughts.0 / 3).max(effort) };
                let until = now + patience + Ticks(self.stream.below(8));
                self.rest(me.tile(), until);
            }
            Some((_, Goal { visit: 0, task: Task::Visit, .. })) | None => return false,
            Some((risk, goal)) => {
                if risk > Risk::None {
                    self.draft_way_to(turn, goal);
                }
                let think_at = now + self.params.second_thoughts.max(effort) + Ticks(self.stream.below(16));
                self.commit(Aim::Task(goal.task), think_at);
            }
        }
        true
    }

    /// The first goal that is safe to set out for, with its way in the draft. Failing that, the one that is least unsafe.
    fn least_risky(&mut self, turn: &mut Turn<'_>, goals: impl Iterator<Item = Goal>) -> Option<(Risk, Goal)> {
        let (world, me) = (turn.world, turn.me);
        let first_leg = |route: &Route| route.ahead().first().map(|leg| (leg.tile, leg.not_before > world.now));
        let mut chosen: Option<((Risk, i32), Goal)> = None;
        let mut tried = [false; 5];
        for goal in goals {
            let way = turn.shop.search.visits[goal.visit].sets_out;
            let is_tried = &mut tried[way.map_or(4, |way| way as usize)];
            if *is_tried || !self.draft_way_to(turn, goal) {
                continue;
            }
            *is_tried = true;
            let known = turn.risk_of_route.filter(|_| first_leg(&self.draft) == first_leg(&self.route));
            let risk = known.unwrap_or_else(|| self.risk_of(turn, &self.draft, Risk::Trapped));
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

    /// With a way on to a refuge if the goal is none. False if there is no such way.
    fn draft_way_to(&mut self, turn: &mut Turn<'_>, goal: Goal) -> bool {
        let (world, Workshop { forecast, search, probe, .. }) = (turn.world, &mut *turn.shop);
        let stay = search.visits[goal.visit].stay;
        self.draft.branch_from(&self.route, turn.me.tile());
        search.trace(forecast, &turn.walker, goal.visit, &mut self.draft);
        self.draft.mark_goal();
        let Some(refuge) = find_refuge(probe, world, forecast, &turn.walker, stay) else { return false };
        probe.trace(forecast, &turn.walker, refuge, &mut self.draft);
        self.try_out(turn, false).is_some()
    }
}
