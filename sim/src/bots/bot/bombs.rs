//! When a bot places a bomb.

use super::{Aim, Bot, Turn};
use crate::bots::bombing::{self, Prospect, may_bomb_on};
use crate::bots::escape::find_refuge;
use crate::bots::fight::{self, Risk};
use crate::bots::goals::Task;
use crate::bots::route::Leg;
use crate::bots::traps::Approach;
use crate::bots::{Workshop, endgame, party};
use crate::content::Item;
use crate::world::Monster;
use crate::{Input, Ticks, Tile};

/// How long a place where a bomb could not be placed is left alone, the first time and after that.
const SHUNNED_FOR: Ticks = Ticks(200);
const SHUNNED_AGAIN: Ticks = Ticks(900);
/// With prey about, a bad place for a bomb soon turns into a good one.
const SHUNNED_IN_A_CHASE: Ticks = Ticks(50);
/// How far from a bomb's blast a monster may be, and still walk into it.
const MONSTER_IN_REACH: i32 = 5;

impl Bot {
    /// What to press, if it has a trap for an opponent.
    pub(super) fn attack(&mut self, turn: &mut Turn<'_>) -> Option<Input> {
        let (world, me, walker) = (turn.world, turn.me, turn.walker);
        if turn.spare_bombs() == 0 {
            return None;
        }
        if let Some(input) = endgame::is_time_to_evict(world, me).then(|| self.evict(turn)).flatten() {
            return Some(input);
        }
        let plain = turn.hunt().attack(me, walker, &self.params).and_then(|walk| self.spring(turn, &walk, Risk::Close));
        if plain.is_some() || !self.params.is_cunning || me.item != Some(Item::Shield) {
            return plain;
        }
        turn.walker = walker.shielded(world);
        let shielded = turn.hunt().attack_under_shield(me, walker.shielded(world), &self.params);
        let input = shielded.and_then(|walk| self.spring(turn, &walk, Risk::Trapped));
        turn.walker = walker;
        input.map(|input| Input { item: true, ..input })
    }

    /// Bombs the last tile, to stay on it under a shield or to be the only one back in time.
    fn evict(&mut self, turn: &mut Turn<'_>) -> Option<Input> {
        let (world, me, walker) = (turn.world, turn.me, turn.walker);
        self.glance_at = world.now + endgame::EVICTION_GLANCE;
        let item = me.item == Some(Item::Shield);
        turn.walker = if item { walker.shielded(world) } else { walker.hesitating(Ticks(0)) };
        // Equal bots have different margins, or the first seat would always get its bomb down first.
        let (prompt, margin) =
            (turn.walker, self.params.head_start + self.hesitation - Ticks(self.params.hesitation.0));
        let is_time =
            if item { endgame::shield_outlasts(world) } else { turn.hunt().is_last_chance(me, prompt, margin) };
        let evicts = is_time && fight::rivals(world, me).next().is_some() && self.place_bomb(turn, Risk::Trapped, true);
        turn.walker = walker;
        evicts.then(|| Input { bomb: true, item, ..self.walk(turn) })
    }

    /// Places a trap's first bomb, or sets out for its place.
    fn spring(&mut self, turn: &mut Turn<'_>, approach: &Approach, too_risky: Risk) -> Option<Input> {
        let bomb = approach.is_empty();
        let has_begun = if bomb { self.place_bomb(turn, too_risky, true) } else { self.walk_to_trap(turn, approach) };
        if has_begun && bomb {
            // The trap may have a second bomb.
            self.glance_at = turn.world.now;
        }
        has_begun.then(|| Input { bomb, ..self.walk(turn) })
    }

    fn walk_to_trap(&mut self, turn: &mut Turn<'_>, approach: &Approach) -> bool {
        let Workshop { forecast, probe, menace, .. } = &mut *turn.shop;
        let Some(last) = approach.last().filter(|_| approach.iter().all(|stay| menace.lets_pass(&turn.walker, stay)))
        else {
            return false;
        };
        self.draft.branch_from(&self.route, turn.me.tile());
        approach.iter().for_each(|stay| self.draft.push(Leg::of(forecast, &turn.walker, stay)));
        self.draft.mark_goal();
        let Some(refuge) = find_refuge(probe, turn.world, forecast, &turn.walker, *last) else { return false };
        probe.trace(forecast, &turn.walker, refuge, &mut self.draft);
        let is_sound =
            self.try_out(turn, false).is_some() && self.risk_of(turn, &self.draft, Risk::Slight) == Risk::None;
        if is_sound {
            self.commit(Aim::Trap, turn.world.now + self.params.second_thoughts);
        }
        is_sound
    }

