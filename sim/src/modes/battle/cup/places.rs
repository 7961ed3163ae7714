//! A cup's points and places. Teammates always have the same of both.

use std::cmp::Ordering;

use super::Cup;
use crate::setup::cups::MOST_CUP_ROUNDS;
use crate::world::{Life, World};
use crate::{MAX_SEATS, Seat};

/// What a round gives for each rival that one beats. A tie gives half, so every round gives out the same in all.
const FOR_A_RIVAL: u8 = 2;

/// Each seat's points for a round that is over. `teams` are the match's, which ball may have dealt into two sides.
pub(super) fn round_points(world: &World, teams: &[u8]) -> [u8; MAX_SEATS] {
    let score = |index: usize| round_score(world, world.players[index].team);
    std::array::from_fn(|index| {
        let against = |rival: usize| match score(index).cmp(&score(rival)) {
            Ordering::Greater => FOR_A_RIVAL,
            Ordering::Equal => FOR_A_RIVAL / 2,
            Ordering::Less => 0,
        };
        teams.get(index).map_or(0, |&own| first_seats(teams).filter(|&it| teams[it] != own).map(against).sum())
    })
}

/// A side's points, or where there are none, how long the last of it stayed in.
fn round_score(world: &World, side: u8) -> u32 {
    if world.goal().is_for_points() {
        return world.team_points(side);
    }
    let lasted = world.players.iter().filter(|player| player.team == side).map(|player| match player.life {
        Life::Dying { since } | Life::Dead { since } => since.0,
        Life::Alive | Life::Trapped { .. } => u32::MAX,
    });
    lasted.max().unwrap_or(0)
}

/// The index of each team's first seat.
fn first_seats(teams: &[u8]) -> impl Iterator<Item = usize> {
    (0..teams.len()).filter(|&index| !teams[..index].contains(&teams[index]))
}

impl Cup {
    pub fn points(&self, seat: Seat) -> u32 {
        self.points_after(self.played(), seat)
    }

    /// A seat's points after the first so many rounds.
    pub fn points_after(&self, rounds: usize, seat: Seat) -> u32 {
        self.results.iter().take(rounds).map(|points| u32::from(points[seat.index()])).sum()
    }

    /// What a seat won in the round that was decided last.
    pub fn gained(&self, seat: Seat) -> u32 {
        self.results.last().map_or(0, |points| points[seat.index()].into())
    }

    /// What a round that does not count double gives its winner.
    pub fn points_for_a_win(&self) -> u32 {
        (first_seats(&self.teams).count() as u32 - 1) * u32::from(FOR_A_RIVAL)
    }

    /// A seat's place, from 1. Once the cup is decided, only one team has the first.
    pub fn place(&self, seat: Seat) -> usize {
        self.place_after(self.played(), seat)
    }

    /// A seat's place after the first so many rounds. Of two with equal points, whoever did better last is ahead. They share
    /// a place only if they were level in every round, and then the lot decides the cup.
    pub fn place_after(&self, rounds: usize, seat: Seat) -> usize {
        let own = self.ranking_key(rounds, seat.index());
        let is_final = rounds == usize::from(self.rules.length);
        let wins_lot = |rival: usize| is_final && self.lots[rival] > self.lots[seat.index()];
        let is_ahead = |&rival: &usize| match self.ranking_key(rounds, rival).cmp(&own) {
            Ordering::Equal => wins_lot(rival),
            order => order.is_gt(),
        };
        1 + first_seats(&self.teams).filter(is_ahead).count()
    }

    /// The points in all, and then those of each round, the latest first.
    fn ranking_key(&self, rounds: usize, index: usize) -> (u32, [u8; MOST_CUP_ROUNDS]) {
        let mut latest_first = self.results.iter().take(rounds).rev().map(|points| points[index]);
        (self.points_after(rounds, Seat(index as u8)), std::array::from_fn(|_| latest_first.next().unwrap_or(0)))
    }

    /// The team that has won the cup.
    pub fn champion(&self) -> Option<u8> {
        let first = self.is_decided().then(|| first_seats(&self.teams).find(|&it| self.place(Seat(it as u8)) == 1))?;
        first.map(|index| self.teams[index])
    }

    pub(super) fn last_team(&self) -> u8 {
        let last =
            first_seats(&self.teams).min_by_key(|&index| (self.ranking_key(self.played(), index), self.lots[index]));
        self.teams[last.unwrap_or(0)]
    }
}
