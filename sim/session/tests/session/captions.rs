//! The captions that explain what a profile meets for the first time.

use powderkeg_session::captions::Caption;
use powderkeg_session::profile::Profiles;
use powderkeg_session::{Command, Config, Device, Gesture, Platform, SavedData};
use powderkeg_sim::Direction::{Down, Right};
use powderkeg_sim::setup::{BattleRules, Rules};
use powderkeg_sim::{Match, Seat, Ticks};

use crate::machine::{Machine, Options, campaign, options, source, start};

/// A game of Classic with this row to walk along.
fn corridor(row: &str) -> Match {
    let walls = "#".repeat(row.len());
    start(
        Rules::Classic {
            map: Some(source(&format!("curse: damp\n{row}\n{walls}\ne{}", &walls[1..]))),
            skipped_levels: 0,
        },
        1,
    )
}

fn party(map: &str, people: usize) -> Machine {
    let rules = BattleRules { map: Some(source(map)), countdown: false, ..BattleRules::default() };
    Machine::playing(start(Rules::Battle(rules), people), options("Ada", 0))
}

impl Machine {
    pub fn caption(&self) -> Option<Caption> {
        self.session.frame().caption
    }

    /// The caption of each of the next frames.
    fn watch(&mut self, frames: u32) -> Vec<Option<Caption>> {
        let next = |_| {
            self.wait(1);
            self.caption()
        };
        (0..frames).map(next).collect()
    }

    /// The names of the captions that show in the next frames.
    fn names(&mut self, frames: u32) -> Vec<String> {
        let mut names: Vec<String> = self.watch(frames).into_iter().flatten().map(|it| it.name.to_string()).collect();
        names.dedup();
        names
    }
}

#[test]
fn a_pickup_a_curse_ground_and_a_trap_are_each_named() {
    for (row, names) in [
        ("1f..", &["Flame"][..]),
        ("10..", &["Curse: Damp", "Curse"]),
        ("1.~.", &["Ice"]),
        ("1.q.", &["Crate"]),
        ("1.<.", &["Push trap"]),
        ("1..q", &[]),
    ] {
        let mut machine = Machine::playing(corridor(row), options("Ada", 0));
        machine.walk(Right, 20);
        assert_eq!(machine.names(900), names, "{row}");
    }
}

#[test]
fn a_battles_goal_and_a_stages_objective_are_named_but_no_secret_is() {
    assert_eq!(party("goal: paint\n1.2\n...\n...", 2).names(900), ["Goal: Paint"]);
    let mut machine = Machine::playing(campaign(&["objective: exit\n1-.x\n....\n...."]), options("Ada", 0));
    let mut helps: Vec<String> = machine.watch(900).into_iter().flatten().map(|it| it.help.to_string()).collect();
    helps.dedup();
    assert_eq!(helps, ["Reach the exit."]);
}

#[test]
fn the_detonators_caption_tells_its_true_fuse() {
    let mut machine = Machine::playing(corridor("1!.."), options("Ada", 0));
    machine.walk(Right, 20);
    assert!(machine.caption().unwrap().help.to_string().contains("wait eight seconds"));
    machine.press(Gesture::Bomb);
    machine.wait(1);
    assert_eq!(machine.game().world().bombs[0].fuse, Ticks::seconds(8));
}

#[test]
fn the_button_is_that_of_the_device_in_hand() {
    let button = |row: &str, device: Device, options: Options| {
        let mut machine = Machine { device, ..Machine::playing(corridor(row), options) };
        machine.walk(Right, 20);
        machine.caption().unwrap().button.unwrap()
    };
    let ada = || options("Ada", 0);
    assert_eq!(button("1h..", Device::Keys(0), ada()), "Press E");
    assert_eq!(button("1)..", Device::Keys(0), ada()), "Press Space");
    assert_eq!(button("1h..", Device::Keys(2), ada()), "Press O");
    assert_eq!(button("1h..", Device::Pad(0), ada()), "Press the right button");
    assert_eq!(button("1=..", Device::Pad(0), ada()), "Press the bottom button");
    assert_eq!(button("1h..", Device::Pointer, ada()), "Click ITEM");
    assert_eq!(
        button("1)..", Device::Pointer, Options { config: Config::for_person(Platform::Phone), ..ada() }),
        "Tap BOMB"
    );
    let mut rebound = ada();
    std::sync::Arc::make_mut(&mut rebound.saved.settings).keys[0][5] = Some("LeftShift");
    assert_eq!(button("1h..", Device::Keys(0), rebound), "Press Left Shift");
}

