//! What lasts beyond a stage or a match: upgrades, revival, gold, records and what the shop sells.

use powderkeg_sim::modes::Phase;
use powderkeg_sim::profile::{Change, HighScore, Profiles, Progress, WARES};
use powderkeg_sim::session::{
    Action, Command, Cut, Device, Gesture, Options, Outbox, Page, Record, Request, Screen, Session, Tape,
};
use powderkeg_sim::setup::{BattleRules, CampaignRules, CampaignSource, MapSource, Rules, SeatSetup};
use powderkeg_sim::world::Life;
use powderkeg_sim::{Direction, Input, Inputs, Match, Setup, StateHash};

use crate::games::first_seat;

/// Walking right for 60 ticks collects 30 gold, and a bomb there kills the only monster at once.
const QUICK_STAGE: &str = "range: 8\n1$&*...g\n########\n########";

fn source(text: &str) -> MapSource {
    MapSource { origin: "test".to_owned(), text: text.to_owned() }
}

fn start(rules: Rules, seats: usize) -> Match {
    Match::new(Setup::new(1, rules, (0..seats).map(SeatSetup::numbered).collect())).unwrap()
}

fn campaign(stages: &[&str], seats: usize, countdown: bool) -> Match {
    let campaign = CampaignSource { name: "Trial".to_owned(), stages: stages.iter().copied().map(source).collect() };
    start(Rules::Campaign(CampaignRules { campaign, countdown }), seats)
}

fn step(game: &mut Match, inputs: Inputs, ticks: u32) {
    (0..ticks).for_each(|_| game.step(&inputs));
}

/// Both players collect a flame and a coin. The second dies; the first clears the stage and is bubbled by it.
fn cleared_with_one_dead() -> Match {
    let mut game = campaign(&["1f$*g...........\n################\n2f$*############", "1.2#e\n#####\n#####"], 2, false);
    let (mut both, mut second) = (Inputs::default(), Inputs::default());
    both[..2].fill(Input::walking(Some(Direction::Right)));
    second[1] = Input::bombing();
    step(&mut game, both, 60);
    step(&mut game, second, 1);
    // Until the sentry has come back into range.
    step(&mut game, Inputs::default(), 610);
    assert!(!game.world().players[1].is_in());
    step(&mut game, first_seat(Input::bombing()), 1);
    game
}

#[test]
fn stage_complete_shows_for_5_seconds_and_the_dead_revive() {
    let mut game = cleared_with_one_dead();
    step(&mut game, Inputs::default(), 299);
    assert_eq!((game.phase(), game.standing().level), (Phase::StageClear, 1));
    step(&mut game, Inputs::default(), 1);
    assert_eq!((game.phase(), game.standing().level), (Phase::Playing, 2));
    assert!(game.world().players.iter().all(|player| player.life == Life::Alive));
}

#[test]
fn survivors_keep_their_upgrades_and_everyone_their_gold() {
    let mut game = cleared_with_one_dead();
    step(&mut game, Inputs::default(), 300);
    let kept: Vec<_> = game.world().players.iter().map(|player| (player.stats.range, player.gold)).collect();
    assert_eq!(kept, [(3, 5), (2, 5)]);
}

#[test]
fn neither_the_clock_nor_a_cooldown_runs_in_the_countdown() {
    let mut game = campaign(&["1#w..\n##...\n##..."], 1, true);
    step(&mut game, Inputs::default(), 180 + 899);
    assert_eq!((game.world().monsters.len(), game.standing().time_left.unwrap().0), (1, 7200 - 899));
    step(&mut game, Inputs::default(), 1);
    assert_eq!(game.world().monsters.len(), 3);
}

/// All that a session has sent.
#[derive(Default)]
struct Sent {
    changes: Vec<Change>,
    inputs: Vec<Inputs>,
}

impl Outbox for Sent {
    fn record(&mut self, record: Record) {
        if let Record::Tick(inputs) = record {
            self.inputs.push(inputs);
        }
    }

    fn request(&mut self, request: Request) {
        let Request::Profile { name, change } = request else { return };
        assert_eq!(name, "Ada");
        self.changes.push(change);
    }
}

/// A session, and the one person at it.
struct Sitting {
    session: Session,
    device: Device,
    sent: Sent,
}

impl Sitting {
    /// `past` is what has happened to the person's profile so far.
    fn new(game: Match, at_a_window: bool, past: &[Change]) -> Sitting {
        let mut profiles = Profiles::default();
        [Change::Choose].iter().chain(past).for_each(|change| profiles.apply("Ada", change));
        let session = Session::new(game, Options { at_a_window, profiles, ..Options::default() });
        Sitting {
            session,
            device: if at_a_window { Device::Keys(0) } else { Device::Script(0) },
            sent: Sent::default(),
        }
    }

    fn send(&mut self, command: Command) {
        self.session.handle(command, &mut self.sent);
    }

    fn wait(&mut self, frames: u32) {
        (0..frames).for_each(|_| _ = self.session.advance(&mut self.sent));
    }

    fn walk(&mut self, way: Direction, frames: u32) {
        self.send(Command::Player(self.device, Gesture::Hold(way)));
        self.wait(frames);
        self.send(Command::Player(self.device, Gesture::Release(way)));
    }

    /// Walks three tiles right, bombs, and waits.
    fn raid(&mut self, frames: u32) {
        self.walk(Direction::Right, 60);
        self.send(Command::Player(self.device, Gesture::Bomb));
        self.wait(frames);
    }

    /// Moves down the open menu to an action, and chooses it.
    fn choose(&mut self, action: Action) {
        for _ in 0..20 {
            let Screen::Menu(view) = self.session.frame().screen else { panic!("no menu is open") };
            if view.rows[view.cursor.row][view.cursor.column].action == action {
                return self.send(Command::Confirm);
            }
            self.walk(Direction::Down, 0);
        }
        panic!("{action:?} is not offered");
    }

