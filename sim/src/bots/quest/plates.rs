//! Sharing the plates out. Crates go onto those for which there are too few players, and bombs hold any that are left.

use arrayvec::ArrayVec;

use super::atlas::{Atlas, DIG, STEP};
use super::crates::{Haul, Hauls, is_doorway, is_in_reach};
use super::steps::Steps;
use super::{Errand, dig_anywhere};
use crate::content::Prop;
use crate::world::{FUSE, Ground, Life, Player, World};
use crate::{Direction, MAX_SEATS, Ticks, Tile};

/// Bots plan for no more plates than this at a time, and no more crates.
const MOST: usize = 12;
/// How long a plan is kept, unless the ground changes or someone is knocked out.
const KEPT_FOR: Ticks = Ticks(45);
/// What it costs to leave a job with nobody, on the scale of the atlas.
const UNDONE: u32 = 100_000;

type Tiles = ArrayVec<Tile, MOST>;
type Team<'a> = ArrayVec<&'a Player, MAX_SEATS>;

#[derive(Clone, Debug)]
enum CrateJob {
    Push(Tile, Direction),
    /// Burn a crate that is stuck, so that it comes back.
    Burn(Tile),
    /// Leave a bomb on each of these plates but the last, and stand on that. The obstacle is cleared first.
    Run {
        plates: Tiles,
        obstacle: Option<Errand>,
        steps: u32,
    },
}

impl CrateJob {
    fn begins_on(&self) -> Tile {
        match *self {
            CrateJob::Push(tile, way) => tile.step(way.opposite()),
            CrateJob::Burn(tile) => tile,
            CrateJob::Run { ref plates, .. } => plates[0],
        }
    }

    fn is_begun_by(&self, world: &World, player: &Player) -> bool {
        let CrateJob::Run { plates, .. } = self else { return false };
        player.tile() == plates[0]
            || world.bombs.iter().any(|bomb| bomb.owner == Some(player.seat) && bomb.tile() == plates[0])
    }

    fn bombs_needed(&self) -> usize {
        if let CrateJob::Run { plates, .. } = self { plates.len() - 1 } else { 0 }
    }
}

#[derive(Clone, Debug)]
pub(super) struct PlatePlan {
    jobs: ArrayVec<CrateJob, MOST>,
    /// The index of each seat's job.
    shares: [Option<usize>; MAX_SEATS],
    hauls: Hauls,
    /// A summary of the world that the plan was made for.
    made_for: u64,
    renew_at: Ticks,
}

impl PlatePlan {
    pub fn new(world: &World) -> PlatePlan {
        let hauls = Hauls::new(world);
        PlatePlan { jobs: ArrayVec::new(), shares: [None; MAX_SEATS], hauls, made_for: 0, renew_at: Ticks(0) }
    }

    pub fn needs(&self, world: &World, tile: Tile) -> bool {
        let is_pushed = |job: &CrateJob| matches!(job, &CrateJob::Push(pushed, _) if pushed == tile);
        world.grid.has_prop(tile, Prop::Plate) || self.jobs.iter().any(is_pushed)
    }

    pub fn pushes_onto(&self, tile: Tile) -> bool {
        self.jobs.iter().any(|job| matches!(job, &CrateJob::Push(from, way) if from.step(way) == tile))
    }

    /// The plates of the only job, if that is a run and nobody else holds a plate.
    pub fn only_run(&self, world: &World) -> Option<&[Tile]> {
        let [CrateJob::Run { plates, .. }] = &self.jobs[..] else { return None };
        let is_settled = |plate: &Tile| plates.contains(plate) || world.grid[*plate].ground == Ground::Crate;
        world.mission.as_ref()?.plates.tiles.iter().all(is_settled).then_some(plates)
    }

