//! What the shop sells, and where it shows.

use powderkeg_session::Command;
use powderkeg_session::profile::{WARES, Ware};
use powderkeg_session::ui::Widget;

use crate::machine::{Machine, QUICK_STAGE, campaign, options};

fn in_the_shop(gold: u64) -> Machine {
    let mut ada = Machine::playing(campaign(&[QUICK_STAGE]), options("Ada", gold as u32));
    ada.send(Command::Menu);
    ada.choose("Campaign");
    ada.choose("Shop");
    ada
}

/// Turns to the page that has a ware, and presses it.
fn pick(ada: &mut Machine, ware: &Ware) {
    if !ada.shows(&ware.name().to_string()) {
        ada.choose("More wares");
    }
    ada.choose(&ware.name().to_string());
}

fn is_worn_in_the_match(ada: &Machine, ware: &Ware) -> bool {
    ware.is_worn(&ada.game().setup().seats[0].outfit)
}

#[test]
fn the_shop_refuses_one_gold_short_and_says_so() {
    let mut ada = in_the_shop(WARES[0].price().unwrap() - 1);
    ada.choose(&WARES[0].name().to_string());
    assert!(ada.shows("Need 1 more"));
    ada.choose("Buy");
    assert!(!ada.saved().owns(&WARES[0]));
    let (price, notice) = (WARES[0].price().unwrap(), ada.session.frame().notice.unwrap());
    assert!(notice.starts_with(&format!("You have {} of {price} gold", price - 1)), "{notice}");
    ada.choose("Back");
    assert_eq!(ada.session.frame().notice, None, "the answer has followed her out of the shop");
}

#[test]
fn a_ware_that_is_tried_on_shows_in_the_mirror_and_costs_nothing() {
    let mut ada = in_the_shop(1000);
    for ware in &WARES {
        pick(&mut ada, ware);
        let shows_it = |widget: &Widget| match widget {
            Widget::Hero { seat, times: 3, .. } | Widget::Performance { seat, times: 2, .. } => {
                ware.is_worn(&seat.outfit)
            }
            _ => false,
        };
        assert!(ada.page().widgets.iter().any(shows_it), "{}", ware.slug);
    }
    assert_eq!((ada.saved().gold, ada.saved().outfit), (1000, Default::default()));
}

#[test]
fn a_ware_is_sold_once_and_worn_in_the_next_match() {
    let (ware, mut ada) = (&WARES[0], in_the_shop(2 * WARES[0].price().unwrap()));
    ada.choose(&ware.name().to_string());
    for is_worn in [true, false, true] {
        ada.choose(&ware.name().to_string());
        assert_eq!((ada.saved().gold, ware.is_worn(&ada.saved().outfit)), (ware.price().unwrap(), is_worn));
    }
    ada.choose("Back");
    ada.choose("Start");
    assert!(is_worn_in_the_match(&ada, ware));
    ada.send(Command::Menu);
    ada.choose("Classic");
    assert!(is_worn_in_the_match(&ada, ware));
}

#[test]
fn no_ware_changes_the_hash() {
    let mut plain = Machine::playing(campaign(&[QUICK_STAGE]), options("Ada", 0));
    plain.raid(10);
    for ware in WARES.iter().filter(|ware| ware.price().is_some()) {
        let mut ada = in_the_shop(1000);
        pick(&mut ada, ware);
        for label in ["Buy", "Back", "Back", "Pause menu", "Restart"] {
            ada.choose(label);
        }
        ada.raid(10);
        assert!(is_worn_in_the_match(&ada, ware));
        assert_eq!(ada.game().hash(), plain.game().hash(), "{}", ware.slug);
    }
}
