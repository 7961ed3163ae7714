//! Sends each command to whatever is on the screen: a replay, a menu or the match.

use super::pages::ReplayList;
use super::viewer::Viewer;
use super::{CloseReason, Command, Device, Gesture, Outbox, Page, Prompt, Record, Session};
use crate::Ticks;

/// How long after a result a pad's bomb button leads on. Any sooner and it was meant for the match.
const LAST_PRESSES: Ticks = Ticks(60);

impl Session {
    pub fn handle(&mut self, command: Command, outbox: &mut dyn Outbox) {
        self.counts.presses += u64::from(command.is_press());
        self.dispatch(command, outbox);
    }

    fn dispatch(&mut self, command: Command, outbox: &mut dyn Outbox) {
        let page = self.pages.last().map(|&(page, _)| page);
        let in_play = page.is_none() && self.viewer.is_none();
        if let Command::Player(device, gesture) = command {
            // A press in a menu is not for the match; one made just before the menu opened still is.
            self.controls.apply(device, gesture, in_play);
            self.pointer_in_use = device == Device::Pointer;
        }
        match (command, page) {
            (Command::Key(key, _), Some(Page::Rebinding(action))) => self.rebind(action, key, outbox),
            (Command::Key(_, meaning), _) => meaning.into_iter().for_each(|meaning| self.dispatch(*meaning, outbox)),
            (Command::Close(reason), _) => self.close(reason),
            (Command::Profiles(profiles), _) => self.options.profiles = profiles,
            (Command::Replays(entries), _) => self.replays = ReplayList::new(entries),
            (Command::Watch(tape), Some(Page::Replays)) => self.viewer = Some(Viewer::new(tape)),
            (Command::Network(news), _) => self.hear(news, outbox),
            (Command::Notice(text), _) => self.tell(&text),
            (Command::Joystick(joystick), _) => (self.pointer_in_use, self.joystick) = (true, joystick),
            (Command::Plugged(device, plugged), _) => self.note_pad(device, plugged),
            (command, _) if self.viewer.is_some() => self.handle_in_viewer(&command),
            (Command::SaveReplay, _) => outbox.record(Record::Keep),
            (command, Some(page)) => self.handle_in_menu(page, command, outbox),
            (command, None) if self.online.is_some() => self.handle_in_network_play(&command, outbox),
            (command, None) => self.handle_in_play(&command, outbox),
        }
    }

    fn handle_in_viewer(&mut self, command: &Command) {
        match command {
            Command::Escape if self.pages.is_empty() => self.close(CloseReason::Escape),
            Command::Escape | Command::Back | Command::Player(Device::Pad(_), Gesture::Item)
                if !self.pages.is_empty() =>
            {
                self.viewer = None
            }
            _ => self.viewer.iter_mut().for_each(|viewer| viewer.handle(command)),
        }
    }

    fn handle_in_play(&mut self, command: &Command, outbox: &mut dyn Outbox) {
        let (game, lead) = (&self.play.game, self.lead_device());
        let result_is_read = game.is_over() && game.world().now >= game.standing().phase_since + LAST_PRESSES;
        match command {
            Command::Player(Device::Pad(_), Gesture::Bomb) if result_is_read => {
                self.handle_in_play(&Command::Confirm, outbox)
            }
            Command::Player(..) if command.is_press() => self.options.wait_for_player = false,
            Command::FocusLost => self.interrupt(),
            Command::Pause => self.open_page(Page::Pause, lead),
            Command::Menu => self.open_page(Page::Main, lead),
            Command::Escape => self.escape(),
            Command::Confirm if game.standing().awaits_confirm => self.play.confirm_pending = true,
            Command::Confirm if let Some(lobby) = self.lobby_page().filter(|_| game.is_over()) => {
                self.open_page(Page::Main, lead);
                self.open_page(lobby, lead);
            }
            Command::Confirm | Command::Restart if game.is_over() => self.restart(outbox),
            _ => {}
        }
    }

    /// Pause and restart are the host's alone.
    fn handle_in_network_play(&mut self, command: &Command, outbox: &mut dyn Outbox) {
        let (lobby, over, lead) = (self.host().map(|host| host.lobby), self.play.game.is_over(), self.lead_device());
        match (command, lobby) {
            (Command::Confirm, Some(lobby)) if over => self.open_page(lobby, lead),
            (Command::Restart, Some(_)) if over => self.restart(outbox),
            (Command::Pause | Command::Menu, Some(_)) => self.open_page(Page::Pause, lead),
            (Command::Pause | Command::Menu | Command::Escape, _) => self.open_page(Page::Leave, lead),
            (Command::Confirm, _) => self.open_page(Page::Typing(Prompt::QuickChat), lead),
            _ => {}
        }
    }

    /// An unplugged pad keeps its seat, and the match waits for it.
    fn note_pad(&mut self, pad: Device, plugged: bool) {
        self.controls.apply(pad, Gesture::ReleaseAll, false);
        let seat = self.play.game.world().seats().find(|&seat| self.play.plays(seat, pad));
        match (seat, plugged) {
            (Some(seat), false) => {
                self.interrupt();
                self.tell(&format!("Player {}'s gamepad is unplugged; plug it in to go on", seat.0 + 1));
            }
            (Some(seat), true) => self.tell(&format!("A gamepad is ready for player {}", seat.0 + 1)),
            (None, true) => self.tell("A gamepad is ready; join a lobby with its bomb button"),
            (None, false) => {}
        }
    }

    /// Pauses a match that someone is in the middle of.
    fn interrupt(&mut self) {
        let is_played = self.play.devices.iter().any(Option::is_some) && !self.play.game.is_over();
        if is_played
            && self.online.is_none()
            && self.pages.is_empty()
            && self.viewer.is_none()
            && !self.options.wait_for_player
        {
            self.open_page(Page::Pause, self.lead_device());
        }
    }
}