    pub fn errand_for(&self, world: &World, me: &Player, atlas: &Atlas) -> Errand {
        let errand = self.shares[me.seat.index()].map(|job| match self.jobs[job] {
            CrateJob::Push(tile, way) => push(world, tile, way),
            CrateJob::Burn(tile) => Errand::Dig(tile),
            CrateJob::Run { obstacle: Some(obstacle), .. } => obstacle,
            CrateJob::Run { ref plates, steps, .. } => {
                // A run begins at a tile's centre, and ends at a tile's edge.
                let ticks = (steps as i32 * Tile::UNITS - Tile::UNITS / 2) / me.speed(world.now);
                let is_able = ticks < FUSE.0 as i32 && plates.len() <= usize::from(me.stats.bombs) + 1;
                // Blocks may hold the boots or the bombs that it lacks.
                let prepare = || dig_anywhere(world, atlas).unwrap_or(Errand::Watch(plates[0]));
                if is_able { self.run(world, me, plates) } else { prepare() }
            }
        });
        errand.and_then(|errand| atlas.toward(world, errand)).unwrap_or(Errand::Watch(me.tile()))
    }

    /// A run begins when everyone is on their first plate.
    fn run(&self, world: &World, me: &Player, plates: &[Tile]) -> Errand {
        let is_manned = |(index, job): (usize, &CrateJob)| {
            let mut owners = world.players.iter().filter(|player| self.shares[player.seat.index()] == Some(index));
            owners.any(|player| job.is_begun_by(world, player))
        };
        let last = plates.len() - 1;
        let has_bombs = me.live_bombs == 0 || usize::from(me.spare_bombs()) >= last;
        match plates[..last].iter().take_while(|&&plate| world.grid[plate].has_bomb).count() {
            0 if last == 0 || !has_bombs || !self.jobs.iter().enumerate().all(is_manned) => Errand::Hold(plates[0]),
            next if next == last => Errand::Dash(plates[last]),
            next => Errand::Weigh(plates[next]),
        }
    }

    pub fn update(&mut self, world: &World, is_person: &[bool; MAX_SEATS], atlas: &mut Atlas, steps: &mut Steps) {
        let Some(mission) = &world.mission else { return };
        let team: Team = world.players.iter().filter(|player| player.life == Life::Alive).collect();
        let grounds = world.grid.cells().iter().map(|cell| cell.ground as u64);
        let summary = grounds.fold(team.len() as u64, |sum, ground| sum.wrapping_mul(31).wrapping_add(ground));
        if std::mem::replace(&mut self.made_for, summary) == summary && world.now < self.renew_at {
            return;
        }
        self.renew_at = world.now + KEPT_FOR;
        self.jobs.clear();
        let (people, bots) = (only(&team, |seat| is_person[seat]), only(&team, |seat| !is_person[seat]));
        let is_bare = |&plate: &Tile| {
            world.grid[plate].ground != Ground::Crate && people.iter().all(|person| person.tile() != plate)
        };
        let mut bare: Tiles = mission.plates.tiles.iter().copied().filter(is_bare).take(MOST).collect();
        let team =
            only(&team, |seat| !is_person[seat] || !world.grid.has_prop(world.players[seat].tile(), Prop::Plate));
        if bare.len() > bots.len() {
            let stuck = self.plan_pushes(world, &bots, &mut bare, atlas, steps);
            self.jobs.extend(stuck.into_iter().take(bare.len().saturating_sub(team.len())).map(CrateJob::Burn));
        }
        // Nobody runs until the crates are in place.
        let runs = if self.jobs.is_empty() { team.len() } else { MOST };
        if let Some(runner) = bots.iter().max_by_key(|bot| bot.stats.bombs) {
            self.plan_runs(world, runner, &bare, runs, atlas);
        }
        self.share_out(world, &team, is_person, atlas);
    }

