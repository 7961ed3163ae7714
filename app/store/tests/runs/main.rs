//! The real session on the real store: runs are kept as they go and can be continued, and real games keep their replays.

mod running;
mod tries;
mod two_copies;

use std::path::Path;
use std::sync::Arc;

use powderkeg_net::{MatchId, Reward};
use powderkeg_session::profile::{Change, Profiles};
use powderkeg_session::ui::Widget;
use powderkeg_session::{Command, Device, Gesture, MOST_WAITING_RUNS, ReplayRequest, StoreRequest, TransferRequest};
use powderkeg_sim::Direction::{Down, Right};
use powderkeg_sim::modes::{Earnings, Phase};
use powderkeg_sim::setup::{CampaignRules, CampaignSource, MapSource, Rules, SeatSetup};
use powderkeg_sim::{Seat, Setup, Skill};
use powderkeg_store::{Folders, InMemory, Storage, Store};

use self::running::{KEYS, Running, replay_paths, verified_lengths};

const INDEX: &str = "replays/index.json";

fn source(text: &str) -> MapSource {
    MapSource { origin: "test".to_owned(), text: text.to_owned() }
}

/// Walking right for 60 ticks clears the first level.
fn short_classic() -> Setup {
    Setup::new(
        1,
        Rules::Classic { map: Some(source("#####\n#1.x#\n#####")), skipped_levels: 0 },
        vec![SeatSetup::numbered(0)],
    )
}

fn campaign_on(stage: &str, seats: Vec<SeatSetup>) -> Setup {
    let campaign = CampaignSource::new("Trial", vec![source(stage); 2]);
    Setup::new(1, Rules::Campaign(CampaignRules::of(campaign)), seats)
}

/// Walking right for 60 ticks collects all of a stage's gold.
fn campaign() -> Setup {
    campaign_on("1$&*..#g\n########\n########", vec![SeatSetup::numbered(0)])
}

fn store_on(storage: &Arc<InMemory>) -> Store {
    Store::open(storage.clone(), &Folders::default()).0
}

fn gold(storage: &Arc<InMemory>) -> u64 {
    Store::open(storage.clone(), &Folders::default()).1.profiles.chosen().gold
}

fn waiting_titles(storage: &Arc<InMemory>) -> Vec<String> {
    let runs = Store::open(storage.clone(), &Folders::default()).1.runs;
    runs.into_iter().map(|waiting| waiting.run.summary.title).collect()
}

/// Walks right for so many ticks of a match, and closes the game.
fn play(storage: &Arc<InMemory>, setup: Setup, ticks: u32) -> powderkeg_sim::Match {
    let mut it = Running::playing(storage, setup);
    it.walk(Right, ticks);
    it.close()
}

fn play_battles(storage: &Arc<InMemory>, count: u64) {
    for seed in 0..count {
        storage.contents().now_ms += 1000;
        play(storage, Setup::battle(seed, 2, 1), 1);
    }
}

#[test]
fn a_closed_run_goes_on_paused_where_it_was_and_ends_as_one_whole_replay() {
    let storage = Arc::default();
    assert!(!Running::on_first_screen(&storage).offers("Continue"));
    let left = play(&storage, Setup::classic(7), 100);
    let mut it = Running::on_first_screen(&storage);
    it.send(Command::Key("C", None));
    it.wait(10);
    assert_eq!((it.screen(), it.game().hash()), ("pause", left.hash()));
    it.choose(&["Resume"]);
    it.walk(Down, 75);
    it.close();
    assert_eq!(verified_lengths(&storage), [175]);
}

#[test]
fn a_pads_item_button_continues_a_run_from_the_first_screen() {
    let storage = Arc::default();
    let left = play(&storage, Setup::classic(7), 100);
    let mut it = Running::on_first_screen(&storage);
    it.send(Command::Player(Device::Pad(0), Gesture::Item));
    assert_eq!((it.screen(), it.game().hash()), ("pause", left.hash()));
}

#[test]
fn a_crash_loses_at_most_a_second() {
    let storage = Arc::default();
    Running::playing(&storage, Setup::classic(7)).walk(Right, 150);
    let mut it = Running::continuing(&storage);
    assert_eq!(it.game().tick().0, 120);
    it.wait(130);
    drop(it);
    Running::continuing(&storage).close();
    assert_eq!(verified_lengths(&storage), [240]);
}

#[test]
fn continue_makes_the_first_screen_cover_no_more_of_the_game() {
    let storage = Arc::default();
    let cards = || {
        let page = Running::on_first_screen(&storage).session.frame().shown.page().unwrap().clone();
        page.widgets.into_iter().filter(|widget| matches!(widget, Widget::Card { .. })).collect::<Vec<_>>()
    };
    let before = cards();
    play(&storage, campaign(), 30);
    assert!(Running::on_first_screen(&storage).offers("Continue"));
    assert_eq!(cards(), before);
}

