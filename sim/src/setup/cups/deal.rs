//! Fits a cup to those who play it, and makes up what it leaves to chance.

use std::sync::{Arc, LazyLock};

use super::{CupRound, CupRules, CupSource, ListedArena, ListedRound};
use crate::content::Goal;
use crate::map::Map;
use crate::random::{Purpose, Stream};
use crate::setup::{MapSource, SeatSetup, Twist, arenas};
use crate::tuning::Tuning;

/// One of the game's arenas, with what decides which rounds it suits.
struct Arena {
    source: MapSource,
    starts: usize,
    goal: Option<Goal>,
}

static ARENAS: LazyLock<Vec<Arena>> = LazyLock::new(|| {
    let arena = |source: MapSource| {
        let map = Map::parse(&source.text, &Tuning::current()).ok()?;
        Some(Arena { starts: map.starts().len(), goal: map.keys.goal, source })
    };
    arenas::all().filter_map(arena).collect()
});

struct Dealer {
    stream: Stream,
    seats: usize,
    has_even_sides: bool,
    deck: Vec<CupRound>,
}

pub(super) fn deal(cup: &Arc<CupSource>, seed: u64, seats: &[SeatSetup]) -> CupRules {
    let stream = Stream::new(seed, 0, Purpose::Cup);
    let mut dealer = Dealer { stream, seats: seats.len(), has_even_sides: has_even_sides(seats), deck: Vec::new() };
    // Even the last round is picked from two. A cup that is all chance has two new ones for every pick.
    let length = usize::from(cup.length);
    let count = if cup.rounds.is_empty() { 2 * length - 1 } else { cup.rounds.len().max(length + 1) };
    // A listed round that does not suit the party gives way to one by chance. Those are dealt last, to be unlike the rest.
    let mut gaps = Vec::new();
    for index in 0..count {
        match cup.rounds.get(index).filter(|round| dealer.can_play(round.goal)) {
            Some(listed) => dealer.add_listed(listed, index),
            None => gaps.push(index),
        }
    }
    gaps.into_iter().for_each(|index| dealer.add_by_chance(index));
    let (id, name) = (cup.id.clone(), cup.name.clone());
    CupRules { id, name, length: cup.length, deck: dealer.deck, source: Some(Arc::clone(cup)) }
}

/// Whether ball is as fair as any other goal: there are two teams already, or the teams make two sides of one size.
fn has_even_sides(seats: &[SeatSetup]) -> bool {
    let mut teams: Vec<u8> = seats.iter().map(|seat| seat.team).collect();
    teams.sort_unstable();
    let sizes: Vec<usize> = teams.chunk_by(PartialEq::eq).map(<[u8]>::len).collect();
    sizes.len() == 2 || (sizes.len().is_multiple_of(2) && sizes.iter().all(|&size| size == sizes[0]))
}

impl Dealer {
    fn add_listed(&mut self, &ListedRound { ref arena, goal, ref twist }: &ListedRound, index: usize) {
        let twist = twist.as_deref().and_then(|slug| Twist::named(slug).ok()).filter(|twist| twist.suits(goal));
        let map = self.arena(arena, goal, index);
        self.deck.push(CupRound { map, goal, twist: twist.cloned() });
    }

    fn add_by_chance(&mut self, index: usize) {
        let goals: Vec<Goal> = Goal::NAMES.iter().map(|&(_, goal)| goal).filter(|&goal| self.can_play(goal)).collect();
        let goal = self.least_dealt(goals, |round, &goal| round.goal == goal).unwrap_or_default();
        let twists: Vec<&Twist> = Twist::all().iter().filter(|twist| twist.suits(goal)).collect();
        let twist = self.least_dealt(twists, |round, &twist| round.twist.as_ref() == Some(twist)).cloned();
        let map = self.any_arena(goal);
        self.deck.insert(index, CupRound { map, goal, twist });
    }

    fn can_play(&self, goal: Goal) -> bool {
        goal != Goal::Ball || self.has_even_sides
    }

    /// An arena with too few starts gives way to another.
    fn arena(&mut self, listed: &ListedArena, goal: Goal, index: usize) -> Option<MapSource> {
        let source = match listed {
            ListedArena::Generated => return None,
            ListedArena::Random => None,
            ListedArena::Named(name) => ARENAS.iter().find(|it| it.source.origin == *name).map(|it| it.source.clone()),
            ListedArena::Drawn(text) => Some(MapSource { origin: format!("round {}", index + 1), text: text.clone() }),
        };
        source.filter(|source| Map::starts_in(&source.text) >= Some(self.seats)).or_else(|| self.any_arena(goal))
    }

    /// One of the game's arenas that suits the goal and the party, or a generated one, which is None.
    fn any_arena(&mut self, goal: Goal) -> Option<MapSource> {
        // The keg and the ball need room, which an arena that is full of blocks does not have.
        let takes_plain_arenas = !matches!(goal, Goal::Potato | Goal::Ball);
        let suits =
            |arena: &&Arena| arena.starts >= self.seats && arena.goal.map_or(takes_plain_arenas, |it| it == goal);
        let options = ARENAS.iter().filter(suits).map(|arena| Some(&arena.source)).chain([None]).collect();
        self.least_dealt(options, |round, &map| round.map.as_ref() == map).flatten().cloned()
    }

    /// Any of the options that the deck has least of so far, so that nothing comes twice while something else could.
    fn least_dealt<T: Copy>(&mut self, mut options: Vec<T>, has: impl Fn(&CupRound, &T) -> bool) -> Option<T> {
        let count = |option: &T| self.deck.iter().filter(|round| has(round, option)).count();
        let least = options.iter().map(count).min()?;
        options.retain(|option| count(option) == least);
        self.stream.pick(&options)
    }
}
