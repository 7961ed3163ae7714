//! What the stronger bots do to an opponent, and what they do not let one do to them.

use powderkeg_sim::modes::Winner;
use powderkeg_sim::setup::Rules;
use powderkeg_sim::world::Event;
use powderkeg_sim::{Bots, Input, Seat, Skill};

use crate::bout::{BOT, Bout, SKILLS, battle_on};

const OTHER: Seat = Seat(1);

/// The tick of the first hit on a seat, within half a minute.
fn first_hit(bout: &mut Bout, seat: Seat) -> Option<u32> {
    (0..1800).find(|_| {
        bout.step();
        bout.was_burnt(seat)
    })
}

#[test]
fn hard_and_expert_shut_the_mouth_of_a_dead_end() {
    // Any bomb but one in the mouth, or beyond it, leaves a way out.
    let map = "
        bombs: 1
        range: 3
        1......
        .#.#.##
        .....#2
        .#.#.#.
        .......";
    for skill in [Skill::Hard, Skill::Expert] {
        let mut bout = Bout::new(battle_on(map, 1, 2, skill));
        assert!(first_hit(&mut bout, OTHER).is_some_and(|tick| tick < 500), "{skill:?}");
        assert!(!bout.was_burnt(BOT));
    }
}

#[test]
fn an_expert_catches_a_careful_player_on_open_ground_with_several_bombs() {
    let map = "
        bombs: 3
        speed: 8
        1......
        .#.#.#.
        .......
        .#.#.#.
        ......2";
    let caught = |seed: &u64| {
        let mut bout = Bout::new(battle_on(map, *seed, 2, Skill::Expert).with_bot(OTHER, Skill::Normal));
        first_hit(&mut bout, OTHER).is_some() && !bout.was_burnt(BOT)
    };
    assert!((0..10).filter(caught).count() >= 8);
}

#[test]
fn a_bot_clears_the_last_tile_of_someone_who_waits_there_from_the_start() {
    // The walls begin to close at once, and the other player's fear of fire is that of an easy bot.
    let map = "
        bombs: 1
        range: 1
        1........
        .#.#.#.#.
        .........
        .#.#2#.#.
        .........
        .#.#.#.#.
        .........";
    let wins = |seed: &u64| {
        let mut setup = battle_on(map, *seed, 2, Skill::Hard);
        if let Rules::Battle(rules) = &mut setup.rules {
            rules.seconds = Some(1);
        }
        let mut bout = Bout::new(setup);
        let mut other = Bots::standing_in(OTHER, Skill::Easy);
        while bout.game.phase().is_live() {
            let mut pressed = Default::default();
            other.play(&bout.game, &mut pressed);
            bout.step_with(|inputs| inputs[1] = Input::walking(pressed[1].direction));
        }
        bout.game.standing().winner == Some(Winner::Team(1)) && !bout.was_burnt(BOT)
    };
    assert!((0..10).filter(wins).count() >= 8);
}

#[test]
fn no_bot_bubbles_a_person_on_its_team_who_stands_still() {
    // The opponent is walled in, so all fire is the two allies'.
    let map = "
        bombs: 3
        1..?????..3
        .#?#?#?#?#.
        .???..????.
        ?#?#.#?#?#?
        ????2.?????
        ###########
        4##########";
    for (seed, skill) in (0..16).zip(SKILLS.into_iter().cycle()) {
        let mut setup = battle_on(map, seed, 4, skill).with_bot(Seat(2), skill);
        setup.seats.iter_mut().zip([1, 1, 1, 2]).for_each(|(seat, team)| seat.team = team);
        let mut bout = Bout::new(setup);
        bout.run(4000);
        assert!(bout.count(|event| matches!(event, Event::BlockBroken { .. })) > 8);
        assert!(!bout.was_burnt(OTHER), "seed {seed}, {skill:?}");
    }
}
