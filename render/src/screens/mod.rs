//! Whole screens: each mode's own, and the ones that they share.

mod battle;
mod campaign;
mod classic;
mod controls;
mod help;
mod hud;
mod menus;
mod online;
mod profile;
mod seats;
mod settings;
mod stage;
mod timeline;
mod touch;
mod widgets;

use powderkeg_sim::modes::Mode;
use powderkeg_sim::session::{Content, Frame, Page, Prompt, Screen, View};

use crate::Canvas;
use crate::paint::{Rect, colour};

/// Paints every pixel of the canvas from the frame alone.
pub fn draw(frame: &Frame, canvas: &mut Canvas) {
    canvas.hotspots.clear();
    canvas.colour_blind = frame.settings.colour_blind;
    match &frame.screen {
        Screen::Menu(view) => menu(frame, view, canvas),
        Screen::Replay(position) => {
            the_match(frame, canvas);
            timeline::draw(&mut canvas.page(), position);
        }
        Screen::Clip => the_match(frame, canvas),
        Screen::Ready | Screen::Play => {
            the_match(frame, canvas);
            if !frame.game.is_over() {
                touch::draw(&mut canvas.page(), frame);
            }
        }
    }
    if let Some(state) = &frame.online {
        online::overlay(&mut canvas.page(), frame, state);
    }
    if let Some(notice) = &frame.notice {
        let mut page = canvas.page();
        if matches!(&frame.screen, Screen::Menu(view) if !matches!(view.page, Page::Main | Page::Pause | Page::Leave)) {
            // Half a heading would show round the notice.
            page.fill(Rect { h: 15, ..widgets::WHOLE_PAGE }, colour::PANEL);
        }
        page.toast(notice);
    }
}

/// Whether a frame's arena is as large in scale as its text. A large map's is smaller, and so is a lobby's preview.
pub(crate) fn is_at_one_scale(frame: &Frame) -> bool {
    let world = frame.game.world();
    let border = 2 * i32::from(!world.bordered);
    let has_preview = matches!(&frame.screen, Screen::Menu(view) if matches!(view.content, Content::Battle(..) | Content::Campaign(..)));
    world.grid.width + border <= 15 && world.grid.height + border <= 13 && !has_preview
}

fn the_match(frame: &Frame, canvas: &mut Canvas) {
    match frame.game.mode() {
        Mode::Classic(_) => classic::draw(canvas, frame),
        Mode::Battle(battle) => battle::draw(canvas, frame, battle),
        Mode::Campaign(campaign) => campaign::draw(canvas, frame, campaign),
    }
}

fn menu(frame: &Frame, view: &View, canvas: &mut Canvas) {
    match (view.page, &view.content) {
        (_, Content::Battle(seats, arena)) => battle::lobby::draw(canvas, view, seats, arena, &frame.settings),
        (_, Content::Campaign(seats, chosen)) => campaign::lobby::draw(canvas, view, seats, chosen),
        (Page::Shop, Content::Profile(shopper)) => profile::shop(&mut canvas.page(), view, shopper),
        (_, Content::Profile(chosen)) => profile::record(&mut canvas.page(), view, chosen),
        (Page::Typing(Prompt::QuickChat), Content::Typed(text)) => {
            the_match(frame, canvas);
            online::chat_field(&mut canvas.page(), text);
        }
        (Page::Invitation, _) if let Some(state) = &frame.online => online::invitation(&mut canvas.page(), view, state),
        (Page::Network, _) => {
            menus::list(&mut canvas.page(), view, "NETWORK PLAY", "Battle and Campaign with friends elsewhere")
        }
        (Page::Connecting, _) => {
            menus::list(&mut canvas.page(), view, "CONNECTING...", "This takes a few seconds at most")
        }
        (Page::Leave, _) if frame.online.as_ref().is_some_and(|state| !state.in_match) => {
            menus::list(&mut canvas.page(), view, "LEAVE?", "")
        }
        (Page::Typing(prompt), Content::Typed(text)) => {
            menus::typing(&mut canvas.page(), view, prompt.question(), text)
        }
        (Page::Pause, _) => {
            the_match(frame, canvas);
            menus::over_the_match(
                &mut canvas.page(),
                view,
                "PAUSED",
                &[("P", "resume"), ("R", "restart"), ("Enter", "choose")],
            );
        }
        (Page::Leave, _) => {
            the_match(frame, canvas);
            menus::over_the_match(
                &mut canvas.page(),
                view,
                "LEAVE THE MATCH?",
                &[("Enter", "choose"), ("Esc", "back")],
            );
        }
        (Page::Help, _) => help::draw(&mut canvas.page(), view, &frame.settings),
        (Page::Controls | Page::Rebinding(_), _) => settings::controls(&mut canvas.page(), view),
        (Page::Settings, _) => menus::list(&mut canvas.page(), view, "SETTINGS", "Left and right change a value"),
        (Page::Replays, _) => menus::replays(&mut canvas.page(), view),
        _ => menus::main(canvas, frame, view),
    }
}
