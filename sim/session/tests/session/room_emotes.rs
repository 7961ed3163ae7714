//! Emotes in a room, by every device.

use powderkeg_session::{Command, Device, Emote, PadKey};

use crate::machine::battle;
use crate::party::{FIELD, Party};

#[test]
fn an_emote_shows_at_every_machine_for_a_while_and_not_in_the_chat() {
    let mut party = Party::playing(battle(FIELD, 1));
    let chat = party.chat();
    party.0[1].send(Command::Emote(Device::Keys(0), Emote::Nice));
    party.run(10);
    assert_eq!([party.emotes(0), party.emotes(1)], [[(1, Emote::Nice)]; 2]);
    assert_eq!(party.chat(), chat);
    party.run(150);
    assert_eq!(party.emotes(0), []);
}

#[test]
fn a_pads_shoulders_step_through_the_emotes_and_the_one_that_they_rest_on_is_sent() {
    use PadKey::{LeftShoulder, RightShoulder};
    let mut party = Party::playing(battle(FIELD, 1));
    for (keys, emote) in [
        (&[RightShoulder][..], Emote::Hello),
        (&[RightShoulder, RightShoulder], Emote::Laugh),
        (&[LeftShoulder, LeftShoulder], Emote::Cry),
        (&[LeftShoulder], Emote::Nice),
    ] {
        for &key in keys {
            party.0[0].send(Command::PadKey(Device::Pad(0), key));
            party.run(15);
        }
        assert_eq!(party.emotes(1), []);
        party.run(40);
        assert_eq!(party.emotes(1), [(0, emote)]);
        party.run(150);
    }
}

#[test]
fn a_tray_that_is_tapped_open_shuts_with_a_choice_or_by_itself() {
    let mut party = Party::playing(battle(FIELD, 1));
    let is_open = |party: &Party| party.0[1].session.frame().online.unwrap().emote_tray.is_some();
    party.0[1].send(Command::ToggleEmoteTray);
    party.run(100);
    assert!(is_open(&party));
    party.run(200);
    assert!(!is_open(&party) && party.emotes(0).is_empty());
    party.0[1].send(Command::ToggleEmoteTray);
    party.0[1].send(Command::Emote(Device::Pointer, Emote::Cry));
    party.run(10);
    assert_eq!((is_open(&party), party.emotes(0)), (false, vec![(1, Emote::Cry)]));
}
