//! Every screen that buttons lead to, with each value of its settings and the cursor on each control.

use std::collections::{HashMap, HashSet, VecDeque};

use powderkeg_net::MatchId;
use powderkeg_session::ui::{Control, Page};
use powderkeg_session::{Command, Config, Platform, Run, SavedData, Session, WaitingRun};
use powderkeg_sim::setup::campaigns;
use powderkeg_sim::{Match, Setup};
use powderkeg_words::Text;
use serde_json::json;

use crate::desk::Desk;
use crate::proofreader::{PLATFORMS, Proofreader};
use crate::screens;

/// How many different sets of buttons are followed on screens of one name.
const MOST_FORMS: usize = 8;
/// More than any setting has values, apart from those that are numbers.
const MOST_STEPS: usize = 50;

fn controls(session: &Session) -> Vec<Control> {
    session.frame().shown.page().into_iter().flat_map(Page::controls).cloned().collect()
}

/// What tells a control from those on other screens. Numbers and names are all alike.
fn kind(control: &Control) -> String {
    if let Text::Line(id, _) = &control.unsaid.0 { id.to_string() } else { String::new() }
}

/// Something that a session can be walked on.
pub trait Walked {
    fn session(&mut self) -> &mut Session;

    /// Sends a command, and lets whatever answers it do so.
    fn command(&mut self, command: Command);
}

impl Walked for Desk {
    fn session(&mut self) -> &mut Session {
        &mut self.session
    }

    fn command(&mut self, command: Command) {
        self.send(command);
        self.wait(1);
    }
}

/// Presses controls by their places in their pages.
fn after<W: Walked>(mut walked: W, way: &[usize]) -> W {
    for &place in way {
        let action = controls(walked.session()).swap_remove(place).action;
        walked.command(Command::Click(action, 1));
    }
    walked
}

/// It presses each button of each screen that it finds, so a new screen is checked without being named here.
pub fn walk<W: Walked>(reader: &mut Proofreader, start: impl Fn() -> W, stays_out_of: &[&str]) {
    let mut ways = VecDeque::from([Vec::new()]);
    let mut forms: HashMap<&str, HashSet<Vec<String>>> = HashMap::new();
    let mut tried = HashSet::new();
    while let Some(way) = ways.pop_front() {
        let mut walked = after(start(), &way);
        let (screen, all) = (walked.session().frame().shown.slug(), controls(walked.session()));
        if stays_out_of.contains(&screen) {
            continue;
        }
        reader.read(walked.session());
        let known = forms.entry(screen).or_default();
        let form: Vec<String> = all.iter().map(kind).collect();
        if known.len() >= MOST_FORMS || !known.insert(form) {
            continue;
        }
        for control in &all {
            walked.command(Command::Hover(control.action.clone()));
            reader.read(walked.session());
        }
        for (place, control) in all.iter().enumerate().filter(|(_, it)| tried.insert((screen, kind(it)))) {
            ways.push_back([&way[..], &[place]].concat());
            if control.is_setting {
                step_through(reader, &mut after(start(), &way), control);
            }
        }
    }
}

fn step_through(reader: &mut Proofreader, walked: &mut impl Walked, setting: &Control) {
    let mut values = vec![setting.value.clone()];
    for _ in 0..MOST_STEPS {
        walked.command(Command::Click(setting.action.clone(), 1));
        reader.read(walked.session());
        let now = controls(walked.session());
        now.iter().filter(|_| kind(setting).ends_with("page")).for_each(|control| {
            walked.command(Command::Hover(control.action.clone()));
            reader.read(walked.session());
        });
        match now.into_iter().find(|it| it.action == setting.action) {
            Some(Control { value, .. }) if !values.contains(&value) => values.push(value),
            _ => return,
        }
    }
}

pub fn desk(platform: Platform, way: &[&str]) -> Desk {
    let mut desk = if platform == Platform::Phone { Desk::on_a_phone() } else { Desk::new() };
    desk.choose(way);
    desk
}

fn walk_the_menus(platform: Platform, own_screens: &str) {
    let mut reader = Proofreader::default();
    // Choosing a language there would end the English in which screens are told apart.
    reader.read(&mut desk(platform, &["Language"]).session);
    walk(&mut reader, || desk(platform, &[]), &["language"]);
    for way in [
        [&["Battle"][..], &["Add a bot"; 7]].concat(),
        [&["Campaign"][..], &["Add an ally"; 3]].concat(),
        vec!["More", "Puzzles", "Your own", "New puzzle", "Menu", "Task and bombs", "Task"],
        vec!["More", "Puzzles", "Your own", "New puzzle", "Menu", "Leave the editor"],
    ] {
        reader.read(&mut desk(platform, &way).session);
    }
    let lighting = || {
        let mut desk = desk(platform, &["More", "Puzzles", "Your own", "New puzzle", "Menu", "Task and bombs"]);
        desk.choose(&["Light bombs"]);
        desk.tap("Right Right Down Enter");
        desk
    };
    walk(&mut reader, lighting, &["editor"]);
    reader.finish(&format!("{} {own_screens}", screens::MENUS));
}

#[test]
fn the_games_that_wait_fit() {
    let mut reader = Proofreader::default();
    for platform in PLATFORMS {
        let runs: Vec<WaitingRun> = campaigns::all().map(|it| Some(it.name)).chain([None]).map(waiting).collect();
        for runs in runs.chunks(3) {
            let mut desk = Desk::new();
            let saved = SavedData { runs: runs.to_vec(), ..desk.stored() };
            desk.session = Session::new(Config::for_person(platform), saved)
                .on_first_screen(Match::new(Setup::classic(1)).unwrap());
            reader.read(&mut desk.session);
            desk.send(Command::Menu);
            reader.read(&mut desk.session);
            desk.choose(&["Play alone"]);
            reader.read(&mut desk.session);
            if runs.len() > 1 {
                desk.choose(&["All runs"]);
                reader.read(&mut desk.session);
            }
        }
    }
    reader.finish(screens::WAITING_GAMES);
}

/// A game of a campaign, or else of Classic, that has been left.
fn waiting(campaign: Option<String>) -> WaitingRun {
    let reached = json!({ "campaign": campaign, "level": 8, "score": 12500, "people": ["Ада"] });
    let summary = json!({ "title": "", "detail": "", "has_progress": true, "reached": reached });
    let run = Run {
        match_id: MatchId(u64::MAX),
        summary: serde_json::from_value(summary).unwrap(),
        owners: vec![None],
        earners: Default::default(),
        paid: Vec::new(),
    };
    WaitingRun { replay: campaign.unwrap_or_default().into(), run }
}

#[test]
fn the_menus_fit_a_phone() {
    walk_the_menus(Platform::Phone, screens::ONLY_FOR_THUMBS);
}

#[test]
fn the_menus_fit_a_window() {
    walk_the_menus(Platform::Desktop, screens::ONLY_FOR_KEYS);
}
