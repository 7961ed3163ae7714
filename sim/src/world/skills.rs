//! When monsters use their skills and change phase, and what the simpler skills do.
//! Which kind has which, and with what numbers, is in the tuning tables.

use arrayvec::ArrayVec;

use super::{Event, FUSE, Fixture, Monster, World};
use crate::tuning::{Barrage, Lay, MOST_SKILLS, MonsterSkill, Summon, Tuning};
use crate::{Direction, MAX_SEATS, Ticks, Tile};

/// Summoning stops at this many in a world, dead ones included, which bounds the cost of a tick.
pub(super) const MOST_MONSTERS: usize = 2000;
/// How far from a player, in tiles, the bombs of a barrage can fall.
const BARRAGE_SPREAD: i32 = 4;
/// Barrages stop at this many bombs in the air, however many bosses there are.
const MOST_FLIGHTS: usize = 32;
/// How long a monster is seen to use a skill that takes no time.
const SHORTEST_POSE: Ticks = Ticks(30);
/// How long a monster stands still and cannot be hurt as it enters a phase.
const ROAR: Ticks = Ticks(90);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MonsterAction {
    Walking,
    /// Standing and flashing before a charge.
    Telegraph {
        way: Direction,
        speed: u8,
        until: Ticks,
    },
    Charging {
        way: Direction,
        speed: u8,
    },
    /// Standing before it uses the skill in this slot.
    WindingUp {
        slot: u8,
        until: Ticks,
    },
    /// Standing while it slams, chews or roars, or after a skill.
    Resting {
        until: Ticks,
    },
}

impl MonsterAction {
    pub(crate) fn slug(self) -> &'static str {
        match self {
            MonsterAction::Walking => "walking",
            MonsterAction::Telegraph { .. } => "telegraph",
            MonsterAction::Charging { .. } => "charging",
            MonsterAction::WindingUp { .. } => "winding_up",
            MonsterAction::Resting { .. } => "resting",
        }
    }
}

impl Monster {
    /// Starts the cooldowns of its phase's skills. Where skills take turns, only the first one's starts.
    pub(super) fn start_cooldowns(&mut self, tuning: &Tuning, now: Ticks) {
        let kind = tuning.kind(self.kind);
        for (slot, skill) in kind.skills_in(self.phase).iter().enumerate() {
            let waits_its_turn = kind.takes_turns() && slot > 0;
            self.ready_at[slot] = if waits_its_turn { Ticks::NEVER } else { now + tuning.skills.cooldown(skill) };
        }
    }

    /// Makes it use no more skills, in any phase. A charge that has been announced still runs.
    pub(super) fn forget_skills(&mut self) {
        self.ready_at.fill(Ticks::NEVER);
        if let MonsterAction::WindingUp { until, .. } = self.action {
            self.action = MonsterAction::Resting { until };
        }
    }
}

impl World {
    /// The slug of the skill that a monster is announcing or using, or `roar` as a phase begins, and when that began.
    pub fn pose(&self, monster: &Monster) -> Option<(&'static str, Ticks)> {
        monster.pose.filter(|&(_, since)| monster.action != MonsterAction::Walking || self.now < since + SHORTEST_POSE)
    }

    pub(super) fn use_skills(&mut self, index: usize) {
        if self.monsters[index].action != MonsterAction::Walking {
            self.finish_waiting(index);
        }
        if self.tuning.kind(self.monsters[index].kind).takes_turns() {
            self.change_phase(index);
        }
        let Monster { kind, phase, .. } = self.monsters[index];
        for slot in 0..self.tuning.kind(kind).skills_in(phase).len() {
            if self.monsters[index].ready_at[slot] <= self.now && self.may_begin(&self.monsters[index], slot) {
                self.begin_skill(index, slot);
            }
        }
    }

    /// Moves a monster that has stood for long enough on to what comes next.
    fn finish_waiting(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        match monster.action {
            MonsterAction::Telegraph { way, speed, until } if self.now >= until => {
                monster.action = MonsterAction::Charging { way, speed };
            }
            MonsterAction::WindingUp { slot, until } if self.now >= until => {
                monster.action = MonsterAction::Resting { until: self.now + SHORTEST_POSE };
                self.perform(index, slot.into());
            }
            MonsterAction::Resting { until } if self.now >= until => {
                monster.action = MonsterAction::Walking;
                monster.pose = None;
            }
            _ => {}
        }
    }

    /// A monster whose hit points call for its next phase enters it once it has finished what it was doing.
    fn change_phase(&mut self, index: usize) {
        let monster = &mut self.monsters[index];
        if monster.action != MonsterAction::Walking
            || self.tuning.kind(monster.kind).phase_at(monster.hp) <= monster.phase
        {
            return;
        }
        let until = self.now + ROAR;
        monster.phase += 1;
        monster.action = MonsterAction::Resting { until };
        monster.safe_until = until;
        monster.pose = Some(("roar", self.now));
        let has_forgotten_skills = monster.ready_at == [Ticks::NEVER; MOST_SKILLS];
        if !has_forgotten_skills {
            monster.start_cooldowns(&self.tuning, self.now);
        }
        let phase = monster.phase;
        self.announce(Event::PhaseBegan { monster: index as u16, phase });
    }

