"""Builds programs, and runs them in a temporary folder with a home of their own."""

import json
import os
import resource
import shlex
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
# Long enough for a first build on a slow machine.
TIMEOUT_SECONDS = 1800

Word = str | int | Path


class MissingTool(Exception):
    """A section cannot run on this machine. The message names what it needs."""


class Failed(Exception):
    """A program failed, or did not print what was expected of it."""


def require(*tools: str) -> None:
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        raise MissingTool(" and ".join(missing))


@dataclass(frozen=True)
class Run:
    """A program that has ended well."""

    stdout: str
    stderr: str
    seconds: float
    # User and system time, of all its threads and children.
    cpu_seconds: float

    def json(self) -> Any:
        return json.loads(self.stdout)


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


class Workspace:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # With no display or sound server, nothing can reach the player's desktop.
        inherited = {key: it for key, it in os.environ.items() if key not in ("DISPLAY", "RUST_LOG", "PYTHONPATH")}
        own = {"POWDERKEG_HOME": str(folder / "home"), "PULSE_SERVER": "unix:/nonexistent", "NO_COLOR": "1"}
        self._env = inherited | own

    def write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.write_text(text, encoding="utf-8")
        return path

    def outcome(self, out: str) -> Any:
        """The `outcome.json` of a run that was given `--out`."""
        return json.loads((self.folder / out / "outcome.json").read_text(encoding="utf-8"))

    def run(self, *command: Word, cwd: Path | None = None, env: dict[str, str] | None = None) -> Run:
        words = list(map(str, command))
        began, cpu_before = time.perf_counter(), _children_cpu_seconds()
        with self.start(*words, cwd=cwd, env=env) as process:
            try:
                stdout, stderr = process.communicate(timeout=TIMEOUT_SECONDS)
            except subprocess.TimeoutExpired as error:
                raise Failed(error) from None
        if process.returncode:
            raise Failed(f"{shlex.join(words)} exited with {process.returncode}:\n{stderr[-2000:]}")
        return Run(stdout, stderr, time.perf_counter() - began, _children_cpu_seconds() - cpu_before)

    def median_run(self, *command: Word) -> Run:
        """The middle one of three runs, by their time."""
        return sorted((self.run(*command) for _ in range(3)), key=lambda run: run.seconds)[1]

    @contextmanager
    def start(
        self, *command: Word, cwd: Path | None = None, env: dict[str, str] | None = None
    ) -> Iterator[subprocess.Popen[str]]:
        """Starts a program, and ends it after the block if it still runs."""
        words = list(map(str, command))
        require(words[0])
        pipe = subprocess.PIPE
        env = self._env | (env or {})
        with subprocess.Popen(words, cwd=cwd or self.folder, env=env, text=True, stdout=pipe, stderr=pipe) as process:
            try:
                yield process
            finally:
                process.terminate()

    def cargo(self, *arguments: Word) -> Run:
        print("cargo", *arguments, file=sys.stderr)
        return self.run("cargo", *arguments, cwd=ROOT)

    def build(self, *arguments: str) -> Path:
        """Builds one program in the release profile, and returns where it is."""
        messages = self.cargo("build", "--release", "--locked", "--message-format=json-render-diagnostics", *arguments)
        programs = (json.loads(message).get("executable") for message in messages.stdout.splitlines())
        return Path(next(filter(None, programs)))

    @cached_property
    def game(self) -> Path:
        given = os.environ.get("POWDERKEG")
        return Path(given).absolute() if given else self.build("-p", "powderkeg")
