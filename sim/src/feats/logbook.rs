//! Counts what each seat does in a match, and notes the feats that it wins.

use std::collections::BTreeSet;

use super::acts::{ACTS, Act, ActReader, STATISTICS, rival_behind};
use super::needs::Moment;
use super::{Collection, FEATS, MatchRecord, Task};
use crate::content::Pickup;
use crate::modes::{Mode, Phase, Winner};
use crate::setup::Rules;
use crate::world::Event;
use crate::{MAX_SEATS, Match, Seat, Setup};

#[derive(Clone, Debug, Default)]
pub(crate) struct Logbook {
    seats: [SeatLog; MAX_SEATS],
    reader: ActReader,
}

#[derive(Clone, Debug, Default)]
struct SeatLog {
    in_round: [u32; ACTS],
    in_match: [u32; ACTS],
    /// How often they have knocked out each person.
    knockouts: [u32; MAX_SEATS],
    /// The most skilled bot that they have knocked out.
    best_bot_out: Option<u8>,
    /// A bit for each of [`FEATS`] that they have won.
    feats: u64,
    collected: BTreeSet<String>,
}

const _: () = assert!(FEATS.len() <= u64::BITS as usize);

impl SeatLog {
    fn collect(&mut self, collection: Collection, slug: &str) {
        self.collected.insert(format!("{}{slug}", collection.prefix()));
    }
}

impl Logbook {
    /// None for a match that adds to nobody's career: one of bots alone, a puzzle, or a practice game of Classic.
    pub fn of(setup: &Setup) -> Option<Logbook> {
        let is_practice = matches!(setup.rules, Rules::Classic { skipped_levels: 1.., .. } | Rules::Puzzle { .. });
        (setup.people() > 0 && !is_practice).then(Logbook::default)
    }

    /// Call it after each tick of play that has an event, or that ends a round, stage or level.
    pub fn note_tick(&mut self, game: &Match) {
        let mut in_tick = [[0; ACTS]; MAX_SEATS];
        self.reader.read_tick(game.world(), &mut |seat, act| in_tick[seat.index()][act as usize] += 1);
        game.world().last_events().for_each(|event| self.note_event(event, game));
        let has_ended = !game.phase().is_live();
        for (seat, in_tick) in game.world().seats().zip(&mut in_tick) {
            if is_played(game, seat) && (has_ended || *in_tick != [0; ACTS]) {
                self.seats[seat.index()].note_acts(game, seat, in_tick, has_ended);
            }
        }
        if has_ended {
            self.reader = ActReader::default();
        }
    }

    fn note_event(&mut self, event: Event, game: &Match) {
        match event {
            Event::Killed { seat, cause }
                if let Some(by) = rival_behind(seat, cause, game.world()).filter(|&by| is_played(game, by)) =>
            {
                let log = &mut self.seats[by.index()];
                log.knockouts[seat.index()] += u32::from(is_played(game, seat));
                log.best_bot_out = log.best_bot_out.max(game.setup().seats[seat.index()].bot.map(|skill| skill as u8));
            }
            Event::Collected { seat, pickup: pickup @ (Pickup::Pig | Pickup::Turtle | Pickup::Spider), .. }
                if is_played(game, seat) =>
            {
                self.seats[seat.index()].collect(Collection::Mounts, pickup.slug())
            }
            _ => {}
        }
    }

    /// How many feats a seat has won and things it has collected.
    pub fn count_discoveries(&self, seat: Seat) -> usize {
        let log = &self.seats[seat.index()];
        log.feats.count_ones() as usize + log.collected.len()
    }

    pub fn record(&self, seat: Seat) -> MatchRecord {
        let log = &self.seats[seat.index()];
        let feats = FEATS.iter().enumerate().filter(|(index, _)| log.feats >> index & 1 == 1);
        let statistics = STATISTICS.iter().map(|it| (it.slug.to_owned(), log.in_match[it.act as usize]));
        let mut record = MatchRecord {
            feats: feats.map(|(_, feat)| feat.slug.to_owned()).collect(),
            collected: log.collected.clone(),
            statistics: statistics.filter(|&(_, count)| count > 0).collect(),
            ..MatchRecord::default()
        };
        for ((against, knockouts), other) in record.against.iter_mut().zip(log.knockouts).zip(&self.seats) {
            against.knockouts = knockouts;
            against.knocked_out = other.knockouts[seat.index()];
        }
        record
    }
}

impl SeatLog {
    fn note_acts(&mut self, game: &Match, seat: Seat, in_tick: &mut [u32; ACTS], has_ended: bool) {
        let has_won = has_ended && has_won_round(game, seat);
        if has_ended && let Mode::Battle(_) = game.mode() {
            in_tick[Act::RoundWon as usize] = has_won.into();
            in_tick[Act::LastInCup as usize] = is_last_in_cup(game, seat).into();
        }
        for (act, &times) in in_tick.iter().enumerate() {
            self.in_round[act] += times;
            self.in_match[act] += times;
        }
        let SeatLog { ref in_match, ref in_round, best_bot_out, .. } = *self;
        let moment = Moment { game, seat, in_match, in_round, in_tick, best_bot_out, has_won };
        let is_won = |&index: &usize| match FEATS[index].task {
            Task::Play(needs) => self.feats >> index & 1 == 0 && needs.iter().all(|need| need.is_met(&moment)),
            Task::Collect(..) => false,
        };
        self.feats |= (0..FEATS.len()).filter(is_won).map(|index| 1 << index).sum::<u64>();
        if has_won {
            self.collect_win(game, seat);
        }
        if has_ended {
            self.in_round = [0; ACTS];
        }
    }

    fn collect_win(&mut self, game: &Match, seat: Seat) {
        match game.mode() {
            Mode::Classic(_) | Mode::Daily(_) | Mode::Puzzle(_) => return,
            Mode::Battle(_) => self.collect(Collection::Goals, game.world().goal().slug()),
            Mode::Campaign(campaign) => self.collect(Collection::Objectives, campaign.map().objective().slug()),
        }
        self.collect(Collection::Classes, &game.setup().seats[seat.index()].class);
        game.twist().iter().for_each(|twist| self.collect(Collection::Twists, &twist.slug));
    }
}

/// Whether a person plays a seat in this round. A latecomer gets nothing for what a bot did in their seat.
fn is_played(game: &Match, seat: Seat) -> bool {
    let seat = &game.setup().seats[seat.index()];
    seat.bot.is_none() && u32::from(seat.missed_rounds) < game.world_number()
}

fn is_last_in_cup(game: &Match, seat: Seat) -> bool {
    let team = |seat: Seat| game.setup().seats[seat.index()].team;
    let mut rivals = game.world().seats().filter(|&other| team(other) != team(seat));
    game.cup().is_some_and(|cup| rivals.all(|rival| cup.points(rival) > cup.points(seat)))
}

/// Call it in the tick that ends a round, stage or level.
fn has_won_round(game: &Match, seat: Seat) -> bool {
    matches!(game.phase(), Phase::Won | Phase::StageClear)
        || game.standing().winner == Some(Winner::Team(game.world().player(seat).team))
}
