//! Each feat is won by playing for it, with a few presses on a small map or by a bot in the player's seat, and once only.

use powderkeg_net::{Lobby, MatchId, MatchRunner, Owner, PersonId, Reward, Slot};
use powderkeg_session::profile::{Change, Profiles, Rival, WARES, Ware};
use powderkeg_session::ui::Font;
use powderkeg_sim::content::Goal;
use powderkeg_sim::feats::{FEATS, Feat};
use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{Assist, Difficulty, Latecomer, Rules, SeatSetup, Twist};
use powderkeg_sim::setup::{campaigns, cups::CupSource};
use powderkeg_sim::{Bots, Direction, Input, Inputs, Match, Seat, Setup, Skill, Ticks};

const ADA: Seat = Seat(0);
/// How many seeds a bot may try.
const MOST_SEEDS: u64 = 60;
/// Traps a rival who stands two tiles past the bomb, and pops their bubble or frees them.
const TRAP_AND_TOUCH: &str = ">>>B<<<_____>>>>>";

/// The rewards of a player who is after one feat.
struct Quest {
    feat: &'static Feat,
    rewards: Vec<Reward>,
    profiles: Profiles,
    next_id: MatchId,
}

/// `<` and `>` walk a tile, `B` and `I` press a button, and `_` waits for a third of a second.
fn presses(script: &str) -> Vec<Input> {
    let mut using_item = Input::default();
    using_item.item = true;
    let step = |letter: char| match letter {
        '<' => vec![Input::walking(Some(Direction::Left)); 20],
        '>' => vec![Input::walking(Some(Direction::Right)); 20],
        'B' => vec![Input::bombing(), Input::default()],
        'I' => vec![using_item],
        _ => vec![Input::default(); 20],
    };
    script.chars().flat_map(step).collect()
}

fn on_row(setup: Setup, row: &str) -> Setup {
    let wall = "#".repeat(row.lines().last().unwrap().len());
    setup.with_maps(&[&format!("{row}\n{wall}\n{wall}")]).unwrap()
}

fn duel(row: &str) -> Setup {
    on_row(Setup::battle(1, 2, 1), row)
}

fn stage(people: usize, row: &str) -> Setup {
    on_row(Setup::campaign(1, people, "greenwood").unwrap(), row)
}

fn against(skill: Skill, seed: u64, seats: usize) -> Setup {
    Seat::first(seats).skip(1).fold(Setup::battle(seed, seats, 1), |setup, seat| setup.with_bot(seat, skill))
}

fn with_hearts(mut setup: Setup) -> Setup {
    setup.seats[0].assist = Assist::chosen(5);
    setup
}

fn shipped_stage(seed: u64, campaign: &str, index: usize, difficulty: Difficulty) -> Setup {
    let mut setup = Setup::campaign(seed, 1, campaign).unwrap();
    let Rules::Campaign(rules) = &mut setup.rules else { unreachable!() };
    rules.skipped_stages = index;
    rules.difficulty = difficulty;
    with_hearts(setup)
}

impl Quest {
    fn new(slug: &str) -> Quest {
        let feat = Feat::find(slug).unwrap();
        Quest { feat, rewards: Vec::new(), profiles: Profiles::default(), next_id: MatchId(0) }
    }

    /// Says whether it has newly won the feat.
    fn pay(&mut self, reward: Reward) -> bool {
        let had = self.is_won();
        let who = self.profiles.chosen().to_ref();
        self.profiles.apply(&who, &Change::Reward(reward, vec![Some(Rival::Profile(who.id))])).unwrap();
        self.is_won() && !had
    }

    fn is_won(&self) -> bool {
        self.profiles.chosen().has_feat(self.feat)
    }

