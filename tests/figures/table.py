"""Markdown tables, and how numbers are written in them."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from figures.workspace import Failed

Cell = str | int | float


def written(cell: Cell) -> str:
    """Counts are written in full, and measurements to three figures."""
    if isinstance(cell, str):
        return cell
    if isinstance(cell, int):
        return f"{cell:,}"
    rounded = float(f"{cell:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:g}"


def line(cells: Iterable[Cell]) -> str:
    return f"| {' | '.join(map(written, cells))} |"


class Table:
    def __init__(self, header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> None:
        self._lines = [line(header), "|---" * len(header) + "|", *map(line, rows)]

    def __str__(self) -> str:
        return "\n".join(self._lines)

    def replace_in(self, page: Path) -> None:
        """Takes the place of the page's table that has the same header."""
        old = re.compile(rf"^{re.escape(self._lines[0])}(\n\|.*)+", re.MULTILINE)
        text, count = old.subn(lambda _: str(self), page.read_text(encoding="utf-8"))
        if count != 1:
            raise Failed(f"{page} should have one table that begins {self._lines[0]}, but has {count}")
        page.write_text(text, encoding="utf-8")
