//! Gold a minute for each way of playing. A bot plays the person in the first seat.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::setup::{CampaignRules, CampaignSource, Rules, SeatSetup, campaigns};
use powderkeg_sim::{Bots, Input, Inputs, Match, Seat, Setup, Skill, Ticks};

use crate::bout::rules_of;

const PERSON: Seat = Seat(0);
/// How long it takes to read a result and go on.
const RESULT: Ticks = Ticks::seconds(2);
const LONGEST: Ticks = Ticks::seconds(20 * 60);

#[derive(Clone, Copy)]
enum Way {
    Playing(Skill),
    /// Plays for so many seconds, and starts again.
    Restarting(u32),
    /// Drops bombs where they stand, and starts again as soon as they are out.
    Losing,
    Idle,
}

/// The sums of many matches.
#[derive(Clone, Copy, Default)]
struct Takings {
    gold: u32,
    ticks: u32,
}

impl Takings {
    fn add(&mut self, game: &Match) {
        self.gold += game.earnings(PERSON).gold;
        self.ticks += (game.tick() + RESULT).0;
    }

    fn a_minute(self) -> u32 {
        self.gold * 60 * Ticks::PER_SECOND / self.ticks.max(1)
    }
}

fn play(setup: Setup, way: Way) -> Match {
    let mut game = Match::new(setup).unwrap();
    let skill = if let Way::Playing(skill) = way { skill } else { Skill::Hard };
    let (mut bots, mut person) = (Bots::new(&game), Bots::standing_in(PERSON, skill));
    let longest = if let Way::Restarting(seconds) = way { Ticks::seconds(seconds) } else { LONGEST };
    while game.tick() < longest && (!game.is_over() || game.standing().awaits_confirm) {
        let mut inputs = Inputs::default();
        bots.play(&game, &mut inputs);
        match way {
            Way::Playing(_) | Way::Restarting(_) => person.play(&game, &mut inputs),
            Way::Losing => inputs[0].bomb = game.tick().0.is_multiple_of(10),
            Way::Idle => {}
        }
        // This skips a stage's story.
        if game.phase() == Phase::Countdown && game.world().now == Ticks(0) && !matches!(way, Way::Idle) {
            inputs[0] = Input::bombing();
        }
        inputs[0].confirm = game.is_over() && game.world().now >= game.standing().phase_since + RESULT;
        game.step(&inputs);
        let is_out = game.standing().lives.is_none() && !game.world().player(PERSON).is_in();
        if matches!(way, Way::Losing) && is_out {
            break;
        }
    }
    game
}

/// A party Battle against three normal bots.
fn battle(seed: u64, rounds: u8) -> Setup {
    let party = Setup::battle(seed, 4, rounds).with_preset("party").unwrap();
    let mut setup = (1..4).fold(party, |setup, seat| setup.with_bot(Seat(seat), Skill::Normal));
    rules_of(&mut setup).countdown = true;
    setup
}

fn campaign(seed: u64, source: &CampaignSource, skipped_stages: usize) -> Setup {
    let rules = CampaignRules { countdown: true, skipped_stages, ..CampaignRules::of(source.clone()) };
    let ally = SeatSetup { bot: Some(Skill::Hard), ..SeatSetup::numbered(1) };
    Setup::new(seed, Rules::Campaign(rules), vec![SeatSetup::numbered(0), ally])
}

/// Measures one way of playing, prints its row, and returns its gold a minute.
fn row(name: &str, games: impl IntoIterator<Item = Match>) -> u32 {
    let (mut takings, mut count) = (Takings::default(), 0);
    for game in games {
        takings.add(&game);
        count += 1;
    }
    assert!(count > 0, "no match for {name}");
    let seconds = takings.ticks / count / Ticks::PER_SECOND;
    println!("| {name} | {count} | {seconds} | {} | {} |", takings.gold / count, takings.a_minute());
    takings.a_minute()
}

/// The row of the stage that pays best when it is played so.
fn best_stage(name: &str, seeds: u64, stages: std::ops::Range<usize>, way: Way) -> u32 {
    let mut all: Vec<(Takings, String, Vec<Match>)> = Vec::new();
    for (source, stage) in campaigns::all().flat_map(|it| stages.clone().map(move |stage| (it.clone(), stage))) {
        let alone = CampaignSource::new("Trial", vec![source.stages[stage].clone()]);
        let games: Vec<Match> = (0..seeds).map(|seed| play(campaign(seed, &alone, 0), way)).collect();
        let mut takings = Takings::default();
        games.iter().for_each(|game| takings.add(game));
        all.push((takings, format!("{name} ({} {})", source.name, stage + 1), games));
    }
    let (_, name, games) = all.into_iter().max_by_key(|(takings, ..)| takings.a_minute()).unwrap();
    row(&name, games)
}

#[test]
#[ignore = "takes a minute"]
fn no_quick_repeat_pays_the_best_wages() {
    let (easy, normal, hard) = (Way::Playing(Skill::Easy), Way::Playing(Skill::Normal), Way::Playing(Skill::Hard));
    let classic = |way: Way| (0..10).map(move |seed| play(Setup::classic(seed), way));
    let battles = |rounds: u8, way: Way| (0..20).map(move |seed| play(battle(seed, rounds), way));
    let stages = |skipped: usize, way: Way| {
        campaigns::all().flat_map(move |it| (0..3).map(move |seed| play(campaign(seed, &it, skipped), way)))
    };
    println!("| Way of playing | Matches | Seconds each | Gold each | Gold a minute |\n|---|---|---|---|---|");
    let easy_classic = row("Classic, easy", classic(easy));
    let whole_classic = row("Classic, hard", classic(hard));
    let lost = row("Battle lost, easy", battles(3, easy).filter(|game| !game.is_won_by(PERSON)));
    row("Battle won, hard", battles(3, hard).filter(|game| game.is_won_by(PERSON)));
    row("A campaign from its first stage, hard", stages(0, hard));
    row("A campaign from its first stage, normal", stages(0, normal));

    let boss = |it: CampaignSource| {
        let games = (0..10).map(|seed| play(campaign(seed, &it, it.stages.len() - 1), hard));
        row(&format!("The boss of {}, again and again", it.name), games)
    };
    let mut short_wins: Vec<u32> = campaigns::all().map(boss).collect();
    short_wins.push(best_stage("The best other stage, again and again", 2, 0..7, hard));
    short_wins.push(row("One-round Battles won", battles(1, hard).filter(|game| game.is_won_by(PERSON))));
    let short_losses = [
        row("One-round Battles lost, easy", battles(1, easy).filter(|game| !game.is_won_by(PERSON))),
        row("Classic, restarted after 20 seconds", classic(Way::Restarting(20))),
        best_stage("The best stage, restarted after 20 seconds", 2, 0..8, Way::Restarting(20)),
        row("Classic, lost on purpose", classic(Way::Losing)),
        row("Battle, lost on purpose", battles(1, Way::Losing)),
        row("A stage, lost on purpose", stages(0, Way::Losing)),
    ];
    let idle = [
        row("Classic, standing idle", classic(Way::Idle)),
        row("Battle, standing idle", battles(1, Way::Idle)),
        row("A campaign, standing idle beside a bot", stages(0, Way::Idle)),
    ];
    assert!(short_wins.iter().all(|&wage| wage < easy_classic.min(whole_classic)));
    assert!(short_losses.iter().all(|&wage| wage <= lost));
    assert!(idle.iter().all(|&wage| wage < lost / 4));
}
