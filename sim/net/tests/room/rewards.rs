//! Each round and stage is paid as it ends, exactly once.

use powderkeg_net::{ABSENCE_FRAMES, AfterMatch, Rematch};
use powderkeg_sim::modes::{Achievement, Phase};
use powderkeg_sim::world::Life;
use powderkeg_sim::{Direction, Match, Seat};

use crate::link::{CLEAR, HOST_HOME, Link, USUAL};
use crate::parties::{battle, battle_on, campaign_of, hosted_pair, idle_pair};

/// Each is shut in, so whoever bombs loses the round.
const CELLS: &str = "1#2\n###\n###";
const WON: [Achievement; 1] = [Achievement::Battle { won: true, strength_step: 0 }];

impl Link {
    fn run_to_round_end(&mut self) {
        self.run_until(|link| link.game().phase() == Phase::RoundOver);
    }

    fn run_to_next_round(&mut self) {
        self.run_until(|link| link.game().phase() == Phase::Playing);
        self.run(30);
    }
}

#[test]
fn each_round_is_paid_as_it_ends_to_host_and_guest() {
    let mut link = hosted_pair(&battle_on(CELLS, 2, 2, 300), CLEAR);
    let purses = |link: &Link| [link.gold(HOST_HOME), link.gold(0)];
    link.guests[0].buttons.bomb();
    link.run_to_round_end();
    assert_eq!(purses(&link), [3, 3]);
    for gold in [[3, 3], [6, 3]] {
        link.run_to_next_round();
        link.buttons.bomb();
        link.run_to_round_end();
        assert_eq!(purses(&link), gold);
    }
    link.finish();
    link.room.close();
    link.run(2);
    assert_eq!(purses(&link), [6, 3]);
    assert_eq!(link.purses[&0].achievements, WON);
    assert_eq!(link.purses[&HOST_HOME].achievements, [Achievement::Battle { won: false, strength_step: 0 }]);
}

#[test]
fn rejoining_at_the_results_pays_nothing_more() {
    let mut link = hosted_pair(&battle_on(CELLS, 2, 1, 300), USUAL);
    link.buttons.bomb();
    link.finish();
    let mut guest = 0;
    for _ in 0..3 {
        link.quit(guest);
        guest = link.join(0, "Guest0", false);
        link.run(120);
        assert!(link.guests[guest].confirmed().is_over());
    }
    assert_eq!((link.gold(0), &link.purses[&0].achievements[..]), (3, &WON[..]));
}

#[test]
fn a_reward_that_a_crash_missed_is_paid_on_coming_back_even_to_the_lobby() {
    let mut link = hosted_pair(&battle_on(CELLS, 2, 1, 300), USUAL);
    link.buttons.bomb();
    link.run(100);
    link.kill(0);
    link.finish();
    link.room.return_to_lobby();
    link.run(ABSENCE_FRAMES as u32);
    assert_eq!((link.gold(0), link.names()), (0, vec!["Host".to_owned()]));
    link.join(0, "Guest0", false);
    assert_eq!((link.gold(0), &link.purses[&0].achievements[..]), (3, &WON[..]));
}

#[test]
fn gold_from_an_unfinished_stage_is_paid_however_the_match_is_left() {
    let endings: [fn(&mut Link); 4] = [
        |link| link.room.close(),
        |link| link.room.rematch(Rematch::FromStart),
        |link| link.room.return_to_lobby(),
        |link| {
            link.quit(0);
            link.room.close();
        },
    ];
    for end in endings {
        let mut link = hosted_pair(&campaign_of(&["1$.#g\n#####\n2&.##"], 2), CLEAR);
        link.buttons.hold(0, Some(Direction::Right));
        link.guests[0].buttons.hold(0, Some(Direction::Right));
        link.run(400);
        assert_eq!([link.gold(HOST_HOME), link.gold(0)], [0, 0]);
        end(&mut link);
        link.run(2);
        assert_eq!([link.gold(HOST_HOME), link.gold(0)], [2, 2]);
    }
}

#[test]
fn a_watcher_earns_nothing() {
    let mut link = idle_pair(&battle(2, 3), AfterMatch::Lobby);
    let watcher = link.join(7, "Late", false);
    link.guests[0].buttons.bomb();
    link.finish();
    link.quit(watcher);
    assert_eq!((link.gold(1), link.purses.contains_key(&7)), (1, false));
}

#[test]
fn a_guest_is_judged_and_rewarded_only_by_confirmed_ticks() {
    let mut link = hosted_pair(&battle(2, 15), USUAL);
    link.buttons.bomb();
    link.run(110);
    link.guests[0].cut_off = true;
    link.run(60);
    let is_hit = |game: &Match| game.world().player(Seat(0)).life != Life::Alive;
    let shown = link.guests[0].shown();
    assert!(
        shown.world().bombs.is_empty() && !is_hit(&shown) && is_hit(link.game()),
        "the guest guesses only the blast"
    );

    link.run_until(|link| link.game().is_over());
    assert_eq!((link.guests[0].shown().standing().winner, link.gold(0)), (None, 0));
    link.guests[0].cut_off = false;
    link.finish();
    assert_eq!(link.gold(0), 3);
}

#[test]
fn a_win_that_only_the_guests_copy_has_earns_nothing() {
    let mut link = hosted_pair(&battle_on(CELLS, 2, 1, 300), CLEAR);
    link.guests[0].tamper = Some(|ticks| ticks.runs.iter_mut().for_each(|(_, packed)| packed.swap(0, 1)));
    link.guests[0].buttons.bomb();
    link.run_until(|link| link.game().is_over());
    assert!(link.guests[0].failure.is_some());
    assert_eq!((link.gold(HOST_HOME), link.gold(0)), (3, 0));
}
