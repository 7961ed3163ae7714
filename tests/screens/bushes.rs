//! Whatever is done in a bush changes no pixel and no sound for an opponent.

use powderkeg_session::{Frame, OnlineView, SeatMask};
use powderkeg_sim::Direction::{Left, Right};
use powderkeg_sim::Match;

use super::scene::{Scene, at_seats};

/// Seats 0 and 2 are a team. Seat 0 walks into the bush.
fn in_the_bush() -> Scene {
    Scene::on("1y....2\n.#.#.#.\n3.....4", &[1, 2, 1, 2]).wait(120).walk(0, Right, 20)
}

/// Whether it shows, and whether it is heard, that seat 0 paces about in the bush and lays a bomb there.
fn gives_away(framed: impl Fn(Match) -> Frame) -> (bool, bool) {
    let (busy, still) = (in_the_bush().walk(0, Right, 6).bomb(0).walk(0, Left, 9), in_the_bush().wait(16));
    assert_eq!(busy.game().world().bombs.len(), 1);
    (busy.pictures(16, &framed) != still.pictures(16, &framed), busy.sounds(&framed) != still.sounds(&framed))
}

#[test]
fn an_opponent_at_another_machine_neither_sees_nor_hears_into_a_bush() {
    assert_eq!(gives_away(at_seats(&[1])), (false, false));
    assert_eq!(gives_away(at_seats(&[1, 3])), (false, false));
}

#[test]
fn whoever_hides_and_their_team_do() {
    assert_eq!(gives_away(at_seats(&[0])), (true, true));
    assert_eq!(gives_away(at_seats(&[2])), (true, true));
}

#[test]
fn a_screen_that_opponents_share_hides_it_from_both() {
    assert_eq!(gives_away(at_seats(&[0, 1])), (false, false));
}

#[test]
fn a_controller_counts_as_a_player_at_the_hosts_screen() {
    for (own, phones, is_shown) in [(&[0][..], 0b10, false), (&[], 0b11, false), (&[0], 0b100, true), (&[], 0b1, true)]
    {
        let online = OnlineView { is_host: true, controllers: SeatMask(phones), ..OnlineView::default() };
        let hosted = |game| Frame { online: Some(online.clone()), ..at_seats(own)(game) };
        assert_eq!(gives_away(hosted), (is_shown, is_shown), "{own:?} {phones:b}");
    }
}

#[test]
fn a_spectator_and_a_recording_show_everything() {
    assert_eq!(gives_away(at_seats(&[])), (true, true));
    assert_eq!(gives_away(|game| Frame::of(game, 0)), (true, true));
}

#[test]
fn an_opponent_sees_and_hears_a_bush_rustle() {
    let (scene, opponent) = (in_the_bush().wait(30), at_seats(&[1]));
    assert!(scene.sounds(&opponent).contains(&"Rustle".to_owned()));
    // The same ticks, with the bush entered long before them.
    let earlier = Scene::on("1y....2\n.#.#.#.\n3.....4", &[1, 2, 1, 2]).wait(80).walk(0, Right, 20).wait(70);
    let (rustling, calm) = (scene.pictures(31, &opponent), earlier.pictures(31, &opponent));
    assert!(rustling[0] != calm[0] && rustling[30] == calm[30]);
}
