//! Tuning comes in with replays, so it is checked like any other input.

use std::ops::RangeInclusive;

use super::{DropTable, GoalTuning, LevelRow, MOST_SKILLS, MonsterKind, MonsterSkill, PartyTuning, Tuning};
use crate::content::{MAX_BOMBS, MAX_RANGE, MAX_SPEED, Mark};

const MOST_ROWS: u32 = 64;
const MOST_PHASES: u32 = 4;

pub(crate) fn within(what: &str, value: impl Into<u32>, range: RangeInclusive<u32>) -> Result<(), String> {
    crate::text::number(what, &value.into().to_string(), range).map(drop).map_err(String::from)
}

fn drop_table(table: &DropTable) -> Result<(), String> {
    within("the length of a drop table", table.len() as u32, 0..=MOST_ROWS)
}

impl Tuning {
    pub(crate) fn validate(&self) -> Result<(), String> {
        within("drop_percent", self.drop_percent, 0..=100)?;
        within("the number of monster kinds", self.monsters.len() as u32, 1..=MOST_ROWS)?;
        self.monsters.iter().enumerate().try_for_each(|(row, kind)| self.validate_kind(row, kind))?;

        within("kick_speed", self.kick_speed, 1..=40)?;
        within("shield_ticks", self.shield_ticks.0, 1..=3600)?;
        within("the number of classes", self.classes.len() as u32, 1..=MOST_ROWS)?;
        for stats in self.classes.iter().flat_map(|class| [class.start, class.most]) {
            within("a class's speed", stats.speed, 1..=MAX_SPEED.into())?;
            within("a class's bombs", stats.bombs, 1..=MAX_BOMBS.into())?;
            within("a class's range", stats.range, 1..=MAX_RANGE.into())?;
        }
        [&self.battle.drops, &self.campaign.drops, &self.campaign.loot].into_iter().try_for_each(drop_table)?;
        within("block_percent", self.battle.block_percent, 0..=100)?;
        within("closing_ticks", self.battle.closing_ticks.0, 1..=600)?;
        self.party.validate()?;
        self.goals.validate()?;
        for scaling in [self.campaign.easy, self.campaign.hard] {
            let percentages = [scaling.boss_hp, scaling.monster_speed, scaling.clock];
            percentages.into_iter().try_for_each(|percent| within("a difficulty's percentage", percent, 25..=200))?;
        }

        let classic = &self.classic;
        drop_table(&classic.drops)?;
        within("block_percent", classic.block_percent, 0..=100)?;
        within("first_enemies", classic.first_enemies, 1..=50)?;
        within("most_enemies", classic.most_enemies, 1..=50)?;
        within("the length of the roster", classic.roster.len() as u32, 1..=MOST_ROWS)?;
        classic.roster.iter().try_for_each(|(slug, _)| self.require_kind(slug))
    }

    /// Checks Classic's worlds. Other modes never read them, and skip this to save time.
    pub(crate) fn validate_worlds(&self) -> Result<(), String> {
        let Some(later) = &self.classic.later else { return Ok(()) };
        within("drop_percent", later.drop_percent, 0..=100)?;
        [&later.drops, &later.loot].into_iter().try_for_each(drop_table)?;
        within("points_a_life", later.points_a_life, 1..=1_000_000)?;
        within("the number of worlds", later.worlds.len() as u32, 1..=MOST_ROWS)?;
        later.worlds.iter().try_for_each(|world| {
            within("the length of a world's name", world.name.len() as u32, 1..=32)?;
            within("a world's usual bombs", world.usual.bombs, 1..=MAX_BOMBS.into())?;
            within("a world's usual range", world.usual.range, 1..=MAX_RANGE.into())?;
            world.levels.iter().try_for_each(|level| self.validate_level(level))
        })
    }

    fn validate_level(&self, level: &LevelRow) -> Result<(), String> {
        let quarter = level.quarter_marks();
        within("a quarter's height", quarter.len() as u32, 5..=15)?;
        within("a quarter's width", quarter[0].len() as u32, 5..=15)?;
        let is_whole = |(row, line): (&Vec<Mark>, &str)| row.len() == line.len() && row.len() == quarter[0].len();
        if !quarter.iter().zip(level.quarter.lines()).all(is_whole) {
            return Err("a quarter's rows must be equally long, with no start, exit or monster".to_owned());
        }
        within("the number of a level's gifts", level.gifts.len() as u32, 0..=8)?;
        within("the number of a level's kinds", level.monsters.len() as u32, 1..=8)?;
        level.monsters.iter().try_for_each(|(slug, count)| {
            within("the number of a level's monsters of one kind", *count, 1..=12)?;
            self.require_kind(slug)?;
            let fits = self.monsters.iter().all(|kind| kind.slug != *slug || kind.boss || kind.size == 1);
            if fits { Ok(()) } else { Err("in a level, only a boss can be larger than a tile".to_owned()) }
        })
    }

