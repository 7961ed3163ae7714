"""Measures the environments with observations, four seats and random actions, beside Gymnasium's CartPole."""

import argparse
import json
import statistics
import time
from collections.abc import Callable

import gymnasium
import numpy as np

import powderkeg

SECONDS = 0.2
# Rounds begin together, and take about this many steps to drift apart.
WARM_UP_STEPS = 100

# Takes one step, and returns how many agent-steps that was.
Step = Callable[[], int]


def vector(env: gymnasium.vector.VectorEnv, actions: int) -> Step:
    dice = np.random.default_rng(1)
    latest = env.reset(seed=1)[0]

    def step() -> int:
        # As in a training loop, one observation is held while the next is made.
        nonlocal latest
        latest = env.step(dice.integers(actions, size=env.num_envs))[0]
        return env.num_envs

    return step


def single(name: str) -> Step:
    env = gymnasium.make(name)
    env.reset(seed=1)

    def step() -> int:
        _, _, terminated, truncated, _ = env.step(env.action_space.sample())
        if terminated or truncated:
            env.reset()
        return 1

    return step


def parallel() -> Step:
    env = powderkeg.parallel_env(seats=4)
    env.reset(seed=1)

    def step() -> int:
        if not env.agents:
            env.reset()
        return len(env.step({agent: env.action_space(agent).sample() for agent in env.agents})[0])

    return step


def rate(step: Step) -> float:
    began, steps = time.perf_counter(), 0
    while (seconds := time.perf_counter() - began) < SECONDS:
        steps += step()
    return steps / seconds


def compare(steps: dict[str, Step], turns: int) -> dict[str, float]:
    for step in steps.values():
        for _ in range(WARM_UP_STEPS):
            step()
    # They take turns, so that a busy moment on the machine falls on all alike.
    rates = [{name: rate(step) for name, step in steps.items()} for _ in range(turns)]
    return {name: statistics.median(turn[name] for turn in rates) for name in steps}


def vectors(matches: int) -> dict[str, Step]:
    actions = len(powderkeg.ACTIONS)
    return {
        "one thread": vector(powderkeg.VectorEnv(matches, seats=4), actions),
        "two threads": vector(powderkeg.VectorEnv(matches, seats=4, threads=2), actions),
        "CartPole, in NumPy": vector(gymnasium.make_vec("CartPole-v1", 4 * matches), 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "matches", nargs="*", type=int, default=[512], help="sizes of vector environment (default: 512)"
    )
    parser.add_argument("--turns", type=int, default=31, help="how often each is timed (default: 31)")
    parser.add_argument("--json", action="store_true", help="print the steps a second as JSON")
    arguments = parser.parse_args()

    groups = {f"{count} matches": compare(vectors(count), arguments.turns) for count in arguments.matches}
    singles = {"Gymnasium": single("powderkeg/Battle-v0"), "PettingZoo": parallel(), "CartPole": single("CartPole-v1")}
    groups["single"] = compare(singles, arguments.turns)
    if arguments.json:
        print(json.dumps(groups))
        return
    for group, rates in groups.items():
        for name, steps in rates.items():
            print(f"{group:15}{name:20}{steps:12,.0f} steps a second")


if __name__ == "__main__":
    main()
