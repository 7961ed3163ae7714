import os
from collections.abc import Sequence
from typing import final

import numpy as np
from numpy.typing import NDArray

from powderkeg._batch import Arrays

__all__ = ["ACTIONS", "EVENTS", "NUMBERS", "PLANES", "Matches", "Rules"]

ACTIONS: tuple[str, ...]
PLANES: tuple[str, ...]
NUMBERS: tuple[str, ...]
EVENTS: tuple[str, ...]

@final
class Rules:
    def __new__(
        cls,
        *,
        seats: int = 4,
        bots: int = 0,
        skill: str | Sequence[str] | None = None,
        map: str | os.PathLike[str] | None = None,
        preset: str = "standard",
        goal: str | None = None,
        teams: Sequence[int] | None = None,
        classes: str | Sequence[str] | None = None,
        ticks: int = 5,
        max_steps: int | None = None,
    ) -> Rules: ...
    @property
    def agents(self) -> int: ...
    @property
    def ticks(self) -> int: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...

@final
class Matches:
    def __new__(cls, rules: Rules, count: int, threads: int) -> Matches: ...
    def reset(self, seed: int, arrays: Arrays) -> None: ...
    def step(self, actions: NDArray[np.int64], arrays: Arrays) -> None: ...
    def view(self, index: int, seat: int) -> str: ...
    def replay(self, index: int) -> str: ...
    def picture(self, index: int) -> tuple[int, int, bytes]: ...
