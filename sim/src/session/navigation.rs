//! Moving through the open menus. In a lobby each person has a cursor; the first one's is shared with every device
//! that has not joined.

use super::menu::Cursor;
use super::pages::{Action, Page, Prompt, View};
use super::{Command, Device, Gesture, Outbox, Session};
use crate::Direction;

impl Session {
    pub(super) fn open_page(&mut self, page: Page, by: Device) {
        // These open on their last row, where Start or Done is.
        let at_the_end = matches!(page, Page::BattleLobby | Page::CampaignLobby | Page::Typing(_));
        if self.host().is_some_and(|host| host.lobby == page) {
            self.pages.clear();
        }
        // The main and pause menus lead to each other, and going round them must not pile up.
        self.pages.truncate(self.pages.iter().position(|&(open, _)| open == page).unwrap_or(self.pages.len()));
        self.pages.push((page, if at_the_end { Cursor::LAST } else { Cursor::default() }));
        self.typed.clear();
        let name = self.options.profiles.chosen().name;
        if let Some(roster) = self.roster_mut().filter(|roster| roster.members.is_empty()) {
            roster.join(Some(by)).into_iter().for_each(|member| member.seat.name = Some(name.clone()));
        }
    }

    pub(super) fn handle_in_menu(&mut self, page: Page, command: Command, outbox: &mut dyn Outbox) {
        let lead = self.lead_device();
        let over_the_match = matches!(page, Page::Pause | Page::Leave);
        let typing = matches!(page, Page::Typing(_));
        match command {
            Command::Escape | Command::Back | Command::Click(..) | Command::Player(Device::Pad(_), Gesture::Item)
                if matches!(page, Page::Rebinding(_)) =>
            {
                self.perform(Action::Back, 1, lead, outbox)
            }
            _ if matches!(page, Page::Rebinding(_)) => {}
            Command::Player(..) if page == Page::Typing(Prompt::QuickChat) => {}
            // The pause key is a letter too.
            Command::Pause if typing => {}
            Command::Menu | Command::Pause if self.online.is_some() => self.perform(Action::Back, 1, lead, outbox),
            Command::Hover(cursor) => self.point_at(cursor),
            Command::Click(cursor, step) => {
                self.point_at(cursor);
                self.perform(cursor.control(&self.rows(page)).action, step, Device::Pointer, outbox);
            }
            Command::Player(Device::Pointer, _) => {}
            Command::Player(Device::Pad(_), Gesture::Item) => self.perform(Action::Back, 1, lead, outbox),
            Command::Type(letter) => self.type_letter(letter),
            // These keys are letters while text is being entered. The arrows still steer.
            Command::Player(Device::Keys(set), gesture) if typing && (set != 1 || gesture == Gesture::Bomb) => {
                self.controls.apply(Device::Keys(set), Gesture::ReleaseAll, false);
            }
            Command::Player(device, Gesture::Hold(way) | Gesture::Stick(Some(way))) => self.steer(device, way, outbox),
            // Someone is always still pressing the bomb key when a match stops.
            Command::Player(Device::Keys(_) | Device::Script(_), Gesture::Bomb) if over_the_match => {}
            Command::Player(device, Gesture::Bomb)
                if self.guest().is_some() && self.roster().is_some_and(|roster| roster.find(device).is_none()) =>
            {
                self.join_as_guest(device, outbox)
            }
            Command::Player(device, Gesture::Bomb) => match self.roster_mut() {
                Some(roster) if roster.find(device).is_none() => drop(roster.admit(device)),
                _ => self.choose(device, device, outbox),
            },
            Command::Player(device, Gesture::Item) => self.choose_by(-1, device, outbox),
            Command::Confirm => self.choose(self.first_member().unwrap_or(lead), lead, outbox),
            Command::Pause if over_the_match => self.pages.clear(),
            Command::Restart if page == Page::Pause => self.restart(outbox),
            Command::Menu if over_the_match => self.open_page(Page::Main, lead),
            Command::Menu => self.pages.clear(),
            Command::Escape if page == Page::Pause => self.escape(),
            Command::Back | Command::Escape => self.perform(Action::Back, 1, lead, outbox),
            _ => {}
        }
    }

    fn point_at(&mut self, at: Cursor) {
        self.pages.last_mut().into_iter().for_each(|(_, cursor)| *cursor = at);
    }

    fn first_member(&self) -> Option<Device> {
        self.roster()?.members.iter().find_map(|member| member.device.filter(|device| device.is_local()))
    }

    fn cursor_mut(&mut self, device: Device) -> Option<&mut Cursor> {
        let own = self.roster().and_then(|roster| roster.find(device)).filter(|_| self.first_member() != Some(device));
        match own {
            Some(index) => Some(&mut self.roster_mut()?.members[index].cursor),
            None => self.pages.last_mut().map(|(_, cursor)| cursor),
        }
    }

    pub(super) fn steer(&mut self, device: Device, direction: Direction, outbox: &mut dyn Outbox) {
        let Some(rows) = self.pages.last().map(|&(page, _)| self.rows(page)) else { return };
        if let Some(step) = self.cursor_mut(device).and_then(|cursor| cursor.steer(direction, &rows)) {
            self.choose_by(step, device, outbox);
        }
    }

    /// What is under a device's cursor, and whether it is a setting.
    fn pointed_at(&mut self, device: Device) -> Option<(Action, bool)> {
        let rows = self.rows(self.pages.last()?.0);
        let control = self.cursor_mut(device)?.control(&rows);
        Some((control.action, control.value.is_some()))
    }

    fn choose(&mut self, cursor_of: Device, by: Device, outbox: &mut dyn Outbox) {
        if let Some((action, _)) = self.pointed_at(cursor_of) {
            self.perform(action, 1, by, outbox);
        }
    }

    fn choose_by(&mut self, step: i32, device: Device, outbox: &mut dyn Outbox) {
        if let Some((action, true)) = self.pointed_at(device) {
            self.perform(action, step, device, outbox);
        }
    }

    pub(super) fn view(&self) -> Option<View> {
        let &(page, cursor) = self.pages.last()?;
        let rows = self.rows(page);
        let people = self
            .roster()
            .into_iter()
            .flat_map(|roster| &roster.members)
            .filter(|member| member.device.is_some_and(Device::is_local));
        let other_cursors = people.skip(1).map(|member| (member.cursor.on(&rows), member.seat.colour)).collect();
        Some(View { page, cursor: cursor.on(&rows), other_cursors, rows, content: self.content(page) })
    }
}
