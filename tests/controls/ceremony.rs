//! Hurrying a round, skipping its slow motion and leaving the podium.

use powderkeg_input::{Key, PadButton, Target};
use powderkeg_session::ceremony::{FastForwardPrompt, News};
use powderkeg_session::profile::{Change, Profiles};
use powderkeg_session::{Config, Frame, Gesture, Platform, SavedData, Session};
use powderkeg_sim::modes::COUNTDOWN;
use powderkeg_sim::setup::{BattleRules, Rules, SeatSetup};
use powderkeg_sim::{Match, Setup, Skill};

use super::desk::{Desk, Hand};

#[track_caller]
fn wait_until(desk: &mut Desk, is_due: impl Fn(&Frame) -> bool) {
    (0..100_000).find(|_| (desk.wait(1), is_due(&desk.session.frame())).1).expect("it happens in time");
}

fn press(desk: &mut Desk, hand: Hand, button: Gesture) {
    let is_bomb = button == Gesture::Bomb;
    match hand {
        Hand::Keys => desk.tap(if is_bomb { "Space" } else { "E" }),
        Hand::Pad => desk.press(0, if is_bomb { PadButton::Bomb } else { PadButton::Item }),
        Hand::Pointer => desk.click(Target::Button(button)),
    }
}

#[test]
fn someone_who_is_out_hurries_the_bots_and_skips_the_slow_motion() {
    for hand in [Hand::Keys, Hand::Pad, Hand::Pointer] {
        let mut desk = Desk::new();
        for label in ["Battle", "Add a bot", "Add a bot", "Add a bot", "Start"] {
            hand.choose(&mut desk, label);
        }
        desk.wait(COUNTDOWN.0 + 1);
        press(&mut desk, hand, Gesture::Bomb);
        desk.wait(600);
        assert_eq!(desk.session.frame().ceremony.fast_forward, Some(FastForwardPrompt::Offered), "{hand:?}");
        desk.shot("hurry");
        press(&mut desk, hand, Gesture::Item);
        assert_eq!(desk.session.frame().ceremony.fast_forward, Some(FastForwardPrompt::On), "{hand:?}");
        desk.shot("hurrying");

        wait_until(&mut desk, |frame| frame.ceremony.slow_motion.is_some());
        desk.shot("slow_motion");
        press(&mut desk, hand, Gesture::Bomb);
        assert!(desk.session.frame().ceremony.slow_motion.is_none(), "{hand:?}");
    }
}

#[test]
fn the_way_on_from_a_podium_of_long_names_can_be_clicked_at_any_size_of_party() {
    for (count, teams, platform) in [(2, 2, Platform::Desktop), (4, 2, Platform::Desktop), (8, 8, Platform::Phone)] {
        let seat = |index: usize| SeatSetup {
            name: Some(format!("Wilhelmina Mow {index}")),
            bot: Some(Skill::Normal),
            team: 1 + (index % teams) as u8,
            ..SeatSetup::numbered(index)
        };
        let rules = Rules::Battle(BattleRules { rounds: 2, ..BattleRules::default() });
        let game = Match::new(Setup::new(3, rules, (0..count).map(seat).collect())).unwrap();
        let mut desk = Desk::new();
        desk.session = Session::new(Config::for_person(platform), SavedData::default()).playing(game);
        wait_until(&mut desk, |frame| frame.game.as_ref().and_then(News::of).is_some());
        desk.shot(&format!("news_{count}"));
        wait_until(&mut desk, |frame| frame.ceremony.slow_motion.is_some());
        desk.wait(65);
        desk.shot(&format!("slow_motion_{count}"));
        wait_until(&mut desk, |frame| frame.game.as_ref().is_some_and(Match::is_settled));
        desk.shot(&format!("podium_{count}"));
        desk.click(Target::Key(Key::named("Enter").unwrap()));
        assert_eq!(desk.screen(), "battle_lobby");
    }
}

#[test]
fn the_rules_and_the_evenings_tally_are_a_click_from_the_podium_on_a_desktop_and_a_phone() {
    for platform in [Platform::Desktop, Platform::Phone] {
        let (mut desk, mut profiles) = (Desk::new(), Profiles::default());
        profiles.apply(&profiles.named_or_new("Wilhelmina Mow").to_ref(), &Change::Choose).unwrap();
        let session = Session::new(Config::for_person(platform), SavedData { profiles, ..SavedData::default() });
        desk.session = session.on_first_screen(Match::new(Setup::classic(1)).unwrap());
        desk.session.open(&mut Vec::new());
        for label in ["Battle", "Add a bot", "Wins", "Wins", "Wins", "Wins", "Shuffle", "Start"] {
            Hand::Pointer.choose(&mut desk, label);
        }
        desk.wait(30);
        desk.shot(&format!("arena_name_{platform:?}"));
        wait_until(&mut desk, |frame| frame.game.as_ref().is_some_and(Match::is_settled));
        assert_eq!(desk.session.frame().ceremony.matches_won.0.iter().sum::<u16>(), 1);
        desk.click(Target::Key(Key::named("Enter").unwrap()));
        desk.shot(&format!("tally_{platform:?}"));
        for (label, screen) in [("Rules", "rules"), ("Drops", "drops")] {
            Hand::Pointer.choose(&mut desk, label);
            assert_eq!(desk.screen(), screen);
            desk.shot(&format!("{screen}_{platform:?}"));
        }
    }
}
