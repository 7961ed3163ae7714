//! Turns a number key, a tap or a pad's shoulder buttons into an emote for the room.

use powderkeg_net::Emote;
use powderkeg_sim::{MAX_SEATS, Seat};

use super::Session;
use crate::activity::RoomAction;
use crate::device::Device;
use crate::emotes::EmoteTray;

impl Session {
    pub(super) fn emote(&mut self, device: Device, emote: Emote) {
        self.emote_tray = None;
        if let Some(seat) = self.emoting_seat(device) {
            self.activity.handle_room_action(RoomAction::Emote(seat, emote));
        }
    }

    pub(super) fn toggle_emote_tray(&mut self) {
        let opens = self.emote_tray.is_none() && self.emoting_seat(Device::Pointer).is_some();
        self.emote_tray = opens.then(|| EmoteTray::tapped_open(self.frames));
    }

    pub(super) fn step_emote_tray(&mut self, pad: Device, step: i32) {
        if self.emoting_seat(pad).is_some() {
            self.emote_tray = Some(EmoteTray::stepped(self.emote_tray, pad, step, self.frames));
        }
    }

    /// Shuts the tray when its time is up, and sends what a pad has come to.
    pub(super) fn advance_emote_tray(&mut self) {
        if let Some(EmoteTray { choice: Some((pad, emote)), .. }) = self.emote_tray.take_if(|it| it.is_due(self.frames))
        {
            self.emote(pad, emote);
        }
    }

    /// None unless a room's match is in front. The number keys are in no set, so they are the first keyboard player's.
    fn emoting_seat(&self, device: Device) -> Option<Seat> {
        let seating = self.activity.seating();
        let is_on_keys =
            |&seat: &Seat| matches!((device, seating.device(seat)), (Device::Keys(_), Some(Device::Keys(_))));
        let seat = Seat::first(MAX_SEATS).find(is_on_keys).or(seating.seat_of(device));
        seat.filter(|_| self.activity.is_online() && self.menus.is_in_play())
    }
}
