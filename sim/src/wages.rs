//! What a match pays: a wage for the time played, and the mode's winnings on top.
//!
//! Winnings are paid no faster than a gold a second, and not in the first minute. So nothing that is over quickly, be
//! it a boss's hoard, a single round or a loss on purpose, is the best wage. None of this is hashed, and no rule reads it.

use crate::modes::Mode;
use crate::world::{Life, World};
use crate::{Inputs, MAX_SEATS, Seat, Setup, Ticks};

const SECONDS_A_GOLD: u32 = 2;
/// The least that everyone gets for a round, stage or level that is played to its end. It buys the cheapest hat.
pub const LEAST_WAGE: u32 = 3;
const SECONDS_BEFORE_WINNINGS: u32 = 60;
/// Someone counts as playing for this long after they have pressed or let go of anything.
const IDLE_AFTER: Ticks = Ticks::seconds(10);

/// A seat's gold for the match so far. No part of it ever shrinks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pay {
    pub wage: u32,
    /// All of the mode's prizes and loot, paid yet or not.
    pub winnings: u32,
    /// How much of the winnings the time played is good for.
    limit: u32,
}

impl Pay {
    pub fn gold(self) -> u32 {
        self.wage + self.winnings.min(self.limit)
    }

    /// The winnings that are paid only if the match goes on.
    pub fn held_back(self) -> u32 {
        self.winnings.saturating_sub(self.limit)
    }
}

/// How long each seat has played.
#[derive(Clone, Debug, Default)]
pub(crate) struct Timesheet {
    last_inputs: Inputs,
    seats: [SeatTime; MAX_SEATS],
    /// The number of the round, stage or level that was last counted.
    world_number: u32,
    /// The wage that everyone has, even without a press.
    least_wage: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct SeatTime {
    half_seconds: u32,
    /// The match's tick from which they count as idle.
    idle_from: Ticks,
    /// For how many more seconds of this round they are paid while they are out.
    seconds_to_sit_out: u32,
    /// What a bot had won in the seat before a latecomer took it.
    winnings_before: u32,
}

impl SeatTime {
    /// Lets a second pass, and returns how many halves of it count. Someone who is out is paid half, for as long as they
    /// have played in the round, so that neither dying at once nor the fast-forward is a way to earn.
    fn pass_second(&mut self, life: Life, tick: Ticks) -> u32 {
        match life {
            Life::Dead { .. } if self.seconds_to_sit_out > 0 => {
                self.seconds_to_sit_out -= 1;
                1
            }
            Life::Dead { .. } => 0,
            _ if tick >= self.idle_from => 0,
            _ => {
                self.seconds_to_sit_out += 1;
                2
            }
        }
    }
}

impl Timesheet {
    /// Call it in every tick.
    #[inline]
    pub fn note_inputs(&mut self, inputs: &Inputs, seats: usize, tick: Ticks) {
        for ((last, input), time) in self.last_inputs.iter_mut().zip(&inputs[..seats]).zip(&mut self.seats) {
            if last != input {
                *last = *input;
                time.idle_from = tick + IDLE_AFTER;
            }
        }
    }

    /// Call it once in each second of play. A campaign's people are paid alike, for as long as any of them plays.
    #[cold]
    pub fn count_second(&mut self, world: &World, setup: &Setup, mode: &Mode, tick: Ticks) {
        if std::mem::replace(&mut self.world_number, world.number) != world.number {
            for (seat, time) in world.seats().zip(&mut self.seats) {
                time.seconds_to_sit_out = 0;
                if world.number > 1 && u32::from(setup.seats[seat.index()].missed_rounds) + 1 == world.number {
                    time.half_seconds = 0;
                    time.winnings_before = mode.referee().earnings(world, seat).gold;
                }
            }
        }
        let mut halves = [0; MAX_SEATS];
        for (index, player) in world.players.iter().enumerate() {
            halves[index] = self.seats[index].pass_second(player.life, tick);
        }
        let shares = |index: usize| matches!(mode, Mode::Campaign(_)) && setup.seats[index].bot.is_none();
        let shared = (0..world.players.len()).filter(|&index| shares(index)).map(|index| halves[index]).max();
        for (index, time) in self.seats.iter_mut().enumerate().take(world.players.len()) {
            time.half_seconds += shared.filter(|_| shares(index)).unwrap_or(halves[index]);
        }
    }

    /// Call it as a round, stage or level ends. The least wage is no more than playing all along would have paid.
    pub fn note_end(&mut self, tick: Ticks) {
        self.least_wage = (tick.0 / Ticks::PER_SECOND / SECONDS_A_GOLD).clamp(1, LEAST_WAGE);
    }

    /// A latecomer is paid only from their first round on, and a puzzle has no wage.
    pub fn pay(&self, setup: &Setup, seat: Seat, winnings: u32) -> Pay {
        let missed_rounds = setup.seats.get(seat.index()).map_or(0, |seat| u32::from(seat.missed_rounds));
        let is_puzzle = matches!(setup.rules, crate::setup::Rules::Puzzle { .. });
        if is_puzzle || (missed_rounds > 0 && self.world_number <= missed_rounds) {
            return Pay { wage: 0, winnings: 0, limit: 0 };
        }
        let time = &self.seats[seat.index()];
        let seconds = time.half_seconds / 2;
        Pay {
            wage: (seconds / SECONDS_A_GOLD).max(self.least_wage),
            winnings: winnings.saturating_sub(time.winnings_before),
            limit: seconds.saturating_sub(SECONDS_BEFORE_WINNINGS),
        }
    }
}
