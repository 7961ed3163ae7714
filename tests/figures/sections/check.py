"""`powderkeg check`."""

from collections.abc import Iterator

from figures.inputs import CROWD, DUEL, classic_script
from figures.table import Cell, Table
from figures.workspace import Workspace

# The file is named this often in one run, so that the program's start does not hide the check.
REPEATS = 20


def rows(workspace: Workspace) -> Iterator[list[Cell]]:
    files = {
        "the arena `duel`": DUEL,
        "the crowd": CROWD,
        "a script of 1 minute": classic_script(workspace, 1),
        "a script of 100 minutes": classic_script(workspace, 100),
    }
    for name, file in files.items():
        run = workspace.median_run(workspace.game, "check", *[file] * REPEATS)
        yield [name, file.stat().st_size / 1024, 1000 * run.seconds / REPEATS]


def measure(workspace: Workspace) -> Iterator[Table]:
    yield Table(["File checked", "KiB", "Milliseconds"], rows(workspace))
