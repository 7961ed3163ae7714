"""`powderkeg evidence`: playing a script, and taking shots."""

from collections.abc import Iterator

from figures.inputs import BATTLES, evidence_runs
from figures.table import Cell, Table
from figures.workspace import Word, Workspace

# How often a script repeats each command.
COMMANDS = {"shot s{}": 20, "expect score >= 0": 200}


def runs(workspace: Workspace) -> Iterator[list[Cell]]:
    for name, options in evidence_runs(workspace).items():
        run = workspace.run(workspace.game, "evidence", *options, "--out", "proof")
        ticks = workspace.outcome("proof")["ticks"]
        yield [name, ticks, run.seconds, 1e6 * run.seconds / ticks]


def commands(workspace: Workspace, battle: list[Word]) -> Iterator[float]:
    def seconds(lines: list[str]) -> float:
        script = workspace.write("commands.script", "\n".join(["wait 1", *lines]))
        options: list[Word] = [*battle, "--players", 0, "--script", script, "--out", "proof"]
        return workspace.median_run(workspace.game, "evidence", *options).seconds

    alone = seconds([])
    yield 1000 * alone
    for command, count in COMMANDS.items():
        yield 1000 * (seconds([command.format(number) for number in range(count)]) - alone) / count


def measure(workspace: Workspace) -> Iterator[Table]:
    yield Table(["Script played", "Ticks", "Seconds", "Microseconds a tick"], runs(workspace))
    yield Table(
        ["Milliseconds", "A run of one tick", "Each `shot`", "Each `expect`"],
        ([name, *commands(workspace, battle)] for name, battle in BATTLES.items()),
    )
