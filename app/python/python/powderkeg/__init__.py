"""Powderkeg's Battle, a round at a time, as environments for reinforcement learning.

- `parallel_env(seats=4)` is a PettingZoo parallel environment.
- `gymnasium.make("powderkeg/Battle-v0")` is one seat against the game's bots.
- `VectorEnv(matches=256)` steps many matches at once.

`ACTIONS`, `PLANES`, `NUMBERS` and `EVENTS` name the actions, the parts of an observation and the counts in `info`.
"""

import gymnasium

from powderkeg._batch import Options
from powderkeg._battle import BattleEnv
from powderkeg._native import ACTIONS, EVENTS, NUMBERS, PLANES
from powderkeg._parallel import ParallelEnv, parallel_env
from powderkeg._vector import VectorEnv

__all__ = ["ACTIONS", "EVENTS", "NUMBERS", "PLANES", "BattleEnv", "Options", "ParallelEnv", "VectorEnv", "parallel_env"]

gymnasium.register(
    "powderkeg/Battle-v0", entry_point="powderkeg:BattleEnv", vector_entry_point="powderkeg._vector:against_bots"
)
