"""The small and the large inputs that several sections share."""

from pathlib import Path

from figures.workspace import ROOT, Word, Workspace

# The largest that a map can be: 63×63 tiles of bushes, with 500 monsters and eight starts.
CROWD = ROOT / "sim/benches/crowd.map"
DUEL = ROOT / "sim/arenas/duel.map"

SMALL_BATTLE: list[Word] = ["--mode", "battle", "--seed", 1, "--bots", 4, "--skill", "hard"]
LARGE_BATTLE: list[Word] = ["--mode", "battle", "--seed", 1, "--bots", 8, "--skill", "expert", "--map", CROWD]
BATTLES = {"four hard bots": SMALL_BATTLE, "eight experts in the crowd": LARGE_BATTLE}

TURNS_A_MINUTE = 240


def classic_script(workspace: Workspace, minutes: int) -> Path:
    """Turns four times a second, bombs every ten seconds, and plays again after each game over."""
    ways = ["right", "down", "left", "up"]
    turns = range(minutes * TURNS_A_MINUTE)
    lines = ("bomb\n" * (turn % 40 == 39) + f"confirm\nmove {ways[turn % 4]} 15\n" for turn in turns)
    return workspace.write(f"classic-{minutes}.script", "".join(lines))


def classic(workspace: Workspace, minutes: int) -> list[Word]:
    """The options of `evidence` for so many minutes of Classic."""
    return ["--script", classic_script(workspace, minutes)]


def watching(workspace: Workspace, battle: list[Word], seconds: int) -> list[Word]:
    """The options of `evidence` for the start of a Battle among bots."""
    return [*battle, "--players", 0, "--script", workspace.write(f"wait-{seconds}.script", f"wait {60 * seconds}\n")]


def evidence_runs(workspace: Workspace) -> dict[str, list[Word]]:
    runs = {f"Classic, {minutes} minutes": classic(workspace, minutes) for minutes in (10, 100)}
    return runs | {f"{name}, 30 seconds": watching(workspace, battle, 30) for name, battle in BATTLES.items()}


def record(workspace: Workspace, options: list[Word]) -> Path:
    """Runs `evidence`, and returns its replay."""
    workspace.run(workspace.game, "evidence", *options, "--out", "recorded")
    return workspace.folder / "recorded/run.replay"
