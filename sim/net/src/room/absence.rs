//! How long a room keeps the place of someone who is away, and who is left out of a match that starts meanwhile.

use super::Room;
use super::guests::Guest;
use crate::lobby::Member;
use crate::person::PersonId;

/// How long a match waits for someone who has gone silent: before it can be started without them, and before one that
/// nobody is left in is stopped.
pub const GRACE_FRAMES: u64 = 10 * 60;
/// How long someone who is away keeps their seat, lead, name and tally.
pub const ABSENCE_FRAMES: u64 = 2 * 60 * 60;
/// The same, while every seat is taken and someone waits for one.
pub const NEEDED_SEAT_FRAMES: u64 = 30 * 60;
/// A phone locks itself while its owner waits for the others, so its place is kept longer: but only where someone sits
/// at the host to remove it.
const CONTROLLER_ABSENCE_FRAMES: u64 = 5 * 60 * 60;

impl Room {
    /// Whether a guest has left, or has been away for so long that their place is no longer kept.
    pub(super) fn is_gone(&self, guest: &Guest) -> bool {
        guest.peer.is_none()
            && (guest.has_left || guest.has_lost_place || self.now >= guest.heard_at + self.frames_kept(guest))
    }

    fn frames_kept(&self, guest: &Guest) -> u64 {
        let is_waiting = |other: &Guest| other.peer.is_some() && !other.unseated.is_empty();
        if self.lobby.roster().is_full() && self.guests.by_id.values().any(is_waiting) {
            NEEDED_SEAT_FRAMES
        } else if self.is_phone_at_host(guest) {
            CONTROLLER_ABSENCE_FRAMES
        } else {
            ABSENCE_FRAMES
        }
    }

    /// Whether a guest is a controller for the host's screen. Its owner is in the same room as the host, and only has
    /// to unlock it to play.
    pub(super) fn is_phone_at_host(&self, guest: &Guest) -> bool {
        guest.controller.is_some() && self.config.host_name.is_some()
    }

    /// Whether a match that started now would be played without this person.
    pub(super) fn sits_out(&self, person: PersonId) -> bool {
        let guest = self.guests.by_id.get(&person);
        guest.is_some_and(|guest| (guest.is_idle || !guest.is_here(self.now)) && !self.is_phone_at_host(guest))
    }

    /// Whether someone has gone silent so lately that they are probably reloading.
    pub(super) fn is_expected_back(&self, person: PersonId) -> bool {
        self.guests.by_id.get(&person).is_some_and(|guest| !guest.is_idle && self.now < guest.heard_at + GRACE_FRAMES)
    }

    /// The seats of a match that started now.
    pub(super) fn next_players(&self) -> impl Iterator<Item = &Member> {
        let plays = |member: &&Member| !member.is_vacant() && member.person().is_none_or(|it| !self.sits_out(it));
        self.lobby.roster().members.iter().filter(plays)
    }

    /// How many of those seats have a person.
    pub(super) fn players_here(&self) -> usize {
        self.next_players().filter_map(Member::person).count()
    }

    /// Whether the match had people in it, and none has been heard for the length of the grace.
    pub(super) fn is_abandoned(&self) -> bool {
        let heard_at = |person: PersonId| self.guests.by_id.get(&person).map_or(self.now, |guest| guest.heard_at);
        let last = self.current().and_then(|hosted| hosted.people().map(heard_at).max());
        last.is_some_and(|last| self.now >= last + GRACE_FRAMES)
    }
}