#[test]
fn with_a_run_waiting_enter_still_opens_battle_and_a_move_still_starts_classic() {
    let storage = Arc::default();
    play(&storage, campaign(), 30);
    let mut it = Running::on_first_screen(&storage);
    it.send(Command::Confirm);
    assert_eq!(it.screen(), "battle_lobby");
    let mut it = Running::on_first_screen(&storage);
    it.walk(Right, 5);
    assert_eq!((it.screen(), it.close().tick().0), ("play", 5));
    assert_eq!(waiting_titles(&storage), ["Classic, level 1", "Trial, stage 1"]);
}

#[test]
fn choosing_another_mode_keeps_the_run_and_continue_asks_which() {
    let storage = Arc::default();
    let mut it = Running::playing(&storage, campaign());
    it.walk(Right, 30);
    let left = it.game();
    it.send(Command::Menu);
    assert!(!it.offers("Continue"), "the run that is on has Resume");
    it.choose(&["Classic"]);
    it.walk(Right, 20);
    it.send(Command::Menu);
    it.choose(&["Continue"]);
    assert_eq!(it.game().hash(), left.hash());
    it.close();
    let mut it = Running::on_first_screen(&storage);
    it.choose(&["Continue"]);
    assert_eq!(it.labels(), ["Trial, stage 1", "Classic, level 1", "Back"]);
    it.choose(&["Classic, level 1"]);
    assert_eq!((it.screen(), it.game().tick().0), ("pause", 20));
}

#[test]
fn restarting_at_level_clear_leaves_the_run_waiting() {
    let storage = Arc::default();
    let mut it = Running::playing(&storage, short_classic());
    it.walk(Right, 60);
    it.send(Command::Restart);
    it.wait(5);
    assert_eq!(it.game().phase(), Phase::Playing);
    it.send(Command::Menu);
    it.choose(&["Continue", "Resume"]);
    it.send(Command::Confirm);
    it.wait(1);
    assert_eq!(it.close().standing().level, 2);
    assert_eq!(waiting_titles(&storage), ["Classic, level 2", "Classic, level 1"]);
    assert_eq!(verified_lengths(&storage), [5, 61]);
}

#[test]
fn a_lost_run_is_not_offered_and_its_restart_is_continued_in_the_same_replay() {
    let storage = Arc::default();
    let mut it = Running::playing(&storage, campaign());
    it.send(Command::Player(KEYS, Gesture::Bomb));
    it.wait(900);
    let lost = it.game();
    assert_eq!((lost.phase(), waiting_titles(&storage).len()), (Phase::GameOver, 0));
    it.send(Command::Restart);
    it.wait(10);
    it.close();
    let mut it = Running::continuing(&storage);
    it.wait(70);
    assert_eq!(it.close().tick().0, 80);
    assert_eq!(verified_lengths(&storage), [lost.tick().0 + 80]);
}

#[test]
fn two_copies_that_continue_one_run_pay_it_once_and_spoil_no_replay() {
    let storage = Arc::default();
    play(&storage, campaign(), 120);
    let early_gold = gold(&storage);
    let mut copies = [Running::continuing(&storage), Running::continuing(&storage)];
    for _ in 0..3 {
        copies[0].walk(Right, 60);
        copies[1].walk(Right, 70);
    }
    let [earned, _] = copies.map(|it| u64::from(it.close().earnings(Seat(0)).gold));
    assert!(0 < early_gold && early_gold < earned);
    assert_eq!(gold(&storage), earned);
    assert_eq!(verified_lengths(&storage), [300, 330]);
}

#[test]
fn a_paused_copy_that_closes_leaves_alone_the_run_that_another_has_continued() {
    let storage = Arc::default();
    let mut first = Running::playing(&storage, campaign());
    first.walk(Right, 30);
    first.send(Command::Pause);
    first.wait(1);
    let mut second = Running::continuing(&storage);
    second.wait(100);
    second.close();
    first.close();
    assert_eq!((verified_lengths(&storage), waiting_titles(&storage).len()), (vec![130], 1));
}

#[test]
fn a_run_that_outlasts_its_receipt_is_not_paid_again() {
    let storage = Arc::default();
    let earned = play(&storage, campaign(), 120).earnings(Seat(0)).gold;
    let mut store = store_on(&storage);
    for id in 0..300 {
        let reward = Reward::new(MatchId(id), Seat(0), Earnings::default());
        store.handle_request(StoreRequest::ChangeProfile(
            Profiles::default().chosen().to_ref(),
            Change::Reward(reward, Vec::new()),
        ));
    }
    store.close();
    Running::continuing(&storage).close();
    assert!(earned > 0);
    assert_eq!(gold(&storage), u64::from(earned));
}

