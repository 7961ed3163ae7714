//! The result of a server's match that someone has walked out of.

use powderkeg_net::AccountId;
use powderkeg_net::lobby::{LobbyOp, RoomKind};
use powderkeg_net::message::Notice;
use powderkeg_sim::Match;
use powderkeg_sim::modes::Achievement;
use powderkeg_words::text;

use crate::link::Link;
use crate::parties::battle_on;
use crate::serving::{on_server, plain_battle};

fn rated_match(players: u8) -> Link {
    let mut link = on_server(RoomKind::Public, &plain_battle(), Some(players.into()));
    (0..players).for_each(|home| _ = link.sign_in(home, home.into()));
    link.run_to_tick(60);
    link
}

/// Checks that the lobby's tally, the accounts and the chat all have this seat, and no other, as the winner.
#[track_caller]
fn assert_wins_by_forfeit(link: &Link, winner: i64, players: i64) {
    for seat in 0..players {
        assert_eq!(
            link.accounts[&AccountId(seat)].achievements,
            [Achievement::Battle { won: seat == winner, strength_step: 0 }]
        );
    }
    let members = link.lobby().state.roster.members;
    let tallied: Vec<String> =
        members.into_iter().filter(|it| it.matches_won > 0).filter_map(|it| it.seat.name).collect();
    assert_eq!(tallied, [format!("Account{winner}")]);
    assert!(link.notices.contains(&Notice::Info { text: text!("notice-forfeit", name = format!("Account{winner}")) }));
}

#[test]
fn leaving_a_rated_duel_concedes_it_at_once() {
    let mut link = rated_match(2);
    assert!(link.guests[0].client.would_concede());
    link.quit(0);
    link.run(60);
    assert_wins_by_forfeit(&link, 1, 2);
    assert_eq!([0, 1].map(|id| link.accounts[&AccountId(id)].duels), [(0, 1), (1, 0)]);
}

#[test]
fn whoever_has_conceded_watches_the_rest_if_they_come_back() {
    let mut link = rated_match(3);
    link.quit(0);
    link.run(60);
    let back = link.sign_in(0, 0);
    assert!(!link.room.in_lobby() && link.guests[back].seats().is_empty());
    link.quit(1);
    link.run(60);
    assert_wins_by_forfeit(&link, 2, 3);
}

#[test]
fn a_stand_in_wins_nothing_for_someone_who_has_quit_and_no_screen_says_that_it_has() {
    let mut link = on_server(RoomKind::Private, &battle_on("1#2\n###\n###", 2, 1, 60), None);
    let (stayer, quitter) = (link.sign_in(0, 0), link.sign_in(1, 1));
    link.ask(quitter, LobbyOp::Ready(true));
    link.ask(stayer, LobbyOp::Start);
    assert!(!link.guests[quitter].client.would_concede());
    link.quit(quitter);
    link.guests[stayer].buttons.bomb();
    link.run_until(|link| link.guests[stayer].client.in_lobby());
    assert_wins_by_forfeit(&link, 0, 2);
    assert_eq!(link.accounts[&AccountId(1)].gold, 0);
    assert!(!link.guests[stayer].client.game().is_some_and(Match::is_over));
}

#[test]
fn a_lost_connection_concedes_nothing() {
    let mut link = rated_match(2);
    link.kill(0);
    link.run(120);
    let back = link.sign_in(0, 0);
    assert_eq!(link.guests[back].seats(), [0]);
}

#[test]
fn conceding_gives_no_win_to_an_opponent_who_has_long_been_away() {
    let mut link = rated_match(2);
    link.kill(0);
    link.run(200);
    link.quit(1);
    link.run(60);
    assert!(link.room.in_lobby());
    for account in [0, 1].map(AccountId) {
        assert_eq!(link.accounts[&account].achievements, [Achievement::Battle { won: false, strength_step: 0 }]);
    }
}
