//! The ladder's arithmetic: Weng and Lin's Bayesian ratings, which take any number of teams of any size.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

/// The floor on a rating's uncertainty. Without it, ratings would stop moving after many matches.
const LEAST_UNCERTAINTY: f64 = 2.5;

/// How one player has done in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placing {
    pub team: u8,
    /// The rounds won, or in a cup a number that is higher for each better place.
    #[serde(rename = "rounds_won")]
    pub score: u8,
    /// A bot has played most of the match for them. They come last, so that leaving neither gains nor saves anything.
    pub was_away: bool,
}

/// A rating on the scale that players see, where a newcomer has 1000.
pub fn shown(rating: f64) -> i64 {
    (rating * 40.0).round() as i64
}

/// How much a match counts against an opponent who has been met so often already: three in full, and then each half as
/// much as the last. So however many are played, they are worth four.
pub fn weight_after(meetings: i32) -> f64 {
    0.5_f64.powi((meetings - 2).max(0))
}

pub fn part_of_the_way(from: WengLinRating, to: WengLinRating, share: f64) -> WengLinRating {
    let between = |from: f64, to: f64| from + (to - from) * share;
    WengLinRating { rating: between(from.rating, to.rating), uncertainty: between(from.uncertainty, to.uncertainty) }
}

/// Each player's rating after a match, in the same order.
pub fn after_match(players: &[(WengLinRating, Placing)]) -> Vec<WengLinRating> {
    let side_of = |placing: &Placing| (placing.was_away, placing.team);
    let result = |placing: &Placing| (placing.was_away, Reverse(if placing.was_away { 0 } else { placing.score }));
    let mut order: Vec<usize> = (0..players.len()).collect();
    order.sort_by_key(|&index| side_of(&players[index].1));
    let sides: Vec<&[usize]> = order.chunk_by(|&a, &b| side_of(&players[a].1) == side_of(&players[b].1)).collect();
    let ratings: Vec<Vec<WengLinRating>> =
        sides.iter().map(|side| side.iter().map(|&it| players[it].0).collect()).collect();
    let rank = |side: &[usize]| 1 + players.iter().filter(|(_, it)| result(it) < result(&players[side[0]].1)).count();
    let teams: Vec<(&[WengLinRating], MultiTeamOutcome)> =
        ratings.iter().zip(&sides).map(|(team, side)| (&team[..], MultiTeamOutcome::new(rank(side)))).collect();
    let mut after = vec![WengLinRating::new(); players.len()];
    for (&index, new) in order.iter().zip(weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten()) {
        after[index] = WengLinRating { uncertainty: new.uncertainty.max(LEAST_UNCERTAINTY), ..new };
    }
    after
}

#[cfg(test)]
mod tests {
    use super::*;

    fn newcomers(placings: &[(u8, u8, bool)]) -> Vec<i64> {
        let player = |&(team, score, was_away)| (WengLinRating::new(), Placing { team, score, was_away });
        after_match(&placings.iter().map(player).collect::<Vec<_>>()).iter().map(|it| shown(it.rating)).collect()
    }

    #[test]
    fn players_are_ranked_by_the_rounds_that_they_won() {
        let [second, first, last, also_last] =
            newcomers(&[(4, 1, false), (3, 3, false), (2, 0, false), (1, 0, false)])[..]
        else {
            panic!("four ratings")
        };
        assert!(first > second && second > 1000 && 1000 > last && last == also_last);
    }

    #[test]
    fn a_team_rises_and_falls_together() {
        let after = newcomers(&[(1, 2, false), (2, 1, false), (1, 2, false), (2, 1, false)]);
        assert!(after[0] == after[2] && after[1] == after[3] && after[0] > 1000 && after[1] < 1000);
    }

    #[test]
    fn someone_whose_bot_has_won_for_them_comes_last() {
        let after = newcomers(&[(1, 3, true), (2, 0, false)]);
        assert!(after[0] < 1000 && after[1] > 1000);
    }
}
