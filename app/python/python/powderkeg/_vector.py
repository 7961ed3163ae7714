"""Many matches at once, for Gymnasium's vector interface."""

import os
from typing import Any, Unpack

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray

from powderkeg._batch import Arrays, Batch, Info, Observation, Options, bots_for_one_agent
from powderkeg._native import ACTIONS, EVENTS, Rules


class VectorEnv(gymnasium.vector.VectorEnv[Observation, NDArray[Any], NDArray[Any]], EzPickle):
    """Row `match * agents + seat` of every array is one agent's. The rows of a match end and start again together."""

    def __init__(
        self,
        matches: int = 256,
        *,
        threads: int = 1,
        bots: int = 0,
        render_mode: str | None = None,
        **options: Unpack[Options],
    ) -> None:
        EzPickle.__init__(self, matches, threads=threads, bots=bots, render_mode=render_mode, **options)
        self._batch = Batch(Rules(bots=bots, **options), render_mode, matches, threads)
        self.matches = matches
        self.num_envs = self._batch.rows
        self.render_mode = render_mode
        self.metadata = {**self._batch.metadata(), "autoreset_mode": AutoresetMode.NEXT_STEP}
        self.single_observation_space = self._batch.observation_space()
        self.single_action_space = self._batch.action_space()
        # Gymnasium's `batch_space` gives the same, but checks each byte's bounds, which is slow for a large batch.
        self.observation_space = self._batch.observation_space(self.num_envs)
        self.action_space = spaces.MultiDiscrete([len(ACTIONS)] * self.num_envs)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        """Match `i` gets the seed plus `i`, and `matches` more in each later episode."""
        if options:
            raise ValueError(f"reset starts every match again, and takes no options such as {next(iter(options))!r}")
        super().reset(seed=seed)
        return _observed(self._batch.reset(seed, self.np_random))

    def step(self, actions: NDArray[Any]) -> tuple[Observation, NDArray[Any], NDArray[Any], NDArray[Any], Info]:
        """A match that ended in the last step starts again in this one, and its actions are ignored."""
        if np.shape(actions) != (self.num_envs,):
            raise ValueError(f"the actions have the shape {np.shape(actions)}, not ({self.num_envs},)")
        arrays = self._batch.step(actions)
        observation, info = _observed(arrays)
        return observation, arrays.rewards, arrays.terminated, arrays.truncated, info

    def render(self) -> tuple[Any, ...] | None:
        """A picture of each match; None with no `render_mode`."""
        return tuple(self._batch.picture(match) for match in range(self.matches)) if self.render_mode else None

    def save_replay(self, path: str | os.PathLike[str], match: int = 0) -> None:
        """Writes a match's episode so far. One that has ended is there until the next step."""
        self._batch.save_replay(path, match)


def _observed(arrays: Arrays) -> tuple[Observation, Info]:
    # Gymnasium's wrappers want a mask beside each key.
    everywhere = np.ones(len(arrays.playing), np.bool_)
    events = {**dict(zip(EVENTS, arrays.events.T, strict=True)), **{f"_{name}": everywhere for name in EVENTS}}
    info = {"events": events, "_events": everywhere, "playing": arrays.playing, "_playing": everywhere}
    return {"planes": arrays.planes, "numbers": arrays.numbers}, info


def against_bots(
    num_envs: int,
    *,
    threads: int = 1,
    max_episode_steps: int | None = None,
    render_mode: str | None = None,
    **options: Unpack[Options],
) -> VectorEnv:
    """What `gymnasium.make_vec("powderkeg/Battle-v0")` makes."""
    options.setdefault("max_steps", max_episode_steps)
    return VectorEnv(num_envs, threads=threads, bots=bots_for_one_agent(options), render_mode=render_mode, **options)