    /// Leaves the match for a new one and closes, each of which pays whatever is still owed.
    fn leave(mut self) -> Vec<Change> {
        self.send(Command::Pause);
        self.send(Command::Restart);
        self.session.pay_out(&mut self.sent);
        self.sent.changes
    }

    fn in_the_shop(gold: u32) -> Sitting {
        let mut sitting = Sitting::new(campaign(&[QUICK_STAGE], 1, false), true, &[Change::Earn(gold)]);
        sitting.send(Command::Menu);
        sitting.choose(Page::Profiles.into());
        sitting.choose(Page::Shop.into());
        sitting
    }
}

fn progress(cleared: u32, stages: u32) -> Change {
    Change::Campaign("Trial".to_owned(), Progress { cleared, stages })
}

#[test]
fn a_won_campaign_pays_once_as_soon_as_it_ends() {
    let mut sitting = Sitting::new(campaign(&[QUICK_STAGE], 1, false), true, &[]);
    sitting.raid(1);
    let paid = [Change::Earn(30), progress(1, 1)];
    assert_eq!(sitting.sent.changes, paid);
    sitting.wait(600);
    assert_eq!(sitting.leave(), paid);
}

#[test]
fn a_campaign_that_is_left_pays_for_what_was_done() {
    let mut sitting = Sitting::new(campaign(&[QUICK_STAGE; 2], 1, false), true, &[]);
    sitting.raid(310);
    assert_eq!(sitting.sent.changes, []);
    assert_eq!(sitting.leave(), [Change::Earn(30), progress(1, 2)]);
}

#[test]
fn a_battle_pays_its_winner_and_records_a_loss_once() {
    let outcome = |map: &str| {
        let rules = BattleRules { rounds: 1, map: Some(source(map)), ..BattleRules::default() };
        let mut sitting = Sitting::new(start(Rules::Battle(rules), 2), true, &[]);
        sitting.wait(180);
        sitting.walk(Direction::Right, 60);
        sitting.send(Command::Player(sitting.device, Gesture::Bomb));
        sitting.walk(Direction::Left, 60);
        sitting.wait(900);
        sitting.leave()
    };
    assert_eq!(outcome("1....2\n######\n######"), [Change::Earn(30), Change::Battle { won: true }]);
    assert_eq!(outcome("1#...2\n######\n######"), [Change::Battle { won: false }]);
}

#[test]
fn classic_records_its_score_once_and_pays_no_gold() {
    let map = Some(source("lives: 1\ndrops: 0\n1..*+#x\n#######\n#######"));
    let mut sitting = Sitting::new(start(Rules::Classic { map }, 1), true, &[]);
    sitting.raid(300);
    assert_eq!(sitting.leave(), [Change::Classic(HighScore { score: 10, level: 1 })]);
}

#[test]
fn a_script_earns_nothing_even_in_a_named_seat() {
    let mut setup = Setup::clone(campaign(&[QUICK_STAGE], 1, false).setup());
    setup.seats[0].name = Some("Ada".to_owned());
    let mut sitting = Sitting::new(Match::new(setup).unwrap(), false, &[]);
    sitting.raid(100);
    assert_eq!(sitting.session.frame().game.phase(), Phase::Won);
    assert_eq!(sitting.leave(), []);
}

#[test]
fn a_watched_replay_earns_nothing() {
    let mut played = Sitting::new(campaign(&[QUICK_STAGE], 1, false), true, &[]);
    let mut tape = Tape::new(played.session.frame().game);
    played.raid(10);
    for (tick, &inputs) in (0..).zip(&played.sent.inputs) {
        tape.push(tick, Cut::Inputs(inputs));
        tape.extend_to(tick + 1);
    }
    let mut watched = Sitting { session: Session::watching(tape), device: Device::Keys(0), sent: Sent::default() };
    watched.wait(100);
    assert_eq!(watched.session.frame().game.phase(), Phase::Won);
    assert_eq!(watched.leave(), []);
}

#[test]
fn the_shop_refuses_one_gold_short_and_says_so() {
    let mut sitting = Sitting::in_the_shop(WARES[0].price as u32 - 1);
    sitting.choose(Action::Ware(&WARES[0]));
    assert_eq!(sitting.sent.changes, []);
    assert!(sitting.session.frame().notice.unwrap().starts_with("1 more gold"));
}

#[test]
fn the_shop_sells_a_ware_once_and_it_is_worn_in_the_next_match() {
    let ware = &WARES[0];
    let mut sitting = Sitting::in_the_shop(ware.price as u32);
    (0..3).for_each(|_| sitting.choose(Action::Ware(ware)));
    assert_eq!(sitting.sent.changes, [Change::Buy(ware), Change::Wear(ware, false), Change::Wear(ware, true)]);
    sitting.send(Command::Back);
    sitting.send(Command::Back);
    sitting.choose(Action::StartClassic);
    assert!(sitting.session.frame().game.setup().seats[0].outfit.wears(ware));
}

#[test]
fn no_ware_changes_the_hash() {
    let play = |past: &[Change]| -> (StateHash, Match) {
        let mut sitting = Sitting::new(campaign(&[QUICK_STAGE], 1, false), true, past);
        sitting.raid(10);
        let game = sitting.session.frame().game;
        (game.hash(), game)
    };
    let (plain, _) = play(&[]);
    for ware in &WARES {
        let (hash, game) = play(&[Change::Earn(1000), Change::Buy(ware)]);
        assert!(game.setup().seats[0].outfit.wears(ware));
        assert_eq!(hash, plain, "{}", ware.name);
    }
}
