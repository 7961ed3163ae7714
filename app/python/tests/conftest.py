import os
import subprocess

import pytest


@pytest.fixture
def game(tmp_path):
    """Runs the game's program, which POWDERKEG names, and returns what it prints."""

    def run(*args):
        env = {**os.environ, "POWDERKEG_HOME": str(tmp_path / "home")}
        command = [os.environ["POWDERKEG"], *map(str, args)]
        return subprocess.run(command, cwd=tmp_path, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout

    return run
