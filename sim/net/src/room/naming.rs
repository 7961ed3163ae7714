//! What a room calls its guests. No two have the same name.

use powderkeg_sim::setup::LONGEST_NAME;
use powderkeg_words::text;

use super::Room;
use super::guests::Guest;
use crate::lobby::LobbyOp;
use crate::person::PersonId;
use crate::stock_names::person_name;
use crate::text::{plain, same_name, unique_name};

/// How long a match that starts by itself waits for a phone with no name: after it has come, and after each letter.
pub(super) const NAMING_FRAMES: u64 = 10 * 60;
const MOST_NAMING_FRAMES: u64 = 30 * 60;

impl Room {
    /// Those who are here, and those whose places are kept.
    fn name_holders(&self) -> impl Iterator<Item = (PersonId, &Guest)> {
        let guests = self.guests.by_id.iter().map(|(&person, guest)| (person, guest));
        guests.filter(|&(person, guest)| !self.is_gone(guest) || self.has_seats(person))
    }

    /// Every name that the room shows anywhere, or keeps for someone.
    fn names(&self) -> Vec<&str> {
        let guests = self.name_holders().map(|(_, guest)| &guest.name);
        let in_lobby = self.lobby.roster().members.iter().map(|member| &member.seat);
        let in_match = self.current().into_iter().flat_map(|hosted| &hosted.game().setup().seats);
        let seats = in_lobby.chain(in_match).filter_map(|seat| seat.name.as_ref());
        guests.chain(seats).chain(&self.config.host_name).map(String::as_str).collect()
    }

    /// A taken name gets a number. But if an account's name is taken by a guest with none, that guest gets the number.
    pub(super) fn name_for_newcomer(&mut self, wanted: &str, is_signed_in: bool) -> String {
        let free = unique_name(wanted, &self.names());
        let holder = self.name_holders().find(|(_, guest)| same_name(&guest.name, wanted));
        let Some((holder, _)) = holder.filter(|(_, guest)| is_signed_in && guest.account.is_none()) else {
            return free;
        };
        self.connections.inform(holder, text!("notice-renamed", name = person_name(&free)));
        self.set_name(holder, free);
        unique_name(wanted, &[])
    }

    /// Changes only what the room calls a guest. Their rewards go to the same profile as before. An account keeps its
    /// name, and so does whoever is in a match.
    pub(super) fn rename(&mut self, person: PersonId, wanted: &str) {
        let may_rename = |guest: &&Guest| guest.account.is_none() && !self.plays(person);
        let Some(guest) = self.guests.by_id.get(&person).filter(may_rename) else { return };
        if !plain(wanted, LONGEST_NAME).is_empty() {
            let others: Vec<&str> = self.names().into_iter().filter(|&name| name != guest.name).collect();
            self.set_name(person, unique_name(wanted, &others));
        }
        if let Some(guest) = self.guests.by_id.get_mut(&person).filter(|guest| self.now < guest.naming_until) {
            guest.naming_until = (self.now + NAMING_FRAMES).min(guest.arrived_at + MOST_NAMING_FRAMES);
        }
    }

    fn set_name(&mut self, person: PersonId, name: String) {
        let Some(guest) = self.guests.by_id.get_mut(&person) else { return };
        guest.name.clone_from(&name);
        let named = self.lobby.roster().seats_of(person).find(|member| member.seat.name.is_some());
        if let Some(owner) = named.and_then(|member| member.owner) {
            let outfit = guest.outfit.clone();
            _ = self.lobby.apply(PersonId::HOST, LobbyOp::Dress { owner, name: Some(name), outfit });
        }
    }

    /// The frame until which some controller may still be given its name. One that is ready has it.
    pub(super) fn naming_until(&self) -> u64 {
        let unready = self.guests.by_id.iter().filter(|(person, _)| !self.lobby.roster().ready.contains(person));
        unready.filter(|(_, guest)| guest.peer.is_some()).map(|(_, guest)| guest.naming_until).max().unwrap_or(0)
    }
}
