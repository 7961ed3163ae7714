"""The browser game and the phone controller, by tests/web/measure.js."""

import os
import shutil
from collections.abc import Iterator
from pathlib import Path

from figures.table import Table
from figures.workspace import ROOT, MissingTool, Workspace, require

TESTS = ROOT / "tests/web"
TARGET = "wasm32-unknown-unknown"
SECONDS = 8
PRESSES = 100


def prepare(workspace: Workspace) -> None:
    require("node", "npm", "rustc")
    if not any(map(shutil.which, [os.environ.get("CHROMIUM", "chromium"), "google-chrome"])):
        raise MissingTool("chromium")
    libraries = workspace.run("rustc", "--print", "target-libdir", "--target", TARGET, cwd=ROOT).stdout.strip()
    if not Path(libraries).is_dir():
        raise MissingTool(f"Rust's target {TARGET}")
    workspace.cargo("web")
    if not (TESTS / "node_modules").is_dir():
        workspace.run("npm", "ci", "--no-audit", "--no-fund", cwd=TESTS)


def measure(workspace: Workspace) -> Iterator[Table]:
    prepare(workspace)
    env = {"POWDERKEG": str(workspace.game)}
    found = workspace.run("node", "measure.js", SECONDS, PRESSES, cwd=TESTS, env=env).json()
    yield Table(["Download", "KiB, gzipped"], [["the site, in English, before its first frame", found["site_kib"]]])
    yield Table(
        ["Milliseconds a frame", "Median", "95th percentile", "99th percentile", "Frames", "Ticks"],
        (
            [it["name"], *(float(it[share]) for share in ("p50", "p95", "p99")), it["frames"], it["ticks"]]
            for it in found["frames"]
        ),
    )
    yield Table(["Ticks until the host played it", "Presses"], found["presses"].items())