    /// Plays until the feat is won, the match is over, or `is_done`.
    fn play(&mut self, setup: Setup, mut inputs: impl FnMut(&Match) -> Inputs, is_done: impl Fn(&Match) -> bool) {
        let owner = |(slot, seat): (u8, &SeatSetup)| {
            seat.bot.is_none().then_some(Owner { person: PersonId::HOST, slot: Slot(slot) })
        };
        let owners = (0..).zip(&setup.seats).map(owner).collect();
        let mut lobby = Lobby::like(&Setup::battle(1, 2, 1), &[], &[]);
        let mut runner = MatchRunner::new(self.next_id.take(), Match::new(setup).unwrap(), owners);
        let mut is_won = self.is_won();
        while !is_won && !is_done(runner.game()) && runner.game().world().now < Ticks::seconds(600) {
            match runner.game().is_over() {
                true if runner.game().standing().awaits_confirm => runner.confirm(),
                true => break,
                false => {}
            }
            for reward in runner.run_frame(&mut inputs, &mut (), &mut lobby).into_iter().filter(|it| it.seat == ADA) {
                self.rewards.push(reward.clone());
                is_won |= self.pay(reward);
            }
        }
    }

    /// Plays one round, stage or level, with a script for each of the first seats.
    fn by_hand(&mut self, setup: Setup, scripts: &[&str]) {
        let presses: Vec<Vec<Input>> = scripts.iter().map(|script| presses(script)).collect();
        let pressed = |seat: usize, game: &Match| presses.get(seat)?.get(game.tick().0 as usize).copied();
        let inputs = |game: &Match| std::array::from_fn(|seat| pressed(seat, game).unwrap_or_default());
        self.play(setup, inputs, |game| !game.phase().is_live() || game.tick() > Ticks::seconds(60));
    }

    fn by_bot_until(&mut self, setup: Setup, is_done: impl Fn(&Match) -> bool) {
        let mut bot = Bots::standing_in(ADA, Skill::Expert);
        let inputs = |game: &Match| {
            let mut inputs = Inputs::default();
            bot.play(game, &mut inputs);
            inputs
        };
        self.play(setup, inputs, is_done);
    }

    fn by_bot(&mut self, setup: impl Fn(u64) -> Setup) {
        (1..=MOST_SEEDS).for_each(|seed| self.by_bot_until(setup(seed), |_| false));
    }

    fn by_bot_in_one_stage(&mut self, setup: Setup) {
        self.by_bot_until(setup, |game| game.phase() == Phase::StageClear);
    }

    /// Wins a round in which the rival, who is shut in, bombs themself.
    fn by_waiting(&mut self, setup: Setup) {
        self.by_hand(setup, &["", "B"]);
    }

    #[track_caller]
    fn assert_won_once(mut self) {
        assert!(self.is_won(), "{} is not won", self.feat.slug);
        let (rewards, before) = (std::mem::take(&mut self.rewards), self.profiles.chosen());
        rewards.iter().for_each(|reward| _ = self.pay(reward.clone()));
        assert_eq!(self.profiles.chosen(), before, "the same rewards have paid again");
        for reward in rewards {
            let again = Reward { match_id: MatchId(reward.match_id.0 + 1000), ..reward };
            assert!(!self.pay(again), "the same play has won it again");
        }
        assert_eq!(self.profiles.chosen().feats(), before.feats());
    }
}

macro_rules! feats {
    ($($slug:ident: $play:expr,)*) => {
        const TESTED: &[&str] = &[$(stringify!($slug)),*];

        mod is_won_once {
            use super::*;
            $(
                #[test]
                fn $slug() {
                    let (mut quest, play): (Quest, fn(&mut Quest)) = (Quest::new(stringify!($slug)), $play);
                    play(&mut quest);
                    quest.assert_won_once();
                }
            )*
        }
    };
}

fn with_goal(goal: Goal, seed: u64) -> Setup {
    against(Skill::Easy, seed, 4).with_goal(goal.slug()).unwrap()
}

