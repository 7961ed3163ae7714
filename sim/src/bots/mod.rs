//! Bots: seats that press the same buttons as people. They run before `step`, and only their inputs are recorded.
//!
//! Their thinking is counted in search steps, never in time, so a match is the same on every machine.

mod alleys;
mod audit;
mod bombing;
mod bot;
mod cart;
mod endgame;
mod errand_goals;
mod escape;
mod fight;
mod footing;
mod forecast;
mod goals;
mod items;
mod middle;
mod monster_forecast;
mod party;
mod picking;
mod quest;
mod rehearsal;
pub mod review;
mod roles;
mod route;
mod scratch;
mod search;
mod skill;
mod sprint;
mod squad;
mod step_map;
mod team_view;
mod trap_search;
mod walker;

use audit::Audit;

use crate::modes::Winner;
use crate::watch::{Watch, timed};
use crate::{Inputs, MAX_SEATS, Match, Seat, Skill, Ticks};
use bot::Bot;
use scratch::Scratch;
use squad::Squad;

/// The bots of one match.
#[derive(Clone, Debug)]
pub struct Bots {
    /// The skill of each seat's bot, or None for a seat that is not played here.
    skills: [Option<Skill>; MAX_SEATS],
    /// There is one squad for each team where bushes hide things, and otherwise one for all the bots.
    squads: Vec<Squad>,
    /// The level or round, and its tick, that the bots last looked at.
    seen: (u32, Ticks),
    audit: Audit,
    /// Whether a corrected prediction has replaced the world since the last look.
    was_corrected: bool,
    /// Whether the last round was a draw.
    saw_a_draw: bool,
}

impl Bots {
    /// A bot for each seat that the match's setup gives to one.
    pub fn new(game: &Match) -> Bots {
        Bots::with_skills(std::array::from_fn(|index| game.setup().seats.get(index).and_then(|seat| seat.bot)))
    }

    fn with_skills(skills: [Option<Skill>; MAX_SEATS]) -> Bots {
        Bots {
            skills,
            squads: Vec::new(),
            seen: (0, Ticks(0)),
            audit: Audit::default(),
            was_corrected: false,
            saw_a_draw: false,
        }
    }

    /// Writes the bots' inputs for the next tick, and leaves the other seats' alone. Call it before every step.
    pub fn play(&mut self, game: &Match, inputs: &mut Inputs) {
        self.think(game, inputs, &mut ());
    }

    fn think(&mut self, game: &Match, inputs: &mut Inputs, watch: &mut (impl Watch + ?Sized)) {
        let now = game.world().now;
        let (world_number, last_seen) = std::mem::replace(&mut self.seen, (game.world_number(), now));
        let is_new_world = world_number != game.world_number() || now <= last_seen;
        if is_new_world {
            self.begin_world(game);
        }
        let is_unforeseen = std::mem::take(&mut self.was_corrected) || is_new_world;
        let is_live = game.phase().is_live();
        for squad in &mut self.squads {
            timed(watch, "forecasts", || squad.observe(game, is_unforeseen, &mut self.audit));
            if is_live {
                squad.play(game, inputs, watch);
            }
        }
        if !is_live {
            self.saw_a_draw = game.standing().winner == Some(Winner::Draw);
            for seat in Seat::first(MAX_SEATS).filter(|seat| self.skills[seat.index()].is_some()) {
                inputs[seat.index()] = picking::input(game, seat, &self.skills);
            }
        }
    }

    #[cold]
    fn begin_world(&mut self, game: &Match) {
        let world = game.world();
        let has_bushes = world.has_bushes();
        self.squads.clear();
        for (player, skill) in world.players.iter().zip(self.skills) {
            let Some(skill) = skill else { continue };
            let team = has_bushes.then_some(player.team);
            let bot = Bot::new(game, player.seat, skill, self.saw_a_draw);
            match self.squads.iter_mut().find(|squad| squad.team() == team) {
                Some(squad) => squad.bots.push(bot),
                None => self.squads.push(Squad::new(game, team, bot)),
            }
        }
        self.audit.begin_world();
    }
}

/// Not supported: these serve the game's own crates, and may change.
impl Bots {
    /// The same as [`play`](Bots::play), with each bot's turn told to `watch`.
    pub fn play_watched(&mut self, game: &Match, inputs: &mut Inputs, watch: &mut dyn Watch) {
        self.think(game, inputs, watch);
    }

    /// No seat is played.
    pub fn none() -> Bots {
        Bots::with_skills([None; MAX_SEATS])
    }

    /// A single bot that stands in for a person.
    pub fn standing_in(seat: Seat, skill: Skill) -> Bots {
        Bots::with_skills(std::array::from_fn(|index| (index == seat.index()).then_some(skill)))
    }

    /// A bot for every seat but one. A person's seat gets the skill of the match's best bot, or else a hard one.
    pub fn against(seat: Seat, game: &Match) -> Bots {
        let seats = &game.setup().seats;
        let best = seats.iter().filter_map(|it| it.bot).max_by_key(|&skill| skill as u8).unwrap_or(Skill::Hard);
        let skill_of =
            |index: usize| seats.get(index).filter(|_| index != seat.index()).map(|it| it.bot.unwrap_or(best));
        Bots::with_skills(std::array::from_fn(skill_of))
    }

    /// Tells bots that play in a predicted match that it has been corrected.
    pub fn notify_corrected(&mut self) {
        self.was_corrected = true;
    }

    /// How often the bots have been hit by their own bombs.
    pub fn audit(&self) -> &Audit {
        &self.audit
    }
}
