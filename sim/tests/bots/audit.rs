//! The audit can give both verdicts.

use powderkeg_sim::{Input, Skill};

use crate::bout::{BOT, Bout, battle_on};

/// The bot bombs the block at once, and its only cover is the far corner, where a teammate stands.
const LANE: &str = "
    range: 3
    drops: 0
    +####
    1..##
    ##2##
    ####3";

fn after_its_first_bomb() -> Bout {
    let mut setup = battle_on(LANE, 1, 3, Skill::Easy);
    setup.seats[1].team = 1;
    let mut bout = Bout::new(setup);
    bout.run(2);
    assert_eq!(bout.bombs_placed(), 1);
    bout
}

fn verdict(bout: &Bout) -> (u32, u32) {
    (bout.bots.audit().self_kills, bout.bots.audit().unforced_self_kills)
}

#[test]
fn a_bot_that_stays_on_its_own_bomb_is_an_unforced_self_kill() {
    let mut bout = after_its_first_bomb();
    (0..130).for_each(|_| bout.step_with(|inputs| inputs[BOT.index()] = Input::default()));
    assert_eq!(verdict(&bout), (1, 1));
    assert_eq!(bout.bots.audit().first_unforced.map(|(tick, seat)| (tick.0, seat)), Some((121, BOT)));
}

#[test]
fn a_bomb_on_its_only_cover_makes_a_forced_self_kill() {
    let mut bout = after_its_first_bomb();
    (0..130).for_each(|tick| bout.step_with(|inputs| inputs[1].bomb = tick == 0));
    assert_eq!(verdict(&bout), (1, 0));
}
