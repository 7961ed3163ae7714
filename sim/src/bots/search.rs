//! Breadth-first search through tiles and time. A tile is visited once for each spell in which it is safe, as early in
//! that as can be, so a way may wait for fire to pass.

use super::forecast::{Forecast, TimeSlots};
use super::route::{Leg, Route};
use super::walker::{Stay, Walker};
use crate::world::World;
use crate::{Direction, Ticks, Tile};

#[derive(Clone, Copy, Debug)]
pub(super) struct Node {
    pub stay: Stay,
    pub steps: u16,
    /// The node that this one was reached from.
    from: u16,
    /// The first step of the way here. None if there is no step, or the walker waits before it.
    pub first_step: Option<Direction>,
}

/// What a search does with a tile that it has reached.
pub(super) enum NodeAction {
    /// Neither stop here nor go on from here.
    Skip,
    Expand,
    /// Ends the search here.
    Stop,
}

#[derive(Clone, Copy, Debug, Default)]
struct Reached {
    /// The number of the last search that reached the tile.
    search: u32,
    /// The earliest arrival in that search.
    since: Ticks,
    /// The slots that its nodes cover, if fire or a bomb is coming to the tile.
    covered: TimeSlots,
}

#[derive(Clone, Debug)]
pub(super) struct Search {
    pub nodes: Vec<Node>,
    /// The order in which directions are tried, which breaks ties between equally good ways.
    pub ways: [Direction; 4],
    /// Indexed like the forecast.
    reached: Vec<Reached>,
    number: u32,
    /// Counts the nodes of all searches so far. A bot's budget is measured in these.
    pub steps_taken: u32,
}

fn most_nodes(world: &World) -> usize {
    2 * world.grid.cells().len()
}

impl Search {
    pub fn new(world: &World) -> Search {
        let reached = vec![Reached::default(); Forecast::len_for(world)];
        Search {
            nodes: Vec::with_capacity(most_nodes(world)),
            ways: Direction::ALL,
            reached,
            number: 0,
            steps_taken: 0,
        }
    }

    /// Visits all that a walker can reach alive, nearest first. Returns the node at which `judge` stops it, if any.
    pub fn run(
        &mut self,
        world: &World,
        forecast: &Forecast,
        walker: &Walker,
        start: Stay,
        mut judge: impl FnMut(&Node, usize) -> NodeAction,
    ) -> Option<usize> {
        self.number = self.number.wrapping_add(1);
        self.nodes.clear();
        self.add(forecast, Node { stay: start, steps: 0, from: 0, first_step: None });
        if let NodeAction::Stop = judge(&self.nodes[0], 0) {
            return Some(0);
        }
        let has_danger = walker.is_careful()
            && (world.all_bombs().next().is_some() || !world.explosions.is_empty() || start.until < forecast.end);
        let neighbours = self.ways.map(|way| (way, forecast.index(Tile::default().step(way))));
        let mut next = 0;
        while let Some(&from) = self.nodes.get(next) {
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
                let mut covered = match reached {
                    Some(reached) if future.is_calm() => forecast.onward(reached.since),
                    Some(reached) => reached.covered,
                    None => 0,
                };
                while let Some(stay) = walker.step_onto(world, forecast, &from.stay, way, future, covered) {
                    if self.nodes.len() == most_nodes(world) || (has_danger && walker.would_slow(world, stay.tile)) {
                        break;
                    }
                    let first_step = if next == 0 { stay.way.filter(|_| !stay.has_waited) } else { from.first_step };
                    let node = Node { stay, steps: from.steps + 1, from: next as u16, first_step };
                    match judge(&node, self.nodes.len()) {
                        NodeAction::Skip => {}
                        NodeAction::Expand => self.add(forecast, node),
                        NodeAction::Stop => {
                            self.add(forecast, node);
                            return Some(self.nodes.len() - 1);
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
    fn add(&mut self, forecast: &Forecast, node: Node) {
        let Stay { tile, enter, until, .. } = node.stay;
        let search = self.number;
        let reached = &mut self.reached[forecast.index(tile)];
        if reached.search != search {
            *reached = Reached { search, since: enter, covered: 0 };
        }
        reached.since = reached.since.min(enter);
        if !forecast.at(tile).is_calm() {
            reached.covered |= forecast.span(enter, until);
        }
        self.nodes.push(node);
        self.steps_taken = self.steps_taken.wrapping_add(1);
    }

    /// The stays that lead to a node of the last search, from that node back to the start.
    pub fn way_back(&self, node: usize) -> impl Iterator<Item = &Stay> {
        let indices = std::iter::successors(Some(node), |&index| (index > 0).then(|| self.nodes[index].from.into()));
        indices.map(|index| &self.nodes[index].stay)
    }

    /// Adds the way to a node of the last search to a route, which must end where that search began.
    pub fn trace(&self, forecast: &Forecast, walker: &Walker, node: usize, route: &mut Route) {
        let stays = self.way_back(node).take(self.nodes[node].steps.into());
        route.extend_backward(stays.map(|stay| Leg::of(forecast, walker, stay)));
    }
}
