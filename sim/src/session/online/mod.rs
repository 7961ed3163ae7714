//! Network play, without the network: a session hosts or joins by errands to an actor, and hears back as news.

mod authority;
mod guest;
mod host;
mod host_lobby;
mod prediction;
pub mod protocol;

use std::collections::VecDeque;

pub(super) use guest::Guest;
pub(super) use host::Host;
pub use host::Service;
pub use prediction::Corrections;

use super::menu::{Control, Rows, column};
use super::{Action, CloseReason, Cursor, Outbox, Page, Prompt, Session};
use protocol::{Errand, Invitation, News, ToHost};

const CHAT_LINES: usize = 5;
const CHAT_FRAMES: u64 = 12 * 60;
/// Messages that repeat go out on every second frame, which halves the traffic.
const SEND_EVERY: u64 = 2;

#[derive(Debug)]
pub(super) enum Role {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

#[derive(Debug)]
pub(super) struct Online {
    pub role: Role,
    /// Each line with the frame that it came in.
    chat: VecDeque<(String, u64)>,
}

/// What a frame shows of network play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OnlineView {
    pub invitation: Option<Invitation>,
    pub chat: Vec<String>,
    /// Why the player's keys do nothing now, if they do not.
    pub status: Option<&'static str>,
    /// Whether the match is running, as it does under a guest's menus.
    pub running: bool,
    /// Whether a match is on the screen, as opposed to a lobby.
    pub in_match: bool,
}

impl Session {
    fn go_online(&mut self, role: Role) {
        self.online = Some(Online { role, chat: VecDeque::new() });
    }

    pub(super) fn host(&self) -> Option<&Host> {
        if let Role::Host(host) = &self.online.as_ref()?.role { Some(host) } else { None }
    }

    fn host_mut(&mut self) -> Option<&mut Host> {
        if let Role::Host(host) = &mut self.online.as_mut()?.role { Some(host) } else { None }
    }

    pub(super) fn guest(&self) -> Option<&Guest> {
        if let Role::Guest(guest) = &self.online.as_ref()?.role { Some(guest) } else { None }
    }

    pub(super) fn guest_mut(&mut self) -> Option<&mut Guest> {
        if let Role::Guest(guest) = &mut self.online.as_mut()?.role { Some(guest) } else { None }
    }

    pub(super) fn hear(&mut self, news: News, outbox: &mut dyn Outbox) {
        match news {
            _ if self.online.is_none() => {}
            News::Failed(reason) => self.fail_online(&reason, outbox),
            news if self.host().is_some() => self.hear_as_host(news, outbox),
            news => self.hear_as_guest(news, outbox),
        }
    }

    /// With nobody at a window to try again, the program ends.
    fn fail_online(&mut self, reason: &str, outbox: &mut dyn Outbox) {
        self.go_offline(outbox);
        self.tell(reason);
        if !self.options.at_a_window {
            self.close(CloseReason::NetworkFailed);
        }
    }

    pub(super) fn go_offline(&mut self, outbox: &mut dyn Outbox) {
        if self.online.take().is_none() {
            return;
        }
        outbox.network(Errand::Close);
        if self.play.networked && self.options.at_a_window {
            self.perform(Action::StartClassic, 1, self.lead_device(), outbox);
            self.options.wait_for_player = true;
        }
        for roster in [&mut self.battle.roster, &mut self.campaign.roster] {
            roster.keep_local();
        }
        self.pages = vec![(Page::Main, Cursor::default()), (Page::Network, Cursor::default())];
    }

    /// Says whether the match ticked.
    pub(super) fn advance_online(&mut self, outbox: &mut dyn Outbox) -> bool {
        if self.host().is_some() { self.advance_as_host(outbox) } else { self.advance_as_guest(outbox) }
    }

    pub(super) fn say(&mut self, text: &str, outbox: &mut dyn Outbox) {
        match self.host() {
            Some(_) => self.relay_chat(&self.options.profiles.chosen().name, text, outbox),
            None => outbox.network(Errand::Ask(ToHost::Chat(text.to_owned()))),
        }
    }

    fn show_chat(&mut self, line: String) {
        let Some(online) = &mut self.online else { return };
        tracing::info!("chat: {line}");
        if online.chat.len() == CHAT_LINES {
            online.chat.pop_front();
        }
        online.chat.push_back((line, self.frames));
    }

    pub(super) fn in_lobby(&self) -> bool {
        self.pages.iter().any(|(page, _)| matches!(page, Page::BattleLobby | Page::CampaignLobby | Page::Connecting))
    }

    pub(super) fn online_view(&self) -> Option<OnlineView> {
        let recent = self.online.as_ref()?.chat.iter().filter(|&&(_, at)| self.frames < at + CHAT_FRAMES);
        Some(OnlineView {
            invitation: self.host().and_then(|host| host.invitation.clone()),
            chat: recent.map(|(line, _)| line.clone()).collect(),
            status: self.guest().and_then(|guest| guest.status(self.frames)),
            running: self.guest().map_or(!self.host_is_pausing(), |guest| !guest.paused && !self.in_lobby()),
            in_match: !self.in_lobby(),
        })
    }

    /// The pages that only network play has, or that it changes.
    pub(super) fn online_rows(&self, page: Page) -> Option<Rows> {
        let chat = Control::button("Chat", Page::Typing(Prompt::Chat));
        let leave =
            Control::button(if self.host().is_some() { "Stop hosting" } else { "Leave the game" }, Action::GoOffline);
        Some(match page {
            Page::Network => column([
                Control::button("Host a Battle", Action::Host(Page::BattleLobby)),
                Control::button("Host a Campaign", Action::Host(Page::CampaignLobby)),
                Control::button("Join a game", Page::Typing(Prompt::Address)),
                Control::button("Back", Action::Back),
            ]),
            _ if self.online.is_none() => return None,
            Page::Invitation => column([Control::button("To the lobby", Action::Back)]),
            Page::Connecting => column([Control::button("Cancel", Action::GoOffline)]),
            Page::Leave => column([Control::button("Stay", Action::Back), chat, leave]),
            Page::Pause => column([
                Control::button("Resume", Action::Resume),
                Control::button("Restart", Action::Restart),
                chat,
                Control::button("Back to the lobby", self.host()?.lobby),
                leave,
            ]),
            Page::BattleLobby | Page::CampaignLobby => match self.guest() {
                Some(guest) => guest.lobby.as_ref()?.rows.clone(),
                None => self.lobby_rows_for(None),
            },
            _ => return None,
        })
    }
}