    fn validate_kind(&self, row: usize, kind: &MonsterKind) -> Result<(), String> {
        within("the length of a monster's slug", kind.slug.len() as u32, 1..=32)?;
        within("a monster's hp", kind.hp, 1..=200)?;
        within("the length of a monster's name", kind.name.len() as u32, 1..=64)?;
        within("a monster's size", kind.size, 1..=2)?;
        within("the length of a monster's help", kind.help.len() as u32, 0..=200)?;
        within("a monster's safe_ticks", kind.safe_ticks.0, 0..=600)?;
        within("a monster's chew_ticks", kind.eats_bombs.map_or(0, |it| it.chew_ticks.0), 0..=600)?;
        kind.splits.iter().try_for_each(|slug| self.require_small_kind(slug))?;
        within("the number of a monster's phases", kind.phases.len() as u32, 0..=MOST_PHASES)?;
        for phase in 0..=kind.phases.len() as u8 {
            within("a monster's speed", kind.speed_in(phase), 1..=20)?;
            within("the number of a monster's skills", kind.skills_in(phase).len() as u32, 0..=MOST_SKILLS as u32)?;
        }
        kind.phases.iter().try_fold(100, |before, phase| {
            within("a phase's from_percent", phase.from_percent, 1..=before - 1).map(|()| phase.from_percent.into())
        })?;
        kind.all_skills().try_for_each(|skill| self.validate_skill(skill))?;
        let Some(letter) = kind.letter else { return Ok(()) };
        match Mark::read(letter, self.monster_letters()) {
            Some(Mark::Monster(id)) if usize::from(id.0) == row => Ok(()),
            _ => Err(format!("the monster letter {letter:?} is taken or upper case; give each kind its own")),
        }
    }

    fn validate_skill(&self, skill: &MonsterSkill) -> Result<(), String> {
        within("a skill's cooldown_ticks", self.skills.cooldown(skill).0, 30..=216_000)?;
        within("a skill's telegraph_ticks", self.skills.telegraph(skill).0, 0..=600)?;
        match skill {
            MonsterSkill::Charge(overrides) => {
                let charge = self.skills.charge.with(overrides);
                within("a charge's rest_ticks", charge.rest_ticks.0, 0..=600)?;
                within("a charge's speed", charge.speed, 1..=40)
            }
            MonsterSkill::Barrage(overrides) => {
                let barrage = self.skills.barrage.with(overrides);
                within("a barrage's count", barrage.count, 1..=16)?;
                within("a barrage's range", barrage.range, 1..=MAX_RANGE.into())
            }
            MonsterSkill::Summon(overrides) => self.require_small_kind(&self.skills.summon.with(overrides).minion),
            MonsterSkill::Slam(overrides) => within("a slam's range", self.skills.slam.with(overrides).range, 1..=8),
            MonsterSkill::Lay(overrides) => {
                within("a laid bomb's range", self.skills.lay.with(overrides).range, 1..=MAX_RANGE.into())
            }
        }
    }

    fn require_small_kind(&self, slug: &str) -> Result<(), String> {
        self.require_kind(slug)?;
        let fits = self.monsters.iter().all(|kind| kind.slug != slug || kind.size == 1);
        if fits { Ok(()) } else { Err("only a monster of one tile can be summoned or split off".to_owned()) }
    }

    fn require_kind(&self, slug: &str) -> Result<(), String> {
        let known: Vec<&str> = self.monsters.iter().map(|kind| kind.slug.as_str()).collect();
        if known.contains(&slug) { Ok(()) } else { Err(crate::text::unknown("monster", slug, &known).into()) }
    }
}

impl GoalTuning {
    fn validate(&self) -> Result<(), String> {
        let GoalTuning { overtime_seconds, gold, potato, ball } = self;
        for seconds in [*overtime_seconds, gold.seconds, ball.seconds] {
            within("a goal's seconds", seconds, 1..=3600)?;
        }
        let keg = [potato.wait_ticks, potato.least_fuse_ticks, potato.shared_fuse_ticks, potato.no_return_ticks];
        for ticks in keg.into_iter().chain([gold.fall_ticks, ball.away_ticks]) {
            within("a goal's ticks", ticks.0, 8..=3600)?;
        }
        drop_table(&gold.drops)?;
        within("drop_percent", gold.drop_percent, 0..=100)?;
        within("extra_speed", potato.extra_speed, 0..=3)?;
        [ball.kick, ball.blast].into_iter().try_for_each(|shot| within("the ball's speed", shot.speed, 1..=40))
    }
}

impl PartyTuning {
    fn validate(&self) -> Result<(), String> {
        within("the party's seconds", self.seconds, 1..=3600)?;
        within("stun_ticks", self.stun_ticks.0, 0..=600)?;
        within("cart_speed", self.cart_speed, 1..=40)?;
        within("head_start_bombs", self.head_start_bombs, 1..=MAX_BOMBS.into())?;
        within("head_start_range", self.head_start_range, 1..=MAX_RANGE.into())?;
        within("first_gap_ticks", self.rain.first_gap_ticks.0, 1..=600)?;
        within("least_gap_ticks", self.rain.least_gap_ticks.0, 1..=600)?;
        within("the rain's range", self.rain.range, 1..=MAX_RANGE.into())?;
        within("the rain's seconds", self.rain.seconds, 1..=600)?;
        [&self.party, &self.chaos].into_iter().try_for_each(|preset| {
            within("drop_percent", preset.drop_percent, 0..=100)?;
            drop_table(&preset.drops)
        })
    }
}
