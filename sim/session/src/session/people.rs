//! Keeps the seats of a match or a room in step with the profiles of the people in them.

use powderkeg_net::Reward;
use powderkeg_net::lobby::{LobbyOp, Member};
use powderkeg_sim::{Seat, Setup};

use super::Session;
use crate::activity::{Activity, LocalMatch};
use crate::lobbies::LobbyMode;
use crate::outbox::Outbox;
use crate::party::{self, Earners};
use crate::profile::{Change, HighScore, ProfileRef};

/// How long a guest waits for a change to show in the room's lobby, before it asks for it again.
const ANSWER_FRAMES: u64 = 60;

impl Session {
    /// The profile that each seat of the match earns for.
    pub(super) fn earners(&self) -> &Earners {
        if let Activity::Local(local) = &self.activity { &local.earners } else { &self.room_earners }
    }

    /// Seats each person of a match that has not begun as their profile.
    pub(super) fn with_profiles(&self, local: LocalMatch) -> LocalMatch {
        let profiles = self.data.profiles_in(&local.slots());
        local.played_by(&profiles)
    }

    /// The score that a game of Classic on this machine has to beat.
    pub(super) fn best_score(&self) -> Option<HighScore> {
        let Activity::Local(local) = &self.activity else { return None };
        let profile = local.earners.of_seat(Seat(0)).and_then(|earner| self.data.profiles.get(earner.id));
        let (scores, own) = (profile.map_or(&[][..], |profile| &profile.classic), local.saved_score());
        // The game is on the list itself from the end of its first level on.
        let is_first = own.is_some() && scores.first() == own.as_ref();
        Some(scores.get(usize::from(is_first)).copied().unwrap_or_default())
    }

    /// A lobby that this machine hosts, and the game that waits on the first screen, show the profiles as they are now.
    pub(super) fn follow_profiles(&mut self, outbox: &mut dyn Outbox) {
        match &mut self.activity {
            Activity::Host(host) if let Some(lobby) = host.room.lobby() => {
                let guests = lobby.state.roster.members.iter().filter(|member| member.person() != Some(lobby.me));
                let taken: Vec<&String> = guests.filter_map(|member| member.seat.name.as_ref()).collect();
                for op in self.data.memory.party.dress_lobby(&lobby, &self.data.profiles) {
                    // A seat whose name a guest has taken stays unnamed, and earns all the same.
                    let is_needed = match &op {
                        LobbyOp::Dress { name: Some(name), .. } => !taken.contains(&name),
                        LobbyOp::Dress { owner, outfit, .. } => (lobby.state.roster.find(*owner))
                            .is_some_and(|member| member.seat.name.is_some() || member.seat.outfit != *outfit),
                        _ => true,
                    };
                    if is_needed {
                        host.room.apply(op);
                    }
                }
                let profiles = &self.data.profiles;
                let of_controller = |member: &Member| {
                    let name = member
                        .seat
                        .name
                        .as_ref()
                        .filter(|_| member.person().is_some_and(|it| host.room.is_controller(it)));
                    party::strength_for(&lobby, member, &profiles.named_or_new(name?))
                };
                let mut strengths = self.data.memory.party.strengths_for(&lobby, profiles);
                strengths.extend(lobby.state.roster.members.iter().filter_map(of_controller));
                strengths.into_iter().for_each(|op| host.room.apply(op));
            }
            Activity::Guest(guest)
                if self.frames >= guest.strengths_due
                    && let Some(lobby) = guest.client.lobby() =>
            {
                for op in self.data.memory.party.strengths_for(&lobby, &self.data.profiles) {
                    guest.client.apply(op);
                    guest.strengths_due = self.frames + ANSWER_FRAMES;
                }
            }
            Activity::Local(local) if self.menus.first_screen.is_some() && self.config.pays => {
                let (chosen, game) = (self.data.profiles.chosen(), local.runner.game());
                let mut dressed = Setup::clone(game.setup());
                party::dress_match(&mut dressed, &[Some(chosen.clone())]);
                let is_another =
                    |earner: &ProfileRef| *earner != chosen.to_ref() || game.setup().seats != dressed.seats;
                if local.earners.of_seat(Seat(0)).is_some_and(is_another) {
                    let device = local.seating.first_device().unwrap_or(self.config.lead_device());
                    let game = game.clone();
                    self.leave_activity(outbox);
                    let local = LocalMatch::seated(self.next_match_id.take(), game, self.config.agents, |_| device);
                    self.activity = Activity::Local(self.with_profiles(local).into());
                }
            }
            _ => {}
        }
    }

    /// Call it before any change to a lobby, so that those who stay in it keep their profiles.
    pub(super) fn prepare_for(&mut self, mode: LobbyMode, op: &LobbyOp, outbox: &mut dyn Outbox) {
        let LobbyOp::Remove(id) = *op else { return };
        let lobby = self.with_menus(|_, context| context.lobby(mode));
        if let Some(owner) = lobby.state.roster.members.iter().find(|it| it.id == id).and_then(|it| it.owner)
            && lobby.allows(op)
        {
            self.data.unseat(&lobby, owner, outbox);
        }
    }

    /// Who earns in a room's match that is starting: this machine's people, and at a host the controllers too.
    pub(super) fn earners_in_room(&self, setup: &Setup) -> Earners {
        let mut profiles = self.data.profiles_in(&self.activity.slots());
        if let Activity::Host(host) = &self.activity {
            let controllers = host.room.controller_seats();
            for (index, (profile, seat)) in (0..).zip(profiles.iter_mut().zip(&setup.seats)) {
                if controllers.contains(Seat(index)) {
                    *profile = seat.name.as_ref().map(|name| self.data.profiles.named_or_new(name));
                }
            }
        }
        Earners::of(&profiles)
    }

    /// A room sends the rewards of earlier matches again to someone who comes back. Those go to the chosen profile.
    pub(super) fn pay_room_reward(&mut self, reward: Reward, outbox: &mut dyn Outbox) {
        let earner = self.room_earners.of_seat(reward.seat).cloned();
        let earner = earner.unwrap_or_else(|| self.data.profiles.chosen().to_ref());
        self.credit(earner, Change::Reward(reward, self.seated()), outbox);
    }
}
