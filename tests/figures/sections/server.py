"""The server, by its load benchmark."""

from collections.abc import Iterator

from figures.table import Cell, Table
from figures.workspace import Workspace

SECONDS = 5
# Ordinary rooms, and costly ones beside them.
LOADS = [(10, 0), (100, 0), (10, 32)]


def rows(workspace: Workspace) -> Iterator[list[Cell]]:
    for rooms, costly in LOADS:
        bench = ["bench", "--locked", "-p", "powderkeg-server", "--bench", "load"]
        report = workspace.cargo(*bench, "--", rooms, SECONDS, costly).json()
        costs = (float(report[field]) for field in ("server_cores", "driver_cores", "server_peak_mib"))
        yield [rooms, costly, SECONDS, float(report["late_ms_at_most"]["p99"]), *costs, report["redials"]]


def measure(workspace: Workspace) -> Iterator[Table]:
    late = "Tick late, 99th percentile, ms at most"
    costs = ["Server's cores", "Driver's cores", "Peak memory, MiB"]
    yield Table(["Rooms", "Costly rooms", "Seconds", late, *costs, "Redials"], rows(workspace))
