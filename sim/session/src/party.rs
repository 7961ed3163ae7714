//! Who sits where at this machine.
//!
//! Every person's seat has a profile, in every mode and in every room. The first person is always the chosen profile.
//! Each of the others is whoever last played with their device, or else Player 2, Player 3 and so on.

use powderkeg_net::lobby::{LobbyOp, LobbyView, Member, SavedLobby};
use powderkeg_net::{Owner, Slot};
use powderkeg_sim::setup::{Assist, Rules};
use powderkeg_sim::{Seat, Setup};
use serde::{Deserialize, Serialize};

use crate::profile::{Profile, ProfileId, ProfileRef, Profiles, Rival, Seated, stock_name};

/// The profile that last played with each device, when that was not the first person's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Party(Vec<(Slot, ProfileId)>);

impl Party {
    /// Builds the party from version 1 of the memory, which has only names in its lobbies' seats.
    pub fn of_named_seats<'a>(lobbies: impl Iterator<Item = &'a SavedLobby>, profiles: &Profiles) -> Party {
        let mut party = Party::default();
        for (slot, name) in lobbies.flat_map(SavedLobby::named_slots) {
            profiles.named(name).iter().for_each(|profile| party.assign(slot, profile.id));
        }
        party
    }

    pub(crate) fn assign(&mut self, slot: Slot, profile: ProfileId) {
        if !self.0.contains(&(slot, profile)) {
            self.0.retain(|&(other_slot, other)| other_slot != slot && other != profile);
            self.0.push((slot, profile));
        }
    }

    /// The profiles of the people with these devices, in the order of their seats. No profile is there twice.
    pub(crate) fn profiles(&self, slots: &[Slot], profiles: &Profiles) -> Vec<Profile> {
        let chosen = profiles.chosen();
        let usual = |slot: &Slot| {
            let &(_, id) = self.0.iter().find(|(own, _)| own == slot)?;
            profiles.get(id).filter(|profile| profile.id != chosen.id).cloned()
        };
        let mut seated: Vec<Option<Profile>> = slots.iter().map(usual).collect();
        if let Some(first) = seated.first_mut() {
            *first = Some(chosen.clone());
        }
        for index in 0..seated.len() {
            let is_free = |name: &String| seated.iter().flatten().all(|other| other.name != *name);
            if seated[index].is_none() {
                seated[index] = (index..).map(stock_name).find(is_free).map(|name| profiles.named_or_new(&name));
            }
        }
        seated.into_iter().flatten().collect()
    }

    /// The people of this machine in a lobby, each with their profile.
    pub(crate) fn in_lobby(&self, lobby: &LobbyView, profiles: &Profiles) -> Vec<(Owner, Profile)> {
        let owners = lobby.state.roster.seats_of(lobby.me).filter_map(|member| member.owner);
        let owners: Vec<Owner> = owners.filter(|owner| !owner.is_agent()).collect();
        let slots: Vec<Slot> = owners.iter().map(|owner| owner.slot).collect();
        owners.into_iter().zip(self.profiles(&slots, profiles)).collect()
    }

    /// The changes that give the host's seats their profiles' names and outfits. Names are given up first, since two
    /// seats may be swapping theirs.
    pub(crate) fn dress_lobby(&self, lobby: &LobbyView, profiles: &Profiles) -> Vec<LobbyOp> {
        let mut seated = self.in_lobby(lobby, profiles);
        let roster = &lobby.state.roster;
        seated.retain(|(owner, profile)| {
            let seat = roster.find(*owner).map(|member| &member.seat);
            seat.is_some_and(|seat| seat.name.as_ref() != Some(&profile.name) || seat.outfit != profile.outfit)
        });
        let dress = |owner: Owner, name: Option<String>, profile: &Profile| LobbyOp::Dress {
            owner,
            name,
            outfit: profile.outfit.clone(),
        };
        let unnamed = seated.iter().map(|(owner, profile)| dress(*owner, None, profile));
        unnamed.chain(seated.iter().map(|(owner, it)| dress(*owner, Some(it.name.clone()), it))).collect()
    }

    /// The changes that tell a lobby which evens the odds how well this machine's people play.
    pub(crate) fn strengths_for(&self, lobby: &LobbyView, profiles: &Profiles) -> Vec<LobbyOp> {
        let seated = self.in_lobby(lobby, profiles);
        seated.iter().filter_map(|(owner, it)| strength_for(lobby, lobby.state.roster.find(*owner)?, it)).collect()
    }

    /// The profile in each seat of a match. `slots` has the device of each seat that is played here.
    pub(crate) fn in_match(&self, slots: &[Option<Slot>], profiles: &Profiles) -> Vec<Option<Profile>> {
        let mut seated = self.profiles(&slots.iter().flatten().copied().collect::<Vec<Slot>>(), profiles).into_iter();
        slots.iter().map(|slot| slot.and_then(|_| seated.next())).collect()
    }
}

/// The change that tells a lobby a profile's strength. None if the lobby does not even the odds, or has it already.
pub(crate) fn strength_for(lobby: &LobbyView, member: &Member, profile: &Profile) -> Option<LobbyOp> {
    let is_needed = lobby.state.roster.evens_odds && member.seat.assist.strength != profile.strength;
    is_needed.then_some(LobbyOp::SetStrength(member.id, profile.strength))
}

/// Gives each seat that has a profile its name, its outfit and its hearts.
pub(crate) fn dress_match(setup: &mut Setup, profiles: &[Option<Profile>]) {
    for (seat, profile) in setup.seats.iter_mut().zip(profiles) {
        if let Some(profile) = profile {
            seat.name = Some(profile.name.clone());
            seat.outfit = profile.outfit.clone();
            if setup.evens_odds {
                seat.assist.strength = profile.strength;
            }
        }
    }
    setup.pick_assists();
    if let (Rules::Classic { .. }, false, [seat], [Some(profile)]) =
        (&setup.rules, setup.evens_odds, &mut setup.seats[..], profiles)
        && !seat.assist.is_chosen
    {
        seat.assist = Assist::of_level(profile.classic_assist);
    }
}

/// The profile that each seat of a match earns for. It is fixed as the match starts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Earners(Vec<Option<ProfileRef>>);

impl Earners {
    pub(crate) fn of(profiles: &[Option<Profile>]) -> Earners {
        Earners(profiles.iter().map(|profile| profile.as_ref().map(Profile::to_ref)).collect())
    }

    /// The same seats on another machine, where `translate` gives each profile.
    #[must_use]
    pub fn translated(&self, translate: impl Fn(&ProfileRef) -> ProfileRef) -> Earners {
        Earners(self.0.iter().map(|earner| earner.as_ref().map(&translate)).collect())
    }

    pub(crate) fn seated(&self) -> Seated {
        self.0.iter().map(|earner| earner.as_ref().map(|earner| Rival::Profile(earner.id))).collect()
    }

    /// Takes the other's earners for the seats that have none. Whoever has begun to earn in a seat goes on.
    pub(crate) fn add_missing(&mut self, other: Earners) {
        self.0.resize(self.0.len().max(other.0.len()), None);
        self.0.iter_mut().zip(other.0).filter(|(own, _)| own.is_none()).for_each(|(own, other)| *own = other);
    }

    pub(crate) fn of_seat(&self, seat: Seat) -> Option<&ProfileRef> {
        self.0.get(seat.index())?.as_ref()
    }
}
