//! What becomes of a match's result when players have walked out of it.

use std::cmp::Reverse;

use powderkeg_sim::feats::{CupResult, MatchRecord};
use powderkeg_sim::modes::{Achievement, Mode};
use powderkeg_sim::{MAX_SEATS, Match, Seat};

use crate::person::SeatMask;
use crate::reward::Reward;

/// How one seat has done, as the tally, the rewards and a server's records all have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatOutcome {
    pub has_won: bool,
    pub has_forfeited: bool,
    pub gold: u32,
}

/// A seat that has forfeited wins nothing and earns no more, whatever its stand-in does.
#[derive(Clone, Debug, Default)]
pub(crate) struct Forfeits {
    seats: SeatMask,
    /// The gold of each seat's last reward.
    paid: [u32; MAX_SEATS],
    /// None until a Battle is decided. Nothing changes its result after that.
    winners: Option<SeatMask>,
}

impl Forfeits {
    pub fn set(&mut self, seats: SeatMask) {
        if self.winners.is_none() {
            self.seats = seats;
        }
    }

    pub fn winners(&self) -> Option<SeatMask> {
        self.winners
    }

    /// Call it after every tick.
    pub fn follow(&mut self, game: &Match) {
        if self.winners.is_none() && matches!(game.earnings(Seat(0)).achievement, Some(Achievement::Battle { .. })) {
            self.decide(game);
        }
    }

    /// Gives a Battle to the team with the most rounds, or a cup's points, among those who have stayed. If two are level, nobody wins.
    pub fn decide(&mut self, game: &Match) {
        let Mode::Battle(battle) = game.mode() else { return };
        let stayed = || game.world().seats().filter(|&seat| !self.seats.contains(seat));
        let score = |seat: Seat| battle.score(seat);
        let team = |seat: Seat| game.setup().seats[seat.index()].team;
        let best = stayed().max_by_key(|&seat| (has_won_battle(game, seat), score(seat))).filter(|&best| {
            has_won_battle(game, best) || stayed().all(|seat| team(seat) == team(best) || score(seat) < score(best))
        });
        let winners = SeatMask::of(|seat| stayed().any(|it| it == seat) && best.map(team) == Some(team(seat)));
        self.winners = Some(winners);
    }

    /// Whether the Battle is decided, and not as its rules alone would have it.
    pub fn overrules(&self, game: &Match) -> bool {
        self.winners.is_some_and(|winners| !winners.first().is_some_and(|seat| has_won_battle(game, seat)))
            && self.seats.first().is_some()
    }

    pub fn outcome(&self, game: &Match, seat: Seat) -> SeatOutcome {
        let has_forfeited = self.seats.contains(seat);
        SeatOutcome {
            has_won: self.winners.map_or(game.is_won_by(seat) && !has_forfeited, |winners| winners.contains(seat)),
            has_forfeited,
            gold: if has_forfeited { self.paid[seat.index()] } else { game.earnings(seat).gold },
        }
    }

    /// Makes a reward agree with its seat's outcome.
    pub fn adjust(&mut self, game: &Match, reward: &mut Reward) {
        let SeatOutcome { has_won, has_forfeited, gold } = self.outcome(game, reward.seat);
        self.paid[reward.seat.index()] = gold;
        reward.earnings.gold = gold;
        if has_forfeited {
            *reward.record = MatchRecord::default();
        }
        if self.winners.is_some() {
            self.record_result(game, reward.seat, &mut reward.record);
            // What a stand-in has done says nothing of how well the person plays.
            let strength_step = match reward.earnings.achievement {
                Some(Achievement::Battle { strength_step, .. }) if !has_forfeited => strength_step,
                _ => 0,
            };
            reward.earnings.achievement = Some(Achievement::Battle { won: has_won, strength_step });
        } else if has_forfeited {
            reward.earnings.achievement = None;
        }
    }

    /// Notes whom a seat has finished ahead of and behind, and who has won a cup that was played to its end. Whoever has
    /// walked out is behind all who have stayed.
    fn record_result(&self, game: &Match, seat: Seat, record: &mut MatchRecord) {
        let Mode::Battle(battle) = game.mode() else { return };
        let rank = |seat: Seat| {
            let SeatOutcome { has_won, has_forfeited, .. } = self.outcome(game, seat);
            (!has_forfeited).then_some((has_won, battle.score(seat), game.cup().map(|cup| Reverse(cup.place(seat)))))
        };
        let team = |seat: Seat| game.setup().seats[seat.index()].team;
        let counted = || game.world().seats().filter(|&seat| game.has_played_most(seat));
        for other in counted().filter(|&other| team(other) != team(seat) && game.has_played_most(seat)) {
            record.against[other.index()].ahead = (rank(seat) > rank(other)).into();
            record.against[other.index()].behind = (rank(seat) < rank(other)).into();
        }
        record.cup = game.cup().filter(|cup| cup.is_decided()).map(|cup| CupResult {
            id: cup.id().to_owned(),
            name: cup.rules.name.clone(),
            winners: counted().filter(|&seat| self.outcome(game, seat).has_won).collect(),
        });
    }
}

pub(crate) fn has_won_battle(game: &Match, seat: Seat) -> bool {
    matches!(game.earnings(seat).achievement, Some(Achievement::Battle { won: true, .. }))
}
