//! Why a player was knocked out: the last moment at which they had a way out, and what closed it.
//!
//! The bots' search proposes each way, from what the player's team could see. A way counts only if the real step brings
//! the player through it unhurt twice: while the others do what they really did, and while they do nothing.

mod blame;
mod escaper;
mod past;
mod planner;
mod trial;

pub use blame::{Closer, Killer};

use crate::{Input, Inputs, Match, Seat, Ticks, Tile};
use escaper::Opening;
use past::{Past, SPACING};
use planner::Planner;
use trial::{Trial, TrialOutcome};

/// How far before the hit a way out is looked for.
pub const LOOK_BACK: Ticks = Ticks::seconds(5);

/// The effort for a frame that has little time to spare, as a phone's has.
pub const SMALL_EFFORT: u32 = 1000;

/// Where a tick takes more effort than this, the strides back from the hit grow longer and longer.
const CROWDED: u32 = 20;

/// What a review has found.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The match at the last moment with a way out. If there was none, it is the tick before the hit.
    pub moment: Match,
    /// How long before the hit that is.
    pub before_hit: Ticks,
    pub way: Option<WayOut>,
    pub killer: Killer,
    pub closer: Closer,
    /// Where the thing that closed the way came to be, if it has a place.
    pub closed_at: Option<Tile>,
    /// The tiles of the blast that hit the player, or else the tile on which they were hit.
    pub struck: Vec<Tile>,
}

#[derive(Clone, Debug)]
pub struct WayOut {
    pub means: Means,
    /// What the player presses in each tick from the moment on. After the last, they stand still.
    pub inputs: Vec<Input>,
    /// The tiles that this takes them over, beginning with their own.
    pub tiles: Vec<Tile>,
}

/// How a way out begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Means {
    Staying,
    Walking,
    Kicking,
    Pushing,
    Shield,
}

/// The search for one knockout's [`Finding`]. It is done a little at a time, by [`Review::work`].
///
/// It goes back from the hit in strides until a moment has a way out, and then halves the last stride.
#[derive(Debug)]
pub struct Review {
    past: Past,
    planner: Option<Planner>,
    /// The moment that is being tried, with the openings that are left for it.
    probe: Option<MomentUnderTest>,
    /// The latest moment that is known to have a way out.
    open: Option<(usize, WayOut)>,
    /// The earliest moment after that which is known to have none, and whether it looked as if it had one.
    shut: (usize, bool),
    finding: Option<Finding>,
}

#[derive(Debug)]
struct MomentUnderTest {
    moment: usize,
    game: Match,
    openings: Vec<Opening>,
    looks_open: bool,
    trial: Option<Trial>,
}

impl Review {
    /// `inputs` lead from `start` to the hit: the last is that of the tick which killed the player, or put them in the
    /// bubble that they died in.
    pub fn new(start: Match, inputs: Vec<Inputs>, seat: Seat) -> Review {
        let shut = (inputs.len(), false);
        Review { past: Past::new(start, inputs, seat), planner: None, probe: None, open: None, shut, finding: None }
    }

    /// Works on for about as long as `effort` ticks of a small match take to step. Effort is counted and never timed, so a
    /// review takes the same number of calls on every machine.
    pub fn work(&mut self, effort: u32) -> Option<&Finding> {
        let mut spent = 0;
        while self.finding.is_none() && spent < effort {
            spent += self.advance() * effort_of_a_tick(self.past.end());
        }
        self.finding.as_ref()
    }

    /// The match some time before the finding's moment, or as much earlier as the player had been in play.
    pub fn before_moment(&self, lead: Ticks) -> Match {
        self.past.at(self.moment().saturating_sub(lead.0 as usize).max(self.past.in_play_from()))
    }

    fn moment(&self) -> usize {
        self.open.as_ref().map_or(self.past.hit().saturating_sub(1), |&(moment, _)| moment)
    }

    /// Does the smallest piece of work, and returns about how many ticks that is worth.
    fn advance(&mut self) -> u32 {
        if self.past.step() {
            return 1;
        }
        let past = &self.past;
        let planner = self.planner.get_or_insert_with(|| Planner::new(past.end().world(), past.seat));
        let Some(probe) = &mut self.probe else {
            self.begin_probe();
            return Planner::EFFORT + SPACING as u32;
        };
        if probe.trial.is_none() {
            probe.trial = probe.openings.pop().map(|opening| Trial::new(&probe.game, probe.moment, opening));
        }
        let Some(trial) = &mut probe.trial else {
            self.shut = (probe.moment, probe.looks_open);
            self.probe = None;
            return 1;
        };
        let plans_before = planner.plans;
        match trial.step(&probe.game, past, planner) {
            TrialOutcome::Undecided => {}
            TrialOutcome::Hurt => probe.trial = None,
            TrialOutcome::Proved(way) => {
                self.open = Some((probe.moment, way));
                self.probe = None;
            }
        }
        1 + (planner.plans - plans_before) * Planner::EFFORT
    }

    fn begin_probe(&mut self) {
        let (Some(moment), Some(planner)) = (self.next_moment(), &mut self.planner) else { return self.conclude() };
        let game = self.past.at(moment);
        let (openings, looks_open) = planner.openings(game.world(), &self.past, moment);
        self.probe = Some(MomentUnderTest { moment, game, openings, looks_open, trial: None });
    }

    /// None once there is nothing left to try.
    fn next_moment(&self) -> Option<usize> {
        let (hit, (shut, _)) = (self.past.hit(), self.shut);
        let earliest = hit.saturating_sub(LOOK_BACK.0 as usize).max(self.past.in_play_from());
        match self.open {
            _ if blame::was_unseen(&self.past) => None,
            Some((open, _)) => (open + 1 < shut).then_some(open.midpoint(shut)),
            None if shut <= earliest => None,
            None if shut == hit => Some(hit - 1),
            None => {
                let growth = if effort_of_a_tick(self.past.end()) > CROWDED { (hit - shut) / 4 } else { 0 };
                Some(((shut - 1).saturating_sub(growth) / SPACING * SPACING).max(earliest))
            }
        }
    }

    fn conclude(&mut self) {
        let (moment, way) = (self.moment(), self.open.as_ref().map(|(_, way)| way.clone()));
        let (closer, closed_at) = blame::closer(&self.past, moment, way.as_ref(), self.shut.1);
        self.finding = Some(Finding {
            moment: self.past.at(moment),
            before_hit: Ticks((self.past.hit() - moment) as u32),
            way,
            killer: blame::killer(&self.past),
            closer,
            closed_at,
            struck: blame::struck(&self.past),
        });
    }
}

/// How many times as long a tick of this match takes as one of a small match, roughly.
pub fn effort_of_a_tick(game: &Match) -> u32 {
    1 + game.world().monsters.len() as u32 / 5
}
