//! Bots: seats that press the same buttons as people. They run before `step`, and only their inputs are recorded.
//!
//! Their thinking is counted in search steps, never in time, so a match is the same on every machine.

mod alleys;
mod audit;
mod bombing;
mod bot;
mod endgame;
mod escape;
mod fight;
mod forecast;
mod goals;
mod items;
mod menace;
mod middle;
mod route;
mod search;
mod skill;
mod traps;
mod walker;

use audit::Audit;

use crate::modes::{Phase, Winner};
use crate::world::{Event, FIRE, World};
use crate::{Inputs, MAX_SEATS, Match, Seat, Skill, Ticks};
use bot::Bot;
use forecast::Forecast;
use menace::Menace;
use middle::Middle;
use search::Search;

/// The bots of one match.
#[derive(Clone, Debug)]
pub struct Bots {
    bots: [Option<Bot>; MAX_SEATS],
    workshop: Workshop,
    /// The level or round, and its tick, that the bots last looked at.
    seen: (u32, Ticks),
    audit: Audit,
    /// The world has changed other than by the last tick.
    rewound: bool,
    /// Whether a kicked bomb was under way at the last look.
    is_rolling: bool,
    /// Whether the last round was one.
    saw_a_draw: bool,
}

/// Room to think in, shared so that no bot allocates.
#[derive(Clone, Debug)]
struct Workshop {
    sandbox: World,
    /// What the bombs on the map will do; every bot sees the same.
    forecast: Forecast,
    what_if: Forecast,
    search: Search,
    /// For side questions, while the search's visits are still needed.
    probe: Search,
    middle: Middle,
    /// By seat.
    is_bot: [bool; MAX_SEATS],
    /// By seat: whether its bot has already chosen to bomb in this tick.
    bombing: [bool; MAX_SEATS],
    /// What the monsters will do; every bot sees the same.
    menace: Menace,
    /// Whether the fighting is over, and a bomb would only burn the loot.
    looting: bool,
}

impl Workshop {
    fn new(game: &Match) -> Workshop {
        let (world, seats) = (game.world(), &game.setup().seats);
        Workshop {
            sandbox: world.sandbox(),
            forecast: Forecast::new(world),
            what_if: Forecast::new(world),
            probe: Search::new(world),
            middle: Middle::new(world),
            is_bot: std::array::from_fn(|index| seats.get(index).is_some_and(|seat| seat.bot.is_some())),
            bombing: [false; MAX_SEATS],
            search: Search::new(world),
            menace: Menace::new(world),
            looting: false,
        }
    }
}

impl Bots {
    /// A bot for each seat that the match's setup gives to one.
    pub fn new(game: &Match) -> Bots {
        let world = game.world();
        let mut bots = Bots {
            bots: Default::default(),
            workshop: Workshop::new(game),
            seen: (0, Ticks(0)),
            audit: Audit::default(),
            rewound: false,
            is_rolling: false,
            saw_a_draw: false,
        };
        for (seat, setup) in world.seats().zip(&game.setup().seats) {
            bots.bots[seat.index()] = setup.bot.map(|skill| Bot::new(game, seat, skill, false));
        }
        bots
    }

    /// One bot, for a seat that is a person's.
    #[doc(hidden)]
    pub fn standing_in(game: &Match, seat: Seat, skill: Skill) -> Bots {
        let mut bots = Bots { bots: Default::default(), ..Bots::new(game) };
        bots.bots[seat.index()] = Some(Bot::new(game, seat, skill, false));
        bots
    }

    /// Tells bots that play in a predicted match that it has been corrected.
    #[doc(hidden)]
    pub fn look_again(&mut self) {
        self.rewound = true;
    }

    /// Writes the bots' inputs for the next tick, and leaves the other seats' alone. Call it before every step.
    pub fn play(&mut self, game: &Match, inputs: &mut Inputs) {
        if self.bots.iter().all(Option::is_none) {
            return;
        }
        let world = game.world();
        self.observe(game);
        if !game.phase().is_live() {
            self.saw_a_draw = game.standing().winner == Some(Winner::Draw);
            self.bots.iter().flatten().for_each(|bot| inputs[bot.seat.index()] = crate::Input::default());
            return;
        }
        self.workshop.looting = game.phase() == Phase::Loot;
        self.workshop.bombing = [false; MAX_SEATS];
        for bot in self.bots.iter_mut().flatten() {
            inputs[bot.seat.index()] = bot.input(world, &mut self.workshop);
            self.workshop.bombing[bot.seat.index()] = inputs[bot.seat.index()].bomb;
        }
    }

