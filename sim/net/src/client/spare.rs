//! A second connection for a guest whose stream stalls. One lost segment holds up all that follows it on a stream, so inputs
//! and ticks take turns on two. Each such message repeats the ones before it, so a stall on one then costs almost nothing.

/// A wait this long for the next ticks is a stall. Jitter alone makes shorter ones.
const STALL_FRAMES: u64 = 9;
/// The least time between two dials, in case the room has no socket to spare.
const DIAL_SPACING_FRAMES: u64 = 10 * 60;

#[derive(Clone, Debug, Default)]
pub(super) struct Spare {
    /// A link that has stalled once gets a spare in every later match too.
    is_wanted: bool,
    is_open: bool,
    dialled_at: Option<u64>,
    ticks_came_at: Option<u64>,
    has_turn: bool,
}

impl Spare {
    /// Ticks have come, with the room's word on whether it hears the spare. `are_inputs_stalling` is for the other direction.
    pub fn handle_ticks(&mut self, now: u64, is_open: bool, are_inputs_stalling: bool) {
        let has_waited = self.ticks_came_at.replace(now).is_some_and(|before| now - before >= STALL_FRAMES);
        self.is_wanted |= has_waited || are_inputs_stalling;
        self.is_open = is_open;
    }

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    /// No ticks are to be expected for a while, as in the lobby.
    pub fn expect_no_ticks(&mut self) {
        *self = Spare { is_wanted: self.is_wanted, ..Spare::default() };
    }

    /// Whether to dial in this frame.
    pub fn take_dial(&mut self, now: u64) -> bool {
        let is_due =
            self.is_wanted && !self.is_open && self.dialled_at.is_none_or(|at| now >= at + DIAL_SPACING_FRAMES);
        if is_due {
            self.dialled_at = Some(now);
        }
        is_due
    }

    /// Whether the spare is to carry the next inputs.
    pub fn take_turn(&mut self) -> bool {
        self.has_turn = self.is_open && !self.has_turn;
        self.has_turn
    }
}
