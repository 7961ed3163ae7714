//! Who is in a lobby, and what they have chosen.

use serde::{Deserialize, Serialize};

use super::Device;
use super::menu::{Control, Cursor, Rows, cycled, next_of};
use super::protocol::Peer;
use crate::Skill;
use crate::profile::Profiles;
use crate::setup::{COLOURS, SeatSetup};
use crate::tuning::Tuning;

const MOST_TEAMS: usize = 4;

/// A change to one member, who is named by their place in the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeatAction {
    Profile,
    Skill,
    Class,
    Colour,
    Team,
    Remove,
}

#[derive(Clone, Debug)]
pub(super) struct Member {
    pub device: Option<Device>,
    /// Team 0 is everyone for themselves.
    pub seat: SeatSetup,
    pub cursor: Cursor,
}

impl Member {
    fn is_vacant(&self) -> bool {
        self.device.is_none() && self.seat.bot.is_none()
    }
}

#[derive(Clone, Debug)]
pub(super) struct Roster {
    pub members: Vec<Member>,
    pub capacity: usize,
}

impl Roster {
    pub fn new(capacity: usize) -> Roster {
        Roster { members: Vec::new(), capacity }
    }

    pub fn find(&self, device: Device) -> Option<usize> {
        self.members.iter().position(|member| member.device == Some(device))
    }

    pub fn join(&mut self, device: Option<Device>) -> Option<&mut Member> {
        if self.members.len() == self.capacity {
            return None;
        }
        let row = self.members.len();
        let seat = SeatSetup { team: 0, colour: self.free_colour(COLOURS.len() - 1, 1), ..SeatSetup::numbered(row) };
        self.members.push(Member { device, seat, cursor: Cursor { row, column: 1 } });
        self.members.last_mut()
    }

    /// Whoever was playing as one profile now plays as another, unless that one is taken.
    pub fn rename(&mut self, from: &str, to: &str) {
        if self.members.iter().all(|member| member.seat.name.as_deref() != Some(to)) {
            self.members
                .iter_mut()
                .filter_map(|member| member.seat.name.as_mut())
                .filter(|name| *name == from)
                .for_each(|name| to.clone_into(name));
        }
    }

    /// Takes a command line's seats. Those for people stay vacant until someone is admitted to them.
    pub fn preset(&mut self, seats: &[SeatSetup], room: usize) {
        let solo = |seat: &SeatSetup| seats.iter().filter(|other| other.team == seat.team).count() == 1;
        let member = |(row, seat): (usize, &SeatSetup)| {
            let seat = SeatSetup { team: if solo(seat) { 0 } else { seat.team }, name: None, ..seat.clone() };
            Member { device: None, seat, cursor: Cursor { row, column: 1 } }
        };
        self.members = seats.iter().enumerate().map(member).collect();
        self.capacity = self.capacity.min(room);
    }

    /// Seats a person: in a vacant seat, in a new one, or failing those in a bot's.
    pub fn admit(&mut self, device: Device) -> Option<&mut Member> {
        let vacant = self.members.iter().position(Member::is_vacant);
        if vacant.is_none() && self.members.len() < self.capacity {
            return self.join(Some(device));
        }
        let index = vacant.or_else(|| self.members.iter().rposition(|member| member.seat.bot.is_some()))?;
        let member = &mut self.members[index];
        (member.device, member.seat.bot) = (Some(device), None);
        Some(member)
    }

    pub fn remove_peer(&mut self, peer: Peer) {
        for member in
            self.members.iter_mut().filter(|member| member.device.is_some_and(|own| own.slot_at(peer).is_some()))
        {
            (member.device, member.seat.name, member.seat.outfit) = (None, None, Default::default());
        }
    }

    pub fn drop_vacancies(&mut self) {
        self.members.retain(|member| !member.is_vacant());
    }

    pub fn keep_local(&mut self) {
        self.members.retain(|member| member.seat.bot.is_some() || member.device.is_some_and(Device::is_local));
    }

    pub fn add_bot(&mut self) {
        let skill = self.members.iter().rev().find_map(|member| member.seat.bot).unwrap_or(Skill::Easy);
        self.join(None).into_iter().for_each(|member| member.seat.bot = Some(skill));
    }

    /// The next colour that nobody wears, or `from` itself when all are taken.
    fn free_colour(&self, from: usize, step: i32) -> u8 {
        let candidates = (1..=COLOURS.len() as i32).map(|n| cycled(from, n * step, COLOURS.len()) as u8);
        let mut free = candidates.filter(|&colour| self.members.iter().all(|member| member.seat.colour != colour));
        free.next().unwrap_or(from as u8)
    }

    pub fn rows(&self, with_teams: bool) -> Rows {
        let row = |(index, member @ Member { seat, .. }): (usize, &Member)| {
            let team = if seat.team == 0 { "Solo".to_owned() } else { format!("Team {}", seat.team) };
            let mut row = vec![
                Control::setting("Class", &seat.class, (index, SeatAction::Class)),
                Control::setting("Colour", COLOURS[usize::from(seat.colour)], (index, SeatAction::Colour)),
            ];
            row.insert(
                0,
                match seat.bot {
                    Some(skill) => Control::setting("Skill", skill.slug(), (index, SeatAction::Skill)),
                    None => Control::setting(
                        "Profile",
                        seat.name.as_deref().unwrap_or(if member.is_vacant() { "Waiting..." } else { "Guest" }),
                        (index, SeatAction::Profile),
                    ),
                },
            );
            row.extend(with_teams.then(|| Control::setting("Team", team, (index, SeatAction::Team))));
            row.push(Control::button("×", (index, SeatAction::Remove)));
            row
        };
        self.members.iter().enumerate().map(row).collect()
    }

    pub fn change(&mut self, index: usize, action: SeatAction, step: i32, profiles: &Profiles) {
        let name = self.members[index].seat.name.clone();
        let free_names: Vec<Option<String>> = (profiles.0.iter().map(|profile| Some(profile.name.clone())))
            .filter(|other| *other == name || self.members.iter().all(|member| member.seat.name != *other))
            .chain([None])
            .collect();
        let free_colour = self.free_colour(self.members[index].seat.colour.into(), step);
        let seat = &mut self.members[index].seat;
        match action {
            SeatAction::Skill => {
                seat.bot = seat.bot.map(|skill| next_of(&Skill::NAMES.map(|(_, skill)| skill), &skill, step))
            }
            SeatAction::Profile => seat.name = next_of(&free_names, &name, step),
            SeatAction::Class => {
                let classes: Vec<String> = Tuning::current().classes.iter().map(|class| class.slug.clone()).collect();
                seat.class = next_of(&classes, &seat.class, step);
            }
            SeatAction::Colour => seat.colour = free_colour,
            SeatAction::Team => seat.team = cycled(seat.team.into(), step, MOST_TEAMS + 1) as u8,
            SeatAction::Remove => drop(self.members.remove(index)),
        }
    }

    /// The seats for a match. Whoever has chosen no team gets one of their own.
    pub fn seats(&self) -> Vec<SeatSetup> {
        let mut unused = (1..).filter(|&team| self.members.iter().all(|member| member.seat.team != team));
        let seat = |Member { seat, .. }: &Member| {
            let team = if seat.team == 0 { unused.next().unwrap_or(0) } else { seat.team };
            SeatSetup { team, ..seat.clone() }
        };
        self.members.iter().map(seat).collect()
    }

    pub fn devices(&self) -> Vec<Option<Device>> {
        self.members.iter().map(|member| member.device).collect()
    }
}