    /// How the bots have fared against their own bombs.
    #[doc(hidden)]
    pub fn audit(&self) -> &Audit {
        &self.audit
    }

    /// Brings the forecasts up to date, and the audit with them.
    fn observe(&mut self, game: &Match) {
        let world = game.world();
        let (scene, last_seen) = std::mem::replace(&mut self.seen, (game.scene(), world.now));
        let new_world = scene != game.scene() || world.now <= last_seen;
        if new_world {
            self.workshop = Workshop::new(game);
            for bot in self.bots.iter_mut().flatten() {
                *bot = Bot::new(game, bot.seat, bot.skill, self.saw_a_draw);
            }
            self.audit.begin_scene();
        }
        let mut stirred = Stirred::default();
        for event in world.news() {
            stirred.note(event);
            if let Event::BlockBroken { tile, .. } = event {
                self.workshop.forecast.add_rubble(tile, world.now + FIRE);
            }
        }
        stirred.by_nobody |= std::mem::take(&mut self.rewound);
        // Any body may stop a kicked bomb.
        let was_rolling = std::mem::replace(&mut self.is_rolling, world.bombs.iter().any(|bomb| bomb.kicked));
        stirred.by_nobody |= was_rolling || self.is_rolling;
        let is_stale = self.workshop.forecast.is_stale(world.now);
        // A cut excuses only later hits, unless it sets a bomb off at once: a charge does, and a bomb put down in fire.
        let is_sudden =
            stirred.trampled || (stirred.exploded && world.explosions.iter().any(|fire| fire.placed_at == world.now));
        if !is_sudden {
            self.audit_news(game);
        }
        let changed = new_world || stirred.exploded || stirred.by_nobody || stirred.by_seats != 0;
        if new_world || stirred.by_nobody || stirred.by_seats != 0 || is_stale {
            self.watch_bombs(world, &stirred);
        }
        if is_sudden {
            self.audit_news(game);
        }
        if !world.monsters.is_empty() && (changed || stirred.monsters || self.workshop.menace.is_stale(world.now)) {
            self.watch_monsters(world);
        }
    }

    fn audit_news(&mut self, game: &Match) {
        for event in game.world().news() {
            self.audit.note_event(game, event, |seat| self.bots[seat.index()].is_some());
        }
    }

    /// Tells each bot whose route a monster has come to cut.
    fn watch_monsters(&mut self, world: &World) {
        let Workshop { sandbox, menace, .. } = &mut self.workshop;
        menace.work_out(world, sandbox);
        for bot in self.bots.iter_mut().flatten() {
            if menace.cuts(&bot.route, world.player(bot.seat), world.now, bot.means_to_stay()) {
                bot.startle(world.now);
                self.audit.note_cut(bot.seat, world.now);
            }
        }
    }

    /// Tells each bot whose route the bombs or the walls have made worse.
    fn watch_bombs(&mut self, world: &World, stirred: &Stirred) {
        let Workshop { sandbox, forecast, what_if: before, .. } = &mut self.workshop;
        std::mem::swap(before, forecast);
        sandbox.imagine(world);
        forecast.work_out(before, sandbox);
        for bot in self.bots.iter_mut().flatten() {
            let worse = bot.route.tiles(world.player(bot.seat)).any(|tile| forecast.is_worse(before, tile, world.now));
            let closes =
                bot.route.tiles(world.player(bot.seat)).any(|tile| forecast.at(tile).wall_at < before.at(tile).wall_at);
            let by_others = stirred.by_nobody || closes || stirred.by_seats & !(1 << bot.seat.0) != 0;
            if worse {
                bot.alarm(world.now, by_others);
            }
            if worse && by_others {
                self.audit.note_cut(bot.seat, world.now);
            }
        }
    }
}

/// What has changed the future in the last tick.
#[derive(Default)]
struct Stirred {
    /// A bit for each seat.
    by_seats: u8,
    by_nobody: bool,
    exploded: bool,
    trampled: bool,
    monsters: bool,
}

impl Stirred {
    fn note(&mut self, event: Event) {
        match event {
            Event::BombPlaced { seat: Seat(seat), .. } | Event::Kicked { seat: Seat(seat), .. } => {
                self.by_seats |= 1 << seat
            }
            Event::Exploded { .. } => self.exploded = true,
            Event::Trampled { .. } => (self.by_nobody, self.trampled) = (true, true),
            Event::Telegraphed | Event::Summoned { .. } | Event::MonsterKilled { .. } => self.monsters = true,
            _ => {}
        }
    }
}
