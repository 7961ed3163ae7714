"""`powderkeg simulate`."""

from collections.abc import Iterator

from figures.inputs import LARGE_BATTLE, SMALL_BATTLE
from figures.table import Cell, Table
from figures.workspace import Word, Workspace

# Each with its number of matches.
SIMULATIONS: list[tuple[str, list[Word], int]] = [
    ("four hard bots", SMALL_BATTLE, 20),
    ("four hard bots", SMALL_BATTLE, 500),
    ("eight experts, chaos", ["--mode", "battle", "--bots", 8, "--skill", "expert", "--preset", "chaos"], 10),
    ("eight experts in the crowd", LARGE_BATTLE, 1),
]


def rows(workspace: Workspace) -> Iterator[list[Cell]]:
    for name, battle, matches in SIMULATIONS:
        command: list[Word] = [workspace.game, "simulate", *battle, "--rounds", 1, "--matches", matches]
        one_job = workspace.run(*command, "--jobs", 1).json()
        rate = float(one_job["ticks_per_second"])
        gain = workspace.run(*command).json()["ticks_per_second"] / rate if matches > 1 else ""
        yield [name, matches, one_job["ticks"], rate, 1e6 / rate, gain]


def measure(workspace: Workspace) -> Iterator[Table]:
    header = ["Simulated", "Matches", "Ticks", "Ticks a second", "Microseconds a tick", "Times as fast on all cores"]
    yield Table(header, rows(workspace))