#[test]
fn what_has_been_read_is_saved_with_the_profile_and_goes_along_in_an_import() {
    let names_for = |profiles: Profiles| {
        let options = Options { saved: SavedData { profiles, ..SavedData::default() }, ..options("Ada", 0) };
        let mut machine = Machine::playing(corridor("1k.."), options);
        machine.walk(Right, 20);
        (machine.names(600), machine.sent.profiles)
    };
    let (names, saved) = names_for(options("Ada", 0).saved.profiles);
    assert_eq!(names, ["Kick"]);
    assert_eq!(Vec::from_iter(saved.chosen().met), ["pickup.kick"]);
    let file = serde_json::to_string(&saved).unwrap();
    let mut elsewhere = Profiles::default();
    elsewhere.import(&serde_json::from_str(&file).unwrap());
    assert!(names_for(saved).0.is_empty() && names_for(elsewhere).0.is_empty());
    assert_eq!(names_for(options("Bo", 0).saved.profiles).0, ["Kick"]);
}

#[test]
fn a_caption_waits_behind_a_menu_and_is_not_saved_unread() {
    let mut machine = Machine::playing(corridor("1k.."), options("Ada", 0));
    machine.walk(Right, 20);
    machine.send(Command::Pause);
    assert!(machine.names(600).is_empty() && machine.saved().met.is_empty());
    machine.choose("Resume");
    assert_eq!(machine.names(600), ["Kick"]);
}

#[test]
fn a_script_gets_none() {
    let mut machine = Machine::playing(corridor("1!.."), Options::default());
    machine.walk(Right, 20);
    assert!(machine.names(60).is_empty());
}

#[test]
fn a_curse_does_not_wait_for_a_lesser_caption() {
    let mut machine = Machine::playing(corridor("1f0."), options("Ada", 0));
    machine.walk(Right, 40);
    assert_eq!(machine.names(100), ["Curse: Damp"]);
    assert!(!machine.saved().met.contains("pickup.flame"), "it was cut off before it could be read");
    assert_eq!(machine.names(800), ["Curse: Damp", "Curse", "Flame"]);
}

#[test]
fn a_party_of_eight_takes_turns_and_reads_the_same_words_once() {
    let mut machine = party("1#2#3#4#5#6#7#8\nh#h#h#h#h#h#h#h\n*#*#*#*#*#*#*#*", 8);
    (0..8).for_each(|set| machine.send(Command::Player(Device::Keys(set), Gesture::Hold(Down))));
    let frames = machine.watch(3600);
    let mut told: Vec<(String, Seat)> = frames.iter().flatten().map(|it| (it.name.to_string(), it.seat)).collect();
    told.dedup();
    let times = |name: &str| told.iter().filter(|it| it.0 == name).count();
    assert_eq!((times("Shield"), times("Fire trap")), (8, 1), "{told:?}");
    assert!(machine.sent.profiles.all.iter().all(|it| it.met.len() == 3) && machine.sent.profiles.all.len() == 8);
    assert_eq!(machine.saved().name, "Ada");
    assert!(frames.iter().flatten().count() < frames.len() * 55 / 100);
}

#[test]
fn on_a_shared_screen_captions_tell_nothing_of_what_happens_in_a_bush() {
    let captions = |steps: u32| {
        let mut machine = party("1yyyy~\n######\n2.....", 2);
        machine.walk(Right, 20);
        machine.press(Gesture::Hold(Right));
        let mut frames = machine.watch(steps);
        machine.press(Gesture::Release(Right));
        frames.extend(machine.watch(900 - steps));
        frames
    };
    // The one who walks on ends beside the ice.
    assert!(captions(0)[0].is_some() && captions(0) == captions(60));
}

#[test]
fn a_first_bubble_is_explained_at_once() {
    let mut machine = party("1#2\n###\n###", 2);
    machine.press(Gesture::Bomb);
    machine.wait(130);
    assert_eq!(machine.caption().unwrap().name, "Trapped!");
}
