//! Two copies of the game share one store, through random presses, slips, crashes and a wrong clock.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use powderkeg_input::{Key, RawEvent, Translator};
use powderkeg_net::{MatchId, Reward};
use powderkeg_session::profile::{Change, Profile, ProfileId, Profiles, WARES, fingerprint};
use powderkeg_session::ui::Control;
use powderkeg_session::{
    CampaignEdit, Command, DOUBLE_PRESS_FRAMES, FileRequest, ReplayEntry, ReplayRequest, SavedData, StoreRequest,
    name_in,
};
use powderkeg_sim::modes::{COUNTDOWN, Earnings};
use powderkeg_sim::{Match, Seat, Setup};
use powderkeg_store::{Folders, InMemory, Storage, Store};

use super::running::Running;

const STEPS: u32 = 150;
const FIRST_GOLD: u32 = 400;
/// Walking right collects its gold, and a bomb there clears it.
const STAGE: &str = "range: 8\n1$&*...g\n########\n2$######\n";
/// Each leads from the main menu to where something can be spent, deleted, renamed or continued.
const ERRANDS: [&[&str]; 14] = [
    &["Profiles and shop", "Shop", "Lime dye"],
    &["Profiles and shop", "Shop", "Powder keg"],
    &["Profiles and shop"],
    &["Profiles and shop", "Delete"],
    &["Profiles and shop", "Rename"],
    &["Profiles and shop", "New profile"],
    &["Profiles and shop", "Deleted"],
    &["Profiles and shop", "Deleted", "Erase"],
    &["Editor"],
    &["Editor", "Delete"],
    &["Editor", "Trip"],
    &["Replays", "More", "Delete"],
    &["Play alone", "Continue", "Resume"],
    &["Campaign"],
];
/// These lead away from the player's things, take long, or end the English in which the screens are read.
const AVOIDED: [&str; 6] = ["Language", "Play with friends", "Invite phones", "How to play", "Bots", "Export, import"];

struct Dice(u64);

impl Dice {
    fn below(&mut self, count: usize) -> usize {
        self.0 = fingerprint(&self.0.to_string());
        (self.0 % count as u64) as usize
    }
}

/// A running copy, and its keyboard.
struct Window {
    game: Running,
    keyboard: Translator,
}

impl Window {
    fn open(storage: &Arc<InMemory>, dice: &mut Dice) -> Window {
        dice.below(1);
        let first = Match::new(Setup::classic(1)).unwrap();
        let game = Running::with_ids_from(storage, MatchId(dice.0), |session| session.on_first_screen(first));
        Window { game, keyboard: Translator::default() }
    }

    fn key(&mut self, name: &str, is_down: bool) {
        let key = Key::named(name).unwrap();
        let event = if is_down { RawEvent::KeyDown(key) } else { RawEvent::KeyUp(key) };
        self.keyboard.translate(event).into_iter().for_each(|command| self.game.send(command));
    }

    fn controls(&self) -> Vec<Control> {
        self.game.session.frame().shown.page().iter().flat_map(|page| page.controls()).cloned().collect()
    }

    /// Taps whatever is at a place now.
    fn tap(&mut self, (x, y): (i32, i32)) {
        let is_there =
            |it: &Control| (it.rect.x..it.rect.right()).contains(&x) && (it.rect.y..it.rect.bottom()).contains(&y);
        if let Some(control) = self.controls().into_iter().rfind(is_there) {
            self.game.send(Command::Tap((x as f32, y as f32), Command::Click(control.action, 1).into()));
        }
    }

    /// Goes as far as the screens offer these labels.
    fn run_errand(&mut self, labels: &[&str]) {
        for _ in 0..3 {
            if self.game.screen() != "menu" {
                self.game.send(Command::Menu);
            }
        }
        for label in labels {
            let Some(control) = self.controls().into_iter().find(|it| it.label.contains(label)) else { return };
            self.game.send(Command::Click(control.action, 1));
            self.game.wait(1);
        }
    }