    /// Takes the plates that get a crate out of `bare`, and returns the crates that are stuck.
    fn plan_pushes(
        &mut self,
        world: &World,
        bots: &Team,
        bare: &mut Tiles,
        atlas: &mut Atlas,
        steps: &mut Steps,
    ) -> Tiles {
        let is_crate = |&tile: &Tile| world.grid[tile].ground == Ground::Crate;
        let crates: Tiles = world.grid.iter().map(|(tile, _)| tile).filter(is_crate).take(MOST).collect();
        let is_loose = |tile: Tile| !world.grid.has_prop(tile, Prop::Plate);
        let mut sides_in_reach = [[false; 4]; MOST];
        for bot in bots {
            atlas.survey(world, bot, bot.tile(), DIG);
            for (sides, tile) in sides_in_reach.iter_mut().zip(&crates) {
                Direction::ALL.iter().for_each(|&way| sides[way as usize] |= is_in_reach(world, atlas, tile.step(way)));
            }
        }
        let mut options = ArrayVec::<(Tile, Tile, Haul), { MOST * MOST }>::new();
        for (sides, &start) in sides_in_reach.iter().zip(&crates) {
            let can_stand = |tile| Direction::ALL.iter().any(|&way| sides[way as usize] && start.step(way) == tile);
            self.hauls.survey(world, start, steps, can_stand);
            options.extend(bare.iter().filter_map(|&plate| Some((start, plate, self.hauls.to(world, plate)?))));
        }
        let is_home = |tile: &Tile| world.mission.iter().any(|mission| mission.plates.crate_homes.contains(tile));
        let is_stuck = |&tile: &Tile| is_loose(tile) && !is_home(&tile) && options.iter().all(|it| it.0 != tile);
        let stuck: Tiles = crates.iter().copied().filter(is_stuck).collect();
        // A crate leaves its plate only to make room for another, which can get no further than that.
        if options.iter().any(|it| is_loose(it.0)) || !crates.iter().any(|&tile| is_loose(tile)) {
            options.retain(|it| is_loose(it.0));
        }
        let doorways: Tiles = bare.iter().copied().filter(|&plate| is_doorway(world, plate, bare, steps)).collect();
        while bare.len() > bots.len() {
            // A crate or a plate that has only one match gets it, before another takes that away.
            let rivals = |&(start, plate, _): &(Tile, Tile, Haul)| {
                let by_crate = options.iter().filter(|it| it.0 == start).count();
                by_crate.min(options.iter().filter(|it| it.1 == plate).count())
            };
            let is_scarce = bare.len() > bots.len() + 1;
            let best =
                options.iter().min_by_key(|it| (doorways.contains(&it.1), is_scarce && rivals(it) > 1, it.2.cost));
            let Some(&(start, plate, haul)) = best else { break };
            // A crate shuts a doorway only when the others are in place.
            if self.jobs.is_empty() || !doorways.contains(&plate) {
                self.jobs.push(CrateJob::Push(start, haul.first_push));
            }
            options.retain(|it| it.0 != start && it.1 != plate);
            bare.retain(|&mut other| other != plate);
        }
        stuck
    }

