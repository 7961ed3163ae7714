//! Counts the times that bots are hit by their own bombs, and tells which of those were forced on them.
//!
//! A hit is forced only if something that the bot did not do spoilt its route, in or after the tick that placed the
//! bomb. That is so if a tile of the route became deadly sooner or for longer than had been forecast, which includes a
//! bomb that is moved or set off early. It is also so if a monster or a crate got in the way, or the bot was cursed or
//! stunned. The bot's own opinion is not asked.

use crate::world::Event;
use crate::{MAX_SEATS, Match, Seat, Ticks};

#[derive(Clone, Debug, Default)]
pub struct Audit {
    pub self_kills: u32,
    pub unforced_self_kills: u32,
    /// The match's tick and the seat of the first unforced self-kill.
    pub first_unforced: Option<(Ticks, Seat)>,
    /// When each seat's route was last cut by something else.
    cut_at: [Option<Ticks>; MAX_SEATS],
}

impl Audit {
    pub(super) fn begin_world(&mut self) {
        self.cut_at = Default::default();
    }

    pub(super) fn note_cut(&mut self, seat: Seat, now: Ticks) {
        self.cut_at[seat.index()] = Some(now);
    }

    pub(super) fn note_event(&mut self, game: &Match, event: Event, is_bot: impl Fn(Seat) -> bool) {
        let Event::Burnt { seat, own_bomb_placed_at: Some(placed_at) } = event else { return };
        if !is_bot(seat) {
            return;
        }
        self.self_kills += 1;
        if self.cut_at[seat.index()].is_none_or(|cut_at| cut_at < placed_at) {
            self.unforced_self_kills += 1;
            self.first_unforced.get_or_insert((game.tick(), seat));
        }
    }
}
