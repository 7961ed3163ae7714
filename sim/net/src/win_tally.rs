//! The tally of wins: the Battles that each player has won since they sat down.

use powderkeg_sim::{MAX_SEATS, Match, Seat};
use serde::{Deserialize, Serialize};

use crate::forfeit::has_won_battle;
use crate::lobby::{Lobby, LobbyOp, Member, SeatId};
use crate::person::{PersonId, SeatMask};

/// How many matches the player in each seat of one match has won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchesWon(pub [u16; MAX_SEATS]);

impl MatchesWon {
    /// The tally with this match added, if it is decided.
    #[must_use]
    pub fn after(mut self, game: &Match) -> MatchesWon {
        for seat in game.world().seats().filter(|&seat| has_won_battle(game, seat)) {
            self.0[seat.index()] = self.0[seat.index()].saturating_add(1);
        }
        self
    }
}

/// Adds one match's result to its lobby's tally. The default is for a match that no lobby has made.
#[derive(Clone, Debug, Default)]
pub(crate) struct WinTally {
    pub won_before: MatchesWon,
    /// The lobby's seat for each of the match's.
    seats: Vec<SeatId>,
    is_counted: bool,
}

impl WinTally {
    /// The tally for a match that a lobby has just started with these members.
    pub fn of(members: &[Member]) -> WinTally {
        WinTally {
            won_before: MatchesWon(std::array::from_fn(|index| members.get(index).map_or(0, |it| it.matches_won))),
            seats: members.iter().map(|member| member.id).collect(),
            is_counted: false,
        }
    }

    /// The tally for the match that follows `game` with the same seats.
    #[must_use]
    pub fn rematch(&self, game: &Match) -> WinTally {
        WinTally { won_before: self.won_before.after(game), seats: self.seats.clone(), is_counted: false }
    }

    /// From now on a seat of the match wins for this seat of the lobby. If that was another bot's, the two change places.
    pub fn hand_over(&mut self, seat: Seat, member: &Member) {
        if let Some(other) = self.seats.iter().position(|&id| id == member.id) {
            self.seats.swap(other, seat.index());
        }
        self.seats[seat.index()] = member.id;
        self.won_before.0[seat.index()] = member.matches_won;
    }

    /// Tells the lobby who has won, once, as soon as that is decided.
    pub fn count(&mut self, winners: SeatMask, lobby: &mut Lobby) {
        if std::mem::replace(&mut self.is_counted, true) {
            return;
        }
        for (_, &id) in Seat::first(MAX_SEATS).zip(&self.seats).filter(|&(seat, _)| winners.contains(seat)) {
            // A seat that has been removed meanwhile has no tally to add to.
            _ = lobby.apply(PersonId::HOST, LobbyOp::CountWin(id));
        }
    }
}
