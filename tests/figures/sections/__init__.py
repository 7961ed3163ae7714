"""One module for each interface. Its `measure` yields that interface's tables."""

from collections.abc import Callable, Iterator

from figures.sections import (
    agent,
    browser,
    check,
    drawing,
    editor,
    evidence,
    gif,
    instructions,
    python,
    replay,
    rules,
    server,
    simulate,
    window,
)
from figures.table import Table
from figures.workspace import Workspace

# By its name on the command line, each section's heading in the manual and what measures it.
SECTIONS: dict[str, tuple[str, Callable[[Workspace], Iterator[Table]]]] = {
    "window": ("The window", window.measure),
    "editor": ("The editor", editor.measure),
    "drawing": ("Drawing", drawing.measure),
    "rules": ("Rules and bots", rules.measure),
    "instructions": ("Instructions", instructions.measure),
    "simulate": ("Simulate", simulate.measure),
    "evidence": ("Evidence", evidence.measure),
    "replay": ("Replays", replay.measure),
    "gif": ("GIF export", gif.measure),
    "check": ("Check", check.measure),
    "agent": ("Agents", agent.measure),
    "python": ("Python", python.measure),
    "browser": ("Phones and browsers", browser.measure),
    "server": ("The server", server.measure),
}
