//! The lobby: who plays the next match, where, and who may change that. Local and network play share it.

mod arenas;
mod cups;
mod people;
mod plan;
mod planner;
mod roster;
mod saved;
mod view;

use std::sync::Arc;

use powderkeg_sim::modes::Mode;
use powderkeg_sim::setup::{CampaignSource, CupSource, MapSource, Outfit, Rules, Strength};
use powderkeg_sim::{Match, Setup, SetupError, Skill};
use serde::{Deserialize, Serialize};

pub use self::arenas::{Arena, ArenaChoice};
pub use self::people::{Neighbour, People};
pub use self::plan::{ListedCampaign, Plan, PlanField, StagePlace};
use self::planner::Planner;
pub use self::roster::{Member, Roster, SeatField, SeatId};
pub use self::saved::SavedLobby;
pub(crate) use self::view::MOST_WATCHERS;
pub use self::view::{AutoStart, LobbyState, LobbyView, RoomKind, Unrated, WebPages};
use crate::person::{Owner, PersonId, Slot};

/// A change to a lobby. A step is which way to go through the options.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LobbyOp {
    /// Takes a seat for one of one's own devices.
    Sit(Slot),
    Ready(bool),
    /// Allowed for the seat's owner, or for the leader if it has no owner.
    ChangeSeat(SeatId, SeatField, i32),
    /// Says how well a seat's person plays, for evening the odds. Allowed as `ChangeSeat` is.
    SetStrength(SeatId, Strength),
    /// Allowed as `ChangeSeat` is, except that a guest cannot give up the seat that has their name.
    Remove(SeatId),
    /// Only the leader may do this, and the next four.
    AddBot,
    ChangePlan(PlanField, i32),
    /// Makes the next match a cup, unless it is one. Whoever is ready stays so, so that one press can do this and start.
    PlayCup,
    /// Chooses a campaign and the stage that it begins at.
    GoTo(StagePlace),
    /// Closes the vacant seats, if everyone is ready. [`Lobby::start`] applies it.
    Start,
    /// Sets a seat's name and outfit. Only the host may do this, and all that follow.
    Dress {
        owner: Owner,
        name: Option<String>,
        outfit: Outfit,
    },
    /// Gives a seat to another of its person's devices.
    SwitchDevice(Owner, Slot),
    /// Leaves all of a person's seats vacant.
    Vacate(PersonId),
    Lead(PersonId),
    /// Adds a match to a seat's tally of wins.
    CountWin(SeatId),
}

/// Why a change to a lobby is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Denied {
    NotAllowed,
    /// The lobby has no such seat or field, or has it no longer.
    Missing,
    Full,
    NameTaken,
    NotReady(PersonId),
    BadSetup(SetupError),
}

#[derive(Clone, Debug)]
pub struct Lobby {
    roster: Roster,
    planner: Planner,
    plan_revision: u64,
}

impl Lobby {
    fn new(planner: Planner) -> Lobby {
        let mut lobby = Lobby { roster: Roster::new(planner.plan.most_seats()), planner, plan_revision: 0 };
        lobby.pick_assists();
        lobby
    }

    /// Brings each seat's hearts in step with the others' and with the plan.
    fn pick_assists(&mut self) {
        self.roster.evens_odds = self.planner.evens_odds();
        let are_rivals = matches!(self.plan(), Plan::Battle { .. });
        self.roster.pick_assists(are_rivals);
    }

    pub fn battle(own_maps: &[MapSource]) -> Lobby {
        Lobby::new(Planner::battle(own_maps))
    }

    pub fn campaign(own_campaigns: &[CampaignSource]) -> Lobby {
        Lobby::new(Planner::campaign(own_campaigns))
    }

    /// A lobby for matches like `template`, with no more seats than its maps have starts. Classic gives a plain Battle.
    pub fn like(template: &Setup, own_maps: &[MapSource], own_campaigns: &[CampaignSource]) -> Lobby {
        let mut lobby = match template.rules {
            Rules::Classic { .. } | Rules::Daily(_) | Rules::Puzzle { .. } => return Lobby::battle(own_maps),
            Rules::Battle(_) => Lobby::battle(own_maps),
            Rules::Campaign(_) => Lobby::campaign(own_campaigns),
        };
        lobby.planner.copy_rules(&template.rules);
        lobby.roster.copy_seats(&template.seats);
        lobby.roster.capacity = lobby.plan().starts();
        lobby.planner.odds_choice = Some(template.evens_odds);
        lobby.pick_assists();
        lobby
    }

