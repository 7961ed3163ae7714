//! Feats as they are won, the pages of feats and records, and prizes in the shop.

use powderkeg_net::{MatchId, Reward};
use powderkeg_render::sound::Listener;
use powderkeg_session::profile::{Change, Rival};
use powderkeg_session::{Command, Config, Device, Gesture, Platform, Session, StoreRequest};
use powderkeg_sim::feats::{CupResult, FEATS, HeadToHead};
use powderkeg_sim::{Direction, Match, Seat, Setup};

use super::desk::Desk;

/// Each is shut in, so whoever bombs loses.
const CELLS: &str = "bombs: 5\n1......#2\n#########\n#########";

impl Desk {
    fn start_duel(&mut self, platform: Platform) {
        let game = Match::new(Setup::battle(1, 2, 1).with_maps(&[CELLS]).unwrap()).unwrap();
        let first_match_id = MatchId(getrandom::u64().unwrap());
        self.session =
            Session::new(Config { first_match_id, ..Config::for_person(platform) }, self.stored()).playing(game);
        self.wait(1);
    }

    /// Returns the names on the cards that show until the last has gone, each of which is heard once.
    fn lose_duel(&mut self, loser: u8, platform: Platform) -> Vec<String> {
        self.start_duel(platform);
        let device = self.device_in(loser);
        self.send(Command::Player(device, Gesture::Bomb));
        let (mut names, mut listener) = (Vec::new(), Listener::default());
        while self.session.frame().ceremony.frames_since_end < 180 || self.session.frame().feat.is_some() {
            self.wait(1);
            let frame = self.session.frame();
            let is_heard = listener.handle_frame(&frame).cues.iter().any(|cue| format!("{:?}", cue.effect) == "Feat");
            let new = frame.feat.map(|card| card.feat.name().to_string()).filter(|name| names.last() != Some(name));
            assert_eq!(is_heard, new.is_some());
            new.iter().for_each(|name| self.shot(&format!("feat_{name}_{platform:?}")));
            names.extend(new);
        }
        names
    }

    fn device_in(&self, seat: u8) -> Device {
        let devices = [Device::Keys(0), Device::Keys(1), Device::Pointer];
        devices.into_iter().find(|&device| self.session.seat_of(device).is_some_and(|it| it.0 == seat)).unwrap()
    }
}

#[test]
fn a_feat_shows_and_sounds_once_and_the_podium_tells_who_leads() {
    for platform in [Platform::Desktop, Platform::Phone] {
        let mut desk = Desk::new();
        assert_eq!(desk.lose_duel(1, platform), ["Champion", "Lazybones", "Home-made", "Oops"]);
        assert_eq!(desk.lose_duel(1, platform), [""; 0]);
        assert_eq!(desk.session.frame().rivalries, ["Player leads Player 2 by 2 to 0"]);
        desk.shot(&format!("rivalry_{platform:?}"));
        assert_eq!(desk.lose_duel(0, platform).len(), 4, "each profile wins its own");
        desk.by_the_menu(&["Profiles and shop", "Records"]);
        desk.shot(&format!("records_{platform:?}"));
        assert!(["Against Player 2", "Won 2, lost 1"].iter().all(|words| desk.words().contains(words)));
    }
}

