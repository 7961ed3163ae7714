"""`powderkeg replay --verify`."""

from collections.abc import Iterator

from figures.inputs import evidence_runs, record
from figures.table import Cell, Table
from figures.workspace import Workspace, require


def rows(workspace: Workspace) -> Iterator[list[Cell]]:
    for name, options in evidence_runs(workspace).items():
        replay = record(workspace, options)
        ticks = workspace.outcome("recorded")["ticks"]
        # GNU time tells the peak memory, since Linux counts this process's own into that of its children.
        run = workspace.median_run("time", "--format=%M", workspace.game, "replay", replay, "--verify")
        peak_mib = int(run.stderr.split()[-1]) / 1024
        yield [name, ticks, replay.stat().st_size / 1024, run.seconds, 1e6 * run.seconds / ticks, peak_mib]


def measure(workspace: Workspace) -> Iterator[Table]:
    require("time")
    header = ["Replay verified", "Ticks", "File, KiB", "Seconds", "Microseconds a tick", "Peak memory, MiB"]
    yield Table(header, rows(workspace))
