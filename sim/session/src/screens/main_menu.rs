//! The main menu: the logo and the choices, beside a match of bots.

use std::sync::Arc;

use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::{Bots, Inputs, Match, Setup, Skill};
use powderkeg_words::Phrase;

use super::editor::Shelf;
use super::friends;
use super::help::Help;
use super::play_alone::{self, PlayAlone};
use super::profiles::ProfilesScreen;
use super::replays::Replays;
use super::settings::SettingsScreen;
use crate::command::CloseReason;
use crate::lobbies::LobbyMode;
use crate::request::{FileRequest, ReplayRequest};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout, LiveMatch, Rect, Widget, colour, thumb_row};

const DEMO: Rect = Rect::new(140, 8, 240, 208);
const DEMO_FOR_THUMBS: Rect = Rect::new(234, 59, 188, 163);

/// The menu owns the bots' match, which is not recorded.
#[derive(Debug)]
pub(crate) struct MainMenu {
    demo: Match,
    bots: Bots,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Choice {
    Resume,
    Pause,
    PlayAlone,
    /// A shortcut for scripts to what is on that page.
    Alone(play_alone::Choice),
    Lobby(LobbyMode),
    Friends,
    Profiles,
    Replays,
    Editor,
    Help,
    Settings,
    Quit,
}

impl MainMenu {
    pub fn new(seed: u64) -> MainMenu {
        let mut setup = Setup::battle(seed, 4, 1);
        let classes = setup.tuning.classes.iter().cycle().skip(seed as usize % setup.tuning.classes.len());
        for (seat, class) in setup.seats.iter_mut().zip(classes) {
            *seat = SeatSetup { class: class.slug.clone(), bot: Some(Skill::Hard), ..seat.clone() };
        }
        let demo = Match::new(setup).expect("four bots make a Battle");
        MainMenu { bots: Bots::new(&demo), demo }
    }
}

impl Screen for MainMenu {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "menu"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let (rect, foot) = page.or_for_thumbs((DEMO, (DEMO.middle(), 72)), (DEMO_FOR_THUMBS, (94, 51)));
        page.add(Widget::Arena { game: LiveMatch(Arc::new(self.demo.clone())), rect });
        page.add(Widget::Tint { rect, colour: colour::INK, opacity: 60 });
        page.add(Widget::Logo { foot });
        let rows = rows(page.is_for_thumbs(), context).into_iter().filter(|row| !row.is_empty());
        let rows: Vec<Vec<Item<Choice>>> =
            rows.map(|row| row.into_iter().map(|(label, choice)| Item::button(label, choice)).collect()).collect();
        let first = page
            .or_for_thumbs(Rect::new(4, 107 - rows.len() as i32 * 10, 132, 17), Rect { y: 54, w: 264, ..thumb_row(0) });
        page.fitted_rows(first, rows);
        play_alone::shortcuts(context).for_each(|(label, choice)| page.shortcut(label, Choice::Alone(choice)));
        page.keys(&[("Enter", Phrase("hint-choose")), ("Esc", Phrase("hint-back"))], first.middle(), 210);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Resume => Effect::Resume,
            Choice::Pause => Effect::PauseMenu,
            Choice::PlayAlone => Effect::open(PlayAlone),
            Choice::Alone(choice) => return choice.effects(press, context),
            Choice::Lobby(mode) => Effect::OpenLobby(mode, press.by),
            Choice::Friends => friends::open(context),
            Choice::Profiles => Effect::open(ProfilesScreen),
            Choice::Replays => return vec![Effect::open(Replays::default()), Effect::request(ReplayRequest::List)],
            Choice::Editor => {
                return vec![Effect::open(Shelf::default()), Effect::request(FileRequest::List)];
            }
            Choice::Help => Effect::open(Help::default()),
            Choice::Settings => Effect::open(SettingsScreen),
            Choice::Quit => Effect::Close(CloseReason::Quit),
        }]
    }

    fn advance(&mut self, _: &Context<'_>) {
        let mut inputs = Inputs::default();
        self.bots.play(&self.demo, &mut inputs);
        self.demo.step(&inputs);
        if self.demo.is_over() {
            *self = MainMenu::new(self.demo.setup().seed.wrapping_add(1));
        }
    }
}

/// The label and the choice of each button, row by row. There is room for ten rows, or five for thumbs.
fn rows(is_for_thumbs: bool, context: &Context<'_>) -> Vec<Vec<(Phrase, Choice)>> {
    let back = if context.is_on_first_screen || context.activity.game().is_none() {
        vec![(Phrase("back"), Choice::Resume)]
    } else {
        vec![(Phrase("resume"), Choice::Resume), (Phrase("menu-pause"), Choice::Pause)]
    };
    let alone = vec![(Phrase("menu-alone"), Choice::PlayAlone)];
    let battle = vec![(Phrase("mode-battle"), Choice::Lobby(LobbyMode::Battle))];
    let campaign = vec![(Phrase("mode-campaign"), Choice::Lobby(LobbyMode::Campaign))];
    let friends = vec![(friends::LABEL, Choice::Friends)];
    let profiles = vec![(Phrase("menu-profiles"), Choice::Profiles)];
    let files = vec![(Phrase("menu-replays"), Choice::Replays), (Phrase("menu-editor"), Choice::Editor)];
    let help = vec![(Phrase("menu-help"), Choice::Help), (Phrase("settings"), Choice::Settings)];
    if is_for_thumbs {
        return vec![back, [alone, battle, campaign].concat(), [friends, profiles].concat(), files, help];
    }
    let quit = context.is_desktop().then_some((Phrase("menu-quit"), Choice::Quit)).into_iter().collect();
    vec![back, alone, battle, campaign, friends, profiles, files, help, quit]
}
