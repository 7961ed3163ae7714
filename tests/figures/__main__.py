"""Times the game through each of its interfaces, and prints the tables of docs/figures.md. It needs Linux."""

import argparse
import sys
import tempfile
from pathlib import Path

from figures import machine
from figures.sections import SECTIONS
from figures.table import Table
from figures.workspace import ROOT, Failed, MissingTool, Workspace

MANUAL = ROOT / "docs/figures.md"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tests/figures/run", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"{', '.join(SECTIONS)} (default: all)")
    parser.add_argument("--write", action="store_true", help="also put the tables in docs/figures.md")
    arguments = parser.parse_args()
    for name in arguments.sections:
        if name not in SECTIONS:
            parser.error(f"unknown section {name!r}; use {', '.join(SECTIONS)}")
    return arguments


def main() -> int:
    arguments = parse_arguments()

    def show(table: Table) -> None:
        print(f"\n{table}", flush=True)
        if arguments.write:
            table.replace_in(MANUAL)

    print("# Figures")
    show(machine.describe())
    left_out, status = [], 0
    with tempfile.TemporaryDirectory(prefix="powderkeg-figures-") as folder:
        workspace = Workspace(Path(folder))
        for name in arguments.sections or SECTIONS:
            heading, measure = SECTIONS[name]
            print(f"\n## {heading}", flush=True)
            try:
                for table in measure(workspace):
                    show(table)
            except MissingTool as missing:
                print(f"\nSkipped: it needs {missing}.")
                left_out.append(f"skipped {name}: it needs {missing}")
            except Failed as failure:
                print("\nFailed.")
                left_out.append(f"{name} failed: {failure}")
                status = 1
    for line in left_out:
        print(line, file=sys.stderr)
    return status


if __name__ == "__main__":
    sys.exit(main())
