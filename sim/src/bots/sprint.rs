//! A lone bot's run over the last plates. It needs no way to cover, since the stage ends before its bombs go off, and so
//! it is made only when a rehearsal wins.

use super::route::{Route, Step};
use crate::content::Prop;
use crate::world::{Event, FUSE, Life, Player, Scope, World};
use crate::{Input, Inputs};

/// Follows the route, and leaves a bomb on each plate but the last. None once the route has ended or failed.
pub(super) fn input(world: &World, me: &Player, route: &mut Route) -> Option<Input> {
    let Step::Walk(way) = route.follow(world, me) else { return None };
    let bomb = world.grid.has_prop(me.tile(), Prop::Plate) && world.grid[me.tile()].is_open();
    Some(Input { bomb, ..Input::walking(Some(way)) })
}

/// Whether the rest of the run ends with every plate held, and the bot unhurt. This uses the route up.
pub(super) fn wins(sandbox: &mut World, world: &World, me: &Player, route: &mut Route) -> bool {
    sandbox.copy_visible_from(world);
    let mut inputs = Inputs::default();
    for _ in 0..FUSE.0 {
        let Some(input) = input(sandbox, sandbox.player(me.seat), route) else { return false };
        inputs[me.seat.index()] = input;
        sandbox.step(&inputs, Scope::Everything);
        let is_burnt = sandbox.last_events().any(|event| matches!(event, Event::Burnt { seat, .. } if seat == me.seat));
        if is_burnt || sandbox.player(me.seat).life != Life::Alive {
            return false;
        }
        if sandbox.mission.as_ref().is_some_and(|mission| mission.plates.held.iter().all(|&is_held| is_held)) {
            return true;
        }
    }
    false
}
