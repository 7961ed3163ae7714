//! What a bot does about its errand, besides walking there.

use super::{Aim, Bot, BotContext, MONSTER_MARGIN};
use crate::Ticks;
use crate::bots::Scratch;
use crate::bots::escape::find_refuge;
use crate::bots::fight::Risk;
use crate::bots::goals::Task;
use crate::bots::quest::Errand;

/// How often a bot on a plate asks whether it can stay.
const HOLD_FOR: Ticks = Ticks(8);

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
            && (!forecast.threatens(me.tile(), world.now) || !monsters.any && self.alarm_at.is_none())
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
            (self.aim, self.errand) = (Aim::Task(Task::Stand), Some(Errand::Dash(ctx.me.tile())));
        }
        is_placed
    }

    /// Whether the press in `what_if` would burn a crate that is needed. A run may, since it ends the stage first.
    pub(super) fn burns_a_needed_crate(&self, ctx: &BotContext<'_>) -> bool {
        let Scratch { quest: Some(quest), forecast, what_if, .. } = &*ctx.scratch else { return false };
        let is_doomed = |tile| what_if.at(tile).block_until < forecast.at(tile).block_until;
        !self.errand.is_some_and(Errand::is_urgent)
            && ctx.world.grid.iter().any(|(tile, _)| {
                quest.needs_crate(ctx.world, tile) && is_doomed(tile) && self.errand != Some(Errand::Dig(tile))
            })
    }
}
