//! Many episodes that step together, without the GIL.

use std::sync::Mutex;

use numpy::{PyReadonlyArrayDyn, PyReadwriteArrayDyn};
use powderkeg_render::Canvas;
use powderkeg_session::Frame;
use powderkeg_sim::Seat;
use pyo3::exceptions::{PyIndexError, PyOSError};
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::episode::{ACTIONS, Episode};
use crate::memory::UncachedWriter;
use crate::rules::{EnvRules, check_range, value_error};
use crate::{counts, numbers, planes};

const MOST_MATCHES: u32 = 16_384;
const MOST_THREADS: u32 = 256;
/// Planes of more bytes than this would push the matches out of the cache, and so are written past it.
const MOST_CACHED_BYTES: usize = 4 << 20;
/// The scale of `render`'s picture, in pixels for each art pixel.
const SCALE: usize = 2;

/// A batch of episodes. Python calls `reset` and then `step`, each with new arrays for them to fill.
#[pyclass(module = "powderkeg._native")]
pub struct Matches {
    rules: Py<EnvRules>,
    episodes: Vec<Episode>,
    /// The worker threads, which share the work with the calling thread.
    pool: Option<ThreadPool>,
    /// The process that made the pool. A forked process has none of its threads, and so must not use it.
    process_id: u32,
}

/// The arrays to fill. Each has a row for every agent of every match.
#[derive(FromPyObject)]
struct Arrays<'py> {
    planes: PyReadwriteArrayDyn<'py, u8>,
    numbers: PyReadwriteArrayDyn<'py, f32>,
    rewards: PyReadwriteArrayDyn<'py, f32>,
    events: PyReadwriteArrayDyn<'py, i32>,
    playing: PyReadwriteArrayDyn<'py, bool>,
    terminated: PyReadwriteArrayDyn<'py, bool>,
    truncated: PyReadwriteArrayDyn<'py, bool>,
}

/// One match, and its rows of the arrays.
struct Rows<'a> {
    index: usize,
    episode: &'a mut Episode,
    planes: &'a mut [u8],
    numbers: &'a mut [f32],
    rewards: &'a mut [f32],
    events: &'a mut [i32],
    playing: &'a mut [bool],
    terminated: &'a mut [bool],
    truncated: &'a mut [bool],
}

#[pymethods]
impl Matches {
    #[new]
    fn new(rules: Py<EnvRules>, count: i64, threads: i64) -> PyResult<Matches> {
        let count = check_range("matches", count, 1..=MOST_MATCHES)?;
        let threads = check_range("threads", threads, 1..=MOST_THREADS)?;
        let pool = (threads > 1).then(|| ThreadPoolBuilder::new().num_threads(threads as usize - 1).build());
        let pool =
            pool.transpose().map_err(|error| PyOSError::new_err(format!("cannot start the threads: {error}")))?;
        let episodes = (0..count).map(|seed| Episode::new(rules.get(), seed.into())).collect();
        Ok(Matches { rules, episodes, pool, process_id: std::process::id() })
    }

    /// Match `i` gets the seed plus `i`.
    fn reset(&mut self, py: Python<'_>, seed: u64, arrays: Arrays<'_>) -> PyResult<()> {
        self.fill(py, arrays, |rules, rows| *rows.episode = Episode::new(rules, seed.wrapping_add(rows.index as u64)))
    }

    /// An episode that has ended starts again instead, on a seed that no other has had since the reset.
    fn step(&mut self, py: Python<'_>, actions: PyReadonlyArrayDyn<'_, i64>, arrays: Arrays<'_>) -> PyResult<()> {
        let (count, agents) = (self.episodes.len(), self.rules.get().agents);
        let actions = actions.as_slice()?;
        if actions.len() != count * agents {
            return Err(value_error(format!("there are {} actions for {} agents", actions.len(), count * agents)));
        }
        if let Some(&action) = actions.iter().find(|&&action| !(0..ACTIONS.len() as i64).contains(&action)) {
            check_range("an action", action, 0..=ACTIONS.len() as u32 - 1)?;
        }
        let actions: Vec<u8> = actions.iter().map(|&action| action as u8).collect();
        self.fill(py, arrays, |rules, Rows { index, episode, rewards, events, .. }| {
            if episode.is_terminated() || episode.is_truncated {
                **episode = Episode::new(rules, episode.game.setup().seed.wrapping_add(count as u64));
            } else {
                episode.step(rules, &actions[*index * agents..][..agents], rewards, events);
            }
        })
    }

    /// The observation that `--agent` would send, as JSON.
    fn view(&self, index: i64, seat: u8) -> PyResult<String> {
        serde_json::to_string(&self.episode(index)?.game.view(Seat(seat))).map_err(value_error)
    }

    fn replay(&self, index: i64) -> PyResult<String> {
        Ok(self.episode(index)?.replay(self.rules.get()))
    }

