//! Tells the captions who is playing and with what, and saves what they have read.

use powderkeg_sim::Seat;

use super::Session;
use crate::captions::Reader;
use crate::config::Platform;
use crate::device::{Device, Gesture};
use crate::outbox::Outbox;
use crate::profile::Change;
use crate::viewpoint::Viewpoint;

impl Session {
    /// Call it once a frame. Only those who play as a profile get captions, so a script gets none. A lesson or a
    /// puzzle has words of its own.
    pub(super) fn advance_captions(&mut self, outbox: &mut dyn Outbox) {
        let Some(game) = self
            .activity
            .recorded_game()
            .filter(|game| self.config.pays && game.phase().is_live() && !self.activity.rewinds())
        else {
            return self.captions.clear();
        };
        let online = self.activity.online_view(self.frames);
        if !self.menus.is_in_play() || online.as_ref().is_some_and(|online| !online.running) {
            return;
        }
        let online = online.unwrap_or_default();
        let seating = self.activity.seating();
        let is_here = |seat: Seat| seating.device(seat).is_some() || online.controllers.contains(seat);
        let earners = self.earners();
        let seats = game.world().seats().filter(|&seat| is_here(seat) && !online.stand_ins.contains(seat));
        let readers: Vec<Reader> =
            seats.filter_map(|seat| Some(Reader { seat, profile: earners.of_seat(seat)?.clone() })).collect();
        let name_button = |seat: Seat, gesture: Gesture| {
            let is_touch = self.config.platform == Platform::Phone || online.controllers.contains(seat);
            let used = self.devices.latest_first().filter(|&device| seating.seat_of(device) == Some(seat));
            let mut devices = used.chain(is_touch.then_some(Device::Pointer)).chain(seating.device(seat));
            devices.find_map(|device| self.data.settings.how_to_press(device, gesture, is_touch))
        };
        let viewpoint = Viewpoint::of_seats(game, is_here);
        for (who, key) in self.captions.advance(game, viewpoint, &readers, &self.data.profiles, name_button) {
            if self.data.profiles.check_room_for(&who.name).is_ok() {
                self.data.change_profile(who, Change::Meet(key), outbox);
            }
        }
    }
}
