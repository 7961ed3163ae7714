//! Hearts in the lobby, and how they follow a profile's results.

use powderkeg_session::{Command, Gesture};
use powderkeg_sim::setup::Strength;
use powderkeg_sim::{Match, Setup};

use crate::machine::{Machine, Options, battle, options};
use crate::rules::in_lobby;

fn hearts(machine: &Machine) -> Vec<u8> {
    machine.game().world().players.iter().map(|player| player.hearts).collect()
}

fn with_strength(strength: i8) -> Options {
    let mut options = options("Ada", 0);
    options.saved.profiles.all[0].strength = Strength(strength);
    options
}

#[test]
fn a_party_lobby_evens_the_odds_until_that_is_turned_off() {
    assert_eq!(hearts(&in_lobby(options("Ada", 0), &["Add a bot", "Skill", "Start"])), [5, 0]);
    let turned_off = ["Add a bot", "Skill", "Rules", "Even the odds", "Done", "Start"];
    assert_eq!(hearts(&in_lobby(options("Ada", 0), &turned_off)), [0, 0]);
}

#[test]
fn whoever_is_the_weaker_gets_the_hearts() {
    let against_a_bot = |strength| hearts(&in_lobby(with_strength(strength), &["Add a bot", "Skill", "Start"]));
    assert_eq!([30, 52, 80].map(against_a_bot), [[2, 0], [0, 0], [0, 3]]);
}

#[test]
fn hearts_that_someone_has_chosen_are_left_alone() {
    assert_eq!(hearts(&in_lobby(options("Ada", 0), &["Add a bot", "Skill", "Hearts", "Hearts", "Start"])), [1, 0]);
}

#[test]
fn a_loss_lowers_a_profiles_strength_only_if_the_odds_were_even() {
    for (evens_odds, strength) in [(true, -3), (false, 0)] {
        let mut setup = Setup::clone(battle("1#2\n###\n###", 1).setup());
        setup.evens_odds = evens_odds;
        let mut ada = Machine::playing(Match::new(setup).unwrap(), options("Ada", 0));
        ada.press(Gesture::Bomb);
        ada.wait(900);
        assert_eq!(ada.finish().strength, Strength(strength));
    }
}

#[test]
fn a_profile_chooses_its_hearts_for_classic() {
    let mut ada = Machine::playing(Match::new(Setup::classic(1)).unwrap(), options("Ada", 0));
    ada.send(Command::Menu);
    ["Profiles and shop", "Classic hearts", "Classic hearts", "Back", "Classic"]
        .into_iter()
        .for_each(|it| ada.choose(it));
    assert_eq!((hearts(&ada), ada.saved().classic_assist), (vec![2], 2));
}