    fn play_a_stage(&mut self) {
        self.run_errand(&["Campaign"]);
        for _ in 0..8 {
            let row = self.controls().into_iter().find(|it| it.label == "Campaign");
            if let Some(row) = row.filter(|row| row.value.as_deref() != Some("Trip")) {
                self.game.send(Command::Click(row.action, -1));
            }
        }
        if self.game.screen() == "campaign_lobby" {
            self.game.choose(&["Start"]);
            self.game.wait(COUNTDOWN.0);
        }
    }

    /// Every label and value on a list's pages, and all its other words.
    fn read_pages(&mut self, labels: &[&str], turn: &str) -> String {
        self.run_errand(labels);
        let mut words = String::new();
        for _ in 0..40 {
            words += &format!("{:?}", self.game.session.frame().shown.page().unwrap().widgets);
            let Some(next) = self.controls().into_iter().find(|it| it.label == turn) else { break };
            self.game.send(Command::Click(next.action, 1));
        }
        words
    }
}

fn spends_or_destroys(request: &StoreRequest) -> bool {
    matches!(
        request,
        StoreRequest::ChangeProfile(_, Change::Buy(_) | Change::Delete | Change::Erase)
            | StoreRequest::Replays(ReplayRequest::Delete(_))
            | StoreRequest::Files(
                FileRequest::Delete(_)
                    | FileRequest::DeleteDraft(_)
                    | FileRequest::Erase(_)
                    | FileRequest::EditCampaign { edit: CampaignEdit::Remove(_), .. }
            )
    )
}

/// All the gold that a profile has ever had.
fn worth(profile: &Profile) -> u64 {
    profile.gold + WARES.iter().filter(|ware| profile.owns(ware)).filter_map(|ware| ware.price()).sum::<u64>()
}

/// What the store should hold, as worked out from the requests that the sessions have made.
struct Books {
    storage: Arc<InMemory>,
    /// The most that each seat of each match has earned.
    earned: BTreeMap<(MatchId, usize), u32>,
    erased_gold: u64,
    profiles: Profiles,
    /// The first line of each map, campaign and replay, by its path.
    files: BTreeMap<PathBuf, String>,
    grave_requests: usize,
}

impl Books {
    fn stored(&self) -> SavedData {
        Store::open(self.storage.clone(), &Folders::default()).1
    }

    /// Takes the requests since the last call, and returns how many of them spend or destroy.
    fn check(&mut self, copy: &mut Window) -> usize {
        let (requests, stored) = (copy.game.take_requests(), self.stored());
        let mut erased_profiles: Vec<ProfileId> = Vec::new();
        for request in &requests {
            match request {
                StoreRequest::ChangeProfile(_, Change::Reward(Reward { match_id, seat, earnings, .. }, _)) => {
                    let most = self.earned.entry((*match_id, seat.index())).or_default();
                    *most = earnings.gold.max(*most);
                }
                StoreRequest::ChangeProfile(who, Change::Erase) => {
                    self.erased_gold += self.profiles.deleted.iter().find(|it| it.id == who.id).map_or(0, worth);
                    erased_profiles.push(who.id);
                }
                StoreRequest::Files(FileRequest::Erase(path)) => _ = self.files.remove(path),
                _ => {}
            }
        }
        let all = |profiles: &Profiles| [&profiles.all[..], &profiles.deleted].concat();
        let earned: u64 = self.earned.values().map(|&gold| u64::from(gold)).sum();
        assert_eq!(all(&stored.profiles).iter().map(worth).sum::<u64>() + self.erased_gold, earned, "{requests:?}");
        for profile in all(&self.profiles).iter().filter(|it| !erased_profiles.contains(&it.id)) {
            let now = all(&stored.profiles).into_iter().find(|it| it.id == profile.id).expect("no profile is lost");
            assert!(worth(&now) >= worth(profile) && profile.owned.iter().all(|ware| now.owned.contains(ware)));
        }
        self.profiles = stored.profiles;
        self.check_files();
        let count = requests.iter().filter(|request| spends_or_destroys(request)).count();
        self.grave_requests += count;
        count
    }