#[test]
fn a_feat_is_saved_in_the_middle_of_a_round_and_its_prize_can_be_worn() {
    for platform in [Platform::Desktop, Platform::Phone] {
        let mut desk = Desk::new();
        desk.start_duel(platform);
        desk.by_the_menu(&["Profiles and shop", "Shop", "More wares", "Fireworks"]);
        desk.wait(40);
        desk.shot(&format!("pose_{platform:?}"));
        desk.choose(&["Melon", "Melon"]);
        desk.shot(&format!("prize_{platform:?}"));
        assert_eq!(desk.notice(), "Big bang: Have five of your bombs go off at once.");
        assert!(desk.page().controls().all(|control| control.label != "Buy"));

        desk.start_duel(platform);
        let device = desk.device_in(0);
        desk.send(Command::Player(device, Gesture::Hold(Direction::Right)));
        for _ in 0..5 {
            desk.send(Command::Player(device, Gesture::Bomb));
            desk.wait(20);
        }
        desk.wait(60);
        desk.shot(&format!("feat_in_play_{platform:?}"));
        let saved = desk.stored().profiles.chosen();
        assert!(desk.game().phase().is_live() && saved.gold == 0 && saved.career.feats.iter().eq(["chain"]));
        assert_eq!(desk.session.frame().feat.unwrap().winners, ["Player"]);

        desk.by_the_menu(&["Profiles and shop", "Shop", "More wares", "Melon"]);
        assert_eq!(desk.stored().profiles.chosen().outfit.bomb.as_deref(), Some("melon"));
    }
}

#[test]
fn the_pages_of_feats_say_how_to_win_each() {
    for platform in [Platform::Desktop, Platform::Phone] {
        let mut desk = Desk::new();
        desk.lose_duel(1, platform);
        desk.by_the_menu(&["Profiles and shop"]);
        desk.shot(&format!("profiles_{platform:?}"));
        desk.choose(&["Feats"]);
        let mut words = String::new();
        for page in 0..8 {
            desk.shot(&format!("feats_{page}_{platform:?}"));
            words += &desk.words();
            desk.choose(&["Page"]);
        }
        assert!(
            FEATS
                .iter()
                .all(|feat| words.contains(&feat.name().to_string()) && words.contains(&feat.help().to_string()))
        );
        assert!(words.contains("1 of 6") && words.contains("Prize: Melon"));
    }
}

#[test]
fn two_windows_that_play_at_once_both_add_to_the_record() {
    let mut first = Desk::new();
    let mut windows = [first.restarted(), first.restarted()];
    for window in &mut windows {
        window.start_duel(Platform::Desktop);
        window.send(Command::Player(Device::Keys(1), Gesture::Bomb));
    }
    (0..700).for_each(|_| windows.iter_mut().for_each(|window| window.wait(1)));
    first.look_for_changes();
    let counts = first.stored().profiles.chosen().career.counts;
    assert_eq!(
        (counts.rivals.values().map(|it| it.ahead).collect::<Vec<_>>(), counts.statistics["rounds_won"]),
        (vec![2], 2)
    );
}

#[test]
fn the_pages_of_records_reach_every_rival_and_every_cup() {
    let name = |number: u32| format!("Friend {number} with a very long name indeed");
    for platform in [Platform::Desktop, Platform::Phone] {
        let mut desk = Desk::new();
        let who = desk.stored().profiles.chosen().to_ref();
        for number in 0..10 {
            let mut reward = Reward::new(MatchId(number.into()), Seat(0), Default::default());
            let id = if number == 0 { "keg".to_owned() } else { format!("own:{number}") };
            let cup = if number == 0 { "Keg Cup".to_owned() } else { format!("Jug {number}") };
            reward.record.cup = Some(CupResult { id, name: cup, winners: vec![Seat(number as u8 % 2)] });
            reward.record.against[1] = HeadToHead { ahead: number * 13, behind: 20, knockouts: 321, knocked_out: 45 };
            let seated = vec![Some(Rival::Profile(who.id)), Some(Rival::Named(name(number)))];
            desk.ask_store(StoreRequest::ChangeProfile(who.clone(), Change::Reward(reward, seated)));
        }
        desk.start_duel(platform);
        desk.by_the_menu(&["Profiles and shop", "Records"]);
        let mut words = String::new();
        for page in 0..3 {
            desk.shot(&format!("records_{page}_{platform:?}"));
            words += &desk.words();
            desk.choose(&["Page"]);
        }
        assert!((0..10).all(|number| words.contains(&format!("Won {}, lost 20", number * 13))), "{words}");
        assert!((1..10).all(|number| words.contains(&format!("Jug {number}"))), "{words}");
        assert!(words.contains("Keg Cup (won 1) | Player"), "{words}");
    }
}