    /// Lists the player's own cups after the game's.
    #[must_use]
    pub fn with_cups(mut self, own_cups: &[Arc<CupSource>]) -> Lobby {
        own_cups.iter().for_each(|cup| self.planner.cups.add(cup));
        self
    }

    /// Gives the last seats that wait for people to the host's agents, under these names.
    pub fn seat_agents(&mut self, names: &[String]) {
        let vacant = self.roster.members.iter_mut().rev().filter(|member| member.is_vacant());
        for (member, (number, name)) in vacant.zip(names.iter().enumerate().rev()) {
            member.owner = Some(Owner::agent(number));
            member.seat.name = Some(name.clone());
        }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn plan(&self) -> &Plan {
        &self.planner.plan
    }

    /// Changes whenever the plan does.
    pub(crate) fn plan_revision(&self) -> u64 {
        self.plan_revision
    }

    /// Whether the next Battle could be played on a map that does not come with the game.
    pub(crate) fn has_own_map(&self) -> bool {
        self.planner.has_own_map()
    }

    /// The lobby as its host sees it, with no network.
    pub fn view(&self, seed: u64) -> LobbyView {
        let state = LobbyState {
            roster: self.roster.clone(),
            seed,
            pings: Vec::new(),
            auto_start: None,
            web_pages: WebPages::None,
            kind: RoomKind::Hosted,
            signed_in: Vec::new(),
            watchers: Vec::new(),
            unrated: Some(Unrated::NotPublic),
        };
        LobbyView { me: PersonId::HOST, plan: self.plan().clone(), state }
    }

    /// The only way that a lobby changes. The host may do everything.
    pub fn apply(&mut self, who: PersonId, op: LobbyOp) -> Result<(), Denied> {
        if !self.roster.allows(who, &op)? {
            return Err(Denied::NotAllowed);
        }
        match op {
            LobbyOp::Sit(slot) => self.sit(Owner { person: who, slot })?,
            LobbyOp::Ready(true) => _ = self.roster.ready.insert(who),
            LobbyOp::Ready(false) => _ = self.roster.ready.remove(&who),
            LobbyOp::ChangeSeat(id, field, step) => self.roster.change(self.index_of(id)?, field, step.signum()),
            LobbyOp::SetStrength(id, strength) => {
                let index = self.index_of(id)?;
                self.roster.members[index].seat.assist.strength = strength;
            }
            LobbyOp::Remove(id) => _ = self.roster.members.remove(self.index_of(id)?),
            LobbyOp::AddBot => self.add_bot()?,
            LobbyOp::ChangePlan(field, step) => {
                self.planner.change(field, step.signum()).then_some(()).ok_or(Denied::Missing)?;
                self.note_new_plan();
            }
            LobbyOp::PlayCup if self.plan().cup().is_some() => {}
            LobbyOp::PlayCup => {
                self.planner.change(PlanField::CupOrNot, 1).then_some(()).ok_or(Denied::Missing)?;
                self.plan_revision += 1;
            }
            LobbyOp::GoTo(place) => {
                self.planner.go_to(&place).then_some(()).ok_or(Denied::Missing)?;
                self.note_new_plan();
            }
            LobbyOp::Start => {
                self.roster.first_unready().map_or(Ok(()), |person| Err(Denied::NotReady(person)))?;
                self.roster.members.retain(|member| !member.is_vacant());
                self.roster.ready.clear();
            }
            LobbyOp::Dress { owner, name, outfit } => self.dress(owner, name, outfit)?,
            LobbyOp::SwitchDevice(owner, slot) => {
                let index = self.index_of(self.roster.find(owner).ok_or(Denied::Missing)?.id)?;
                if self.roster.find(Owner { slot, ..owner }).is_none() {
                    self.roster.members[index].owner = Some(Owner { slot, ..owner });
                }
            }
            LobbyOp::Vacate(person) => self.vacate(person),
            LobbyOp::Lead(person) => self.roster.leader = person,
            LobbyOp::CountWin(id) => {
                let index = self.index_of(id)?;
                let won = &mut self.roster.members[index].matches_won;
                *won = won.saturating_add(1);
            }
        }
        self.pick_assists();
        Ok(())
    }

    fn note_new_plan(&mut self) {
        self.plan_revision += 1;
        // Whoever was ready had agreed to other rules.
        self.roster.ready.clear();
    }

    /// Moves on to where a match of the chosen campaign has left off, and returns whether it was of that campaign.
    pub fn go_on_after(&mut self, game: &Match) -> bool {
        let (Mode::Campaign(played), Rules::Campaign(rules)) = (game.mode(), &game.setup().rules) else { return false };
        let is_chosen = self.plan().place().is_some_and(|place| place.campaign == rules.campaign.ids().campaign);
        if is_chosen {
            // With no campaign to go on to, this one begins again.
            let again = || StagePlace { campaign: rules.campaign.ids().campaign, stage: 0 };
            _ = self.apply(PersonId::HOST, LobbyOp::GoTo(self.planner.place_after(played).unwrap_or_else(again)));
        }
        is_chosen
    }

    /// Makes the match of all but the `absent`, and returns it with its seats. A lobby that makes none stays as it is.
    pub(crate) fn start(
        &mut self,
        who: PersonId,
        seed: u64,
        absent: &[PersonId],
    ) -> Result<(Match, Vec<Member>), Denied> {
        let mut started = self.clone();
        started.roster.ready.extend(absent);
        started.apply(who, LobbyOp::Start)?;
        let mut playing = started.roster.clone();
        playing.members.retain(|member| member.person().is_none_or(|person| !absent.contains(&person)));
        let seats = playing.seats();
        let mut setup = Setup::new(seed, started.planner.rules(seed, seats.len()), seats);
        setup.evens_odds = playing.evens_odds;
        setup.pick_assists();
        started.plan().cup().into_iter().for_each(|cup| setup.deal_cup(cup));
        let game = Match::new(setup).map_err(Denied::BadSetup)?;
        *self = started;
        Ok((game, playing.members))
    }

    fn index_of(&self, id: SeatId) -> Result<usize, Denied> {
        self.roster.members.iter().position(|member| member.id == id).ok_or(Denied::Missing)
    }

    fn sit(&mut self, owner: Owner) -> Result<(), Denied> {
        if self.roster.find(owner).is_none() {
            let member = self.roster.free_seat().ok_or(Denied::Full)?;
            member.owner = Some(owner);
            // A vacant seat keeps the hearts that the command line gave it, but a bot's were for the bot.
            if member.seat.bot.take().is_some() {
                member.seat.assist = Default::default();
            }
            member.matches_won = 0;
        }
        Ok(())
    }

    fn add_bot(&mut self) -> Result<(), Denied> {
        let skill = self.roster.members.iter().rev().find_map(|member| member.seat.bot).unwrap_or(Skill::Easy);
        self.roster.add().ok_or(Denied::Full)?.seat.bot = Some(skill);
        Ok(())
    }

    fn dress(&mut self, owner: Owner, name: Option<String>, outfit: Outfit) -> Result<(), Denied> {
        let id = self.roster.find(owner).ok_or(Denied::Missing)?.id;
        if name.as_deref().is_some_and(|name| self.roster.is_name_taken(name, Some(id))) {
            return Err(Denied::NameTaken);
        }
        let index = self.index_of(id)?;
        let seat = &mut self.roster.members[index].seat;
        (seat.name, seat.outfit) = (name, outfit);
        Ok(())
    }

    fn vacate(&mut self, person: PersonId) {
        for member in self.roster.members.iter_mut().filter(|member| member.person() == Some(person)) {
            member.owner = None;
            member.seat.name = None;
            member.seat.outfit = Outfit::default();
            member.seat.assist = Default::default();
            member.matches_won = 0;
        }
        self.roster.ready.remove(&person);
    }
}
