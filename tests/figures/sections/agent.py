"""`--agent`: what the game adds to each of a program's answers."""

from collections.abc import Iterator

from figures.inputs import CROWD, DUEL, watching
from figures.table import Cell, Table
from figures.workspace import Word, Workspace, require

SECONDS = 5
# It reads each observation and stands still, at next to no cost of its own.
AGENT = "python3 -u -S -c \"import sys; [print('{}') for _ in sys.stdin.buffer]\""
RARELY = 3600


def rows(workspace: Workspace) -> Iterator[list[Cell]]:
    for name, arena in {"the arena `duel`": DUEL, "the crowd": CROWD}.items():
        battle: list[Word] = ["--mode", "battle", "--map", arena, "--bots", 0, "--agent", AGENT, "--agent", AGENT]
        command: list[Word] = [workspace.game, "evidence", *watching(workspace, battle, SECONDS), "--out", "agents"]
        often, rarely = (workspace.median_run(*command, "--agent-ticks", ticks) for ticks in (1, RARELY))
        answers = 2 * workspace.outcome("agents")["ticks"]
        added = (often.seconds - rarely.seconds, often.cpu_seconds - rarely.cpu_seconds)
        yield [name, *(1e6 * seconds / answers for seconds in added)]


def measure(workspace: Workspace) -> Iterator[Table]:
    require("python3")
    yield Table(["Two agents on", "Microseconds an answer", "Of processor time"], rows(workspace))