    /// A file may move, but only Erase ends it. Fewer games are played here than the replays that are kept.
    fn check_files(&mut self) {
        let is_kept =
            |path: &Path| path.extension().is_some_and(|it| ["map", "toml", "replay"].contains(&it.to_str().unwrap()));
        let contents = self.storage.contents();
        let kept = contents.files.iter().filter(|(path, _)| is_kept(path));
        let now: BTreeMap<PathBuf, String> =
            kept.map(|(path, (text, _))| (path.clone(), text.lines().next().unwrap_or_default().to_owned())).collect();
        for (path, first_line) in self.files.iter().filter(|(path, _)| !now.contains_key(*path)) {
            let has_moved = now.iter().any(|(new, line)| line == first_line && !self.files.contains_key(new));
            assert!(has_moved, "{} is lost", path.display());
        }
        self.files = now;
    }

    fn check_that_all_can_be_reached(&self, copy: &mut Window) {
        let SavedData { profiles, own_files, runs, .. } = self.stored();
        let shows = |words: &str, name: &str| assert!(words.contains(name), "no screen shows {name}");
        let words = copy.read_pages(&["Profiles and shop"], "Playing as");
        profiles.all.iter().for_each(|profile| shows(&words, &format!("{:?}", profile.name)));
        let words = copy.read_pages(&["Editor"], "Page");
        own_files.maps.iter().for_each(|map| shows(&words, &name_in(&map.content).unwrap_or_else(|| map.stem())));
        own_files.campaigns.iter().for_each(|campaign| shows(&words, &campaign.content.name));
        let words = copy.read_pages(&["Replays"], "Page");
        for path in self.files.keys().filter(|path| path.starts_with("replays")) {
            shows(&words, &ReplayEntry { saved: false, path: path.clone() }.title(Default::default()).to_string());
        }
        let words = copy.read_pages(&["Profiles and shop", "Deleted"], "Page");
        profiles.deleted.iter().for_each(|profile| shows(&words, &profile.name));
        let trash: BTreeSet<&Path> = own_files.trash.iter().map(|it| &*it.path).collect();
        assert!(self.files.keys().filter(|path| path.starts_with("trash")).all(|path| trash.contains(&**path)));
        own_files.trash.iter().for_each(|file| shows(&words, &file.title(Default::default()).to_string()));
        copy.run_errand(&[]);
        assert_eq!(copy.game.offers("Continue"), !runs.is_empty());
    }
}

fn furnished() -> Books {
    let storage = Arc::new(InMemory::default());
    for name in ["Ford", "Gate", "Keep", "Moat", "Well"] {
        storage.write(format!("maps/{name}.map").as_ref(), &format!("name: {name}\n{STAGE}")).unwrap();
    }
    let maps = r#"["../maps/Gate.map", "../maps/Keep.map", "../maps/Moat.map", "../maps/Well.map"]"#;
    storage.write("campaigns/trip.toml".as_ref(), &format!("name = \"Trip\"\nmaps = {maps}\n")).unwrap();
    let (mut store, saved) = Store::open(storage.clone(), &Folders::default());
    let earnings = Earnings { gold: FIRST_GOLD, achievement: None };
    let reward = Change::Reward(Reward::new(MatchId(0), Seat(0), earnings), Vec::new());
    store.handle_request(StoreRequest::ChangeProfile(saved.profiles.chosen().to_ref(), reward));
    store.close();
    let earned = [((MatchId(0), 0), FIRST_GOLD)].into();
    Books { storage, earned, erased_gold: 0, profiles: Profiles::default(), files: BTreeMap::new(), grave_requests: 0 }
}

