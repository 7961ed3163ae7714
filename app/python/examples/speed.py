"""Measures the vector environment with observations, four seats and random actions, beside Gymnasium's CartPole."""

import statistics
import sys
import time
from collections.abc import Callable

import gymnasium
import numpy as np

import powderkeg

MATCHES = int(sys.argv[1]) if len(sys.argv) > 1 else 512
SECONDS = 0.5
TURNS = 31

# Takes one step, and returns how many agent-steps that was, and how many of those agents were still playing.
Step = Callable[[], tuple[int, int]]


def battle(threads: int) -> Step:
    env, dice = powderkeg.VectorEnv(MATCHES, seats=4, threads=threads), np.random.default_rng(1)
    env.reset(seed=1)

    def step() -> tuple[int, int]:
        *_, info = env.step(dice.integers(len(powderkeg.ACTIONS), size=env.num_envs))
        return env.num_envs, int(np.count_nonzero(info["playing"]))

    return step


def cart_pole() -> Step:
    env = gymnasium.make("CartPole-v1")
    env.reset(seed=1)

    def step() -> tuple[int, int]:
        _, _, terminated, truncated, _ = env.step(env.action_space.sample())
        if terminated or truncated:
            env.reset()
        return 1, 1

    return step


def vector_cart_pole() -> Step:
    env, dice = gymnasium.make_vec("CartPole-v1", 4 * MATCHES), np.random.default_rng(1)
    env.reset(seed=1)

    def step() -> tuple[int, int]:
        env.step(dice.integers(2, size=env.num_envs))
        return env.num_envs, env.num_envs

    return step


def rates(step: Step) -> tuple[float, float]:
    began, steps, playing = time.perf_counter(), 0, 0
    while (seconds := time.perf_counter() - began) < SECONDS:
        more, more_playing = step()
        steps, playing = steps + more, playing + more_playing
    return steps / seconds, playing / seconds


def main() -> None:
    steps = {
        "one thread": battle(1),
        "two threads": battle(2),
        "CartPole": cart_pole(),
        "CartPole, in NumPy": vector_cart_pole(),
    }
    # They take turns, so that a busy moment on the machine falls on all alike.
    turns = [{name: rates(step) for name, step in steps.items()} for _ in range(TURNS)]
    one = statistics.median(turn["one thread"][0] for turn in turns)
    for name in steps:
        rate, playing = (statistics.median(turn[name][column] for turn in turns) for column in (0, 1))
        print(f"{name:20}{rate:12,.0f} steps a second, {playing:12,.0f} still playing; {rate / one:.3g} of one thread")


if __name__ == "__main__":
    main()
