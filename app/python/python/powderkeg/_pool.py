"""Reuses the memory of large arrays, because the system takes longer to map new memory than a step does to fill it."""

import math
import weakref
from collections import deque

import numpy as np
from numpy.typing import NDArray

# The allocator reuses smaller blocks by itself.
LEAST_BYTES = 1 << 17
# A loop holds one step's array while it takes the next, so two are enough.
MOST_SPARE = 2


class ArrayPool:
    """Gives out byte arrays of one shape. An array's memory is used again only once it and all its views are gone."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._shape = shape
        self._is_worthwhile = math.prod(shape) >= LEAST_BYTES
        self._spare: deque[NDArray[np.uint8]] = deque(maxlen=MOST_SPARE)

    def take(self) -> NDArray[np.uint8]:
        """An array with any contents."""
        memory = self._spare.pop() if self._spare else np.empty(self._shape, np.uint8)
        if not self._is_worthwhile:
            return memory
        # NumPy's views refer to the array that owns the memory. Behind a memoryview that one is hidden, so they refer
        # to `array`, which then lives as long as any of them.
        array: NDArray[np.uint8] = np.asarray(memory.data)
        weakref.finalize(array, self._spare.append, memory)
        return array