    /// The game's picture of a match: its width, its height, and its RGB bytes.
    fn picture(&self, index: i64) -> PyResult<(usize, usize, Vec<u8>)> {
        let game = &self.episode(index)?.game;
        let mut canvas = Canvas::at_scale(SCALE);
        powderkeg_render::draw(&Frame::of(game.clone(), game.tick().0.into()), &mut canvas);
        Ok((canvas.size().0, canvas.size().1, canvas.rgb()))
    }
}

impl Matches {
    fn episode(&self, index: i64) -> PyResult<&Episode> {
        let episode = usize::try_from(index).ok().and_then(|index| self.episodes.get(index));
        episode.ok_or_else(|| PyIndexError::new_err(format!("there is no match {index} among {}", self.episodes.len())))
    }

    /// Does `work` to every match, and then writes what its agents see.
    fn fill(
        &mut self,
        py: Python<'_>,
        mut arrays: Arrays<'_>,
        work: impl Fn(&EnvRules, &mut Rows<'_>) + Sync,
    ) -> PyResult<()> {
        let rules = self.rules.get();
        let count = self.episodes.len();
        let agents = rules.agents;
        let tiles = rules.width * rules.height;
        let is_large = count * agents * planes::NAMES.len() * tiles > MOST_CACHED_BYTES;
        let mut planes = split(arrays.planes.as_slice_mut()?, count, agents * planes::NAMES.len() * tiles)?;
        let mut numbers = split(arrays.numbers.as_slice_mut()?, count, agents * numbers::NAMES.len())?;
        let mut rewards = split(arrays.rewards.as_slice_mut()?, count, agents)?;
        let mut events = split(arrays.events.as_slice_mut()?, count, agents * counts::NAMES.len())?;
        let mut playing = split(arrays.playing.as_slice_mut()?, count, agents)?;
        let mut terminated = split(arrays.terminated.as_slice_mut()?, count, agents)?;
        let mut truncated = split(arrays.truncated.as_slice_mut()?, count, agents)?;
        let rows = self.episodes.iter_mut().enumerate().map(|(index, episode)| Rows {
            index,
            episode,
            planes: planes(),
            numbers: numbers(),
            rewards: rewards(),
            events: events(),
            playing: playing(),
            terminated: terminated(),
            truncated: truncated(),
        });
        let mut rows = rows.collect::<Vec<Rows<'_>>>();
        let pool = self.pool.as_ref().filter(|_| self.process_id == std::process::id());
        let run = |mut part: &mut [Rows<'_>]| {
            let mut writer = UncachedWriter::default();
            while let Some(rows) = part.split_off_first_mut() {
                if let Some(next) = part.first() {
                    next.episode.prefetch();
                }
                rows.rewards.fill(0.0);
                rows.events.fill(0);
                work(rules, rows);
                rows.playing.copy_from_slice(&rows.episode.playing[..agents]);
                rows.terminated.fill(rows.episode.is_terminated());
                rows.truncated.fill(rows.episode.is_truncated);
                let Episode { game, ground, .. } = rows.episode;
                numbers::fill(game, rows.numbers);
                let mut draw = |bytes: &mut [u8]| planes::fill(game, ground, bytes);
                if is_large { writer.write(rows.planes, draw) } else { draw(rows.planes) }
            }
        };
        py.detach(|| match pool {
            Some(pool) => share_out(pool, &mut rows, run),
            None => run(&mut rows),
        });
        Ok(())
    }
}

/// Does `work` to all parts of the items in parallel. The caller takes parts from the front and the pool from the back,
/// so the caller never waits for a thread to wake, and most matches stay in one core's cache from step to step.
fn share_out<T: Send>(pool: &ThreadPool, items: &mut [T], work: impl Fn(&mut [T]) + Sync) {
    const PARTS_A_THREAD: usize = 32;
    let part_size = (items.len() / (PARTS_A_THREAD * (pool.current_num_threads() + 1))).max(4);
    let parts = Mutex::new(items.chunks_mut(part_size));
    let take = |from_back: bool| {
        let mut parts = parts.lock().expect("nothing panics while it holds the lock");
        if from_back { parts.next_back() } else { parts.next() }
    };
    let drain = |from_back: bool| std::iter::from_fn(|| take(from_back)).for_each(&work);
    pool.in_place_scope(|scope| {
        scope.spawn_broadcast(|_, _| drain(true));
        drain(false);
    });
}

/// Checks that an array has `count` rows of `each` elements, and returns a function that gives the next row.
fn split<'a, T>(array: &'a mut [T], count: usize, each: usize) -> PyResult<impl FnMut() -> &'a mut [T]> {
    if array.len() != count * each {
        return Err(value_error(format!("an array has {} elements, not {}", array.len(), count * each)));
    }
    let mut parts = array.chunks_mut(each);
    Ok(move || parts.next().unwrap_or_default())
}
