//! A bot among its opponents: whom it can trap, and whether it can be trapped itself.

use arrayvec::ArrayVec;

use super::route::Route;
use super::skill::SkillParams;
use super::trap_search::{Approach, HEM_IN_RANGE, TrapResult, TrapSearch, Victim};
use super::walker::Walker;
use crate::content::{Item, Mount};
use crate::world::{FIRE, FUSE, Life, Player, World};
use crate::{MAX_SEATS, Ticks};

/// Players who are more than this many tiles apart cannot trap each other.
pub(super) const NEARBY: i32 = 7;
const MOST_RIVALS: usize = 2;
/// How long an opponent at rest is assumed to need before they run from a new bomb, which is about a quick person's
/// time.
const SURPRISE: Ticks = Ticks(14);

/// How exposed a player is to an opponent's trap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Risk {
    None,
    /// They are trapped unless they react soon.
    Slight,
    /// They are trapped unless they react at once.
    Close,
    Trapped,
}

/// The living players of other teams, starting from the seat after the bot's so that no seat wins every tie.
pub(super) fn opponents<'a>(world: &'a World, me: &Player) -> impl Iterator<Item = &'a Player> {
    let (before, after) = world.players.split_at(me.seat.index());
    let team = me.team;
    after.iter().chain(before).filter(move |other| other.team != team && other.life == Life::Alive)
}

/// The nearest opponents who are near enough to fight.
pub(super) fn rivals<'a>(world: &'a World, me: &Player) -> impl Iterator<Item = &'a Player> {
    let is_near = |other: &&Player| other.tile().distance(me.tile()) <= NEARBY;
    let mut rivals: ArrayVec<&Player, MAX_SEATS> = opponents(world, me).filter(is_near).collect();
    rivals.sort_by_key(|other| other.pos.distance(me.pos));
    rivals.into_iter().take(MOST_RIVALS)
}

/// Whether a rival can fight from inside the fire or walk through bombs, and the bot can do neither.
pub(super) fn is_outmatched(world: &World, me: &Player) -> bool {
    let has_edge = |player: &Player| {
        player.item == Some(Item::Shield)
            || player.fireproof_until > world.now + FIRE
            || player.mount == Some(Mount::Spider)
    };
    !has_edge(me) && rivals(world, me).any(has_edge)
}

fn alert(world: &World, player: &Player) -> Victim {
    Victim { walker: Walker::best_case(world, player), there_since: world.now, surprised_for: None }
}

impl TrapSearch<'_> {
    /// Looks for a trap to lay. One that holds whatever the victim does is preferred to one that needs them to be slow.
    pub fn attack(&mut self, me: &Player, walker: Walker, params: &SkillParams) -> Option<Approach> {
        let world = self.world;
        let limits = params.attack?;
        let is_in_reach = |rival: &&Player| {
            rival.fireproof_until <= world.now + FIRE
                && rival.tile().distance(me.tile()) <= i32::from(limits.steps) + HEM_IN_RANGE
        };
        rivals(world, me).filter(is_in_reach).find_map(|rival| {
            let alert = alert(world, rival);
            let slow = if rival.intent.is_none() && !self.forecast.threatens(rival.tile(), world.now) {
                Victim { surprised_for: Some(SURPRISE), ..alert }
            } else {
                let own_bombs = world.bombs.iter().filter(|bomb| bomb.owner == Some(me.seat) && rival.intent.is_none());
                let surprised_until =
                    own_bombs.map(|bomb| bomb.explodes_at + Ticks(1) + SURPRISE - FUSE).max().unwrap_or_default();
                Victim {
                    walker: alert.walker.late_by(params.hoped_for_delay.max(surprised_until - world.now)),
                    ..alert
                }
            };
            match self.find_trap(me, walker, slow, limits) {
                TrapResult::Nothing => None,
                likely => self.find_trap(me, walker, alert, limits).trap().or(likely.trap()),
            }
        })
    }

    /// Looks for a trap that holds whatever the victim does, for an attacker who can stand in the fire.
    pub fn attack_under_shield(&mut self, me: &Player, walker: Walker, params: &SkillParams) -> Option<Approach> {
        let world = self.world;
        let limits = params.attack?;
        let is_open = |rival: &&Player| rival.fireproof_until <= world.now && rival.item != Some(Item::Shield);
        rivals(world, me)
            .filter(is_open)
            .find_map(|rival| self.find_trap(me, walker, alert(world, rival), limits).trap())
    }

    /// The risk of keeping to a route until the next check for traps. It stops looking once the risk is `enough`.
    pub fn risk_of(&mut self, me: &Player, walker: Walker, route: &Route, params: &SkillParams, enough: Risk) -> Risk {
        let (world, Some(limits)) = (self.world, params.defence) else { return Risk::None };
        let next = route.ahead().first().filter(|leg| !walker.waits_for(leg.tile, leg.not_before));
        let moved = walker.toward(next.map_or(me.tile(), |leg| leg.tile), params.trap_check_every);
        let there_since = if moved.pos.tile() == me.tile() { world.now } else { moved.since - Ticks(1) };
        let levels = [
            (Risk::Slight, params.defence_delay),
            (Risk::Close, Ticks(params.defence_delay.0 / 2)),
            (Risk::Trapped, Ticks(0)),
        ];
        let mut risk = Risk::None;
        for rival in rivals(world, me) {
            let attacker = Walker::best_case(world, rival);
            let attacker = if rival.item == Some(Item::Shield) { attacker.shielded(world) } else { attacker };
            for (level, delay) in levels.into_iter().filter(|&(level, _)| level <= enough) {
                let late = Victim { walker: moved.late_by(delay), there_since, surprised_for: None };
                if level > risk && matches!(self.find_trap(rival, attacker, late, limits), TrapResult::Nothing) {
                    break;
                }
                risk = risk.max(level);
            }
        }
        risk
    }
}
