"""`powderkeg replay --gif`."""

from collections.abc import Iterator

from figures.inputs import BATTLES, record, watching
from figures.table import Cell, Table
from figures.workspace import Workspace

SECONDS = 3
# The usual scale, and the largest.
SCALES = [2, 6]


def rows(workspace: Workspace) -> Iterator[list[Cell]]:
    gif = workspace.folder / "clip.gif"
    for name, battle in BATTLES.items():
        replay = record(workspace, watching(workspace, battle, SECONDS))
        for scale in SCALES:
            run = workspace.run(workspace.game, "replay", replay, "--gif", gif, "--scale", scale)
            yield [name, f"{384 * scale}×{224 * scale}", run.seconds, gif.stat().st_size / 1024]


def measure(workspace: Workspace) -> Iterator[Table]:
    yield Table([f"{SECONDS} seconds of", "Size", "Seconds to export", "File, KiB"], rows(workspace))
