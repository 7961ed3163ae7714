//! The round's last knockout again, slowly. It is shown from copies of the match, inside the pause after the round, so
//! the match takes no longer for it.

use std::collections::VecDeque;
use std::ops::Range;
use std::sync::Arc;

use powderkeg_sim::modes::{Mode, Phase};
use powderkeg_sim::world::{Cause, Event};
use powderkeg_sim::{MAX_SEATS, Match, Position, Seat};

use super::News;

/// The ticks of a clip up to its moment, and in all.
const LEAD_IN: usize = 20;
const LENGTH: usize = 36;
/// The ticks of the pause that it plays in. The round's own end comes before them, and the scoreboard after.
const SHOWN: Range<u32> = 20..116;

/// One picture of it.
#[derive(Clone, Debug)]
pub struct SlowMotion {
    pub game: Arc<Match>,
    pub news: News,
    /// Where the player was hit.
    pub place: Position,
}

#[derive(Clone, Debug)]
struct Footage {
    copies: Vec<Arc<Match>>,
    place: Position,
}

/// What is kept of the round in hand.
#[derive(Debug, Default)]
pub(crate) struct Highlights {
    recent: VecDeque<Arc<Match>>,
    /// By seat: how they were last trapped. A bubble that bursts by itself shows nothing; the fire that made it does.
    trappings: [Option<Footage>; MAX_SEATS],
    last_knockout: Option<(Footage, News)>,
}

impl Highlights {
    /// Takes each tick that counts.
    pub fn note(&mut self, game: &Match) {
        if self.recent.back().is_some_and(|last| !is_same_round(last, game)) {
            *self = Highlights::default();
        }
        if !matches!(game.mode(), Mode::Battle(_)) {
            return;
        }
        let copy = Arc::new(game.clone());
        let clips = self.trappings.iter_mut().flatten().chain(self.last_knockout.as_mut().map(|(clip, _)| clip));
        clips.filter(|clip| clip.copies.len() < LENGTH).for_each(|clip| clip.copies.push(Arc::clone(&copy)));
        if self.recent.len() == LEAD_IN {
            self.recent.pop_front();
        }
        self.recent.push_back(copy);
        for event in game.world().last_events() {
            match event {
                Event::Trapped { seat } => self.trappings[seat.index()] = Some(self.clip(game, seat)),
                Event::Killed { seat, cause } => {
                    let trapping = self.trappings[seat.index()].take().filter(|_| matches!(cause, Cause::Fire { .. }));
                    let clip = trapping.unwrap_or_else(|| self.clip(game, seat));
                    self.last_knockout = Some((clip, News::Out(seat, cause)));
                }
                _ => {}
            }
        }
    }

    fn clip(&self, game: &Match, seat: Seat) -> Footage {
        Footage { copies: self.recent.iter().cloned().collect(), place: game.world().player(seat).pos }
    }

    /// The picture that is due when the match stands so.
    pub fn slow_motion(&self, game: &Match) -> Option<SlowMotion> {
        // A guest sees the round end before that is confirmed, and until then has only an earlier knockout.
        let has_ended = [game, self.recent.back()?].iter().all(|it| it.phase() == Phase::RoundOver);
        let (clip, news) = self.last_knockout.as_ref().filter(|_| has_ended)?;
        let age = (game.world().now - game.standing().phase_since).0;
        let index = age.checked_sub(SHOWN.start)? as usize * LENGTH / SHOWN.len();
        // A guest may not have the clip's last ticks yet.
        let copy = clip.copies.get(index).or(clip.copies.last())?;
        (SHOWN.contains(&age) && is_same_round(copy, game)).then(|| SlowMotion {
            game: Arc::clone(copy),
            news: *news,
            place: clip.place,
        })
    }

    /// A press before it has begun skips nothing.
    pub fn skip(&mut self, game: &Match) {
        if self.slow_motion(game).is_some() {
            self.last_knockout = None;
        }
    }
}

fn is_same_round(one: &Match, other: &Match) -> bool {
    Arc::ptr_eq(one.setup(), other.setup()) && one.scene() == other.scene()
}
