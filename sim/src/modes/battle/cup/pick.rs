//! Whoever is last picks the next round: left or right marks one of two, and the bomb button takes it.

use crate::hash::Hasher;
use crate::{Direction, Inputs, MAX_SEATS, Ticks};

/// How long there is to pick. Then the marked round is taken, or the left one.
pub const PICK_TIME: Ticks = Ticks::seconds(10);
/// How long the picked round is shown before it begins.
pub const PICK_SHOWN: Ticks = Ticks(75);
/// A round has to be marked for this long before it can be taken, so that nobody takes it unseen.
const LEAST_LOOK: Ticks = Ticks(12);

#[derive(Clone, Copy, Debug)]
pub struct Pick {
    /// Anyone on this team may mark and take.
    pub team: u8,
    /// When the two rounds are shown. Nothing that is pressed or held before then counts.
    pub opens_at: Ticks,
    /// 0 for the left round and 1 for the right. Neither is marked at first, so the bomb button alone takes nothing.
    pub marked: Option<usize>,
    /// When the marked round was taken.
    pub taken_at: Option<Ticks>,
    pub marked_at: Ticks,
    /// The way that each seat held in the last tick.
    held: [Option<Direction>; MAX_SEATS],
}

impl Pick {
    pub(super) fn new(team: u8, opens_at: Ticks) -> Pick {
        Pick { team, opens_at, marked: None, taken_at: None, marked_at: Ticks(0), held: [None; MAX_SEATS] }
    }

    /// Whether presses count.
    pub fn is_open(&self, now: Ticks) -> bool {
        now >= self.opens_at && self.taken_at.is_none()
    }

    pub fn time_left(&self, now: Ticks) -> Ticks {
        (self.opens_at + PICK_TIME - self.taken_at.unwrap_or(now)).min(PICK_TIME)
    }

    /// Lets a tick pass. Returns the picked side once it has been shown.
    pub(super) fn step(&mut self, inputs: &Inputs, teams: &[u8], now: Ticks) -> Option<usize> {
        for (index, input) in inputs.iter().enumerate().take(teams.len()) {
            let is_new_push = std::mem::replace(&mut self.held[index], input.direction) != input.direction;
            if teams[index] != self.team || !self.is_open(now) {
                continue;
            }
            let side = [Direction::Left, Direction::Right].iter().position(|&way| input.direction == Some(way));
            if is_new_push && side.is_some() && side != self.marked {
                self.marked = side;
                self.marked_at = now;
            }
            if input.bomb && self.marked.is_some() && now >= self.marked_at + LEAST_LOOK {
                self.taken_at = Some(now);
            }
        }
        if self.is_open(now) && self.time_left(now) == Ticks(0) {
            self.marked.get_or_insert(0);
            self.taken_at = Some(now);
        }
        self.marked.filter(|_| self.taken_at.is_some_and(|at| now >= at + PICK_SHOWN))
    }

    pub(super) fn hash_into(&self, hasher: &mut Hasher) {
        let marked = self.marked.map_or(0, |side| side as u32 + 1);
        hasher.words(&[self.team.into(), marked, self.marked_at.0, self.taken_at.unwrap_or_default().0]);
        self.held.iter().for_each(|&way| hasher.direction(way));
    }
}
