//! A lobby's seats, and who has them.

use std::collections::BTreeSet;

use powderkeg_sim::Skill;
use powderkeg_sim::names::COLOURS;
use powderkeg_sim::setup::{self, Assist, MOST_ASSIST, SeatSetup};
use powderkeg_sim::tuning::Tuning;
use serde::{Deserialize, Serialize};

use super::{Denied, LobbyOp};
use crate::cycle::{cycled, next_of};
use crate::person::{Owner, PersonId};
use crate::text;

const MOST_TEAMS: usize = 4;

/// Names a seat of a lobby for as long as it is there, whatever happens to the seats above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatId(pub u32);

/// One thing about a seat that can be changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SeatField {
    Skill,
    Class,
    Colour,
    Team,
    Assist,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: SeatId,
    /// None for a bot, and for a seat that waits for someone.
    pub owner: Option<Owner>,
    /// The seat's setup. Team 0 means that it has chosen no team.
    pub seat: SeatSetup,
    /// How many Battles the seat's owner has won since sitting down.
    pub matches_won: u16,
}

impl Member {
    pub fn is_vacant(&self) -> bool {
        self.owner.is_none() && self.seat.bot.is_none()
    }

    pub fn is_agent(&self) -> bool {
        self.owner.is_some_and(Owner::is_agent)
    }

