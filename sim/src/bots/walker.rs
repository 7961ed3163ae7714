//! A model of a player who walks through a forecast: how soon they can safely be on the next tile.

use super::forecast::{Forecast, TileFuture, TimeSlots};
use crate::content::{Mount, Pickup};
use crate::world::{FUSE, Fixture, PUSH_SPEED, Player, World};
use crate::{Direction, Position, Ticks, Tile};

/// How far from a tile's centre its neighbour begins.
const TO_THE_EDGE: i32 = Tile::UNITS / 2 + 1;

#[derive(Clone, Copy, Debug)]
pub(super) struct Walker {
    pub pos: Position,
    /// They are at `pos` as this tick ends, and free to move in the next.
    pub since: Ticks,
    speed: i32,
    /// The ticks from entering a tile to entering the next, straight on and round a corner.
    strides: [Ticks; 2],
    /// The ticks from a tile's edge to its centre.
    pub half_stride: Ticks,
    /// How long before a tile burns they must be off it. None for an opponent at their best, who needs no slack and
    /// uses every trick.
    slack: Option<Ticks>,
    /// How long they wait after a fire has gone out.
    hesitation: Ticks,
    fireproof_until: Ticks,
    is_spider: bool,
    can_kick: bool,
    risks_curses: bool,
    /// A direction in which their first step must not end before a tick.
    held_back: Option<(Direction, Ticks)>,
}

/// The time that a walker can spend on one tile.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stay {
    pub tile: Tile,
    /// The direction in which the tile is entered, or None for the tile that the walker starts on.
    pub way: Option<Direction>,
    pub enter: Ticks,
    /// The tick in which the tile turns deadly.
    pub until: Ticks,
    pub has_waited: bool,
}

fn ticks_for(units: i32, speed: i32) -> Ticks {
    Ticks((units.max(0) as u32).div_ceil(speed as u32))
}

/// The least ticks until a body is on the next tile. It gets into the lane first.
pub(super) fn ticks_to_cross(pos: Position, way: Direction, speed: i32) -> Ticks {
    ticks_for(pos.past_centre(way.clockwise()).abs(), speed) + ticks_for(TO_THE_EDGE - pos.past_centre(way), speed)
}

/// Whether a body reaches into the next tile, and is in line with it.
pub(super) fn overlaps_next_tile(pos: Position, way: Direction) -> bool {
    pos.past_centre(way) > 0 && pos.past_centre(way.clockwise()) == 0
}

impl Walker {
    /// A walker for a bot's own way, which it must be sure of.
    pub fn careful(world: &World, player: &Player, slack: Ticks) -> Walker {
        // A boost or a curse may run out on the way.
        let speed = player.speed(world.now + FUSE).min(player.speed(world.now));
        let turn = ticks_for(Tile::UNITS / 2, speed) + ticks_for(TO_THE_EDGE, speed);
        Walker {
            strides: [ticks_for(Tile::UNITS, speed), turn],
            slack: Some(slack),
            speed,
            ..Walker::best_case(world, player)
        }
    }

    /// A walker for what an opponent could do at best.
    pub fn best_case(world: &World, player: &Player) -> Walker {
        let speed = player.speed(world.now);
        Walker {
            pos: player.pos,
            since: world.now.max(player.stunned_until - Ticks(1)),
            speed,
            strides: [Ticks((Tile::UNITS / speed) as u32); 2],
            half_stride: ticks_for(TO_THE_EDGE, speed),
            slack: None,
            hesitation: Ticks(0),
            fireproof_until: player.unburnable_until(),
            is_spider: player.mount == Some(Mount::Spider),
            can_kick: player.stats.kick,
            risks_curses: false,
            held_back: None,
        }
    }

    pub fn held_back(self, held_back: Option<(Direction, Ticks)>) -> Walker {
        Walker { held_back, ..self }
    }

    /// The walker as if they used their shield now.
    pub fn shielded(self, world: &World) -> Walker {
        Walker { fireproof_until: world.now + world.tuning.shield_ticks, ..self }
    }