    /// Joins the plates into at most `most` runs, the shortest first.
    fn plan_runs(&mut self, world: &World, runner: &Player, bare: &Tiles, most: usize, atlas: &mut Atlas) {
        // Blocks count for little, since they are cleared beforehand.
        let mut legs = [[(0, None); MOST]; MOST];
        for (legs, &from) in legs.iter_mut().zip(bare).filter(|_| bare.len() > most) {
            atlas.survey(world, runner, from, 1);
            for (leg, &to) in legs.iter_mut().zip(bare) {
                *leg = (atlas.cost(world, to).unwrap_or(UNDONE) / STEP, atlas.first_obstacle(world, to));
            }
        }
        let length = |run: &[usize]| run.windows(2).map(|pair| legs[pair[0]][pair[1]].0).sum::<u32>();
        let mut runs: ArrayVec<ArrayVec<usize, MOST>, MOST> =
            (0..bare.len()).map(|plate| std::iter::once(plate).collect()).collect();
        while runs.len() > most.max(1) {
            let pairs = (0..runs.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
            let joins =
                pairs.flat_map(|pair| [(pair, 0), (pair, 1), (pair, 2), (pair, 3)]).map(|((one, other), flips)| {
                    let mut run: ArrayVec<usize, MOST> = runs[other].iter().chain(&runs[one]).copied().collect();
                    let (head, tail) = run.split_at_mut(runs[other].len());
                    [(head, 1), (tail, 2)].into_iter().filter(|it| flips & it.1 != 0).for_each(|it| it.0.reverse());
                    (one, other, run)
                });
            let best = joins.min_by_key(|(.., run)| (run.len() > usize::from(runner.stats.bombs) + 1, length(run)));
            let Some((one, other, run)) = best else { break };
            runs[other] = run;
            runs.remove(one);
        }
        for run in runs.iter().take(self.jobs.remaining_capacity()) {
            let mut obstacles = run.windows(2).filter_map(|pair| legs[pair[0]][pair[1]].1);
            let obstacle = obstacles.find(|obstacle| !matches!(obstacle, Errand::WalkInto(..)));
            self.jobs.push(CrateJob::Run {
                plates: run.iter().map(|&plate| bare[plate]).collect(),
                obstacle,
                steps: length(run),
            });
        }
    }

    /// Gives out the jobs so that the team has the least way to go. People are only ever expected to stand on a plate.
    fn share_out(&mut self, world: &World, team: &Team, is_person: &[bool; MAX_SEATS], atlas: &mut Atlas) {
        let mut gains = [[0; MOST]; MAX_SEATS];
        for player in team {
            atlas.survey(world, player, player.tile(), DIG);
            for (gain, job) in gains[player.seat.index()].iter_mut().zip(&self.jobs) {
                let is_work = !matches!(job, CrateJob::Run { .. }) || job.bombs_needed() > 0;
                let worth = match is_person[player.seat.index()] {
                    true if is_work => UNDONE / 2,
                    false if is_work && job.bombs_needed() <= player.stats.bombs.into() => 2 * UNDONE,
                    _ => UNDONE,
                };
                let cost = atlas.cost(world, job.begins_on()).map_or(worth, |cost| cost + 3 * STEP);
                *gain = worth.saturating_sub(if job.is_begun_by(world, player) { 0 } else { cost });
            }
        }
        self.shares = best_shares(&gains[..world.players.len()], 0).1;
    }
}

fn only<'a>(team: &Team<'a>, has_seat: impl Fn(usize) -> bool) -> Team<'a> {
    team.iter().copied().filter(|player| has_seat(player.seat.index())).collect()
}

/// Tries every way of giving each seat one of the jobs whose bit is not in `taken`. Returns the best, with its gain.
fn best_shares(gains: &[[u32; MOST]], taken: u32) -> (u32, [Option<usize>; MAX_SEATS]) {
    let Some((last, others)) = gains.split_last() else { return (0, [None; MAX_SEATS]) };
    let with_job = |job: usize| {
        let (gain, mut shares) = best_shares(others, taken | 1 << job);
        shares[others.len()] = Some(job);
        (gain + last[job], shares)
    };
    let open = (0..MOST).filter(|&job| last[job] > 0 && taken & 1 << job == 0);
    open.map(with_job).fold(best_shares(others, taken), |best, next| if next.0 > best.0 { next } else { best })
}

/// A push, or what has to be cleared out of its way first.
fn push(world: &World, tile: Tile, way: Direction) -> Errand {
    let ahead = tile.step(way);
    if world.grid[ahead].ground != Ground::Floor || world.grid[ahead].visible_pickup(world.now).is_some() {
        Errand::Reach(ahead)
    } else {
        Errand::WalkInto(tile.step(way.opposite()), way)
    }
}
