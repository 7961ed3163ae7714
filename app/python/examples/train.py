"""Teaches an agent to dig, with Stable-Baselines3's PPO on two cores.

The task: against one easy bot, break as many blocks as possible in a minute, without being caught by fire.
"""

import argparse
import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

import powderkeg

Features = NDArray[np.float32]

# A step is as long as a pawn takes over one tile.
TICKS, STEPS = 20, 180
SIGHT = 3
PLANES = [powderkeg.PLANES.index(name) for name in ("wall", "block", "fire", "bomb", "blast", "opponents")]
X, Y, SPARE_BOMBS = (powderkeg.NUMBERS.index(name) for name in ("x", "y", "spare_bombs"))
FUSE = 120
TEST_SEEDS = range(1_000_000, 1_000_100)


class Digging(gymnasium.Wrapper[Any, int, Any, int]):
    """Shows the tiles round the agent, pays for blocks, and ends at the first bubble."""

    def __init__(self) -> None:
        self.battle = powderkeg.BattleEnv(seats=2, skill="easy", ticks=TICKS, max_steps=STEPS)
        super().__init__(self.battle)
        self.observation_space = gymnasium.spaces.Box(0, 1, (len(PLANES) * (2 * SIGHT + 1) ** 2 + 1,), np.float32)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Features, Any]:
        observation, info = self.battle.reset(seed=seed)
        return features(observation), info

    def step(self, action: int) -> tuple[Features, float, bool, bool, dict[str, Any]]:
        observation, _, terminated, truncated, info = self.battle.step(action)
        events = info["events"]
        reward = -1.0 if events["trapped"] else events["blocks"]
        return features(observation), reward, terminated or bool(events["trapped"]), truncated, info


def features(observation: dict[str, NDArray[Any]]) -> Features:
    planes, numbers = observation["planes"][PLANES], observation["numbers"]
    padded = np.zeros((len(PLANES), planes.shape[1] + 2 * SIGHT, planes.shape[2] + 2 * SIGHT), np.float32)
    padded[:, SIGHT:-SIGHT, SIGHT:-SIGHT] = planes
    x, y = int(numbers[X] + 0.5), int(numbers[Y] + 0.5)
    near = padded[:, y : y + 2 * SIGHT + 1, x : x + 2 * SIGHT + 1]
    seen = (near > 0).astype(np.float32)
    # The sooner a blast, the stronger it shows.
    seen[4] *= 1 - near[4].clip(0, FUSE) / (1.5 * FUSE)
    return np.append(seen, np.float32(numbers[SPARE_BOMBS] > 0))


def report(label: str, policy: Callable[[Features], int], env: Digging) -> None:
    """Plays the test's rounds, none of which training has seen."""
    blocks, seconds = [], []
    for seed in TEST_SEEDS:
        (observation, _), broken, steps, is_over = env.reset(seed=seed), 0, 0, False
        while not is_over:
            observation, _, terminated, truncated, info = env.step(policy(observation))
            broken, steps, is_over = broken + info["events"]["blocks"], steps + 1, terminated or truncated
        blocks.append(broken)
        seconds.append(steps * TICKS / 60)
    error = statistics.stdev(blocks) / len(blocks) ** 0.5
    print(
        f"{label:28}{statistics.mean(blocks):5.1f} ± {error:.1f} blocks, {statistics.mean(seconds):4.1f} s", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=1_000_000, help="how long to train")
    parser.add_argument("--replay", default="trained.replay", help="where to save the last round of the test")
    args = parser.parse_args()
    torch.set_num_threads(2)

    test, dice, began = Digging(), np.random.default_rng(1), time.monotonic()
    report("random", lambda _: int(dice.integers(len(powderkeg.ACTIONS))), test)
    envs = make_vec_env(Digging, n_envs=64, seed=1)
    model = PPO(
        "MlpPolicy", envs, n_steps=64, batch_size=512, n_epochs=4, learning_rate=1e-3, gamma=0.97, ent_coef=0.02, seed=1
    )
    for _ in range(10):
        model.learn(args.steps // 10, reset_num_timesteps=False)
        label = f"{model.num_timesteps:,} steps, {time.monotonic() - began:.0f} s"
        report(label, lambda observation: int(model.predict(observation)[0]), test)
    test.battle.save_replay(args.replay)
    print(f"Watch it with: powderkeg replay {args.replay}")


if __name__ == "__main__":
    main()
