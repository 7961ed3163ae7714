//! A try earns nothing, is a replay of its own, and loses nothing of the game that was on.

use std::sync::Arc;

use powderkeg_evidence::replay::read_tape;
use powderkeg_session::{BACKSPACE, Command, Gesture};
use powderkeg_sim::Direction::{Left, Right};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{Rules, SeatSetup};
use powderkeg_sim::{Seat, Setup};
use powderkeg_store::{Folders, InMemory, Store};

use super::running::{KEYS, Running, verified_lengths};
use super::{source, waiting_titles};

/// A game of Classic whose player has just lost a life to their own bomb, and is asking why. The exit is to the right.
fn asking_why(storage: &Arc<InMemory>) -> Running {
    let rules = Rules::Classic { map: Some(source("########\n#1.$..x#\n########")), skipped_levels: 0 };
    let mut it = Running::playing(storage, Setup::new(1, rules, vec![SeatSetup::numbered(0)]));
    it.wait(200);
    it.send(Command::Player(KEYS, Gesture::Bomb));
    it.wait(130);
    it.send(Command::Type(BACKSPACE));
    it.wait(5);
    assert_eq!(it.screen(), "why");
    it
}

fn win(it: &mut Running) {
    it.walk(Right, 200);
    assert_eq!(it.game().phase(), Phase::Won);
}

#[test]
fn a_try_that_is_won_earns_nothing_and_cannot_be_continued() {
    let storage = Arc::new(InMemory::default());
    let profiles = || Store::open(storage.clone(), &Folders::default()).1.profiles;
    let mut it = asking_why(&storage);
    it.choose(&["Try it"]);
    let before = profiles();
    win(&mut it);
    assert!(it.session.frame().purses.is_empty());
    it.send(Command::Confirm);
    it.wait(100);
    assert_eq!(it.game().standing().level, 2);
    it.close();
    assert_eq!(profiles(), before);
    assert_eq!(waiting_titles(&storage), ["Classic, level 1"]);
    assert_eq!(Running::continuing(&storage).game().tick().0, 330);
}

#[test]
fn the_game_that_was_on_goes_on_in_its_own_replay_and_pays_as_ever() {
    let storage = Arc::new(InMemory::default());
    let mut it = asking_why(&storage);
    it.choose(&["Try it"]);
    let from = it.game().tick().0;
    it.wait(30);
    assert_eq!(it.game().tick().0, from, "a try waits for the first move");
    for ticks in [70, 20, 40] {
        it.send(Command::Restart);
        it.walk(Left, ticks);
    }
    it.send(Command::Escape);
    it.choose(&["Stop trying", "Back"]);
    assert_eq!((it.screen(), it.game().tick().0), ("play", 330));
    it.wait(200);
    win(&mut it);
    let game = it.close();
    assert_eq!(verified_lengths(&storage), [from + 40, game.tick().0], "only the last try is kept");
    assert_eq!(Store::open(storage.clone(), &Folders::default()).1.profiles.chosen().classic.len(), 1);
}

#[test]
fn every_seat_of_every_frozen_replay_can_be_taken_over_and_gives_a_replay_that_verifies() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/frozen")).unwrap();
    let paths =
        folder.map(|entry| entry.unwrap().path()).filter(|path| path.extension().is_some_and(|it| it == "replay"));
    let mut tries = 0;
    for path in paths {
        let tape = Arc::new(read_tape(&std::fs::read(&path).unwrap()[..]).unwrap());
        for seat in Seat::first(tape.setup().seats.len()) {
            let storage = Arc::new(InMemory::default());
            let mut it = Running::on_first_screen(&storage);
            it.send(Command::Menu);
            it.choose(&["Replays"]);
            it.send(Command::Watch(Arc::clone(&tape)));
            it.send(Command::Pause);
            it.send(Command::Seek(200 + 70 * u32::from(seat.0)));
            it.wait(10);
            let watched = it.game();
            it.send(Command::Player(KEYS, Gesture::Item));
            if watched.is_over() && it.screen() == "replay" {
                continue;
            }
            if it.screen() == "take_over" {
                while !it.session.frame().own_seats.contains(seat) {
                    it.choose(&["Next seat"]);
                }
                it.choose(&["Take over"]);
            }
            assert_eq!((it.game().hash(), it.session.seat_of(KEYS)), (watched.hash(), Some(seat)), "{path:?}");
            it.walk(Right, 100);
            let tried = it.game();
            it.send(Command::Pause);
            it.choose(&["Stop trying"]);
            assert_eq!((it.screen(), it.game().hash()), ("replay", watched.hash()));
            it.close();
            assert_eq!(verified_lengths(&storage), [tried.tick().0], "{path:?}, {seat:?}");
            tries += 1;
        }
    }
    assert!(tries > 10, "{tries}");
}
