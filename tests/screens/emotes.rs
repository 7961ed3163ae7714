//! Where an emote shows, and what it sounds like.

use powderkeg_render::sound::Listener;
use powderkeg_session::{Emote, Frame, OnlineView, ShownEmote};
use powderkeg_sim::Direction::{Down, Right};
use powderkeg_sim::{Match, Seat};

use super::overlays::assert_covers_nothing;
use super::scene::{Scene, at_seats};

/// The frames of the second player's machine, at which the first so many seats emote.
fn emoting(count: u8) -> impl Fn(Match) -> Frame {
    let shown = |(seat, emote)| ShownEmote { seat: Seat(seat), emote, since: 1 };
    let emotes: Vec<ShownEmote> = (0..count).zip(Emote::ALL.into_iter().cycle()).map(shown).collect();
    let online = OnlineView { emotes, running: true, in_match: true, ..OnlineView::default() };
    move |game| Frame { online: Some(online.clone()), ..at_seats(&[1])(game) }
}

#[test]
fn emotes_in_a_crowd_cover_nobody_and_one_for_a_seat_that_is_not_there_is_left_out() {
    let crowd = Scene::on("1........\n.........\n...23....\n...4.....\n.........", &[1, 2, 3, 4]);
    assert_covers_nothing("emotes", crowd.game().setup(), |scene| scene.wait(500), emoting(5));
}

#[test]
fn an_emote_shows_but_does_not_tell_which_bush_hides_its_player() {
    let hidden = |way| Scene::on("1y....2\ny#.#.#.\n.......", &[1, 2]).wait(120).walk(0, way, 20).wait(100);
    assert!(hidden(Right).pictures(1, emoting(1)) == hidden(Down).pictures(1, emoting(1)));
    assert!(hidden(Right).pictures(1, emoting(1)) != hidden(Right).pictures(1, emoting(0)));
}

#[test]
fn an_emote_is_heard_once() {
    let (scene, mut listener) = (Scene::on("1.2\n...\n...", &[1, 2]).wait(100), Listener::default());
    let heard = [0, 1, 1, 0].map(|count| listener.handle_frame(&emoting(count)(scene.game().clone())).cues.len());
    assert_eq!(heard, [0, 1, 0, 0]);
}
