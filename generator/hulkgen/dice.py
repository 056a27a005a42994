"""Seeded dice that roll the same on every machine."""

import hashlib
import random
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

fresh: random.Random = random.SystemRandom()
"""Where every seed that nobody chose comes from."""


class Dice:
    """One stream of rolls. All come from `random()`, the one method Python keeps stable."""

    def __init__(self, seed: str, *stream: str | int) -> None:
        self.seed, self._stream = seed, stream
        text = "\0".join(map(str, (seed, *stream))).encode("utf-8", "surrogatepass")
        self.fraction = random.Random(int.from_bytes(hashlib.sha256(text).digest())).random

    def branch(self, *stream: str | int) -> "Dice":
        """A stream of its own, which does not depend on what this one has rolled."""
        return Dice(self.seed, *self._stream, *stream)

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def d6(self) -> int:
        return self.below(6) + 1

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def weighted(self, items: Sequence[T], weights: Sequence[float]) -> T:
        # Summed one by one: `sum` rounds floats differently from Python 3.12 on.
        total, marks = 0.0, []
        for weight in weights:
            total += weight
            marks.append(total)
        target = self.fraction() * total
        pairs = zip(items, marks, strict=True)
        return next((item for item, mark in pairs if target < mark), items[-1])

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self.fraction())


def new_seed() -> str:
    """A seed short enough to read out across a table."""
    return str(fresh.randrange(100_000, 1_000_000))
