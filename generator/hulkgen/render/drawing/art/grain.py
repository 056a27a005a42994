"""The variety in a picture. It comes from a name alone, so one name always looks the same."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Grain:
    def __init__(self, *names: str) -> None:
        self._next = Random("\0".join(names).encode("utf-8", "surrogatepass")).random

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self._next()

    def about(self, reach: float) -> float:
        return self.between(-reach, reach)

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self._next() * len(items))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return sorted(items, key=lambda _: self._next())
