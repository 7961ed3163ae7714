//! A profile's daily challenges: its best runs and its streak.
//!
//! Nothing here counts up or resets. It only notes days and keeps the higher score, so runs may arrive twice and in any
//! order: from an import, from another running copy, or after the clock has been set back.

use powderkeg_sim::daily::{Day, LONGEST_TEXT, VERSION};
use serde::{Deserialize, Serialize};

/// How many days' runs are kept. A usual code takes a kilobyte or two.
const RUNS_KEPT: usize = 3;
const MOST_STREAKS: usize = 100;

/// A finished run. The fields are in the order in which two runs of a day are compared.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DailyRun {
    pub day: Day,
    /// The [`VERSION`] that it was played in. Another version has another match on that day.
    pub version: u32,
    pub score: u32,
    pub code: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dailies {
    /// The highest score of any day.
    pub best_ever: u32,
    /// The first and the last day of each unbroken row of days with a run, the earliest first.
    streaks: Vec<(Day, Day)>,
    /// The best run of each of a few days, the earliest first.
    runs: Vec<DailyRun>,
}

impl Dailies {
    pub fn is_empty(&self) -> bool {
        *self == Dailies::default()
    }

    pub fn best_on(&self, day: Day) -> Option<&DailyRun> {
        self.runs.iter().find(|run| (run.day, run.version) == (day, VERSION))
    }

    /// How many days in a row have a run, up to today. A streak lasts through a day that has had none yet.
    pub fn streak(&self, today: Day) -> u32 {
        let current = self.streaks.iter().find(|&&(first, last)| first <= today && today <= last.plus(1));
        current.map_or(0, |&(first, last)| (last.min(today).number() + 1).saturating_sub(first.number()))
    }

    pub(crate) fn add(&mut self, run: &DailyRun) {
        self.best_ever = self.best_ever.max(run.score);
        self.add_streak((run.day, run.day));
        self.add_run(run);
        // The run's day is today, even if a wrong clock has left later ones.
        self.keep_runs_near(run.day);
    }

    pub(crate) fn merge(&mut self, theirs: &Dailies) {
        self.best_ever = self.best_ever.max(theirs.best_ever);
        theirs.streaks.iter().for_each(|&streak| self.add_streak(streak));
        for run in theirs.runs.iter().filter(|run| run.code.len() <= LONGEST_TEXT) {
            self.add_run(run);
            self.keep_runs_near(Day::LAST);
        }
    }

    fn add_streak(&mut self, (mut first, mut last): (Day, Day)) {
        self.streaks.retain(|&(from, to)| {
            let touches = from <= last.plus(1) && first <= to.plus(1);
            if touches {
                first = first.min(from);
                last = last.max(to);
            }
            !touches
        });
        self.streaks.insert(self.streaks.partition_point(|&(from, _)| from < first), (first, last));
        if self.streaks.len() > MOST_STREAKS {
            self.streaks.remove(0);
        }
    }

    fn add_run(&mut self, run: &DailyRun) {
        match self.runs.iter_mut().find(|kept| kept.day == run.day) {
            Some(kept) if *kept < *run => kept.clone_from(run),
            Some(_) => {}
            None => self.runs.insert(self.runs.partition_point(|kept| kept.day < run.day), run.clone()),
        }
    }

    fn keep_runs_near(&mut self, day: Day) {
        while self.runs.len() > RUNS_KEPT {
            let distance = |index: usize| self.runs[index].day.number().abs_diff(day.number());
            let last = self.runs.len() - 1;
            self.runs.remove(if distance(0) >= distance(last) { 0 } else { last });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Change, Profiles};

    fn day(number: i32) -> Day {
        Day::FIRST.plus(20_000 + number)
    }

    fn played(runs: &[(i32, u32)]) -> Profiles {
        let mut profiles = Profiles::default();
        for &(number, score) in runs {
            let run = DailyRun { day: day(number), version: VERSION, score, code: format!("code {score}") };
            profiles.apply(&profiles.chosen().to_ref(), &Change::FinishDaily(run)).unwrap();
        }
        profiles
    }

    #[test]
    fn a_streak_lasts_through_the_next_day_and_ends_after_a_missed_one() {
        let daily = played(&[(1, 10), (2, 10), (2, 20), (3, 10)]).chosen().daily;
        assert_eq!([3, 4, 5].map(|today| daily.streak(day(today))), [3, 3, 0]);
    }

    #[test]
    fn a_day_keeps_its_best_run_and_that_runs_code() {
        let daily = played(&[(1, 900), (2, 300), (2, 500), (2, 400)]).chosen().daily;
        assert_eq!((daily.best_on(day(2)).unwrap().code.as_str(), daily.best_ever), ("code 500", 900));
    }

    #[test]
    fn a_clock_that_was_wrong_costs_neither_the_streak_nor_todays_best() {
        let daily = played(&[(1, 1), (2, 2), (-400, 3), (900, 4), (901, 5), (902, 6), (3, 7)]).chosen().daily;
        assert_eq!((daily.streak(day(3)), daily.best_on(day(3)).unwrap().score), (3, 7));
    }

    #[test]
    fn days_that_were_played_on_two_machines_make_one_streak() {
        let (mut phone, mut desktop) = (played(&[(1, 10), (3, 30), (4, 5)]), played(&[(2, 99), (4, 40)]));
        desktop.import(&phone);
        let once = desktop.clone();
        desktop.import(&phone);
        phone.import(&desktop);
        let daily = phone.chosen().daily;
        assert_eq!((&desktop, &desktop.chosen().daily), (&once, &daily));
        assert_eq!((daily.streak(day(4)), daily.best_on(day(4)).unwrap().score, daily.best_ever), (4, 40, 99));
    }
}
