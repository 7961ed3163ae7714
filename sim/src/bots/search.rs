//! Breadth-first search through tiles and time. A tile is visited once for each spell in which it is safe, as early in
//! that as can be, so a way may wait for fire to pass.

use super::forecast::{Forecast, Slots};
use super::route::{Leg, Route};
use super::walker::{Stay, Walker};
use crate::world::World;
use crate::{Direction, Ticks, Tile};

#[derive(Clone, Copy, Debug)]
pub(super) struct Visit {
    pub stay: Stay,
    pub steps: u16,
    /// The visit that this one was reached from.
    from: u16,
    /// The way's first step. None if it has none, or waits before it.
    pub sets_out: Option<Direction>,
}

/// What a search does with a tile that it has reached.
pub(super) enum Verdict {
    Shut,
    Open,
    /// Ends the search here.
    Found,
}

#[derive(Clone, Copy, Debug, Default)]
struct Reached {
    /// The number of the last search that got to a tile, and its earliest visit.
    search: u32,
    since: Ticks,
    /// The slots that its visits cover, if the tile is not calm.
    covered: Slots,
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub visits: Vec<Visit>,
    /// Of two ways as good, the one that turns earlier in this order is taken.
    pub ways: [Direction; 4],
    /// By tile.
    reached: Vec<Reached>,
    number: u32,
    /// Counts the visits of all searches, which is what a bot's budget is spent on.
    pub steps_taken: u32,
}

fn most_visits(world: &World) -> usize {
    2 * world.grid.cells().len()
}

impl Search {
    pub fn new(world: &World) -> Search {
        let reached = vec![Reached::default(); Forecast::len_for(world)];
        Search {
            visits: Vec::with_capacity(most_visits(world)),
            ways: Direction::ALL,
            reached,
            number: 0,
            steps_taken: 0,
        }
    }

    /// Visits all that a walker can reach alive, nearest first and starting where they are, until a visit is `Found`.
    /// Returns its index.
    pub fn run(
        &mut self,
        world: &World,
        forecast: &Forecast,
        walker: &Walker,
        start: Stay,
        mut judge: impl FnMut(&Visit, usize) -> Verdict,
    ) -> Option<usize> {
        self.number = self.number.wrapping_add(1);
        self.visits.clear();
        self.add(forecast, forecast.index(start.tile), Visit { stay: start, steps: 0, from: 0, sets_out: None });
        if let Verdict::Found = judge(&self.visits[0], 0) {
            return Some(0);
        }
        let has_danger = walker.is_careful()
            && (world.all_bombs().next().is_some() || !world.explosions.is_empty() || start.until < forecast.end);
        let neighbours = self.ways.map(|way| (way, forecast.index(Tile::default().step(way))));
        let mut next = 0;
        while let Some(&from) = self.visits.get(next) {
            let from_index = forecast.index(from.stay.tile);
            for &(way, offset) in &neighbours {
                let index = from_index.wrapping_add(offset);
                let future = forecast.at_index(index);
                if walker.is_barred(future, from.stay.enter) {
                    continue;
                }
                let reached = Some(&self.reached[index]).filter(|reached| reached.search == self.number);
                // One visit to a calm tile is enough, unless this one may come sooner.
                if reached.is_some_and(|reached| {
                    future.is_calm() && reached.since <= from.stay.enter + walker.half_stride + walker.half_stride
                }) {
                    continue;
                }
                let mut covered =
                    reached.map_or(
                        0,
                        |reached| if future.is_calm() { forecast.onward(reached.since) } else { reached.covered },
                    );
                while let Some(stay) = walker.step_onto(world, forecast, &from.stay, way, future, covered) {
                    if self.visits.len() == most_visits(world) || (has_danger && walker.would_slow(world, stay.tile)) {
                        break;
                    }
                    let sets_out = if next == 0 { stay.way.filter(|_| !stay.has_waited) } else { from.sets_out };
                    let visit = Visit { stay, steps: from.steps + 1, from: next as u16, sets_out };
                    match judge(&visit, self.visits.len()) {
                        Verdict::Shut => {}
                        Verdict::Open => self.add(forecast, index, visit),
                        Verdict::Found => {
                            self.add(forecast, index, visit);
                            return Some(self.visits.len() - 1);
                        }
                    }
                    if future.is_calm() {
                        break;
                    }
                    covered |= forecast.span(stay.enter, stay.until.max(stay.enter + Ticks(1)));
                }
            }
            next += 1;
        }
        None
    }

    #[inline(always)]
    fn add(&mut self, forecast: &Forecast, index: usize, visit: Visit) {
        let Stay { enter, until, .. } = visit.stay;
        let search = self.number;
        let reached = &mut self.reached[index];
        if reached.search != search {
            *reached = Reached { search, since: enter, covered: 0 };
        }
        reached.since = reached.since.min(enter);
        if !forecast.at_index(index).is_calm() {
            reached.covered |= forecast.span(enter, until);
        }
        self.visits.push(visit);
        self.steps_taken = self.steps_taken.wrapping_add(1);
    }

    /// The stays that lead to a visit of the last search, from that one back to the start.
    pub fn way_back(&self, visit: usize) -> impl Iterator<Item = &Stay> {
        let indices = std::iter::successors(Some(visit), |&index| (index > 0).then(|| self.visits[index].from.into()));
        indices.map(|index| &self.visits[index].stay)
    }

    /// Adds the way to a visit of the last search to a route, which must end where that search began.
    pub fn trace(&self, forecast: &Forecast, walker: &Walker, visit: usize, route: &mut Route) {
        let stays = self.way_back(visit).take(self.visits[visit].steps.into());
        route.extend_backward(stays.map(|stay| Leg::of(forecast, walker, stay)));
    }
}
