//! The slow-motion replay of a round's last knockout, or in a round of ball its last goal. It plays saved copies of the
//! match during the pause after the round, so it adds no time to the match.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::world::{Cause, Event};
use powderkeg_sim::{MAX_SEATS, Match, Position};

use super::News;

/// How many ticks of footage lead up to the knockout.
const LEAD_IN: usize = 20;
/// How many ticks of footage there are in all.
const LENGTH: usize = 36;
/// The ticks of the pause in which the footage plays. The round's ending is shown before them, and the scoreboard
/// after.
const SHOWN: Range<u32> = 20..116;

/// One frame of the slow motion.
#[derive(Clone, Debug)]
pub struct SlowMotion {
    pub game: Arc<Match>,
    pub news: News,
    /// Where the player was hit, or the ball went in.
    pub place: Position,
}

/// A copy of the match for each tick round a hit, and where the hit was.
#[derive(Clone, Debug)]
struct Footage {
    copies: Vec<Arc<Match>>,
    place: Position,
}

/// Records the current round's footage. Give every confirmed tick to [`Highlights::record_tick`], and ask
/// [`Highlights::slow_motion`] for each frame.
#[derive(Debug, Default)]
pub(crate) struct Highlights {
    recent: VecDeque<Arc<Match>>,
    /// For each seat, the footage of when it was last trapped. If the bubble runs out, this is shown, since the burst
    /// alone would not show the cause.
    trappings: [Option<Footage>; MAX_SEATS],
    highlight: Option<(Footage, News)>,
}

impl Highlights {
    /// Records a tick. A guest passes only confirmed ticks, not predicted ones.
    pub fn record_tick(&mut self, game: &Match) {
        if self.recent.back().is_some_and(|last| !is_same_round(last, game)) {
            *self = Highlights::default();
        }
        if !matches!(game.mode(), Mode::Battle(_)) {
            return;
        }
        let copy = Arc::new(game.clone());
        let unfinished = self.trappings.iter_mut().flatten().chain(self.highlight.as_mut().map(|(footage, _)| footage));
        unfinished
            .filter(|footage| footage.copies.len() < LENGTH)
            .for_each(|footage| footage.copies.push(Arc::clone(&copy)));
        if self.recent.len() == LEAD_IN {
            self.recent.pop_front();
        }
        self.recent.push_back(copy);
        let world = game.world();
        for event in world.last_events() {
            match event {
                Event::Trapped { seat } => self.trappings[seat.index()] = Some(self.footage_at(world.player(seat).pos)),
                Event::Scored { team, by, tile } => {
                    let footage = self.footage_at(tile.centre());
                    self.highlight = Some((footage, News::of_goal(world, team, by)));
                }
                Event::Killed { seat, cause } if world.ball.is_none() => {
                    let trapping = self.trappings[seat.index()].take().filter(|_| matches!(cause, Cause::Fire { .. }));
                    let footage = trapping.unwrap_or_else(|| self.footage_at(world.player(seat).pos));
                    self.highlight = Some((footage, News::Out(seat, cause)));
                }
                _ => {}
            }
        }
    }

    fn footage_at(&self, place: Position) -> Footage {
        Footage { copies: self.recent.iter().cloned().collect(), place }
    }

    /// The frame of slow motion to show at this point of the match, if any.
    pub fn slow_motion(&self, game: &Match) -> Option<SlowMotion> {
        // A guest predicts the round's end before it is confirmed, and until then has footage only of an earlier
        // knockout.
        let has_ended = [game, self.recent.back()?].iter().all(|it| it.phase() == Phase::RoundOver);
        let (footage, news) = self.highlight.as_ref().filter(|_| has_ended)?;
        let age = (game.world().now - game.standing().phase_since).0;
        let index = age.checked_sub(SHOWN.start)? as usize * LENGTH / SHOWN.len();
        // A guest may not have the footage's last ticks yet.
        let copy = footage.copies.get(index).or(footage.copies.last())?;
        (SHOWN.contains(&age) && is_same_round(copy, game)).then(|| SlowMotion {
            game: Arc::clone(copy),
            news: *news,
            place: footage.place,
        })
    }

    /// Ends the slow motion if it is playing. Before it has begun, this does nothing.
    pub fn skip(&mut self, game: &Match) {
        if self.slow_motion(game).is_some() {
            self.highlight = None;
        }
    }
}

fn is_same_round(one: &Match, other: &Match) -> bool {
    Arc::ptr_eq(one.setup(), other.setup()) && one.world_number() == other.world_number()
}
