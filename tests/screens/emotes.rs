//! How an emote is asked for, where it shows, and what it sounds like.

use powderkeg_input::{Key, RawEvent, Target, Translator};
use powderkeg_render::sound::Listener;
use powderkeg_render::{Canvas, draw};
use powderkeg_session::ui::Rect;
use powderkeg_session::{Command, Emote, EmoteTray, Frame, OnlineView, Platform, ShownEmote};
use powderkeg_sim::Direction::{Down, Right};
use powderkeg_sim::{Match, Seat};

use super::overlays::assert_covers_nothing;
use super::scene::{Scene, at_seats, shot};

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

#[test]
fn the_number_keys_are_the_emotes_in_order() {
    for (key, emote) in ["Key1", "Key2", "Key3", "Key4"].into_iter().zip(Emote::ALL) {
        let commands = Translator::default().translate(RawEvent::KeyDown(Key::named(key).unwrap()));
        assert!(
            matches!(&commands[..], [Command::Key(_, Some(it))] if matches!(**it, Command::Emote(_, sent) if sent == emote))
        );
    }
}

#[test]
fn a_finger_reaches_every_emote_in_play_and_at_the_podium_where_they_show_too() {
    let playing = Scene::on("1#2#3\n#####\n#####", &[1, 2, 3]).wait(200);
    let mut over = playing.clone();
    while !over.game().is_over() {
        over = over.bomb(0).bomb(2).wait(100);
    }
    for (name, scene) in [("play", playing), ("podium", over)] {
        for size in [(959, 448), (448, 800)] {
            let drawn = |count: u8| {
                let mut frame =
                    Frame { platform: Platform::Phone, pointer_in_use: true, ..emoting(count)(scene.game().clone()) };
                frame.online.as_mut().unwrap().emote_tray = Some(EmoteTray::tapped_open(0));
                let mut canvas = Canvas::new(size.0, size.1);
                draw(&frame, &mut canvas);
                canvas
            };
            let canvas = drawn(3);
            shot(&canvas, &format!("tray-{name}-{}", size.0));
            assert!(canvas.pixels() != drawn(0).pixels(), "{name} {size:?}");
            let on_top =
                |x, y| canvas.hotspots().iter().rev().find(|(rect, _)| rect.overlap(Rect::new(x, y, 1, 1)).is_some());
            for target in Emote::ALL.map(Target::Emote).into_iter().chain([Target::EmoteTray]) {
                let (rect, _) = canvas.hotspots().iter().find(|(_, it)| *it == target).unwrap();
                assert_eq!(on_top(rect.middle(), rect.y + rect.h / 2).unwrap().1, target, "{name} {size:?}");
            }
        }
    }
}