    /// For blocks, for a monster, to keep an opponent on the run, or to win the last tile.
    pub(super) fn try_bomb(&mut self, turn: &mut Turn<'_>, came_to: bool) -> bool {
        let (world, me, tile) = (turn.world, turn.me, turn.me.tile());
        self.looked_from = tile;
        if turn.spare_bombs() == 0 {
            return false;
        }
        if endgame::can_shut_out(world, me) {
            return self.place_bomb(turn, Risk::Trapped, true);
        }
        let is_prey = |monster: &Monster| {
            monster.is_alive() && monster.tile().distance(tile) <= i32::from(me.stats.range) + MONSTER_IN_REACH
        };
        let hunting = world.monsters.iter().any(is_prey);
        let is_alert = self.params.attack.is_some() && (self.aim != Aim::Escape || hunting);
        let is_carried = world.grid[tile].push().is_some();
        let digs = came_to || (self.params.is_brisk && turn.spare_bombs() > 1 && !turn.shop.menace.any && !is_carried);
        let party_worth =
            if world.has_party_rules() { party::bomb_worth(world, &turn.shop.forecast, me, tile) } else { 0 };
        let pays = party_worth > 0 && (came_to || (is_alert && party_worth >= party::PLENTY));
        if !(digs || pays || (is_alert && (hunting || fight::rivals(world, me).next().is_some()))) {
            return false;
        }
        let Prospect { breaks_blocks, threatens } = bombing::guess(&mut turn.shop.forecast, world, me);
        let is_wasteful = self.params.spares_pickups
            && !came_to
            && bombing::burns_pickup(&turn.shop.forecast, world, me, world.blast(tile, me.stats.firepower()));
        let presses =
            threatens && (came_to || is_alert) && !endgame::is_near(world) && self.stream.percent(self.params.pressure);
        let is_worthwhile = (((digs && breaks_blocks) || pays) && !is_wasteful) || presses;
        if (is_worthwhile || (hunting && (came_to || is_alert))) && self.place_bomb(turn, Risk::Slight, is_worthwhile) {
            return true;
        }
        if came_to {
            self.shun(tile, world.now, hunting || threatens);
        }
        false
    }

    fn shun(&mut self, tile: Tile, now: Ticks, is_in_a_chase: bool) {
        let shunned_for =
            match (is_in_a_chase, self.shunned.iter().any(|&(shunned, until)| shunned == tile && until > Ticks(0))) {
                (true, _) => SHUNNED_IN_A_CHASE,
                (false, false) => SHUNNED_FOR,
                (false, true) => SHUNNED_AGAIN,
            };
        self.shunned.rotate_right(1);
        self.shunned[0] = (tile, now + shunned_for);
    }

    fn place_bomb(&mut self, turn: &mut Turn<'_>, too_risky: Risk, is_worthwhile: bool) -> bool {
        may_bomb_on(turn.world, turn.me.tile()) && self.press_bomb(turn, too_risky, is_worthwhile)
    }

    /// Only with the whole way to a refuge in hand. A press that is not worthwhile by itself must hit a monster.
    pub(super) fn press_bomb(&mut self, turn: &mut Turn<'_>, too_risky: Risk, is_worthwhile: bool) -> bool {
        let (world, me) = (turn.world, turn.me);
        let Some(refuge) = bombing::consider(turn.shop, world, me, &turn.walker, Input::bombing()) else {
            return false;
        };
        let Workshop { forecast, what_if, search, .. } = &mut *turn.shop;
        self.draft.branch_from(&self.route, me.tile());
        search.trace(what_if, &turn.walker, refuge, &mut self.draft);
        let waits = self.draft.ahead().first().is_none_or(|leg| turn.walker.waits_for(leg.tile, leg.not_before));
        if waits && party::is_near_a_remote_bomb(world, me) {
            return false;
        }
        // The risk is that of the world with the bomb in it.
        std::mem::swap(forecast, what_if);
        let is_safe = self.risk_of(turn, &self.draft, too_risky) < too_risky;
        std::mem::swap(&mut turn.shop.forecast, &mut turn.shop.what_if);
        let is_sound = is_safe && self.try_out(turn, true).is_some_and(|hits| hits > 0 || is_worthwhile);
        if is_sound {
            // On a task, it thinks again at the sight of its bomb, and so may leave toward its next task.
            let is_free = self.params.is_keen && !turn.shop.menace.any;
            self.commit(if is_free { Aim::Task(Task::Visit) } else { Aim::Escape }, world.now);
        }
        is_sound
    }
}
