"""The Rust library: the sim's benchmarks."""

from collections.abc import Iterator

from figures import divan
from figures.table import Cell, Table
from figures.workspace import Workspace

# The length of a sample in sim/benches/sim.rs.
TICKS = 1800
SCENES = {
    "classic": "Classic, a hard bot",
    "battle_4": "Battle, 4 hard bots",
    "battle_8": "Battle, 8 hard bots",
    "boss_and_six": "a boss and six minotaurs",
    "monsters_15x15": "15×15 with 10 monsters",
    "monsters_45x45": "45×45 with 100 monsters",
    "monsters_63x63": "63×63 with 420 monsters",
    "crowd_on_floor": "the crowd on bare floor, 8 experts",
    "crowd_in_bushes": "the crowd, 8 experts",
}


def measure(workspace: Workspace) -> Iterator[Table]:
    times = divan.bench(workspace, "powderkeg-sim", "sim")

    def a_tick(bench: str) -> Cell:
        return times[bench].fastest / TICKS if bench in times else ""

    yield Table(
        ["Benchmark", "Microseconds a tick", "With the bots' thinking"],
        ([name, a_tick(f"step/{scene}"), a_tick(f"bots_and_step/{scene}")] for scene, name in SCENES.items()),
    )
    yield Table(["A four-seat Battle's", "Microseconds"], ([name, times[name].fastest] for name in ("clone", "hash")))