feats! {
    oops: |quest| quest.by_hand(duel("1#2"), &["B"]),
    chain: |quest| quest.by_hand(duel("bombs: 5\n1.....#2"), &["B>B>B>B>B"]),
    pop: |quest| quest.by_hand(duel("range: 2\n1....2"), &[TRAP_AND_TOUCH]),
    rescue: |quest| {
        let setup = Setup::battle(1, 3, 1).with_teams(&[1, 1, 2]).unwrap();
        quest.by_hand(on_row(setup, "range: 2\n1....2#3"), &[TRAP_AND_TOUCH])
    },
    needle: |quest| quest.by_hand(duel("1n#2"), &[">B________I"]),
    kick: |quest| quest.by_hand(duel("range: 2\n1k......2"), &[">>B<>"]),
    throw: |quest| quest.by_hand(duel("range: 2\n1)....2"), &[">BB"]),
    ambush: |quest| quest.by_hand(duel("range: 2\ny1...2"), &[">>B<<<"]),
    double: |quest| quest.by_hand(on_row(Setup::battle(1, 3, 1), "range: 2\n1...23"), &[">>>B<<<"]),
    mounts: |quest| ["1p#2", "1o#2", "1a#2"].into_iter().for_each(|row| quest.by_hand(duel(row), &[">", "B"])),
    champion: |quest| quest.by_waiting(duel("1#2")),
    peace: |quest| quest.by_waiting(duel("1#2")),
    revenge: |quest| quest.by_bot(|seed| against(Skill::Hard, seed, 6).with_preset("party").unwrap()),
    cursed: |quest| quest.by_hand(duel("curse: slow\n10#2"), &[">", "B"]),
    expert: |quest| quest.by_bot(|seed| against(Skill::Expert, seed, 2)),
    classes: |quest| {
        for class in ["pawn", "warrior", "archer", "lancer", "monk"] {
            quest.by_waiting(duel("1#2").with_class(ADA, class).unwrap());
        }
    },
    crown: |quest| quest.by_hand(duel("goal: crown\n1..#2"), &[">>"]),
    paint: |quest| quest.by_bot(|seed| with_goal(Goal::Paint, seed)),
    gold: |quest| quest.by_bot(|seed| with_goal(Goal::Gold, seed)),
    potato: |quest| quest.by_bot(|seed| with_goal(Goal::Potato, seed)),
    ball: |quest| quest.by_bot(|seed| against(Skill::Easy, seed, 2).with_goal("ball").unwrap()),
    goals: |quest| quest.by_bot(|seed| with_goal(Goal::NAMES[seed as usize % Goal::NAMES.len()].1, seed)),
    twists: |quest| Twist::all().iter().for_each(|it| quest.by_waiting(duel("1#2").with_twist(&it.slug).unwrap())),
    cup: |quest| {
        quest.by_bot(|seed| against(Skill::Easy, seed, 2).with_cup("keg").unwrap());
        assert_eq!(quest.profiles.cup_holders()["keg"].holders, ["Player"]);
    },
    underdog: |quest| quest.by_bot(|seed| against(Skill::Normal, seed, 2).with_cup("dash").unwrap()),
    cups: |quest| {
        let cup = |seed: u64| &CupSource::all()[seed as usize % CupSource::all().len()].id;
        quest.by_bot(|seed| against(Skill::Easy, seed, 2).with_cup(cup(seed)).unwrap())
    },
    together: |quest| quest.by_hand(stage(2, "objective: exit\n1x.2"), &[">"]),
    secret: |quest| quest.by_hand(stage(1, "objective: exit\n...1-x"), &["B<<<"]),
    triple: |quest| quest.by_hand(stage(1, "range: 8\n1*.....ggg"), &[">B"]),
    stars: |quest| {
        (1..=MOST_SEEDS).for_each(|seed| quest.by_bot_in_one_stage(shipped_stage(seed, "greenwood", 0, Difficulty::Easy)))
    },
    objectives: |quest| {
        for campaign in campaigns::all() {
            let stages = (0..campaign.stages.len()).map(|index| shipped_stage(1, &campaign.name, index, Difficulty::Easy));
            stages.for_each(|setup| quest.by_bot_in_one_stage(setup));
        }
    },
    hard_boss: |quest| quest.by_bot(|seed| shipped_stage(seed, "greenwood", 7, Difficulty::Hard)),
    the_end: |quest| quest.by_bot(|seed| shipped_stage(seed, "greenwood", 7, Difficulty::Easy)),
    way_out: |quest| quest.by_hand(on_row(Setup::classic(1), "1.x"), &[">>"]),
    sweep: |quest| quest.by_hand(on_row(Setup::classic(1), "range: 1\n..1+x"), &["B<<______>>>>"]),
    giant: |quest| quest.by_bot(|seed| with_hearts(Setup::classic(seed))),
    unhurt: |quest| quest.by_bot(Setup::classic),
    far: |quest| quest.by_bot(|seed| with_hearts(Setup::classic(seed))),
    home_made: |quest| quest.by_waiting(duel("1#2")),
}

