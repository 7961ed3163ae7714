"""Instructions a tick, which Callgrind counts the same however busy the machine is."""

from collections.abc import Iterator

from figures.inputs import SMALL_BATTLE, classic
from figures.table import Cell, Table
from figures.workspace import Run, Word, Workspace, require

CALLGRIND = ["valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"]
STEPS = {"step": "`step`, in a Battle of four hard bots", "walking": "`step`, when all four walk"}
SIMULATIONS: dict[str, list[Word]] = {
    "all of `simulate --jobs 1`, with four hard bots": SMALL_BATTLE,
    "the same with one expert and one hard bot": ["--mode", "battle", "--bots", 2, "--skill", "expert,hard"],
}


def each(run: Run, ticks: int) -> int:
    return round(int(run.stderr.split("Collected :")[1].split()[0]) / ticks)


def rows(workspace: Workspace) -> Iterator[list[Cell]]:
    example = workspace.build("-p", "powderkeg-sim", "--example", "instructions")
    for what, name in STEPS.items():
        run = workspace.run(*CALLGRIND, "--toggle-collect=*::counted_*", example, what)
        yield [name, each(run, int(run.stdout.split()[0]))]
    for name, battle in SIMULATIONS.items():
        run = workspace.run(*CALLGRIND, workspace.game, "simulate", *battle, "--rounds=1", "--matches=20", "--jobs=1")
        yield [name, each(run, run.json()["ticks"])]
    run = workspace.run(*CALLGRIND, workspace.game, "evidence", *classic(workspace, 12), "--out", "counted")
    yield ["all of `evidence`, for 12 minutes of Classic", each(run, workspace.outcome("counted")["ticks"])]


def measure(workspace: Workspace) -> Iterator[Table]:
    require("valgrind")
    yield Table(["Counted", "Instructions a tick"], rows(workspace))
