//! Bots against monsters.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{CampaignRules, CampaignSource, Rules, SeatSetup, campaigns};
use powderkeg_sim::world::{Event, Life};
use powderkeg_sim::{Input, Seat, Setup, Skill};

use crate::bout::{BOT, Bout, SKILLS, battle_on, source};

fn party(campaign: CampaignSource, seed: u64, bots: usize, skill: Skill) -> Bout {
    let seats = (0..bots).map(|index| SeatSetup { bot: Some(skill), ..SeatSetup::numbered(index) }).collect();
    Bout::new(Setup::new(seed, Rules::Campaign(CampaignRules::of(campaign)), seats))
}

fn stage(map: &str, skill: Skill) -> Bout {
    party(CampaignSource::new("Test", vec![source(map)]), 1, 1, skill)
}

/// Plays to the end, with no unforced self-kill on the way.
fn wins(bout: &mut Bout) -> bool {
    while !bout.game.is_over() {
        bout.step();
    }
    bout.bots.play(&bout.game, &mut Default::default());
    assert_eq!(bout.bots.audit().first_unforced, None, "seed {}", bout.game.setup().seed);
    bout.game.is_won_by(BOT)
}

fn yard(monster: char) -> String {
    format!("1........\n.#.#.#.#.\n.........\n.#.#.#.#.\n........{monster}")
}

#[test]
fn a_bot_of_any_skill_slays_each_small_monster() {
    for monster in "egstm".chars() {
        for skill in SKILLS {
            assert!(wins(&mut stage(&yard(monster), skill)), "{skill:?} against {monster}");
        }
    }
}

#[test]
fn a_bot_of_any_skill_slays_each_monster_that_a_map_names() {
    for kind in ["hare", "beetle", "muncher", "sapper", "boar", "ooze", "ghost"] {
        for skill in SKILLS {
            let map = format!("letters: x={kind}\n{}", yard('x'));
            assert!(wins(&mut stage(&map, skill)), "{skill:?} against {kind}");
        }
    }
}

#[test]
fn two_normal_bots_can_beat_each_boss() {
    for campaign in campaigns::all() {
        let last = CampaignSource::new("Test", campaign.stages.last().cloned().into_iter().collect());
        assert!((0..10).any(|seed| wins(&mut party(last.clone(), seed, 2, Skill::Normal))), "{}", campaign.name);
    }
}

#[test]
fn it_fights_monsters_in_classic_and_in_battle_too() {
    let slain = |mut bout: Bout| {
        bout.run(3000);
        bout.count(|event| matches!(event, Event::MonsterKilled { by: BOT, .. }))
    };
    assert!(slain(Bout::new(Setup::classic(1).with_bot(BOT, Skill::Hard))) > 0);
    let map = format!("{}\n#########\n2########", yard('s'));
    assert_eq!(slain(Bout::new(battle_on(&map, 1, 2, Skill::Hard))), 1);
}

#[test]
fn it_leaves_the_lane_of_a_charge() {
    // The boss is walled in by blocks until it charges, and the bot is held in line with it until it locks on.
    let map = "
        ####.........
        ..++.........
        w.++.......1.
        ..++.........
        ####.........";
    let survives = |held: bool| {
        let mut bout = stage(map, Skill::Easy);
        while !bout.events.contains(&Event::ChargeEnded) && !bout.game.is_over() {
            let free = !held && bout.events.contains(&Event::Telegraphed);
            bout.step_with(|inputs| inputs[0] = if free { inputs[0] } else { Input::default() });
        }
        bout.bot().life == Life::Alive
    };
    assert!(survives(false) && !survives(true));
}

#[test]
fn it_collects_the_loot_and_burns_none_of_it() {
    let mut bout = party(campaigns::all().next().unwrap(), 0, 4, Skill::Hard);
    while bout.game.phase() != Phase::Loot && !bout.game.is_over() {
        bout.step();
    }
    let gold = |bout: &Bout| Seat::first(4).map(|seat| bout.game.world().player(seat).gold).sum::<u32>();
    let before = gold(&bout);
    bout.events.clear();
    assert!(wins(&mut bout));
    assert!(gold(&bout) >= before + 150, "{before} to {}", gold(&bout));
    assert_eq!(bout.count(|event| matches!(event, Event::BombPlaced { .. })), 0);
}

#[test]
fn bots_clear_every_stage_of_each_campaign() {
    for campaign in campaigns::all() {
        assert!((0..8).any(|seed| wins(&mut party(campaign.clone(), seed, 4, Skill::Hard))), "{}", campaign.name);
    }
}
