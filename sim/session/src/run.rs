//! A run: a game of Classic or a Campaign on this machine, which can be left and continued from its replay.

use std::path::PathBuf;

use powderkeg_net::{MatchId, Owner, Reward};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::Rules;
use powderkeg_sim::{Match, names};
use powderkeg_words::{Text, text};
use serde::{Deserialize, Serialize};

use crate::party::Earners;
use crate::store_notice::StoreError;
use crate::tape::{Playhead, Tape};
use crate::ui::{person_name, seat_name};

/// The most runs that wait at once. The newest may be one more, until it has cleared something.
pub const MOST_WAITING_RUNS: usize = 6;

/// What an unfinished run needs besides its replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Run {
    /// A continued run has the same id, so its receipts still count.
    #[serde(rename = "match")]
    pub match_id: MatchId,
    #[serde(flatten)]
    pub summary: RunSummary,
    /// Who plays each seat. A bot's has no owner.
    pub owners: Vec<Option<Owner>>,
    pub earners: Earners,
    /// The last reward of each seat. Only so many receipts are stored, and a run may wait for longer than they last.
    pub paid: Vec<Reward>,
}

/// How far a run has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunSummary {
    /// In English, such as "Classic, level 3". A screen shows [`RunSummary::title`].
    pub title: String,
    /// The score or the players' names, which tell it from another run with the same title.
    pub detail: String,
    /// Whether at least one level or stage has been cleared.
    pub has_progress: bool,
    /// What the title and the detail are made of. A run that was stored without it shows its English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reached: Option<Reached>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reached {
    /// None in Classic.
    campaign: Option<String>,
    /// The level of Classic, or the stage of a campaign.
    level: u32,
    score: u32,
    people: Vec<String>,
}

impl Reached {
    fn title(&self) -> Text {
        match &self.campaign {
            None => text!("run-classic", level = self.level),
            Some(name) => text!("run-campaign", campaign = names::campaign(name), stage = self.level),
        }
    }

    fn detail(&self) -> Text {
        match self.campaign {
            None => text!("points", points = self.score),
            Some(_) => Text::series(self.people.iter().map(|name| person_name(name))),
        }
    }
}

impl RunSummary {
    /// None for a Battle, for the daily challenge, and for a match that nothing can follow.
    pub(crate) fn of(game: &Match) -> Option<RunSummary> {
        let standing = game.standing();
        if game.is_over() && !standing.awaits_confirm {
            return None;
        }
        let campaign = match &game.setup().rules {
            Rules::Battle(_) | Rules::Daily(_) | Rules::Puzzle { .. } => return None,
            Rules::Classic { .. } => None,
            Rules::Campaign(rules) => Some(rules.campaign.name.clone()),
        };
        let people = game.setup().seats.iter().enumerate().filter(|(_, seat)| seat.bot.is_none());
        let people = people.map(|(index, seat)| seat_name(seat, index).to_string()).collect();
        let reached = Reached { campaign, level: standing.level, score: standing.score, people };
        let (title, detail) = (reached.title().to_string(), reached.detail().to_string());
        let has_progress = standing.level > 1 || matches!(game.phase(), Phase::Won | Phase::Loot | Phase::StageClear);
        Some(RunSummary { title, detail, has_progress, reached: Some(reached) })
    }

    pub(crate) fn title(&self) -> Text {
        self.reached.as_ref().map_or_else(|| Text::from(&self.title), Reached::title)
    }

    pub(crate) fn detail(&self) -> Text {
        self.reached.as_ref().map_or_else(|| Text::from(&self.detail), Reached::detail)
    }
}

/// A run that the store keeps.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaitingRun {
    pub replay: PathBuf,
    pub run: Run,
}

/// The run with progress that has had to make room for another, between two lists of those that wait.
pub(crate) fn pushed_out<'a>(before: &'a [WaitingRun], after: &[WaitingRun]) -> Option<&'a RunSummary> {
    let is_full = after.iter().filter(|it| it.run.summary.has_progress).count() >= MOST_WAITING_RUNS;
    let oldest = &before.last()?.run;
    let is_gone = after.iter().all(|it| it.run.match_id != oldest.match_id);
    (is_full && is_gone && oldest.summary.has_progress).then_some(&oldest.summary)
}

/// A waiting run whose replay has been played to its last tick.
#[derive(Debug)]
pub struct LoadedRun {
    pub replay: PathBuf,
    pub run: Run,
    pub tape: Tape,
    pub game: Match,
}

impl LoadedRun {
    /// Plays the replay to its end, which takes as long as verifying it.
    pub fn new(WaitingRun { replay, run }: WaitingRun, tape: Tape) -> Result<LoadedRun, StoreError> {
        let mut playhead = Playhead::new(&tape);
        (0..tape.length()).for_each(|_| playhead.step(&tape));
        let game = playhead.game().clone();
        let seats = game.setup().seats.len();
        let fits = run.owners.len() == seats && run.paid.iter().all(|reward| reward.seat.index() < seats);
        if playhead.diverged_at.is_some() || !fits || RunSummary::of(&game).is_none() {
            return Err(StoreError::NotTheRun);
        }
        Ok(LoadedRun { replay, run, tape, game })
    }
}
