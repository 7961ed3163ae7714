"""The game's window on an X server of its own, with keys from xdotool."""

import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from figures.workspace import Failed, Word, Workspace, require

SCREEN = "1366x768x24"
CLOSING_SECONDS = 30


class Window:
    def __init__(self, workspace: Workspace, display: str, process: subprocess.Popen[str], began: float) -> None:
        self._workspace = workspace
        self._display = display
        self._process = process
        if not any("window open" in line for line in process.stderr or ()):
            raise Failed("the game ended before its window opened")
        self.seconds_to_open = time.perf_counter() - began
        # With no window manager, the keys go to the window under the pointer.
        self.xdotool("sleep", "0.5", "mousemove", 300, 300)

    def xdotool(self, *words: Word) -> None:
        self._workspace.run("xdotool", *words, env={"DISPLAY": self._display})

    def cpu_seconds_during(self, action: Callable[[], object]) -> float:
        """The game's own user and system time, without the X server's."""
        before = self._cpu_seconds()
        action()
        return self._cpu_seconds() - before

    def peak_mib(self) -> float:
        return int(self._read("status").split("VmHWM:")[1].split()[0]) / 1024

    def close(self) -> None:
        """Asks the game to end, and waits for it to write its files."""
        self._process.terminate()
        self._process.communicate(timeout=CLOSING_SECONDS)

    def _cpu_seconds(self) -> float:
        user, system = self._read("stat").rsplit(") ")[-1].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def _read(self, name: str) -> str:
        if self._process.poll() is not None:
            raise Failed(f"the game ended early, with status {self._process.returncode}")
        return Path(f"/proc/{self._process.pid}/{name}").read_text()


@contextmanager
def open_window(workspace: Workspace, *arguments: Word) -> Iterator[Window]:
    require("Xvfb", "xdotool")
    game = workspace.game
    with workspace.start("Xvfb", "-displayfd", 1, "-nolisten", "tcp", "-noreset", "-screen", 0, SCREEN) as server:
        number = next(iter(server.stdout or ()), "").strip()
        if not number:
            raise Failed("Xvfb did not start")
        env = {"DISPLAY": f":{number}", "RUST_LOG": "off,powderkeg_desktop=debug"}
        began = time.perf_counter()
        with workspace.start(game, *arguments, env=env) as process:
            yield Window(workspace, env["DISPLAY"], process, began)
