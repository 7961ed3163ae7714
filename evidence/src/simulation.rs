//! Plays a match of bots with no clock or recorder, and counts what happens in it.

use powderkeg_sim::modes::Winner;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Bots, Inputs, MAX_SEATS, Match, Seat, Ticks};

/// A match that nobody can win, as on a map whose halves never meet, is given up after this long.
const LONGEST_MATCH: Ticks = Ticks::seconds(60 * 60);

/// Sums over matches, so the order that they finish in changes nothing.
#[derive(Debug, Default)]
pub struct Totals {
    pub matches: u64,
    pub ticks: u64,
    pub rounds: u64,
    pub wins: [u64; MAX_SEATS],
    pub round_wins: [u64; MAX_SEATS],
    pub draws: u64,
    pub unfinished: u64,
    pub sudden_deaths: u64,
    pub deaths: u64,
    pub self_kills: u64,
    pub unforced_self_kills: u64,
    /// The seed of each match that had an unforced self-kill, with the tick and the seat of its first.
    pub unforced: Vec<(u64, Ticks, Seat)>,
}

impl Totals {
    #[must_use]
    pub fn plus(mut self, other: Totals) -> Totals {
        self.matches += other.matches;
        self.ticks += other.ticks;
        self.rounds += other.rounds;
        self.wins = std::array::from_fn(|seat| self.wins[seat] + other.wins[seat]);
        self.round_wins = std::array::from_fn(|seat| self.round_wins[seat] + other.round_wins[seat]);
        self.draws += other.draws;
        self.unfinished += other.unfinished;
        self.sudden_deaths += other.sudden_deaths;
        self.deaths += other.deaths;
        self.self_kills += other.self_kills;
        self.unforced_self_kills += other.unforced_self_kills;
        self.unforced.extend(other.unforced);
        self
    }

    /// Counts a level, round or stage that has just been decided.
    fn count_round(&mut self, game: &Match) {
        let standing = game.standing();
        self.rounds += 1;
        self.draws += u64::from(standing.winner == Some(Winner::Draw));
        self.sudden_deaths += u64::from(game.world().closing.is_some() && standing.time_left == Some(Ticks(0)));
        for player in &game.world().players {
            self.round_wins[player.seat.index()] += u64::from(standing.winner == Some(Winner::Team(player.team)));
        }
    }
}

/// Plays the seats that are not the game's own bots'.
pub trait ExternalPlayers {
    type Error;

    /// Writes their inputs for the next tick, or says why it cannot.
    fn play(&mut self, game: &Match, inputs: &mut Inputs) -> Result<(), Self::Error>;

    /// Shows them how the match has ended.
    fn finish(&mut self, game: &Match);
}

/// Plays a match to its end, and adds each tick's inputs to `tape`. Classic ends once so many `levels` are won.
pub fn play<O: ExternalPlayers>(
    (mut game, levels): (Match, u16),
    mut outsiders: Option<&mut O>,
    mut tape: Option<&mut Vec<Inputs>>,
) -> Result<Totals, O::Error> {
    let mut totals = Totals { matches: 1, ..Totals::default() };
    let (mut bots, mut inputs) = (Bots::new(&game), Inputs::default());
    bots.play(&game, &mut inputs);
    while game.tick() < LONGEST_MATCH {
        let is_over = game.is_over();
        if is_over && !(game.standing().awaits_confirm && totals.rounds < levels.into()) {
            break;
        }
        if let Some(outsiders) = &mut outsiders {
            outsiders.play(&game, &mut inputs)?;
        }
        inputs[0].confirm = is_over;
        let was_live = game.phase().is_live();
        game.step(&inputs);
        if let Some(tape) = &mut tape {
            tape.push(inputs);
        }
        totals.deaths +=
            game.world().last_events().filter(|event| matches!(event, Event::Killed { .. })).count() as u64;
        if was_live && !game.phase().is_live() {
            totals.count_round(&game);
        }
        bots.play(&game, &mut inputs);
    }
    outsiders.into_iter().for_each(|outsiders| outsiders.finish(&game));
    totals.ticks = game.tick().0.into();
    totals.unfinished = (!game.is_over()).into();
    game.world().seats().for_each(|seat| totals.wins[seat.index()] = game.is_won_by(seat).into());
    let audit = bots.audit();
    totals.self_kills = audit.self_kills.into();
    totals.unforced_self_kills = audit.unforced_self_kills.into();
    totals.unforced.extend(audit.first_unforced.map(|(tick, seat)| (game.setup().seed, tick, seat)));
    Ok(totals)
}
