//! The party rules over a link that is slow and loses packets.

use powderkeg_net::AfterMatch;
use powderkeg_sim::content::Goal;
use powderkeg_sim::setup::{Preset, Rules};
use powderkeg_sim::world::World;
use powderkeg_sim::{Direction, Tile};

use crate::link::{Link, USUAL, Weather};
use crate::parties::{battle_on, gather, server};

const BAD: Weather = Weather { round_trip_ms: 300, loss_percent: 20 };

const FAIR: &str = "
    1).y+~~~+y.!2
    .#q#.#.#.#q#.
    @.=.0.../.).@
    .#q#.#.#.#q#.
    3).y+~~~+y.=.
";

#[test]
fn each_preset_and_goal_ends_on_one_hash_on_a_lossy_link() {
    for (preset, goal) in [(Preset::Party, Goal::Last), (Preset::Chaos, Goal::Crown), (Preset::Chaos, Goal::Paint)] {
        for weather in [USUAL, BAD] {
            let mut template = battle_on(FAIR, 3, 1, 15);
            let Rules::Battle(rules) = &mut template.rules else { unreachable!() };
            (rules.preset, rules.goal) = (preset, Some(goal));
            let mut link = gather(server(&template, 3, AfterMatch::Finish), &[true; 3], weather, 1);
            link.finish();
            assert!(link.guests.iter().all(|guest| guest.recording.starts == 1), "a rebuild in {weather:?}");
            let played = link.guests[0].confirmed();
            assert!(matches!(&played.setup().rules, Rules::Battle(rules) if rules.preset == preset));
            assert_eq!(played.world().goal(), goal);
        }
    }
}

/// Fails unless the first guest sees something before the host has played it, and then has it confirmed.
#[track_caller]
fn assert_predicted(link: &mut Link, has_happened: impl Fn(&World) -> bool) {
    link.run_until(|link| has_happened(link.guests[0].shown().world()));
    assert!(!has_happened(link.game().world()), "the guest waited for the host");
    link.run_until(|link| has_happened(link.guests[0].confirmed().world()));
}

#[test]
fn a_guest_sees_their_own_slide_warp_push_throw_and_cart_before_the_host_does() {
    let map = "
        revenge: on
        drops: 0
        ###########
        #1)~~~@#2##
        ###########
        #@q.#...#3#
        ###########";
    let mut link = gather(server(&battle_on(map, 3, 1, 60), 3, AfterMatch::Finish), &[false; 3], USUAL, 1);
    link.run_to_tick(300);
    link.guests[0].buttons.hold(0, Some(Direction::Right));
    link.run(35);
    link.guests[0].buttons.hold(0, None);
    assert_predicted(&mut link, |world| world.players[0].tile() == Tile::new(1, 3));

    link.guests[0].buttons.hold(0, Some(Direction::Right));
    assert_predicted(&mut link, |world| world.grid[Tile::new(3, 3)].ground.is_soft());
    link.run(30);
    link.guests[0].buttons.hold(0, None);
    link.guests[0].buttons.bomb();
    link.run(10);
    link.guests[0].buttons.bomb();
    assert_predicted(&mut link, |world| !world.flights.is_empty());

    link.run(200);
    link.guests[0].buttons.bomb();
    assert_predicted(&mut link, |world| world.players[0].cart.is_some());
    link.guests[0].buttons.hold(0, Some(Direction::Right));
    assert_predicted(&mut link, |world| world.players[0].cart.is_some_and(|cart| cart.pos.tile().x >= 6));
    assert_eq!(link.guests[0].recording.starts, 1);
}