#[test]
fn people_keep_their_devices_and_bots_play_on() {
    let storage = Arc::default();
    let seat = |index| SeatSetup { bot: (index == 2).then_some(Skill::Hard), ..SeatSetup::numbered(index) };
    let stage = "1...........\n2...........\n############\n3..........g\n............";
    let left = play(&storage, campaign_on(stage, (0..3).map(seat).collect()), 5);
    let mut it = Running::continuing(&storage);
    it.send(Command::Player(Device::Keys(1), Gesture::Hold(Right)));
    it.wait(60);
    let has_moved = |seat| it.game().world().player(Seat(seat)).tile() != left.world().player(Seat(seat)).tile();
    assert_eq!([0, 1, 2].map(has_moved), [false, true, true]);
}

#[test]
fn a_saved_and_renamed_run_is_continued_from_its_entry_in_replays() {
    let storage = Arc::default();
    let mut it = Running::playing(&storage, Setup::classic(7));
    it.walk(Right, 30);
    it.send(Command::SaveReplay);
    it.close();
    let rename = ReplayRequest::Rename(replay_paths(&storage).remove(0), "best".to_owned());
    store_on(&storage).handle_request(StoreRequest::Replays(rename));
    let mut it = Running::on_first_screen(&storage);
    it.choose(&["More", "Replays", "More", "Continue", "Resume"]);
    it.wait(10);
    it.close();
    assert_eq!(replay_paths(&storage), [Path::new("replays/saved/best.replay")]);
    assert_eq!(verified_lengths(&storage), [40]);
}

#[test]
fn try_outs_leave_no_replay_and_the_run_before_them_waits() {
    let storage = Arc::default();
    let mut it = Running::playing(&storage, Setup::classic(7));
    it.walk(Right, 30);
    let left = it.game();
    it.send(Command::Menu);
    it.choose(&["Editor", "New map", "Begin"]);
    for _ in 0..10 {
        it.choose(&["Play"]);
        it.walk(Right, 70);
        assert_eq!(it.screen(), "play");
        it.send(Command::Escape);
    }
    it.close();
    assert_eq!(verified_lengths(&storage), [30]);
    assert_eq!(Running::continuing(&storage).game().hash(), left.hash());
}

#[test]
fn neither_many_games_nor_false_starts_push_out_a_real_run() {
    let storage = Arc::default();
    let mut it = Running::playing(&storage, short_classic());
    it.walk(Right, 60);
    it.send(Command::Confirm);
    it.wait(1);
    it.close();
    (0..10).for_each(|seed| _ = play(&storage, Setup::classic(seed), 1));
    play_battles(&storage, 55);
    let titles = waiting_titles(&storage);
    assert_eq!((titles.len(), &*titles[MOST_WAITING_RUNS - 1]), (MOST_WAITING_RUNS, "Classic, level 2"));
    assert_eq!(replay_paths(&storage).len(), 50 + MOST_WAITING_RUNS);
}

#[test]
fn only_a_run_that_has_cleared_something_pushes_a_real_one_out_and_it_says_so() {
    let storage = Arc::default();
    for _ in 0..MOST_WAITING_RUNS {
        let mut it = Running::playing(&storage, short_classic());
        it.walk(Right, 60);
        it.send(Command::Confirm);
        it.wait(1);
        assert_eq!(it.notice(), "");
        it.close();
    }
    let real_runs = || waiting_titles(&storage).iter().filter(|title| *title == "Classic, level 2").count();
    (0..2).for_each(|seed| _ = play(&storage, Setup::classic(seed), 1));
    assert_eq!((real_runs(), waiting_titles(&storage).len()), (MOST_WAITING_RUNS, MOST_WAITING_RUNS + 1));
    let mut it = Running::playing(&storage, short_classic());
    it.walk(Right, 60);
    it.wait(60);
    assert_eq!(it.notice(), "Continue is full, so this run has left it: Classic, level 2");
    it.close();
    assert_eq!((real_runs(), waiting_titles(&storage).len()), (MOST_WAITING_RUNS - 1, MOST_WAITING_RUNS));
}

