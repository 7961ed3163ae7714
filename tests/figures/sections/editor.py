"""`powderkeg edit`: what it costs to change a tile, in the window."""

from collections.abc import Iterator
from pathlib import Path

from figures.desktop import open_window
from figures.inputs import CROWD, DUEL
from figures.table import Cell, Table
from figures.workspace import Failed, Workspace

EDITS = 61


def row(workspace: Workspace, name: str, source: Path) -> list[Cell]:
    text = source.read_text(encoding="utf-8")
    copy = workspace.write("edited.map", text)
    # Ice and a crate in turn, so that each key changes the tile.
    keys = [("asciitilde", "q")[edit % 2] for edit in range(EDITS)]
    with open_window(workspace, "edit", copy) as window:
        window.xdotool("key", "Right")
        seconds = window.cpu_seconds_during(lambda: window.xdotool("key", "--delay", 40, *keys))
        window.xdotool("key", "ctrl+s", "sleep", "0.5")
        if copy.read_text(encoding="utf-8").count("~") != text.count("~") + 1:
            raise Failed("the keys did not change the map")
        return [name, 1000 * seconds / EDITS, window.peak_mib(), window.seconds_to_open]


def measure(workspace: Workspace) -> Iterator[Table]:
    rows = [row(workspace, "the arena `duel`", DUEL), row(workspace, "the crowd", CROWD)]
    yield Table(["Map edited", "Processor milliseconds an edit", "Peak memory, MiB", "Seconds to open"], rows)
