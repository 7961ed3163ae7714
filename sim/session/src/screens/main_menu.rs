//! The main menu: the logo and the choices, beside a match of bots.

use std::sync::Arc;

use powderkeg_sim::setup::SeatSetup;
use powderkeg_sim::{Bots, Inputs, Match, Setup, Skill};

use super::editor::Shelf;
use super::help::Help;
use super::network_menu::NetworkMenu;
use super::online;
use super::profiles::ProfilesScreen;
use super::replays::Replays;
use super::runs;
use super::settings::SettingsScreen;
use crate::command::CloseReason;
use crate::lobbies::LobbyMode;
use crate::request::{FileRequest, ReplayRequest};
use crate::screen::{Context, Effect, Press, Screen};
use crate::ui::{Item, Layout, LiveMatch, Rect, THUMB, Widget, colour};

const DEMO: Rect = Rect::new(140, 8, 240, 208);
const DEMO_FOR_THUMBS: Rect = Rect::new(222, 72, 158, 137);

/// The menu owns the bots' match, which is not recorded.
#[derive(Debug)]
pub(crate) struct MainMenu {
    demo: Match,
    bots: Bots,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Resume,
    Pause,
    Classic,
    Continue,
    Lobby(LobbyMode),
    Online,
    Network,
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
        let (rect, foot) = page.or_for_thumbs((DEMO, (DEMO.middle(), 72)), (DEMO_FOR_THUMBS, (186, 58)));
        page.add(Widget::Arena { game: LiveMatch(Arc::new(self.demo.clone())), rect });
        page.add(Widget::Tint { rect, colour: colour::INK, opacity: 60 });
        page.add(Widget::Logo { foot });
        let choices = [
            ("Classic", Choice::Classic),
            ("Battle", Choice::Lobby(LobbyMode::Battle)),
            ("Campaign", Choice::Lobby(LobbyMode::Campaign)),
            ("Online", Choice::Online),
            ("Network play", Choice::Network),
            ("Profiles and shop", Choice::Profiles),
            ("Replays", Choice::Replays),
            ("Editor", Choice::Editor),
            ("How to play", Choice::Help),
            ("Settings", Choice::Settings),
            ("Quit", Choice::Quit),
        ];
        let mut rows = vec![if context.is_on_first_screen || context.activity.game().is_none() {
            vec![Item::button("Back", Choice::Resume)]
        } else {
            vec![Item::button("Resume", Choice::Resume), Item::button("Pause menu", Choice::Pause)]
        }];
        let choices = choices.into_iter().filter(|&(_, choice)| choice != Choice::Quit || context.is_desktop());
        let mut buttons = choices.map(|(label, choice)| Item::button(label, choice));
        let counts: &[usize] = page.or_for_thumbs(&[1, 1, 1, 2, 1, 2, 2, 1], &[3, 2, 2, 3]);
        rows.extend(counts.iter().map(|&count| buttons.by_ref().take(count).collect()));
        if runs::waiting(context).next().is_some() {
            rows[1].insert(1, Item::button("Continue", Choice::Continue));
        }
        rows.retain(|row| !row.is_empty());
        let first =
            page.or_for_thumbs(Rect::new(4, 107 - rows.len() as i32 * 10, 132, 17), Rect::new(5, 69, 213, THUMB));
        page.fitted_rows(first, rows);
        page.keys(&[("Enter", "choose"), ("Esc", "back")], first.middle(), 210);
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Resume => Effect::Resume,
            Choice::Pause => Effect::PauseMenu,
            Choice::Classic => Effect::StartClassic(press.by),
            Choice::Continue => return runs::continue_any(context),
            Choice::Lobby(mode) => Effect::OpenLobby(mode, press.by),
            Choice::Online => online::open(context),
            Choice::Network => Effect::open(NetworkMenu),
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
