//! The pause menu.

use powderkeg_net::Rematch;
use powderkeg_sim::Match;
use powderkeg_sim::setup::Rules;
use powderkeg_words::{Phrase, text};

use super::chat::Chat;
use super::people::PeopleScreen;
use super::why::Why;
use crate::activity::RoomAction;
use crate::command::{CloseReason, Command};
use crate::device::{Device, Gesture};
use crate::screen::{Context, Effect, InRoom, Press, Screen};
use crate::ui::{Item, Layout};

#[derive(Debug)]
pub(crate) struct Pause;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Choice {
    Resume,
    Restart,
    RetryStage,
    Why,
    StopTrying,
    SaveReplay,
    MainMenu,
    Quit,
    Chat,
    People,
    Lobby,
    StopHosting,
}

impl Screen for Pause {
    type Action = Choice;

    fn slug(&self) -> &'static str {
        "pause"
    }

    fn layout(&self, page: &mut Layout<Choice>, context: &Context<'_>) {
        let rest = match context.activity.is_online() {
            false => vec![
                (Phrase("pause-save-replay"), Choice::SaveReplay),
                (Phrase("pause-main-menu"), Choice::MainMenu),
                (Phrase("menu-quit"), Choice::Quit),
            ],
            true => {
                vec![
                    (Phrase("pause-chat"), Choice::Chat),
                    (Phrase("pause-people"), Choice::People),
                    (Phrase("pause-lobby"), Choice::Lobby),
                    (Phrase("pause-stop-hosting"), Choice::StopHosting),
                ]
            }
        };
        let retry = context
            .activity
            .game()
            .and_then(Match::retry_setup)
            .map(|_| (Phrase("pause-retry-stage"), Choice::RetryStage));
        let is_a_try = context.activity.is_a_try();
        let again = match is_a_try {
            true => [
                Some((Phrase("pause-try-again"), Choice::Restart)),
                Some((Phrase("pause-stop-trying"), Choice::StopTrying)),
            ],
            false => [Some((Phrase("restart"), Choice::Restart)), retry],
        };
        let has_knockout = context.activity.local().is_some_and(|local| local.knockouts().next().is_some());
        let why = has_knockout.then_some((Phrase("pause-why"), Choice::Why));
        let choices =
            [(Phrase("resume"), Choice::Resume)].into_iter().chain(again.into_iter().flatten()).chain(why).chain(rest);
        let choices = choices.filter(|&(_, choice)| choice != Choice::Quit || context.is_desktop());
        let items = choices.map(|(label, choice)| Item::button(label, choice)).collect();
        page.match_menu_with_keys(
            text!("paused"),
            items,
            &[("P", Phrase("hint-resume")), ("R", Phrase("hint-restart")), ("Enter", Phrase("hint-choose"))],
        );
    }

    fn press(&mut self, choice: Choice, press: Press, context: &Context<'_>) -> Vec<Effect> {
        vec![match choice {
            Choice::Resume => Effect::Resume,
            Choice::Restart => Effect::Rematch(Rematch::FromStart),
            Choice::RetryStage => Effect::Rematch(Rematch::FromLostStage),
            Choice::Why => {
                let why = context.activity.local().and_then(|local| Why::of_local(local, Some(press.by)));
                return Vec::from_iter(why.map(Effect::open));
            }
            Choice::StopTrying => Effect::StopTrying,
            Choice::SaveReplay => Effect::SaveReplay,
            Choice::MainMenu => Effect::MainMenu,
            Choice::Quit => Effect::Close(CloseReason::Quit),
            Choice::Chat => Effect::open(Chat::in_a_menu(press.by, false)),
            Choice::People => Effect::open(PeopleScreen::default()),
            Choice::Lobby => Effect::InRoom(RoomAction::ReturnToLobby),
            Choice::StopHosting => Effect::GoOffline,
        }]
    }

    fn intercept(&mut self, command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
        let is_classic = !context.activity.is_online()
            && !context.activity.is_a_try()
            && context.activity.game().is_some_and(|game| matches!(game.setup().rules, Rules::Classic { .. }));
        match command {
            Command::Restart => Some(vec![Effect::Rematch(Rematch::FromStart)]),
            Command::Escape if is_classic => Some(vec![Effect::Close(CloseReason::Escape)]),
            _ => match_menu_command(command, context),
        }
    }

    fn in_room(&self) -> InRoom {
        InRoom::Pauses
    }
}

/// What keys do in any menu that interrupts a match.
pub(super) fn match_menu_command(command: &Command, context: &Context<'_>) -> Option<Vec<Effect>> {
    match command {
        // Someone is always still pressing the bomb key when a match stops.
        Command::Player(Device::Keys(_) | Device::Script(_), Gesture::Bomb) => Some(Vec::new()),
        Command::Pause if !context.activity.is_online() => Some(vec![Effect::Resume]),
        Command::Menu if !context.activity.is_online() => Some(vec![Effect::MainMenu]),
        _ => None,
    }
}
