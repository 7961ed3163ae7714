"""Runs a crate's benchmarks, and reads the tree that Divan prints."""

import re
from typing import NamedTuple

from figures.workspace import Failed, Workspace

MICROSECONDS = {"ps": 1e-6, "ns": 1e-3, "µs": 1.0, "ms": 1e3, "s": 1e6}
TIME = re.compile(rf"([\d.]+) ({'|'.join(MICROSECONDS)})\b")
BRANCH = re.compile(r"(?P<indent>[│ ]*)[├╰]─ (?P<name>\[.*\]|\w+)(?P<columns>.*)")


class Times(NamedTuple):
    """One sample's time in microseconds, in the order of Divan's columns."""

    fastest: float
    slowest: float
    median: float
    mean: float


def bench(workspace: Workspace, package: str, target: str) -> dict[str, Times]:
    """The times by each benchmark's name, which is `function` or `function/argument`."""
    printed = workspace.cargo("bench", "--locked", "-p", package, "--bench", target).stdout
    results, function = {}, ""
    for branch in filter(None, map(BRANCH.match, printed.splitlines())):
        if branch["indent"]:
            name = f"{function}/{branch['name']}"
        else:
            name = function = branch["name"]
        if times := TIME.findall(branch["columns"]):
            results[name] = Times(*(float(number) * MICROSECONDS[unit] for number, unit in times))
    if not results:
        raise Failed(f"the benchmarks of {package} printed no times:\n{printed}")
    return results