/// The lessons are played in the program's own tests, by keys, pad and touch.
#[test]
fn every_feat_has_a_test_and_a_line_that_fits() {
    for (index, feat) in FEATS.iter().enumerate() {
        assert!(TESTED.contains(&feat.slug) || feat.slug == "lessons", "{}", feat.slug);
        assert!(
            FEATS[..index]
                .iter()
                .all(|other| other.slug != feat.slug && other.name().to_string() != feat.name().to_string()),
            "{}",
            feat.slug
        );
        assert!(
            Font::Small.width(&feat.help().to_string()) <= if Ware::prize_for(feat).is_some() { 240 } else { 330 },
            "{}",
            feat.slug
        );
    }
}

#[test]
fn every_prize_is_for_a_feat_that_an_account_can_win_too() {
    for ware in WARES.iter().filter(|ware| ware.price().is_none()) {
        assert!(
            ware.feat().is_some_and(|feat| feat.is_on_servers() && Font::Small.width(&feat.name().to_string()) <= 54),
            "{ware:?}"
        );
    }
}

#[test]
fn a_near_miss_wins_nothing() {
    let practice = |mut setup: Setup| {
        let Rules::Classic { skipped_levels, .. } = &mut setup.rules else { unreachable!() };
        *skipped_levels = 1;
        setup
    };
    let misses: [(&str, Setup, &[&str]); 9] = [
        ("chain", duel("bombs: 4\n1.....#2"), &["B>B>B>B>B"]),
        ("kick", duel("range: 2\n1k...2"), &[TRAP_AND_TOUCH]),
        ("ambush", duel("range: 2\n.1...2"), &[">>B<<<"]),
        ("peace", duel("range: 1\n1..#2"), &["B>>", "B"]),
        ("champion", on_row(Setup::battle(1, 2, 2), "1#2"), &["", "B"]),
        ("together", stage(1, "objective: exit\n1x.2"), &[">"]),
        // Three stars on a map of one's own.
        ("stars", stage(1, "objective: exit\n1x."), &[">"]),
        ("sweep", on_row(Setup::classic(1), "range: 1\n..1+x+"), &["B<<______>>>>"]),
        ("way_out", practice(on_row(Setup::classic(1), "1.x")), &[">>"]),
    ];
    for (slug, setup, scripts) in misses {
        let mut quest = Quest::new(slug);
        quest.by_hand(setup, scripts);
        assert!(!quest.is_won() && !quest.rewards.is_empty(), "{slug}");
    }
}

#[test]
fn hearts_rule_out_only_the_feat_that_says_so() {
    let mut quest = Quest::new("expert");
    (1..=3).for_each(|seed| quest.by_bot_until(with_hearts(against(Skill::Expert, seed, 2)), |_| false));
    let ada = quest.profiles.chosen();
    assert!(ada.career.counts.statistics["knockouts"] > 0 && ada.has_feat(Feat::find("champion").unwrap()));
    assert!(!quest.is_won());
}

#[test]
fn a_latecomer_to_a_cup_gets_nothing_for_what_the_bot_has_done_in_their_seat() {
    let mut game = Match::new(against(Skill::Hard, 1, 3).with_cup("keg").unwrap()).unwrap();
    let mut bots = Bots::new(&game);
    let mut play_round = |game: &mut Match, number: u32| {
        while game.world_number() == number {
            let mut inputs = Inputs::default();
            bots.play(game, &mut inputs);
            game.step(&inputs);
        }
    };
    play_round(&mut game, 1);
    game.hand_over(&Latecomer { seat: Seat(1), name: None, outfit: Default::default(), missed_rounds: 1 });
    assert_eq!(game.record(Seat(1)), Default::default());
    play_round(&mut game, 2);
    assert!(game.record(Seat(1)).statistics["bombs"] > 0);
}
