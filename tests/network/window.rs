//! A host and a guest in real windows, with real key events. `.ci/run` runs these.

use super::{Invitation, LOOPBACK};
use crate::desktop::Game;
use crate::harness::Sandbox;

#[test]
#[ignore = "needs Xvfb"]
fn two_windows_host_join_chat_and_play() {
    let sandbox = Sandbox::new();
    sandbox.write("test.map", "1....\n.#.#.\n....2");
    let host = Game::launch(sandbox, &format!("host {LOOPBACK} --map test.map --rounds 1 --out out"), &[]);
    host.wait_for("the invitation", |host| Invitation::find(&host.log()).is_some());
    let Invitation { address, code } = Invitation::find(&host.log()).unwrap();
    host.shot("network-invitation");
    host.tap("Return");

    // The guest comes in by the menu.
    let guest = Game::open("", "1.x\n...\n...", &[]);
    guest.tap("Tab Down Down Down Down Return Down Down Down Return");
    guest.enter_text(&address.to_string());
    guest.enter_text(&code.to_lowercase());
    guest.wait_for_text("log", "has joined");
    guest.shot("network-lobby");

    // Ready, then Chat. They arrive in order, so the host may start once the line has come.
    guest.tap("Return Right Right Return");
    // The word has the pause key in it.
    guest.enter_text("prepared");
    host.wait_for_text("log", ": prepared");
    host.tap("Return");
    guest.wait_ticks(240);

    guest.tap("Return");
    guest.enter_text("boom");
    host.wait_for_text("log", ": boom");
    guest.tap("space");
    guest.wait_ticks(60);
    host.shot("network-play");

    // A pause lets both stop on the same tick.
    host.tap("p Down Down Return");
    host.enter_text("bye");
    guest.wait_for_text("log", ": bye");
    let (guest, host) = (guest.click_close(), host.click_close());
    assert_eq!((&host.state["mode"], &host.outcome["bombs_placed"]), (&"battle".into(), &1.into()));
    assert_eq!(guest.outcome["hash"], host.outcome["hash"]);
}
