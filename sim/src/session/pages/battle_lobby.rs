//! Battle's lobby: who plays, where, and by which rules.

use serde::{Deserialize, Serialize};

use super::Action;
use crate::content::Pickup;
use crate::map::Map;
use crate::modes::battle::arenas;
use crate::session::menu::{Control, Rows, cycled, next_of};
use crate::session::roster::Roster;
use crate::setup::{BattleRules, LONGEST_NAME, MapSource, Rules, SeatSetup};
use crate::tuning::Tuning;
use crate::{MAX_SEATS, Setup};

const ROUNDS: [u8; 6] = [1, 2, 3, 4, 5, 7];
const SECONDS: [Option<u16>; 6] = [None, Some(30), Some(60), Some(90), Some(180), Some(300)];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BattleAction {
    Arena,
    Rounds,
    Time,
    Drop(Pickup),
}

impl From<BattleAction> for Action {
    fn from(action: BattleAction) -> Action {
        Action::Battle(action)
    }
}

/// The chosen arena, for its preview.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArenaView {
    /// A match on it, with every start taken.
    pub preview: Setup,
    pub idea: String,
    pub starts: usize,
}

#[derive(Clone, Debug)]
struct Arena {
    name: String,
    starts: usize,
    source: Option<MapSource>,
}

impl Arena {
    fn of(source: MapSource) -> Option<Arena> {
        let map = Map::parse(&source.text, &Tuning::current()).ok()?;
        let file = || source.origin.rsplit(['/', '\\']).next().unwrap_or_default().to_owned();
        let name = map.keys.name.clone().unwrap_or_else(file).chars().take(LONGEST_NAME).collect();
        Some(Arena { name, starts: map.starts().len(), source: Some(source) }).filter(|arena| arena.starts >= 2)
    }
}

#[derive(Clone, Debug)]
pub(in crate::session) struct BattleLobby {
    pub roster: Roster,
    arenas: Vec<Arena>,
    chosen: usize,
    rules: BattleRules,
}

impl BattleLobby {
    /// Lists the game's arenas, then those of the player's own maps that seat two or more.
    pub fn new(own_maps: &[MapSource]) -> BattleLobby {
        let listed = arenas::all().chain(own_maps.iter().cloned()).filter_map(Arena::of);
        let generated = Arena { name: "Generated".to_owned(), starts: MAX_SEATS, source: None };
        BattleLobby {
            roster: Roster::new(MAX_SEATS),
            arenas: std::iter::once(generated).chain(listed).collect(),
            chosen: 0,
            rules: BattleRules { countdown: true, ..BattleRules::default() },
        }
    }

    /// Arranges the lobby as a command line has.
    pub fn preset(&mut self, rules: &BattleRules, seats: &[SeatSetup]) {
        self.rules = BattleRules { map: None, ..rules.clone() };
        if let Some(arena) = rules.map.clone().and_then(Arena::of) {
            self.chosen = self.arenas.len();
            self.arenas.push(arena);
        }
        self.roster.preset(seats, self.arenas[self.chosen].starts);
    }

    pub fn rows(&self) -> Rows {
        let time = self.rules.seconds.map_or("As the map".to_owned(), |seconds| format!("{seconds} s"));
        let toggle = |&(pickup, _): &(Pickup, u8)| {
            let value = if self.rules.banned.contains(&pickup) { "off" } else { "on" };
            Control::setting(pickup.slug(), value, BattleAction::Drop(pickup))
        };
        let mut rows = self.roster.rows(true);
        rows.extend([
            vec![Control::setting("Arena", &self.arenas[self.chosen].name, BattleAction::Arena)],
            vec![
                Control::setting("Wins", self.rules.rounds, BattleAction::Rounds),
                Control::setting("Time", time, BattleAction::Time),
            ],
            Tuning::current().battle.drops.iter().map(toggle).collect(),
            vec![
                Control::button("Start", Action::StartBattle),
                Control::button("Add a bot", Action::AddBot),
                Control::button("Back", Action::Back),
            ],
        ]);
        rows
    }

    pub fn change(&mut self, action: BattleAction, step: i32) {
        let rules = &mut self.rules;
        match action {
            BattleAction::Arena => self.chosen = cycled(self.chosen, step, self.arenas.len()),
            BattleAction::Rounds => rules.rounds = next_of(&ROUNDS, &rules.rounds, step),
            BattleAction::Time => rules.seconds = next_of(&SECONDS, &rules.seconds, step),
            BattleAction::Drop(pickup) if rules.banned.contains(&pickup) => {
                rules.banned.retain(|&other| other != pickup)
            }
            BattleAction::Drop(pickup) => rules.banned.push(pickup),
        }
    }

    pub fn setup(&self, seed: u64) -> Setup {
        let rules = BattleRules { map: self.arenas[self.chosen].source.clone(), ..self.rules.clone() };
        Setup::new(seed, Rules::Battle(rules), self.roster.seats())
    }

    pub fn arena_view(&self, seed: u64) -> ArenaView {
        let arena = &self.arenas[self.chosen];
        let (idea, shown) = match &arena.source {
            Some(source) => (source.comment(), arena.starts),
            None => ("A new symmetric arena every round.", self.roster.members.len().max(2)),
        };
        let mut preview = self.setup(seed);
        preview.seats.truncate(shown);
        preview.seats.extend((preview.seats.len()..shown).map(SeatSetup::numbered));
        (1..).zip(&mut preview.seats).for_each(|(team, seat)| seat.team = team);
        ArenaView { preview, idea: idea.to_owned(), starts: arena.starts }
    }
}