/// Makes one press, and sometimes a slip after it: a second half, or a key that stays down.
fn press_at_random(copy: &mut Window, books: &mut Books, dice: &mut Dice) {
    let mut controls = copy.controls();
    controls.retain(|control| !AVOIDED.contains(&&*control.label));
    let is_tempting = |it: &&Control| {
        ["Buy", "Delete", "Sure?", "Erase", "Remove", "Bring"].iter().any(|word| it.label.contains(word))
    };
    let tempting: Vec<Control> = controls.iter().filter(is_tempting).cloned().collect();
    let choices = if tempting.is_empty() || dice.below(3) == 0 { controls } else { tempting };
    let control = (!choices.is_empty()).then(|| &choices[dice.below(choices.len())]);
    let place = control.map_or((0, 0), |it| (it.rect.middle(), it.rect.y + it.rect.h / 2));
    let key = [None, None, Some("Enter"), Some("Space"), Some("Down"), Some("Escape")][dice.below(6)];
    control.iter().for_each(|control| copy.game.send(Command::Hover(control.action.clone())));
    let press = |copy: &mut Window| match key {
        Some(key) => copy.key(key, true),
        None => copy.tap(place),
    };
    press(copy);
    assert!(books.check(copy) <= 1, "one press has done two grave things");
    match (dice.below(3), key) {
        (0, Some(_)) => (0..40).for_each(|_| {
            copy.game.wait(2);
            press(copy);
        }),
        (1, _) => {
            key.iter().for_each(|key| copy.key(key, false));
            copy.game.wait(1 + dice.below(DOUBLE_PRESS_FRAMES as usize - 2) as u32);
            press(copy);
        }
        _ => {}
    }
    key.iter().for_each(|key| copy.key(key, false));
    copy.game.wait(DOUBLE_PRESS_FRAMES);
    assert_eq!(books.check(copy), 0, "a slip on {:?} has spent or destroyed something", control.map(|it| &it.label));
}

/// Returns all the gold that was earned, and how many requests spent or destroyed something.
fn evening(seed: u64) -> (u32, usize) {
    let (mut dice, mut books) = (Dice(seed), furnished());
    let storage = Arc::clone(&books.storage);
    let mut copies = [Window::open(&storage, &mut dice), Window::open(&storage, &mut dice)];
    for _ in 0..STEPS {
        let copy = &mut copies[dice.below(2)];
        match dice.below(12) {
            _ if copy.game.session.ending().is_some() => *copy = Window::open(&storage, &mut dice),
            _ if copy.game.screen() == "typing" => {
                copy.game.send(Command::SetText(["Ada", "Bo", "Player", "Trip"][dice.below(4)].to_owned()));
                copy.game.choose(&["Done"]);
            }
            0 => *copy = Window::open(&storage, &mut dice),
            1 => storage.contents().now_ms = dice.below(100) as u64 * 40_000_000_000,
            2 => copy.game.look_for_changes(),
            3 => copy.play_a_stage(),
            _ if copy.game.screen() == "play" && dice.below(3) > 0 => {
                copy.key("D", true);
                copy.game.wait(30 + dice.below(2) as u32 * 30);
                [("D", false), ("Space", true), ("Space", false)]
                    .into_iter()
                    .for_each(|(key, is_down)| copy.key(key, is_down));
                copy.game.wait(100);
            }
            4..=8 => {
                copy.run_errand(ERRANDS[dice.below(ERRANDS.len())]);
                books.check(copy);
                copy.game.wait(DOUBLE_PRESS_FRAMES);
                press_at_random(copy, &mut books, &mut dice);
            }
            _ => press_at_random(copy, &mut books, &mut dice),
        }
        books.check(copy);
    }
    books.check_that_all_can_be_reached(&mut Window::open(&storage, &mut dice));
    (books.earned.values().sum::<u32>() - FIRST_GOLD, books.grave_requests)
}

#[test]
fn gold_counts_once_and_nothing_is_spent_or_lost_without_a_press_of_its_own() {
    let seeds: u64 = std::env::var("POWDERKEG_SLIP_SEEDS").map_or(6, |seeds| seeds.parse().unwrap());
    let (mut gold, mut grave_requests) = (0, 0);
    for seed in 0..seeds {
        println!("seed {seed}");
        let (more_gold, more_requests) = evening(seed);
        gold += more_gold;
        grave_requests += more_requests;
    }
    println!("{gold} gold was earned, and {grave_requests} presses spent or destroyed");
    assert!(gold >= 30 && grave_requests >= 5, "the evenings have tried too little");
}