    pub fn hesitating(self, hesitation: Ticks) -> Walker {
        Walker { hesitation, ..self }
    }

    pub fn risking_curses(self, risks_curses: bool) -> Walker {
        Walker { risks_curses, ..self }
    }

    /// The walker with no slack.
    pub fn hurried(self) -> Walker {
        Walker { slack: Some(Ticks(0)), ..self }
    }

    pub fn late_by(self, delay: Ticks) -> Walker {
        Walker { since: self.since + delay, ..self }
    }

    /// The walker as they step over the edge of a stay's tile.
    pub fn entering(self, stay: &Stay) -> Walker {
        let Some(way) = stay.way else { return Walker { since: stay.enter, ..self } };
        Walker { pos: stay.tile.centre().moved(way, 1 - Tile::UNITS / 2), since: stay.enter, held_back: None, ..self }
    }

    pub fn in_the_middle_of(self, tile: Tile, since: Ticks) -> Walker {
        Walker { pos: tile.centre(), since, held_back: None, ..self }
    }

    /// The walker after some ticks toward a neighbouring tile, as far as its centre at most.
    pub fn toward(self, tile: Tile, ticks: Ticks) -> Walker {
        let mut pos = self.pos;
        if let Some(way) = Direction::ALL.into_iter().find(|&way| self.pos.tile().step(way) == tile) {
            let stride = self.speed * ticks.0 as i32;
            let off_lane = pos.past_centre(way.clockwise()).abs();
            pos = pos.toward_lane(way, stride);
            pos = pos.moved(way, (stride - off_lane).clamp(0, pos.distance(tile.centre())));
        }
        Walker { pos, since: self.since + ticks, held_back: None, ..self }
    }

    pub fn is_careful(&self) -> bool {
        self.slack.is_some()
    }

    /// Their stay on the tile where they are. They stand there from `now` until they are free to move.
    pub fn start(&self, forecast: &Forecast, now: Ticks) -> Stay {
        let tile = self.pos.tile();
        let until = self.deadly_at(forecast, tile, now + Ticks(1));
        Stay { tile, way: None, enter: self.since, until, has_waited: false }
    }

    fn deadly_at(&self, forecast: &Forecast, tile: Tile, from: Ticks) -> Ticks {
        let future = forecast.at(tile);
        forecast.first(future.fire, from.max(self.fireproof_until)).min(future.wall_at)
    }

    /// Whether a tile is shut to them for good, from a tick on.
    pub fn is_barred(&self, future: &TileFuture, from: Ticks) -> bool {
        future.wall_at <= from || (future.block_until == Ticks::NEVER && !self.is_spider)
    }

