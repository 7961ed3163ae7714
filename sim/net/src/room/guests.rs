//! The people whom a room knows, here or away, and how it tells which of them has come back.

use std::collections::{BTreeMap, VecDeque};

use powderkeg_sim::setup::Outfit;
use powderkeg_sim::{Input, Match, Seat};

use super::connection::{Peer, SILENT_FRAMES};
use crate::controller::Controller;
use crate::person::{AccountId, Identity, PersonId, Slot};
use crate::reward::Reward;

/// When a killed program is restarted, its last packets arrive within this many frames of its new request to join.
const IN_FLIGHT_FRAMES: u64 = 15;
/// How many of a guest's latest rewards are sent again when they come back.
const REWARDS_KEPT: usize = 16;
/// Someone who is away and has no seat is remembered this long, for the sake of those rewards.
const REMEMBERED_FRAMES: u64 = 30 * 60 * 60;
const MOST_REMEMBERED: usize = 64;

#[derive(Clone, Debug)]
pub(super) struct Guest {
    pub identity: Identity,
    pub account: Option<AccountId>,
    pub name: String,
    pub outfit: Outfit,
    /// None while they are away.
    pub peer: Option<Peer>,
    /// When they came, or came back after they had lost their seats.
    pub arrived_at: u64,
    pub heard_at: u64,
    /// Whether they said that they were leaving.
    pub has_left: bool,
    /// Whether they have been away too long. Their place is not theirs again when the need for seats has passed.
    pub has_lost_place: bool,
    /// The devices that they have no seats for and want some: a newcomer's first, or all that were vacated while they were
    /// away.
    pub unseated: Vec<Slot>,
    pub rewards: VecDeque<Reward>,
    /// None for a guest who runs the game.
    pub controller: Option<Controller>,
    /// The host has removed them, and until this frame they are not let in again.
    pub barred_until: u64,
    /// When they last chose something in the lobby, or chatted.
    pub acted_at: u64,
    /// They have lost the lead by doing nothing, and have done nothing since. No match waits for them.
    pub is_idle: bool,
    /// Until this frame no match starts by itself, so that a controller can be given a name.
    pub naming_until: u64,
}

impl Guest {
    pub fn is_here(&self, now: u64) -> bool {
        self.peer.is_some() && now < self.heard_at + SILENT_FRAMES
    }

    pub fn remember(&mut self, reward: Reward) {
        self.rewards.retain(|earlier| !earlier.is_for_same_seat(&reward));
        self.rewards.push_front(reward);
        self.rewards.truncate(REWARDS_KEPT);
    }
}

pub(super) enum Recognition {
    Newcomer,
    Back(PersonId),
    /// Another copy with the same ticket is connected, and it is too soon to tell whether that one is still running.
    Unsure,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Guests {
    pub by_id: BTreeMap<PersonId, Guest>,
    last_id: u32,
}

impl Guests {
    /// Finds out who asked to join in the frame `asked_at`. Among several candidates it prefers one who has seats,
    /// then one who was cut off to one who left, and then the last to be heard.
    ///
    /// Someone who is signed in is known by their account alone, and no ticket stands for one.
    pub fn identify(
        &self,
        (who, account): (Identity, Option<AccountId>),
        asked_at: u64,
        now: u64,
        has_seats: impl Fn(PersonId) -> bool,
    ) -> Recognition {
        let holds =
            |guest: &Guest| guest.account == account && (account.is_some() || guest.identity.ticket == who.ticket);
        let holders = || self.by_id.iter().filter(|(_, guest)| holds(guest));
        if let Some((&id, _)) = holders().find(|(_, guest)| guest.identity == who) {
            return Recognition::Back(id);
        }
        if holders().any(|(_, guest)| guest.is_here(now) && guest.heard_at < asked_at + IN_FLIGHT_FRAMES) {
            return Recognition::Unsure;
        }
        let gone = holders().filter(|(_, guest)| !guest.is_here(now));
        let likeliest = gone.max_by_key(|&(&id, guest)| (has_seats(id), !guest.has_left, guest.heard_at));
        likeliest.map_or(Recognition::Newcomer, |(&id, _)| Recognition::Back(id))
    }

    /// The guests that `is_wanted` accepts, in the order in which they arrived.
    pub fn by_arrival(&self, is_wanted: impl Fn(&Guest) -> bool) -> Vec<PersonId> {
        let mut people: Vec<PersonId> = self.by_id.iter().filter(|(_, it)| is_wanted(it)).map(|(&id, _)| id).collect();
        people.sort_unstable_by_key(|person| (self.by_id[person].arrived_at, *person));
        people
    }

    /// Each controller's input for the next tick, with its seat and the frames since it was last heard. `people` is the
    /// person in each seat.
    pub fn poll_controllers(&mut self, game: &Match, people: &[Option<PersonId>], now: u64) -> Vec<(Seat, Input, u32)> {
        let mut inputs = Vec::new();
        for (&person, guest) in &mut self.by_id {
            let silent_frames = now - guest.heard_at;
            let Some(controller) = &mut guest.controller else { continue };
            let seat = Seat::first(people.len()).find(|seat| people[seat.index()] == Some(person));
            let Some(seat) = seat.filter(|_| silent_frames < SILENT_FRAMES) else {
                controller.forget_presses();
                continue;
            };
            let input = controller.next_input(game, seat);
            if input.bomb || input.item {
                tracing::debug!(tick = game.tick().0 + 1, "a controller's press is played");
            }
            inputs.push((seat, input, silent_frames as u32));
        }
        inputs
    }

    /// Drops the controllers' presses, which no tick is going to play.
    pub fn forget_presses(&mut self) {
        self.by_id.values_mut().filter_map(|guest| guest.controller.as_mut()).for_each(Controller::forget_presses);
    }

    pub fn new_id(&mut self) -> PersonId {
        self.last_id += 1;
        PersonId(self.last_id)
    }

    /// Forgets those who have been away the longest, unless the room keeps something for them.
    pub fn forget_old(&mut self, now: u64, is_kept: impl Fn(PersonId) -> bool) {
        let away = self.by_id.iter().filter(|&(&id, guest)| guest.peer.is_none() && !is_kept(id));
        let oldest = away.map(|(&id, guest)| (guest.heard_at, id)).min();
        if let Some((heard_at, id)) = oldest
            && (now >= heard_at + REMEMBERED_FRAMES || self.by_id.len() > MOST_REMEMBERED)
        {
            self.by_id.remove(&id);
        }
    }
}
