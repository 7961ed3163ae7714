//! What a result says of gold, and the way from it to a first hat.

use powderkeg_input::{Key, PadButton, PadEvent, Target};
use powderkeg_render::{Canvas, draw};
use powderkeg_session::ui::THUMB;
use powderkeg_session::{Command, Config, Device, Gesture, Platform, Session};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{Assist, CampaignRules, CampaignSource, MapSource, Rules, SeatSetup, campaigns};
use powderkeg_sim::{Direction, Match, Seat, Setup, Skill};

use super::desk::{Desk, Hand, PHONES, picture_on};

fn shop_key() -> Target {
    Target::Key(Key::named("E").unwrap())
}

fn playing(setup: Setup, platform: Platform) -> Desk {
    let mut desk = Desk::new();
    desk.session = Session::new(Config::for_person(platform), desk.stored()).playing(Match::new(setup).unwrap());
    desk
}

/// The people drop bombs where they stand until it is all over.
fn lose(desk: &mut Desk) {
    while !desk.game().is_settled() {
        assert!(desk.game().tick().0 < 20_000, "the match does not end");
        for set in (0..desk.game().setup().people() as u8).filter(|_| !desk.game().is_over()).collect::<Vec<u8>>() {
            desk.send(Command::Player(Device::Keys(set), Gesture::Bomb));
        }
        desk.wait(10);
    }
}

/// One round of so many people against a bot.
fn battle(people: usize) -> Setup {
    Setup::battle(1, people + 1, 1).with_bot(Seat(people as u8), Skill::Normal)
}

fn campaign(source: CampaignSource, people: usize) -> Setup {
    Setup::new(1, Rules::Campaign(CampaignRules::of(source)), (0..people).map(SeatSetup::numbered).collect())
}

fn first_campaign(people: usize) -> Setup {
    campaign(campaigns::all().next().unwrap(), people)
}

fn prospects(desk: &Desk) -> Vec<String> {
    desk.session.frame().purses.iter().map(|purse| purse.prospect.unwrap().words().to_string()).collect()
}

#[track_caller]
fn assert_a_thumb_reaches_the_shop(desk: &Desk) {
    for (width, height) in PHONES.map(picture_on) {
        let mut canvas = Canvas::new(width, height);
        draw(&desk.session.frame(), &mut canvas);
        let (place, _) = canvas.hotspots().iter().find(|(_, target)| *target == shop_key()).expect("a way to the shop");
        assert!(place.y >= 0 && place.bottom() <= 448 && place.h >= 2 * THUMB, "{place:?}");
        for y in [place.y, place.bottom() - 1] {
            assert_eq!(canvas.pointer((place.right() as f32 - 20.0, y as f32), true, false).target, shop_key());
        }
    }
}

#[test]
fn the_quickest_loss_of_a_first_match_buys_a_hat_in_two_taps() {
    for platform in [Platform::Desktop, Platform::Phone] {
        for (mode, setup) in [("classic", Setup::classic(1)), ("battle", battle(1)), ("campaign", first_campaign(1))] {
            let mut desk = playing(setup, platform);
            lose(&mut desk);
            desk.shot(&format!("gold_{mode}_{platform:?}"));
            assert!(!desk.game().is_won_by(Seat(0)));
            assert_eq!(u64::from(desk.session.frame().purses[0].earned), desk.stored().profiles.chosen().gold);
            assert_eq!(prospects(&desk), ["You can buy the Feather cap!"], "{mode}");
            if platform == Platform::Phone {
                assert_a_thumb_reaches_the_shop(&desk);
            }

            desk.click(shop_key());
            Hand::Pointer.choose(&mut desk, "Buy");
            assert_eq!(desk.stored().profiles.chosen().outfit.hat.as_deref(), Some("feather"), "{mode}");
            Hand::Pointer.choose(&mut desk, "Back");
            let short = 50 - desk.stored().profiles.chosen().gold;
            assert_eq!((desk.screen(), prospects(&desk)), ("play", vec![format!("{short} more for the Lime dye")]));
            desk.shot(&format!("gold_{mode}_{platform:?}_bought"));
        }
    }
}

#[test]
fn everyone_at_the_machine_has_a_line_and_a_turn_in_the_shop() {
    for (name, setup) in [("2", battle(2)), ("4", battle(4)), ("7", battle(7)), ("party", first_campaign(4))] {
        let people = setup.people();
        let mut desk = playing(setup, Platform::Desktop);
        lose(&mut desk);
        desk.shot(&format!("gold_of_{name}"));
        assert_eq!(prospects(&desk), vec!["You can buy the Feather cap!"; people]);
        (0..2).for_each(|pad| desk.pad(pad, PadEvent::Plugged));
        desk.press(1, PadButton::Item);
        if desk.game().retry_setup().is_some() {
            assert_eq!(desk.screen(), "campaign_lobby");
            continue;
        }
        assert!(format!("{:?}", desk.page().widgets).contains("Player 2 has"));
        desk.shot(&format!("gold_of_{name}_shop"));
        for _ in 0..people {
            desk.pause();
            desk.choose(&["Buy", "Player"]);
        }
        let hats = desk.stored().profiles.all.into_iter().filter(|profile| profile.outfit.hat.is_some());
        assert_eq!(hats.count(), people);
    }
}

#[test]
fn a_stage_says_its_gold_and_a_victory_leads_to_the_shop() {
    let words = "The tracks of the keg go on, up the hill and over the water. ".repeat(4);
    for finale in ["off", "on"] {
        let text = format!("objective: exit\nfinale: {finale}\nending: {words}\n1&&x\n####\n####");
        let stages = vec![MapSource { origin: "test".to_owned(), text }; 2];
        let mut desk = playing(campaign(CampaignSource::new("Trial", stages), 1), Platform::Phone);
        desk.send(Command::Player(Device::Keys(0), Gesture::Hold(Direction::Right)));
        desk.wait(200);
        desk.shot("gold_stage_clear");
        assert_eq!(prospects(&desk), ["2 more for the Feather cap"]);
        desk.wait(1600);
        desk.shot(&format!("gold_victory_{finale}"));
        assert_eq!(prospects(&desk), ["You can buy the Feather cap!"]);
        assert_a_thumb_reaches_the_shop(&desk);
    }
}

#[test]
fn a_score_and_stars_that_were_won_with_hearts_say_so() {
    let map = MapSource { origin: "test".to_owned(), text: "1..x\n####\n####".to_owned() };
    let mut classic = Setup::classic(1);
    classic.rules = Rules::Classic { map: Some(map.clone()), skipped_levels: 0 };
    let stage = MapSource { text: format!("objective: exit\n{}", map.text), ..map };
    for (name, setup) in [("classic", classic), ("stage", campaign(CampaignSource::new("Trial", vec![stage]), 1))] {
        // The line takes room in the result, which moves the way to the shop.
        let [plain, assisted] = [0, 1].map(|level| {
            let mut setup = setup.clone();
            setup.seats[0].assist = Assist::chosen(level);
            let mut desk = playing(setup, Platform::Desktop);
            desk.send(Command::Player(Device::Keys(0), Gesture::Hold(Direction::Right)));
            desk.wait(600);
            assert_eq!(desk.game().phase(), Phase::Won, "{name}");
            desk.shot(&format!("hearts_{name}_{level}"));
            desk.canvas().hotspots().iter().rfind(|(_, target)| *target == shop_key()).unwrap().0.y
        });
        assert_ne!(assisted, plain, "{name}");
    }
}
