//! The shuffle, fast-forward and the tally of wins, over a link that loses packets.

use powderkeg_net::AfterMatch;
use powderkeg_net::lobby::{LobbyOp, PlanField};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{Rules, Switch};
use powderkeg_sim::{Seat, Setup};

use crate::link::{Link, USUAL};
use crate::parties::{battle_on, cells_with_bots, gather, hosted, hosted_pair, idle_pair};

#[test]
fn guests_are_told_the_rules_and_play_a_shuffled_party_to_the_hosts_hash() {
    let mut link = gather(hosted(&Setup::battle(1, 3, 2)), &[true; 2], USUAL, 1);
    for field in [PlanField::Shuffle, PlanField::Preset, PlanField::Switch(Switch::HeadStart), PlanField::Time] {
        link.room.apply(LobbyOp::ChangePlan(field, 1));
    }
    link.run(60);
    assert_eq!(link.lobby_of(1).plan, link.lobby().plan);
    link.start();
    assert!(matches!(&link.guests[0].confirmed().setup().rules, Rules::Battle(rules) if rules.shuffled.len() > 1));
    link.run_until(|link| link.game().standing().level == 2);
    link.room.set_paused(true);
    link.run(60);
    assert!(link.guests.iter().all(|guest| guest.confirmed().hash() == link.game().hash()));
}

fn ticks_after_asking(link: &mut Link, guest: usize, is_wanted: bool) -> usize {
    link.guests[guest].client.set_fast_forward(is_wanted);
    link.run(40);
    link.played(0, 30).len()
}

#[test]
fn a_seated_guest_hurries_a_server_once_no_person_is_in_and_everyone_keeps_up() {
    let mut link = idle_pair(&cells_with_bots(2), AfterMatch::Wait);
    let watcher = link.join(9, "Late", false);
    link.guests[0].buttons.bomb();
    link.run(500);
    assert_eq!(ticks_after_asking(&mut link, 0, true), 30, "the other guest is still in");
    link.guests[1].buttons.bomb();
    link.run(500);
    assert_eq!(ticks_after_asking(&mut link, watcher, true), 30);
    assert_eq!(ticks_after_asking(&mut link, 0, true), 120);
    assert_eq!(ticks_after_asking(&mut link, 1, false), 30);

    link.guests[1].client.set_fast_forward(true);
    while link.game().phase() == Phase::Playing {
        link.run(1);
        assert!(link.game().tick().0 < link.guests[0].confirmed().tick().0 + 90, "the guest has fallen behind");
    }
    assert_eq!(link.played(0, 60).len(), 60);
    assert!(!link.room.stand_ins().contains(Seat(0)));
    link.finish();
}

#[test]
fn a_guests_wins_outlast_a_crash_and_do_not_pass_to_whoever_takes_the_seat() {
    let mut link = hosted_pair(&battle_on("1#2\n###\n###", 2, 1, 60), USUAL);
    let tally = |link: &Link| link.lobby().state.roster.members.iter().map(|it| it.matches_won).collect::<Vec<_>>();
    link.buttons.bomb();
    link.finish();
    link.room.return_to_lobby();
    link.kill(0);
    link.run(60);
    let again = link.join(0, "Guest0", false);
    assert_eq!(tally(&link), [0, 1]);
    assert_eq!(link.lobby_of(again).state.roster.members[1].matches_won, 1);
    link.quit(again);
    link.run(60);
    link.join(1, "Other", false);
    assert_eq!(tally(&link), [0, 0]);
}
