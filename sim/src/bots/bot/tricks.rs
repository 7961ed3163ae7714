//! When a bot throws a bomb, lays a line, uses its detonator, or walks into a warp or a crate. Each press is worked out
//! with the real rules first.

use super::{Aim, Bot, BotContext};
use crate::bots::escape::find_refuge;
use crate::bots::fight::{Risk, opponents};
use crate::bots::goals::Task;
use crate::bots::route::Step;
use crate::bots::walker::Walker;
use crate::bots::{Scratch, bombing, party};
use crate::content::{Hand, Item};
use crate::world::{Fixture, Life, Player, World};
use crate::{Direction, Input, Ticks};

/// How much escape time it may cost to turn and face another way.
const TIME_TO_TURN: Ticks = Ticks(3);
/// How often a bot asks again whether it can use its detonator.
const DETONATOR_CHECK_EVERY: Ticks = Ticks(8);

/// How far a bot has got with the bomb that it stands on, by the bomb's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Trick {
    Turned(u32),
    Done(u32),
}

impl Bot {
    /// What to press, if it is in the middle of a trick or can begin one.
    pub(super) fn trick(&mut self, world: &World, scratch: &mut Scratch, me: &Player) -> Option<Input> {
        let step = self.route.follow(world, me);
        if let (Aim::Task(Task::WalkInto(way)), Step::Arrived, None) = (self.aim, step, self.alarm_at)
            && party::may_walk_into(world, &scratch.forecast, me, me.tile(), way)
        {
            if scratch.quest.is_some() || self.role.is_some() {
                // It may be going back the way that it came, into a warp or at the ball.
                self.route.forget_heading();
            }
            return Some(Input::walking(Some(way)));
        }
        if world.grid[me.tile()].fixture == Fixture::Warp && !world.has_way_off_warp(me) {
            return Some(Input::walking(Direction::ALL.into_iter().find(|&way| world.walked(me, way) == me.pos)));
        }
        let hand = me.stats.hand?;
        let bomb = world.bombs.iter().find(|bomb| bomb.tile() == me.tile() && bomb.moving.is_none())?;
        if self.trick == Trick::Done(bomb.number) || (hand == Hand::Line && bomb.owner != Some(me.seat)) {
            return None;
        }
        let has_turned = std::mem::replace(&mut self.trick, Trick::Done(bomb.number)) == Trick::Turned(bomb.number);
        // Turning has used up its route's slack. Among monsters it keeps the route even so, since it might find no
        // other.
        if has_turned && !scratch.monsters.any {
            self.rethink_now(world.now);
        }
        self.shuffle_ways(scratch);
        let walker = self.walker(world, scratch, me);
        let ways = scratch.search.ways;
        let mut gets_away = |walker: Walker| {
            let start = walker.start(&scratch.forecast, world.now);
            find_refuge(&mut scratch.probe, world, &scratch.forecast, &walker, start).is_some()
        };
        let is_lost = hand == Hand::Glove && !gets_away(walker.hurried());
        let way = if is_lost { me.facing } else { party::trick_way(world, me, me.tile(), me.spare_bombs(), ways)? };
        if way != me.facing {
            let stays_on_it = world.walked(me, way).tile() == me.tile() && !world.can_kick(me, way);
            let can_turn = !has_turned && stays_on_it && gets_away(walker.late_by(TIME_TO_TURN));
            self.trick = if can_turn { Trick::Turned(bomb.number) } else { self.trick };
            return can_turn.then(|| Input::walking(Some(way)));
        }
        let ctx = &mut BotContext { world, me, walker, scratch, risk_of_route: None };
        self.press_bomb(ctx, Risk::Close, true).then(|| {
            self.alarm_at = None;
            Input { bomb: true, ..self.walk(ctx) }
        })
    }

    /// Whether to press the detonator. A bot sets its oldest bomb off when an ordinary one would go, or sooner if that
    /// catches an opponent or saves it a wait, but never if that spoils its own route.
    pub(super) fn detonates(&mut self, world: &World, scratch: &mut Scratch, me: &Player) -> bool {
        let is_able =
            me.item == Some(Item::Detonator) && me.life == Life::Alive && !me.is_stunned(world.now + Ticks(1));
        let Some(oldest) = world.bombs.iter().find(|bomb| is_able && bomb.owner == Some(me.seat)) else { return false };
        let next = world.now + Ticks(1);
        let usual = oldest.usual_end();
        if next != usual && world.now < self.detonator_check_at {
            return false;
        }
        self.detonator_check_at = world.now + DETONATOR_CHECK_EVERY.max(Ticks(self.params.reaction.0 / 2));
        let blast = world.blast(oldest.tile(), oldest.firepower());
        let is_caught = |other: &Player| blast.covers(other.tile()) && other.unburnable_until() <= next;
        let catches = self.params.attack.is_some() && opponents(world, me).any(is_caught);
        let is_idle =
            self.params.plans_ahead && self.aim == Aim::Rest && world.monsters.is_empty() && me.spare_bombs() == 0;
        if !(next >= usual || catches || is_idle) {
            return false;
        }
        let press = Input { item: true, ..Input::default() };
        let walker = Walker::careful(world, me, Ticks(0));
        bombing::refuge_after(scratch, world, me, &walker, press).is_some()
            && !self.route.tiles(me).any(|tile| scratch.what_if.is_worse(&scratch.forecast, tile, world.now))
    }
}
