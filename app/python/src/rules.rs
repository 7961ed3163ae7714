//! An environment's options, checked once.

use std::ffi::CString;
use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use powderkeg_sim::map::Map;
use powderkeg_sim::setup::{BattleRules, MapSource};
use powderkeg_sim::text::{self, Decoded};
use powderkeg_sim::{MAX_SEATS, Match, Seat, Setup, Skill};
use pyo3::exceptions::{PyUnicodeWarning, PyValueError};
use pyo3::prelude::*;

/// The options of an environment, from which each episode's match is started.
#[derive(Debug)]
#[pyclass(frozen, name = "Rules", module = "powderkeg._native")]
pub struct EnvRules {
    setup: Setup,
    /// How many agents play. They have the first seats.
    #[pyo3(get)]
    pub agents: usize,
    /// How many ticks one step plays.
    #[pyo3(get)]
    pub ticks: u32,
    pub max_steps: Option<u32>,
    /// The map's size in tiles, which is the same for every seed.
    #[pyo3(get)]
    pub width: usize,
    #[pyo3(get)]
    pub height: usize,
}

/// An option that is either one word for all seats, or a list with a word for each.
#[derive(FromPyObject)]
pub enum Words {
    #[pyo3(annotation = "str")]
    One(String),
    #[pyo3(annotation = "list[str]")]
    Each(Vec<String>),
}

impl Words {
    fn for_each_of(self, what: &str, count: usize) -> PyResult<Vec<String>> {
        match self {
            Words::One(word) => Ok(vec![word; count]),
            Words::Each(words) if words.len() == count => Ok(words),
            Words::Each(words) => {
                Err(value_error(format!("{what} lists {} for {count}; give one for all, or one each", words.len())))
            }
        }
    }
}

pub fn value_error(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

pub fn check_range(what: &str, number: i64, range: RangeInclusive<u32>) -> PyResult<u32> {
    text::number(what, &number.to_string(), range).map_err(value_error)
}

#[pymethods]
impl EnvRules {
    #[new]
    #[pyo3(signature = (
        *, seats = 4, bots = 0, skill = None, map = None, preset = "standard", goal = None, teams = None, classes = None,
        ticks = 5, max_steps = None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are Python's keywords")]
    fn new(
        seats: i64,
        bots: i64,
        skill: Option<Words>,
        map: Option<PathBuf>,
        preset: &str,
        goal: Option<&str>,
        teams: Option<Vec<i64>>,
        classes: Option<Words>,
        ticks: i64,
        max_steps: Option<i64>,
    ) -> PyResult<EnvRules> {
        let seats = check_range("seats", seats, 2..=MAX_SEATS as u32)? as usize;
        let bots = check_range("bots", bots, 0..=seats as u32 - 1)? as usize;
        let mut setup = Setup::battle(0, seats, 1).with_preset(preset).map_err(value_error)?;
        let skills = skill.unwrap_or(Words::One("normal".to_owned())).for_each_of("skill", bots.max(1))?;
        let skills: Vec<Skill> = skills
            .iter()
            .map(|it| text::choice("skill", it, &Skill::NAMES))
            .collect::<Result<_, _>>()
            .map_err(value_error)?;
        for (seat, skill) in Seat::first(seats).skip(seats - bots).zip(skills) {
            setup = setup.with_bot(seat, skill);
        }
        if let Some(map) = map {
            setup = with_map(setup, &map)?;
        }
        if let Some(goal) = goal {
            setup = setup.with_goal(goal).map_err(value_error)?;
        }
        if let Some(teams) = teams {
            let team = |team: i64| check_range("a team", team, 1..=MAX_SEATS as u32).map(|team| team as u8);
            setup =
                setup.with_teams(&teams.into_iter().map(team).collect::<PyResult<Vec<u8>>>()?).map_err(value_error)?;
        }
        let classes = classes.map(|words| words.for_each_of("classes", seats)).transpose()?;
        for (seat, class) in Seat::first(seats).zip(classes.unwrap_or_default()) {
            setup = setup.with_class(seat, &class).map_err(value_error)?;
        }
        let (width, height) = Match::new(setup.clone()).map_err(value_error)?.view(Seat(0)).size();
        Ok(EnvRules {
            setup,
            agents: seats - bots,
            ticks: check_range("ticks", ticks, 1..=600)?,
            max_steps: max_steps.map(|most| check_range("max_steps", most, 1..=u32::MAX)).transpose()?,
            width: width as usize,
            height: height as usize,
        })
    }
}

impl EnvRules {
    pub fn start(&self, seed: u64) -> Match {
        let mut setup = self.setup.clone();
        setup.seed = seed;
        Match::new(setup).expect("a setup that made a match makes one with any seed")
    }
}

/// Sets the map from `wanted`, which is a map's text, a file's path, or an arena's name.
fn with_map(mut setup: Setup, wanted: &Path) -> PyResult<Setup> {
    let words = wanted.to_string_lossy();
    if words.contains('\n') {
        return setup.with_maps(&[&words]).map_err(value_error);
    }
    if !wanted.is_file() && wanted.extension().is_none() && wanted.components().count() <= 1 {
        return setup.with_arena(&words).map_err(value_error);
    }
    let mut bytes = Vec::new();
    File::open(wanted)
        .and_then(|file| file.take(Map::SIZE_LIMIT.bytes as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| std::io::Error::new(error.kind(), format!("{words}: cannot read: {error}")))?;
    let decoded = Map::SIZE_LIMIT.check(bytes.len()).and_then(|()| text::decode(&bytes));
    let Decoded { text, doubt } = decoded.map_err(|faults| value_error(faults.in_file(&words)))?.made_plain();
    if let Some(doubt) = doubt {
        let warning = CString::new(format!("{words}: {doubt}"))?;
        Python::attach(|py| PyErr::warn(py, &py.get_type::<PyUnicodeWarning>(), &warning, 1))?;
    }
    if let powderkeg_sim::setup::Rules::Battle(BattleRules { map, .. }) = &mut setup.rules {
        *map = Some(MapSource { origin: words.into_owned(), text });
    }
    Ok(setup)
}
