"""Several agents in one round, for PettingZoo."""

import os
from collections.abc import Mapping
from typing import Any, Unpack

import numpy as np
import pettingzoo
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle

from powderkeg._batch import Batch, Info, Observation, Options, Picture
from powderkeg._native import ACTIONS, Rules

STAND = ACTIONS.index("stand")


class ParallelEnv(pettingzoo.ParallelEnv[str, Observation, int], EzPickle):  # type: ignore[misc]
    """A round of Battle in which `player_0` and so on have the first seats, and `bots` have the last."""

    def __init__(self, *, bots: int = 0, render_mode: str | None = None, **options: Unpack[Options]) -> None:
        EzPickle.__init__(self, bots=bots, render_mode=render_mode, **options)
        self._batch = Batch(Rules(bots=bots, **options), render_mode)
        self._seats = {f"player_{seat}": seat for seat in range(self._batch.rules.agents)}
        self._rng = np.random.default_rng()
        self.render_mode = render_mode
        self.metadata = {"name": "powderkeg_v0", **self._batch.metadata()}
        self.possible_agents = list(self._seats)
        self.agents: list[str] = []
        self.observation_spaces = {agent: self._batch.observation_space() for agent in self._seats}
        self.action_spaces = {agent: self._batch.action_space() for agent in self._seats}

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, Info]]:
        arrays = self._batch.reset(seed, self._rng)
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self.agents = list(self._seats)
        seats = self._seats.items()
        return {it: arrays.observation(seat) for it, seat in seats}, {it: arrays.info(seat) for it, seat in seats}

    def step(
        self, actions: Mapping[str, int]
    ) -> tuple[dict[str, Observation], dict[str, float], dict[str, bool], dict[str, bool], dict[str, Info]]:
        """An agent that is given no action stands still."""
        for agent in actions:
            self._seat(agent)
        if not self.agents:
            if actions:
                raise ResetNeeded("no agent is playing; call reset")
            return {}, {}, {}, {}, {}
        arrays = self._batch.step([actions.get(agent, STAND) for agent in self._seats])
        seats = [(agent, self._seats[agent]) for agent in self.agents]
        terminated = {agent: not arrays.playing[seat] for agent, seat in seats}
        truncated = {agent: bool(arrays.truncated[seat] and arrays.playing[seat]) for agent, seat in seats}
        self.agents = [agent for agent in self.agents if not terminated[agent] and not truncated[agent]]
        return (
            {agent: arrays.observation(seat) for agent, seat in seats},
            {agent: float(arrays.rewards[seat]) for agent, seat in seats},
            terminated,
            truncated,
            {agent: arrays.info(seat) for agent, seat in seats},
        )

    def render(self) -> Picture | None:
        """The game's own picture, as a spectator sees it; None with no `render_mode`."""
        return self._batch.picture(0) if self.render_mode else None

    def view(self, agent: str) -> dict[str, Any]:
        """The observation that `--agent` would send."""
        return self._batch.view(0, self._seat(agent))

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for `powderkeg replay`."""
        self._batch.save_replay(path, 0)

    def _seat(self, agent: str) -> int:
        if agent not in self._seats:
            raise ValueError(f"unknown agent {agent!r}; there are {', '.join(self._seats)}")
        return self._seats[agent]


def parallel_env(*, bots: int = 0, render_mode: str | None = None, **options: Unpack[Options]) -> ParallelEnv:
    """A PettingZoo parallel environment."""
    return ParallelEnv(bots=bots, render_mode=render_mode, **options)
