"""One seat against the game's bots, for Gymnasium."""

import os
from typing import Any, Unpack

import gymnasium
from gymnasium.error import ResetNeeded
from gymnasium.utils import EzPickle

from powderkeg._batch import Batch, Info, Observation, Options, Picture, bots_for_one_agent
from powderkeg._native import Rules


class BattleEnv(gymnasium.Env[Observation, int], EzPickle):
    """A round of Battle in which the agent has the first seat, and bots have the others."""

    metadata = {"render_modes": ["rgb_array"], "render_fps": 12}  # noqa: RUF012 (Gymnasium declares it so)

    def __init__(self, *, render_mode: str | None = None, **options: Unpack[Options]) -> None:
        EzPickle.__init__(self, render_mode=render_mode, **options)
        self._batch = Batch(Rules(bots=bots_for_one_agent(options), **options), render_mode)
        self._is_over = False
        self.render_mode = render_mode
        self.metadata = self._batch.metadata()
        self.observation_space = self._batch.observation_space()
        self.action_space = self._batch.action_space()

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Observation, Info]:
        super().reset(seed=seed)
        arrays = self._batch.reset(seed, self.np_random)
        self._is_over = False
        return arrays.observation(0), arrays.info(0)

    def step(self, action: int) -> tuple[Observation, float, bool, bool, Info]:
        if self._is_over:
            raise ResetNeeded("the episode is over; call reset")
        arrays = self._batch.step(action)
        terminated, truncated = bool(arrays.terminated[0]), bool(arrays.truncated[0])
        self._is_over = terminated or truncated
        return arrays.observation(0), float(arrays.rewards[0]), terminated, truncated, arrays.info(0)

    def render(self) -> Any:
        """The game's own picture, as a spectator sees it; None with no `render_mode`."""
        picture: Picture | None = self._batch.picture(0) if self.render_mode else None
        return picture

    def view(self) -> dict[str, Any]:
        """The observation that `--agent` would send."""
        return self._batch.view(0, 0)

    def save_replay(self, path: str | os.PathLike[str]) -> None:
        """Writes the episode so far, for `powderkeg replay`."""
        self._batch.save_replay(path, 0)
