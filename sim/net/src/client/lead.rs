//! How far a guest runs ahead of the host: just far enough for its inputs to arrive in time on the link that it has.

use std::collections::VecDeque;

/// How many ticks early inputs should reach the host at the least. A change is sent twice running, so that allows for one loss.
const WANTED_SLACK: i32 = 1;
/// The usual delay is the median of so many reports, which is about a second's. The guest slows down only once it has them.
const RECENT_REPORTS: usize = 20;
/// How long a report of a late input is remembered, in reports.
const REPORTS_KEPT: usize = 300;
/// So many of the worst reports are left out, so that a hiccup adds no lag. A stream that keeps stalling has more.
const HICCUPS: usize = 2;
/// The most slack that usual inputs are given for the sake of the late ones.
const MOST_SLACK: i32 = 16;
/// A link that needs more slack than this is stalling.
const STALLING_SLACK: i32 = 7;
/// A small adjustment of the pace waits this many frames after the last, so that it cannot be seen.
const GENTLE_FRAMES: u32 = 6;

#[derive(Clone, Debug, Default)]
pub(super) struct Lead {
    /// How many ticks the guest has run ahead of its own clock so far.
    pub shift: i32,
    /// For each recent report, the shift with which its input would have come just in time. The newest is first.
    needed: VecDeque<i32>,
    /// For each report, how many ticks later than usual its input came.
    lateness: VecDeque<i32>,
    /// The shift with which a usual input comes just in time, once there is a report.
    usual: Option<i32>,
    /// How many ticks early a usual input is to come.
    slack: i32,
    frames_unadjusted: u32,
}

/// The value that has `rank` greater ones, or 0 if there are not so many.
fn nth_greatest(values: &VecDeque<i32>, rank: usize) -> i32 {
    let mut values = Vec::from_iter(values.iter().copied());
    values.len().checked_sub(rank + 1).map_or(0, |index| *values.select_nth_unstable(index).1)
}

impl Lead {
    /// `slack` is how many ticks early an input came, less the shift that it was sent with.
    pub fn handle_report(&mut self, slack: i32) {
        let needed = slack.saturating_neg();
        self.needed.truncate(RECENT_REPORTS - 1);
        self.needed.push_front(needed);
        let usual = nth_greatest(&self.needed, self.needed.len() / 2);
        self.usual = Some(usual);
        self.lateness.truncate(REPORTS_KEPT - 1);
        self.lateness.push_front(needed.saturating_sub(usual).clamp(0, MOST_SLACK));
        self.slack = (nth_greatest(&self.lateness, HICCUPS) + WANTED_SLACK).min(MOST_SLACK);
    }

    /// A spare connection has opened, so the stalls so far say nothing of those to come.
    pub fn forget_stalls(&mut self) {
        self.lateness.clear();
    }

    pub fn is_stalling(&self) -> bool {
        self.slack > STALLING_SLACK
    }

    /// The host has confirmed a tick that the guest had not reached, as after a stall, so the recent reports are out of date.
    pub fn fall_behind(&mut self) {
        self.shift = self.shift.wrapping_add(1);
        if self.usual.take_if(|usual| *usual < self.shift).is_some() {
            self.needed.clear();
        }
    }

    /// How many ticks to run in this frame, of at most `room`: one, or one more or fewer to come to the wanted lead.
    pub fn ticks_due(&mut self, room: usize) -> usize {
        self.frames_unadjusted = self.frames_unadjusted.saturating_add(1);
        let is_rested = self.frames_unadjusted >= GENTLE_FRAMES;
        let can_slow_down = self.needed.len() == RECENT_REPORTS;
        let due = match self.usual.map(|usual| self.shift.saturating_sub(usual)) {
            // Even usual inputs come too late.
            Some(..0) => 2,
            Some(early) if early < self.slack && is_rested => 2,
            Some(early) if early > self.slack + 1 && is_rested && can_slow_down => 0,
            // Standing still twice running would hold a press back for more than two frames.
            Some(early) if early > self.slack + 5 && self.frames_unadjusted > 1 && can_slow_down => 0,
            _ => 1,
        };
        self.frames_unadjusted *= u32::from(due == 1);
        let due = due.min(room);
        self.shift = self.shift.wrapping_add(due as i32 - 1);
        due
    }
}
