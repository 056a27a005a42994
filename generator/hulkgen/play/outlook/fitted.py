"""The model's figures, as `tests/benchmarks/outlook/fit.py` writes them."""

from functools import cache
from math import fsum
from pathlib import Path

from msgspec import Struct, json

from hulkgen.play.outlook.field import Measures

FILE = Path(__file__).with_name("fitted.json")

Ranges = dict[str, tuple[float, float]]


class Weights(Struct, frozen=True):
    """One linear model for each kind of mission."""

    measures: tuple[str, ...]
    kinds: dict[str, tuple[float, ...]]
    """A constant, and then a weight for each measure."""

    def total(self, kind: str, measures: Measures) -> float:
        constant, *weights = self.kinds[kind]
        pairs = zip(self.measures, weights, strict=True)
        # `sum` rounds floats differently from Python 3.12 on.
        return constant + fsum([weight * measures.get(name, 0) for name, weight in pairs])


class Fitted(Struct, frozen=True):
    missions: int
    games: int
    chance: Weights
    """The log odds of a win with one force."""
    bid: Weights
    """The same, over the forces that are rolled for a bid."""
    turns: Weights
    """The logarithm of a game's length."""
    traits: frozenset[str]
    fields: dict[str, Ranges]
    """By victory, the measures between which an estimate is given."""
    forces: dict[str, Ranges]
    """The same, by army."""


@cache
def fitted() -> Fitted:
    return json.decode(FILE.read_bytes(), type=Fitted)


def is_within(measures: Measures, ranges: Ranges) -> bool:
    return all(
        name in ranges and ranges[name][0] <= value <= ranges[name][1]
        for name, value in measures.items()
    )
