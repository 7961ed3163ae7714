//! Follows a room's match, for its replay and its results.

use powderkeg_net::{AccountId, MatchId, Room, TickHook};
use powderkeg_replay::{LEFT, MATCH_OVER, Writer};
use powderkeg_sim::modes::Mode;
use powderkeg_sim::setup::Latecomer;
use powderkeg_sim::{Inputs, MAX_SEATS, Match, Seat, Ticks};

use crate::database::matches::{FinishedMatch, SeatResult};
use crate::rating::Placing;

/// A match is stopped if it runs longer than this, or if its replay outgrows `MOST_REPLAY_BYTES`.
const MOST_TICKS: Ticks = Ticks::seconds(3 * 60 * 60);
const MOST_REPLAY_BYTES: usize = 8 << 20;
const IN_MEMORY: &str = "memory can be written";

pub(super) struct MatchRecorder {
    id: MatchId,
    writer: Writer<Vec<u8>>,
    /// Each seat's account, if its player is signed in.
    accounts: Vec<Option<AccountId>>,
}

impl MatchRecorder {
    /// A recorder for the match that the room has just started.
    pub fn of(room: &Room) -> Option<MatchRecorder> {
        let mut writer = Writer::new(Vec::new());
        writer.start(room.game()?.setup()).expect(IN_MEMORY);
        let id = room.match_id()?;
        let accounts = room.accounts();
        Some(MatchRecorder { id, writer, accounts })
    }

    /// Notes the account of a latecomer.
    pub fn set_account(&mut self, seat: Seat, account: Option<AccountId>) {
        self.accounts[seat.index()] = account;
    }

    pub fn is_too_long(&self, game: &Match) -> bool {
        game.tick() > MOST_TICKS || self.writer.get_ref().len() > MOST_REPLAY_BYTES
    }

    pub fn finish(mut self, game: &Match, room: &Room) -> FinishedMatch {
        self.writer.close(Some(game.hash()), if game.is_settled() { MATCH_OVER } else { LEFT }).expect(IN_MEMORY);
        let battle = if let Mode::Battle(battle) = game.mode() { Some(battle) } else { None };
        let result = |seat: Seat| {
            let index = seat.index();
            let setup = &game.setup().seats[seat.index()];
            let score = match game.cup() {
                Some(cup) => (MAX_SEATS - cup.place(seat)) as u8,
                None => battle.map_or(0, |it| it.tallies[index].wins),
            };
            let outcome = room.outcome(seat).expect("a room that has a game has its outcome");
            SeatResult {
                name: setup
                    .name
                    .clone()
                    .unwrap_or_else(|| if setup.bot.is_some() { "Bot" } else { "Guest" }.to_owned()),
                account: self.accounts[index],
                won: outcome.has_won,
                gold: outcome.gold,
                placing: Placing { team: setup.team, score, was_away: outcome.has_forfeited },
            }
        };
        FinishedMatch {
            id: self.id,
            mode: if battle.is_some() { "battle" } else { "campaign" }.to_owned(),
            arena: room.listing().arena,
            is_rated: room.is_rated(),
            seats: game.world().seats().map(result).collect(),
            replay: self.writer.get_ref().clone(),
        }
    }
}

impl TickHook for MatchRecorder {
    fn before(&mut self, inputs: &Inputs) {
        self.writer.tick(inputs).expect(IN_MEMORY);
    }

    fn hand_over(&mut self, latecomer: &Latecomer) {
        self.writer.latecomer(latecomer).expect(IN_MEMORY);
    }

    fn after(&mut self, game: &Match) {
        if game.tick().0.is_multiple_of(Ticks::PER_SECOND) {
            self.writer.hash(game.hash()).expect(IN_MEMORY);
        }
    }
}