    pub fn person(&self) -> Option<PersonId> {
        self.owner.map(|owner| owner.person)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Roster {
    pub members: Vec<Member>,
    pub capacity: usize,
    /// Sets the rules, adds bots and starts the match.
    pub leader: PersonId,
    pub ready: BTreeSet<PersonId>,
    /// Whether the seats that have not chosen their hearts get as many as give everyone an even chance.
    pub evens_odds: bool,
    next_id: u32,
}

impl Roster {
    /// Whether this person may ask for this change.
    pub(super) fn allows(&self, who: PersonId, op: &LobbyOp) -> Result<bool, Denied> {
        let leads = who == self.leader;
        Ok(match *op {
            _ if who == PersonId::HOST => true,
            LobbyOp::Sit(_) | LobbyOp::Ready(_) => true,
            LobbyOp::ChangeSeat(id, ..) | LobbyOp::SetStrength(id, _) | LobbyOp::Remove(id) => {
                let member = self.members.iter().find(|member| member.id == id).ok_or(Denied::Missing)?;
                let is_kept = matches!(op, LobbyOp::Remove(_)) && member.seat.name.is_some();
                member.person().map_or(leads, |person| person == who && !is_kept)
            }
            LobbyOp::AddBot | LobbyOp::ChangePlan(..) | LobbyOp::PlayCup | LobbyOp::GoTo(_) | LobbyOp::Start => leads,
            LobbyOp::Dress { .. }
            | LobbyOp::SwitchDevice(..)
            | LobbyOp::Vacate(_)
            | LobbyOp::Lead(_)
            | LobbyOp::CountWin(_) => false,
        })
    }

    pub(super) fn new(capacity: usize) -> Roster {
        Roster {
            members: Vec::new(),
            capacity,
            leader: PersonId::HOST,
            ready: BTreeSet::new(),
            evens_odds: false,
            next_id: 0,
        }
    }

    pub(crate) fn has_people(&self) -> bool {
        self.members.iter().any(|member| member.owner.is_some())
    }

    /// Takes a command line's seats. Those for people stay vacant until someone sits down in them.
    pub(super) fn copy_seats(&mut self, seats: &[SeatSetup]) {
        for seat in seats {
            let is_solo = seats.iter().filter(|other| other.team == seat.team).count() == 1;
            self.push(SeatSetup { team: if is_solo { 0 } else { seat.team }, name: None, ..seat.clone() });
        }
    }

    fn push(&mut self, seat: SeatSetup) -> &mut Member {
        self.next_id = self.next_id.wrapping_add(1);
        self.members.push_mut(Member { id: SeatId(self.next_id), owner: None, seat, matches_won: 0 })
    }

    /// A new vacant seat, if there is room.
    pub(super) fn add(&mut self) -> Option<&mut Member> {
        let (index, colour) = (self.members.len(), self.free_colour(COLOURS.len() - 1, 1));
        (index < self.capacity).then(|| self.push(SeatSetup { team: 0, colour, ..SeatSetup::numbered(index) }))
    }

    /// Where a person would sit: in a vacant seat, in a new one, or failing those in a bot's.
    pub(super) fn free_seat(&mut self) -> Option<&mut Member> {
        let vacant = self.members.iter().position(Member::is_vacant);
        if vacant.is_none() && self.members.len() < self.capacity {
            return self.add();
        }
        let index = vacant.or_else(|| self.members.iter().rposition(|member| member.seat.bot.is_some()))?;
        self.members.get_mut(index)
    }

    /// Whether a person would find no seat to take.
    pub fn is_full(&self) -> bool {
        self.members.len() >= self.capacity && self.members.iter().all(|member| member.owner.is_some())
    }

    pub fn find(&self, owner: Owner) -> Option<&Member> {
        self.members.iter().find(|member| member.owner == Some(owner))
    }

    pub fn seats_of(&self, person: PersonId) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(move |member| member.person() == Some(person))
    }

    pub fn has_seat(&self, person: PersonId) -> bool {
        self.seats_of(person).next().is_some()
    }

    /// The first person whom a match must wait for. Whoever starts it is taken to be ready.
    pub fn first_unready(&self) -> Option<PersonId> {
        let is_ready =
            |person: &PersonId| [PersonId::HOST, self.leader].contains(person) || self.ready.contains(person);
        self.members.iter().filter_map(Member::person).find(|person| !is_ready(person))
    }

    /// Whether a guest's seat has this name, or one that reads like it, or another of the host's has exactly this one.
    /// The host's profiles may differ by letter case alone.
    pub fn is_name_taken(&self, name: &str, except: Option<SeatId>) -> bool {
        self.members.iter().filter(|member| Some(member.id) != except).any(|member| match &member.seat.name {
            Some(own) if member.person() == Some(PersonId::HOST) => own == name,
            Some(own) => text::same_name(own, name),
            None => false,
        })
    }

    /// The next colour that nobody wears, or `from` itself when all are taken.
    fn free_colour(&self, from: usize, step: i32) -> u8 {
        let candidates = (1..=COLOURS.len() as i32).map(|n| cycled(from, n * step, COLOURS.len()) as u8);
        let mut free = candidates.filter(|&colour| self.members.iter().all(|member| member.seat.colour != colour));
        free.next().unwrap_or(from as u8)
    }

    pub(super) fn change(&mut self, index: usize, field: SeatField, step: i32) {
        let free_colour = self.free_colour(self.members[index].seat.colour.into(), step);
        let seat = &mut self.members[index].seat;
        match field {
            SeatField::Skill => {
                seat.bot = seat.bot.map(|skill| next_of(&Skill::NAMES.map(|(_, skill)| skill), &skill, step))
            }
            SeatField::Class => {
                let classes: Vec<String> = Tuning::current().classes.iter().map(|class| class.slug.clone()).collect();
                seat.class = next_of(&classes, &seat.class, step);
            }
            SeatField::Colour => seat.colour = free_colour,
            SeatField::Team => seat.team = cycled(seat.team.into(), step, MOST_TEAMS + 1) as u8,
            SeatField::Assist => {
                // With the odds left as they are, a seat that has chosen nothing has no hearts, so 0 need not be offered.
                let levels = (u8::from(!self.evens_odds)..=MOST_ASSIST).map(Some);
                let choices: Vec<Option<u8>> = [None].into_iter().chain(levels).collect();
                let now = seat.assist.is_chosen.then_some(seat.assist.level).filter(|it| choices.contains(&Some(*it)));
                let next = next_of(&choices, &now, step).map_or_else(Assist::default, Assist::chosen);
                seat.assist = Assist { strength: seat.assist.strength, ..next };
            }
        }
    }

    /// Whether a seat's hearts are picked for it.
    pub fn is_evened(&self, seat: &SeatSetup) -> bool {
        self.evens_odds && !seat.assist.is_chosen
    }

    pub(super) fn pick_assists(&mut self, are_rivals: bool) {
        let mut seats = self.seats();
        setup::pick_assists(&mut seats, self.evens_odds, are_rivals);
        self.members.iter_mut().zip(seats).for_each(|(member, seat)| member.seat.assist = seat.assist);
    }

    /// The seats for a match. Whoever has chosen no team gets one of their own.
    pub fn seats(&self) -> Vec<SeatSetup> {
        let mut unused = (1..=u8::MAX).filter(|&team| self.members.iter().all(|member| member.seat.team != team));
        let seat = |Member { seat, .. }: &Member| {
            let team = if seat.team == 0 { unused.next().unwrap_or(0) } else { seat.team };
            SeatSetup { team, ..seat.clone() }
        };
        self.members.iter().map(seat).collect()
    }
}