    /// The earliest stay on the next tile that does not begin in a `barred` slot. `future` is that tile's forecast.
    #[inline(always)]
    pub fn step_onto(
        &self,
        world: &World,
        forecast: &Forecast,
        from: &Stay,
        way: Direction,
        future: &TileFuture,
        barred: TimeSlots,
    ) -> Option<Stay> {
        let tile = from.tile.step(way);
        let opens_at = if self.is_spider { Ticks(0) } else { future.block_until };
        // What a block drops may be a slower mount, so no careful way leads through one that is yet to burn.
        if self.is_barred(future, from.enter) || (self.is_careful() && opens_at > world.now) {
            return None;
        }
        let mut stride = match from.way {
            None => ticks_to_cross(self.pos, way, self.speed) - Ticks(u32::from(!self.is_careful())),
            Some(heading) => self.strides[usize::from(heading != way)],
        };
        let mut latest = self.slack.map_or(from.until.min(forecast.end) + Ticks(1), |slack| from.until - slack);
        if forecast.has_traps {
            // A warp is no way through. A bot takes one only as a task.
            if world.grid[tile].fixture == Fixture::Warp && self.is_careful() {
                return None;
            }
            stride = self.on_belts(world, from, way, stride)?;
            // Nobody can wait on a push trap, or tell just when it will let them off.
            if self.is_careful() && world.grid[from.tile].push_direction().is_some() {
                latest = latest.min(from.enter + stride);
                if forecast.first(future.fire | future.shut, world.now - self.hesitation) <= latest {
                    return None;
                }
            }
        }
        let soonest = (from.enter + stride).max(opens_at);
        let latest = latest.min(future.wall_at - Ticks(1));
        let held_back = self.held_back.filter(|&(held, _)| held == way && from.way.is_none());
        let earliest = held_back.map_or(soonest, |(_, until)| soonest.max(until + Ticks(1)));
        if earliest > latest {
            return None;
        }
        let stay = |enter, until| Stay { tile, way: Some(way), enter, until, has_waited: enter > soonest };
        if future.is_calm() && barred == 0 {
            return Some(stay(earliest, future.wall_at));
        }
        let fire = forecast.extended(future.fire & forecast.onward(self.fireproof_until), self.hesitation);
        let mut open = forecast.span(earliest, latest + Ticks(1)) & !fire & !barred;
        if future.shut != 0 && !self.is_spider && !self.may_kick(world, from.tile, way) {
            // A body that already overlaps a bomb's tile is not stopped by it.
            let is_in_first = (from.way.is_none() && overlaps_next_tile(self.pos, way))
                || soonest + Ticks(1) < future.shut_at + self.half_stride;
            let slips_in = is_in_first && forecast.first(future.fire, world.now) > soonest;
            open &= !future.shut | if slips_in { forecast.span(soonest, soonest + Ticks(1)) } else { 0 };
        }
        let enter = Some(forecast.first(open, earliest)).filter(|&enter| enter != Ticks::NEVER)?;
        Some(stay(enter, self.deadly_at(forecast, tile, enter)))
    }

    /// The tick before which a stay's tile must not be entered, however early the walker is.
    pub fn not_before(&self, forecast: &Forecast, stay: &Stay) -> Ticks {
        let fire = forecast.at(stay.tile).fire & forecast.onward(self.fireproof_until);
        forecast.clear_since(forecast.extended(fire, self.hesitation), stay.enter)
    }

    /// Whether they would have to wait, because they could be on a neighbouring tile well before `not_before`.
    pub fn waits_for(&self, tile: Tile, not_before: Ticks) -> bool {
        let way = Direction::ALL.into_iter().find(|&way| self.pos.tile().step(way) == tile);
        not_before > self.since + way.map_or(Ticks(0), |way| ticks_to_cross(self.pos, way, self.speed)) + Ticks(2)
    }

    fn may_kick(&self, world: &World, from: Tile, way: Direction) -> bool {
        self.can_kick && !self.is_careful() && world.grid[from.steps(way, 2)].is_open()
    }

    /// The length of a stride that push traps help or hinder. None if the walker is too slow to get across.
    fn on_belts(&self, world: &World, from: &Stay, way: Direction, stride: Ticks) -> Option<Ticks> {
        let pace_on = |tile: Tile| match world.grid[tile].push_direction() {
            None => self.speed,
            Some(push) if !self.is_careful() => self.speed + if push == way { PUSH_SPEED } else { 0 },
            Some(_) if self.speed < PUSH_SPEED => 0,
            Some(push) if push == way => self.speed,
            Some(push) if push == way.opposite() => (self.speed - PUSH_SPEED).max(1),
            Some(_) => self.speed - PUSH_SPEED + 1,
        };
        let pace = pace_on(from.tile);
        let can_go_on = pace > 0 && pace_on(from.tile.step(way)) > 0;
        can_go_on.then(|| ticks_for(stride.0 as i32 * self.speed, pace))
    }

    /// Whether a mount or a curse lies on a tile that would upset the timing of a way over it.
    pub fn would_slow(&self, world: &World, tile: Tile) -> bool {
        let mount = match world.grid[tile].visible_pickup(world.now) {
            _ if self.is_spider => return false,
            Some(Pickup::Curse) => return !self.risks_curses,
            Some(Pickup::Pig) => Mount::Pig,
            Some(Pickup::Turtle) => Mount::Turtle,
            _ => return false,
        };
        mount.speed() < self.speed
    }
}
