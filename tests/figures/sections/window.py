"""`powderkeg play`: how soon a tick and a key are served, and what the window costs."""

import random
import time
from collections.abc import Iterator

from figures.desktop import Window, open_window
from figures.inputs import CROWD, LARGE_BATTLE
from figures.table import Cell, Table
from figures.workspace import Word, Workspace

TAPS = 100
WATCHED_SECONDS = 3
TIMES = {"tick late": "tick_late_us", "step": "step_us", "draw": "draw_us", "key to screen": "key_to_present_us"}
GAMES: dict[str, list[Word]] = {
    "Classic": ["--mode", "classic", "--seed", 1],
    "seven experts in the crowd": ["--mode", "battle", "--seed", 1, "--bots", 7, "--skill", "expert", "--map", CROWD],
}
EIGHT_BOTS: list[Word] = ["--mode", "battle", "--seed", 1, "--bots", 8, "--skill", "hard"]


def timing(workspace: Workspace) -> Iterator[list[Cell]]:
    for game, options in GAMES.items():
        dice = random.Random(1)
        with open_window(workspace, "play", *options, "--out", "timed") as window:
            # Uneven gaps put the taps at every moment of a tick.
            taps = [["key", key, "sleep", f"{dice.uniform(0.05, 0.09):.3f}"] for key in ["Right", "Left"] * (TAPS // 2)]
            window.xdotool(*(word for tap in taps for word in tap))
            window.close()
        spreads = workspace.outcome("timed")["timing"]
        for name, field in TIMES.items():
            yield [game, name, *(spreads[field][it] / 1000 for it in ("p50", "p99", "max"))]


def cost(name: str, window: Window) -> list[Cell]:
    share = window.cpu_seconds_during(lambda: time.sleep(WATCHED_SECONDS)) / WATCHED_SECONDS
    return [name, f"{100 * share:.1f} %", window.peak_mib(), window.seconds_to_open]


def costs(workspace: Workspace) -> Iterator[list[Cell]]:
    for name, battle in {"eight hard bots": EIGHT_BOTS, "eight experts in the crowd": LARGE_BATTLE}.items():
        with open_window(workspace, "play", *battle, "--players", 0) as window:
            # The countdown is not play.
            time.sleep(3)
            yield cost(name, window)
            window.xdotool("key", "p")
            yield cost(f"{name}, paused", window)
    for name, key in {"the main menu, where bots play a demonstration": "Tab", "the Battle lobby": "Return"}.items():
        with open_window(workspace) as window:
            window.xdotool("key", key)
            yield cost(name, window)


def measure(workspace: Workspace) -> Iterator[Table]:
    yield Table(["Game", "Time, in milliseconds", "Median", "99th percentile", "Maximum"], timing(workspace))
    yield Table(["The window shows", "Share of one core", "Peak memory, MiB", "Seconds to open"], costs(workspace))
