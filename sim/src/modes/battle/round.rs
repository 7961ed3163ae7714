//! Builds a round's world from the preset, the map's keys and the lobby's changes.

use super::{sides, starts};
use crate::content::Goal;
use crate::map::{Keys, Map};
use crate::modes::entrants::entrants;
use crate::modes::{COUNTDOWN, usual_laws};
use crate::setup::{BattleRules, Preset, Switch};
use crate::world::{Comeback, Laws, Scene, World};
use crate::{Setup, Ticks};

/// Returns the world, and when the round's time is up.
pub(super) fn build(setup: &Setup, rules: &BattleRules, map: &Map, round: u32) -> (World, Ticks) {
    let party = &setup.tuning.party;
    let is_on = |switch: Switch| rules.is_on(switch, &map.keys);
    // Each round everyone moves on to the next start, which evens out an unfair map.
    let mut starts = map.starts();
    starts[..setup.seats.len()].rotate_left((round as usize - 1) % setup.seats.len());
    if is_on(Switch::TeamStarts) {
        starts::bring_teams_together(&mut starts, &setup.seats);
    }
    let mut entrants = entrants(setup, map, &starts);
    if is_on(Switch::HeadStart) {
        for stats in entrants.iter_mut().map(|entrant| &mut entrant.stats) {
            stats.bombs = stats.bombs.max(party.head_start_bombs);
            stats.range = stats.range.max(party.head_start_range);
            stats.kick = true;
            *stats = map.keys.apply(*stats);
        }
    }
    let laws = laws(setup, rules, &map.keys);
    if laws.goal == Goal::Ball {
        sides::deal(&mut entrants, setup, round);
        sides::assign_halves(&mut entrants, &map.starts(), round);
    }
    let mut world = World::new(Scene { map, seed: setup.seed, number: round, tuning: &setup.tuning, laws }, entrants);
    rules.twist.iter().for_each(|twist| world.apply_twist(twist));

    let seconds = rules.seconds_on(&map.keys, &setup.tuning);
    let time_is_up = if rules.countdown { COUNTDOWN } else { Ticks(0) } + Ticks::seconds(seconds);
    if !world.goal().is_for_points() {
        world.schedule_sudden_death(time_is_up, is_on(Switch::FallingBombs));
    }
    (world, time_is_up)
}

fn laws(setup: &Setup, rules: &BattleRules, keys: &Keys) -> Laws {
    let tuning = &setup.tuning;
    let goal = rules.goal_on(keys);
    let preset = if rules.preset == Preset::Chaos { &tuning.party.chaos } else { &tuning.party.party };
    let added = preset.drops.iter().filter(|_| rules.is_on(Switch::PartyPickups, keys));
    let usual = tuning.battle.drops.iter().chain(added).filter(|(pickup, _)| !rules.banned.contains(pickup));
    let drops = usual.chain(tuning.goals.gold.drops.iter().filter(|_| goal == Goal::Gold)).copied();
    let comeback = match goal.is_for_points() {
        true => Comeback::Respawn,
        false if rules.is_on(Switch::Revenge, keys) => Comeback::Revenge,
        false => Comeback::Never,
    };
    let laws = Laws {
        drop_percent: match (goal, rules.preset) {
            (Goal::Gold, _) => tuning.goals.gold.drop_percent,
            (_, Preset::Standard) => tuning.drop_percent,
            (_, Preset::Party | Preset::Chaos) => preset.drop_percent,
        },
        goal,
        spoils: rules.is_on(Switch::Spoils, keys),
        comeback,
        ..usual_laws(setup, drops.collect())
    };
    rules.twist.iter().fold(laws, Laws::with_twist)
}
