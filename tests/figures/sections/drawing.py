"""The painter's benchmarks."""

from collections.abc import Iterator

from figures import divan
from figures.table import Table
from figures.workspace import Workspace

FRAMES = {"draw": "an eight-bot frame", "edit": "a frame of the editor in which a stroke changes a 63×63 map"}
SIZES = [(1152, 672), (1920, 1080)]


def measure(workspace: Workspace) -> Iterator[Table]:
    times = divan.bench(workspace, "powderkeg-render", "draw")
    yield Table(
        ["Milliseconds, as the median of 300", *(f"{width}×{height}" for width, height in SIZES)],
        ([name, *(times[f"{bench}/{list(size)}"].median / 1000 for size in SIZES)] for bench, name in FRAMES.items()),
    )