    /// Whether a skill that is due begins now. If not, it stays due.
    fn may_begin(&self, monster: &Monster, slot: usize) -> bool {
        let (kind, skills) = (self.tuning.kind(monster.kind), &self.tuning.skills);
        let is_free = monster.action == MonsterAction::Walking;
        match &kind.skills_in(monster.phase)[slot] {
            MonsterSkill::Charge(overrides) => match skills.charge.with(overrides).sight {
                0 => is_free || !kind.takes_turns(),
                sight => is_free && self.lane_to_a_player(monster, sight).is_some(),
            },
            MonsterSkill::Lay(overrides) => {
                let sight = skills.lay.with(overrides).sight.into();
                is_free && self.players.iter().any(|it| it.is_in() && it.tile().distance(monster.tile()) <= sight)
            }
            MonsterSkill::Slam(_) => is_free,
            skill => is_free || !(kind.takes_turns() || skills.telegraph(skill) > Ticks(0)),
        }
    }

    fn begin_skill(&mut self, index: usize, slot: usize) {
        let monster = &mut self.monsters[index];
        let kind = self.tuning.kind(monster.kind);
        let skills = kind.skills_in(monster.phase);
        let next = if kind.takes_turns() { (slot + 1) % skills.len() } else { slot };
        monster.ready_at[slot] = Ticks::NEVER;
        monster.ready_at[next] = self.now + self.tuning.skills.cooldown(&skills[next]);
        if monster.action == MonsterAction::Walking {
            monster.pose = Some((skills[slot].slug(), self.now));
        }
        // A charge and a slam show where they will strike, which is their warning.
        let wind_up = match &skills[slot] {
            MonsterSkill::Charge(_) | MonsterSkill::Slam(_) => Ticks(0),
            skill => self.tuning.skills.telegraph(skill),
        };
        if wind_up == Ticks(0) {
            return self.perform(index, slot);
        }
        monster.action = MonsterAction::WindingUp { slot: slot as u8, until: self.now + wind_up };
        self.announce(Event::WoundUp { monster: index as u16 });
    }

    fn perform(&mut self, index: usize, slot: usize) {
        let Monster { kind, phase, .. } = self.monsters[index];
        let tuning = std::sync::Arc::clone(&self.tuning);
        match &tuning.kind(kind).skills_in(phase)[slot] {
            MonsterSkill::Charge(overrides) => self.lock_on(index, &tuning.skills.charge.with(overrides)),
            MonsterSkill::Summon(overrides) => self.summon(index, &tuning.skills.summon.with(overrides)),
            MonsterSkill::Barrage(overrides) => self.barrage(index, &tuning.skills.barrage.with(overrides)),
            MonsterSkill::Slam(overrides) => self.mark_slam(index, &tuning.skills.slam.with(overrides)),
            MonsterSkill::Lay(overrides) => self.lay(index, &tuning.skills.lay.with(overrides)),
        }
    }

    /// Restarts every skill's cooldown and the wait for the first wave, so that a countdown does not count toward them.
    pub(crate) fn restart_cooldowns(&mut self) {
        self.mission.iter_mut().for_each(|mission| mission.nests.restart(self.now));
        self.monsters.iter_mut().for_each(|monster| monster.start_cooldowns(&self.tuning, self.now));
    }

    /// Leaves a bomb under a monster, but not where it would go off at once or be hidden.
    fn lay(&mut self, index: usize, lay: &Lay) {
        let tile = self.monsters[index].tile();
        let cell = self.grid[tile];
        if cell.is_open() && !cell.is_burning(self.now) && matches!(cell.fixture, Fixture::None | Fixture::Ice) {
            let bomb = self.new_bomb(None, tile, lay.range, FUSE);
            self.grid[tile].has_bomb = true;
            self.bombs.push(bomb);
            self.announce(Event::BombLaid { tile });
        }
    }

    /// Drops one bomb on each player, and the rest round about them.
    fn barrage(&mut self, index: usize, barrage: &Barrage) {
        let targets: ArrayVec<Tile, MAX_SEATS> =
            self.players.iter().filter(|player| player.is_in()).map(|player| player.tile()).collect();
        let count = usize::from(barrage.count).min(MOST_FLIGHTS.saturating_sub(self.flights.len()));
        for (turn, &target) in targets.iter().cycle().take(count).enumerate() {
            let spread = if turn < targets.len() { 0 } else { BARRAGE_SPREAD };
            let is_near = |world: &World, tile: Tile| tile.distance(target) <= spread && world.is_open_to_sky(tile);
            if let Some(tile) = self.pick_tile(|world| &mut world.monster_stream, is_near) {
                self.drop_from_sky(tile, barrage.range);
            }
        }
        self.announce(Event::Barraged { monster: index as u16 });
    }

    fn summon(&mut self, index: usize, summon: &Summon) {
        let Some(kind) = self.tuning.find_kind(|kind| kind.slug == summon.minion) else { return };
        let master = self.monsters[index];
        let alive = self.monsters.iter().filter(|other| other.is_alive() && other.summoner == Some(index)).count();
        let wanted = usize::from(summon.most).saturating_sub(alive).min(summon.count.into());
        // A monster never appears on top of a player, who could do nothing about it.
        let is_clear = |&tile: &Tile| {
            let crowded =
                self.players.iter().any(|player| player.is_in() && player.pos.within(tile.centre(), Tile::UNITS));
            self.grid[tile].is_open() && !master.covers(tile) && !crowded
        };
        let mut spots: ArrayVec<Tile, 16> =
            Direction::ALL.iter().flat_map(|&way| master.tiles_ahead(way)).filter(is_clear).collect();
        for _ in 0..wanted.min(spots.len()).min(MOST_MONSTERS.saturating_sub(self.monsters.len())) {
            let tile = spots.swap_remove(self.monster_stream.below(spots.len() as u32) as usize);
            self.monsters.push(Monster { summoner: Some(index), ..Monster::new(self, kind, tile) });
            self.announce(Event::Summoned { tile });
        }
    }
}
