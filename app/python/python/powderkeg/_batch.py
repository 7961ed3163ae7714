"""What the three environments share: the options, the spaces, and the native matches with their arrays."""

import json
import operator
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypedDict

import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from numpy.typing import ArrayLike, NDArray

from powderkeg._native import ACTIONS, EVENTS, NUMBERS, PLANES, Matches, Rules
from powderkeg._pool import ArrayPool

Observation = dict[str, NDArray[Any]]
Info = dict[str, Any]
Picture = NDArray[np.uint8]

TICKS_A_SECOND = 60
SEEDS = 2**64
# The upper bound of the observation space's numbers. No real value comes near it.
LARGEST_NUMBER = 1e6


class Options(TypedDict, total=False):
    """The keywords that every environment takes."""

    seats: int
    skill: str | Sequence[str] | None
    map: str | os.PathLike[str] | None
    preset: str
    goal: str | None
    teams: Sequence[int] | None
    classes: str | Sequence[str] | None
    ticks: int
    max_steps: int | None


class Arrays(NamedTuple):
    """One step's results, with a row for every agent of every match."""

    planes: NDArray[np.uint8]
    numbers: NDArray[np.float32]
    rewards: NDArray[np.float32]
    events: NDArray[np.int32]
    playing: NDArray[np.bool_]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]

    def observation(self, row: int) -> Observation:
        return {"planes": self.planes[row], "numbers": self.numbers[row]}

    def info(self, row: int) -> Info:
        return {"events": dict(zip(EVENTS, self.events[row].tolist(), strict=True))}


def bots_for_one_agent(options: Options) -> int:
    return operator.index(options.get("seats", 4)) - 1


class Batch:
    """Wraps the native matches: it checks arguments, and allocates the arrays that they fill."""

    def __init__(self, rules: Rules, render_mode: str | None, matches: int = 1, threads: int = 1) -> None:
        if render_mode not in (None, "rgb_array"):
            raise ValueError(f'unknown render_mode {render_mode!r}; use "rgb_array" or None')
        self.rules = rules
        self._matches = Matches(rules, matches, threads)
        self.rows = matches * rules.agents
        self._shape = (len(PLANES), rules.height, rules.width)
        self._planes = ArrayPool((self.rows, *self._shape))
        self._has_begun = False

    def metadata(self) -> dict[str, Any]:
        return {"render_modes": ["rgb_array"], "render_fps": max(1, round(TICKS_A_SECOND / self.rules.ticks))}

    def observation_space(self, *rows: int) -> spaces.Space[Any]:
        """One agent's, or with a number of rows that of a batch."""
        planes = spaces.Box(0, 255, (*rows, *self._shape), np.uint8)
        return spaces.Dict(planes=planes, numbers=spaces.Box(0, LARGEST_NUMBER, (*rows, len(NUMBERS)), np.float32))

    def action_space(self) -> spaces.Space[Any]:
        return spaces.Discrete(len(ACTIONS))

    def reset(self, seed: int | None, rng: np.random.Generator) -> Arrays:
        seed = int(rng.integers(SEEDS, dtype=np.uint64)) if seed is None else operator.index(seed)
        if not 0 <= seed < SEEDS:
            raise ValueError(f"the seed is {seed}; use a whole number from 0 to {SEEDS - 1}")
        arrays = self._new_arrays()
        self._matches.reset(seed, arrays)
        self._has_begun = True
        return arrays

    def step(self, actions: ArrayLike) -> Arrays:
        given = np.asarray(actions)
        if given.dtype.kind not in "iu":
            raise TypeError(f"an action is a whole number from 0 to {len(ACTIONS) - 1}, not {given.dtype}")
        arrays = self._new_arrays()
        self._require_reset().step(np.ascontiguousarray(given, np.int64), arrays)
        return arrays

    def view(self, match: int, seat: int) -> dict[str, Any]:
        view: dict[str, Any] = json.loads(self._require_reset().view(match, seat))
        return view

    def save_replay(self, path: str | os.PathLike[str], match: int) -> None:
        Path(path).write_bytes(self._require_reset().replay(match).encode())

    def picture(self, match: int) -> Picture:
        width, height, pixels = self._require_reset().picture(match)
        return np.frombuffer(bytearray(pixels), np.uint8).reshape(height, width, 3)

    def _require_reset(self) -> Matches:
        if not self._has_begun:
            raise ResetNeeded("there is no episode yet; call reset first")
        return self._matches

    def _new_arrays(self) -> Arrays:
        """Arrays that nobody else has, so that a step never changes what an earlier one returned."""
        rows = self.rows
        return Arrays(
            planes=self._planes.take(),
            numbers=np.empty((rows, len(NUMBERS)), np.float32),
            rewards=np.empty(rows, np.float32),
            events=np.empty((rows, len(EVENTS)), np.int32),
            playing=np.zeros(rows, np.bool_),
            terminated=np.zeros(rows, np.bool_),
            truncated=np.zeros(rows, np.bool_),
        )
