//! What network play adds: the invitation, chat, and word of the connection.

use powderkeg_sim::Ticks;
use powderkeg_sim::session::{Frame, OnlineView, Page, Prompt, Screen, View};

use super::widgets::WHOLE_PAGE;
use crate::paint::{Font, Painter, Pen, Rect, colour};

const CHAT_LINE: i32 = 10;
const CHAT_HINT_TICKS: u32 = 8 * Ticks::PER_SECOND;

pub(super) fn invitation(page: &mut Painter<'_>, view: &View, online: &OnlineView) {
    page.heading("HOSTING", "Read these out to your friends");
    let invitation = online.invitation.clone().unwrap_or_default();
    for (label, text, y) in [("Address", &invitation.address, 30), ("Join code", &invitation.code, 94)] {
        page.text(label, WHOLE_PAGE.middle(), y, Pen::plain(colour::MUTED).centred());
        let times = if Font::Title.width(text) * 2 < WHOLE_PAGE.w - 8 { 2 } else { 1 };
        page.headline(&Font::Title.fit(text, WHOLE_PAGE.w - 8), (WHOLE_PAGE.middle(), y + 16), times, colour::GOLD);
    }
    let hint = "From outside your network: forward this UDP port, and give your public address.";
    page.text(hint, WHOLE_PAGE.middle(), 158, Pen::small(colour::MUTED).centred());
    page.control_list(view, Rect::new(132, 180, 120, 17));
    page.menu_keys();
}

/// The latest chat, and the connection's state.
pub(super) fn overlay(page: &mut Painter<'_>, frame: &Frame, online: &OnlineView) {
    let open = if let Screen::Menu(view) = &frame.screen { Some(view.page) } else { None };
    let mut chat = online.chat.clone();
    // In a lobby the lines stand on the preview's lower edge; elsewhere, on the page's.
    let (room, opacity) = match open {
        Some(Page::Invitation | Page::Typing(Prompt::Chat)) => return,
        Some(lobby @ (Page::BattleLobby | Page::CampaignLobby)) => {
            lobby_hint(page, online);
            (Rect::new(258, if lobby == Page::BattleLobby { 26 } else { 92 }, 120, 100), 225)
        }
        None => {
            let is_new = frame.game.tick().0 < CHAT_HINT_TICKS;
            chat.extend(is_new.then(|| "Press Enter to chat".to_owned()));
            (Rect::new(74, 192, 236, 30), 150)
        }
        Some(_) => (Rect::new(74, 192, 236, if online.in_match { 30 } else { 10 }), 150),
    };
    let lines: Vec<String> = chat.iter().flat_map(|line| Font::Small.wrap(line, room.w - 4)).collect();
    for (row, line) in (1..=room.h / CHAT_LINE).zip(lines.iter().rev()) {
        let width = if online.in_match { Font::Small.width(line) + 4 } else { room.w };
        let strip = Rect::new(room.x, room.bottom() - row * CHAT_LINE, width, CHAT_LINE);
        page.tint(strip, colour::INK, opacity);
        page.text(line, strip.x + 2, strip.y + 1, Pen::small(colour::WHITE));
    }
    let waiting = online.invitation.is_none() && online.in_match && frame.game.is_over();
    online
        .status
        .or(waiting.then_some("The host chooses what comes next"))
        .into_iter()
        .for_each(|word| page.toast(word));
}

/// Takes the place of the heading's hint, which is for people at one keyboard.
fn lobby_hint(page: &mut Painter<'_>, online: &OnlineView) {
    let room = Rect::new(100, 0, WHOLE_PAGE.w - 100, 15);
    let hint = match &online.invitation {
        Some(invitation) => format!("Address {}    Code {}", invitation.address, invitation.code),
        None => "The match starts when everyone is ready".to_owned(),
    };
    page.fill(room, colour::PANEL);
    page.text(&Font::Small.fit(&hint, room.w - 6), room.right() - 6, 4, Pen::small(colour::CREAM).right());
}

/// A line being typed while the match goes on.
pub(super) fn chat_field(page: &mut Painter<'_>, text: &str) {
    page.text_field(Rect::new(72, 168, 240, 20), text);
    page.tint(Rect::new(132, 154, 120, 14), colour::INK, 225);
    page.key_row(&[("Enter", "send"), ("Esc", "cancel")], WHOLE_PAGE.middle(), 156);
}
