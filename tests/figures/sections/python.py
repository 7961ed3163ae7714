"""The Python package, by its own example `speed.py`."""

import os
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from figures.table import Table
from figures.workspace import ROOT, MissingTool, Workspace, require

PACKAGE = ROOT / "app/python"
MATCHES = [16, 256, 1024, 4096]
TURNS = 5


def interpreter(workspace: Workspace) -> Path:
    """A Python that has the package."""
    if given := os.environ.get("POWDERKEG_PYTHON"):
        return Path(given).absolute()
    require("cargo")
    if not find_spec("ensurepip"):
        raise MissingTool("Python's venv")
    print("pip install", PACKAGE, file=sys.stderr)
    workspace.run(sys.executable, "-m", "venv", "venv")
    python = workspace.folder / "venv/bin/python"
    workspace.run(python, "-m", "pip", "install", PACKAGE)
    return python


def measure(workspace: Workspace) -> Iterator[Table]:
    example = PACKAGE / "examples/speed.py"
    rates = workspace.run(interpreter(workspace), example, *MATCHES, "--turns", TURNS, "--json").json()
    cart_pole = rates["single"]["CartPole"]
    yield Table(
        ["Matches in the vector environment", "Agent-steps a second", "On two threads", "CartPole's vector form"],
        ([count, *rates[f"{count} matches"].values()] for count in MATCHES),
    )
    yield Table(
        ["One environment", "Agent-steps a second", "Times Gymnasium's CartPole"],
        ([name, rate, rate / cart_pole] for name, rate in rates["single"].items()),
    )
