//! What a command does while a match is in front and no screen is open. Moves, bombs and items need nothing here.

use powderkeg_net::{Rematch, can_fast_forward};
use powderkeg_sim::Ticks;
use powderkeg_words::text;

use crate::activity::{Activity, RoomAction};
use crate::ceremony::FastForwardPrompt;
use crate::command::{CloseReason, Command};
use crate::config::Config;
use crate::device::{Device, Gesture};
use crate::lobbies::LobbyMode;
use crate::review;
use crate::screen::{Context, Effect};
use crate::screens::{Chat, Leave, Why};

/// For so many frames after a result, a press of the bomb key was still meant for the match.
pub(crate) const LAST_PRESSES_FRAMES: u32 = 60;

pub(crate) fn effects(command: &Command, context: &Context<'_>) -> Vec<Effect> {
    let is_button = matches!(command, Command::Player(_, Gesture::Bomb | Gesture::Item) | Command::Confirm);
    let mut effects: Vec<Effect> = is_button.then_some(Effect::SkipSlowMotion).into_iter().collect();
    // Not the bomb button, which still throws from a cart.
    if let (Command::Player(_, Gesture::Item), Some(prompt)) =
        (command, fast_forward_prompt(context.config, context.activity))
    {
        effects.push(Effect::FastForward(prompt == FastForwardPrompt::Offered));
    }
    effects.extend(meaning(command, context));
    effects
}

/// Whether the match is being fast-forwarded, or someone at this machine could ask for that.
pub(crate) fn fast_forward_prompt(config: &Config, activity: &Activity) -> Option<FastForwardPrompt> {
    if !config.fast_forwards
        || activity.rewinds()
        || activity.is_a_try()
        || !activity.game().is_some_and(can_fast_forward)
    {
        None
    } else if activity.is_fast_forwarding() {
        Some(FastForwardPrompt::On)
    } else {
        (activity.guest().is_none() || activity.seating().has_people()).then_some(FastForwardPrompt::Offered)
    }
}

fn meaning(command: &Command, context: &Context<'_>) -> Vec<Effect> {
    let activity = context.activity;
    let Some(game) = activity.game() else { return Vec::new() };
    // A lesson, a puzzle or a daily run has a screen of its own to go on from.
    let is_over = game.is_over() && !activity.rewinds() && (game.daily().is_none() || activity.is_a_try());
    let lobby = LobbyMode::of_rules(&game.setup().rules);
    // Pausing and going on from a result are the host's alone.
    let leads = activity.guest().is_none();
    let is_result_seen = is_over && game.world().now >= game.standing().phase_since + Ticks(LAST_PRESSES_FRAMES);
    let may_go_on = leads && is_result_seen;
    let effect = match command {
        Command::SaveReplay => Effect::SaveReplay,
        _ if review::asks_why(command) => return Vec::from_iter(why(command, context)),
        _ if review::asks_to_try(command) && activity.is_a_try() => Effect::Rematch(Rematch::FromStart),
        Command::Escape | Command::Menu if activity.is_a_try() => Effect::PauseMenu,
        Command::Confirm if activity.is_a_try() && is_over && lobby.is_some() => Effect::PauseMenu,
        Command::Escape if context.is_trying_out || activity.rewinds() => Effect::PauseMenu,
        Command::Player(device, Gesture::Bomb)
            if *device != Device::Pointer && may_go_on && game.retry_setup().is_some() =>
        {
            Effect::Rematch(Rematch::FromLostStage)
        }
        // A pad has no other button for leaving a lost stage, and the lobby leads to the shop too.
        Command::Player(Device::Pad(_), gesture @ (Gesture::Bomb | Gesture::Item))
            if may_go_on && (*gesture == Gesture::Bomb || game.retry_setup().is_some()) =>
        {
            return meaning(&Command::Confirm, context);
        }
        Command::Player(device, Gesture::Item) if is_result_seen => Effect::OpenShop(*device),
        Command::FocusLost if can_wait(context) => Effect::PauseMenu,
        Command::Restart if is_over && leads => Effect::Rematch(Rematch::FromStart),
        Command::Pause | Command::Menu if !leads => Effect::open(Leave),
        Command::Menu if !activity.is_online() => Effect::MainMenu,
        Command::Pause | Command::Menu => Effect::PauseMenu,
        // A Battle or a Campaign asks first, so that one stray Escape does not end it.
        Command::Escape if lobby.is_some() => Effect::open(Leave),
        // A daily run cannot be continued later, as a game of Classic can.
        Command::Escape if game.daily().is_some() => Effect::PauseMenu,
        Command::Escape => Effect::Close(CloseReason::Escape),
        Command::Confirm if activity.is_host() && is_over => Effect::InRoom(RoomAction::ReturnToLobby),
        Command::Confirm if activity.is_online() => Effect::open(Chat::over_the_match()),
        Command::Confirm if game.standing().awaits_confirm => Effect::NextLevel,
        Command::Confirm if is_over => match lobby {
            Some(mode) => {
                let lead = activity.seating().first_device().unwrap_or(context.config.lead_device());
                return vec![Effect::MainMenu, Effect::OpenLobby(mode, lead)];
            }
            None => Effect::Rematch(Rematch::FromStart),
        },
        _ => return Vec::new(),
    };
    vec![effect]
}

/// A review stops the match for everyone, so while others play it is left to the pause menu.
fn why(command: &Command, context: &Context<'_>) -> Option<Effect> {
    let local = context.activity.local().filter(|local| local.has_fresh_knockout())?;
    if !local.can_stop_unasked() {
        return Some(Effect::Notify(text!("why-later")));
    }
    let pad = if let Command::PadKey(pad, _) = *command { Some(pad) } else { None };
    Why::of_local(local, pad).map(Effect::open)
}

/// Whether someone is in the middle of a match that can wait for them.
pub(crate) fn can_wait(context: &Context<'_>) -> bool {
    let Activity::Local(local) = context.activity else { return context.activity.lesson().is_some() };
    local.seating.has_people() && !local.runner.game().is_over() && !context.is_on_first_screen
}
