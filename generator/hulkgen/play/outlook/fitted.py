"""The model's figures, as `tests/benchmarks/outlook/fit.py` writes them."""

from functools import cache, cached_property
from math import exp, fsum, sqrt
from pathlib import Path

import numpy as np
from msgspec import Raw, Struct, json
from numpy.typing import NDArray

from hulkgen.play.outlook.walks import Measures

FILE = Path(__file__).with_name("fitted.json")

Ranges = dict[str, tuple[float, float]]


class Weights(Struct, frozen=True):
    """One linear model for each kind of mission."""

    measures: tuple[str, ...]
    kinds: dict[str, tuple[float, ...]]
    """A constant, and then a weight for each measure."""

    def total(self, kind: str, measures: Measures) -> float:
        return self.kinds[kind][0] + weighed(self.by_name(kind), measures)

    def by_name(self, kind: str) -> dict[str, float]:
        return dict(zip(self.measures, self.kinds[kind][1:], strict=True))


def weighed(weights: dict[str, float], measures: Measures) -> float:
    # `sum` rounds floats differently from Python 3.12 on.
    return fsum([weights.get(name, 0) * value for name, value in measures.items()])


class Network(Struct, frozen=True, dict=True):
    """One hidden layer of rectified units, which can learn that two measures matter together."""

    measures: tuple[str, ...]
    constants: tuple[float, float]
    units: tuple[tuple[float, ...], ...]
    """For each, its weight in both totals, its constant, and then a weight for each measure."""
    slight_doubt: float = 0
    """Few of its missions are in less doubt than this."""

    def guess(self, measures: Measures) -> tuple[float, float]:
        """The log odds of a win, and the usual error of such a guess at an even chance."""
        values = [1, *(measures.get(name, 0) for name in self.measures)]
        active = np.maximum(self._table[:, 2:] @ values, 0)
        odds, doubt = (active @ self._table[:, :2] + self.constants).tolist()
        return odds, 0.5 / sqrt(1 + exp(-doubt))

    @cached_property
    def _table(self) -> NDArray[np.float64]:
        return np.array(self.units, float).reshape(len(self.units), 3 + len(self.measures))


class Fitted(Struct, frozen=True):
    missions: int
    games: int
    chance: Weights
    """The log odds of a win with one force, for the kinds that have no network."""
    networks: dict[str, Raw]
    """For kinds of which enough missions were played. Each is large, so it is read when needed."""
    bid: Weights
    """The log odds over the forces that are rolled for a bid."""
    doubt: Weights
    """For kinds with a network, how much more a board is in doubt than most that are played."""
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


@cache
def network_for(kind: str) -> Network | None:
    text = fitted().networks.get(kind)
    return None if text is None else json.decode(text, type=Network)


def is_within(measures: Measures, ranges: Ranges) -> bool:
    return all(
        name in ranges and ranges[name][0] <= value <= ranges[name][1]
        for name, value in measures.items()
    )