#[test]
fn with_the_clock_set_back_the_latest_games_are_kept_and_listed_first() {
    let storage = Arc::new(InMemory::default());
    storage.contents().now_ms = 4_000_000_000_000;
    play_battles(&storage, 50);
    storage.contents().now_ms = 0;
    play_battles(&storage, 3);
    let mut it = Running::on_first_screen(&storage);
    it.choose(&["More", "Replays"]);
    let titles: Vec<String> = it.labels().into_iter().filter(|label| label.contains("UTC")).collect();
    assert!(titles[..4].iter().map(|title| &title[..4]).eq(["1970", "1970", "1970", "2096"]), "{titles:?}");
    assert_eq!(replay_paths(&storage).len(), 50);
}

#[test]
fn an_index_that_is_damaged_or_removed_during_play_is_written_again() {
    for damage in [Some("{\"version\": 1, \"rec"), Some("{\"version\": 1, \"recordings\": 7}"), None] {
        let storage = Arc::default();
        play(&storage, campaign(), 30);
        let mut it = Running::playing(&storage, Setup::classic(7));
        it.wait(30);
        damage.map_or_else(|| storage.remove(INDEX.as_ref()), |text| storage.write(INDEX.as_ref(), text)).unwrap();
        assert!(waiting_titles(&storage).is_empty());
        it.wait(30);
        assert_eq!(waiting_titles(&storage), ["Classic, level 1", "Trial, stage 1"]);
    }
}

#[test]
fn a_newer_index_is_left_alone_and_so_are_the_replays_that_it_may_need() {
    let (storage, newer) = (Arc::new(InMemory::default()), "{\"version\": 2}");
    storage.write(INDEX.as_ref(), newer).unwrap();
    play_battles(&storage, 52);
    assert_eq!(replay_paths(&storage).len(), 52);
    assert_eq!(storage.contents().files[Path::new(INDEX)].0, newer);
}

#[test]
fn a_run_whose_replay_is_spoilt_is_refused_in_words_and_offered_no_more() {
    let storage = Arc::default();
    play(&storage, Setup::classic(7), 100);
    let path = replay_paths(&storage).remove(0);
    let spoilt = storage.contents().files[&path].0.replace("\"inputs\":\"r\"", "\"inputs\":\"b\"");
    storage.write(&path, &spoilt).unwrap();
    let mut it = Running::on_first_screen(&storage);
    it.choose(&["Continue"]);
    assert!(it.notice().starts_with("Cannot continue that run"), "{}", it.notice());
    assert_eq!((it.screen(), it.offers("Continue")), ("ready", false));
}

fn transfer(from: &Arc<InMemory>, to: &Arc<InMemory>) {
    let mut store = store_on(from);
    store.handle_request(StoreRequest::Transfer(TransferRequest::Export));
    let Command::Download { text, .. } = store.poll_commands().remove(0) else { panic!("no download") };
    store_on(to).handle_request(StoreRequest::Transfer(TransferRequest::ImportBytes(text.into())));
}

#[test]
fn a_waiting_run_moves_with_an_export_and_pays_only_the_rest() {
    let (old, new) = (Arc::default(), Arc::default());
    play(&old, campaign(), 120);
    transfer(&old, &new);
    for storage in [&old, &new] {
        let mut it = Running::continuing(storage);
        it.walk(Right, 120);
        it.close();
    }
    assert_eq!((gold(&old), gold(&new), verified_lengths(&new)), (2, 2, vec![240]));
}

#[test]
fn imported_runs_keep_their_order() {
    let (old, new) = (Arc::default(), Arc::default());
    play(&old, campaign(), 20);
    play(&old, Setup::classic(7), 20);
    transfer(&old, &new);
    assert_eq!(waiting_titles(&new), ["Classic, level 1", "Trial, stage 1"]);
}

#[test]
fn a_run_that_was_played_further_elsewhere_comes_back_as_far_as_it_got() {
    let (home, away) = (Arc::default(), Arc::default());
    play(&home, Setup::classic(7), 20);
    transfer(&home, &away);
    let mut it = Running::continuing(&away);
    it.walk(Down, 100);
    it.close();
    transfer(&home, &away);
    assert_eq!(waiting_titles(&away).len(), 1);

    transfer(&away, &home);
    let mut it = Running::on_first_screen(&home);
    it.choose(&["Continue"]);
    it.send(Command::Confirm);
    assert_eq!(it.game().tick().0, 120);
}

#[test]
fn the_editors_list_shows_a_long_name_whole_if_its_row_has_room() {
    let (storage, name) = (Arc::<InMemory>::default(), "The long and winding cave, number 12");
    storage.write(Path::new("maps/12.map"), &format!("name: {name}\n1...\n.#..\n...e\n")).unwrap();
    let mut it = Running::on_first_screen(&storage);
    it.choose(&["More", "Editor"]);
    let page = it.session.frame().shown.page().unwrap().clone();
    assert!(page.widgets.iter().any(|widget| matches!(widget, Widget::Text { text, .. } if text == name)));
}
